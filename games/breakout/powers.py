"""The power-ups: what there is, how long each lasts, and which bricks hold which."""

from dataclasses import dataclass

from games.breakout.grid import BALLS_GIFT, GIFT, GRAVITY_GIFT, LIFE_GIFT

WIDE, NARROW, MULTIBALL, LIFE, NET = "wide", "narrow", "multiball", "life", "net"
FIRE, BOMB, LASER, LIGHTNING, COIL, DOUBLE = "fire", "bomb", "laser", "lightning", "coil", "double"
MOON, FLIP, MAGNET, METEOR = "moon", "flip", "magnet", "meteor"
GEM = "gem"  # one of the last bricks, come loose

# The others act at once.
SECONDS = {
    WIDE: 15,
    NARROW: 8,
    FIRE: 7,
    BOMB: 8,
    LASER: 10,
    COIL: 10,
    DOUBLE: 12,
    MOON: 10,
    FLIP: 5,
    MAGNET: 10,
    METEOR: 12,
}
HOLDS = {
    GIFT: (WIDE, NARROW, MULTIBALL, NET, FIRE, BOMB, LASER, LIGHTNING, COIL, DOUBLE),
    GRAVITY_GIFT: (MOON, FLIP, MAGNET, METEOR),
    BALLS_GIFT: (MULTIBALL,),
    LIFE_GIFT: (LIFE,),
}
DROP_RADIUS = 12


@dataclass(slots=True)
class Drop:
    """A power-up or a gem on its way down."""

    power: str
    x: float
    y: float
    vy: float = -90.0  # it hops out of its brick
