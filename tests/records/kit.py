"""What the tests of records and saves share."""

from pathlib import Path

from hypothesis import settings

from cabinet.catalogue import Catalogue
from cabinet.levels import Level
from cabinet.records import Run
from tests.records.toys.counter.rules import ADD, MOVE, STOP

# A game added to these may go without translations and golden replays.
OUR_GAMES = {"breakout", "bubbles", "flappy", "pool", "tiles"}
TOYS = Catalogue("tests.records.toys")
GAME = TOYS["counter"]
PUZZLE = GAME.mode("puzzle")
OWN_LEVEL = Level("我的 <b>level</b>", {"par": -2}, ("X.1", "...", "11X"))
FIXTURES = Path(__file__).with_name("fixtures")
DAY = 20_823  # 2027-01-05

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def finished(score, setup=None, moves=1):
    run = Run(GAME, setup or GAME.setup(seed=7))
    for move in range(moves):
        run.step([(MOVE, move * move % 100 * 3, move * 7919 % 1000)])
    run.step([(ADD, score)])
    run.step([(STOP,)])
    return run


def running(ticks=50, setup=None):
    run = Run(GAME, setup or GAME.setup(seed=7))
    for tick in range(ticks):
        run.step([(ADD, tick % 7), (MOVE, -300, tick)])
    return run


class Memory:
    """Like localStorage: a quota of characters, under which a value can always be replaced."""

    def __init__(self, items=None):
        self.items = dict(items or {})
        self.quota = float("inf")
        self.refused = set()

    def used(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def _ask(self, method):
        if method in self.refused:
            raise OSError(method)

    def get(self, key):
        self._ask("get")
        return self.items.get(key)

    def set(self, key, value):
        self._ask("set")
        old = len(key) + len(self.items[key]) if key in self.items else 0
        if self.used() - old + len(key) + len(value) > self.quota:
            raise OSError("full")
        self.items[key] = value

    def remove(self, key):
        self._ask("remove")
        self.items.pop(key, None)

    def keys(self):
        self._ask("keys")
        return list(self.items)
