"""Skills: the things that the assistant does."""
