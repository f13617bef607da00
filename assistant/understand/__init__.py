"""Text to meaning: templates, then a network that may decline."""
