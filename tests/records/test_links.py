import textwrap
import zlib
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.records import (
    MAX_REPLAY_CHARACTERS,
    Replay,
    envelope,
    level_link,
    read_level_link,
    read_replay,
    replay_link,
)
from cabinet.records.limits import MAX_TICKS
from cabinet.records.packing import Writer, deflate
from tests.records.kit import FIXTURES, GAME, OWN_LEVEL, PUZZLE, TOYS, finished, quick

RECORD = finished(42, moves=60).record()
LINK = replay_link(RECORD)
URL = f"https://example.org/arcade/index.html?replay=no{LINK}"


def verified(text):
    replay = Replay(read_replay(text, TOYS))
    replay.skip()
    return replay.run


def block(*columns):
    out = Writer()
    for column in [*columns, b"", b"", b""][:4]:
        out.chunk(column)
    return bytes(out)


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        LINK.removeprefix("#"),
        URL,
        f"  {URL}.\r\n",
        f"\ufeff{URL}\r\n\r\n",
        f"Beat this: <{URL}> if you can",
        f"[my run]({URL})",
        f"{URL} beat that",
        f"{URL}&lang=ja",
        f"看这个{URL}。",
        quote(URL, safe=""),
        f"https://filter.example/?to={quote(quote(URL, safe=''), safe='')}&id=1",
        "\r\n> ".join(textwrap.wrap(URL, 30)),
        quote("\n".join(textwrap.wrap(URL, 30))),
        "\u200b".join(textwrap.wrap(URL, 20)),
    ],
)
def test_a_link_as_pasted_reads_like_a_clean_one(pasted):
    assert read_replay(pasted, TOYS) == RECORD


def test_every_cut_is_called_a_cut():
    for length in range(len("#replay="), len(LINK)):
        with pytest.raises(BadInput, match="cut off"):
            read_replay(LINK[:length], TOYS)


def test_every_changed_character_is_noticed():
    for at in range(len("#"), len(LINK)):
        with pytest.raises(BadInput):
            read_replay(LINK[:at] + "ab"[LINK[at] == "a"] + LINK[at + 1 :], TOYS)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"score": 43}, "does not give the score"),
        ({"result": 43}, "does not give the score"),
        ({"result": None}, "does not give the score"),
        ({"ticks": RECORD.ticks + 1}, "does not give the score"),
        ({"ticks": 0, "actions": b""}, "does not give the score"),
        ({"ticks": RECORD.ticks - 1}, "damaged"),
        ({"ticks": MAX_TICKS + 1}, "at most 6 hours"),
        ({"revision": 1}, "earlier rules"),
        ({"revision": 3}, "newer version"),
        ({"setup": replace(RECORD.setup, game="os")}, "no game called “os”"),
        ({"setup": replace(RECORD.setup, mode="zen")}, "no mode called “zen”"),
        ({"setup": replace(RECORD.setup, seed=1 << 32)}, "A seed is"),
        ({"setup": replace(RECORD.setup, options={"size": 9})}, "size = 9"),
        (
            {"setup": replace(RECORD.setup, mode="duel", options={}), "revision": 1, "score": 0},
            "score",
        ),
        ({"actions": block(zlib.compress(bytes(50_000_000), wbits=-15))}, "unpacks to more"),
        ({"actions": block(deflate(b"\5" + b"\2" * 32))}, "more actions at once"),
        ({"actions": block(deflate(b"\3"), deflate(b"\xe8\7"))}, "damaged"),  # past its range
        ({"actions": block(deflate(b"\2"))}, "damaged"),  # before the first tick
        ({"actions": block(b"")}, "damaged"),
    ],
)
def test_a_false_record_with_a_true_checksum_is_refused(change, message):
    with pytest.raises(BadInput, match=message):
        verified(replay_link(replace(RECORD, **change)))


def test_an_oversized_file_is_refused():
    with pytest.raises(BadInput, match="limit is 1,000,000"):
        read_replay(LINK + " " * MAX_REPLAY_CHARACTERS, TOYS)


def test_a_later_format_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(envelope, "VERSION", "2")
        link = replay_link(RECORD)
    with pytest.raises(BadInput, match="newer version"):
        read_replay(link, TOYS)


def test_a_record_of_a_changed_level_keeps_its_score_and_actions():
    old = replace(finished(5, GAME.setup("puzzle", level=2)).record(), checksum=1)
    read = read_replay(replay_link(old), TOYS)
    assert (read.earlier, read.score, read.actions) == (True, 5, old.actions)


def test_a_players_own_level_travels_in_its_replay():
    run = finished(5, GAME.setup("puzzle", level=OWN_LEVEL))
    assert verified(replay_link(run.record())).setup.level == OWN_LEVEL


def test_level_links():
    link = level_link(GAME, PUZZLE, OWN_LEVEL)
    assert read_level_link(f"https://example.org/{link}.", TOYS) == (GAME, PUZZLE, OWN_LEVEL)
    with pytest.raises(BadInput, match="The level is empty"):
        read_level_link(level_link(GAME, PUZZLE, replace(OWN_LEVEL, rows=())), TOYS)
    with pytest.raises(BadInput, match="not a replay"):
        read_replay(link, TOYS)
    with pytest.raises(BadInput, match="not a link to a level"):
        read_level_link(LINK, TOYS)


def test_version_1_fixtures_still_read():
    run = verified((FIXTURES / "replay-1.txt").read_text("utf-8"))
    assert (run.setup.seed, run.setup.level, run.rules.score) == (7, OWN_LEVEL, 42)
    assert read_level_link((FIXTURES / "level-link-1.txt").read_text("utf-8"), TOYS)[2] == OWN_LEVEL


@quick
@given(st.sampled_from(["", "#replay=", "#level=1", "#replay=1000002"]), st.text())
def test_any_text_is_refused_politely(start, text):
    for read in (read_replay, read_level_link):
        with pytest.raises(BadInput):
            read(start + text, TOYS)


@quick
@given(st.data())
def test_any_bytes_behind_a_true_checksum_are_read_or_refused_politely(data):
    own = finished(5, GAME.setup("puzzle", level=OWN_LEVEL), moves=9).record()
    packed = data.draw(st.sampled_from([RECORD, own])).pack()
    at = data.draw(st.integers(0, len(packed)))
    packed[at : at + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    with suppress(BadInput):
        run = verified(f"#replay={envelope.seal(packed)}")
        assert run.rules.score == read_replay(f"#replay={envelope.seal(packed)}", TOYS).score
    with suppress(BadInput):
        read_level_link(f"#level={envelope.seal(packed)}", TOYS)
