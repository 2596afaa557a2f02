"""Results kept in the user's cache, keyed by their inputs and written atomically."""

import fcntl
import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from builder.paths import cache_folder

KEY_HEX_DIGITS = 16


def digest(*inputs: str | bytes | Path) -> str:
    """A short key for these inputs. A path stands for its content."""
    whole = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:KEY_HEX_DIGITS]


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for this key. It is made once, and never seen half made."""
    folder = cache_folder() / f"{name}-{key}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f".{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # A second build waits for this one's result.
        if not folder.is_dir():
            with tempfile.TemporaryDirectory(prefix=".making-", dir=folder.parent) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    return folder
