"""Brings a pinned source into the cache by the first route that delivers the pinned content."""

import hashlib
import os
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from builder.cache import cached, digest
from builder.errors import BuildError
from builder.runtime import routes
from builder.runtime.pins import Source

FOLDER_VARIABLE = "POCKET_ARCADE_SOURCES"

type Route = Callable[[Source, Path], Path]
"""Given a scratch folder, returns the source as an archive or as an unpacked folder."""


def fetch(source: Source) -> Path:
    """The folder of this source's pinned files."""
    key = digest(source.sha256, *source.files)
    return cached(f"source-{source.name}", key, lambda draft: _obtain(source, draft))


def content_hash(files: dict[str, bytes]) -> str:
    """One SHA-256 for these names and contents, however they were packed."""
    lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def pinned_files(source: Source, origin: Path) -> dict[str, bytes]:
    """The files that the pin covers, from a release's archive or its unpacked folder."""
    if origin.is_dir():
        paths = (path for pattern in source.files for path in origin.glob(pattern))
        return {path.relative_to(origin).as_posix(): path.read_bytes() for path in paths}
    files = {}
    with tarfile.open(origin) as archive:
        for member in archive:
            name = PurePosixPath(*PurePosixPath(member.name).parts[1:])
            wanted = member.isfile() and any(map(name.full_match, source.files))
            if wanted and (content := archive.extractfile(member)):
                files[str(name)] = content.read()
    return files


def _obtain(source: Source, draft: Path) -> None:
    failures = []
    for label, route in _routes(source):
        print(f"Fetching {source} from {label}", file=sys.stderr)
        try:
            with tempfile.TemporaryDirectory() as scratch:
                files = pinned_files(source, route(source, Path(scratch)))
        except (OSError, EOFError, tarfile.TarError, BuildError) as error:
            failures.append(f"{label}: {str(error).splitlines()[0].rstrip(':')}")
            continue
        if content_hash(files) != source.sha256:
            failures.append(f"{label}: its files do not have the pinned hash")
            continue
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        return
    raise BuildError(
        f"Could not get {source} ({'; '.join(failures)}). Check the network, or save "
        f"{source.url} in a folder and set {FOLDER_VARIABLE} to that folder."
    )


def _routes(source: Source) -> Iterator[tuple[str, Route]]:
    if folder := os.environ.get(FOLDER_VARIABLE):
        if not Path(folder).is_dir():
            raise BuildError(f"{FOLDER_VARIABLE} names {folder}, which is not a folder.")
        if supplied := routes.find_release(source, Path(folder)):
            # Whoever supplies a source means it to be used: a bad copy is an error.
            yield str(supplied), lambda *_: supplied
            return
    if source.pypi:
        yield "pip", routes.by_pip
    if source.debian and shutil.which("apt-get") and routes.on_debian():
        yield "apt", routes.by_apt
    yield "its release page", routes.by_url
