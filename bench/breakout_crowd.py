"""Breakout's classic mode with 200 balls, in Chromium with a phone's profile."""

from statistics import fmean, median

from bench.frames import LATE_MS, late
from bench.phone import phone
from cabinet.records import Run, replay_link
from cabinet.rules import Action
from games.breakout import GAME
from games.breakout.rules import ADD_BALL, AIM, PRESS, RELEASE, Rules

FULL_TICK, SPRINGING_TICK, LAST_TICK = 60, 300, 900
NEW_BALLS = 8  # in a tick, until the field is full
SLOWDOWNS = 1, 4


def juggle(tick: int) -> list[Action]:
    """The balls hop at first, and then are all sprung at the wall."""
    spring: list[Action] = [(PRESS,), (RELEASE,)] * (tick >= SPRINGING_TICK and tick % 8 == 0)
    return [(AIM, 110 + tick % 30), *spring, *[(ADD_BALL,)] * NEW_BALLS]


def main() -> None:
    run, balls = Run(GAME, GAME.setup("classic")), []
    rules = run.rules
    assert isinstance(rules, Rules)
    while not rules.over and rules.tick < LAST_TICK:
        run.play(juggle(rules.tick))
        balls.append(len(rules.balls))
    print(f"{fmean(balls[FULL_TICK:]):.0f} balls on average, for {len(balls) - FULL_TICK} ticks")
    reached = "(tick) => arcade.status().tick >= tick"
    with phone() as open_page:
        for slowdown in SLOWDOWNS:
            page = open_page(replay_link(run.record()))
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.wait_for_function(reached, arg=FULL_TICK, polling=50)
            page.evaluate("() => { probe.pictures = [] }")
            page.wait_for_function(reached, arg=len(balls), polling=50)
            pictures = page.evaluate("() => probe.pictures")
            beats, work = ([each[key] for each in pictures] for key in ("beat", "work"))
            print(
                f"CPU slowed {slowdown}×: {1000 / fmean(beats):.1f} fps, {late(beats):.1%} of "
                f"refreshes later than {LATE_MS} ms, {median(work):.1f} ms of work a frame"
            )


if __name__ == "__main__":
    main()
