"""Handing a run to someone else."""

from cabinet import records
from cabinet.hosts.base import Host
from cabinet.language import _
from cabinet.records import Record
from cabinet.screens import wording


def share_replay(host: Host, record: Record) -> None:
    link = records.replay_link(record)
    if len(link) > records.MAX_LINK_CHARACTERS:
        host.save_file(f"{record.game.name}-replay.txt", link + "\n")
        return
    result = (
        f"{record.score:,}" if record.result is None else wording.result(record.mode, record.result)
    )
    boast = _("{game}: {result}. Can you beat it?")
    host.share(link, boast.format(game=_(record.game.title), result=result))
