"""Event-based billiard physics in SI units, with the same bits on every machine."""

from games.pool.physics.events import Contact, Event
from games.pool.physics.guide import Guide, paths, sight
from games.pool.physics.simulation import TICK_WORK, Simulation
from games.pool.physics.stroke import MAX_OFFSET, MAX_SPEED, Stroke, angle_of, strike
from games.pool.physics.table import (
    CUE,
    TABLES,
    Cushion,
    Layout,
    Pocket,
    Point,
    Table,
    direction,
    distance,
    is_free,
    moved,
)

__all__ = [
    "CUE",
    "MAX_OFFSET",
    "MAX_SPEED",
    "TABLES",
    "TICK_WORK",
    "Contact",
    "Cushion",
    "Event",
    "Guide",
    "Layout",
    "Pocket",
    "Point",
    "Simulation",
    "Stroke",
    "Table",
    "angle_of",
    "direction",
    "distance",
    "is_free",
    "moved",
    "paths",
    "sight",
    "strike",
]
