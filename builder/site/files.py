"""Files named by their content, so that a cache can never hand out a stale one."""

import gzip
from pathlib import Path, PurePath
from typing import TypedDict

from builder.cache import digest

HASH_HEX_DIGITS = 10


class SiteFile(TypedDict):
    """As in web/loading/site.d.ts."""

    url: str
    bytes: int
    size: int


def add_file(folder: Path, name: str, data: bytes, *, compress: bool = False) -> SiteFile:
    """Compress what hosts would not: many only compress the types they know as text."""
    plain = PurePath(name)
    stored = gzip.compress(data) if compress else data
    url = f"{plain.stem}-{digest(stored)[:HASH_HEX_DIGITS]}{plain.suffix}{'.gz' * compress}"
    (folder / url).write_bytes(stored)
    return {"url": url, "bytes": len(stored), "size": len(data)}
