"""Learning from the owner: corrections, must-pass sentences, and the history of what is in use."""
