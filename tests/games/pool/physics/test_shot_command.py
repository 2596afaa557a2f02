import json
import subprocess
import sys
from math import dist
from pathlib import Path

import pytest

from games.pool.shot import main, read_shot, report

ROOT = Path(__file__).parents[4]
REFERENCE = ROOT.parent / "shared" / "pool-reference.jsonl"
ALLOWED_M = {"cloth": 0.0001, "ball": 0.005, "cushion": 0.015, "pocket": 0.015}


def line(table="7ft", **balls):
    return json.dumps({"table": table, "balls": balls})


POT = line(cue={"pos": [0.3, 0.3], "vel": [-1, -1]}, eight={"pos": [0.5, 1]})


@pytest.mark.skipif(not REFERENCE.exists(), reason="no pool-reference.jsonl in ../shared")
def test_rest_positions_agree_with_pooltool():
    cases = [json.loads(text) for text in REFERENCE.read_text().splitlines()]
    assert cases
    for case in cases:
        rest = report(read_shot(json.dumps(case["shot"])))["rest"]
        assert rest.keys() == case["rest"].keys()
        for name, expected in case["rest"].items():
            if expected is None:
                assert rest[name] is None, case
            else:
                assert dist(rest[name], expected) <= ALLOWED_M[case["kind"]], case


def test_it_prints_a_line_a_shot_from_a_file_saved_on_windows(tmp_path):
    path = tmp_path / "shots.jsonl"
    path.write_text(f'{POT}\r\n\r\n  \r\n{{"shot": {POT}}}', encoding="utf-8-sig", newline="")
    command = sys.executable, "-m", "games.pool.shot", path
    results = [json.loads(text) for text in subprocess.check_output(command, cwd=ROOT).splitlines()]
    assert [result["rest"] for result in results] == [{"cue": None, "eight": [0.5, 1]}] * 2
    (event,) = results[0]["events"]
    assert (event["kind"], event["balls"], event["pocket"]) == ("pocket", ["cue"], 0)
    assert results[0]["ms"] > 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not JSON"),
        ("# my shots", "`# my shots`.*one whole shot"),
        (line(cue={"pos": ["0.5", "1"]}), 'not `."0.5", "1".`'),
        ("[]", "one object a line"),
        ("[" * 90_000, "nested too deeply|not JSON"),
        ("0" * 200_000, "at most 100,000 characters"),
        (line("8ft", cue={"pos": [0.5, 1]}), 'one of 7ft, 9ft, snooker, not `"8ft"`'),
        (line(), "from 1 to 64 balls"),
        (line(cue={"vel": [1, 1]}), 'needs "pos"'),
        (line(cue={"pos": [0.5, 1], "velocity": [1, 1]}), "has 'velocity'"),
        (line(cue={"pos": [0.5, float("nan")]}), '"pos" of ball .cue. must be 2 numbers'),
        (line(cue={"pos": [0.5, True]}), "must be 2 numbers"),
        (line(cue={"pos": [0.5, 1], "vel": [99, 0]}), "within ±50"),
        (line(cue={"pos": [0.5, 1], "spin": [1, 0]}), "must be 3 numbers"),
        (line(cue={"pos": [50, 90]}), "not on the cloth"),
        (line(cue={"pos": [0.01, 0.5]}), "not on the cloth"),
        (line(a={"pos": [0.5, 1]}, b={"pos": [0.5, 1.05]}), "'a' and 'b' overlap"),
        (POT.replace("eight", "cue"), "'cue' is given twice"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_names_its_line_and_cause(tmp_path, capsys, text, cause):
    path = tmp_path / "shots.jsonl"
    path.write_text(f"{POT}\n\n{text}\n")
    with pytest.raises(SystemExit, match=f"line 3: .*({cause})"):
        main([str(path)])
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"\n", "no shots"), (b"\xff\xfe{", "UTF-8")]
)
def test_an_unusable_file_is_explained(tmp_path, content, cause):
    path = tmp_path / "shots.jsonl"
    if content:
        path.write_bytes(content)
    with pytest.raises(SystemExit, match=cause):
        main([str(path)])


def test_it_stops_quietly_when_its_reader_does(tmp_path):
    path = tmp_path / "shots.jsonl"
    path.write_text(f"{POT}\n" * 1000)
    command, pipe = (sys.executable, "-m", "games.pool.shot", path), subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_frozen_balls_written_to_six_places_are_accepted():
    balls = {"cue": {"pos": [0.028574, 0.5], "vel": [0, 0.5]}, "1": {"pos": [0.028575, 0.557149]}}
    assert report(read_shot(line(**balls)))["rest"]["1"][1] > 0.9
