"""The Python files that the runtime can import: the standard library and pygame's own."""

import pickle
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from builder import runtime
from builder.cache import cached, digest
from builder.payload import bytecode, outline, pyodide
from builder.payload.outline import Outline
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
    files |= {path.relative_to(OVERLAY).as_posix(): path.read_bytes() for path in _overlay()}
    return {f"{FOLDER}/{name}": content for name, content in files.items()}


@cache
def compiled() -> dict[str, bytes]:
    """The same, as bytecode."""
    files: dict[str, bytes] = pickle.loads((prepared() / "compiled").read_bytes())
    return files


@cache
def outlines() -> dict[str, Outline]:
    modules: dict[str, Outline] = pickle.loads((prepared() / "outlines").read_bytes())
    return modules


def by_module(paths: Iterable[str], folder: str) -> dict[str, str]:
    """The paths of the Python files under a folder, by the name that imports each."""
    stems = ((path.rpartition(".")[0], path) for path in paths if path.endswith((".py", ".pyc")))
    return {
        stem.removeprefix(f"{folder}/").removesuffix("/__init__").replace("/", "."): path
        for stem, path in stems
    }


def package_of(module: str, path: str) -> str:
    return module if path.endswith("/__init__.py") else module.rpartition(".")[0]


@cache
def prepared() -> Path:
    """A folder of the cache, whose name changes whenever the library does."""

    def make(draft: Path) -> None:
        files = sources()
        modules = {
            module: outline.outline(bytecode.parse(path, files[path]), package_of(module, path))
            for module, path in by_module(files, FOLDER).items()
        }
        (draft / "outlines").write_bytes(pickle.dumps(modules))
        (draft / "compiled").write_bytes(pickle.dumps(bytecode.compiled(files)))

    recipe = map(Path, (__file__, bytecode.__file__, outline.__file__))
    key = digest(pyodide.BUILD_DIGEST, pins.PYGAME.sha256, *recipe, *_overlay())
    return cached("library", key, make)


def _overlay() -> list[Path]:
    return sorted(OVERLAY.rglob("*.py"))
