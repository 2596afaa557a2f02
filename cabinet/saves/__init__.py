"""Everything that is kept between visits. See docs/formats.md."""

from cabinet.saves.board import Board, Entry
from cabinet.saves.kinds import MAX_NAME_CHARACTERS
from cabinet.saves.saves import Outcome, Saves
from cabinet.saves.settings import Settings
from cabinet.saves.shelf import Storage
from cabinet.saves.transfer import MAX_IMPORT_CHARACTERS, is_backup
from cabinet.saves.unfinished import Unfinished

__all__ = [
    "MAX_IMPORT_CHARACTERS",
    "MAX_NAME_CHARACTERS",
    "Board",
    "Entry",
    "Outcome",
    "Saves",
    "Settings",
    "Storage",
    "Unfinished",
    "is_backup",
]
