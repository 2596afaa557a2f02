"""Every screen of the arcade, reached as a player would reach it."""

import games
from cabinet import inputs
from cabinet.language import _
from tests.driver import NO_NOTCH, Driver

# name: size, and the notches at top, right, bottom and left
SCREENS = {
    "small": ((320, 568), NO_NOTCH),
    "phone": ((390, 844), (47, 0, 34, 0)),
    "turned": ((844, 390), (0, 47, 21, 47)),
    "tablet": ((820, 1180), (24, 0, 20, 0)),
    "desktop": ((1440, 900), NO_NOTCH),
}
MID_PLAY_TICKS = 420


def open_arcade(screen, locale="en", density=1, address=""):
    size, insets = SCREENS[screen]
    return Driver(address, size, density, insets=insets, locale=locale, touch=screen != "desktop")


def visit(driver, address):
    driver.send(inputs.Visit(address))
    driver.settle()


def press(driver, *labels):
    for label in labels:
        driver.press(label)
        driver.settle()


def mode_scenes(driver):
    """Leaves the driver on each mode's ready screen, in its play, and at its end."""
    for game in games.catalogue():
        for mode in game.modes:
            level = "&level=12" if mode.grid and len(game.level_files()) > 11 else ""
            visit(driver, f"#game={game.name}&mode={mode.name}&seed=7{level}")
            yield f"{game.name}-{mode.name}-ready"
            driver.let_bot_play(MID_PLAY_TICKS)
            yield f"{game.name}-{mode.name}-play"
            if not driver.rules.over:
                driver.key("escape")
                driver.settle()
                press(driver, _("End game"))
            driver.until("over")
            driver.settle()
            yield f"{game.name}-{mode.name}-over"


def menu_scenes(driver):
    """Leaves the driver on each of the cabinet's own screens."""
    yield "launcher-new"
    visit(driver, "#game=flappy&seed=7")
    driver.let_bot_play(1500)
    driver.key("escape")
    driver.settle()
    yield "pause"
    press(driver, _("Resume"))
    driver.until("over")
    driver.settle()
    driver.type(_("Your name (optional)"), "Zoë 小林")
    yield "new-best"
    press(driver, _("Ranking"))
    yield "ranking"
    press(driver, "1,")
    driver.frames(200)
    yield "replay"
    press(driver, _("Skip to the end"))
    driver.until("over")
    driver.settle()
    yield "replay-over"
    yield from _level_scenes(driver)
    for game, mode in (("tiles", "Classic"), ("pool", "Eight-ball")):
        visit(driver, f"#game={game}")
        press(driver, _("Modes: {current}").format(current=""))
        yield f"{game}-modes"
        press(driver, _(mode))
        yield f"{game}-options"
    visit(driver, "#game=bubbles&seed=7")
    driver.let_bot_play(200)
    visit(driver, "#")
    yield "launcher"
    press(driver, _("Daily challenge"))
    yield "daily"
    press(driver, _("Back"), _("Settings"))
    yield "settings"
    visit(driver, "#replay=cut-off")
    yield "message"


def _level_scenes(driver):
    for name in ("breakout", "bubbles"):
        mode = next(mode for mode in games.catalogue()[name].modes if mode.grid)
        visit(driver, f"#game={name}&mode={mode.name}&seed=7")
        driver.let_bot_play(20_000)
        driver.until("over")
        driver.settle()
        yield f"{name}-stars"
        press(driver, _("Modes"), _("Make a level"))
        board = driver.rect_of(_("Board. Arrows move, Space draws."))
        for brush, depth in zip(mode.grid.cells.values(), (0.06, 0.14, 0.21), strict=False):
            driver.press(_(brush))
            y = board.top + board.h * depth
            driver.drag((board.left + board.w * depth, y), (board.right - board.w * depth, y))
        yield f"{name}-editor"
        press(driver, _("Name and settings"))
        yield f"{name}-details"
        press(driver, _("Done"), _("Keep"), _("Back"), _(mode.title))
        driver.frames(240)
        yield f"{name}-levels"
    press(driver, _("Delete"))
    yield "question"
