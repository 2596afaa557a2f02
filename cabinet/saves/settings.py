"""What the player has chosen for the whole arcade."""

from typing import Any, NamedTuple

from cabinet.saves.kinds import MAX_NAME_CHARACTERS
from cabinet.saves.shelf import Shelf

# Controls, marks that reverse the text around them, and halves of characters.
_UNFIT_IN_NAMES = (
    range(0x20),
    range(0x7F, 0xA0),
    range(0x202A, 0x202F),
    range(0x2066, 0x206A),
    range(0xD800, 0xE000),
)


class Settings(NamedTuple):
    sound: bool = True
    vibration: bool = True
    language: str = ""  # empty for the system's
    name: str = ""  # the last one entered


def read_settings(shelf: Shelf) -> Settings:
    return Settings(**shelf.read("settings") or {})


def change_settings(shelf: Shelf, **changes: Any) -> None:  # noqa: ANN401
    changed = read_settings(shelf)._replace(**changes)
    shelf.write("settings", changed._asdict() | {"name": tidy_name(changed.name)})


def tidy_name(name: str) -> str:
    line = " ".join(name.split())
    fit = (each for each in line if not any(ord(each) in span for span in _UNFIT_IN_NAMES))
    return " ".join("".join(fit).split())[:MAX_NAME_CHARACTERS].strip()
