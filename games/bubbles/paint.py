"""Short ways to write the SVG that this game's art repeats."""

import math

BRASS = ("#8a4d12", "#ffe9a3", "#f5b638", "#c47c1b", "#7a400e")
BRASS_EDGE = "#4a2508"


def _stops(colours: tuple[str, ...]) -> str:
    """Evenly spaced. A colour may end in two more digits, for its opacity."""
    return "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour[:7]}" '
        f'stop-opacity="{int(colour[7:] or "ff", 16) / 255}"/>'
        for index, colour in enumerate(colours)
    )


def linear(name: str, line: tuple[float, float, float, float], *colours: str) -> str:
    x1, y1, x2, y2 = line
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" '
        f'x2="{x2}" y2="{y2}">{_stops(colours)}</linearGradient>'
    )


def radial(name: str, circle: tuple[float, float, float], *colours: str) -> str:
    x, y, radius = circle
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" '
        f'r="{radius}">{_stops(colours)}</radialGradient>'
    )


def dot(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" opacity="{opacity}"/>'


def shape(path: str, fill: str, edge: str = "none", width: float = 0, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="{width}" '
        f'stroke-linejoin="round" stroke-linecap="round" opacity="{opacity}"/>'
    )


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return shape(path, "none", colour, width, opacity)


def arc(radius: float, start: float, end: float) -> str:
    """A path round the origin, clockwise from the top, in turns. It is never quite a circle."""
    x1, y1, x2, y2 = (
        f"{radius * way(math.tau * turns - math.pi / 2):.2f}"
        for turns in (start, end)
        for way in (math.cos, math.sin)
    )
    return f"M{x1} {y1}A{radius} {radius} 0 {int(end - start > 0.5)} 1 {x2} {y2}"


def placed(body: str, x: float, y: float, scale: float = 1, degrees: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">{body}</g>'


def mirrored(body: str) -> str:
    """With its mirror image across x = 0."""
    return f'{body}<g transform="scale(-1 1)">{body}</g>'
