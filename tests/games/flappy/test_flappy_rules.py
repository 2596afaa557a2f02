from dataclasses import replace
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.flappy_solver import passable, solve
from games.flappy import GAME
from games.flappy.bot import Bot
from games.flappy.course import BIRD_RADIUS, GAP, NARROWEST_GAP, Course, bird_x
from games.flappy.rules import FLAP, Rules

seeds = st.integers(0, 2**32 - 1)
quick = settings(derandomize=True, max_examples=60, deadline=None)


def start(mode="classic", seed=1):
    return Rules.start(GAME.setup(mode, seed))


def tick_at(x):
    return round((x - bird_x(0)) / (bird_x(1) - bird_x(0)))


def hover(rules, y):
    """One tick that ends with the bird at that height."""
    rules.y, rules.speed = y - 0.25, 0
    return [event.name for event in rules.advance()]


def fly(rules, ticks):
    bot, events = Bot(GAME.setup()), []
    while rules.tick < ticks and not rules.over:
        events += rules.advance(bot.act(rules))
    return [event.name for event in events]


@quick
@given(seeds)
def test_classic_pipes_stand_where_the_original_put_them(seed):
    pipes = [Course(seed, False).pipe(number) for number in range(30)]
    assert [pipe.left for pipe in pipes[:3]] == [401, 601.5, 802]
    assert all(54 <= pipe.top(0) <= 194 for pipe in pipes[:4])
    assert all(74 <= pipe.top(0) == pipe.top(99) <= 194 for pipe in pipes[4:])
    assert not any(Course(seed, False).coin(number) for number in range(30))


def test_gaps_use_their_whole_range():
    first = {Course(seed, False).pipe(0).rest_top for seed in range(2000)}
    later = {Course(0, False).pipe(number).rest_top for number in range(4, 2000)}
    assert (first, later) == (set(range(54, 195)), set(range(74, 195)))


def test_the_next_seed_is_not_the_same_course_shifted():
    one, two = ([Course(seed, False).pipe(n).rest_top for n in range(4, 30)] for seed in (7, 8))
    assert one != two and one[1:] != two[:-1]


def test_an_idle_bird_falls_ever_faster_to_the_ground():
    rules, heights = start(), []
    while not rules.over:
        rules.advance()
        heights.append(rules.y)
    assert 0 < heights[1] - heights[0] < heights[11] - heights[10]
    assert heights[-2] + BIRD_RADIUS <= 388 < heights[-1] + BIRD_RADIUS
    assert rules.score == 0


def test_a_flap_sets_the_same_upward_speed_whatever_came_before():
    falling, rising = replace(start(), speed=7), replace(start(), speed=-3)
    falling.advance([(FLAP,)])
    rising.advance([(FLAP,), (FLAP,)])
    assert falling.speed == rising.speed < 0


def test_the_sky_kills():
    rules = start()
    while not rules.over:
        rules.advance([(FLAP,)])
    assert 0 < rules.y < BIRD_RADIUS


@settings(quick, max_examples=400)
@given(st.sampled_from(["classic", "gauntlet"]), st.integers(-20, 72), st.floats(16, 372))
def test_the_bird_crashes_just_when_its_circle_touches_a_pipe(mode, along, y):
    rules = start(mode)
    pipe = rules.course.pipe(5)
    rules.tick = tick_at(pipe.left + along)
    hover(rules, y)
    top = pipe.top(rules.tick)
    across = max(pipe.left - rules.x, rules.x - pipe.left - 52, 0)
    down = max(min(rules.y - top, top + pipe.gap - rules.y), 0)
    assert rules.over == (hypot(across, down) < BIRD_RADIUS)


def test_each_pipe_scores_one_point_once_it_is_passed():
    rules = start()
    fly(rules, tick_at(401 + 52) - 1)
    assert rules.score == 0
    assert fly(rules, tick_at(802 + 52) + 2).count("passed") == rules.score == 3


@pytest.mark.parametrize(("score", "medal"), [(9, 0), (10, 1), (29, 2), (30, 3), (40, 4), (99, 4)])
def test_medals(score, medal):
    assert replace(start(), score=score).medal == medal


def test_the_bot_earns_each_medal_once():
    assert fly(start(), 5000).count("medal") == 4


@quick
@given(seeds)
def test_the_gauntlet_moves_and_narrows_but_stays_on_the_field(seed):
    pipes = [Course(seed, True).pipe(number) for number in range(50)]
    gaps = [pipe.gap for pipe in pipes]
    assert gaps == sorted(gaps, reverse=True)
    assert (gaps[0], gaps[-1]) == (GAP, NARROWEST_GAP)
    for pipe in pipes[2::7]:
        tops = [pipe.top(tick) for tick in range(0, 170, 10)]
        assert max(tops) - min(tops) > 20
        assert min(tops) > 54 and max(tops) + pipe.gap < 388 - 54


@pytest.mark.parametrize(("offset", "points"), [(0, 2), (20, 2), (30, 0)])
def test_a_coin_counts_once_and_only_if_touched(offset, points):
    rules = start("gauntlet")
    number = next(n for n in range(9) if rules.course.coin(n))
    x, y = rules.course.coin(number)
    rules.tick, rules.pipes = tick_at(x - 30), number + 1
    for _ in range(24):
        hover(rules, y + offset)
    assert rules.score == points


@pytest.mark.parametrize("mode", ["classic", "gauntlet"])
@pytest.mark.parametrize("seed", range(0, 1000, 50))
def test_a_sample_of_courses_can_be_flown_at_a_human_rate(mode, seed):
    assert passable(start(mode, seed))


def zigzag(low, high):
    class Zigzag(Course):
        def pipe(self, number):
            return super().pipe(number)._replace(rest_top=high if number % 2 else low)

    return Zigzag(0, False)


def test_the_steepest_classic_course_can_be_flown():
    assert passable(Rules(course=zigzag(194, 54)), pipes=10)


def test_the_solver_gives_up_on_a_climb_that_is_too_steep():
    assert solve(zigzag(280, 0), pipes=2) is None
