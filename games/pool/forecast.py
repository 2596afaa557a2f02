"""Practice: every ball's whole path for the shot being aimed, worked out over a few frames."""

from games.pool.physics import TICK_WORK, Layout, Point, Simulation, Stroke, Table, paths, strike


class Forecast:
    def __init__(self) -> None:
        self.paths: dict[str, list[Point]] = {}
        self._asked: tuple[Layout, Stroke] | None = None
        self._shot: Simulation | None = None

    @property
    def busy(self) -> bool:
        return self._shot is not None

    def update(self, table: Table, layout: Layout, stroke: Stroke) -> None:
        if self._asked != (layout, stroke):
            self._asked, self._shot = (layout, stroke), strike(table, layout, stroke, traced=True)
        if shot := self._shot:
            if shot.run(TICK_WORK // 2):
                self._shot = None
            self.paths = paths(shot)
