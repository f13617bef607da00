"""Answering questions from what the assistant knows."""
