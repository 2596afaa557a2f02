"""A level while it is being drawn."""

from dataclasses import replace

from cabinet.levels import EMPTY, Grid, Level

MAX_UNDO_STEPS = 200


def blank_level(grid: Grid) -> Level:
    return Level("", {key: setting.default for key, setting in grid.settings.items()}, ())


class Sketch:
    def __init__(self, grid: Grid, level: Level) -> None:
        self.grid, self.level = grid, level
        self._earlier: list[tuple[str, ...]] = []
        self._settled = level.rows

    def at(self, row: int, column: int) -> str:
        return self.level.rows[row][column] if row < len(self.level.rows) else EMPTY

    def put(self, row: int, column: int, kind: str) -> None:
        rows = [*self.level.rows, *[EMPTY * self.grid.columns] * self.grid.rows][: self.grid.rows]
        rows[row] = rows[row][:column] + kind + rows[row][column + 1 :]
        while rows and not rows[-1].strip(EMPTY):
            rows.pop()
        self.level = replace(self.level, rows=tuple(rows))

    def clear(self) -> None:
        self.level = replace(self.level, rows=())
        self.settle()

    def settle(self) -> None:
        """Make one step to undo of all that was put since the last."""
        if self.level.rows != self._settled:
            self._earlier = [*self._earlier[1 - MAX_UNDO_STEPS :], self._settled]
            self._settled = self.level.rows

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self._settled = self._earlier.pop()
        self.level = replace(self.level, rows=self._settled)

    def rename(self, name: str) -> None:
        self.level = replace(self.level, name=" ".join(name.split()))

    def adjust(self, key: str, step: int) -> None:
        values, settings = self.grid.settings[key].values, self.level.settings
        value = min(max(settings[key] + step, values[0]), values[-1])
        self.level = replace(self.level, settings=settings | {key: value})
