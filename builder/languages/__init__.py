"""The Latin font and the language packs, made from pinned typefaces and the catalogues."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from builder.cache import cached, digest
from builder.node import LOCK
from builder.paths import ROOT
from cabinet import language

LICENCES = "licences"
RECIPE = [LOCK, ROOT / "cabinet" / "language.py", *sorted(Path(__file__).parent.glob("*.py"))]
PACKS = {code: name for code in language.NAMES if (name := language.pack_name(code))}


@dataclass(frozen=True)
class Languages:
    folder: Path  # holds the font and the packs, for `language.look_in`
    font: Path
    packs: dict[str, Path]  # by `language.pack_name`
    licences: dict[str, str]  # by typeface


def build_languages(asset_folders: Iterable[Path]) -> Languages:
    """For `assets/cabinet` and the games' folders. The first to translate a message wins."""
    folders = list(asset_folders)
    catalogues = (path for folder in folders for path in sorted(folder.glob("locales/*.po")))
    key = digest(*RECIPE, *(part for path in catalogues for part in (path.name, path)))
    made = cached("languages", key, lambda draft: _make(draft, folders))
    return Languages(
        made,
        made / language.LATIN_FONT,
        {name: made / name for name in PACKS.values()},
        {path.stem: path.read_text("utf-8") for path in sorted((made / LICENCES).iterdir())},
    )


def asset_folders() -> list[Path]:
    """The cabinet's, then every game's."""
    from games import catalogue

    return [language.GENERATED.parent, *(game.assets for game in catalogue())]


def install_languages() -> None:
    """Refresh the checkout's copy, which `python main.py` and `pygbag .` use."""
    made = build_languages(asset_folders())
    language.GENERATED.mkdir(parents=True, exist_ok=True)
    for path in (made.font, *made.packs.values()):
        # A running game has its fonts open, so replace them rather than write into them.
        draft = language.GENERATED / f"{path.name}.new"
        shutil.copyfile(path, draft)
        draft.replace(language.GENERATED / path.name)


def _make(draft: Path, folders: list[Path]) -> None:
    # Babel and fontTools are slow to import, and a cached build needs neither.
    from builder.languages import catalogues, faces, fonts

    (draft / language.LATIN_FONT).write_bytes(fonts.latin_font())
    for code, name in PACKS.items():
        messages: dict[str, str] = {}
        for folder in folders:
            messages = catalogues.translations(catalogues.catalogue_file(folder, code)) | messages
        characters = {each for each in "".join(messages.values()) if each >= fonts.FIRST_CJK}
        font = fonts.cjk_font(code, characters)
        (draft / name).write_bytes(language.pack_bytes(font, dict(sorted(messages.items()))))
    (draft / LICENCES).mkdir()
    for face in (faces.LATIN, *faces.CJK.values()):
        shutil.copyfile(face.folder / "LICENSE", draft / LICENCES / f"{face.title}.txt")
