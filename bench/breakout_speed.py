"""What a frame of breakout costs in the shipped WebAssembly runtime, at 780 × 1688.

python -m bench.breakout_speed
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter

import pygame

from cabinet.art import Canvas
from cabinet.game import Setup
from cabinet.rules import TICK_SECONDS, Action
from cabinet.view import Stage
from cabinet.viewport import Viewport
from games.breakout import GAME
from games.breakout.bot import Bot
from games.breakout.classic import MAX_BALLS
from games.breakout.rules import ADD_BALL, AIM, PRESS, RELEASE, Rules
from games.breakout.view import View

FRAMES, PASSES = 1200, 4
VIEWPORT = Viewport((780, 1688), 2)
NEW_BALLS = 8  # in a tick, until the field is full

type Player = Callable[[Rules], Sequence[Action]]
type Frame = tuple[float, float, int]  # seconds to step, seconds to draw, and balls in play


def bot(setup: Setup) -> Player:
    return Bot(setup).act


def juggler(*, springing: bool) -> Player:
    """Keeps 200 balls in play. When springing, it sends them all up among the bricks."""

    def act(rules: Rules) -> Sequence[Action]:
        actions: list[Action] = [(AIM, 110 + rules.tick % 30)]
        if springing and rules.tick > MAX_BALLS / NEW_BALLS:
            actions += [(PRESS,), (RELEASE,)] * (rules.tick % 8 == 0)
        return actions + [(ADD_BALL,)] * NEW_BALLS

    return act


def forget_art() -> None:
    for name, module in sys.modules.items():
        if name.startswith((GAME.package, "cabinet.art", "cabinet.text")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def play(setup: Setup, player: Callable[[Setup], Player]) -> tuple[float, list[Frame]]:
    """With no art made yet: the seconds that the first view takes, and every frame."""
    forget_art()
    screen, frames, opening = Canvas(VIEWPORT.size), list[Frame](), 0.0
    while len(frames) < FRAMES:
        rules, act, began = Rules.start(setup), player(setup), perf_counter()
        view = View(rules, Stage(VIEWPORT, setup, lambda *_: None))
        view.draw(screen, 0)
        opening = opening or perf_counter() - began
        while not rules.over and len(frames) < FRAMES:
            began = perf_counter()
            view.remember()
            events = rules.advance(act(rules))
            stepped = perf_counter()
            for event in events:
                view.react(event)
            view.time += TICK_SECONDS
            view.effects.update(TICK_SECONDS)
            view.draw(screen, 0.5)
            view.effects.draw(screen)
            frames.append((stepped - began, perf_counter() - stepped, len(rules.balls)))
    return opening, frames


def time_frames(title: str, setup: Setup, player: Callable[[Setup], Player]) -> None:
    """The passes are identical, so a frame's least time leaves out the machine's other work."""
    openings, passes = zip(*(play(setup, player) for _ in range(PASSES)), strict=True)
    frames = [[*map(min, *same, strict=True)] for same in zip(*passes, strict=True)]
    step, draw, balls = (sum(column) / FRAMES for column in zip(*frames, strict=True))
    slow = sorted(step + draw for step, draw, _balls in frames)[FRAMES * 98 // 100]
    print(
        f"{title:<28}{balls:6.0f}{step * 1000:7.2f}{draw * 1000:7.2f}"
        f"{slow * 1000:7.2f}{min(openings) * 1000:9.0f}"
    )


def measure() -> None:
    pygame.font.init()
    print(f"{'ms':<28} balls   step   draw    p98  opening")
    classic = GAME.setup("classic")
    time_frames("classic", classic, bot)
    time_frames("classic, full, low", classic, lambda _: juggler(springing=False))
    time_frames("classic, full, among bricks", classic, lambda _: juggler(springing=True))
    for number in (1, 15, 33, 50):
        time_frames(f"campaign, stage {number}", GAME.setup("campaign", level=number), bot)


def main() -> None:
    from builder.payload.headless import run_in_runtime

    print(run_in_runtime(Path(__file__).read_text()), end="")


if sys.platform == "emscripten":
    measure()
elif __name__ == "__main__":
    main()
