"""A run's actions, packed in blocks.

A block keeps like with like, which is what makes it short: one column for when and which kind,
then one for each argument of each kind, holding the change from its last value.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cabinet.errors import BadInput
from cabinet.language import _
from cabinet.records.limits import MAX_ACTIONS_PER_TICK
from cabinet.records.packing import Reader, Writer, damaged, deflate, fold, inflate, unfold
from cabinet.records.record import Record
from cabinet.rules import Action

BLOCK_ACTIONS = 4096  # few enough to pack or unpack well within a frame

type Kinds = dict[int, tuple[range, ...]]
type Packer = Callable[[bytearray], bytes]


def _columns(kinds: Kinds) -> dict[int, list[tuple[int, range]]]:
    """For each kind in order, its arguments' columns and ranges. Column 0 is the timing."""
    numbers = iter(range(1, _width(kinds)))
    return {kind: [(next(numbers), span) for span in kinds[kind]] for kind in sorted(kinds)}


def _width(kinds: Kinds) -> int:
    return 1 + sum(map(len, kinds.values()))


def allows(kinds: Kinds, action: Action) -> bool:
    spans = kinds.get(action[0]) if action else None
    if spans is None or len(spans) != len(action) - 1:
        return False
    pairs = zip(action[1:], spans, strict=True)
    return all(isinstance(value, int) and value in span for value, span in pairs)


class Tape:
    """Takes actions as they happen."""

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        self._columns = _columns(kinds)
        self._order = {kind: place for place, kind in enumerate(self._columns)}
        self._closed = b""
        self._open = [Writer() for _ in range(_width(kinds))]
        self._open_actions = 0
        self._last = [0] * _width(kinds)  # the tick, then each argument's place in its range

    def add(self, tick: int, actions: Sequence[Action]) -> None:
        for action in actions:
            if not allows(self._kinds, action):
                raise ValueError(f"the action {action!r} is outside Rules.ACTIONS")
        last = self._last
        for kind, *arguments in actions:
            self._open[0].unsigned((tick - last[0]) * len(self._order) + self._order[kind])
            last[0] = tick
            for (column, span), value in zip(self._columns[kind], arguments, strict=True):
                # Changes wrap around, so they take no more values than the range has.
                place, half = span.index(int(value)), len(span) // 2
                self._open[column].unsigned(fold((place - last[column] + half) % len(span) - half))
                last[column] = place
            self._open_actions += 1
            if self._open_actions == BLOCK_ACTIONS:
                self._closed = self.packed()
                self._open, self._open_actions = [Writer() for _ in last], 0

    def packed(self, pack: Packer = deflate) -> bytes:
        block = Writer()
        for column in self._open if self._open_actions else ():
            block.chunk(pack(column) if column else b"")
        return self._closed + block

    def bookmark(self) -> list[Any]:
        """All that `reopen` needs besides the packed actions."""
        return [len(self._closed), self._open_actions, self._last]

    def reopen(self, packed: bytes, bookmark: list[Any]) -> None:
        closed_bytes, self._open_actions, self._last = bookmark
        self._closed = packed[:closed_bytes]
        if self._open_actions:
            block = Reader(packed[closed_bytes:])
            self._open = [Writer(inflate(block.chunk())) for _ in self._open]


class Playback:
    """Each tick's actions in turn, unpacked as they are needed."""

    def __init__(self, record: Record) -> None:
        self._timed = _timed_actions(record.actions, record.game.part("rules", "Rules").ACTIONS)
        self._ticks, self._tick = record.ticks, 0
        self._waiting = next(self._timed, None)
        if self._waiting and not 1 <= self._waiting[0] <= self._ticks:
            raise damaged()

    def __iter__(self) -> Iterator[list[Action]]:
        return self

    def __next__(self) -> list[Action]:
        if self._tick == self._ticks:
            raise StopIteration
        self._tick += 1
        actions: list[Action] = []
        while self._waiting and self._waiting[0] == self._tick:
            if len(actions) == MAX_ACTIONS_PER_TICK:
                raise BadInput(_("This replay has more actions at once than is allowed."))
            actions.append(self._waiting[1])
            self._waiting = next(self._timed, None)
        if self._waiting and self._waiting[0] > self._ticks:
            raise damaged()
        return actions


def _timed_actions(packed: bytes, kinds: Kinds) -> Iterator[tuple[int, Action]]:
    layout = list(_columns(kinds).items())
    blocks, last = Reader(packed), [0] * _width(kinds)
    while not blocks.done:
        block = [Reader(inflate(blocks.chunk())) for _ in last]
        if block[0].done or not layout:
            raise damaged()
        while not block[0].done:
            wait, order = divmod(block[0].unsigned(), len(layout))
            last[0] += wait
            kind, columns = layout[order]
            action = [kind]
            for column, span in columns:
                change = block[column].unsigned()
                if change >= len(span):
                    raise damaged()
                last[column] = (last[column] + unfold(change)) % len(span)
                action.append(span[last[column]])
            yield last[0], tuple(action)
        if not all(column.done for column in block):
            raise damaged()
