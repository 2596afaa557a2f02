"""The computer player. It proposes strokes by geometry, and tries each in the real physics."""

from games.pool.opponent.levels import LEVELS, Level
from games.pool.opponent.search import Search

__all__ = ["LEVELS", "Level", "Search"]
