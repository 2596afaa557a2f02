"""The three rivals: a crab, a pufferfish and an octopus."""

from functools import lru_cache

from pygame import Surface

from cabinet import art
from games.bubbles.paint import dot, mirrored, placed, radial, shape, stroke

INK = "#26123f"


def _crab() -> str:
    claw = shape("M-30-20Q-48-22-46-38L-39-31-35-44Q-22-34-30-20Z", "#f8504f", "#8c1430", 2)
    legs = stroke("M-26 4Q-38-4-33-20M-28 18Q-42 18-44 30M-22 26Q-34 28-35 39", "#c42a3c", 5.5)
    return (
        radial("skin", (-8, -10, 52), "#ffab94", "#f8504f", "#b01e3a")
        + mirrored(legs + claw)
        + shape("M-34 10Q-34-22 0-22T34 10Q34 33 0 33T-34 10Z", "url(#skin)", "#8c1430", 2)
    )


def _pufferfish() -> str:
    edge = "#0b5a4a"
    spine = shape("M-3-31L0-41 3-31Z", "#eafff0", edge, 1.6)
    fin = shape("M-30 10Q-38-4-47 0Q-43 8-48 13Q-43 16-44 23Q-36 22-30 10Z", "#ffb03a", edge, 2)
    spots = dot(-8, -24, 2.6, edge, 0.35) + dot(-19, -19, 2, edge, 0.35)
    return (
        radial("skin", (-8, -14, 56), "#d8ffb8", "#5fdc8a", "#16967a")
        + "".join(placed(spine, 0, 3, 1, 24 * n) for n in range(15))
        + mirrored(fin)
        + dot(0, 3, 36, edge)
        + dot(0, 3, 34, "url(#skin)")
        + mirrored(spots)
        + shape("M-29 19Q0 8 29 19A33 33 0 0 1-29 19Z", "#fff8dc", opacity=0.8)
    )


def _octopus() -> str:
    arms = "M-22 18Q-44 30-43 10M-16 24Q-24 46-38 37M-6 26Q-5 42-14 44"
    return (
        radial("skin", (-10, -18, 58), "#eab4ff", "#a94df0", "#5b1aa8")
        + mirrored(stroke(arms, "#41117d", 11) + stroke(arms, "#9a43e2", 7.5))
        + shape("M-32 2C-36-46 36-46 32 2Q30 30 0 30T-32 2Z", "url(#skin)", "#41117d", 2)
        + shape("M-14-30L-18-45-8-39 0-48 8-39 18-45 14-30Q0-34-14-30Z", "#ffc93c", "#8a4d12", 2)
    )


def _face(mood: str) -> str:
    cheek = dot(-23, 11, 4.5, "#ff5d8f", 0.5)
    if mood == "glad":
        eye = stroke("M-20-1Q-13-11-6-1", INK, 3.5)
        return mirrored(eye + cheek) + shape("M-10 11H10Q9 24 0 24T-10 11Z", INK, INK, 2)
    eye = dot(-13, -3, 10, INK, 0.5) + dot(-13, -3, 9, "#fff")
    if mood == "worried":
        eye += dot(-13, -2, 3, INK) + stroke("M-22-14L-9-19", INK, 2.6)
        sweat = shape("M30-26Q37-15 30-13 23-15 30-26Z", "#bff0ff", "#248bff", 1)
        return mirrored(eye) + stroke("M-9 19Q-5 13 0 17T9 17", INK, 3) + sweat
    eye += dot(-12, -2, 5.2, INK) + dot(-13.5, -4, 1.8, "#fff")
    return mirrored(eye + cheek) + stroke("M-8 14Q0 22 8 14", INK, 3)


@lru_cache(maxsize=8)
def rival(level: int, mood: str, size: int) -> Surface:
    """`mood` is calm, glad or worried."""
    body = (_crab, _pufferfish, _octopus)[level]()
    return art.svg(body + _face(mood), (-50, -50, 100, 100), (size, size))
