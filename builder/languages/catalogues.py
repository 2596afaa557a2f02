"""The gettext catalogues in `assets/NAME/locales/`, kept with Babel."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import PoFileError, read_po, write_po

from builder.errors import BuildError

NAMING_KEYS = ("name", "title", "composer")  # of `key: value` lines in levels and melodies


def catalogue_file(assets: Path, code: str) -> Path:
    return assets / "locales" / f"{code.replace('-', '_')}.po"


def source_folder(assets: Path) -> Path:
    root = assets.parent.parent
    return root / "cabinet" if assets.name == "cabinet" else root / "games" / assets.name


def marked_messages(assets: Path) -> list[str]:
    """Every `_("...")` and `N_("...")` of the code, then the names in its text files."""
    found = extract_from_dir(source_folder(assets), keywords={"_": None, "N_": None})
    in_code = (str(message) for _, _, message, _, _ in found)
    return list(dict.fromkeys([*in_code, *_names(assets)]))


def _names(assets: Path) -> Iterator[str]:
    for path in sorted(assets.glob("*/*.txt")):
        for line in path.read_text("utf-8-sig", errors="replace").splitlines():
            key, _, value = line.partition(":")
            if key.strip().lower() in NAMING_KEYS and value.strip():
                yield value.strip()


def translations(path: Path) -> dict[str, str]:
    """The finished ones. One that would fail when it is shown stops the build."""
    found = {}
    for message in _read(path):
        if message.string and not message.fuzzy:
            english, translated = str(message.id), str(message.string)
            if _placeholders(translated) != _placeholders(english):
                raise BuildError(
                    f"{path}, line {message.lineno}: the translation of “{english}” "
                    "must have the same {placeholders}."
                )
            found[english] = translated
    return found


def update(path: Path, messages: list[str]) -> list[str]:
    """Make a catalogue list these messages, and return those that are left to translate."""
    old = {message.id: message for message in _read(path)}
    catalogue = Catalog()
    for english in messages:
        catalogue[english] = old.get(english, Message(english, ""))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        # Babel's own header holds dates, which would change the file on every update.
        fields = (f"Language: {path.stem}", "Content-Type: text/plain; charset=utf-8")
        file.write(b'msgid ""\nmsgstr ""\n')
        file.write("".join(f'"{field}\\n"\n' for field in fields).encode() + b"\n")
        write_po(file, catalogue, width=0, omit_header=True, no_location=True)
    return [str(entry.id) for entry in _read(path) if entry.fuzzy or not entry.string]


def _read(path: Path) -> Iterator[Message]:
    if not path.exists():
        return iter(())
    try:
        with path.open(encoding="utf-8-sig") as file:
            return (message for message in read_po(file, abort_invalid=True) if message.id)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path} is not a gettext catalogue in UTF-8: {error}") from None


def _placeholders(text: str) -> set[tuple[str, str | None]] | None:
    try:
        return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return None
