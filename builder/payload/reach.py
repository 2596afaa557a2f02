"""Which modules an app can reach. It errs towards too many.

Every import in the app counts. An import inside one of the library's functions counts once any
reachable code names that function: `pathlib` brings `shutil` only if something says `move`.
"""

import encodings
import re
from collections import defaultdict
from collections.abc import Iterable
from encodings.aliases import aliases

from builder.errors import BuildError
from builder.payload import library, pyodide
from builder.payload.bytecode import parse
from builder.payload.outline import ALWAYS, NEVER, Import, Outline, Piece, outline

APP = "/app"
COMMAND = re.compile(rb"^if __name__ == .__main__.:", re.MULTILINE)
MADE_AT_START = {"page", "os.path", "collections.abc"}

WITH_MODULE = {
    "_asyncio": ("asyncio", "inspect", "traceback"),
    "_codecs_iso2022": ("_codecs_jp", "_codecs_kr"),
    "_decimal": ("numbers",),
    "_elementtree": ("copy", "xml.etree.ElementPath"),
    "_pickle": ("_compat_pickle",),
    "_socket": ("encodings.idna",),
    "_sqlite3": ("sqlite3.dump",),
    "_zoneinfo": ("zoneinfo",),
    "sysconfig": ("_sysconfigdata__emscripten_wasm32-emscripten",),
}
"""What a module imports from C, or by a name that it computes."""
WITH_WORD = {
    "_strptime": "strptime",
    "inspect": """runtime_checkable SupportsAbs SupportsBytes SupportsComplex SupportsFloat
        SupportsIndex SupportsInt SupportsRound""",
    "tarfile": "make_archive unpack_archive",
    "threading": "LazyLoader",
    "traceback": "set_coroutine_origin_tracking_depth",
    "unicodedata": "namereplace unicode_escape unicode-escape",
    "zipfile": "make_archive unpack_archive",
}
"""Modules that are needed once any of these words is used."""
IGNORED = {
    # Each of these waits for one of the words above.
    "_ast_unparse": ("unicodedata",),
    "_py_warnings": ("traceback",),
    "codecs": ("unicodedata",),
    "importlib.util": ("threading",),
    "re._parser": ("unicodedata",),  # A string with \N{…} counts as "namereplace".
    "shutil": ("encodings", "tarfile", "zipfile"),
    "typing": ("inspect",),
    # Fallbacks for C code that is there, and code that only `inspect` calls.
    "datetime": ("_pydatetime",),
    "decimal": ("_pydecimal",),
    "enum": ("inspect",),
    "threading": ("_threading_local", "traceback"),
    # These have stand-ins, or serve only the preview, which has every module.
    "_page": ("zipfile",),
    "dataclasses": ("inspect",),
    "pygame": ("platform", "sysconfig", "threading"),
}
"""Imports that do not count, by the module that makes them."""
LISTS_OF_ENCODINGS = ("encodings", "locale")

_NEEDED_BY_WORD = [(word, module) for module, words in WITH_WORD.items() for word in words.split()]


class App:
    """Python files under /app, by module."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.paths = library.by_module(files, APP)
        parts = (name.split(".") for name in self.paths)
        self.packages = {".".join(part[:end]) for part in parts for end in range(1, len(part))}

    def entry_points(self) -> list[str]:
        """The cabinet imports a game's modules by name. One with a command of its own is a tool."""
        games = (name for name in self.paths if name.startswith("games."))
        return ["main", *(name for name in games if not COMMAND.search(self._source(name)))]

    def outline(self, module: str) -> Outline:
        path = self.paths[module]
        return outline(parse(path, self._source(module)), library.package_of(module, path))

    def _source(self, module: str) -> bytes:
        return self.files[self.paths[module]]


def reachable(app: App, always: Iterable[str]) -> set[str]:
    search = _Search(app)
    for module in (*always, *app.entry_points()):
        search.add(module)
    search.finish()
    return search.modules


class _Search:
    def __init__(self, app: App) -> None:
        self.app, self.library = app, library.outlines()
        built_in = pyodide.built_in_modules() - set(pyodide.UNUSABLE.modules.split())
        self.known = {*app.paths, *app.packages, *self.library, *built_in, *MADE_AT_START}
        self.modules: set[str] = set()
        self.names: set[str] = set()
        self.live: list[tuple[str, Piece]] = []
        self.dormant: defaultdict[str, dict[str, Piece]] = defaultdict(dict)
        """Functions that nothing has named yet, by name and module."""

    def add(self, module: str) -> None:
        if module in self.modules or module not in self.known:
            return
        self.modules.add(module)
        for other in (module.rpartition(".")[0], *WITH_MODULE.get(module, ())):
            self.add(other)
        if module in self.app.paths:
            pieces = self.app.outline(module)
            self.live += [(module, piece) for name, piece in pieces.items() if name != NEVER]
        elif module in self.library:
            self._add_from_library(module, self.library[module])

    def _add_from_library(self, module: str, pieces: Outline) -> None:
        said = {name for piece in pieces.values() for name in piece.everything()}
        prefixes = tuple(word for word in said if word.endswith("_") and word.strip("_"))
        for name, piece in pieces.items():
            # C, or a name put together for `getattr`, may call what its own module never names.
            hidden = name not in said and name.startswith(("_", *prefixes))
            if name == ALWAYS or hidden or name in self.names:
                self.live.append((module, piece))
            else:
                self.dormant[name][module] = piece

    def finish(self) -> None:
        while self.live:
            module, piece = self.live.pop()
            in_app = module in self.app.paths
            for name in (piece.names | piece.words if in_app else piece.names) - self.names:
                self.names.add(name)
                self.live += self.dormant.pop(name, {}).items()
            for name in piece.own_names | piece.words:
                if function := self.dormant[name].pop(module, None):
                    self.live.append((module, function))
            needs = self._app_needs(module, piece) if in_app else _library_needs(piece)
            for needed in (*needs, *_needs_by_word(module, piece)):
                if needed.partition(".")[0] not in IGNORED.get(module, ()):
                    self.add(needed)

    def _app_needs(self, module: str, piece: Piece) -> Iterable[str]:
        for wanted in piece.imports:
            possible = wanted.module in self.known or wanted.module.startswith("pygame.")
            in_script = module == "main"  # A benchmark's script also holds code for the desktop.
            if not (possible or in_script or wanted.guarded or wanted.guess):
                raise self._refusal(module, wanted)
            yield wanted.module
        if piece.everything() & {"import_module", "__import__"}:
            yield from (word for it in self.app.outline(module).values() for word in it.words)
        if not all(map(str.isascii, piece.names | piece.own_names)):
            yield "unicodedata"  # `dataclasses` compiles such names, which normalises them.

    def _refusal(self, module: str, wanted: Import) -> BuildError:
        return BuildError(
            f"{self.app.paths[module].removeprefix(f'{APP}/')}:{wanted.line}: there is no module "
            f"{wanted.module} on the web. Use the standard library, pygame or the game's own files."
        )


def _library_needs(piece: Piece) -> Iterable[str]:
    """`shutil` does well without `lzma`, but `decimal` would crawl without `_decimal`."""
    return (it.module for it in piece.imports if not it.guarded or "._" in f".{it.module}")


def _needs_by_word(module: str, piece: Piece) -> Iterable[str]:
    said = piece.everything()
    yield from (needed for word, needed in _NEEDED_BY_WORD if word in said)
    if not module.startswith(LISTS_OF_ENCODINGS):
        for word in filter(str.isascii, piece.words):
            name = encodings.normalize_encoding(word.lower())
            yield f"encodings.{aliases.get(name, name)}"
