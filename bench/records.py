"""What saving and resuming cost in Chromium, how long links are, and the command line's times.

python -m bench.records [links | browser | commands]

`resume` runs from the launcher to the paused game, drawn; it includes painting the game's
art. `save`, `first` (the first after resuming) and `last` (ending the game) run from the
start of the frame to its last write. `after deploy` is `resume` with the snapshot unusable.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from bench.phone import Opener, phone
from cabinet.game import Game, Setup
from cabinet.records import Run, bot_run, replay_link
from cabinet.rules import TICKS_PER_SECOND, Action
from cabinet.saves import Saves
from games import breakout, catalogue, pool
from games.breakout import rules as breakout_rules
from games.pool import actions as pool_actions
from tests.browser.pages import wait_for
from tests.records.fingers import TWO_MINUTES, link_limit, two_minute_link
from tests.records.kit import DAY, Memory

TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
OTHER_SCORES = {10: 100, 100: 1000}  # saved beside a run of so many minutes
SEEDS = range(3)
TRIES = 5
CHOOSING_MS = 1000  # on the launcher, which loads the games' code meanwhile
PREFIX = "pocket-arcade:"
PADDLE_TREMOR = 4  # steps of aim, either way
REST_TICKS = 120  # between pool shots

# Notes how far into its frame each write to storage ends: the tick's work and the saving.
PROBE = """() => {
  for (const name of ["setItem", "removeItem"]) {
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (...values) {
      write.apply(this, values);
      window.savedAfter = performance.now() - probe.began;
    };
  }
  window.until = (test) => new Promise((done) => {
    const look = () => (test(arcade.status()) ? done(performance.now()) : setTimeout(look));
    look();
  });
  window.press = (code) => {
    for (const type of ["keydown", "keyup"])
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  };
}"""
RESUME = """async (address) => {
  const start = performance.now();
  location.hash = address;
  return (await until((now) => now.screen === "paused")) - start;
}"""
PLAY_A_TICK_AND_PAUSE = """async () => {
  const { tick } = arcade.status();
  press("Escape");
  await until((now) => now.tick > tick);
  window.savedAfter = NaN;
  press("Escape");
  await until((now) => now.screen === "paused");
  return savedAfter;
}"""
END_GAME = """(button) => {
  probe.began = performance.now(); // A click is played at once, not in the next frame.
  button.click();
  return savedAfter;
}"""

type Player = Callable[[Run], Sequence[Action]]


def links() -> None:
    print(f"{'two minutes, characters':<24} finger    bot  limit")
    for game in catalogue():
        for mode in game.modes:
            largest = {option.name: max(option.choices) for option in mode.options}
            setups = [game.setup(mode.name, seed, largest) for seed in SEEDS]
            finger = max(len(two_minute_link(game, setup)) for setup in setups)
            bot = len(replay_link(bot_run(game, setups[0], TWO_MINUTES).record()))
            print(f"{game.name + ' ' + mode.name:<24}{finger:7}{bot:7}{link_limit(game):7}")


def endless_player(game: Game) -> tuple[Setup, Player]:
    """The game's bot, unless that would win too soon."""
    random = Random(0)

    def trembling_paddle(run: Run) -> Sequence[Action]:
        """It never springs, so the wall lasts; it never rests, so the record is long."""
        assert isinstance(run.rules, breakout_rules.Rules)
        if not run.rules.balls:
            return [(breakout_rules.PRESS,)]
        tremor = random.uniform(-PADDLE_TREMOR, PADDLE_TREMOR) * breakout_rules.AIM_STEP
        aim = breakout_rules.aim_at(run.rules.balls[0].x + tremor)
        return [] if run.rules.tick % breakout_rules.AIM_TICKS else [(breakout_rules.AIM, aim)]

    def wild_cue(run: Run) -> Sequence[Action]:
        """Practice keeps every undo, so it has the largest state."""
        kind = pool_actions.RERACK if random.random() < 0.02 else pool_actions.SHOOT
        action = (kind, *map(random.choice, pool_actions.RANGES[kind]))
        return [] if run.rules.tick % REST_TICKS else [action]

    if game is breakout.GAME:
        return game.setup(), trembling_paddle
    if game is pool.GAME:
        return game.setup("practice"), wild_cue
    bot = game.part("bot", "Bot")(game.setup())
    return game.setup(), lambda run: bot.act(run.rules)


