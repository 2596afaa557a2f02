"""The one error that is the input's fault rather than ours."""


class BadInput(Exception):
    """A link, file or level that cannot be used. The message is shown to the player."""
