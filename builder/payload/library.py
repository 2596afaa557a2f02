"""The Python files that the runtime can import: the standard library and pygame's own."""

from pathlib import Path

from builder import runtime
from builder.payload import pyodide
from builder.runtime import pins
from builder.runtime.sources import fetch

FOLDER = "/lib"
OVERLAY = Path(runtime.__file__).with_name("overlay")
PYGAME_FILES = """__init__.py colordict.py cursors.py locals.py sprite.py typing.py version.py
    freesansbold.ttf pygame_icon.bmp"""


def sources() -> dict[str, bytes]:
    """Every file, by its path in the runtime."""
    files = pyodide.standard_library()
    pygame = fetch(pins.PYGAME) / "src_py"
    files |= {f"pygame/{name}": (pygame / name).read_bytes() for name in PYGAME_FILES.split()}
    files |= {path.relative_to(OVERLAY).as_posix(): path.read_bytes() for path in overlay()}
    return {f"{FOLDER}/{name}": content for name, content in files.items()}


def overlay() -> list[Path]:
    return sorted(OVERLAY.rglob("*.py"))
