import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.tiles import GAME
from games.tiles.bot import Bot
from games.tiles.rules import BOUNCE_TICKS, LEAD_IN_TICKS, PRESS, TAP, Rules

MODES = [mode.name for mode in GAME.modes]
STEPPING = ["sprint", "zen", "relay"]


def start(mode="classic", seed=1, **options):
    return Rules.start(GAME.setup(mode, seed, options))


def opening(mode, repeats):
    """A run whose second tile is, or is not, in the column of its first."""
    runs = (start(mode, seed) for seed in range(99))
    return next(rules for rules in runs if (rules.black(0) == rules.black(1)) == repeats)


def black(rules, row):
    return TAP, rules.black(row), row


def white(rules, row):
    """A white tile that is in line with neither neighbouring row's black one."""
    taken = {rules.black(near) for near in (row - 1, row, row + 1)}
    return TAP, min(set(range(rules.columns)) - taken), row


def wait(rules, ticks):
    for _ in range(ticks):
        if not rules.over:
            rules.advance()


def play(rules, tiles, every=6):
    goal = rules.score + tiles
    while rules.score < goal and not rules.over:
        rules.advance([black(rules, rules.next_row)])
        wait(rules, every - 1)
    return rules


@pytest.mark.parametrize("columns", range(3, 7))
def test_black_tiles_fall_in_every_column(columns):
    rules = start(columns=columns)
    assert {rules.black(row) for row in range(100)} == set(range(columns))


def test_every_mode_has_boards_of_3_to_6_by_4_to_8():
    for mode in GAME.modes:
        offered = {option.name: (list(option.choices), option.default) for option in mode.options}
        assert offered == {"columns": ([3, 4, 5, 6], 4), "rows": ([4, 5, 6, 7, 8], 4)}


@pytest.mark.parametrize("rows", [4, 8])
@pytest.mark.parametrize(
    ("score", "speed"), [(1, 200), (9, 200), (10, 250), (20, 300), (39, 350), (40, 400), (99, 400)]
)
def test_classic_scrolls_at_the_original_speeds(rows, score, speed):
    rules = play(start(rows=rows), 1)
    rules.score, before = score, rules.scroll
    wait(rules, 6)
    assert (rules.scroll - before) * 450 / rows * 10 == pytest.approx(speed)


@pytest.mark.parametrize("mode", MODES)
def test_a_white_tile_ends_the_run_and_is_named(mode):
    rules = play(start(mode), 2)
    tap = white(rules, 2)
    rules.advance([tap, black(rules, 2)])
    assert (rules.over, rules.won, rules.score) == (True, False, 2)
    assert rules.fault == tap[1:] and not rules.missed


@pytest.mark.parametrize("mode", ["classic", "rush"])
def test_a_black_tile_is_missed_only_when_it_has_wholly_left(mode):
    rules = play(start(mode), 1)
    while not rules.over:
        assert rules.scroll < 2
        rules.advance()
    assert rules.scroll >= 2
    assert rules.missed and rules.fault == (rules.black(1), 1)


def test_the_last_sliver_of_a_tile_can_be_tapped():
    rules = play(start(), 1)
    rules.scroll = 1.999
    rules.advance([black(rules, 1)])
    assert (rules.over, rules.score) == (False, 2)


@pytest.mark.parametrize("mode", MODES)
def test_the_press_that_starts_a_run_never_loses_it(mode):
    rules = start(mode)
    before = rules.scroll
    rules.advance([white(rules, 0), (PRESS, white(rules, 0)[1])])
    wait(rules, LEAD_IN_TICKS - 2)
    assert (rules.over, rules.scroll, rules.elapsed) == (False, before, 0)
    wait(rules, 2)
    assert rules.elapsed == 1


@pytest.mark.parametrize("mode", MODES)
def test_a_second_tap_on_a_cleared_tile_is_forgiven(mode):
    rules = opening(mode, repeats=False)
    rules.advance([black(rules, 0)])
    rules.advance([black(rules, 0)])
    assert (rules.over, rules.score) == (False, 1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("pause", "over"), [(3, False), (BOUNCE_TICKS, True)])
