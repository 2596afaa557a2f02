from math import degrees, pi, sin

import pytest
from pygame import Vector2

from cabinet import inputs
from cabinet.dice import Dice
from cabinet.records import replay_link
from games.pool.aim import bearing, power_of
from games.pool.gestures import SWING_SECONDS
from games.pool.look.scoreboard import tray_slots
from games.pool.markings import colour_spots, in_zone
from games.pool.match import Zone
from games.pool.physics import CUE, MAX_OFFSET, TABLES, distance, is_free
from tests.games.pool.player import TWO_PLAYERS, Player
from tests.games.pool.scenes import ghost_ball

SHAPES = pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)], ids=str)
TOP_LEFT = 2  # a corner pocket at the foot
# The 1 lies straight between the cue ball and that pocket.
EASY_POT = {CUE: (0.45, 1.5312), "1": (0.2, 1.7812), "8": (0.8, 0.4), "9": (0.8, 0.9)}


def at_an_easy_pot(mode="eight-ball", options=TWO_PLAYERS, **more):
    player = Player(mode, options, **more)
    player.set_up(dict(EASY_POT))
    player.aim.angle = 0
    return player


def potted(player, ball="1"):
    player.watch_shot()
    return ball not in player.rules.match.layout


# Touch and mouse


@SHAPES
@pytest.mark.parametrize("mouse", [False, True])
def test_a_tap_aims_and_a_pull_on_the_gauge_pots(size, mouse):
    player = at_an_easy_pot(size=size)
    player.tap(*player.ball("1"), mouse=mouse)
    assert player.rules.shot is None
    player.pull(0.35, mouse=mouse)
    assert power_of(player.stroke.speed) == pytest.approx(0.35, abs=0.01)
    assert potted(player)


@SHAPES
@pytest.mark.parametrize("mode", ["nine-ball", "snooker"])
def test_a_long_cut_can_be_potted_with_whole_pixels_of_finger(mode, size):
    player = Player(mode, TWO_PLAYERS, size)
    table, name = player.rules.match.table, "red1" if mode == "snooker" else "1"
    cue, ball = (table.width * 0.6, table.length * 0.15), (table.width * 0.4, table.length * 0.6)
    player.set_up({CUE: cue, name: ball, "black" if mode == "snooker" else "9": (0.1, 0.1)})
    pocket = table.pockets[TOP_LEFT]
    player.tap(*map(round, player.ball(name)))
    for _ in range(60):  # As an eye would: follow the object ball's line, and correct it.
        line = player.aim.guide.object_after
        error = bearing(line[0], line[-1]) - bearing(ball, pocket.mouth)
        if not (travel := round(-110 * sin(error))):
            break
        player.turn_wheel(max(-30, min(travel, 30)))
    assert distance(player.aim.guide.approach[-1], ghost_ball(table, ball, pocket)) < 0.005
    player.pull(0.5)
    assert potted(player, name)


@SHAPES
def test_a_finger_far_from_the_line_swings_the_cue_its_own_way(size):
    player = Player("eight-ball", size=size)
    cue, before = Vector2(player.ball()), player.view.camera.heading(player.aim.angle)
    lever = before.rotate(90) * 90
    player.drag(cue + lever, cue + lever.rotate(20), 20)
    after = player.view.camera.heading(player.aim.angle)
    assert degrees(before.cross(after)) == pytest.approx(15, abs=5)
    assert player.rules.shot is None


def test_a_tap_on_an_end_of_the_wheel_nudges_the_aim_that_way():
    player = Player("eight-ball")
    start = player.aim.guide.approach[-1][0]
    player.tap(player.plan.wheel.right - 10, player.plan.wheel.centery)
    assert 0 < player.aim.guide.approach[-1][0] - start < 0.001


def test_the_cue_itself_can_be_pulled_back():
    player = at_an_easy_pot()
    player.tap(*player.ball("1"))
    cue, back = Vector2(player.ball()), -player.view.camera.heading(player.aim.angle)
    player.drag(cue + back * 50, cue + back * 120)
    assert potted(player)


@SHAPES
def test_full_power_is_within_reach_from_the_middle_of_the_gauge(size):
    player = Player("eight-ball", size=size)
    x, y = player.plan.gauge.center
    player.drag((x, y), (x, size[1] - 10))
    assert player.stroke.speed == 10


