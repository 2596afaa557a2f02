"""The computer's levels against each other, a ghost-ball aimer and a model of a beginner."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.rules import Action
from games.pool import RACKS
from games.pool.actions import CHOOSE, PLACE, call_of, place, point_of, shoot, stroke_of
from games.pool.markings import can_place, head_line
from games.pool.match import Choice, Match, Zone
from games.pool.opponent import Level, Search
from games.pool.opponent.levels import DEGREE, EASY, HARD, MEDIUM
from games.pool.opponent.pots import bearing, in_sight, open_lines, pots
from games.pool.physics import CUE, MAX_SPEED, Point, Stroke, distance, moved, strike
from games.pool.referee import call_for, choose, judge, opening, targets

MOST_SHOTS = 400  # a game that long counts as lost
FIRMNESS = 1.1  # times the softest pot: harder or softer, the aimer wins fewer games
PLAIN_HIT_M_S = 2.0
IN_HAND_M = 0.25

type Player = Callable[[Match, Dice], list[Action]]


def computer(level: Level, match: Match, dice: Dice) -> list[Action]:
    search = Search(match, level, dice)
    while not search.think():
        pass
    return search.actions()


def ghost_ball(aim_error: float, speed_error: float, match: Match, dice: Dice) -> list[Action]:
    """Takes the easiest clear pot with a centre-ball hit, and thinks of nothing else."""
    if match.choices:
        return [(CHOOSE, Choice.PLAY)]
    table, balls = match.table, targets(match)
    if match.hand is Zone.KITCHEN:
        balls = [ball for ball in balls if match.layout[ball][1] >= head_line(table)] or balls
    start = _straight_behind_a_pot(match, balls) or match.layout[CUE]
    layout = match.layout | {CUE: start}
    pot = None if match.breaking else next(pots(table, layout, balls, DEGREE / 2), None)
    if pot:
        ball, pocket = pot.line.ball, pot.line.pocket
        angle, speed = pot.angle(), FIRMNESS * pot.least_speed()
    else:
        ball = min(
            balls, key=lambda b: (not in_sight(table, layout, b), distance(start, layout[b]))
        )
        pocket, angle = 0, bearing(start, [*in_sight(table, layout, ball), layout[ball]][0])
        speed = MAX_SPEED if match.breaking else PLAIN_HIT_M_S
    stroke = Stroke(angle + dice.normal(aim_error), speed * (1 + dice.normal(speed_error)))
    placing = [place(start)] if start != match.layout[CUE] else []
    return [*placing, shoot(stroke, call_for(match, ball, pocket))]


def _straight_behind_a_pot(match: Match, balls: list[str]) -> Point | None:
    lines = [line for ball in balls for line in open_lines(match.table, match.layout, ball)]
    lines.sort(key=lambda line: -line.margin)
    spots = (point_of(place(moved(line.ghost, line.way, -IN_HAND_M))) for line in lines)
    return None if match.breaking else next((at for at in spots if can_place(match, at)), None)


def play(mode: str, seed: int, players: tuple[Player, Player]) -> tuple[int | None, int]:
    """The winner's seat, and the shots taken. The seats take turns to break, by seed."""
    match, dice = opening(mode, seed)._replace(turn=seed % 2), Dice(seed)
    shots = 0
    while match.winner is None and shots < MOST_SHOTS:
        for action in players[match.turn](match, dice):
            if action[0] == CHOOSE:
                match = choose(match, Choice(action[1]))
            elif action[0] == PLACE:
                match = match._replace(layout=match.layout | {CUE: point_of(action)})
            else:
                shot = strike(match.table, match.layout, stroke_of(action))
                shot.run()
                match = judge(match, call_of(action), shot.events, shot.layout()).match
                shots += 1
    return match.winner, shots


PLAYERS: dict[str, Player] = {
    "easy": partial(computer, EASY),
    "medium": partial(computer, MEDIUM),
    "hard": partial(computer, HARD),
    "ghost-ball": partial(ghost_ball, 0.0, 0.0),  # its arm never errs
    "beginner": partial(ghost_ball, DEGREE, 0.2),
}


class Pairing(NamedTuple):
    mode: str
    player: str
    rival: str
    games: int


PAIRINGS = (
    Pairing("eight-ball", "hard", "ghost-ball", 200),
    Pairing("eight-ball", "hard", "medium", 30),
    Pairing("eight-ball", "medium", "beginner", 30),
    Pairing("eight-ball", "beginner", "easy", 100),
    Pairing("nine-ball", "beginner", "easy", 60),
    Pairing("snooker", "beginner", "easy", 12),
)


def read_pairing(text: str) -> Pairing:
    match text.split(":"):
        case [mode, player, rival, games] if (
            mode in RACKS and {player, rival} <= PLAYERS.keys() and games.isdecimal() and int(games)
        ):
            return Pairing(mode, player, rival, int(games))
    raise ArgumentTypeError(
        f"{text!r} is not MODE:PLAYER:RIVAL:GAMES, with a mode of {', '.join(RACKS)} "
        f"and players of {', '.join(PLAYERS)}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", type=read_pairing, metavar="MODE:PLAYER:RIVAL:GAMES")
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    print(f"{'mode':10} {'player':10} {'against':10} {'wins':>8} {'share':>6} {'shots a game':>13}")
    with ProcessPoolExecutor() as workers:
        for mode, player, rival, count in options.pairings or PAIRINGS:
            game = partial(play, mode, players=(PLAYERS[player], PLAYERS[rival]))
            games = list(workers.map(game, range(options.first_seed, options.first_seed + count)))
            wins, shots = sum(won == 0 for won, _ in games), sum(taken for _, taken in games)
            score = f"{f'{wins}/{count}':>8} {wins / count:6.1%} {shots / count:13.1f}"
            print(f"{mode:10} {player:10} {rival:10} {score}", flush=True)


if __name__ == "__main__":
    main()
