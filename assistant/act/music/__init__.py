"""Finding and decoding music."""