@pytest.mark.parametrize(
    "way_out", ["slide back", "second finger", "right click", "cancel", "away"]
)
def test_a_pull_can_be_called_off(way_out):
    player = at_an_easy_pot()
    x, y = player.pull(0.6, lift=False)
    match way_out:
        case "slide back":
            player.touch("move", x, y)
        case "second finger":
            player.tap(100, 300, finger=2)
        case "right click":
            player.tap(100, 300, finger=2, mouse=True, secondary=True)
        case "cancel":
            player.touch("cancel", x, y + 150)
        case "away":
            player.send(inputs.Away())
            player.settle()
            player.key("escape")
    player.touch("up", x, y)
    player.frames(40)
    assert player.status.screen == "playing"
    assert (player.rules.shot, player.aim.pull, player.aim.angle) == (None, None, 0)


def test_one_thumb_may_rest_on_the_wheel_while_the_other_shoots():
    player = at_an_easy_pot()
    player.tap(*player.ball("1"))
    player.touch("down", *player.plan.wheel.center, finger=2)
    player.pull(0.35)
    assert potted(player)


@SHAPES
def test_the_spin_picker_leaves_the_shot_in_sight_and_draws_the_cue_ball_back(size):
    player = at_an_easy_pot(size=size)
    player.tap(*player.ball("1"))
    player.tap(*player.plan.spin.center)
    picker = player.aim.picker
    assert not picker.collidepoint(player.spot(player.aim.guide.approach[-1]))
    player.drag(picker.center, picker.midbottom)
    assert (player.aim.picker, player.aim.height) == (None, -MAX_OFFSET)
    player.pull(0.45)
    assert potted(player)
    assert player.rules.match.layout[CUE][1] < EASY_POT[CUE][1]
    assert player.aim.height == 0


def test_ball_in_hand_rides_above_the_finger_and_keeps_out_of_other_balls():
    player = Player("eight-ball", TWO_PLAYERS)
    player.set_up(dict(EASY_POT), hand=Zone.TABLE)
    x, y = player.ball("9")
    player.drag(player.ball(), (x, y + 44))
    match = player.rules.match
    assert distance(match.layout[CUE], match.layout["9"]) < 0.06
    assert is_free(match.table, match.layout, match.layout[CUE])


@pytest.mark.parametrize(("mode", "zone"), [("eight-ball", Zone.KITCHEN), ("snooker", Zone.D)])
def test_ball_in_hand_stays_in_its_zone_and_the_aim_stays_on_its_ball(mode, zone):
    player = Player(mode)
    before, target = player.rules.match.layout[CUE], player.aim.guide.approach[-1]
    player.drag(player.ball(), (10, 300))
    match = player.rules.match
    assert match.layout[CUE][0] < before[0] - 0.2
    assert in_zone(match.table, zone, match.layout[CUE])
    assert player.aim.angle == pytest.approx(bearing(match.layout[CUE], target))


def test_a_cancelled_drag_leaves_the_ball_where_it_was():
    player = Player("eight-ball")
    before = player.rules.match.layout[CUE]
    player.drag(player.ball(), (60, 640), lift=False)
    player.touch("cancel", 60, 640)
    assert player.aim.layout[CUE] == player.rules.match.layout[CUE] == before


@pytest.mark.parametrize(("tapped", "winner"), [(None, 0), (5, 1)])
def test_the_8_is_called_where_it_is_aimed_unless_a_pocket_is_tapped(tapped, winner):
    player = Player("eight-ball", TWO_PLAYERS)
    player.set_up({CUE: EASY_POT[CUE], "8": EASY_POT["1"], "9": (0.8, 0.4)}, solids=0)
    if tapped:
        player.tap(*player.spot(TABLES["7ft"].pockets[tapped].centre))
    player.pull(0.3)
    player.watch_shot()
    assert player.rules.match.winner == winner
    player.until("over")
    assert f"Player {winner + 1} wins!" in player.labels


