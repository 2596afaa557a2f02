"""The computer at the table: as the opponent, or in the player's seat for demos."""

from collections.abc import Sequence
from typing import override

from cabinet.dice import Dice
from cabinet.game import Setup
from cabinet.rules import Action, BaseBot
from games.pool.actions import RERACK
from games.pool.opponent import LEVELS, Level, Search
from games.pool.rules import Rules

# So that a watcher can follow: the least wait before an action, and between placing and shooting.
PAUSE_TICKS = 30


class Bot(BaseBot[Rules]):
    """Plays every seat that a person would, at the top level."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.search: Search | None = None
        self.pending: list[Action] | None = None
        self.waited = 0

    def level(self, rules: Rules) -> Level | None:
        """None when the turn is someone else's."""
        return None if rules.computer_to_play else LEVELS[-1]

    @override
    def act(self, rules: Rules) -> Sequence[Action]:
        level = self.level(rules)
        if level is None or not rules.waiting:
            self.search, self.pending, self.waited = None, None, 0
            return ()
        self.waited += 1
        if not self.pending:
            self.pending = self._think(rules, level)
        if not self.pending or self.waited < PAUSE_TICKS:
            return ()
        self.waited = 0
        return [self.pending.pop(0)]

    def _think(self, rules: Rules, level: Level) -> list[Action] | None:
        if len(rules.match.layout) == 1:  # practice goes on over an empty table
            return [(RERACK,)]
        if self.search is None:
            # Seeded by the shot, not the tick, so that quitting and resuming earns no second try.
            dice = Dice(Dice(self.setup.seed).below(1 << 32) + sum(rules.shots))
            self.search = Search(rules.match, level, dice)
        if not self.search.think():
            return None
        search, self.search = self.search, None
        return search.actions()


class Opponent(Bot):
    @override
    def level(self, rules: Rules) -> Level | None:
        return LEVELS[rules.level] if rules.computer_to_play and rules.level is not None else None
