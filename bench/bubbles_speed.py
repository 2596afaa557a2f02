"""What a frame of bubbles costs in the shipped WebAssembly runtime, at 780 × 1688.

python -m bench.bubbles_speed
"""

import json
import sys
from itertools import pairwise
from pathlib import Path
from statistics import mean
from time import perf_counter

import pygame

from cabinet import text
from cabinet.art import Canvas
from cabinet.game import Setup
from cabinet.records import Run
from cabinet.rules import TICK_SECONDS
from cabinet.view import Stage
from cabinet.viewport import Viewport
from games.bubbles import GAME

FRAMES = 1500
PASSES = 4  # each is a fresh runtime, and a frame's least time is its cost on a quiet machine
UPRIGHT, TURNED = Viewport((780, 1688), 2), Viewport((1688, 780), 2)


def time_frames(setup: Setup, viewport: Viewport = UPRIGHT) -> list[float]:
    """Seconds to open the view, then for each tick and its frame, with the bot playing."""
    screen, view_class = Canvas(viewport.size), GAME.part("view", "View")
    run, bot, marks = Run(GAME, setup), GAME.part("bot", "Bot")(setup), [perf_counter()]
    view = view_class(run.rules, Stage(viewport, setup, lambda *_: None, spectating=True))
    while len(marks) <= FRAMES and not (run.rules.over and view.still()):
        view.draw(screen, 0.5)
        view.effects.draw(screen)
        marks.append(perf_counter())
        for event in run.play(bot.act(run.rules)):
            view.react(event)
        view.time += TICK_SECONDS
        view.update(TICK_SECONDS)
        view.effects.update(TICK_SECONDS)
    return [end - start for start, end in pairwise(marks)]


def measure() -> dict[str, list[float]]:
    pygame.font.init()
    text.render("Bubbles", 40)  # The launcher has done this before any game opens.
    return {
        "classic": time_frames(GAME.setup("classic")),
        "classic, turned": time_frames(GAME.setup("classic"), TURNED),
        "versus, hard": time_frames(GAME.setup("versus", options={"level": 2})),
        **{f"puzzle {n}": time_frames(GAME.setup("puzzle", level=n)) for n in (23, 50, 100)},
    }


def main() -> None:
    from builder.payload.headless import run_in_runtime

    passes = [json.loads(run_in_runtime(Path(__file__).read_text())) for _ in range(PASSES)]
    print(f"{'ms':<18} opening    mean     p98   worst")
    for title in passes[0]:
        opening, *frames = map(min, *(each[title] for each in passes), strict=True)
        figures = opening, mean(frames), sorted(frames)[len(frames) * 98 // 100], max(frames)
        print(f"{title:<18}" + "".join(f"{each * 1000:8.1f}" for each in figures))


if sys.platform == "emscripten":
    print(json.dumps(measure()))
elif __name__ == "__main__":
    main()
