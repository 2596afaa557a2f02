"""Replays that players already hold must go on playing out the same way."""

import pytest

from games import catalogue
from tests.golden.replays import golden_replays, score_history
from tests.records.kit import OUR_GAMES


@pytest.mark.parametrize("name", catalogue().names)
def test_every_mode_plays_out_as_it_always_has(name):
    golden = golden_replays(name)
    if not golden and name not in OUR_GAMES:
        pytest.skip(f"no golden replays yet: python -m tests.golden {name}")
    assert {line["mode"] for line in golden} == {mode.name for mode in catalogue()[name].modes}
    for line in golden:
        assert score_history(line["link"]) == line["scores"], line["mode"]
