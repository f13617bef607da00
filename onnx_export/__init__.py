"""Scripts that regenerate `models/`."""
