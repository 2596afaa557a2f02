"""The memory of a Python that has already started, so that a player's need not."""

import re
import tempfile
from pathlib import Path

from builder.node import run_node
from builder.payload import pyodide, wasm
from builder.payload.pack import pack

SCRIPT = Path(__file__).with_name("image.mjs")
PRELOADED = "collections.abc dataclasses enum functools itertools math pathlib typing zlib binascii"
"""What games commonly import. No module may be here that reads the time or a seed on import."""
GAP = re.compile(rb"\0{1024,}")


def make_image(python: Path, pygame: Path, library: dict[str, bytes]) -> bytes:
    """A pack of memory's stretches by address, with what `Machine.restore` needs beside them."""
    with tempfile.TemporaryDirectory() as scratch:
        dump = Path(scratch, "memory")
        needs = map(str, wasm.needs(pygame.read_bytes()))
        layout = run_node(
            SCRIPT, python, pygame, *needs, dump, *PRELOADED.split(), stdin=pack(library)
        )
        memory = dump.read_bytes()
    return pack({"layout": layout, "trampoline": pyodide.trampoline()} | _stretches(memory))


def _stretches(memory: bytes) -> dict[str, bytes]:
    gaps = [gap.span() for gap in GAP.finditer(memory)]
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(memory)]
    return {str(a): memory[a:b] for a, b in zip(starts, ends, strict=True) if a < b}
