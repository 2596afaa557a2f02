"""The player's language.

English is built in. Each other language is one pack: a font with the characters it needs, then
its messages as JSON, then the length of that JSON. FreeType ignores whatever follows a font.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cabinet.errors import BadInput
from cabinet.paths import CABINET_ASSETS

ENGLISH = "en"
NAMES = {ENGLISH: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文", "ja": "日本語"}
TRADITIONAL_SUBTAGS = {"hant", "tw", "hk", "mo"}
GENERATED = CABINET_ASSETS / "generated"
LATIN_FONT = "latin.ttf"
LENGTH_BYTES = 4

type Fonts = tuple[Path | None, Path | None]


@dataclass
class _State:
    folder: Path = GENERATED
    fonts: Fonts = (None, None)
    code: str = ENGLISH
    messages: dict[str, str] = field(default_factory=dict)


_state = _State()


def _(message: str) -> str:
    """Translate now."""
    return _state.messages.get(message, message)


def N_(message: str) -> str:
    """Mark a message for translation where it is shown."""
    return message


def fonts() -> Fonts:
    """The Latin font (None before a build), and the current language's CJK font if it has one."""
    return _state.fonts


def current() -> str:
    return _state.code


def folder() -> Path:
    return _state.folder


def look_in(generated: Path) -> None:
    """Take the Latin font, and from now on the packs, from this folder."""
    latin = generated / LATIN_FONT
    _state.folder = generated
    _state.fonts = (latin if latin.exists() else None, _state.fonts[1])


def choose(tags: Iterable[str]) -> str:
    """The first language we have, of tags such as `zh-TW`, `ja_JP.UTF-8` or `en`."""
    for tag in tags:
        base, *subtags = tag.strip().lower().translate(str.maketrans("_.@", "---")).split("-")
        if base == "zh":
            traditional = "hans" not in subtags and TRADITIONAL_SUBTAGS.intersection(subtags)
            return "zh-Hant" if traditional else "zh-Hans"
        if base in NAMES:
            return base
    return ENGLISH


def pack_name(code: str) -> str | None:
    return None if code == ENGLISH else f"{code}.pack"


def use(code: str, pack: Path | None = None) -> None:
    """Switch language. `pack` must stay in place; by default it is the one in `folder()`."""
    name = pack_name(code)
    font = (pack or _state.folder / name) if name else None
    _state.messages = _messages(font) if font else {}
    _state.code, _state.fonts = code, (_state.fonts[0], font)


def pack_bytes(font: bytes, messages: dict[str, str]) -> bytes:
    encoded = json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()
    return font + encoded + len(encoded).to_bytes(LENGTH_BYTES)


def _messages(pack: Path) -> dict[str, str]:
    try:
        data = pack.read_bytes()
        length = int.from_bytes(data[-LENGTH_BYTES:])
        return dict(json.loads(data[-LENGTH_BYTES - length : -LENGTH_BYTES]))
    except OSError, ValueError, TypeError:
        raise BadInput(_("That language could not be loaded.")) from None


look_in(GENERATED)
