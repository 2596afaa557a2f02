"""A game in play, recorded as it goes."""

import json
from collections.abc import Sequence
from functools import cached_property

from cabinet.game import MOST_POINTS, Game, Setup
from cabinet.records import envelope, snapshot
from cabinet.records.limits import MAX_ACTIONS_PER_TICK
from cabinet.records.packing import deflate, store
from cabinet.records.record import Record, level_checksum
from cabinet.records.tape import Packer, Tape
from cabinet.rules import Action, BaseBot, BaseRules, Event


class Run:
    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.mode, self.setup = game, game.mode(setup.mode), setup
        self.rules: BaseRules = game.part("rules", "Rules").start(setup)
        self._tape = Tape(self.rules.ACTIONS)
        self._build = snapshot.build_checksum(game.package)

    @cached_property
    def opponent(self) -> BaseBot[BaseRules] | None:
        """Made on first use, since a replay already holds its moves."""
        return self.game.part("bot", "Opponent")(self.setup) if self.mode.opponent else None

    def play(self, actions: Sequence[Action]) -> list[Event]:
        """One live tick: the player's actions, and the computer's if the mode has one."""
        if self.opponent:
            actions = [*self.opponent.act(self.rules), *actions]
        return self.step(actions)

    def step(self, actions: Sequence[Action]) -> list[Event]:
        """One tick with exactly these actions. Nothing happens once the run is over."""
        if self.rules.over:
            return []
        if actions:
            actions = actions[:MAX_ACTIONS_PER_TICK]
            self._tape.add(self.rules.tick + 1, actions)
        return self.rules.advance(actions)

    def result(self) -> int | None:
        """Points count even if the run stops early. A time or a number of shots needs its end."""
        if self.rules.over:
            return self.rules.result()
        return (self.rules.result() or None) if self.mode.ranking == MOST_POINTS else None

    def record(self, pack: Packer = deflate) -> Record:
        return Record(
            self.game,
            self.setup,
            self.mode.revision,
            level_checksum(self.setup),
            self.rules.tick,
            self.rules.score,
            self.result(),
            self._tape.packed(pack),
        )

    def suspend(self) -> str:
        """Two lines for `resume`: the record, then a snapshot that saves replaying it."""
        record = envelope.seal(self.record(store).pack())
        owner = record[-envelope.CHECKSUM_DIGITS :]
        state = [self._build, owner, self._tape.bookmark(), snapshot.flatten(self.rules)]
        text = json.dumps(state, separators=(",", ":"), check_circular=False)
        return f"{record}\n{envelope.checksum(text)}{text}"

    def restore(self, record: Record, suspended: str) -> bool:
        """Jump to the snapshot in `suspended`, if it is sound and this build made it."""
        sealed, _, line = suspended.partition("\n")
        stated, text = line[: envelope.CHECKSUM_DIGITS], line[envelope.CHECKSUM_DIGITS :]
        if stated != envelope.checksum(text):
            return False
        tape = Tape(self.rules.ACTIONS)
        try:
            build, owner, bookmark, state = json.loads(text)
            if build != self._build or not sealed.endswith(owner):
                return False
            rules = snapshot.rebuild(state, self.game.package)
            tape.reopen(record.actions, bookmark)
        except ValueError, TypeError, LookupError, AttributeError, RecursionError:
            return False
        if type(rules) is not type(self.rules):
            return False
        self.rules, self._tape = rules, tape
        return True


def bot_run(game: Game, setup: Setup, ticks: int) -> Run:
    """The game's bot plays until the run is over, or until that tick."""
    run = Run(game, setup)
    bot = game.part("bot", "Bot")(setup)
    while not run.rules.over and run.rules.tick < ticks:
        run.play(bot.act(run.rules))
    return run
