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
from builder.runtime import pygame_wasm

GZIP_SIZE_BYTES = 4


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
    return _publish(_runtime(), out)


def write_payload(apk: Path, out: Path) -> Payload:
    """Write the app in pygbag's .apk, and as much of the runtime as it can reach."""
    with zipfile.ZipFile(apk) as archive:
        names = sorted(name for name in archive.namelist() if not name.endswith("/"))
        app = {f"/app/{name.removeprefix('assets/')}": archive.read(name) for name in names}
    files = _runtime() | {"app": gzip.compress(pack(bytecode.compiled(app, 0)), mtime=0)}
    return _publish(files, out)


def _runtime() -> dict[str, bytes]:
    python, pygame = pyodide.wasm(), pygame_wasm()

    def make(draft: Path) -> None:
        print("Starting Python, to save its memory", file=sys.stderr)
        sources = library.sources()
        parts = {
            "python": wasm.code_only(python.read_bytes()),
            "pygame": wasm.code_only(pygame.read_bytes()),
            "memory": make_image(python, pygame, bytecode.compiled(sources, 2)),
            "library": pack(sources),
        }
        for role, content in parts.items():
            (draft / role).write_bytes(gzip.compress(content, 6, mtime=0))

    here = Path(__file__).parent
    recipe = [*here.glob("*.py"), *here.glob("*.mjs"), *ROOT.glob("web/python/*.js")]
    folder = cached("runtime", digest(python, pygame, *sorted(recipe), *library.overlay()), make)
    return {file.name: file.read_bytes() for file in sorted(folder.iterdir())}


def _publish(files: dict[str, bytes], out: Path) -> Payload:
    out.mkdir(parents=True, exist_ok=True)
    downloads: dict[str, Download] = {}
    for role, content in files.items():
        name = f"{role}-{digest(content)}.gz"
        (out / name).write_bytes(content)
        size = int.from_bytes(content[-GZIP_SIZE_BYTES:], "little")
        downloads[role] = {"url": name, "bytes": len(content), "size": size}
    return Payload({"files": downloads}, licences())
