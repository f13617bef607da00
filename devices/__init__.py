"""Device profiles. Installed as `assistant.devices`."""
