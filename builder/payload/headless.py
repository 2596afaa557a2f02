"""Runs Python in the site's runtime, under Node.js: `python -m builder.payload.headless FILE`."""

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from builder.errors import BuildError
from builder.paths import ROOT
from builder.payload import Payload, write_payload

SCRIPT = Path(__file__).with_name("headless.mjs")
APP_FOLDERS = ("cabinet", "games", "assets")


def run_in_runtime(source: str, files: dict[str, bytes] | None = None) -> str:
    """Run `source` as main.py beside `files`, or else the arcade's, and return what it prints."""
    with tempfile.TemporaryDirectory() as scratch:
        beside = arcade_files() if files is None else files
        apk = write_apk(Path(scratch, "app.apk"), beside | {"main.py": source.encode()})
        return run_payload(write_payload(apk, Path(scratch)), Path(scratch))


def run_payload(payload: Payload, folder: Path, preview_apk: Path | None = None) -> str:
    command = ["node", str(SCRIPT), str(folder), json.dumps(payload.manifest)]
    command += [preview_apk.as_uri()] if preview_apk else []
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode:
        raise BuildError(f"{result.stdout}{result.stderr}".strip())
    return result.stdout


def arcade_files() -> dict[str, bytes]:
    paths = (path for folder in APP_FOLDERS for path in (ROOT / folder).rglob("*"))
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def write_apk(apk: Path, files: dict[str, bytes]) -> Path:
    """Pack files as pygbag does."""
    with zipfile.ZipFile(apk, "w") as archive:
        for name, content in files.items():
            archive.writestr(f"assets/{name}", content)
    return apk


if __name__ == "__main__":
    try:
        print(run_in_runtime(Path(sys.argv[1]).read_text("utf-8")), end="")
    except BuildError as error:
        sys.exit(str(error))
