from itertools import pairwise

import pytest

import games
from cabinet import jingles
from cabinet.sound import Sound, Tone
from cabinet.synth import SAMPLE_RATE, Synthesis
from tests.driver import Driver


def samples_of(sound):
    synthesis = Synthesis(sound)
    while (samples := synthesis.work()) is None:
        pass
    return samples


@pytest.mark.parametrize("wave", ["sine", "triangle", "square", "saw"])
def test_a_tone_has_its_pitch_and_length(wave):
    samples = samples_of(Sound(Tone(440, 1, wave, decay=1)))
    assert len(samples) == pytest.approx(SAMPLE_RATE, rel=0.01)
    assert sum(a < 0 <= b for a, b in pairwise(samples)) == pytest.approx(440, abs=2)


@pytest.mark.parametrize("name", games.catalogue().names)
def test_every_sound_is_audible_and_neither_clips_nor_ends_in_a_click(name):
    sounds = games.catalogue()[name].part("view", "View").SOUNDS
    for sound in (*sounds, jingles.CLICK, jingles.NEW_BEST, jingles.STARS):
        if sound.tones:
            samples = samples_of(sound)
            assert 0.02 < max(map(abs, samples)) < 1
            assert abs(samples[0]) < 0.01 > abs(samples[-1])


def test_one_frame_starts_only_a_few_sounds():
    driver, sound = Driver(), Sound(Tone(440, 0.01))
    for step in range(50):
        driver.arcade.speaker.play(sound, pitch=1 + step // 2)
    assert [pitch for *_, pitch in driver.host.played] == [1, 2, 3, 4, 5, 6]
