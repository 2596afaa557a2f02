import shutil
import subprocess
import sys
import tomllib

import pygame
import pytest

from builder.paths import ROOT
from builder.site import pictures
from tests.site.commands import arcade, contents, one_line, run


def test_help_and_version():
    said = arcade("--help")
    for command in ("play", "build", "serve", "new", "list", "bot", "verify"):
        assert f"\n    {command} " in said
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert arcade("--version") == f"pocket-arcade {version}\n"


def test_starting_imports_nothing_heavy():
    listed = run(sys.executable, "-c", "import sys, builder.cli; print(*sys.modules)").split()
    assert not {"pygame", "babel", "fontTools", "pygbag", "segno"} & set(listed)


def test_an_unknown_game_lists_the_known(tmp_path):
    said = one_line(arcade("build", "--games", "pool,chess", "--out", tmp_path, status=1))
    assert "chess" in said
    assert "flappy" in said


def test_out_refuses_a_folder_of_other_things(tmp_path):
    (tmp_path / "thesis.tex").write_text("mine")
    assert "not an earlier build" in one_line(arcade("build", "--out", tmp_path, status=1))
    assert contents(tmp_path) == {"thesis.tex": b"mine"}


def test_another_tools_build_folder_is_refused_too(tmp_path):
    (tmp_path / "build/site").mkdir(parents=True)
    (tmp_path / "build/site/index.html").write_text("mine")
    assert "not an earlier build" in one_line(arcade("build", cwd=tmp_path, status=1))
    assert contents(tmp_path) == {"build/site/index.html": b"mine"}


@pytest.mark.parametrize(
    ("code", "advice"), [("pygame.display.flip()", "View.draw"), ("pygame.mixer.init()", "Sound")]
)
def test_what_cannot_work_on_the_web_stops_the_build(tmp_path, code, advice):
    arcade("new", "mine", cwd=tmp_path)
    (tmp_path / "games/mine/view.py").write_text(f"import pygame\n{code}")
    said = one_line(arcade("build", "--games", "mine", cwd=tmp_path, status=1))
    assert "games/mine/view.py:2" in said
    assert advice in said
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize("version", [None, "v18.19.0"])
def test_without_a_recent_node(tmp_path, version):
    if version:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {version}")
        (tmp_path / "node").chmod(0o755)
    bare = {"PATH": str(tmp_path), "POCKET_ARCADE_CACHE": str(tmp_path / "cache")}
    assert "Install Node.js 26" in one_line(arcade("build", cwd=tmp_path, status=1, **bare))


def test_build_sh_without_python_314(tmp_path):
    script = (ROOT / "build.sh").read_text().replace("!= (3, 14)", "!= (2, 0)")
    (tmp_path / "build.sh").write_text(script)
    result = subprocess.run([shutil.which("sh"), tmp_path / "build.sh"], capture_output=True)
    assert result.returncode == 1
    assert "Python 3.14 was not found" in one_line(result.stderr.decode())


def test_favicon_is_the_icon():
    saved = pygame.image.load(ROOT / "favicon.png")
    drawn = pictures.icon(saved.width)
    assert pygame.transform.threshold(None, saved, None, (8, 8, 8, 8), None, 0, drawn) == (
        saved.width * saved.height
    )
