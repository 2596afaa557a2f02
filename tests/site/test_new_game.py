import json
import sys

import pytest

from tests.site.commands import arcade, contents, run
from tests.site.snake import listings, make_snake


def plays_and_replays(project, name):
    assert json.loads(arcade("list", "--json", cwd=project))[name] == ["classic"]
    options = "--mode", "classic", "--seed", "3", "--ticks", "900", "--json"
    played = json.loads(arcade("bot", name, *options, cwd=project))
    assert played["score"] >= 3
    assert json.loads(arcade("verify", played["link"], "--json", cwd=project)) == played
    assert "2 passed" in run(sys.executable, "-m", "pytest", f"tests/games/{name}", cwd=project)


def test_a_new_game_works_as_written(tmp_path):
    arcade("new", "space_race", cwd=tmp_path)
    assert '"Space Race"' in (tmp_path / "games/space_race/__init__.py").read_text()
    plays_and_replays(tmp_path, "space_race")


def test_the_guides_snake_works_in_under_150_lines(tmp_path):
    assert len(listings()) == 5
    assert sum(code.count("\n") for code in listings().values()) < 150
    make_snake(tmp_path)
    plays_and_replays(tmp_path, "snake")


@pytest.mark.parametrize("name", ["Snake", "2048", "a-b", "../up", "class", "cabinet", "flappy"])
def test_a_bad_or_taken_name_writes_nothing(tmp_path, name):
    said = arcade("new", name, cwd=tmp_path, status=1)
    assert name in said
    assert said.count("\n") == 1
    assert contents(tmp_path) == {}


def test_new_never_overwrites(tmp_path):
    (tmp_path / "assets/mine").mkdir(parents=True)
    (tmp_path / "assets/mine/poster.svg").write_text("mine")
    arcade("new", "mine", cwd=tmp_path, status=1)
    assert contents(tmp_path) == {"assets/mine/poster.svg": b"mine"}
