"""`python -m games.pool.shot`, answered by pooltool. `bench.pool_break` runs it on Python 3.13."""

import json
import sys
from importlib import import_module
from pathlib import Path
from time import perf_counter

MAX_EVENTS = 5000


def main() -> None:
    pooltool = import_module("pooltool")
    for line in Path(sys.argv[1]).read_text().splitlines():
        balls = {}
        for name, given in json.loads(line)["balls"].items():
            balls[name] = ball = pooltool.Ball.create(name, xy=given["pos"])
            if "vel" in given:
                ball.state.rvw[1, :2] = given["vel"]
                ball.state.rvw[2] = given["spin"]
                ball.state.s = pooltool.constants.sliding
        cue = pooltool.Cue(cue_ball_id="cue", V0=0)
        system = pooltool.System(table=pooltool.Table.default(), balls=balls, cue=cue)
        started = perf_counter()
        pooltool.simulate(system, inplace=True, max_events=MAX_EVENTS)
        elapsed = perf_counter() - started
        rest = {
            name: None if ball.state.s == pooltool.constants.pocketed else list(ball.xyz[:2])
            for name, ball in system.balls.items()
        }
        events = [{"kind": event.event_type, "time": event.time} for event in system.events]
        print(json.dumps({"rest": rest, "events": events, "ms": elapsed * 1000}))


main()
