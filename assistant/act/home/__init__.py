"""Home Assistant: the connection, choosing devices, and the services that work them."""
