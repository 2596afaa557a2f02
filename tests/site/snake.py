"""Follows docs/adding-a-game.md."""

import re
import shutil
from pathlib import Path

import pygame

from builder.paths import ROOT
from tests.site.commands import arcade

APPLE_COLOUR = (255, 0, 0)


def listings():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    return dict(re.findall(r"```python\n# (games/\S+)\n(.*?)```", guide, re.DOTALL))


def make_snake(project: Path, sound=".ogg"):
    arcade("new", "snake", cwd=project)
    for name, code in listings().items():
        (project / name).write_text(code.replace(".ogg", sound), "utf-8")
    apple = pygame.Surface((32, 32), pygame.SRCALPHA)
    pygame.draw.circle(apple, APPLE_COLOUR, (16, 16), 15)
    pygame.image.save(apple, project / "assets/snake/apple.png")
    sample = Path(pygame.__file__).parent / f"examples/data/house_lo{sound}"
    shutil.copyfile(sample, project / f"assets/snake/bite{sound}")
