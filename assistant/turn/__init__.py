"""Deciding when the person has finished speaking."""
