"""The times of day. A course's seed picks one."""

from typing import NamedTuple

from cabinet import art


class Daylight(NamedTuple):
    sky: tuple[str, ...]  # top to horizon
    orb: str  # the sun or the moon
    cloud: str
    haze: str
    shade: str = "#000000"  # mixed into everything that the light falls on
    dimness: float = 0.0
    starry: bool = False

    def lit(self, colour: str, distance: float = 0.0) -> str:
        """A colour in this light. Distance, up to 1, fades it into the haze."""
        return art.mix(art.mix(colour, self.shade, self.dimness), self.haze, distance)


DAY = Daylight(
    sky=("#1f7fe0", "#45b4f5", "#8fdcfb", "#dcf7f4"),
    orb="#fff3b0",
    cloud="#ffffff",
    haze="#cdf0f7",
)
DUSK = Daylight(
    sky=("#2f2580", "#8346b4", "#f08ab0", "#ffe0a3"),
    orb="#ffe2a0",
    cloud="#ffd0d4",
    haze="#b565c4",
    shade="#3d2288",
    dimness=0.22,
)
NIGHT = Daylight(
    sky=("#0d0a2e", "#1c1b5e", "#33388c", "#6a6cc8"),
    orb="#f4f1ff",
    cloud="#5d62b4",
    haze="#3f47a6",
    shade="#101a66",
    dimness=0.48,
    starry=True,
)


def daylight_of(seed: int) -> Daylight:
    cycle = (DAY, DAY, DUSK, NIGHT)
    return cycle[seed % len(cycle)]
