"""The ways to get a source: the machine's package clients, a release URL, a user's folder."""

import http.client
import os
import platform
import subprocess
import sys
import tempfile
import urllib.request
from functools import cache
from pathlib import Path

from builder.errors import BuildError
from builder.runtime.pins import DEBIAN_SUITE, Source

STALL_SECONDS = 30


def find_release(source: Source, folder: Path) -> Path | None:
    """The release in a folder: unpacked, or archived under its own name or Debian's."""
    stem = f"{source.name}-{source.version}"
    patterns = (stem, f"{stem}.tar.?z", f"{source.debian}_{source.version}*.orig.tar.?z")
    found = (path for pattern in patterns for path in folder.glob(pattern, case_sensitive=False))
    return next(found, None)


def by_url(source: Source, scratch: Path) -> Path:
    archive = scratch / "release"
    try:
        with urllib.request.urlopen(source.url, timeout=STALL_SECONDS) as reply:
            archive.write_bytes(reply.read())
    except http.client.HTTPException as error:
        raise BuildError("the download was cut off") from error
    return archive


def by_pip(source: Source, scratch: Path) -> Path:
    """pip has no way to only download an sdist: it goes on to run the package's build system.

    Without an isolated environment that step fails at once, and leaves the unpacked files.
    """
    command = [sys.executable, "-m", "pip", "download", f"{source.pypi}=={source.version}"]
    command += ["--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    result = subprocess.run(
        command, cwd=scratch, env=environment, capture_output=True, text=True, check=False
    )
    for metadata in scratch.glob("pip-download-*/*/PKG-INFO"):
        return metadata.parent
    raise BuildError(_last_line(result.stderr))


def on_debian() -> bool:
    return platform.freedesktop_os_release()["ID"] == "debian"


def by_apt(source: Source, scratch: Path) -> Path:
    _, options = _private_apt()
    _apt_get(*options, "source", "--download-only", str(source.debian), folder=scratch)
    if archive := find_release(source, scratch):
        return archive
    raise BuildError(f"Debian {DEBIAN_SUITE} now has another version")


@cache
def _private_apt() -> tuple[tempfile.TemporaryDirectory[str], list[str]]:
    """Lists of source packages apart from the system's, so that root is not needed.

    The folder is returned too because it is deleted once nothing refers to it.
    """
    scratch = tempfile.TemporaryDirectory()
    state = Path(scratch.name)
    (state / "lists/partial").mkdir(parents=True)
    known = _apt_get("indextargets", "--no-release-info", "--format", "$(REPO_URI)", folder=state)
    mirrors = [uri for uri in known.split() if uri.rstrip("/").endswith("/debian")]
    if not mirrors:
        raise BuildError("no Debian mirror is configured")
    (state / "list").write_text(f"deb-src {mirrors[0]} {DEBIAN_SUITE} main\n")
    places = {"Etc::sourcelist": state / "list", "Etc::sourceparts": "-"}
    places |= {"State::lists": state / "lists", "Cache": state}
    options = ["-qq", *(f"-oDir::{name}={place}" for name, place in places.items())]
    _apt_get(*options, "--error-on=any", "update", folder=state)
    return scratch, options


def _apt_get(*arguments: str, folder: Path) -> str:
    command = ["apt-get", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(_last_line(result.stderr))
    return result.stdout


def _last_line(text: str) -> str:
    return (text.strip().splitlines() or ["no message"])[-1]
