"""Shorthand for the SVG that this game's art is written in."""

type Stop = tuple[float, str] | tuple[float, str, float]  # where, a colour, and its opacity


def _stops(stops: tuple[Stop, ...]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{(*opacity, 1)[0]}"/>'
        for at, colour, *opacity in stops
    )


def downward(name: str, top: float, bottom: float, *stops: Stop) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="{top}" x2="0" y2="{bottom}">{_stops(stops)}</linearGradient>'
    )


def radial(name: str, x: float, y: float, radius: float, *stops: Stop) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{x}" cy="{y}" r="{radius}">{_stops(stops)}</radialGradient>'
    )


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def shape(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" opacity="{opacity}"/>'


def box(
    x: float, y: float, w: float, h: float, round_: float, fill: str, opacity: float = 1
) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{round_}" '
        f'fill="{fill}" opacity="{opacity}"/>'
    )


def dot(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" opacity="{opacity}"/>'


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'
