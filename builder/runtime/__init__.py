"""pygame-ce for the browser, compiled from pinned sources and kept in the user's cache."""

import importlib.metadata
import tempfile
from pathlib import Path

from builder import node
from builder.cache import cached, digest
from builder.runtime import compiler, pins
from builder.runtime.sources import fetch


def pygame_wasm() -> Path:
    """The WebAssembly module of pygame-ce, SDL, FreeType and the bridge to the page."""
    stdlib = node.package("pyodide") / "python_stdlib.zip"

    def make(draft: Path) -> None:
        sources = {source: fetch(source) for source in pins.SOURCES}
        with tempfile.TemporaryDirectory() as scratch:
            compiler.compile_pygame(sources, stdlib, Path(scratch), draft / "pygame.wasm")

    recipe = [Path(compiler.__file__), *sorted(compiler.OWN_C.rglob("*.[ch]"))]
    hashes = [source.sha256 for source in pins.SOURCES]
    key = digest(importlib.metadata.version("ziglang"), stdlib, *hashes, *recipe)
    return cached("pygame", key, make) / "pygame.wasm"
