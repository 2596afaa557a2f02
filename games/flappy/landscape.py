"""The scenery's drawings, as SVG in the course's units. The wide ones repeat without a seam."""

from typing import NamedTuple

from cabinet import art
from games.flappy.daylight import Daylight

SHORE, STEEL, LAMPLIGHT = "#f3d391", "#e5484d", "#ffd76b"
# The middle, width and height of each.
HOUSES = ((28, 22, 40), (52, 18, 58), (74, 24, 34), (232, 20, 46), (256, 26, 64), (282, 18, 38))
TREES = ((22, 30, 44), (50, 22, 33), (138, 26, 39), (206, 34, 52), (238, 22, 34))


class Drawing(NamedTuple):
    size: tuple[int, int]
    body: str


def peaks(light: Daylight) -> Drawing:
    """Mountains, with a town at their feet."""
    rock, shadow = light.lit("#6f9fe0", 0.45), light.lit("#5580cf", 0.42)
    snow, hill = light.lit("#ffffff", 0.2), light.foliage[0]
    wall, roof = light.lit("#f2f6ff", 0.3), light.lit("#e8737f", 0.35)
    window = LAMPLIGHT if light.lamps_on else light.lit("#6f9fe0", 0.3)
    body = f"""
    <path d="M0 112L52 58q8-8 16 0l34 34 56-84q8-11 16 0l62 88 52-52q8-8 16 0l56 68v60H0z"
      fill="{rock}"/>
    <path d="M166 2.5q4 0 8 5.5l62 88 40 56h-84l-4-66-18-36zM60 54q4 0 8 4l34 34 50 60H76l-4-56z
      M296 40q4 0 8 4l56 68v40h-42l-4-56zM0 112l33 40H0z" fill="{shadow}"/>
    <path d="M136 41l22-33q8-11 16 0l24 34-13-4-9 12-11-14-13 12-6-10z
      M274 58l14-14q8-8 16 0l13 16-12-3-8 8-8-10z" fill="{snow}"/>"""
    for x, width, height in HOUSES:
        left, top = x - width / 2, 156 - height
        panes = "".join(
            f"M{x + side} {y}h3.5v5h-3.5z" for y in range(top + 6, 146, 10) for side in (-5.5, 2)
        )
        body += f"""<path d="M{left} {top}h{width}v{height}H{left}z" fill="{wall}"/>
        <path d="M{left - 2} {top}L{x} {top - 12}L{left + width + 2} {top}z" fill="{roof}"/>
        <path d="{panes}" fill="{window}"/>"""
    body += f'<path d="M0 142q45 8 90-2t90-10 90 10 90 2v44H0z" fill="{hill}"/>'
    return Drawing((360, 184), body)


def woods(light: Daylight) -> Drawing:
    _hill, sunlit, leaf, bush = light.foliage
    trunk = light.lit("#8a6248", 0.2)
    body = ""
    for x, width, height in TREES:
        radius, y = width / 2, 56 - height + width / 2
        body += f"""<path d="M{x - 2} {y}h4V56h-4z" fill="{trunk}"/>
        <circle cx="{x}" cy="{y}" r="{radius}" fill="{leaf}"/>
        <circle cx="{x - radius / 5}" cy="{y - radius / 4}" r="{radius * 0.62}" fill="{sunlit}"/>"""
    hedge = "a14 14 0 0 1 22-3a17 17 0 0 1 30 1a11 11 0 0 1 18 2" * 4
    return Drawing((280, 56), body + f'<path d="M0 50{hedge}v7H0z" fill="{bush}"/>')


def land(light: Daylight) -> Drawing:
    """Turf over layers of earth, down to the beach."""
    lit = light.floodlit
    fringe = "q10 12 20 0" * 8
    stripes = "".join(f"M{x} 14l9-11h10l-9 11z" for x in range(0, 160, 20))
    stones = "".join(
        f'<ellipse cx="{x}" cy="{y + 1.5}" rx="{size}" ry="{size * 0.65}" fill="{lit("#8f562f")}"/>'
        f'<ellipse cx="{x}" cy="{y}" rx="{size}" ry="{size * 0.65}" fill="{lit("#e8b578")}"/>'
        for x, y, size in ((18, 36, 5), (29, 41, 3), (74, 56, 4), (108, 35, 3.5), (140, 54, 6))
    )
    body = f"""<path d="M-1-1h162v90H-1z" fill="{lit("#c98548")}"/>
    <path d="M0 47q40-9 80 0t80 0v40H0z" fill="{lit("#b3713c")}"/>
    <path d="M0 69q20 6 40 0t40 0 40 0 40 0v20H0z" fill="{lit(SHORE)}"/>{stones}
    <path d="M0 0v21{fringe}V0z" fill="{lit("#96592f")}"/>
    <path d="M0 0v17{fringe}V0z" fill="{lit("#4dbb46")}"/>
    <path d="{stripes}" fill="{lit("#74d653")}"/>
    <path d="M0 0h160v3H0z" fill="{lit("#c2f57a")}"/>"""
    return Drawing((160, 78), body)


