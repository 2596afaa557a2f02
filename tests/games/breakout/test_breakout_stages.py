import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cabinet.errors import BadInput
from cabinet.levels import Level, parse_level
from cabinet.records import Replay, read_replay
from games import catalogue
from games.breakout import GAME
from games.breakout.bot import Bot
from games.breakout.campaign import Campaign
from games.breakout.grid import COLUMNS, GRID, ROWS, fault
from tests.games.breakout import wins
from tests.games.breakout.scenes import level, numbered

STAGES = range(1, 51)


def test_there_are_fifty_different_stages():
    levels = [numbered(number).level for number in STAGES]
    assert len(GAME.level_files()) == 50
    assert len({each.name for each in levels}) == len({each.rows for each in levels}) == 50


@pytest.mark.parametrize("number", STAGES)
def test_the_stored_run_wins_three_stars(number):
    record = read_replay(wins.FILE.read_text("utf-8").split()[number - 1], catalogue())
    replay = Replay(record)
    replay.skip()
    rules = replay.run.rules
    assert rules.level == numbered(number).level
    assert (rules.stars(), rules.score) == (3, record.score)


def test_a_stage_needs_a_brick():
    with pytest.raises(BadInput, match="nothing to break"):
        level("==O")


def test_a_sealed_brick_is_named():
    with pytest.raises(BadInput, match="row 2, column 3"):
        level("..=", ".=1=", "..=")


def test_a_brick_that_only_a_lob_reaches_is_allowed():
    assert level(".=1=", "..=").rows[0].startswith(".=1=")


def test_a_file_saved_by_notepad_reads_the_same():
    text = GAME.level_files()[6].read_text("utf-8")
    messy = "\ufeff" + text.replace("T ", "t ").replace("\n", " \r\n\r\n")
    assert parse_level(messy, GRID) == parse_level(text, GRID)


rows = st.text("".join(GRID.cells) + "." * 12, min_size=COLUMNS, max_size=COLUMNS)
choices = {key: st.sampled_from(setting.values) for key, setting in GRID.settings.items()}


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(rows, min_size=1, max_size=ROWS), st.fixed_dictionaries(choices))
def test_any_level_that_a_player_draws_plays_to_its_end(rows, chosen):
    drawn = Level("", chosen, tuple(rows))
    assume(not fault(drawn))
    rules, bot = Campaign.stage(drawn), Bot(GAME.setup("campaign", level=drawn))
    while not rules.over:
        rules.advance(bot.act(rules))
        assert rules.tick < 5 * 60 * 60
        assert rules.wall.left == len(rules.wall.breakable())
        assert all(0 < ball.x < rules.WIDTH and ball.y > 0 for ball in rules.balls)
