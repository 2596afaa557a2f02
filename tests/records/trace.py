"""A run's state at every tick. This file also runs in WebAssembly, so it imports little."""

import marshal
from zlib import crc32

from cabinet.records import Replay, read_replay
from cabinet.records.snapshot import flatten
from games import catalogue

EXACT_WITHOUT_SHARING = 2  # this marshal format keeps every bit of a float, and no identities


def fingerprint(rules):
    return crc32(marshal.dumps(flatten(rules), EXACT_WITHOUT_SHARING))


def trace(link):
    replay = Replay(read_replay(link, catalogue()))
    states = [fingerprint(replay.run.rules)]
    while not replay.done:
        replay.step()
        states.append(fingerprint(replay.run.rules))
    return states