def wave(above: str, water: str) -> Drawing:
    crest = "M-48 5q24 16 48 0q24 16 48 0q24 16 48 0"
    foam = art.mix(water, "white", 0.45)
    body = f"""<path d="M-1-1h50v30H-1z" fill="{above}"/><path d="{crest}v30H-48z" fill="{water}"/>
    <path d="{crest}" fill="none" stroke="{foam}" stroke-width="1.8" stroke-linejoin="round"/>"""
    return Drawing((48, 26), body)


def girder(light: Daylight) -> Drawing:
    """The underside of the bridge that the pipes hang from. It shows where the sky ends."""
    steel = light.floodlit(STEEL)
    bright, dark = art.mix(steel, "#ffe9c9", 0.45), art.mix(steel, "#2b0a2e", 0.5)
    rivets = "".join(f'<circle cx="{x}" cy="{y}" r="1.2"/>' for x in (6, 44) for y in (8, 14))
    body = f"""<path d="M-1-1h52v24H-1z" fill="{art.mix(steel, dark, 0.35)}"/>
    <path d="M-1 0h52v4H-1zM-1 17h52v3H-1zM-2 0h4v20h-4zM48 0h4v20h-4z" fill="{steel}"/>
    <path d="M-1 4h52v1.5H-1zM-1 20h52v3H-1z" fill="{dark}"/>
    <g fill="{bright}"><path d="M-1 0h52v1.3H-1zM-1 17h52v1H-1z"/>{rivets}</g>"""
    return Drawing((50, 22), body)


def truss(light: Daylight) -> Drawing:
    steel = light.floodlit(STEEL)
    bulb = LAMPLIGHT if light.lamps_on else art.mix(steel, "#ffe9c9", 0.45)
    body = f"""<path d="M-25 4L0 46L25 4L50 46L75 4" fill="none" stroke-width="3"
      stroke="{art.mix(steel, "#2b0a2e", 0.2)}"/>
    <path d="M-1 2h52v5H-1zM17 6h16l-4 6h-8z" fill="{steel}"/>
    <circle cx="25" cy="6" r="2" fill="{bulb}"/>"""
    return Drawing((50, 46), body)


def train(light: Daylight) -> Drawing:
    shell, stripe, dark = (light.floodlit(each) for each in ("#f7f9ff", "#2f8fe8", "#27305e"))
    glass = LAMPLIGHT if light.lamps_on else dark
    body = f'<path d="M20 9h200v15H20z" fill="{dark}"/>'
    for x, nose in ((1, "h6q4 0 4 4v19"), (77, "h6q4 0 4 4v19"), (153, "q20 0 34 18q2 5-4 5")):
        wheels = "".join(f'<circle cx="{x + at}" cy="26" r="4"/>' for at in (11, 21, 52, 62))
        panes = "".join(f"M{x + at} 8h11v7h-11z" for at in (6, 22, 38, 54))
        body += f"""<g fill="{dark}">{wheels}</g>
        <path d="M{x} 25V6q0-4 4-4h59{nose}z" fill="{shell}"/>
        <path d="M{x} 18h73v3.5h-73z" fill="{stripe}"/><path d="{panes}" fill="{glass}"/>"""
    body += f'<path d="M225 8h9q5 3 8 7h-17z" fill="{glass}"/>'
    return Drawing((254, 30), body)


def boat(light: Daylight) -> Drawing:
    lit = light.floodlit
    body = f"""<path d="M29 2h2v46h-2z" fill="{lit("#7a4a2b")}"/>
    <path d="M27 8Q20 28 7 42h20z" fill="{lit("#ffd9a8")}"/>
    <path d="M33 4q20 16 22 38H33z" fill="{lit("#ffffff")}"/>
    <path d="M33 24h16l3 7H33zM3 46h55q-3 10-10 13H13Q6 56 3 46z" fill="{lit(STEEL)}"/>
    <path d="M3 46h55l-1 3H4z" fill="{lit("#ffffff")}"/>
    <path d="M2 58q7 4 14 0q7 4 14 0q7 4 14 0q7 4 14 0" fill="none" stroke="{lit("#e4f8ff")}"
      stroke-width="3" stroke-linecap="round"/>"""
    return Drawing((60, 62), body)


def cloud(light: Daylight) -> Drawing:
    body = f"""<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="20" x2="0" y2="50">
    <stop stop-color="{light.cloud}"/>
    <stop offset="1" stop-color="{art.mix(light.cloud, light.sky[1], 0.3)}"/></linearGradient>
    <path fill="url(#g)" d="M18 49a15 15 0 0 1 1-30a13 13 0 0 1 16-3a24 24 0 0 1 45 3
      a15 15 0 0 1 19 8a11 11 0 0 1 2 22z"/>"""
    return Drawing((114, 50), body)


def orb(light: Daylight) -> Drawing:
    body = f'<circle cx="40" cy="40" r="39" fill="{light.orb}" opacity=".25"/>'
    body += f'<circle cx="40" cy="40" r="30" fill="{light.orb}"/>'
    if light.starry:
        body += """<g fill="#cfcaf0"><circle cx="30" cy="31" r="6"/><circle cx="51" cy="46" r="8"/>
        <circle cx="32" cy="53" r="3.5"/><circle cx="48" cy="24" r="3"/></g>"""
    return Drawing((80, 80), body)
