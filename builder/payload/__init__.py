"""What a browser downloads to run the app: Python, pygame, their memory, and Python files."""

import gzip
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from builder.cache import cached, digest
from builder.paths import ROOT
from builder.payload import bytecode, library, pyodide, wasm
from builder.payload.image import make_image
from builder.payload.licences import licences
from builder.payload.pack import pack
from builder.payload.pyodide import Part
from builder.payload.reach import APP, App, reachable
from builder.payload.trim import trimmed_python
from builder.runtime import pygame_wasm

GZIP_SIZE_BYTES = 4
PRELOADED = ["array", "collections.abc", "enum", "functools", "itertools", "math", "typing"]
"""What games commonly import. No module may be here that reads the time or a seed on import."""
CODECS = ["encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "encodings.utf_16"]
BIG_ARITHMETIC = "_pylong"  # imported by the operators of very large integers
CABINET = (f"{APP}/cabinet/", f"{APP}/assets/cabinet/")
CABINET_START = ("cabinet.loop", "cabinet.hosts.browser")
"""These, and all that they import, are in the memory image too."""


class Download(TypedDict):
    url: str
    bytes: int
    size: int


class Manifest(TypedDict):
    files: dict[str, Download]


@dataclass(frozen=True)
class Payload:
    manifest: Manifest
    licences: dict[str, str]


def write_preview(out: Path) -> Payload:
    """Write a runtime with the whole standard library. The app comes as pygbag's .apk."""

    def make(draft: Path) -> None:
        (draft / "library").write_bytes(_gzip(pack(library.sources())))

    whole = cached("preview", digest(library.prepared().name), make) / "library"
    files, _ = _runtime([pyodide.UNUSABLE], {})
    return _publish(files | {"library": whole.read_bytes()}, out)


def write_payload(apk: Path, out: Path) -> Payload:
    """Write the app in pygbag's .apk, and as much of the runtime as it can reach."""
    with zipfile.ZipFile(apk) as archive:
        names = sorted(name for name in archive.namelist() if not name.endswith("/"))
        app = App({f"{APP}/{name.removeprefix('assets/')}": archive.read(name) for name in names})
    reached = reachable(app, ["_page", "pygame", BIG_ARITHMETIC, *PRELOADED, *CODECS])
    cabinet = {path: content for path, content in app.files.items() if path.startswith(CABINET)}
    files, in_memory = _runtime(pyodide.parts_to_cut(reached), cabinet)

    wanted = reached.difference(in_memory)
    needed = _only(library.compiled(), library.FOLDER, wanted)
    files["library"] = _gzip(pack(needed))
    files["app"] = _gzip(pack(bytecode.compiled(_only(app.files, APP, wanted))))
    return _publish(files, out)


def _only(files: dict[str, bytes], folder: str, modules: set[str]) -> dict[str, bytes]:
    """The files without the code of any other module."""
    unwanted = {p for name, p in library.by_module(files, folder).items() if name not in modules}
    return {path: content for path, content in files.items() if path not in unwanted}


def _runtime(cut: list[Part], cabinet: dict[str, bytes]) -> tuple[dict[str, bytes], list[str]]:
    """The downloads that no edit of a game changes, and the modules that they hold."""
    pygame = pygame_wasm()
    python = trimmed_python(pygame, cut)
    preloaded = [*PRELOADED, *(name for name in CABINET_START if name in App(cabinet).paths)]

    def make(draft: Path) -> None:
        print("Starting Python, to save its memory", file=sys.stderr)
        files = library.compiled() | bytecode.compiled(cabinet)
        image = make_image(python, pygame, cut, files, preloaded)
        (draft / "memory").write_bytes(_gzip(image.memory))
        (draft / "modules").write_text(" ".join(image.modules))

    here = Path(__file__).parent
    recipe = sorted([*here.glob("*.py"), *here.glob("*.mjs"), *ROOT.glob("web/python/*.js")])
    key = digest(python.parent.name, library.prepared().name, pack(cabinet), *recipe)
    image = cached("image", key, make)
    files = {"python": _code(python), "pygame": _code(pygame)}
    files["memory"] = (image / "memory").read_bytes()
    return files, (image / "modules").read_text().split()


def _code(module: Path) -> bytes:
    def make(draft: Path) -> None:
        (draft / "code").write_bytes(_gzip(wasm.code_only(module.read_bytes())))

    return (cached("code", digest(module), make) / "code").read_bytes()


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _publish(files: dict[str, bytes], out: Path) -> Payload:
    out.mkdir(parents=True, exist_ok=True)
    downloads: dict[str, Download] = {}
    for role, content in files.items():
        name = f"{role}-{digest(content)}.gz"
        (out / name).write_bytes(content)
        size = int.from_bytes(content[-GZIP_SIZE_BYTES:], "little")
        downloads[role] = {"url": name, "bytes": len(content), "size": size}
    return Payload({"files": downloads}, licences())
