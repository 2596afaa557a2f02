"""Every source that is compiled, pinned by version and by the content of the files used."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """A library's release. Debian repacks archives, so the hash covers `files` alone."""

    name: str
    version: str
    url: str
    files: tuple[str, ...]
    """Glob patterns. Nothing else is unpacked, so nothing unpinned can be compiled."""
    sha256: str
    debian: str | None = None
    pypi: str | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


DEBIAN_SUITE = "trixie"
"""The Debian release whose source packages have the versions below."""

SDL_FOLDERS = """. atomic audio audio/dummy cpuinfo events file filesystem/dummy haptic
    haptic/dummy hidapi joystick joystick/dummy loadso/dummy locale locale/dummy misc
    misc/dummy power render render/software sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/dummy video/yuv2rgb""".split()  # noqa: SIM905
_SDL_HEADER_FOLDERS = [
    "core/linux",
    "dynapi",
    "libm",
    "hidapi/hidapi",
    "joystick/hidapi",
    "video/khronos/vulkan",
]
_SDL_RELEASES = "https://github.com/libsdl-org"

SDL = Source(
    "SDL2",
    "2.32.4",
    f"{_SDL_RELEASES}/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
    (
        "LICENSE.txt",
        "include/*.h",
        *(f"src/{folder}/*.[ch]" for folder in SDL_FOLDERS),
        *(f"src/{folder}/*.h" for folder in _SDL_HEADER_FOLDERS),
        "src/video/yuv2rgb/LICENSE",
    ),
    "914b7059e28049f69812b101cfe06277dc5bcc5ab27c8d2ca7453d1280c66242",
    debian="libsdl2",
)
SDL_IMAGE = Source(
    "SDL2_image",
    "2.8.8",
    f"{_SDL_RELEASES}/SDL_image/releases/download/release-2.8.8/SDL2_image-2.8.8.tar.gz",
    ("LICENSE.txt", "include/*.h", "src/*.[ch]"),
    "33a88902a35516962b9d314c60878df4bc29340dd47581e64dc78ffc88d43b01",
    debian="libsdl2-image",
)
SDL_MIXER = Source(  # Only its header: pygame-ce's one translation unit includes it.
    "SDL2_mixer",
    "2.8.1",
    f"{_SDL_RELEASES}/SDL_mixer/releases/download/release-2.8.1/SDL2_mixer-2.8.1.tar.gz",
    ("include/SDL_mixer.h",),
    "fcf8c11771fe45c4f757cc6d8dda86471397e1106ffdd8e44ef1c99b9f8a89e7",
    debian="libsdl2-mixer",
)
SDL_TTF = Source(
    "SDL2_ttf",
    "2.24.0",
    f"{_SDL_RELEASES}/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz",
    ("LICENSE.txt", "SDL_ttf.[ch]"),
    "27cfe44ab08b42cf74dde07bd8f1fe1f46030d4e57af4060d67d946021df1920",
    debian="libsdl2-ttf",
)
FREETYPE = Source(
    "freetype",
    "2.13.3",
    "https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz",
    (
        "docs/FTL.TXT",
        "include/ft2build.h",
        "include/freetype/**/*.h",
        *(f"src/{part}/*.[ch]" for part in ("base", "raster", "sfnt", "smooth", "truetype")),
    ),
    "90e17bc9e82c35e79f36217b9c09ed7bb713796f1339d10833f28b395ca4f06d",
    debian="freetype",
)
PYGAME = Source(
    "pygame_ce",
    "2.5.9",
    "https://github.com/pygame-community/pygame-ce/releases/download/2.5.9/pygame_ce-2.5.9.tar.gz",
    (
        "docs/LGPL.txt",
        "docs/licenses/LICENSE.sdl_gfx.txt",
        "src_c/**/*.[ch]",
        "src_py/*.py",
        "src_py/freesansbold.ttf",
        "src_py/pygame_icon.bmp",
    ),
    "1d2b187baeaeee542d3eae70956a3ff34c2bc4ae45d165fa2abcfefb2d461bfc",
    pypi="pygame-ce",
)
SOURCES = (PYGAME, SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, FREETYPE)
