"""What the arcade needs from the place where it runs."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from cabinet.art import Canvas
from cabinet.inputs import Input
from cabinet.saves import Storage
from cabinet.ui.mirror import Mirror
from cabinet.viewport import Viewport


class Status(NamedTuple):
    screen: str
    game: str | None = None
    mode: str | None = None
    tick: int = 0
    score: int = 0


class Frame(NamedTuple):
    """What one turn of the loop leaves for the host."""

    drawn: bool  # the screen changed
    idle: bool  # nothing will change until the next input
    status: Status
    mirror: Mirror
    trail: tuple[str, ...]  # the address of each open screen, the launcher's first
    nap: float = 0  # if idle: the seconds after which a frame of that length is wanted anyway


class Host(ABC):
    screen: Canvas
    viewport: Viewport
    storage: Storage
    address: str  # the fragment that the arcade was opened with
    locales: Sequence[str]  # the player's languages, best first
    calm: bool = False  # reduced motion
    touch: bool = False  # the screen is mainly touched
    can_vibrate: bool = False
    can_fill_screen: bool = True

    @abstractmethod
    async def next_frame(self, frame: Frame) -> tuple[float, Sequence[Input]] | None:
        """Show a frame and wait for the next: its seconds and inputs, or None on quitting."""

    @abstractmethod
    def today(self) -> int:
        """Local days since 1970."""

    @abstractmethod
    def new_seed(self) -> int: ...

    @abstractmethod
    def fetch(self, name: str) -> None:
        """Get one of the site's files; `Fetched` follows."""

    @abstractmethod
    def system_text(self, words: str, size: int) -> Surface:
        """White text in the system's fonts, which cover scripts that ours do not."""

    @abstractmethod
    def load_sound(self, number: int, source: array[float] | Path) -> None: ...

    @abstractmethod
    def play_sound(self, number: int, volume: float, pitch: float) -> None: ...

    def vibrate(self, milliseconds: int) -> None:  # noqa: B027
        """Only where `can_vibrate`."""

    @abstractmethod
    def share(self, fragment: str, words: str) -> None:
        """Offer a link to this arcade; `Notice` may follow."""

    @abstractmethod
    def save_file(self, name: str, text: str) -> None:
        """Hand the player a file; `Notice` may follow."""

    @abstractmethod
    def choose_file(self) -> None:
        """Ask the player for a file; `FileChosen` may follow."""

    @abstractmethod
    def toggle_full_screen(self) -> None: ...
