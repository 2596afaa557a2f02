"""Saves as one file a key."""

import os
from pathlib import Path

SUFFIX = ".json"


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, key: str) -> Path:
        return self._folder / (key + SUFFIX)

    def get(self, key: str) -> str | None:
        try:
            return self._path(key).read_text("utf-8-sig", errors="replace")
        except FileNotFoundError:
            return None

    def set(self, key: str, value: str) -> None:
        """Whole or not at all, even if the program is killed meanwhile."""
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / f"{key}.{os.getpid()}.part"
        try:
            draft.write_text(value, "utf-8")
            draft.replace(self._path(key))
        finally:
            draft.unlink(missing_ok=True)

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def keys(self) -> list[str]:
        return [path.stem for path in self._folder.glob(f"*{SUFFIX}")]
