"""Refuses what a game could do on the desktop but not on the web, and says what to use instead."""

import ast
from collections.abc import Iterator
from pathlib import Path

from builder.cache import cached, digest
from builder.errors import BuildError

_SOUND = "describe a cabinet.sound.Sound and call the view's play()"
_SCREEN = "draw on the screen that View.draw() is given; the cabinet shows it"
_WAIT = "count ticks in the rules, or seconds in View.update()"
_INPUT = "take input in the game's Controls"
_SLICES = "do a little of the work on each tick"
_PIXELS = "use Surface.get_at, Surface.get_buffer or pygame.mask"
_TEXT = "use cabinet.text, or pygame.Font with a file from assets/"
_DEVICE = "a page has no such device"

INSTEAD = {
    "pygame.mixer": _SOUND,
    "pygame.mixer_music": _SOUND,
    "pygame.Sound": _SOUND,
    "pygame.Channel": _SOUND,
    "pygame.sndarray": _SOUND,
    "pygame.display": _SCREEN,
    "pygame.Window": _SCREEN,
    "pygame.time": _WAIT,
    "pygame.Clock": _WAIT,
    "time.sleep": _WAIT,
    "pygame.event": _INPUT,
    "pygame.key": _INPUT,
    "pygame.mouse": _INPUT,
    "pygame.joystick": _INPUT,
    "pygame.quit": "set `over` in the rules",
    "pygame.font.SysFont": _TEXT,
    "pygame.freetype": _TEXT,
    "pygame.ftfont": _TEXT,
    "pygame._sdl2": _SCREEN,
    "pygame.scrap": _DEVICE,
    "pygame.surfarray": _PIXELS,
    "pygame.camera": _DEVICE,
    "pygame.midi": _DEVICE,
    "threading": _SLICES,
    "multiprocessing": _SLICES,
    "subprocess": _SLICES,
}


def check_games(app: Path) -> None:
    for game in sorted(app.glob("games/*/")):
        _check_once(sorted(game.rglob("*.py")), app)


def _check_once(files: list[Path], app: Path) -> None:
    """A pass is remembered, so a rebuild reads only the game that was edited."""

    def check(_: Path) -> None:
        for file in files:
            check_source(file.read_bytes(), file.relative_to(app).as_posix())

    cached("portable", digest(Path(__file__), *files), check)


def check_source(source: bytes, name: str) -> None:
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise BuildError(f"{name}:{error.lineno}: {error.msg}") from None
    for line, used in sorted(_uses(tree), key=lambda use: (use[0], -len(use[1]))):
        for refused, advice in INSTEAD.items():
            if f"{used}.".startswith(f"{refused}."):
                raise BuildError(f"{name}:{line}: {used} does not work on the web: {advice}.")


def _uses(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Every imported thing that the code names, by line, under its full dotted name."""
    meanings: dict[str, str] = {}
    starred: list[str] = []
    own_names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                for alias in names:
                    top = alias.name.partition(".")[0]
                    meanings[alias.asname or top] = alias.name if alias.asname else top
                    yield node.lineno, alias.name
            case ast.ImportFrom(str(module), names, 0):
                for alias in names:
                    if alias.name == "*":
                        starred.append(module)
                    meanings[alias.asname or alias.name] = f"{module}.{alias.name}"
                    yield node.lineno, f"{module}.{alias.name}"
            case ast.arg(own) | ast.Name(own, ast.Store()):
                own_names.add(own)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            if first in meanings:
                yield node.lineno, f"{meanings[first]}.{rest}"
            elif first not in own_names:
                yield from ((node.lineno, f"{module}.{first}.{rest}") for module in starred)
