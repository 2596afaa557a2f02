"""Moves a finished build into place, and never touches a file that no build wrote."""

import json
import shutil
import zipfile
from io import BytesIO
from pathlib import Path

from builder.errors import BuildError

RECORD = "build.json"  # lists a build's files, which is how the next build knows them
GENERATOR = "pocket-arcade"
FINDER_LITTER = ".DS_Store"
ZIP_DATE = (2026, 1, 1, 0, 0, 0)  # fixed, so that the same site gives the same zip


def listing(folder: Path) -> list[str]:
    return sorted(it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file())


def earlier_files(out: Path) -> set[str]:
    """What an earlier build wrote in `out`. Refuses a folder that holds something else."""
    if not out.exists() or (out.is_dir() and all(it.name == FINDER_LITTER for it in out.iterdir())):
        return set()
    try:
        record = json.loads((out / RECORD).read_bytes())
    except OSError, ValueError:
        record = None
    match record:
        case {"generator": generator, "files": list(files)} if generator == GENERATOR:
            return set(listing(out)).intersection(map(str, files))
    raise BuildError(f"{out} is not an earlier build. Give --out a new or empty folder.")


def publish(draft: Path, out: Path, *, owned: bool) -> None:
    """Replace the build in `out`. Other files there, such as CNAME, stay unless it is `owned`."""
    earlier = set(listing(out)) if owned else earlier_files(out)
    files = listing(draft)
    for name in set(files) - earlier:
        if (out / name).exists():
            raise BuildError(f"{out / name} is not from an earlier build. Move it away first.")
    out.mkdir(parents=True, exist_ok=True)
    _record(out, {*earlier, *files})  # So a build that is cut short can still be replaced.
    # Deepest first, and each file whole: a server can go on serving this folder meanwhile.
    for name in sorted(files, key=lambda name: -name.count("/")):
        target = out / name
        target.parent.mkdir(exist_ok=True)
        partial = target.with_name(f".{target.name}.{draft.parent.name}")
        shutil.copyfile(draft / name, partial)
        partial.replace(target)
    for name in earlier.difference(files, [RECORD]):
        (out / name).unlink(missing_ok=True)
    _record(out, set(files))


def _record(out: Path, files: set[str]) -> None:
    record = {"generator": GENERATOR, "files": sorted(files - {RECORD})}
    (out / RECORD).write_text(json.dumps(record, indent=2) + "\n", "utf-8")


def check_zip(archive: Path) -> None:
    if not archive.exists():
        return
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as earlier:
            if earlier.comment == GENERATOR.encode():
                return
    raise BuildError(f"{archive} is not from an earlier build. Move it away first.")


def write_zip(draft: Path, archive: Path) -> None:
    """The upload for itch.io, which wants index.html at the top."""
    whole = BytesIO()
    with zipfile.ZipFile(whole, "w") as upload:
        upload.comment = GENERATOR.encode()
        for name in listing(draft):
            entry = zipfile.ZipInfo(name, ZIP_DATE)
            entry.external_attr = 0o644 << 16
            upload.writestr(entry, (draft / name).read_bytes(), zipfile.ZIP_DEFLATED)
    archive.write_bytes(whole.getvalue())
