"""The memory of a Python that has already started, so that a player's need not."""

import json
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from builder.node import run_node
from builder.payload import pyodide, wasm
from builder.payload.pack import pack
from builder.payload.pyodide import Part

SCRIPT = Path(__file__).with_name("image.mjs")
GAP = re.compile(rb"\0{1024,}")


class Image(NamedTuple):
    memory: bytes
    """A pack of stretches by address, with what `Machine.restore` needs beside them."""
    modules: list[str]
    """Those that are imported already."""


def make_image(
    python: Path, pygame: Path, cut: list[Part], files: dict[str, bytes], preloaded: list[str]
) -> Image:
    memory_bytes, table_size = wasm.needs(pygame.read_bytes())
    plan = {
        "memoryBytes": memory_bytes,
        "tableSize": table_size,
        "preloaded": preloaded,
        "cutModules": [name for part in cut for name in part.modules.split()],
        "cutMemory": [span for part in cut for span in part.memory],
        "spentMemory": pyodide.SPENT_MEMORY,
        "docstrings": pyodide.DOCSTRINGS,
    }
    modules = (pyodide.wasm(), python, pygame)
    with tempfile.TemporaryDirectory() as scratch:
        dump = Path(scratch, "memory")
        said = run_node(SCRIPT, *modules, json.dumps(plan), dump, stdin=pack(files))
        memory = dump.read_bytes()
    *_, layout, imported = said.splitlines()
    parts = {"layout": layout, "trampoline": pyodide.trampoline()} | _stretches(memory)
    return Image(pack(parts), json.loads(imported))


def _stretches(memory: bytes) -> dict[str, bytes]:
    gaps = [gap.span() for gap in GAP.finditer(memory)]
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(memory)]
    return {str(a): memory[a:b] for a, b in zip(starts, ends, strict=True) if a < b}
