"""pygame-ce for the browser, compiled from pinned sources and kept in the user's cache."""

import importlib.metadata
from pathlib import Path

from builder import node
from builder.cache import cached, digest
from builder.runtime import compiler, pins, recipe
from builder.runtime.sources import fetch


def pygame_wasm() -> Path:
    """The WebAssembly module of pygame-ce, SDL, FreeType and the bridge to the page."""
    stdlib = node.package("pyodide") / "python_stdlib.zip"

    def make(draft: Path) -> None:
        sources = {source: fetch(source) for source in pins.SOURCES}
        compiler.compile_module(recipe.arcade_recipe(sources), stdlib, draft / "pygame.wasm")

    steps = [
        Path(compiler.__file__),
        Path(recipe.__file__),
        *sorted(compiler.OWN_C.rglob("*.[ch]")),
    ]
    hashes = [source.sha256 for source in pins.SOURCES]
    key = digest(importlib.metadata.version("ziglang"), stdlib, *hashes, *steps)
    return cached("pygame", key, make) / "pygame.wasm"
