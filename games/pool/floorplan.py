"""Where the table and everything around it go on a screen."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from cabinet import theme
from cabinet.art import Size
from cabinet.viewport import Viewport
from games.pool.camera import Camera
from games.pool.match import Match

# In CSS pixels.
EDGE = 5
DIAL = 46  # across the power gauge, the wheel and the spin ball
BOARD = (540, 46)
READOUTS_WIDTH = 150
ROOMY_BAR = 600  # any narrower, and the scoreboard takes the readouts' place
NOTICE_HEIGHTS = (36, 26)  # upright, and on its side
GAUGE_LENGTH = 360
WHEEL_LENGTHS = (210, 280)  # the least that is worth centring, and the most
REMOTE = (240, 60)  # a replay's buttons
PHONE_SIDE = 560  # a screen with a shorter side than this zooms the snooker table

COLUMN_GAIN = 1.08  # how much larger the table must get, for the wheel to leave the thumb
GAUGE_SHARE = 0.6  # of a column that it shares with the wheel
TOOLS = {"classic": 0, "eight-ball": 1, "nine-ball": 1, "snooker": 1, "practice": 2}
STOPS = (0.5, 0.25, 0.75, 0.0, 1.0)  # where something may lie along the table, the best first


class Floorplan:
    """Upright, the gauge is under the right thumb and the wheel below the table, or above the
    gauge on a short screen. On its side, the gauge is at the left and the wheel at the right.
    A spectator has no dials.
    """

    def __init__(self, viewport: Viewport, match: Match, spectating: bool) -> None:
        self.px = px = viewport.px
        self.zooms = match.table_name == "snooker" and min(viewport.size) < px(PHONE_SIDE)
        self.gauge, self.wheel, self.spin = Rect(), Rect(), Rect()
        self.tools: list[Rect] = []
        self._viewport, self._table = viewport, match.table
        self._edge, self._dial, self._pitch = px(EDGE), px(DIAL), px(EDGE) + px(DIAL)
        self._notice_height = px(NOTICE_HEIGHTS[not viewport.upright])
        room = viewport.play.inflate(-2 * self._edge, 0)
        tools = TOOLS[match.mode] + self.zooms
        if spectating:
            self._fit(room, below=px(REMOTE[1]) * viewport.upright)
        elif viewport.upright:
            self._stand(room, tools)
        else:
            self._lay(room, tools)
        for dial in self.gauge, self.wheel:  # In a tiny window they overflow rather than vanish.
            dial.size = max(dial.w, self._dial), max(dial.h, self._dial)
        self._share_top_bar(match.mode, spectating)

    def clear_place(self, size: Size, keep_in_sight: Iterable[Vector2]) -> Rect:
        """Somewhere over the table that hides the fewest of these points."""
        window, points = self.window, list(keep_in_sight)
        middle = Rect((0, 0), size).move_to(center=window.center).clamp(self._viewport.safe)
        spare = Vector2(window.size) - size
        along = Vector2(0, spare.y) if self._viewport.upright else Vector2(-spare.x, 0)
        places = [middle.move(along * (0.5 - stop) * 0.9) for stop in STOPS]
        margin = 3 * self.camera.ball
        return min(places, key=lambda at: sum(map(at.inflate(margin, margin).collidepoint, points)))

    def _fit(self, room: Rect, *, left: int = 0, right: int = 0, below: int = 0) -> None:
        """Put the table and the referee's line in what the margins leave of the room."""
        upright, line = self._viewport.upright, self._notice_height
        area = Rect(room.x + left, room.y, room.w - left - right, room.h - below - line)
        self.camera = Camera.fitting(self._table, area.move(0, line * upright), upright)
        self.window = bed = self.camera.rect
        if upright:
            self.notice = Rect(room.x, room.y, room.w, bed.top - room.y - self.px(2))
        else:
            self.notice = Rect(room.x, bed.bottom, room.w, min(room.bottom - bed.bottom, 2 * line))

    def _stand(self, room: Rect, tools: int) -> None:
        px, edge, dial, pitch = self.px, self._edge, self._dial, self._pitch
        self._fit(room, right=pitch, below=edge)
        beside_a_column = self.camera.scale
        self._fit(room, right=pitch, below=dial + 3 * edge)
        if beside_a_column > COLUMN_GAIN * self.camera.scale:
            self._stand_short(room, tools)
            return
        bed = self.window
        self.gauge = Rect(0, 0, dial, min(px(GAUGE_LENGTH), bed.h * 3 // 4))
        self.gauge.bottomleft = self._right_of_table(room), bed.bottom - bed.h // 14
        top = (bed.bottom + room.bottom - dial) // 2
        self.spin = Rect(self.gauge.x, top, dial, dial)
        left = max(room.x, bed.x - dial)
        self.tools = [Rect(left + pitch * n, top, dial, dial) for n in range(tools)]
        row = Rect(left + pitch * tools, top, self.spin.x - edge - left - pitch * tools, dial)
        centred = 2 * min(bed.centerx - row.left, row.right - bed.centerx)
        length = min(max(centred, px(WHEEL_LENGTHS[0])), px(WHEEL_LENGTHS[1]), row.w)
        self.wheel = row.move_to(w=length, centerx=bed.centerx).clamp(row)

    def _stand_short(self, room: Rect, tools: int) -> None:
        self._fit(room, right=self._pitch, below=self._edge)
        x, top, dial = self._right_of_table(room), self.window.top, self._dial
        self.tools = [Rect(x, top + self._pitch * n, dial, dial) for n in range(tools)]
        self.spin = Rect(x, top + self._pitch * tools, dial, dial)
        gap, top = 3 * self._edge, self.spin.bottom + self._edge
        shared = self.window.bottom - self._edge - top - gap
        length = min(round(shared * GAUGE_SHARE), self.px(GAUGE_LENGTH))
        self.wheel = Rect(x, top, dial, min(shared - length, self.px(WHEEL_LENGTHS[1])))
        self.gauge = Rect(x, self.wheel.bottom + gap, dial, length)

    def _lay(self, room: Rect, tools: int) -> None:
        edge, dial, pitch = self._edge, self._dial, self._pitch
        self._fit(room, left=pitch, right=pitch * (2 if tools else 1))
        bed = self.window
        spare = min((bed.x - room.x - pitch) // 2, dial)
        length = min(self.px(GAUGE_LENGTH), bed.h - 2 * edge)
        self.gauge = Rect(bed.x - pitch - spare, bed.centery - length // 2, dial, length)
        self.spin = Rect(bed.right + edge + spare, self.gauge.top, dial, dial)
        self.wheel = Rect(self.spin.x, self.spin.bottom + 2 * edge, dial, length - dial - 2 * edge)
        self.tools = [self.spin.move(pitch, pitch * n) for n in range(tools)]

    def _right_of_table(self, room: Rect) -> int:
        return (self.window.right + self._edge + room.right - self._dial) // 2

    def _share_top_bar(self, mode: str, spectating: bool) -> None:
        px, bar = self.px, self._viewport.top_bar
        right = bar.right - px(theme.TOP_BAR + 2)
        if spectating and not self._viewport.upright:
            right -= px(REMOTE[0])
        self.readouts = mode == "classic" or right - bar.x > px(ROOMY_BAR)
        left = bar.x + px(READOUTS_WIDTH if self.readouts else EDGE)
        self.board = Rect(0, 0, max(min(right - left, px(BOARD[0])), px(DIAL)), px(BOARD[1]))
        self.board.center = self.window.centerx, bar.centery
        self.board.left = max(min(self.board.left, right - self.board.w), left)
