"""Replays and levels as links. A replay file holds the same text."""

from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.game import Game, Mode
from cabinet.language import _
from cabinet.levels import Level
from cabinet.records.envelope import seal, unseal
from cabinet.records.limits import MAX_HOURS, MAX_REPLAY_CHARACTERS, MAX_TICKS
from cabinet.records.packing import Reader, Writer, damaged
from cabinet.records.record import Record, read_own_level, write_level

# What wrapping and quoting add: white space, quote marks, and invisible places to break a line.
_WRAPPING = str.maketrans("", "", " \t\r\n>\u00a0\u00ad\u200b\u3000")
_ESCAPED = {f"{code:02x}": chr(code) for code in range(256)}


def replay_link(record: Record) -> str:
    return f"#replay={seal(record.pack())}"


def read_replay(text: str, catalogue: Catalogue) -> Record:
    sealed = _after("replay=", text)
    if sealed is None:
        raise BadInput(_("This is not a replay."))
    record = Record.unpack(unseal(sealed), catalogue)
    if record.ticks > MAX_TICKS:
        raise BadInput(_("A replay lasts at most {hours} hours.").format(hours=MAX_HOURS))
    return record


def level_link(game: Game, mode: Mode, level: Level) -> str:
    out = Writer()
    out.text(game.name)
    out.text(mode.name)
    write_level(out, mode, level)
    return f"#level={seal(out)}"


def read_level_link(text: str, catalogue: Catalogue) -> tuple[Game, Mode, Level]:
    sealed = _after("level=", text)
    if sealed is None:
        raise BadInput(_("This is not a link to a level."))
    data = Reader(unseal(sealed))
    game = catalogue[data.text()]
    mode = game.mode(data.text())
    level = read_own_level(data, mode)
    if not data.done:
        raise damaged()
    return game, mode, level


def check_size(text: str, limit: int) -> None:
    if len(text) > limit:
        message = _("This link or file is too big: the limit is {limit} characters.")
        raise BadInput(message.format(limit=f"{limit:,}"))


def _after(marker: str, text: str) -> str | None:
    """What follows the marker in a link as people paste it."""
    check_size(text, MAX_REPLAY_CHARACTERS)
    # Twice, for a link that a mail filter has put inside a link of its own.
    clean = _unquote(_unquote(text.translate(_WRAPPING)))
    before, found, after = clean.partition(f"#{marker}")
    if not found:
        before, found, after = before.partition(marker)
    return after if found else None


def _unquote(text: str) -> str:
    """Percent-decoding, without the cost of shipping `urllib`."""
    first, *rest = text.split("%")
    pieces = (_ESCAPED.get(piece[:2].lower(), f"%{piece[:2]}") + piece[2:] for piece in rest)
    return (first + "".join(pieces)).translate(_WRAPPING)
