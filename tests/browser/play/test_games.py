"""Each game, played by touch alone to a score and to its result screen.

A headless twin of the page works out where and when to touch. The page must end as it does.
"""

import random

import pytest

from cabinet import inputs
from tests.browser.pages import status
from tests.browser.play import hands
from tests.driver import Driver, MemoryStorage

WAITING_RATE = 20  # frames a second; fewer frames make a quicker test
PATIENCE_TICKS = 600  # a hand that has not scored by then is given up


class Twin(Driver):
    def __init__(self, address, storage):
        super().__init__(address, density=2, storage=storage)
        self.script = []
        self.arcade.screens.draw = lambda _canvas: None

    def touch(self, phase, x, y):
        self.script.append((phase, x, y))
        super().touch(phase, x, y)

    def frames(self, count=1, rate=60):
        self.script.append(("frames", count, rate))
        super().frames(count, rate)


def bots_actions(twin):
    run = twin.show.run
    return run.game.part("bot", "Bot")(run.setup).act(run.rules)


def flappy(twin, _dice):
    if twin.status.screen == "ready" or (twin.status.score < 2 and bots_actions(twin)):
        twin.tap(200, 600)
    else:
        twin.frames()


def tiles(twin, dice):
    twin.view.draw(twin.host.screen, 1)
    spots = [(x, y) for y in range(760, 200, -40) for x in (50, 145, 245, 340)]
    dark = (it for it in spots if max(twin.host.screen.get_at((it[0] * 2, it[1] * 2))[:3]) < 90)
    if twin.status.score < 6 and (spot := next(dark, None)):
        twin.tap(*spot)
    twin.frames(dice.randint(4, 8), WAITING_RATE)


def press_and_let_go(twin, dice, rows, held, wait):
    x, y = dice.randrange(40, 330), dice.randrange(*rows)
    twin.touch("down", x, y)
    twin.touch("move", x + 20, y)
    twin.frames(dice.randint(*held), WAITING_RATE)
    twin.touch("up", x + 20, y)
    twin.frames(wait, WAITING_RATE)


def bubbles(twin, dice):
    press_and_let_go(twin, dice, (200, 400), held=(1, 1), wait=16)


def pool(twin, dice):
    press_and_let_go(twin, dice, (200, 680), held=(6, 14), wait=200)


def breakout(twin, dice):
    x = dice.randrange(170, 220)
    twin.touch("down", x, 700)
    twin.frames(dice.randint(2, 14), WAITING_RATE)
    twin.touch("up", x, 700)
    twin.frames(1, WAITING_RATE)


def nearly_cleared_table():
    """Potting fifteen balls by luck would take too long, so the bot leaves the last."""
    driver = Driver("#game=pool&seed=7")
    driver.let_bot_play(40_000, until=lambda rules: rules.score >= 14)
    driver.show.advance(PATIENCE_TICKS)  # Until the balls rest.
    driver.send(inputs.Away())
    return driver.host.storage


def rehearse(move, address, storage):
    """The first of some seeded hands that scores and finishes."""
    for seed in range(400):
        twin, dice = Twin(address, MemoryStorage(storage)), random.Random(seed)
        if twin.status.screen == "paused":
            twin.frames(30)
            twin.press("Resume")
        before, patience = twin.status.score, twin.status.tick + PATIENCE_TICKS
        while not twin.rules.over and (twin.status.score > before or twin.status.tick < patience):
            move(twin, dice)
        twin.frames(60, WAITING_RATE)
        if twin.status.screen == "over" and twin.status.score > before:
            return twin
    pytest.fail("no hand scored")


@pytest.mark.parametrize("move", [bubbles, tiles, pool, flappy, breakout])
def test_a_game_is_played_by_touch_to_its_result(phone, site_url, move):
    address = f"#game={move.__name__}&mode=classic&seed=7"
    storage = nearly_cleared_table() if move is pool else {}
    twin = rehearse(move, address, storage)

    phone.add_init_script(hands.HELD_CLOCK)
    hands.with_saves(phone, storage)
    phone.goto(site_url + address)
    phone.wait_for_function("() => arcade.status().screen !== 'loading'", polling=50)
    finger = hands.Finger(phone)
    for kind, *values in twin.script:
        if kind != "frames":
            finger.touch(kind, *values)
        phone.evaluate("it => runFrames(...it)", values if kind == "frames" else [1, 60])
    assert status(phone) == twin.status._asdict()
    assert hands.button(phone, "Play again").is_enabled()
