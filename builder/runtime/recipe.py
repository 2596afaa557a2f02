"""Which files of pygame-ce and its libraries are compiled, and with which options."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from builder.runtime import pins
from builder.runtime.compiler import OWN_C, Recipe, Unit
from builder.runtime.pins import Source

HEADLESS = "-U__EMSCRIPTEN__"
AS_SDL = [HEADLESS, "-DSDL_dynapi_h_", "-DSDL_DYNAMIC_API=0"]
BLENDER = OWN_C / "blender.c"
FREETYPE_UNITS = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftglyph base/ftbitmap
    base/ftstroke base/ftmm truetype/truetype sfnt/sfnt smooth/smooth raster/raster"""
IMAGE_FORMATS = "-DLOAD_BMP -DLOAD_JPG -DLOAD_PNG -DLOAD_SVG -DUSE_STBIMAGE"
HOT_FILES = re.compile(
    r"SDL_(blit_copy|fillrect|stretch)|IMG_svg|rotozoom|pygame|allocator|blender"
)
"""These touch every pixel or object, and are compiled for speed. The rest is for size."""
# Defined but zero: `#ifdef` still avoids threads, while `#if` no longer refuses file objects.
WITH_FILE_OBJECTS = [HEADLESS, "-D__EMSCRIPTEN__=0"]

type Group = tuple[Iterable[Path], list[str]]
"""Files, and the options that they share."""


def arcade_recipe(sources: dict[Source, Path]) -> Recipe:
    groups = [
        pygame_group(sources, sorted({*OWN_C.glob("*.c")} - {BLENDER}), WITH_FILE_OBJECTS),
        ([BLENDER], [*AS_SDL, f"-I{sources[pins.SDL] / 'src'}"]),
        *library_groups(sources, FREETYPE_UNITS, IMAGE_FORMATS),
    ]
    link = ["--strip-all", "--keep-section=dylink.0", "--compress-relocations"]
    link.append("--wrap=SDL_CalculateBlitA")
    return recipe(sources, groups, OWN_C, link, _for_speed_or_size)


def _for_speed_or_size(file: Path) -> str:
    return "-O2" if HOT_FILES.fullmatch(file.stem) else "-Oz"


def recipe(
    sources: dict[Source, Path],
    groups: Iterable[Group],
    configuration: Path,
    link: list[str],
    level: Callable[[Path], str],
) -> Recipe:
    """`configuration` holds the headers that the libraries' configure steps would write."""
    no_paths = [f"-ffile-prefix-map={folder}=." for folder in sources.values()]
    units = [
        Unit(file, [*no_paths, level(file), *options])
        for files, options in groups
        for file in files
    ]
    headers = [sources[it] / "include" for it in (pins.FREETYPE, pins.SDL_IMAGE, pins.SDL_MIXER)]
    return Recipe(units, [configuration, sources[pins.SDL_TTF], *headers], sources[pins.SDL], link)


def pygame_group(sources: dict[Source, Path], main: list[Path], extra: list[str]) -> Group:
    """`main` must hold or include base.c, which includes nearly all the rest."""
    pygame = sources[pins.PYGAME] / "src_c"
    version = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME.version.split("."), strict=True)
    options = [f"-DPG_{part}_VERSION={number}" for part, number in version]
    options += ['-DPG_VERSION_TAG=""', "-DBUILD_STATIC=1", "-DNO_SDL2"]
    options += [f"-I{pygame}", f"-I{pygame / 'include'}", *extra]
    apart = [pygame / f"{name}.c" for name in ("bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")]
    return [*apart, *main], options


def library_groups(sources: dict[Source, Path], font_units: str, formats: str) -> list[Group]:
    sdl, freetype = sources[pins.SDL] / "src", sources[pins.FREETYPE] / "src"
    no_saving = ["-DSDL_IMAGE_SAVE_PNG=0", "-DSDL_IMAGE_SAVE_JPG=0"]
    return [
        (
            [file for folder in pins.SDL_FOLDERS for file in sorted((sdl / folder).glob("*.c"))],
            AS_SDL,
        ),
        ([freetype / f"{name}.c" for name in font_units.split()], ["-DFT2_BUILD_LIBRARY"]),
        ([sources[pins.SDL_TTF] / "SDL_ttf.c"], [HEADLESS]),
        (sorted(sources[pins.SDL_IMAGE].glob("src/*.c")), [HEADLESS, *formats.split(), *no_saving]),
    ]
