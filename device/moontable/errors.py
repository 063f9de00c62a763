"""The error that a command answers with one line, never a traceback."""


class UsageError(Exception):
    """Its text says what is wrong, and what is allowed."""
