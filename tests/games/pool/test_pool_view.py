from itertools import combinations

import pygame
import pytest
from pygame import Vector2, Vector3

from cabinet import theme
from cabinet.viewport import Viewport
from games.pool import GAME, actions, referee, sounds
from games.pool.floorplan import Floorplan
from games.pool.look import balls
from games.pool.physics import CUE, Stroke
from tests.games.pool.player import TWO_PLAYERS, Player

MODES = [mode.name for mode in GAME.modes]
SCREENS = [
    ((320, 568), (0, 0, 0, 0)),
    ((390, 664), (0, 0, 0, 0)),
    ((390, 844), (47, 0, 34, 0)),
    ((568, 320), (0, 0, 0, 0)),
    ((844, 390), (0, 47, 21, 47)),
    ((820, 1180), (0, 0, 0, 0)),
    ((1440, 900), (0, 0, 0, 0)),
]


def picture(player, area=None):
    screen = player.host.screen
    return pygame.image.tobytes(screen.subsurface(area) if area else screen, "RGB")


@pytest.mark.parametrize(("size", "insets"), SCREENS, ids=str)
@pytest.mark.parametrize(
    ("mode", "rack"), [*((mode, None) for mode in MODES), ("practice", "snooker")]
)
def test_everything_fits_apart_and_is_large_enough_to_press(mode, rack, size, insets):
    viewport = Viewport(size, 1, insets)
    plan = Floorplan(viewport, referee.opening(mode, 1, rack), spectating=False)
    pressed = [plan.gauge, plan.wheel, plan.spin, *plan.tools]
    parts = [plan.window, plan.board, plan.notice, *pressed]
    assert all(viewport.safe.contains(part) for part in parts)
    assert not [pair for pair in combinations(parts, 2) if pair[0].colliderect(pair[1])]
    assert all(min(part.size) >= theme.TARGET for part in pressed)


@pytest.mark.parametrize("mode", ["classic", "eight-ball", "nine-ball", "snooker"])
def test_the_end_of_a_game_is_shown_through_to_its_result(mode):
    player = Player(mode)
    last_two = {"nine-ball": ("8", "9"), "snooker": ("pink", "black")}.get(mode, ("1", "8"))
    player.set_up({CUE: (0.5, 0.5), last_two[0]: (0.3, 1.5), last_two[1]: (0.7, 1.2)})
    bot, rules = GAME.part("bot", "Bot")(player.show.run.setup), player.rules
    while not rules.over:
        player.show.controls.outbox += bot.act(rules)
        player.show.advance(1)
        if rules.tick % 200 == 0:
            player.send()
    player.until("over")
    assert player.view.verdict() in player.labels


@pytest.mark.parametrize("mode", MODES)
def test_a_table_at_rest_is_still_and_stays_the_same(mode):
    player = Player(mode, TWO_PLAYERS if GAME.mode(mode).opponent else "")
    player.pull(0.9, frames=50)
    player.watch_shot()
    player.frames(100)
    assert player.view.still()
    before = picture(player)
    player.show.changed = True
    player.send()
    assert picture(player) == before


def test_classic_shows_its_meter_by_the_cue_ball_only_while_pressed():
    player = Player("classic")
    x, y = player.ball()
    beside = pygame.Rect(x + 25, y - 40, 40, 80)
    bare = picture(player, beside)
    player.touch("down", x, y - 200)
    assert picture(player, beside) != bare
    player.touch("cancel", x, y - 200)
    assert picture(player, beside) == bare


def test_the_cue_balls_spot_rolls_forward_over_the_top():
    player = Player("practice", density=3)
    player.set_up({CUE: (0.5, 0.5), "1": (0.9, 1.8)})
    player.aim.point_at((0.5, 1.0))
    player.aim.height, player.aim.power = 0.4, 0  # rolling from the start

    def spot():
        at = player.rules.simulation.layout()[CUE] if player.rules.simulation else (0.5, 0.5)
        middle, pixel = player.view.camera.to_screen(at), player.host.screen.get_at
        near = (Vector2(x, y) for x in range(-12, 13) for y in range(-20, 21))
        red = [at for at in near if pixel(middle + at).r > pixel(middle + at).g + 70]
        return sum(red, Vector2()) / len(red)

    before = spot()
    player.key("space")
    player.frames(7)
    assert spot().y < before.y - 2


def test_balls_come_to_rest_with_their_numbers_in_sight():
    player = Player("eight-ball", TWO_PLAYERS, density=3)
    player.pull(1)
    player.frames(60)
    player.tap(100, 300)
    while player.rules.shot:
        player.send()

    def inked(at):
        middle = player.view.camera.to_screen(at)
        near = (middle + Vector2(x, y) for x in range(-9, 10) for y in range(-9, 10))
        return any(max(player.host.screen.get_at(at)[:3]) < 45 for at in near)

    numbered = [at for ball, at in player.rules.match.layout.items() if ball not in {CUE, "8"}]
    assert sum(map(inked, numbered)) >= len(numbered) - 2


def test_a_view_that_missed_some_shots_draws_the_table_as_it_is():
    player = Player("classic")
    player.set_up({CUE: (0.5, 0.5), "1": (0.9, 1.8)})
    player.rules.match = player.rules.match._replace(layout={CUE: (0.5, 0.5), "8": (0.2, 1.2)})
    for played in [[actions.shoot(Stroke(0, 1)), (actions.HURRY,)], *[[]] * 10]:
        player.rules.advance(played)
    player.send()
    assert max(player.host.screen.get_at(player.ball("8") + Vector2(4, 4))[:3]) < 90


def test_a_stripe_turns_with_its_ball():
    def top_is_white(face, foot):
        return min(balls.paint("10", 60, Vector3(face), Vector3(foot)).get_at((30, 7))[:3]) > 180

    assert top_is_white((0, 0, 1), (0, 1, 0))
    assert not top_is_white((0, 0, 1), (1, 0, 0))


def test_clicks_follow_the_force_of_the_hit():
    def first_click(power):
        player, heard = Player("eight-ball"), []
        player.view.play = lambda sound, volume=1, pitch=1: heard.append((sound, volume))
        player.pull(power)
        player.watch_shot()
        return next(volume for sound, volume in heard if sound is sounds.CLICK)

    assert first_click(0.3) < first_click(0.5) < first_click(1)


def test_a_foul_stays_on_screen_while_the_computer_replies():
    player = Player("eight-ball")
    player.pull(0.06)
    player.watch_shot()
    while not player.rules.simulation:
        player.show.advance(1)
    assert player.view.notice.line.startswith("Foul: a break must")


@pytest.mark.parametrize("size", [(200, 200), (200, 900), (900, 150)], ids=str)
def test_an_absurd_window_still_takes_a_shot(size):
    player = Player("snooker", size=size)
    for key in "space", "z", "s", "s":
        player.key(key)
        player.settle()
    player.key("space")
    player.frames(30)
    assert player.rules.simulation
