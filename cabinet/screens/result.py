"""The card at the end of a run."""

from itertools import product
from typing import TYPE_CHECKING, override

from pygame import Surface

from cabinet import art, jingles, text, theme
from cabinet.art import Canvas, Size
from cabinet.effects import Effects
from cabinet.hosts.base import Status
from cabinet.inputs import Input
from cabinet.language import _
from cabinet.saves import MAX_NAME_CHARACTERS
from cabinet.screens import sharing, wording
from cabinet.screens.base import ENTRANCE_SECONDS, Dialog
from cabinet.screens.play import Play
from cabinet.screens.show import Show
from cabinet.ui import frames, icons, skin
from cabinet.ui.widgets import Button, Column, Entry, Picture, Row, Text, Widget, tool

if TYPE_CHECKING:
    from cabinet.arcade import Arcade

BADGE_SIZE = (240, 76)  # CSS pixels
STAR_SIZE = 46
CONFETTI = (theme.GOLD, theme.CORAL, theme.MINT, theme.SKY, theme.INK)
CONFETTI_SIZE = 18
SCRAPS = (icons.STAR, "M3 15 16 3l5 6L8 21z", "M5 4l17 8-4 8L1 12z")


class Result(Dialog):
    """Its buttons wake only once it has arrived, so a tap meant for the game presses none."""

    def __init__(self, arcade: Arcade, show: Show) -> None:
        super().__init__(arcade)
        self.show, self.run = show, show.run

    def note(self) -> tuple[str, str] | None:
        """A line under the score, and its colour."""
        return None

    @override
    def body(self) -> Widget:
        run, rules = self.run, self.run.rules
        self.title = self.show.view.verdict() if rules.over else _("Game ended")
        result = run.result() if run.mode.ranking else None
        figure = f"{rules.score:,}" if result is None else wording.result(run.mode, result)
        unit = run.mode.ranking.unit if run.mode.ranking and result is not None else "points"
        facts = []
        if unit != "points" or result not in {None, rules.score}:
            facts.append(_("Score {score}").format(score=f"{rules.score:,}"))
        if unit != "ticks":
            facts.append(_("Time {time}").format(time=text.clock(rules.tick)))
        best = run.mode.ranking and self.arcade.saves.board(run.game, run.setup).best()
        if best and best.result != result:
            facts.append(wording.best(run.mode, best.result))
        note = self.note()
        return Column(
            Text(self.title, 24, theme.INK, heading=True),
            Text(wording.variant(run.game, run.setup), 14),
            self._emblem(),
            Text(figure, 46, theme.GOLD),
            Text(note[0], 18, note[1]) if note else None,
            Text("  ·  ".join(facts), 14) if facts else None,
            gap=3,
        )

    def _emblem(self) -> Picture | None:
        rules, px = self.run.rules, self.viewport.px
        if self.run.mode.grid:
            earned = rules.stars() if rules.over else 0

            def paint(size: Size, _density: float) -> Surface:
                return skin.stars(earned, size[1])

            return Picture(wording.stars(earned), STAR_SIZE, paint)
        badge = self.show.view.badge((px(BADGE_SIZE[0]), px(BADGE_SIZE[1])))
        return Picture("", BADGE_SIZE[1] + 6, lambda _size, _density: badge) if badge else None

    def share_tool(self) -> Picture:
        def share() -> None:
            sharing.share_replay(self.arcade.host, self.run.record())

        return tool(_("Share"), share, icons.SHARE)

    @override
    def back(self) -> None:
        self.arcade.screens.return_under(self.show)

    @override
    def framed(self) -> frames.Framed:
        nodes, window = super().framed()
        if self.age < ENTRANCE_SECONDS:
            for node in nodes:
                node.press = node.change = None
        return nodes, window

    @override
    def update(self, seconds: float) -> None:
        arriving = self.age < ENTRANCE_SECONDS
        super().update(seconds)
        if arriving and self.age >= ENTRANCE_SECONDS:
            self.enter()

    @override
    def handle(self, event: Input) -> None:
        if self.age >= ENTRANCE_SECONDS:
            super().handle(event)

    @override
    def status(self) -> Status:
        return self.show.status()._replace(screen="over")


