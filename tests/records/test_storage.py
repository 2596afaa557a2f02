"""Storage that is shared, blocked, full, damaged, or written by another version."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.hosts.desktop.storage import FolderStorage
from cabinet.saves import Saves, Settings
from tests.records.kit import DAY, FIXTURES, GAME, OWN_LEVEL, PUZZLE, TOYS, Memory, finished, quick
from tests.records.samples import any_json, check_sample, look_at_everything, sample, spoiled

BOARD = "board.counter.classic.size-2"


def results(saves):
    return [entry.result for entry in saves.board(GAME, GAME.setup()).entries()]


def test_the_version_1_fixture_still_loads():
    saves = Saves(Memory(json.loads((FIXTURES / "storage-1.json").read_bytes())), TOYS)
    check_sample(saves)
    found = saves.unfinished.left_open()
    assert (found.record.ticks, found.same_seed, found.rival.score) == (50, True, 9)
    assert saves.take_notices() == []


def test_two_tabs_keep_each_others_scores():
    storage = Memory()
    tabs = [Saves(storage, TOYS), Saves(storage, TOYS)]
    for score in range(1, 7):
        tabs[score % 2].finish(finished(score), DAY)
    assert results(tabs[0]) == results(tabs[1]) == [6, 5, 4, 3, 2, 1]


def test_a_score_held_in_memory_does_not_erase_another_tabs():
    storage = Memory()
    first, second = Saves(storage, TOYS), Saves(storage, TOYS)
    storage.refused = {"set"}
    first.finish(finished(1), DAY)
    storage.refused = set()
    second.finish(finished(2), DAY)
    first.finish(finished(3), DAY)
    assert results(second) == [3, 2, 1]


@pytest.mark.parametrize("refused", [{"set"}, {"get"}, {"get", "set", "remove", "keys"}])
def test_blocked_storage_works_from_memory_and_says_so_once(refused):
    storage = Memory()
    storage.refused = refused
    saves = sample(storage)
    check_sample(saves)
    assert saves.take_notices() == ["Storage is blocked or full, so nothing is being saved."]
    saves.finish(finished(99), DAY)
    assert (saves.take_notices(), storage.items) == ([], {})


def crowded():
    storage = Memory()
    for score in range(1, 6):
        Saves(storage, TOYS).finish(finished(score, moves=200), DAY)
    storage.quota = storage.used()
    return storage


def test_full_storage_gives_up_the_lowest_replays_and_no_score():
    storage = crowded()
    saves = Saves(storage, TOYS)
    saves.finish(finished(9, moves=200), DAY)
    board = Saves(storage, TOYS).board(GAME, GAME.setup())
    kept = {entry.result: board.link(entry) is not None for entry in board.entries()}
    assert kept == {9: True, 5: True, 4: True, 3: True, 2: False, 1: False}
    assert saves.take_notices() == [
        "Storage is full, so some replays were removed. Their scores are kept."
    ]


@pytest.mark.parametrize(("refused", "rows"), [({"set"}, 1), (set(), 1000)])
def test_no_replay_is_given_up_in_vain(refused, rows):
    storage = crowded()
    storage.refused, before = refused, dict(storage.items)
    Saves(storage, TOYS).keep_draft(GAME, PUZZLE, replace(OWN_LEVEL, rows=("XXX",) * rows))
    assert storage.items == before


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ('{"version":1,"data":{"lowest_wins":false,"entr', "damaged"),
        ("", "damaged"),
        ("[" * 100_000 + "]" * 100_000, "damaged"),
        ('{"version":1,"data":{"lowest_wins":false,"entries":[{"id":1}]}}', "damaged"),
        ('{"version":2,"anything":[]}', "newer version"),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("room", [True, False])
def test_an_unreadable_save_is_never_lost_and_the_rest_loads(text, notice, room):
    storage = Memory()
    sample(storage)
    storage.items[BOARD] = text
    storage.refused = set() if room else {"set"}
    saves = Saves(storage, TOYS)
    saves.finish(finished(1), DAY)
    assert results(saves) == [1]
    assert saves.stars(GAME, PUZZLE) == {1: 2}
    assert notice in saves.take_notices()[0]
    holders = [key for key, value in storage.items.items() if value == text]
    assert [key.startswith("aside.") for key in holders] == [room]


def test_a_save_reads_the_same_after_an_editor_has_had_it():
    storage = Memory()
    Saves(storage, TOYS).change_settings(sound=False)
    pretty = json.dumps(json.loads(storage.items["settings"]), indent=2)
    storage.items["settings"] = "\ufeff" + pretty.replace("\n", "\r\n")
    assert Saves(storage, TOYS).settings() == Settings(sound=False)


def test_on_the_desktop_each_key_is_a_file(tmp_path):
    sample(FolderStorage(tmp_path / "new"))
    stored = Memory()
    sample(stored)
    files = {path.name: path.read_text("utf-8") for path in (tmp_path / "new").iterdir()}
    assert files == {f"{key}.json": text for key, text in stored.items.items()}
    check_sample(Saves(FolderStorage(tmp_path / "new"), TOYS))


def test_a_desktop_folder_that_cannot_be_made_still_plays(tmp_path):
    (tmp_path / "file").touch()
    saves = sample(FolderStorage(tmp_path / "file" / "saves"))
    check_sample(saves)
    assert saves.take_notices() == ["Storage is blocked or full, so nothing is being saved."]


STORED = Memory()
sample(STORED)


@quick
@given(st.sampled_from(sorted(STORED.items)), st.data())
def test_whatever_a_key_holds_the_arcade_carries_on(key, data):
    storage = Memory(STORED.items)
    changed = spoiled(json.loads(storage.items[key])) | any_json
    storage.items[key] = data.draw(changed.map(json.dumps) | st.text())
    saves = Saves(storage, TOYS)
    look_at_everything(saves)
    assert saves.finish(finished(999), DAY).rank
