from cabinet.rules import BaseBot
from tests.records.toys.counter.rules import ADD


class Bot(BaseBot):
    def act(self, rules):
        return [(ADD, 1)]


class Opponent(BaseBot):
    def act(self, rules):
        return [(ADD, 100)]
