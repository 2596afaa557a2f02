"""`pocket-arcade list`, `bot` and `verify`."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from builder.cli import main
from cabinet.records import MAX_REPLAY_CHARACTERS, bot_run, replay_link
from games import catalogue

FLAPPY = catalogue()["flappy"]
RECORD = bot_run(FLAPPY, FLAPPY.setup(seed=7), 600).record()
LINK = replay_link(RECORD)
FACTS = {"game": "flappy", "mode": "classic", "seed": 7, "ticks": 600}
FACTS |= {"score": RECORD.score, "over": False, "link": LINK}


@pytest.fixture
def answer(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_list(answer, capsys):
    assert answer("list")["flappy"] == ["classic", "gauntlet"]
    main(["list"])
    assert "--option columns=3|4|5|6\n" in capsys.readouterr().out


def test_the_bot_stops_at_the_tick_or_at_the_end(answer):
    assert answer("bot", "flappy", "--mode", "classic", "--seed", 7, "--ticks", 600) == FACTS
    sprint = answer("bot", "tiles", "--mode", "sprint", "--option", "columns=6", "--ticks", 9000)
    assert (sprint["over"], sprint["score"], sprint["ticks"] < 9000) == (True, 50, True)
    assert answer("verify", sprint["link"]) == sprint


def test_verify_takes_an_address_a_file_or_standard_input(answer, tmp_path):
    (tmp_path / "run.txt").write_bytes(f"\ufeff{LINK}\r\n".encode())
    assert answer("verify", f"https://example.org/{LINK}") == FACTS
    assert answer("verify", tmp_path / "run.txt") == FACTS
    command = [sys.executable, "-m", "builder", "verify", "-", "--json"]
    assert json.loads(subprocess.check_output(command, input=LINK, text=True)) == FACTS


def test_a_level_file_plays_like_its_number(answer):
    game = ["bot", "breakout", "--mode", "campaign", "--ticks", 600, "--level"]
    from_file = answer(*game, catalogue()["breakout"].level_files()[2])
    assert from_file["score"] == answer(*game, 3)["score"] > 0
    assert answer("verify", from_file["link"]) == from_file


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bot", "chess"], "no game called “chess”. For the choices, run"),
        (["bot", "flappy", "--mode", "zen"], "no mode called “zen”"),
        (["bot", "flappy", "--seed", "-1"], "A seed is"),
        (["bot", "flappy", "--level", "2"], "has no levels"),
        (["bot", "tiles", "--option", "columns=9"], "columns = 9"),
        (["bot", "bubbles", "--mode", "puzzle", "--level", "999"], "no level 999"),
        (["bot", "bubbles", "--mode", "puzzle", "--level", __file__], "Line 1"),
        (["verify", "missing.txt"], "neither a file nor a replay link"),
        (["verify", LINK[:-9]], "cut off"),
        (["verify", LINK + " " * MAX_REPLAY_CHARACTERS], "too big"),
        (["verify", replay_link(replace(RECORD, score=999))], "does not give the score"),
    ],
    ids=range(11),
)
def test_bad_input_gets_one_line_and_no_result(capsys, arguments, cause):
    assert main([*arguments, "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
