"""The licence of everything in the runtime."""

from pathlib import Path

from builder import runtime
from builder.runtime import pins
from builder.runtime.compiler import zig_folder
from builder.runtime.sources import fetch

KEPT_HERE = Path(runtime.__file__).with_name("licences")
"""Those that come with no package: Pyodide's, those of what it links, and pygame's font's."""
IN_SOURCES = {
    "pygame-ce": (pins.PYGAME, "docs/LGPL.txt"),
    "SDL_gfx": (pins.PYGAME, "docs/licenses/LICENSE.sdl_gfx.txt"),
    "SDL": (pins.SDL, "LICENSE.txt"),
    "SDL_image": (pins.SDL_IMAGE, "LICENSE.txt"),
    "SDL_ttf": (pins.SDL_TTF, "LICENSE.txt"),
    "FreeType": (pins.FREETYPE, "docs/FTL.TXT"),
}


def licences() -> dict[str, str]:
    texts = {file.stem: file.read_text("utf-8") for file in sorted(KEPT_HERE.glob("*.txt"))}
    texts["musl"] = (zig_folder() / "lib/libc/musl/COPYRIGHT").read_text("utf-8")
    for name, (source, file) in IN_SOURCES.items():
        text = (fetch(source) / file).read_text("utf-8")
        texts[name] = f"Compiled from the unmodified source at {source.url}\n\n{text}"
    return texts
