"""Runs the command line as a user does."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from builder.paths import ROOT

ARCADE = [sys.executable, "-m", "builder"]
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def run(*command, cwd=ROOT, status=0, **variables):
    """What the command printed, on both streams."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | HEADLESS | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert result.returncode == status, result.stdout
    return result.stdout


def arcade(*arguments, **options):
    return run(*ARCADE, *arguments, **options)


def one_line(said):
    assert said.count("\n") == 1, said
    assert said.startswith("error: ")
    return said


@contextmanager
def running(*command, cwd=ROOT, until):
    """Start a server, and yield the match of the first line that fits `until`."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            said = []
            for line in server.stdout:
                said.append(line)
                if match := re.search(until, line):
                    break
            else:
                raise AssertionError("".join(said))
            # A full pipe would stop a talkative server.
            Thread(target=server.stdout.read, daemon=True).start()
            yield match
        finally:
            server.terminate()


def copy_checkout(target: Path):
    """The project's own files, as a new clone would have them."""
    made = ("node_modules", "build", "dist", "static", "generated", "__pycache__", ".*")
    return shutil.copytree(ROOT, target, ignore=shutil.ignore_patterns(*made))


def contents(folder: Path):
    files = (it for it in folder.rglob("*") if it.is_file() and "__pycache__" not in it.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
