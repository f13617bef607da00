"""The wake word: a small GRU proposes, and the recogniser verifies."""
