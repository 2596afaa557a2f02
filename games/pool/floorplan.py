"""Where the table and everything around it go on a screen."""

from pygame import Rect

from cabinet import theme
from cabinet.viewport import Viewport
from games.pool.camera import Camera
from games.pool.physics import Table

# In CSS pixels.
EDGE = 6
DIAL = 48  # across the power gauge, the wheel and the spin ball
BOARD_HEIGHT = 46
BOARD_WIDTH = 520
READOUTS_WIDTH = 190
GAUGE_LENGTH = 340
WHEEL_LENGTH = 260
PICKER = 220
CHOICE_WIDTH = 230
PUSH_OUT_WIDTH = 130


class Floorplan:
    """Upright, the gauge is under the right thumb and the wheel below the table.
    On its side, the table has the gauge at its left and the wheel at its right.
    """

    def __init__(self, viewport: Viewport, table: Table, tools: int) -> None:
        self.px = viewport.px
        self.upright = viewport.upright
        self.tools: list[Rect] = []
        self._edge, self._dial = self.px(EDGE), self.px(DIAL)
        (self._stand if self.upright else self._lay)(viewport, table, tools)
        self.window = self.camera.rect
        self.picker = Rect(0, 0, self.px(PICKER), self.px(PICKER))
        self.picker.center = self.window.center
        self.push_out = Rect(0, 0, self.px(PUSH_OUT_WIDTH), self.px(theme.TARGET))
        self.push_out.midbottom = self.window.midbottom
        if not self.upright:
            self.push_out.centerx -= self.window.w // 4

    def choices(self, count: int) -> list[Rect]:
        """Stacked over the middle of the table."""
        width, height = self.px(CHOICE_WIDTH), self.px(DIAL)
        pitch = height + self.px(theme.GAP)
        x, y = self.window.centerx - width // 2, self.window.centery - pitch * count // 2
        return [Rect(x, y + pitch * row, width, height) for row in range(count)]

    def _stand(self, viewport: Viewport, table: Table, tools: int) -> None:
        px, edge, dial = self.px, self._edge, self._dial
        room = viewport.play.inflate(-2 * edge, 0)
        above, below = px(BOARD_HEIGHT + 36), dial + 3 * edge
        area = Rect(room.x, room.y + above, room.w - dial - edge, room.h - above - below)
        self.camera = Camera.fitting(table, area, upright=True)
        bed = self.camera.rect
        self.board = Rect(0, room.y, min(room.w, px(BOARD_WIDTH)), px(BOARD_HEIGHT))
        self.board.centerx = room.centerx
        self.message = Rect(room.x, self.board.bottom, room.w, bed.top - self.board.bottom)
        self.gauge = Rect(0, 0, dial, min(px(GAUGE_LENGTH), bed.h * 3 // 4))
        self.gauge.midbottom = (bed.right + edge + room.right) // 2, bed.bottom - bed.h // 12
        top = (bed.bottom + room.bottom - dial) // 2
        left = max(room.x, bed.x - dial)
        self.spin = Rect(self.gauge.x, top, dial, dial)
        self.tools = [Rect(left + (dial + edge) * n, top, dial, dial) for n in range(tools)]
        left += (dial + edge) * tools
        self.wheel = Rect(left, top, self.spin.left - edge - left, dial)
        self.wheel.inflate_ip(min(px(WHEEL_LENGTH) - self.wheel.w, 0), 0)

    def _lay(self, viewport: Viewport, table: Table, tools: int) -> None:
        px, edge, dial = self.px, self._edge, self._dial
        room = viewport.safe.inflate(-2 * edge, 0)
        above, below = px(BOARD_HEIGHT) + edge + px(2), px(26)
        sides = (dial + edge) * (3 if tools else 2)
        area = Rect(room.x + dial + edge, room.y + above, room.w - sides, room.h - above - below)
        self.camera = Camera.fitting(table, area, upright=False)
        bed = self.camera.rect
        left, right = room.x + px(READOUTS_WIDTH), room.right - px(theme.TOP_BAR)
        self.board = Rect(0, room.y + px(4), min(right - left, px(BOARD_WIDTH)), px(BOARD_HEIGHT))
        self.board.centerx = bed.centerx
        self.board.left = min(max(self.board.left, left), right - self.board.w)
        self.message = Rect(room.x, bed.bottom, room.w, min(room.bottom - bed.bottom, 2 * below))
        top = max(bed.top, viewport.play.top) + edge
        length = min(px(GAUGE_LENGTH), bed.bottom - top - edge)
        spare = min((bed.x - area.x) // 2, dial)
        self.gauge = Rect(bed.x - edge - dial - spare, 0, dial, length)
        self.gauge.centery = (top + bed.bottom - edge) // 2
        self.spin = Rect(bed.right + edge + spare, self.gauge.top, dial, dial)
        self.wheel = Rect(self.spin.x, self.spin.bottom + 2 * edge, dial, length - dial - 2 * edge)
        column = self.spin.move(dial + edge, 0)
        self.tools = [column.move(0, (dial + edge) * n) for n in range(tools)]
