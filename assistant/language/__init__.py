"""What differs between languages, read from each language's folder of data."""
