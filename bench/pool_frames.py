"""What a frame of pool costs in the shipped WebAssembly runtime, at 780 × 1688.

python -m bench.pool_frames
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

import pygame

from cabinet.art import Canvas
from cabinet.records import Run
from cabinet.rules import TICK_SECONDS, Action
from cabinet.view import Stage
from cabinet.viewport import Viewport
from games.pool import GAME
from games.pool.bot import Bot
from games.pool.rules import Rules
from games.pool.view import View

PLAYING_FRAMES, AIMING_FRAMES = 1800, 300
PASSES = 3  # each is the same run, so a frame's least time is its cost without the machine's noise
VIEWPORT = Viewport((780, 1688), 2)
SWEEP = 0.004  # radians a frame

type Player = Callable[[View], Iterator[list[Action]]]


def bot(view: View) -> Iterator[list[Action]]:
    player = Bot(view.stage.setup)
    for _ in range(PLAYING_FRAMES):
        yield list(player.act(view.rules))


def aimer(view: View) -> Iterator[list[Action]]:
    """Swings the cue across the rack, zoomed in where the table zooms."""
    view.aim.angle -= SWEEP * AIMING_FRAMES / 2
    view.aim.zoomed = view.plan.zooms
    view.desk.teach(0)
    for _ in range(AIMING_FRAMES):
        view.aim.angle += SWEEP
        yield []


def one_pass(mode: str, player: Player) -> tuple[float, list[tuple[float, float]]]:
    """Seconds to make the view and draw it once, then for each frame's tick and draw."""
    run, screen = Run(GAME, GAME.setup(mode, 7)), Canvas(VIEWPORT.size)
    assert isinstance(run.rules, Rules)
    began = perf_counter()
    view = View(run.rules, Stage(VIEWPORT, run.setup, lambda *_: None))
    view.draw(screen, 0)
    opening, began, frames = perf_counter() - began, perf_counter(), []
    for actions in player(view):
        view.remember()
        events = run.play(actions)
        stepped = perf_counter()
        for event in events:
            view.react(event)
        view.time += TICK_SECONDS
        view.update(TICK_SECONDS)
        view.effects.update(TICK_SECONDS)
        view.draw(screen, 0.5)
        view.effects.draw(screen)
        frames.append((stepped - began, perf_counter() - stepped))
        began = perf_counter()
    return opening, frames


def measure() -> None:
    pygame.font.init()
    print(f"{'ms':<20}   tick   draw    p98  worst  opening")
    for mode in GAME.modes:
        for player in (bot, aimer):
            openings, passes = zip(
                *(one_pass(mode.name, player) for _ in range(PASSES)), strict=True
            )
            frames = [min(tries, key=sum) for tries in zip(*passes, strict=True)]
            tick, draw = (1000 * sum(part) / len(frames) for part in zip(*frames, strict=True))
            whole = sorted(1000 * sum(frame) for frame in frames)
            print(
                f"{mode.name:<12}{player.__name__:<8}{tick:7.2f}{draw:7.2f}"
                f"{whole[len(whole) * 98 // 100]:7.2f}{whole[-1]:7.2f}{1000 * openings[0]:9.0f}"
            )


def main() -> None:
    from builder.payload.headless import run_in_runtime

    print(run_in_runtime(Path(__file__).read_text()), end="")


if sys.platform == "emscripten":
    measure()
elif __name__ == "__main__":
    main()
