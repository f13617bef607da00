"""The streaming loop, and the adapters that feed it."""
