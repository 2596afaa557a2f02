"""The site to beat: Pyodide as published, with all of pygame-ce, drawing one circle."""

import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

from builder import node
from builder.cache import cached, digest
from builder.runtime import compiler, pins, recipe
from builder.runtime.sources import fetch

HERE = Path(__file__).parent
PAGE = HERE / "index.html"
PYODIDE_FILES = ("*.mjs", "*.wasm", "*.zip", "*-lock.json")
FONT_PARTS = ("cache", "gzip", "lzw", "psnames")
FONT_UNITS = "base/ftbbox base/ftsynth cache/ftcache psnames/psnames gzip/ftgzip lzw/ftlzw"
WIDER_PINS = {
    pins.FREETYPE: replace(
        pins.FREETYPE,
        files=(*pins.FREETYPE.files, *(f"src/{part}/*.[ch]" for part in FONT_PARTS)),
        sha256="3f3335b6f2dd37e34d37f7bd78c573b27a12a74993506e105425bfa185c2bbf5",
    ),
    pins.SDL_MIXER: replace(
        pins.SDL_MIXER,
        files=(*pins.SDL_MIXER.files, "src/**/*.h", "src/*.c", "src/codecs/*.c"),
        sha256="e64459797b6493247f2b803af45f74e81c1eded1e407ffc7e748a861b43bf079",
    ),
}


def baseline_site() -> Path:
    pyodide = node.package("pyodide")

    def make(draft: Path) -> None:
        for file in (PAGE, *(file for kind in PYODIDE_FILES for file in pyodide.glob(kind))):
            shutil.copy(file, draft)
        _write_pygame(pyodide / "python_stdlib.zip", draft)

    own = [Path(__file__), PAGE, *sorted(HERE.rglob("*.h"))]
    return cached("baseline", digest(node.LOCK, Path(recipe.__file__), *own), make)


def _write_pygame(stdlib: Path, site: Path) -> None:
    sources = {source: fetch(WIDER_PINS.get(source, source)) for source in pins.SOURCES}
    pygame, mixer = sources[pins.PYGAME], sources[pins.SDL_MIXER] / "src"
    groups = [
        recipe.pygame_group(sources, [pygame / "src_c/base.c"], []),
        *recipe.library_groups(
            sources, f"{recipe.FREETYPE_UNITS} {FONT_UNITS}", "-DLOAD_BMP -DLOAD_QOI -DLOAD_SVG"
        ),
        (
            sorted(mixer.rglob("*.c")),
            [recipe.HEADLESS, "-DMUSIC_WAV", f"-I{mixer}", f"-I{mixer / 'codecs'}"],
        ),
    ]
    link = ["--export=PyInit_base", "--export-if-defined=__wasm_call_ctors", "--strip-debug"]
    module = site / "base.so"
    whole = recipe.recipe(sources, groups, HERE / "c", link, lambda _file: "-O2")
    compiler.compile_module(whole, stdlib, module)
    with zipfile.ZipFile(site / "pygame.zip", "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.writestr("pygame/_sdl2/__init__.py", "")
        for file in (module, *sorted(pygame.glob("src_py/*"))):
            wheel.write(file, f"pygame/{file.name}")
    module.unlink()
