import random

import pytest

from cabinet.pacer import Pacer
from tests.driver import Driver


@pytest.mark.parametrize("rate", [24, 30, 50, 59.94, 60, 75, 90, 120, 144, 240])
def test_a_minute_is_3600_ticks_at_any_frame_rate(rate):
    pacer, dice, ticks, last = Pacer(), random.Random(1), 0, 0.0
    for frame in range(1, round(60 * rate) + 1):
        now = round(frame / rate + dice.uniform(0, 0.001), 4)
        ticks += pacer.ticks(now - last)
        last = now
        assert 0 <= pacer.blend <= 1
    assert ticks == pytest.approx(3600, rel=0.002)


@pytest.mark.parametrize("intervals_ms", [[17, 17, 16], [1000 / 59.94], [1000 / 60.05]])
def test_a_screen_near_60_hz_never_doubles_or_drops_a_tick(intervals_ms):
    pacer = Pacer()
    assert {pacer.ticks(ms / 1000) for ms in intervals_ms * 2000} == {1}


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_game_runs_as_fast_on_any_screen(rate):
    driver = Driver("#game=bubbles")
    driver.key("left")
    before = driver.status.tick
    driver.frames(2 * rate, rate)
    assert driver.status.tick - before == pytest.approx(120, abs=1)


def test_a_long_frame_does_not_kill_the_player():
    driver = Driver("#game=flappy")
    driver.tap(200, 500)
    before = driver.status.tick
    driver.send(seconds=5)
    assert (driver.status.tick, driver.rules.over) == (before + 1, False)
