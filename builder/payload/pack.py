"""Joins named parts into one download, which web/python/pack.js splits without copying."""

import json


def pack(parts: dict[str, bytes]) -> bytes:
    index = json.dumps([[name, len(part)] for name, part in parts.items()], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *parts.values()])
