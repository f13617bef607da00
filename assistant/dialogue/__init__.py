"""One room's conversation, in text: understand, then act or answer."""
