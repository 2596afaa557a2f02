"""Compiles C files into one WebAssembly module that links to Pyodide."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from builder.errors import BuildError

OWN_C = Path(__file__).parent / "c"
PROGRESS_STEPS = 4

TARGET = """--target=wasm32-unknown-emscripten -nostdinc -w -DNDEBUG -fPIC -fvisibility=hidden
    -msimd128 -mexception-handling -mllvm -wasm-enable-sjlj -mllvm -wasm-use-legacy-eh"""
LINK = """--experimental-pic -shared -Bsymbolic --unresolved-symbols=import-dynamic
    --import-memory --no-export-dynamic --export-if-defined=__wasm_apply_data_relocs"""
# riscv32's musl headers describe wasm32 too: 32-bit long, 64-bit time_t.
LIBC_HEADERS = ("libc/include/riscv32-linux-musl", "libc/include/generic-musl", "include")


@dataclass(frozen=True)
class Unit:
    source: Path
    options: list[str]


@dataclass(frozen=True)
class Recipe:
    units: list[Unit]
    headers: list[Path]
    sdl: Path
    link: Sequence[str]


def compile_module(recipe: Recipe, stdlib: Path, out: Path) -> None:
    """Write the module to `out`. `stdlib` is Pyodide's zip, which records how Python was built."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [*recipe.headers, _gather_headers(recipe.sdl, stdlib, Path(scratch))]
        common = [*TARGET.split(), "-include", str(OWN_C / "no_fstat.h")]
        common += [f"-isystem{zig_folder() / 'lib' / folder}" for folder in LIBC_HEADERS]
        common += [f"-I{folder}" for folder in folders]
        # __FILE__ would otherwise put this machine's paths in the module.
        common += [f"-ffile-prefix-map={folder}=." for folder in (scratch, OWN_C)]

        def compile_unit(number: int, unit: Unit) -> Path:
            target = Path(scratch, f"{number}.o")
            _zig("clang", *common, *unit.options, "-c", unit.source, "-o", target)
            return target

        count, objects = len(recipe.units), []
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            for done, target in enumerate(pool.map(compile_unit, range(count), recipe.units)):
                if done % -(-count // PROGRESS_STEPS) == 0:
                    print(f"Compiling pygame-ce: {done} of {count} files", file=sys.stderr)
                objects.append(target)
        _zig("wasm-ld", *LINK.split(), *recipe.link, "-o", out, *objects)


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


def zig_folder() -> Path:
    return Path(str(files("ziglang")))


def _zig(*arguments: str | Path) -> None:
    command = [zig_folder() / "zig", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        lines = result.stderr.splitlines() or [f"exit status {result.returncode}"]
        cause = next((line for line in lines if "error" in line), lines[-1])
        raise BuildError(
            f"Compiling pygame-ce failed ({cause}). Run ./build.sh to renew the tools."
        )
