"""Default configuration, and sentences and replies by language. Installed as `assistant.configs`."""
