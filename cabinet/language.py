"""The player's language."""

from pathlib import Path


def _(message: str) -> str:
    """Translate now."""
    return message


def N_(message: str) -> str:
    """Mark a message for translation where it is shown."""
    return message


def fonts() -> tuple[Path | None, Path | None]:
    """The Latin font, and the CJK font of the current language if it has one."""
    return None, None
