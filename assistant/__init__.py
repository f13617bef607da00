"""An offline voice assistant."""
