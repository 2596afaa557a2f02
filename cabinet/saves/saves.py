"""What the screens ask of the saves. Every call reads storage, so none belongs in a frame loop."""

from contextlib import suppress
from typing import NamedTuple

from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.game import Game, Mode, Setup
from cabinet.levels import Level, level_text, parse_draft, parse_level
from cabinet.records import Run, daily_setup
from cabinet.saves import transfer
from cabinet.saves.board import Board, Entry, lowest_wins
from cabinet.saves.kinds import MAX_OWN_LEVELS, key
from cabinet.saves.settings import Settings, change_settings, read_settings
from cabinet.saves.shelf import DAMAGED, Shelf, Storage
from cabinet.saves.unfinished import UnfinishedRuns


class Outcome(NamedTuple):
    entry: Entry | None  # if the run made its top ten
    rank: int | None  # from 1
    stars: int
    daily: bool


class Saves:
    def __init__(self, storage: Storage, catalogue: Catalogue) -> None:
        self._shelf, self._catalogue = Shelf(storage), catalogue
        self.unfinished = UnfinishedRuns(self._shelf, catalogue)

    def take_notices(self) -> list[str]:
        """What the player should be told. Each is given once; asking reads no storage."""
        return self._shelf.take_notices()

    def export(self) -> str:
        return transfer.export(self._shelf, self._catalogue)

    def merge(self, text: str) -> None:
        """Import all of an exported file, or raise `BadInput` and change nothing."""
        transfer.merge(self._shelf, text, self._catalogue)

    # Settings

    def settings(self) -> Settings:
        return read_settings(self._shelf)

    def change_settings(self, **changes: bool | str) -> None:
        change_settings(self._shelf, **changes)

    def remember_choice(self, setup: Setup) -> None:
        choice = {"mode": setup.mode, "options": setup.options, "level": setup.level_number}
        self._shelf.write(key("choice", setup.game), choice)

    def last_choice(self, game: Game, seed: int = 0) -> Setup:
        """The defaults, if there is none or the game no longer offers it."""
        if choice := self._shelf.read(key("choice", game.name)):
            with suppress(BadInput):
                return game.setup(choice["mode"], seed, choice["options"], choice["level"] or 1)
        return game.setup(seed=seed)

    # Results

    def finish(self, run: Run, day: int) -> Outcome:
        """For a run that is over, or that the player has ended."""
        game, setup, record = run.game, run.setup, run.record()
        self.unfinished.drop(run)
        if not (run.rules.over or record.result):
            return Outcome(None, None, 0, daily=False)
        placed = self.board(game, setup).enter(record, day)
        stars = run.rules.stars() if setup.level and run.rules.over else 0
        if stars and setup.level_number:
            self._shelf.add(key("stars", game.name, setup.mode), {str(setup.level_number): stars})
        # Yesterday's challenge may have been started before midnight.
        dated = [when for when in (day, day - 1) if setup == daily_setup(game, when)]
        for when in dated:
            result = {"lowest_wins": lowest_wins(run.mode), "days": {str(when): record.result}}
            self._shelf.add(key("daily", game.name), result)
        entry, rank = placed or (None, None)
        return Outcome(entry, rank, stars, daily=bool(dated))

    def board(self, game: Game, setup: Setup) -> Board:
        return Board(self._shelf, game, setup)

    def stars(self, game: Game, mode: Mode) -> dict[int, int]:
        earned = self._shelf.read(key("stars", game.name, mode.name)) or {}
        return {int(level): stars for level, stars in earned.items()}

    def unlocked(self, game: Game, mode: Mode) -> int:
        """The highest level that may be played."""
        passed = [level for level, stars in self.stars(game, mode).items() if stars]
        return min(max(passed, default=0) + 1, len(game.level_files()))

    def daily(self, game: Game, day: int) -> int | None:
        return self._days(key("daily", game.name)).get(day)

    def streak(self, day: int) -> int:
        """Days in a row with any game's challenge finished. Today's is not missed yet."""
        played = {when for daily in self._shelf.keys("daily") for when in self._days(daily)}
        last = first = day if day in played else day - 1
        while first in played:
            first -= 1
        return last - first

    def _days(self, daily_key: str) -> dict[int, int | None]:
        daily = self._shelf.read(daily_key)
        return {int(day): result for day, result in daily["days"].items()} if daily else {}

    # The player's own levels

    def own_levels(self, game: Game, mode: Mode) -> list[Level]:
        return [level for level in self._own(game, mode).values() if level]

    def keep_level(
        self, game: Game, mode: Mode, level: Level, replacing: Level | None = None
    ) -> None:
        """Names need not differ: only the level that was being edited is replaced."""
        assert mode.grid
        own = self._own(game, mode)
        others = [text for text, old in own.items() if old is None or old not in (level, replacing)]
        if len(others) >= MAX_OWN_LEVELS:
            raise transfer.too_many_levels()
        texts = [*others, level_text(level, mode.grid)]
        self._shelf.write(key("levels", game.name, mode.name), texts)

    def forget_level(self, game: Game, mode: Mode, level: Level) -> None:
        others = [text for text, old in self._own(game, mode).items() if old != level]
        self._shelf.write(key("levels", game.name, mode.name), others)

    def _own(self, game: Game, mode: Mode) -> dict[str, Level | None]:
        """By text. One that this version cannot play is None, and stays saved."""
        assert mode.grid
        own = dict.fromkeys(self._shelf.read(key("levels", game.name, mode.name)) or ())
        for text in own:
            with suppress(BadInput):
                own[text] = parse_level(text, mode.grid)
        return own

    def draft(self, game: Game, mode: Mode) -> Level | None:
        assert mode.grid
        draft_key = key("draft", game.name, mode.name)
        text = self._shelf.read(draft_key)
        try:
            return None if text is None else parse_draft(text, mode.grid)
        except BadInput:
            self._shelf.reject(draft_key)
            self._shelf.notice(DAMAGED)
            return None

    def keep_draft(self, game: Game, mode: Mode, level: Level | None) -> None:
        assert mode.grid
        text = level_text(level, mode.grid) if level else None
        self._shelf.write(key("draft", game.name, mode.name), text)