def long_runs(game: Game) -> Iterator[tuple[int, Run]]:
    setup, player = endless_player(game)
    run = Run(game, setup)
    for minutes in OTHER_SCORES:
        while run.rules.tick < minutes * TICKS_PER_MINUTE:
            run.play(player(run))
            assert not run.rules.over, f"{game.name} ended at tick {run.rules.tick}"
        yield minutes, run


def other_scores(count: int) -> dict[str, str]:
    """Top tens with their replays, ten to a level."""
    storage, game = Memory(), catalogue()["bubbles"]
    record = bot_run(game, game.setup("puzzle"), TWO_MINUTES)
    saves = Saves(storage, catalogue())
    for day in range(10):
        saves.finish(record, DAY - day)
    return {
        key.replace("level-1", f"level-{copy}") if "level-1" in key else f"{key}-{copy}": text
        for copy in range(count // 10)
        for key, text in storage.items.items()
        if key.startswith(("board.", "replay."))
    }


def opened(open_page: Opener, stored: dict[str, str]) -> Page:
    """A new phone at the launcher, with this in its storage."""
    page = open_page("")
    items = {PREFIX + key: text for key, text in stored.items()}
    page.evaluate("(items) => void Object.assign(localStorage, items)", items)
    page.evaluate(PROBE)
    page.wait_for_timeout(CHOOSING_MS)
    return page


def stored_runs(page: Page) -> dict[str, str]:
    items = page.evaluate("() => ({ ...localStorage })").items()
    return {
        key.removeprefix(PREFIX): text for key, text in items if key.startswith(f"{PREFIX}run.")
    }


def saving(run: Run) -> dict[str, str]:
    storage = Memory()
    Saves(storage, catalogue()).unfinished.keep(run)
    return dict(storage.items)


def in_chromium(open_page: Opener, game: Game, scores: dict[int, dict[str, str]]) -> None:
    for minutes, run in long_runs(game):
        # The site's code is not the checkout's bytes, so it first meets the run as it would
        # after a new deploy, and then saves a snapshot of its own.
        address = f"#game={game.name}"
        page = opened(open_page, saving(run))
        catching_up = page.evaluate(RESUME, address)
        page.evaluate(PLAY_A_TICK_AND_PAUSE)
        runs = stored_runs(page)

        visits = []
        for _ in range(TRIES):
            page = opened(open_page, runs | scores[minutes])
            visits.append(page.evaluate(RESUME, address))
        assert wait_for(page, "paused")["tick"] > run.rules.tick
        first, *later = (page.evaluate(PLAY_A_TICK_AND_PAUSE) for _ in range(1 + TRIES))
        ending = page.get_by_role("button", name="End game").evaluate(END_GAME)
        wait_for(page, "over")
        size = sum(map(len, runs.values()))
        print(
            f"{game.name:<10}{minutes:7}{size:11,}{median(visits):8.0f}"
            f"{median(later):7.1f}{first:7.1f}{ending:7.1f}{catching_up:14,.0f}",
            flush=True,
        )


def browser_times() -> None:
    scores = {minutes: other_scores(count) for minutes, count in OTHER_SCORES.items()}
    with phone() as open_page:
        print("ms        minutes characters  resume   save  first   last  after deploy")
        for game in catalogue():
            in_chromium(open_page, game, scores)


def commands() -> None:
    def timed(title: str, *arguments: str) -> str:
        times = []
        for _ in range(TRIES):
            began = perf_counter()
            command = [sys.executable, "-m", "builder", *arguments, "--json"]
            printed = subprocess.check_output(command, text=True)
            times.append(perf_counter() - began)
        print(f"{title:<36}{median(times) * 1000:7.0f} ms", flush=True)
        return printed

    timed("list", "list")
    for name, minutes in [*((name, 2) for name in catalogue().names), ("flappy", 20)]:
        limit = f"{name}, up to {minutes} minutes"
        printed = timed(f"bot {limit}", "bot", name, "--ticks", str(minutes * TICKS_PER_MINUTE))
        timed(f"verify {limit}", "verify", json.loads(printed)["link"])


def main(names: Sequence[str] = ()) -> None:
    parts = {"links": links, "browser": browser_times, "commands": commands}
    for name in names or parts:
        parts[name]()
        print()


if __name__ == "__main__":
    main(sys.argv[1:])
