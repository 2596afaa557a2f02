"""Playing a record through the rules again, which is also how its score is checked."""

from time import perf_counter

from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records.envelope import unseal
from cabinet.records.record import Record
from cabinet.records.run import Run
from cabinet.records.tape import Playback
from cabinet.rules import Event

SKIPPING_SECONDS_A_FRAME = 0.012


class Replay:
    """Raises `BadInput` as soon as the run departs from what the record claims."""

    def __init__(self, record: Record) -> None:
        if record.earlier:
            raise BadInput(_("This run was made under earlier rules, so it cannot be played."))
        self.record = record
        self.run = Run(record.game, record.setup)
        self._playback = Playback(record)
        self._check()

    @property
    def done(self) -> bool:
        return self.run.rules.tick >= self.record.ticks

    def step(self) -> list[Event]:
        if self.done:
            return []
        events = self.run.step(next(self._playback))
        self._check()
        return events

    def skip(self, ticks: int | None = None) -> None:
        """That many ticks, or all that are left."""
        left = self.record.ticks - self.run.rules.tick
        for _tick in range(left if ticks is None else min(ticks, left)):
            self.step()

    def skip_for_a_frame(self) -> None:
        """As many ticks as fit: a tick of one game can cost a thousand of another."""
        deadline = perf_counter() + SKIPPING_SECONDS_A_FRAME
        self.step()
        while not self.done and perf_counter() < deadline:
            self.step()

    def _check(self) -> None:
        rules, record = self.run.rules, self.record
        if self.done:
            true = (rules.score, self.run.result()) == (record.score, record.result)
        else:
            true = not rules.over
        if not true:
            raise BadInput(_("This replay does not give the score that it claims."))


def resume(suspended: str, catalogue: Catalogue) -> Replay:
    """A replay that is already `done`, unless the snapshot could not be used."""
    replay = Replay(Record.unpack(unseal(suspended), catalogue))
    replay.run.restore(replay.record, suspended)
    return replay
