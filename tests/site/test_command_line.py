import shutil
import socket
import subprocess
import sys
import tomllib

import pygame
import pytest

from builder.paths import ROOT
from builder.site import pictures
from builder.site.server import invite
from tests.site.commands import arcade, contents, run


def one_line(said):
    assert said.count("\n") == 1, said
    assert said.startswith("error: ")
    return said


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


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("games/mine/view.py", "import pygame\npygame.display.flip()", "games/mine/view.py:2"),
        ("assets/mine/boom.WAV", "", "Save it as .ogg"),
    ],
)
def test_what_cannot_work_on_the_web_stops_the_build(tmp_path, file, text, expected):
    arcade("new", "mine", cwd=tmp_path)
    (tmp_path / file).write_text(text)
    assert expected in one_line(arcade("build", "--games", "mine", cwd=tmp_path, status=1))
    assert not (tmp_path / "build").exists()


def test_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is taken" in one_line(arcade("serve", "--port", port, status=1))


def test_without_node(tmp_path):
    empty = {"PATH": str(tmp_path), "POCKET_ARCADE_CACHE": str(tmp_path)}
    code = "from builder.node import run_node, LOCK; run_node(LOCK)"
    assert "Install Node.js 26" in run(sys.executable, "-c", code, status=1, **empty)


def test_build_sh_without_python_314(tmp_path):
    script = (ROOT / "build.sh").read_text().replace("!= (3, 14)", "!= (2, 0)")
    (tmp_path / "build.sh").write_text(script)
    result = subprocess.run([shutil.which("sh"), tmp_path / "build.sh"], capture_output=True)
    assert result.returncode == 1
    assert "Python 3.14 was not found" in one_line(result.stderr.decode())


def test_the_invitation_is_a_qr_code_and_its_address(capsys):
    invite("http://arcade.test:8000/")
    *code, words = capsys.readouterr().out.splitlines()
    assert "http://arcade.test:8000/" in words
    assert len(code) > 12
    assert set("".join(code)) == set(" ▀▄█")


def test_favicon_is_the_icon():
    saved = pygame.image.load(ROOT / "favicon.png")
    drawn = pictures.icon(saved.width)
    assert pygame.transform.threshold(None, saved, None, (8, 8, 8, 8), None, 0, drawn) == (
        saved.width * saved.height
    )
