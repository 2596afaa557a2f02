"""Runs, and their records: replays, links and suspended games. See docs/formats.md."""

from cabinet.records.daily import daily_setup, day_text
from cabinet.records.limits import MAX_LINK_CHARACTERS, MAX_REPLAY_CHARACTERS
from cabinet.records.links import level_link, read_level_link, read_replay, replay_link
from cabinet.records.record import Record
from cabinet.records.replay import Replay, resume
from cabinet.records.run import Run, bot_run
from cabinet.records.tape import Playback

__all__ = [
    "MAX_LINK_CHARACTERS",
    "MAX_REPLAY_CHARACTERS",
    "Playback",
    "Record",
    "Replay",
    "Run",
    "bot_run",
    "daily_setup",
    "day_text",
    "level_link",
    "read_level_link",
    "read_replay",
    "replay_link",
    "resume",
]
