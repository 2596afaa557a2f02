"""From a wheel and from a git URL, outside the checkout."""

import sys
from urllib.request import urlopen

import pytest

from tests.site.commands import contents, copy_checkout, run, running

UV = sys.executable, "-m", "uv"
# Python imports this at start-up. It closes the window once it has shown a few frames.
CLOSE_AFTER_FRAMES = """
import pygame
frames, get = [], pygame.event.get
def events(*arguments, **options):
    frames.append(1)
    if len(frames) == 10:
        print("showed ten frames")
        pygame.event.post(pygame.Event(pygame.QUIT))
    return get(*arguments, **options)
pygame.event.get = events
"""


def wheel(source):
    run(*UV, "build", "--wheel", "--no-build-isolation", "--python", sys.executable, cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_play_build_and_serve(tmp_path, package):
    source, venv, project = copy_checkout(tmp_path / "source"), tmp_path / "venv", tmp_path / "mine"
    project.mkdir()
    run(*UV, "venv", "--no-project", "--python", sys.executable, venv)
    pinned = "--constraints", source / "locks/build.txt"
    run(*UV, "pip", "install", "--python", venv, *pinned, package(source), cwd=project)
    installed = next(venv.glob("lib/*/site-packages/pocket_arcade"))
    assert not {"assets", "web", "main.py"} & {it.name for it in installed.parent.iterdir()}
    before = contents(installed)
    command = venv / "bin" / "pocket-arcade"

    run(command, "new", "mine", cwd=project)
    (tmp_path / "sitecustomize.py").write_text(CLOSE_AFTER_FRAMES)
    home = {"PYTHONPATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    assert "showed ten frames" in run(command, "play", "mine", cwd=project, **home)

    assert "flappy, mine, pool" in run(command, "build", "--out", "out", cwd=project)
    assert (project / "out/index.html").is_file()
    with running(command, "serve", "--port", "0", cwd=project, until=r"http://\S+") as address:
        assert urlopen(address[0]).read() == (project / "out/index.html").read_bytes()
    assert contents(installed) == before
