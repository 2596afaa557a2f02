"""The `#game=…` part of the page's address."""

from cabinet.errors import BadInput
from cabinet.game import Game, Setup
from cabinet.language import _

MAX_DIGITS = 12


def parse(address: str) -> dict[str, str]:
    """Names and values in lower case. Replays and levels have readers of their own."""
    pairs = (part.partition("=") for part in address.removeprefix("#").lower().split("&"))
    return {name.strip(): value.strip() for name, _equals, value in pairs if name and value}


def number(fields: dict[str, str], name: str, default: int) -> int:
    value = fields.get(name)
    if value is None:
        return default
    if not (value.isdecimal() and len(value) <= MAX_DIGITS):
        raise BadInput(_("“{name}” in the address must be a whole number.").format(name=name))
    return int(value)


def read_setup(game: Game, fields: dict[str, str], base: Setup) -> Setup:
    """What the address asks for, with whatever it leaves open taken from `base`."""
    mode = game.mode(fields.get("mode", base.mode))
    if mode.name != base.mode:
        base = game.setup(mode.name, base.seed)
    options = {name: number(fields, name, value) for name, value in base.options.items()}
    own_level = base.level if base.level and not base.level_number else None
    level = number(fields, "level", base.level_number)
    seed = number(fields, "seed", base.seed)
    return game.setup(mode.name, seed, options, level if "level" in fields else own_level or level)


def describes(game: Game, fields: dict[str, str], setup: Setup) -> bool:
    """Whether all that the address states is true of the setup."""
    return read_setup(game, fields, setup) == setup


def of_setup(setup: Setup, *, with_seed: bool) -> str:
    fields: dict[str, object] = {"game": setup.game, "mode": setup.mode, **setup.options}
    if setup.level_number:
        fields["level"] = setup.level_number
    if with_seed:
        fields["seed"] = setup.seed
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items())
