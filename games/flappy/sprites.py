"""The bird and other small things. Each is drawn on first use, at its real size, and kept."""

from functools import lru_cache
from math import cos, pi
from typing import Literal

from pygame import Surface

from cabinet import art
from games.flappy.course import BIRD_RADIUS

type Look = Literal["alive", "dazed", "ghost"]

BODY_RADIUS, DRAWING_RADIUS = 13, 21  # the drawing leaves room for beak and tail at any tilt
BIRD_BOX = 2 * BIRD_RADIUS * DRAWING_RADIUS / BODY_RADIUS  # units
WING_ANGLES = (40, 5, -38, 5)  # one beat, in degrees
COIN_FRAMES = 10  # half a turn
MEDAL_METALS = ("#e08d4f", "#c4cede", "#ffc93c", "#9ff0f2")
STAR = "M0-10l2.9 6.2 6.6.8-4.9 4.7 1.3 6.6L0 5l-5.9 3.3 1.3-6.6-4.9-4.7 6.6-.8z"

# Outline, feathers, their shade, beak.
PLUMAGE = ("#5a2a12", "#ffe14d", "#ff9f1c", "#ff5d47")
GHOST_PLUMAGE = ("#3b4a8c", "#ffffff", "#c9d8ff", "#dfe7ff")


@lru_cache(maxsize=256)
def bird(side: int, tilt: int, wing: int, look: Look) -> Surface:
    """Its body is the very circle that the rules test."""
    line, light, shade, beak = GHOST_PLUMAGE if look == "ghost" else PLUMAGE
    eye = f'<circle cx="7.2" cy="-4" r="2.3" fill="{line}" stroke="none"/>'
    eye += '<circle cx="8" cy="-5" r=".8" fill="#fff" stroke="none"/>'
    if look == "dazed":
        eye = '<path d="M3.7-6.2l4.4 4.4m0-4.4l-4.4 4.4"/>'
    body = f"""
    <radialGradient id="g" gradientUnits="userSpaceOnUse" cx="-2" cy="-6" r="19">
      <stop offset=".35" stop-color="{light}"/><stop offset="1" stop-color="{shade}"/>
    </radialGradient>
    <g transform="rotate({tilt})" stroke="{line}" stroke-width="1.3" stroke-linejoin="round"
      stroke-linecap="round">
    <path d="M-10-2l-8-4q-1 4 2 6q-3 2-1 5l8 0z" fill="{shade}"/>
    <path d="M-3-11q-4-3-3-5q4 0 5 3q0-4 3-4q2 3 1 6z" fill="{beak}"/>
    <circle r="{BODY_RADIUS - 0.6}" fill="url(#g)"/>
    <path d="M-6 10q5-9 16-4q-5 8-16 4z" fill="#fff" opacity=".65" stroke="none"/>
    <circle cx="5.8" cy="-4" r="4.9" fill="#fff"/>{eye}
    <path d="M8 3h8q-2 4-6 3.5z" fill="{shade}"/>
    <path d="M7.5 2.5q2-3.5 5-3t5.5 3.5q-6 1.5-10.5-.5z" fill="{beak}"/>
    <path transform="translate(-2 2) rotate({WING_ANGLES[wing]})" fill="#fff8dc"
      d="M1 0q-2-5.5-14-4q-1 3 2 4q-1 3 3 3q1 2.5 5 2t4-5z"/></g>"""
    sprite = _around_origin(body, DRAWING_RADIUS, side)
    return art.faded(sprite, 0.6) if look == "ghost" else sprite


@lru_cache(maxsize=2)
def feather(side: int) -> Surface:
    body = f'<path d="M1 9Q0 1 9 1Q9 9 1 9z" fill="{PLUMAGE[1]}" stroke="{PLUMAGE[2]}"/>'
    return art.svg(body, (10, 10), (side, side))


@lru_cache(maxsize=2)
def bang(side: int) -> Surface:
    spikes = "M0-10l2.4 5 5.4-3-1.6 5.4L10-1 6 2l2.6 5.4-5.6-1.4L.5 10"
    spikes += "l-2.7-4.6-5 2.6 1.2-5.4L-10 .5l4.4-3L-7.5-8l5 2.6z"
    body = f"""<path d="{spikes}" fill="#fff"/>
    <path d="{spikes}" transform="scale(.68)" fill="#ffd53d"/>"""
    return _around_origin(body, 10, side)


@lru_cache(maxsize=2)
def hand(side: int) -> Surface:
    """Its fingertip is in the middle."""
    body = f"""<circle r="11" fill="#fff" opacity=".35"/>
    <circle r="15" fill="none" stroke="#fff" stroke-width="1.5" opacity=".8"/>
    <path transform="rotate(-20)" fill="#fff" stroke="{GHOST_PLUMAGE[0]}" stroke-width="1.6"
      stroke-linejoin="round" d="M-4 22V1a4 4 0 0 1 8 0v12q5-3 7 2q5-2 6 3q5-1 5 4v7q0 9-9 9H2
      q-3 0-6-4l-8-11q2-6 8-1z"/>"""
    return _around_origin(body, 40, side)


@lru_cache(maxsize=COIN_FRAMES)
def coin(side: int, frame: int) -> Surface:
    width = max(abs(cos(pi * frame / COIN_FRAMES)), 0.2)
    body = f"""<g transform="scale({width} 1)">
    <circle r="9.3" fill="#ffd53d" stroke="#9a5a08" stroke-width="1.4"/>
    <circle r="6.6" fill="#f5a516"/><path d="{STAR}" transform="scale(.52)" fill="#fff6c4"/></g>"""
    return _around_origin(body, 10, side)


@lru_cache(maxsize=8)
def medal(side: int, rank: int) -> Surface:
    """From 1 to 4, and with as many stars."""
    metal = MEDAL_METALS[rank - 1]
    bright, dark = art.mix(metal, "white", 0.7), art.mix(metal, "#2b1640", 0.45)
    places = (
        ((0, 0),), ((-10, 0), (10, 0)), ((0, -9), (-10, 7), (10, 7)),
        ((0, -12), (-12, 0), (12, 0), (0, 12)),
    )[rank - 1]  # fmt: skip
    zoom = (1.8, 1, 0.9, 0.75)[rank - 1]
    stars = "".join(
        f'<path d="{STAR}" transform="translate({x} {y + drop}) scale({zoom})" fill="{fill}"/>'
        for drop, fill in ((2, dark), (0.5, "#fff"))
        for x, y in places
    )
    body = f"""
    <linearGradient id="g" gradientUnits="userSpaceOnUse" x1="-24" y1="-28" x2="20" y2="32">
      <stop stop-color="{bright}"/><stop offset=".5" stop-color="{metal}"/>
      <stop offset="1" stop-color="{dark}"/></linearGradient>
    <path d="M30-62H10L-12-24H8z" fill="#d63a58"/><path d="M-30-62h20L12-24H-8z" fill="#ff5d73"/>
    <path d="M-23-62h6L5-24h-6z" fill="#fff"/>
    <circle cy="2.5" r="34" fill="{dark}"/><circle r="34" fill="url(#g)"/>
    <circle r="26" fill="{metal}" stroke="{dark}" stroke-width="2"/>
    <path d="M-25 4A25 25 0 0 1 18-17Q-8-14-25 4z" fill="#fff" opacity=".3"/>{stars}"""
    return art.svg(body, (-50, -62, 100, 100), (side, side))


def _around_origin(body: str, radius: float, side: int) -> Surface:
    return art.svg(body, (-radius, -radius, 2 * radius, 2 * radius), (side, side))
