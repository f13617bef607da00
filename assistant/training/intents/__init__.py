"""Training the joint intent and slot network."""
