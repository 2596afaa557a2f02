"""The arcade's icons: SVG paths, stroked in a box of 24."""

from functools import lru_cache

from pygame import Surface

from cabinet import art

BACK = "M15 5 8 12l7 7"
NEXT = "M9 5l7 7-7 7"
CLOSE = "M6.5 6.5l11 11M17.5 6.5l-11 11"
PLAY = "M8 5.5v13l10.5-6.5z"
PAUSE = "M7.5 6h2v12h-2zM14.5 6h2v12h-2z"
STOP = "M7 7h10v10H7z"
SKIP = "M6 6v12l9-6zM18.5 6v12"
AGAIN = "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5"
UNDO = "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11"
HOME = "M4 11.5 12 4.5l8 7M6.5 10v9.5h11V10M12 19.5v-4"
MODES = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z"
TROPHY = (
    "M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5c0 3 1.5 4.5 3.5 4.5"
    "M16 6.5h3.5c0 3-1.5 4.5-3.5 4.5M12 14v5M8.5 19.5h7"
)
SHARE = "M12 14.5v-10M8 8l4-4 4 4M5.5 12.5v7h13v-7"
WATCH = "M3 12c4.5-8 13.5-8 18 0-4.5 8-13.5 8-18 0zM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
SETTINGS = (
    "M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8M12.5 7.5a2.5 2.5 0 1 0 5 0 "
    "2.5 2.5 0 1 0-5 0M6.5 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
)
SOUND = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9.5q2 2.5 0 5M18.5 7q4 5 0 10"
MUTED = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5"
VIBRATE = "M8.5 4.5h7v15h-7zM4.5 9v6M19.5 9v6"
FULL_SCREEN = "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15"
DOWNLOAD = "M12 4.5v10M8 11l4 4 4-4M5 19.5h14"
OPEN = "M4 18.5v-13h5.5l2 2.5H20v10.5z"
PENCIL = "M5 19l1-4.5L15.5 5 19 8.5 9.5 18zM13.5 7 17 10.5"
ERASER = "M9 19 4.5 14.5l9-9.5L20 11.5 12.5 19zM9 10l6 6M12 19h8"
LOCK = "M6.5 11h11v8.5h-11zM8.5 11V8a3.5 3.5 0 0 1 7 0v3"
CHECK = "M5 12.5l5 5 9-10.5"
TRASH = "M5 7.5h14M9.5 7V4.5h5V7M7 8l.8 11.5h8.4L17 8"
FLAG = "M6 20V4.5M6 5.5h12l-3 4 3 4H6"
STAR = "M12 2.8l2.85 5.9 6.45.9-4.7 4.5 1.15 6.4L12 17.45 6.25 20.5 7.4 14.1 2.7 9.6l6.45-.9z"
SOLID = {PLAY, PAUSE, STOP, SKIP}


@lru_cache(maxsize=96)
def icon(path: str, size: int, colour: str, fill: str = "none") -> Surface:
    fill = colour if path in SOLID else fill
    body = (
        f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="2.2" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return art.svg(body, (24, 24), (size, size))