class PlayResult(Result):
    def __init__(self, arcade: Arcade, play: Play) -> None:
        super().__init__(arcade, play)
        self._terms, self._outcome = play.terms, play.outcome
        self._entry = play.outcome.entry if play.outcome else None
        self._name = self._entry.name if self._entry else ""  # as typed, before any trimming
        self._confetti = Effects(self.viewport.density, arcade.host.calm)
        if self._is_new_best():
            arcade.speaker.play(jingles.NEW_BEST)
            self._throw_confetti()
        elif self.run.mode.grid and self.run.rules.won:
            arcade.speaker.play(jingles.STARS)

    def _throw_confetti(self) -> None:
        card, size = self.framed()[0][0].rect, self.viewport.px(CONFETTI_SIZE)
        for colour, scrap in product(CONFETTI, SCRAPS):
            look = art.svg(f'<path d="{scrap}" fill="{colour}"/>', (24, 24), (size, size))
            for x in (card.left + card.w / 5, card.right - card.w / 5):
                self._confetti.burst(x, card.top, look, 4, speed=560, gravity=420, seconds=1.8)

    def _is_new_best(self) -> bool:
        return bool(self._outcome and self._outcome.rank == 1 and self.run.rules.score)

    @override
    def note(self) -> tuple[str, str] | None:
        rival, ranking, outcome = self._terms.rival, self.run.mode.ranking, self._outcome
        if rival and rival.result is not None and ranking:
            mine = self.run.result()
            target = wording.result(self.run.mode, rival.result)
            sign = -1 if ranking.lowest_wins else 1
            if mine is not None and sign * mine > sign * rival.result:
                return _("You beat {result}!").format(result=target), theme.MINT
            return _("To beat: {result}").format(result=target), theme.INK
        if self._is_new_best():
            return _("New best!"), theme.MINT
        if outcome and outcome.daily:
            return wording.streak(self.arcade.saves.streak(self.arcade.host.today())), theme.INK
        if outcome and outcome.rank:
            return _("No. {rank} in your top ten").format(rank=outcome.rank), theme.INK
        return None

    @override
    def choices(self) -> Widget:
        go, run = self.arcade.go, self.run
        game, setup = run.game, run.setup

        def again() -> None:
            go.play(game, setup, self._terms, slide=False)

        if self._terms.editor:
            edit = Button(_("Back to the editor"), self.back, icons.PENCIL, kind="primary")
            return Column(edit, Button(_("Play again"), again, icons.AGAIN))
        main: Widget = Button(_("Play again"), again, icons.AGAIN, kind="primary")
        if run.rules.won and 0 < setup.level_number < len(game.level_files()):
            following = game.setup(setup.mode, 0, setup.options, setup.level_number + 1)
            main = Row(
                Button(_("Play again"), again, icons.AGAIN, bare=True),
                Button(
                    _("Next level"), lambda: go.play(game, following), icons.PLAY, kind="primary"
                ),
                widths=(58,),
            )
        elif setup.level and not setup.level_number:
            edit = Button(_("Edit"), lambda: go.editor(game, run.mode, setup.level), icons.PENCIL)
            main = Row(edit, main, widths=(110,))
        ranked = run.mode.ranking is not None
        tools = Row(
            tool(_("Home"), go.home, icons.HOME),
            tool(_("Modes"), lambda: go.modes(game), icons.MODES),
            tool(_("Ranking"), lambda: go.ranking(game, setup), icons.TROPHY) if ranked else None,
            tool(_("Replay"), lambda: go.watch(run.record()), icons.WATCH),
            self.share_tool(),
            gap=6,
        )
        return Column(self._name_entry(), main, tools)

    def _name_entry(self) -> Entry | None:
        if self._entry is None:
            return None
        label, lettering = _("Your name (optional)"), self.arcade.host.system_text
        return Entry(label, self._name, MAX_NAME_CHARACTERS, self._rename, lettering)

    def _rename(self, name: str) -> None:
        if self._entry:
            self._name = name
            board = self.arcade.saves.board(self.run.game, self.run.setup)
            self._entry = board.rename(self._entry, name)
            self.enter()

    @override
    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.changed |= self._confetti.busy
        self._confetti.update(min(seconds, 0.05))
        self.busy |= self._confetti.busy

    @override
    def draw_behind(self, screen: Canvas) -> None:
        self._confetti.draw(screen)


class ReplayResult(Result):
    @override
    def choices(self) -> Widget:
        arcade, record = self.arcade, self.run.record()

        def again() -> None:
            arcade.go.watch(record, keep=arcade.screens.depth(self.show), slide=False)

        return Column(
            Button(_("Beat this run"), lambda: arcade.go.race(record), icons.FLAG, kind="primary"),
            Row(
                tool(_("Back"), self.back, icons.BACK),
                tool(_("Watch again"), again, icons.WATCH),
                self.share_tool(),
            ),
        )
