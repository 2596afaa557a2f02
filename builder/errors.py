"""The one kind of failure that the command line shows without a traceback."""


class BuildError(Exception):
    """Shown as one line, which names the cause and says what to do."""
