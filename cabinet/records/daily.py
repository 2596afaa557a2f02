"""The daily challenge. A day is a count of days since 1970-01-01, on the player's calendar."""

from time import gmtime
from zlib import crc32

from cabinet.game import Game, Setup

SECONDS_PER_DAY = 86_400


def day_text(day: int) -> str:
    year, month, date = gmtime(day * SECONDS_PER_DAY)[:3]
    return f"{year}-{month:02}-{date:02}"


def daily_setup(game: Game, day: int) -> Setup:
    """The game's first mode, with the seed that everyone gets on that date."""
    return game.setup(seed=crc32(f"{game.name} {day_text(day)}".encode()))