def test_a_bounce_is_forgiven_though_the_tile_has_moved_on(mode, pause, over):
    rules = opening(mode, repeats=False)
    rules.advance([black(rules, 0)])
    wait(rules, pause)
    rules.advance([(TAP, rules.black(0), 1)])
    assert rules.over == over


@pytest.mark.parametrize("mode", MODES)
def test_two_fingers_in_one_tick_count_in_either_order(mode):
    rules = start(mode)
    rules.advance([black(rules, 1), black(rules, 0)])
    assert (rules.score, rules.next_row, rules.over) == (2, 2, False)


def test_keys_in_one_tick_play_successive_rows():
    rules = start()
    rules.advance([(PRESS, rules.black(0)), (PRESS, rules.black(1))])
    assert rules.score == 2


def test_rows_and_columns_off_the_board_are_ignored():
    rules = play(start(columns=3), 1)
    rules.advance([black(rules, 9), (TAP, 5, 1), (PRESS, 3)])
    assert (rules.over, rules.score) == (False, 1)


@pytest.mark.parametrize("mode", STEPPING)
def test_a_stepping_board_moves_only_and_as_fast_as_the_taps(mode):
    rules = start(mode)
    before = rules.scroll
    play(rules, 20, every=1)
    wait(rules, 200)
    assert (rules.scroll - before, rules.over) == (20, False)


@pytest.mark.parametrize("repeats", [False, True])
def test_a_tap_on_the_row_still_sliding_away_plays_the_next(repeats):
    rules = opening("zen", repeats)
    rules.advance([black(rules, 0)])
    rules.advance([(TAP, rules.black(1), 0)])
    assert (rules.over, rules.score) == (False, 2)


def test_sprint_is_timed_from_the_first_tile_to_the_fiftieth():
    rules = start("sprint")
    wait(rules, 40)
    play(rules, 99)
    assert (rules.won, rules.score, rules.result()) == (True, 50, 49 * 6)
    assert rules.black(50) is None


def test_a_failed_sprint_earns_no_rank():
    rules = play(start("sprint"), 10)
    rules.advance([white(rules, 10)])
    assert rules.over and rules.result() is None


def test_zen_lasts_thirty_seconds():
    rules = play(start("zen"), 999)
    assert (rules.won, rules.elapsed, rules.result()) == (True, 1800, 301)


def test_the_last_three_seconds_are_counted_down():
    rules = start("zen")
    rules.advance([black(rules, 0)])
    events = [(rules.elapsed, event) for _ in range(1800) for event in rules.advance()]
    counted = [(ticks // 60, event.value) for ticks, event in events if event.name == "countdown"]
    assert counted == [(27, 3), (28, 2), (29, 1)]


def test_rush_outruns_the_bot_that_classic_never_does():
    ended = {}
    for mode in ("classic", "rush"):
        rules, bot = start(mode), Bot(GAME.setup(mode))
        while not rules.over and rules.tick < 6000:
            rules.advance(bot.act(rules))
        assert rules.score > 100
        ended[mode] = rules.missed
    assert ended == {"classic": False, "rush": True}


def test_relay_gives_ten_seconds_for_each_fifty():
    assert not play(start("relay"), 150, every=11).over
    slow = play(start("relay"), 150, every=13)
    assert (slow.over, slow.won, slow.elapsed, slow.result()) == (True, False, 600, 47)
    fast = play(start("relay"), 50, every=1)
    assert fast.ticks_left == 600


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(MODES), st.lists(st.tuples(st.integers(0, 3), st.booleans()), max_size=60))
def test_the_score_is_the_number_of_rows_cleared(mode, taps):
    rules = start(mode)
    for ahead, true in taps:
        if not rules.over:
            row = min(rules.next_row + ahead, 49)
            rules.advance([black(rules, row) if true or ahead else white(rules, row)])
    assert rules.score == sum(rules.is_cleared(row) for row in range(100))
