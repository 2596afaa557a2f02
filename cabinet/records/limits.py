"""How much a link or a replay file may hold."""

from cabinet.rules import TICKS_PER_SECOND

MAX_LINK_CHARACTERS = 4000  # messengers cut longer ones, so offer a file; readers take either
MAX_REPLAY_CHARACTERS = 1_000_000
MAX_HOURS = 6
MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND
MAX_ACTIONS_PER_TICK = 32
MAX_INFLATED_BYTES = 65_536  # of one column of actions, or one level
