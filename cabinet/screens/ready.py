"""What lies over a game that waits for its first input."""

from typing import TYPE_CHECKING

from pygame import Rect

from cabinet import records, text, theme
from cabinet.language import _
from cabinet.saves.board import Board
from cabinet.screens import wording
from cabinet.ui import frames, icons, skin
from cabinet.ui.mirror import Node
from cabinet.ui.toast import balloon
from cabinet.ui.widgets import Button

if TYPE_CHECKING:
    from cabinet.screens.play import Play

WIDEST_HINT = 380  # CSS pixels
MODE_BUTTON_PADDING = 62
HINT_PAPER = (13, 10, 36, 205)


def nodes(play: Play) -> list[Node]:
    arcade, viewport, run = play.arcade, play.viewport, play.run
    game, setup, go = run.game, run.setup, arcade.go
    back = Button(_("Back"), arcade.screens.pop, icons.BACK, kind="glass", bare=True)
    if play.terms.editor:
        return [*frames.bar(viewport, play.bar, [back], ())[0], _hint(play, [])]

    right, lines = [], []
    if setup == records.daily_setup(game, arcade.host.today()):
        lines.append(_("Daily challenge"))
    board = arcade.saves.board(game, setup) if run.mode.ranking else None
    if (rival := play.terms.rival) and rival.result is not None:
        lines.append(_("To beat: {result}").format(result=wording.result(run.mode, rival.result)))
    elif board and run.mode.ghost and (link := _best_run(board)):

        def race() -> None:
            go.race(records.read_replay(link, arcade.catalogue))

        right.append(Button(_("Race your best"), race, icons.FLAG, kind="glass", bare=True))
    if board:
        ranking = _("Ranking"), lambda: go.ranking(game, setup), icons.TROPHY
        right.append(Button(*ranking, kind="glass", bare=True))

    buttons, room = frames.bar(viewport, play.bar, [back], right)
    variant = wording.variant(game, setup)
    wanted = text.width(variant, viewport.px(skin.LABEL)) + viewport.px(MODE_BUTTON_PADDING)
    room.w = min(room.w, wanted)
    modes = Button(variant, lambda: go.modes(game), icons.MODES)
    modes.label = _("Modes: {current}").format(current=variant)
    buttons.insert(1, modes.node(room, viewport.density))
    return [*buttons, _hint(play, lines)]


def _best_run(board: Board) -> str | None:
    best = board.best()
    return board.link(best) if best and not board.is_earlier(best) else None


def _hint(play: Play, lines: list[str]) -> Node:
    arcade, viewport, mode = play.arcade, play.viewport, play.run.mode
    lines = [*lines, _(mode.touch_hint)]
    if arcade.expects_keys():
        lines.append(_(mode.key_hint))
    words = "\n".join(lines)
    widest = min(viewport.safe.w - viewport.px(2 * theme.MARGIN), viewport.px(WIDEST_HINT))
    note = balloon(words, widest, viewport.density, HINT_PAPER, theme.INK)
    rect = Rect((0, 0), note.size)
    rect.center = viewport.safe.centerx, round(viewport.size[1] * play.view.HINT_HEIGHT)
    return Node("text", words, rect.clamp(viewport.play), lambda: note)
