"""Sound in and out: files, devices, mixing and echo cancellation."""
