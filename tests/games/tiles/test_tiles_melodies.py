from cmath import exp
from math import tau

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.synth import SAMPLE_RATE, Synthesis
from games.tiles import sounds
from games.tiles.melody import NOTES, melody_files, parse_melody, place_in_recital, read_melody

HEAD = "title: Scale\ncomposer: Anonymous\n"


def test_there_are_at_least_twelve_different_tunes():
    melodies = [read_melody(path) for path in melody_files()]
    assert len({melody.notes for melody in melodies}) == len(melodies) >= 12
    assert all(len(melody.notes) >= 40 for melody in melodies)


def test_notes_are_read_by_name():
    melody = parse_melody(HEAD + "# a remark\nC4 C#4 | Db4 Bb3|B3 A4\n")
    assert melody == ("Scale", "Anonymous", (60, 61, 61, 58, 59, 69))


def test_a_file_from_another_editor_reads_the_same(tmp_path):
    path = tmp_path / "scale.txt"
    path.write_bytes(b"\xef\xbb\xbfTitle : Scale\r\n\r\nCOMPOSER:Anonymous\r\n c4\tBB4 \r\n")
    assert read_melody(path) == parse_melody(HEAD + "C4 Bb4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + "C4 H4", "Line 3: “H4” is not a note"),
        (HEAD + "C9", "from C3 to B6"),
        (HEAD, "at least one note"),
        ("title: Scale\nC4", "“composer:” line"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "bad.txt"
    path.write_text(text)
    with pytest.raises(BadInput, match=f"^bad.txt: .*{cause}"):
        read_melody(path)


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.sampled_from(sorted(NOTES)), min_size=1), st.sampled_from([" ", "\n", " | "]))
def test_any_written_notes_are_read_back(names, between):
    assert parse_melody(HEAD + between.join(names)).notes == tuple(NOTES[name] for name in names)


def test_one_tune_leads_into_the_next_and_the_last_into_the_first():
    files = melody_files()
    last, seed = read_melody(files[-1]), len(files) - 1
    assert place_in_recital(seed, len(last.notes) - 1) == (last, len(last.notes) - 1)
    assert place_in_recital(seed, len(last.notes)) == (read_melody(files[0]), 0)


@pytest.mark.parametrize(("name", "hertz"), [("a3", 220), ("c4", 261.63), ("a5", 880)])
def test_the_piano_is_in_tune(name, hertz):
    sound, pitch = sounds.piano(NOTES[name])
    synthesis = Synthesis(sound)
    while (samples := synthesis.work()) is None:
        pass

    def strength(cents):
        turn = 1j * tau * hertz * 2 ** (cents / 1200) / (SAMPLE_RATE * pitch)
        return abs(sum(sample * exp(turn * n) for n, sample in enumerate(samples[:8000])))

    assert max((-1200, -100, -10, 0, 10, 100, 1200), key=strength) == 0