def test_a_push_out_is_played_and_passed_back_by_buttons():
    player = Player("nine-ball", TWO_PLAYERS)
    player.set_up({CUE: (0.3, 0.5), "1": (1.0, 2.0), "9": (0.3, 2.0)}, may_push=True)
    player.press("Push out")
    player.pull(0.06)
    player.watch_shot()
    assert player.rules.match.turn == 1
    player.press("Pass the shot back")
    assert (player.rules.match.turn, player.rules.match.fouls) == (0, (0, 0))


def test_a_snooker_colour_is_nominated_by_aim_or_by_button():
    player = Player("snooker", TWO_PLAYERS)
    player.set_up({CUE: (0.4, 2.0)} | colour_spots(TABLES["snooker"]), on_colour=True)
    player.tap(*player.ball("blue"))
    assert player.view.notice.line == "You are on the blue."
    player.press("Nominate")
    player.pull(0.25)
    player.watch_shot()
    assert player.rules.match.scores == (0, 6)
    assert player.view.notice.line.startswith("Foul: the blue was hit first. 6 points away.")


def test_the_snooker_table_zooms_on_a_phone_for_fine_aim_until_the_shot():
    player = Player("snooker")
    wide = player.view.camera.scale
    player.turn_wheel(10)
    player.settle()
    assert player.view.camera.scale == 2 * wide
    assert player.plan.window.collidepoint(player.spot(player.aim.guide.approach[-1]))
    player.pull(0.5)
    player.settle()
    assert player.view.camera.scale == wide


def test_nothing_but_hurrying_can_be_done_on_the_computers_turn():
    player = Player("eight-ball")
    player.set_up(dict(EASY_POT), turn=1)
    player.pull(1, frames=2)
    player.key("space")
    assert player.rules.shot is None
    while not player.rules.simulation:
        player.show.advance(1)
    player.tap(100, 300)
    assert player.rules.hurried


def test_turning_the_phone_drops_the_pull_and_keeps_the_aim():
    player = at_an_easy_pot()
    player.tap(*player.ball("1"))
    player.pull(0.9, lift=False)
    player.resize((844, 390))
    player.settle()
    player.key("escape")
    player.frames(40)
    assert player.rules.shot is None
    player.pull(0.35)
    player.frames(12)
    player.resize((390, 844))
    player.settle()
    player.key("escape")
    assert potted(player)


# Classic


@pytest.mark.parametrize("mouse", [False, True])
@pytest.mark.parametrize(("held", "power"), [(0.5, 0.5), (1, 1), (1.7, 0.3)])
def test_classic_aims_at_the_press_and_shoots_with_the_swinging_meter(mouse, held, power):
    player = Player("classic")
    player.touch("down", *player.spot((0.2, 0.2)), mouse=mouse)
    player.touch("move", *player.spot((0.8, 1.0)), mouse=mouse)
    player.frames(round(held * SWING_SECONDS * 60) - 2)
    assert player.rules.shot is None
    player.touch("up", *player.spot((0.8, 1.0)), mouse=mouse)
    aimed = bearing(player.rules.match.layout[CUE], (0.8, 1.0))
    assert player.stroke.angle == pytest.approx(aimed, abs=1e-4)
    assert power_of(player.stroke.speed) == pytest.approx(power, abs=0.02)


def test_classic_can_be_aimed_by_a_tap_and_shot_from_the_meter():
    player = at_an_easy_pot("classic", "")
    player.tap(*player.ball("1"))
    assert player.rules.shot is None
    player.drag(player.plan.gauge.center, player.plan.gauge.center, 22)
    assert potted(player)


def test_classic_is_called_off_at_the_cross():
    player = Player("classic")
    player.drag((150, 300), player.plan.spin.center, 30)
    assert (player.rules.shot, player.aim.pull) == (None, None)


# Practice


def test_practice_foretells_where_every_ball_will_stop():
    player = Player("practice")
    player.pull(0.8, lift=False)
    player.frames(60)
    foretold = {ball: path[-1] for ball, path in player.view.forecast.paths.items()}
    player.touch("up", 0, 0)
    player.watch_shot()
    assert len(foretold) == 16
    for ball, at in player.rules.match.layout.items():
        assert distance(at, foretold[ball]) < 1e-6 or (ball == CUE and player.view.notice.alarm)


