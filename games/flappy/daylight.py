"""The times of day. A course's seed picks one."""

from typing import NamedTuple

from pygame import Color

from cabinet import art


class Daylight(NamedTuple):
    sky: tuple[str, ...]  # top to horizon
    orb: str  # the sun or the moon
    cloud: str
    haze: str
    foliage: tuple[str, str, str, str]  # far hills, sunlit leaves, shaded leaves, hedge
    tint: str = "#ffffff"  # of the light itself
    lamps_on: bool = False
    starry: bool = False

    def lit(self, colour: str, distance: float = 0.0) -> str:
        """A colour in this light. Distance, up to 1, fades it into the haze."""
        red, green, blue, _alpha = (
            own * light // 255 for own, light in zip(Color(colour), Color(self.tint), strict=True)
        )
        return art.mix((red, green, blue), self.haze, distance)

    def floodlit(self, colour: str) -> str:
        """For what the bird can hit, which must stand out even at night."""
        return art.mix(colour, self.lit(colour), 0.4)


DAY = Daylight(
    sky=("#1f7fe0", "#45b4f5", "#8fdcfb", "#dcf7f4"),
    orb="#fff3b0",
    cloud="#ffffff",
    haze="#cdf0f7",
    foliage=("#8ad5c9", "#8bdc97", "#5bc18a", "#3ea677"),
)
DUSK = Daylight(
    sky=("#2f2580", "#8346b4", "#f08ab0", "#ffe0a3"),
    orb="#ffe2a0",
    cloud="#ffd0d4",
    haze="#b565c4",
    foliage=("#6a49a8", "#d9709c", "#8f4896", "#45307f"),
    tint="#f0c4dc",
    lamps_on=True,
)
NIGHT = Daylight(
    sky=("#0d0a2e", "#1c1b5e", "#33388c", "#6a6cc8"),
    orb="#f4f1ff",
    cloud="#5d62b4",
    haze="#3f47a6",
    foliage=("#2c3f8f", "#35788a", "#235a78", "#194563"),
    tint="#7480d4",
    lamps_on=True,
    starry=True,
)


def daylight_of(seed: int) -> Daylight:
    cycle = (DAY, DAY, DUSK, NIGHT)
    return cycle[seed % len(cycle)]
