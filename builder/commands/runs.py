"""`list`, `bot` and `verify`: the games' rules, with no window."""

import argparse
import json
import os
import sys
from pathlib import Path

from builder.commands import Subparsers
from cabinet.errors import BadInput
from cabinet.game import Mode, Option
from cabinet.levels import Level, read_level
from cabinet.records import MAX_REPLAY_CHARACTERS, Replay, Run, bot_run, read_replay, replay_link
from cabinet.records.limits import MAX_TICKS
from cabinet.rules import TICKS_PER_SECOND
from games import catalogue

DEFAULT_TICKS = 120 * TICKS_PER_SECOND


def register(subparsers: Subparsers) -> None:
    listing = subparsers.add_parser("list", help="list the games and their modes")
    listing.set_defaults(run=_list)

    bot = subparsers.add_parser("bot", help="let a game's bot play, and print its replay link")
    bot.add_argument("game")
    bot.add_argument("--mode", help="default: the game's first")
    bot.add_argument("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    bot.add_argument(
        "--ticks",
        type=_ticks,
        default=DEFAULT_TICKS,
        metavar="T",
        help=f"stop here if the game has not ended, at {TICKS_PER_SECOND} a second"
        " (default: %(default)s)",
    )
    bot.add_argument("--level", help="a level's number, or a level file (default: 1)")
    bot.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=NUMBER",
        help="one of the mode's options, which `list` shows; may be repeated",
    )
    bot.set_defaults(run=_bot)

    verify = subparsers.add_parser("verify", help="play a replay through the rules")
    verify.add_argument("link", help="a replay link, a replay file, or - for standard input")
    verify.set_defaults(run=_verify)

    for parser in (listing, bot, verify):
        parser.add_argument("--json", action="store_true", help="print one JSON object")


def _ticks(text: str) -> int:
    if not (text.isdecimal() and int(text) <= MAX_TICKS):
        raise argparse.ArgumentTypeError(f"use a whole number from 0 to {MAX_TICKS}")
    return int(text)


def _option(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), int(value)
    except ValueError:
        raise argparse.ArgumentTypeError("write it as NAME=NUMBER") from None


def _list(arguments: argparse.Namespace) -> None:
    if arguments.json:
        print(json.dumps({game.name: [mode.name for mode in game.modes] for game in catalogue()}))
        return
    for game in catalogue():
        print(game.name)
        for mode in game.modes:
            flags = [f"--option {option.name}={_choices(option)}" for option in mode.options]
            if mode.grid:
                flags.append(f"--level 1..{len(game.level_files())}")
            print(f"  {mode.name:14} {mode.goal}")
            for flag in flags:
                print(f"  {'':14}   {flag}")


def _choices(option: Option) -> str:
    labels = [label for value, label in option.choices.items() if label != str(value)]
    return "|".join(map(str, option.choices)) + (f"  ({', '.join(labels)})" if labels else "")


def _bot(arguments: argparse.Namespace) -> None:
    try:
        game = catalogue()[arguments.game]
        mode = game.mode(game.setup(arguments.mode, options=dict(arguments.option)).mode)
    except BadInput as error:
        raise BadInput(f"{error} For the choices, run: pocket-arcade list") from None
    level = 1 if arguments.level is None else _level(arguments.level, mode)
    setup = game.setup(mode.name, arguments.seed, dict(arguments.option), level)
    _report(bot_run(game, setup, arguments.ticks), arguments)


def _level(text: str, mode: Mode) -> Level | int:
    if mode.grid is None:
        raise BadInput(f"The mode “{mode.name}” has no levels. Choose another with --mode.")
    return int(text) if text.isdecimal() else read_level(Path(text), mode.grid)


def _verify(arguments: argparse.Namespace) -> None:
    replay = Replay(read_replay(_replay_text(arguments.link), catalogue()))
    replay.skip()
    _report(replay.run, arguments)


def _replay_text(link: str) -> str:
    # Unlike Path.exists, this takes a link that is too long to be a file's name.
    if link != "-" and not os.path.exists(link):  # noqa: PTH110
        if "replay" not in link or not {"=", "%"} & set(link):
            raise BadInput(f"“{link[:60]}” is neither a file nor a replay link.")
        return link
    source = sys.stdin.fileno() if link == "-" else link
    with open(source, encoding="utf-8", errors="replace") as file:  # noqa: PTH123
        return file.read(MAX_REPLAY_CHARACTERS + 1)


def _report(run: Run, arguments: argparse.Namespace) -> None:
    facts = {
        "game": run.setup.game,
        "mode": run.setup.mode,
        "seed": run.setup.seed,
        "ticks": run.rules.tick,
        "score": run.rules.score,
        "over": run.rules.over,
        "link": replay_link(run.record()),
    }
    if arguments.json:
        print(json.dumps(facts))
        return
    for name, value in (facts | {"over": "yes" if run.rules.over else "no"}).items():
        print(f"{name:6}{value}")
