"""The one loop that runs every screen of every game."""

from cabinet import hosts
from cabinet.arcade import Arcade
from cabinet.catalogue import Catalogue
from cabinet.hosts.base import Host


async def play(host: Host, catalogue: Catalogue) -> None:
    arcade = Arcade(host, catalogue)
    frame = arcade.frame(0, ())
    while news := await host.next_frame(frame):
        frame = arcade.frame(*news)


def launch(catalogue: Catalogue) -> None:
    hosts.run(lambda host: play(host, catalogue))
