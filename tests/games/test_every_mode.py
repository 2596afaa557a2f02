"""What the cabinet relies on, for every game and mode. A new game is picked up by itself."""

import ast
import json
import random
import sys
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pytest

from builder.payload.headless import arcade_files, run_in_runtime
from cabinet.records import Playback, Replay, Run, bot_run, read_replay, replay_link, resume
from games import catalogue
from tests.records import trace as tracing
from tests.records.fingers import TWO_MINUTES, link_limit, two_minute_link
from tests.records.trace import fingerprint, trace

TICKS = 900
VARIANT_TICKS = 300
SUSPENSIONS = 3
EXACT_MATHS = {"sqrt", "floor", "ceil", "trunc", "copysign", "fabs", "isqrt", "gcd", "isfinite"}
MATHS_CONSTANTS = {"inf", "pi", "tau"}


def _cases():
    """Each mode as it comes, then with each option changed, and on a middle and a last level."""
    for game in catalogue():
        for mode in game.modes:
            name = f"{game.name}-{mode.name}"
            yield name, (game, (mode.name, 7), TICKS)
            for option in mode.options:
                value = max(option.choices.keys() - {option.default}, default=option.default)
                choices = (mode.name, 2**32 - 1, {option.name: value})
                yield f"{name}-{option.name}={value}", (game, choices, VARIANT_TICKS)
            count = len(game.level_files()) if mode.grid else 0
            for level in sorted({count // 2, count} - {0, 1}):
                yield f"{name}-level-{level}", (game, (mode.name, level, {}, level), VARIANT_TICKS)


def case(name):
    game, choices, ticks = CASES[name]
    return game, game.setup(*choices), ticks


CASES = dict(_cases())
every_case = pytest.mark.parametrize("name", CASES)
every_player = pytest.mark.parametrize("player", ["bot", "masher"])


class Masher:
    """Anything within `ACTIONS`, at any time, with a liking for the ends of ranges."""

    def __init__(self, setup):
        self.random = random.Random(setup.seed)

    def act(self, rules):
        count = self.random.choices([0, 1, 2, 32], [90, 8, 1.7, 0.3])[0]
        kinds = self.random.choices(list(rules.ACTIONS), k=count)
        return [(kind, *map(self._argument, rules.ACTIONS[kind])) for kind in kinds]

    def _argument(self, span):
        return self.random.choice(span if self.random.random() < 0.8 else [span[0], span[-1]])


class Played(NamedTuple):
    run: Run
    states: list[int]
    suspended: list[str]
    meddled: list[int]  # ticks at which a player's thinking changed the state


@cache
def played(name, player):
    game, setup, ticks = case(name)
    run = Run(game, setup)
    bot = (game.part("bot", "Bot") if player == "bot" else Masher)(setup)
    states, suspended, meddled = [fingerprint(run.rules)], [run.suspend()], []
    while not run.rules.over and run.rules.tick < ticks:
        actions = [*(run.opponent.act(run.rules) if run.opponent else ()), *bot.act(run.rules)]
        if fingerprint(run.rules) != states[-1]:
            meddled.append(run.rules.tick)
        run.step(actions)  # which refuses any action outside ACTIONS
        states.append(fingerprint(run.rules))
        if run.rules.tick % 13 == 0:
            suspended.append(run.suspend())
    return Played(run, states, suspended, meddled)


@every_case
@every_player
def test_a_link_plays_out_the_same_tick_for_tick(name, player):
    run, states, *_ = played(name, player)
    link = replay_link(run.record())
    assert read_replay(link, catalogue()) == run.record()
    assert trace(link) == states


@every_case
@every_player
def test_a_resumed_run_goes_on_as_if_never_stopped(name, player):
    run, states, suspended, _ = played(name, player)
    for text in random.Random(len(name)).sample(suspended, min(SUSPENSIONS, len(suspended))):
        replay = resume(text, catalogue())
        assert replay.done, "the snapshot was not used"
        resumed = replay.run
        assert fingerprint(resumed.rules) == states[resumed.rules.tick]
        for actions in islice(Playback(run.record()), resumed.rules.tick, None):
            resumed.step(actions)
        assert resumed.rules == run.rules
        assert resumed.record() == run.record()


@every_case
def test_the_bot_can_take_over_a_resumed_run(name):
    game, setup, _ = case(name)
    suspended = played(name, "masher").suspended
    run, bot = resume(suspended[len(suspended) // 2], catalogue()).run, game.part("bot", "Bot")
    player, first = bot(setup), run.rules.tick
    while not run.rules.over and run.rules.tick < first + 60:
        run.play(player.act(run.rules))
    replay = Replay(run.record())
    replay.skip()
    assert replay.run.rules == run.rules


@every_case
def test_bots_only_look_and_repeat_themselves(name):
    run, _, _, meddled = played(name, "bot")
    assert meddled == []
    assert bot_run(*case(name)).record() == run.record()


def _mutable_parts(value):
    if is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
        assert getattr(value, "__dict__", {}).keys() <= {field.name for field in fields(value)}
        mutable = not value.__dataclass_params__.frozen
    else:
        parts = value.values() if isinstance(value, dict) else value
        mutable = isinstance(value, list | dict)
    if mutable:
        yield value
    for part in parts if isinstance(parts, list | tuple | type({}.values())) else ():
        yield from _mutable_parts(part)


@every_case
def test_the_state_is_a_tree_of_declared_fields(name):
    """A snapshot would split anything shared in two, and lose anything undeclared."""
    rules = played(name, "bot").run.rules
    seen = set()
    for part in _mutable_parts(rules):
        assert id(part) not in seen, f"in two places: {part!r}"
        seen.add(id(part))
    assert type(rules.score) is int


@pytest.mark.parametrize("game", list(catalogue()), ids=catalogue().names)
def test_two_minutes_of_the_bot_fit_in_a_link(game):
    run = bot_run(game, game.setup(seed=7), TWO_MINUTES)
    assert len(replay_link(run.record())) < link_limit(game)


@pytest.mark.parametrize("name", [name for name in CASES if "-level-" not in name])
def test_two_minutes_of_a_finger_fit_in_a_link(name):
    game, setup, _ = case(name)
    assert len(two_minute_link(game, setup)) < link_limit(game)


def _rules_sources(game):
    """`rules.py`, and every module of the game that it imports, however indirectly."""
    game.part("rules", "Rules")
    waiting, found = [f"{game.package}.rules"], {}
    while waiting:
        name = waiting.pop()
        if name in found or name not in sys.modules or not name.startswith(game.package):
            continue
        found[name] = ast.parse(Path(sys.modules[name].__file__).read_bytes())
        for node in ast.walk(found[name]):
            if isinstance(node, ast.ImportFrom):
                waiting += [node.module or "", *(f"{node.module}.{it.name}" for it in node.names)]
            elif isinstance(node, ast.Import):
                waiting += [it.name for it in node.names]
    return found


def _is_inexact(node):
    allowed = EXACT_MATHS | MATHS_CONSTANTS
    match node:
        case ast.BinOp(left=ast.Constant(int()), op=ast.Pow(), right=ast.Constant(int())):
            return False
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return True
        case ast.Attribute(value=ast.Name("math")):
            return node.attr not in allowed
        case ast.ImportFrom(module="math"):
            return any(it.name not in allowed for it in node.names)
        case ast.ImportFrom(module=module) | ast.Import(names=[ast.alias(module), *_]):
            return module in {"random", "time", "cmath", "pygame"}
        case ast.Call(func=ast.Name("hash" | "id" | "pow" | "complex")):
            return True
    return False


@pytest.mark.parametrize(
    ("source", "inexact"),
    [
        ("x ** 2", True),
        ("math.sin(x)", True),
        ("from math import hypot", True),
        ("import random", True),
        ("hash(x)", True),
        ("2 ** 18 * math.sqrt(x)", False),
    ],
)
def test_the_search_for_inexact_maths(source, inexact):
    assert any(map(_is_inexact, ast.walk(ast.parse(source)))) is inexact


@pytest.mark.parametrize("game", list(catalogue()), ids=catalogue().names)
def test_rules_use_only_maths_that_is_the_same_everywhere(game):
    faults = [
        f"{module}:{node.lineno}: {ast.unparse(node)}"
        for module, tree in _rules_sources(game).items()
        for node in ast.walk(tree)
        if _is_inexact(node)
    ]
    assert faults == []


def test_webassembly_gives_the_same_state_at_every_tick():
    runs = {f"{name} by {who}": played(name, who) for name in CASES for who in ("bot", "masher")}
    links = {name: replay_link(each.run.record()) for name, each in runs.items()}
    script = Path(tracing.__file__).read_text("utf-8")
    script += f"\nimport json\nfor link in {list(links.values())!r}: print(json.dumps(trace(link)))"
    lines = run_in_runtime(script).splitlines()
    in_wasm = dict(zip(links, map(json.loads, lines), strict=True))
    assert [name for name, each in runs.items() if in_wasm[name] != each.states] == []


def test_webassembly_tells_one_build_of_a_game_from_another():
    """Or it would trust the snapshots of an earlier deploy."""
    script = "from cabinet.records.snapshot import build_checksum as of\n"
    script += "import game.rules\nprint(of('game'))"
    cabinet = {name: text for name, text in arcade_files().items() if name.startswith("cabinet/")}
    first, same, changed = (
        run_in_runtime(script, cabinet | {"game/__init__.py": b"", "game/rules.py": rules})
        for rules in (b"SPEED = 1", b"SPEED = 1", b"SPEED = 2")
    )
    assert first == same != changed
