import json
from pathlib import Path
from zlib import crc32

from cabinet.records import Replay, read_replay
from games import catalogue


def golden_file(game_name):
    return Path(__file__).with_name(f"{game_name}.jsonl")


def golden_replays(game_name):
    path = golden_file(game_name)
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [json.loads(line) for line in lines]


def score_history(link):
    """A checksum of the score at every tick, which outlasts changes to the state's layout."""
    replay, scores = Replay(read_replay(link, catalogue())), []
    while not replay.done:
        replay.step()
        scores.append(replay.run.rules.score)
    return f"{crc32(repr(scores).encode()):08x}"
