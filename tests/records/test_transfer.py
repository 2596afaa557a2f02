import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.records import daily_setup
from cabinet.saves import MAX_IMPORT_CHARACTERS, Saves, transfer
from tests.records.kit import (
    DAY,
    FIXTURES,
    GAME,
    OWN_LEVEL,
    PUZZLE,
    TOYS,
    Memory,
    finished,
    quick,
    running,
)
from tests.records.samples import check_sample, look_at_everything, sample, spoiled

EXPORTED = sample(Memory()).export()
DOCUMENTS = json.loads(EXPORTED)["saves"]


def file_of(documents):
    """With a true checksum, whatever is in it."""
    return transfer._file(documents)


@pytest.mark.parametrize(
    "text",
    [
        EXPORTED,
        (FIXTURES / "export-1.json").read_text("utf-8"),
        "\ufeff" + EXPORTED.replace("\n", "\r\n") + "\r\n",
        json.dumps(json.loads(EXPORTED), indent=4, sort_keys=True, ensure_ascii=False),
    ],
    ids=["exported", "version 1 fixture", "from Notepad", "reformatted"],
)
def test_an_export_moves_everything_but_the_suspended_run(text):
    saves = Saves(Memory(), TOYS)
    saves.merge(text)
    check_sample(saves)
    assert list(saves.unfinished.of(GAME)) == []


def test_import_merges_and_a_second_time_changes_nothing():
    storage = Memory()
    saves = Saves(storage, TOYS)
    saves.change_settings(language="ja")
    for score in range(50, 32, -2):
        saves.finish(finished(score), DAY - 1)
    saves.finish(finished(1, daily_setup(GAME, DAY - 1)), DAY - 1)
    saves.finish(finished(3, GAME.setup("puzzle", level=2)), DAY)
    saves.keep_level(GAME, PUZZLE, replace(OWN_LEVEL, rows=("XXX",)))
    saves.merge(EXPORTED)
    board = saves.board(GAME, GAME.setup())
    assert [entry.result for entry in board.entries()] == [50, 48, 46, 44, 42, 42, 40, 38, 36, 34]
    assert all(map(board.link, board.entries()))
    assert sum(key.startswith("replay.") for key in storage.items) == 13
    assert (saves.stars(GAME, PUZZLE), saves.streak(DAY)) == ({1: 2, 2: 3}, 2)
    assert (saves.settings().language, len(saves.own_levels(GAME, PUZZLE))) == ("ja", 2)
    before = dict(storage.items)
    saves.merge(EXPORTED)
    assert storage.items == before


def test_a_snapshot_is_never_imported():
    run = {"run": running().suspend(), "same_seed": False, "rival": None}
    with pytest.raises(BadInput, match="damaged"):
        Saves(Memory(), TOYS).merge(file_of({"run.counter": run}))


BAD_FILES = {
    "cut off": EXPORTED[:-40],
    "altered or damaged": EXPORTED.replace('"result": 42', '"result": 43'),
    "newer version": EXPORTED.replace('"version": 1', '"version": 2'),
    "made by a newer": file_of(DOCUMENTS | {"trophies.counter": []}),
    "too big": EXPORTED + " " * MAX_IMPORT_CHARACTERS,
    "not a file of saves": '{"name": "something else"}',
    "cut off or damaged": "[" * 10**6 + EXPORTED + "]" * 10**6,
    "no game called “chess”": file_of(DOCUMENTS | {"stars.chess.puzzle": {}}),
    "no mode called “zen”": file_of(DOCUMENTS | {"stars.counter.zen": {}}),
    "has been altered": file_of(DOCUMENTS | {"replay./../x": "text"}),
    "file has been": file_of(DOCUMENTS | {"stars.counter.puzzle": {"1": 4}}),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_changes_nothing(message):
    storage = Memory()
    with pytest.raises(BadInput, match=message):
        Saves(storage, TOYS).merge(BAD_FILES[message])
    assert storage.items == {}


def test_an_import_that_does_not_fit_changes_nothing():
    storage = Memory()
    saves = Saves(storage, TOYS)
    saves.finish(finished(1), DAY)
    storage.quota, before = storage.used() + 600, dict(storage.items)
    with pytest.raises(BadInput, match="nothing was imported"):
        saves.merge(EXPORTED)
    assert storage.items == before
    assert saves.stars(GAME, PUZZLE) == {}


def test_an_export_can_always_be_imported(monkeypatch):
    saves, other = Saves(Memory(), TOYS), Saves(Memory(), TOYS)
    for score in range(1, 4):
        saves.finish(finished(score, moves=200), DAY)
    monkeypatch.setattr(transfer, "MAX_IMPORT_CHARACTERS", len(saves.export()) - 1)
    other.merge(saves.export())
    board = other.board(GAME, GAME.setup())
    assert [board.link(entry) is not None for entry in board.entries()] == [True, True, False]


def test_what_another_arcade_saved_on_this_origin_stays_out_of_an_export():
    storage = Memory({"stars.chess.puzzle": '{"version":1,"data":{"1":3}}'})
    assert sample(storage).export() == EXPORTED
    assert "stars.chess.puzzle" in storage.items


@quick
@given(
    st.sampled_from(sorted(DOCUMENTS))
    .flatmap(lambda key: spoiled(DOCUMENTS[key]).map(lambda data: DOCUMENTS | {key: data}))
    .map(file_of)
    | spoiled(json.loads(EXPORTED)).map(json.dumps)
    | st.text().map(lambda text: EXPORTED[:90] + text)
)
def test_any_file_is_merged_whole_or_refused_whole(text):
    storage = Memory()
    saves = Saves(storage, TOYS)
    saves.finish(finished(1), DAY)
    before = dict(storage.items)
    try:
        saves.merge(text)
    except BadInput:
        assert storage.items == before
    look_at_everything(saves)
    assert saves.take_notices() == []
