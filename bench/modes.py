"""Each mode's step and draw in the site's WebAssembly, under Node.js, at 780 × 1688."""

import sys
from pathlib import Path
from time import perf_counter

import pygame

import games
from cabinet.art import Canvas
from cabinet.game import Game, Setup
from cabinet.records import Run
from cabinet.rules import TICK_SECONDS
from cabinet.view import Stage
from cabinet.viewport import Viewport

MOST_FRAMES = 1800
PASSES = 3  # each is the same run, so a frame's least time is its cost without the machine's noise
VIEWPORT = Viewport((780, 1688), 2)


def one_pass(game: Game, setup: Setup) -> list[tuple[float, float]]:
    """Milliseconds to step and to draw, for each frame. The bot's own thinking is left out."""
    run, screen, bot = Run(game, setup), Canvas(VIEWPORT.size), game.part("bot", "Bot")(setup)
    view = game.part("view", "View")(run.rules, Stage(VIEWPORT, setup, lambda *_: None))
    frames = []
    while not run.rules.over and run.rules.tick < MOST_FRAMES:
        actions = bot.act(run.rules)
        began = perf_counter()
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
        frames.append((1000 * (stepped - began), 1000 * (perf_counter() - stepped)))
    return frames


def measure() -> None:
    pygame.font.init()
    print(f"{'ms':<20}   step   draw  p98 of both")
    for game in games.catalogue():
        for mode in game.modes:
            setup = game.setup(mode.name, 11, level=len(game.level_files()) * 3 // 4)
            passes = (one_pass(game, setup) for _ in range(PASSES))
            frames = [min(tries, key=sum) for tries in zip(*passes, strict=True)]
            step, draw = (sum(part) / len(frames) for part in zip(*frames, strict=True))
            slow = sorted(map(sum, frames))[len(frames) * 98 // 100]
            print(f"{game.name:<9}{mode.name:<11}{step:7.2f}{draw:7.2f}{slow:13.2f}")


if sys.platform == "emscripten":
    measure()
elif __name__ == "__main__":
    from builder.payload.headless import run_in_runtime

    print(run_in_runtime(Path(__file__).read_text("utf-8")), end="")
