"""Networks and recipes. The only part of the package that imports torch."""
