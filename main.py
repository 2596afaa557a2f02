"""Pocket Arcade. `python main.py [GAME]` opens a window; in the browser, the page runs this."""

import games
from cabinet.loop import launch

launch(games.catalogue())
