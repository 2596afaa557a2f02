"""Compiles pygame-ce and its libraries into one WebAssembly module that links to Pyodide."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from builder.errors import BuildError
from builder.runtime import pins
from builder.runtime.pins import Source

OWN_C = Path(__file__).parent / "c"
PROGRESS_STEPS = 4

TARGET = """--target=wasm32-unknown-emscripten -nostdinc -w -DNDEBUG -fPIC -fvisibility=hidden
    -msimd128 -mexception-handling -mllvm -wasm-enable-sjlj -mllvm -wasm-use-legacy-eh"""
LINK = """--experimental-pic -shared -Bsymbolic --unresolved-symbols=import-dynamic
    --import-memory --no-export-dynamic --strip-all --keep-section=dylink.0 --compress-relocations
    --export-if-defined=__wasm_apply_data_relocs"""
# riscv32's musl headers describe wasm32 too: 32-bit long, 64-bit time_t.
LIBC_HEADERS = ("libc/include/riscv32-linux-musl", "libc/include/generic-musl", "include")
FREETYPE_UNITS = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftglyph base/ftbitmap
    base/ftstroke base/ftmm truetype/truetype sfnt/sfnt smooth/smooth raster/raster"""
IMAGE_OPTIONS = """-DLOAD_BMP -DLOAD_JPG -DLOAD_PNG -DLOAD_SVG -DUSE_STBIMAGE
    -DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=0"""
HOT_FILES = re.compile(r"SDL_(blit_A|blit_copy|fillrect|stretch)|IMG_svg|rotozoom|pygame|allocator")
"""These touch every pixel or object, and are compiled for speed. The rest is for size."""


@dataclass(frozen=True)
class Unit:
    source: Path
    options: list[str]


def compile_pygame(sources: dict[Source, Path], stdlib: Path, scratch: Path, out: Path) -> None:
    """Write the module to `out`. `stdlib` is Pyodide's zip, which records how Python was built."""
    headers = _gather_headers(sources[pins.SDL], stdlib, scratch)
    folders = [OWN_C, headers, sources[pins.SDL_TTF]]
    folders += [
        sources[part] / "include" for part in (pins.FREETYPE, pins.SDL_IMAGE, pins.SDL_MIXER)
    ]
    common = [*TARGET.split(), "-include", str(OWN_C / "no_fstat.h")]
    common += [f"-isystem{_zig_folder() / 'lib' / folder}" for folder in LIBC_HEADERS]
    common += [f"-I{folder}" for folder in folders]
    # __FILE__ would otherwise put this machine's paths in the module.
    common += [f"-ffile-prefix-map={folder}=." for folder in (*sources.values(), scratch, OWN_C)]

    def compile_unit(number: int, unit: Unit) -> Path:
        level = "-O2" if HOT_FILES.fullmatch(unit.source.stem) else "-Oz"
        target = scratch / f"{number}.o"
        _zig("clang", *common, level, *unit.options, "-c", unit.source, "-o", target)
        return target

    units = _units(sources)
    objects = []
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        for done, target in enumerate(pool.map(compile_unit, range(len(units)), units)):
            if done % -(-len(units) // PROGRESS_STEPS) == 0:
                print(f"Compiling pygame-ce: {done} of {len(units)} files", file=sys.stderr)
            objects.append(target)
    _zig("wasm-ld", *LINK.split(), "-o", out, *objects)


def _units(sources: dict[Source, Path]) -> list[Unit]:
    pygame = sources[pins.PYGAME] / "src_c"
    version = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME.version.split("."), strict=True)
    as_pygame = [f"-DPG_{part}_VERSION={number}" for part, number in version]
    as_pygame += ['-DPG_VERSION_TAG=""', "-DBUILD_STATIC=1", "-DNO_SDL2"]
    as_pygame += [f"-I{pygame}", f"-I{pygame / 'include'}"]
    # Defined but zero: `#ifdef` still avoids threads, while `#if` no longer refuses file objects.
    as_pygame += ["-U__EMSCRIPTEN__", "-D__EMSCRIPTEN__=0"]
    headless = ["-U__EMSCRIPTEN__"]
    sdl, freetype = sources[pins.SDL] / "src", sources[pins.FREETYPE] / "src"
    groups = [
        (
            [pygame / f"{name}.c" for name in ("bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")]
            + sorted(OWN_C.glob("*.c")),
            as_pygame,
        ),
        (
            [file for folder in pins.SDL_FOLDERS for file in sorted((sdl / folder).glob("*.c"))],
            [*headless, "-DSDL_dynapi_h_", "-DSDL_DYNAMIC_API=0"],
        ),
        ([freetype / f"{name}.c" for name in FREETYPE_UNITS.split()], ["-DFT2_BUILD_LIBRARY"]),
        ([sources[pins.SDL_TTF] / "SDL_ttf.c"], headless),
        (sorted(sources[pins.SDL_IMAGE].glob("src/*.c")), headless + IMAGE_OPTIONS.split()),
    ]
    return [Unit(file, options) for group, options in groups for file in group]


def _gather_headers(sdl: Path, stdlib: Path, scratch: Path) -> Path:
    """SDL's and Python's headers, without the configuration that each brings."""
    headers = scratch / "include"
    python = Path(sysconfig.get_path("include"))
    if not (python / "Python.h").is_file():
        raise BuildError(f"Python.h is not in {python}. Install Python's headers (python3.14-dev).")
    shutil.copytree(python, headers)
    ignore = shutil.ignore_patterns("SDL_config*.h")
    shutil.copytree(sdl / "include", headers, dirs_exist_ok=True, ignore=ignore)

    recorded: dict[str, dict[str, object]] = {}
    with zipfile.ZipFile(stdlib) as archive:
        exec(archive.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), recorded)
    values = recorded["build_time_vars"]
    template = Path(sysconfig.get_config_h_filename()).read_text()
    names = sorted(set(re.findall(r"#\s*(?:define|undef) ([A-Z]\w+)", template)))
    defined = [name for name in names if isinstance(values.get(name), int) and values[name]]
    (headers / "pyconfig.h").write_text("".join(f"#define {n} {values[n]}\n" for n in defined))
    return headers


def _zig_folder() -> Path:
    return Path(str(files("ziglang")))


def _zig(*arguments: str | Path) -> None:
    command = [_zig_folder() / "zig", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        lines = result.stderr.splitlines() or [f"exit status {result.returncode}"]
        cause = next((line for line in lines if "error" in line), lines[-1])
        raise BuildError(
            f"Compiling pygame-ce failed ({cause}). Run ./build.sh to renew the tools."
        )
