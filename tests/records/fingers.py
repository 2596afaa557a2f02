"""Two minutes of a restless, trembling finger on a phone, through a game's own controls."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import pygame

from cabinet.controls import Pointer
from cabinet.game import SEEDS
from cabinet.records import Playback, Run, replay_link
from cabinet.records.tape import Tape
from cabinet.rules import TICK_SECONDS, TICKS_PER_SECOND
from cabinet.view import Stage
from cabinet.viewport import Viewport
from games.tiles.rules import TAP

TWO_MINUTES = 120 * TICKS_PER_SECOND
PHONE = Viewport((390, 844), 1)
TREMOR = 1.0  # CSS pixels: the standard deviation of each frame's reading
SWEEP_TICKS = 15, 45
REST_TICKS = 0, 20
LIFT_TICKS = 3, 15
TILE_TICKS = 3, 7  # between taps: twelve a second


def link_limit(game):
    return 4000 if game.name == "breakout" else 2000


def gestures(random):
    """For each tick, what the finger does and where: press, sweep up to three times, lift."""
    area = PHONE.play

    def anywhere():
        return pygame.Vector2(random.uniform(0, area.w), random.uniform(area.top, area.bottom))

    while True:
        at = anywhere()
        yield "pointer_down", at
        for _ in range(random.randint(0, 3)):
            start, at, ticks = at, anywhere(), random.randint(*SWEEP_TICKS)
            for tick in range(ticks + random.randint(*REST_TICKS)):
                tremor = random.gauss(0, TREMOR), random.gauss(0, TREMOR)
                yield "pointer_move", start.smoothstep(at, min(tick / ticks, 1)) + tremor
        yield "pointer_up", at
        yield from [(None, at)] * random.randint(*LIFT_TICKS)


def scribble(run, random):
    pygame.font.init()
    view = run.game.part("view", "View")(run.rules, Stage(PHONE, run.setup, lambda *_: None))
    controls = run.game.part("controls", "Controls")(run.rules, view)
    for deed, at in gestures(random):
        if deed:
            getattr(controls, deed)(Pointer(1, *at))
        controls.tick()
        view.remember()
        for event in run.play(controls.outbox):
            view.react(event)
        controls.outbox.clear()
        view.time += TICK_SECONDS
        view.update(TICK_SECONDS)
        view.effects.update(TICK_SECONDS)
        yield


def drum(run, random):
    """Tiles ends at the first stray touch, so these thumbs are wrong only in their timing."""
    rules = run.rules
    while True:
        row = rules.next_row
        in_sight = row - rules.scroll < rules.rows - 1
        run.play([(TAP, rules.black(row), row)] if in_sight else [])
        yield
        for _ in range(random.randint(*TILE_TICKS) - 1):
            run.play([])
            yield


def two_minute_link(game, setup):
    """A run that ends sooner is followed by another, so this has the length, but is no replay."""
    random, tape, tick = Random(setup.seed), Tape(game.part("rules", "Rules").ACTIONS), 0
    seeds = count(setup.seed)
    while tick < TWO_MINUTES:
        run = Run(game, replace(setup, seed=next(seeds) % SEEDS.stop))
        finger = (drum if game.name == "tiles" else scribble)(run, random)
        for _ in islice(finger, TWO_MINUTES - tick):
            if run.rules.over:
                break
        for actions in Playback(run.record()):
            tick += 1
            tape.add(tick, actions)
    return replay_link(replace(run.record(), ticks=tick, actions=tape.packed()))
