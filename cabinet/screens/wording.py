"""How results and setups are put into words."""

from cabinet import records, text
from cabinet.game import Game, Mode, Setup
from cabinet.language import _


def result(mode: Mode, value: int) -> str:
    match mode.ranking and mode.ranking.unit:
        case "ticks":
            return text.clock(value, decimals=2)
        case "shots":
            return _("1 shot") if value == 1 else _("{count} shots").format(count=value)
        case _:
            return f"{value:,}"


def best(mode: Mode, value: int) -> str:
    return _("Best {result}").format(result=result(mode, value))


def stars(earned: int) -> str:
    return _("{earned} of 3 stars").format(earned=earned)


def streak(days: int) -> str:
    return _("{days}-day streak").format(days=days)


def day_of_month(day: int) -> str:
    return records.day_text(day)[-2:].removeprefix("0")


def level(setup: Setup) -> str:
    return (
        _("Level {number}").format(number=setup.level_number)
        if setup.level_number
        else _("Custom level")
    )


def variant(game: Game, setup: Setup) -> str:
    """The mode, with its level and whichever options differ from their defaults."""
    mode = game.mode(setup.mode)
    parts = [_(mode.title), level(setup)] if setup.level else [_(mode.title)]
    for option in mode.options:
        label = _(option.choices[setup.options[option.name]])
        if not label.isdecimal():
            parts.append(label)
        elif setup.options[option.name] != option.default:
            parts.append(f"{_(option.title)} {label}")
    return " · ".join(parts)
