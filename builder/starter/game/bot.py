"""Plays through the same actions as a person, for the demo and the tests."""

from cabinet.rules import Action, BaseBot

from .rules import STOP, Rules


class Bot(BaseBot[Rules]):
    def act(self, rules: Rules) -> list[Action]:
        return [(STOP,)] if rules.on_gold() else []
