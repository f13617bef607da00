"""The exceptions that users are meant to see."""


class AssistantError(Exception):
    """A fault that its message explains in one line. The command line prints it with no traceback."""


class BadAudio(AssistantError):
    """A file that cannot be read as audio."""