def test_practice_undo_lines_the_same_shot_up_again():
    player = at_an_easy_pot("practice", "")
    player.tap(*player.ball("1"))
    player.pull(0.35)
    played = player.rules.shot
    assert potted(player)
    player.press("Undo")
    assert (player.rules.match.layout, player.aim.shot()) == (EASY_POT, played)


def test_practice_balls_are_dragged_about_off_the_table_and_back_from_the_tray():
    player = at_an_easy_pot("practice", "")
    player.drag(player.ball("9"), player.spot((0.3, 0.6)), mouse=True)
    assert player.rules.match.layout["9"] == pytest.approx((0.3, 0.6), abs=0.001)
    player.drag(player.ball("9"), (100, 70))
    assert "9" not in player.rules.match.layout
    slot = tray_slots(player.rules, player.plan.board)["5"]
    player.drag(slot.center, player.spot((0.5, 1.0)), mouse=True)
    assert player.rules.match.layout["5"] == pytest.approx((0.5, 1.0), abs=0.001)


# Keys and gamepad


@pytest.mark.parametrize("next_ball", ["q", "pad-l"])
def test_keys_pick_a_ball_set_the_power_and_pot(next_ball):
    player = at_an_easy_pot()
    player.key(next_ball)
    player.key("up", 15)
    player.key("space")
    assert power_of(player.stroke.speed) == pytest.approx(0.3, abs=0.01)
    assert potted(player)


def test_a_tapped_arrow_is_fine_aim_and_a_held_one_is_coarse():
    player = Player("eight-ball")
    start = player.aim.angle
    player.key("right", 3)
    assert 0 < degrees(start - player.aim.angle) < 0.1
    player.key("left", 180)
    assert player.aim.angle - start > pi * 0.9


def test_a_stick_aims_without_changing_the_power():
    player = Player("eight-ball")
    player.key("space")
    angle, power = player.aim.angle, player.aim.power
    player.stick(0.9, -0.4)
    player.frames(60)
    assert (player.aim.angle < angle - 0.05, player.aim.power) == (True, power)


def test_a_space_meant_to_start_or_hurry_the_game_plays_no_shot():
    player = Player("practice")
    player.key("space")
    assert (player.status.screen, player.rules.shot) == ("playing", None)
    player.settle()
    player.key("space")
    while player.rules.shot:
        player.show.advance(1)
    player.key("space")
    assert player.rules.shot is None


def test_classic_swings_while_space_is_held():
    player = at_an_easy_pot("classic", "")
    player.key("q")
    player.key("space", 22)
    assert potted(player)


def test_a_gamepad_reaches_ball_in_hand_spin_and_the_referees_choices():
    player = Player("eight-ball", TWO_PLAYERS)
    start = player.rules.match.layout[CUE]
    for key in "pad-y", "space":
        player.key(key)
    player.key("left", 30)
    player.key("space")
    player.settle()
    assert player.rules.match.layout[CUE][0] < start[0] - 0.05
    player.key("pad-x")
    player.key("right", 20)
    player.key("space")
    player.key("up", 80)
    player.key("space")
    assert player.stroke.side > 0.2
    player.watch_shot()
    for key in "down", "down", "space":  # Make them break again.
        player.key(key)
    assert (player.rules.match.breaking, player.rules.match.turn) == (True, 0)


def test_two_minutes_of_a_restless_finger_fit_in_a_link():
    player, dice = Player("practice"), Dice(3)
    while player.rules.tick < 120 * 60:
        player.drag(player.ball(), (dice.uniform(60, 270), dice.uniform(250, 700)), 2)
        player.turn_wheel(dice.uniform(-60, 60))
        player.pull(dice.uniform(0.2, 0.9), frames=2)
        player.show.advance(10)
        player.tap(100, 300)
        while player.rules.shot:
            player.show.advance(1)
    assert player.rules.shots[0] > 25
    assert len(replay_link(player.show.run.record())) < 2000


def test_the_guide_is_the_path_that_the_shot_takes():
    player = Player("eight-ball")
    player.aim.side = 0.4
    player.pull(0.3, lift=False)
    contact = player.aim.guide.contact
    player.touch("up", 0, 0)
    while not (player.rules.simulation and player.rules.simulation.events):
        player.show.advance(1)
    assert player.rules.simulation.events[0] == contact
