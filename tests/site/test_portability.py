import pytest

from builder.errors import BuildError
from builder.site.portability import check_source


@pytest.mark.parametrize(
    ("source", "line", "named", "advice"),
    [
        ("import pygame\npygame.display.flip()", 2, "pygame.display.flip", "View.draw"),
        ("import pygame as pg\n\npg.mixer.Sound('a')", 3, "pygame.mixer.Sound", "cabinet.sound"),
        ("from pygame import mixer as m", 1, "pygame.mixer", "cabinet.sound"),
        ("from pygame.mixer import Sound", 1, "pygame.mixer.Sound", "cabinet.sound"),
        ("import pygame.mixer", 1, "pygame.mixer", "cabinet.sound"),
        ("from pygame import *\ndisplay.update()", 2, "pygame.display.update", "View.draw"),
        ("from pygame import font\nfont.SysFont('a', 9)", 2, "pygame.font.SysFont", "cabinet.text"),
        ("def f():\n    import time\n    time.sleep(1)", 3, "time.sleep", "ticks"),
        (
            "\ufeffimport pygame\r\npygame.key.get_pressed()",
            2,
            "pygame.key.get_pressed",
            "Controls",
        ),
    ],
)
def test_refused_with_its_line_and_what_to_use(source, line, named, advice):
    with pytest.raises(BuildError) as refusal:
        check_source(source.encode(), "games/a/view.py")
    assert str(refusal.value).startswith(f"games/a/view.py:{line}: {named} ")
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    "source",
    [
        "import pygame\npygame.draw.circle; pygame.font.Font; pygame.sprite.Group; pygame.mask",
        "# pygame.display.flip()\nnote = 'pygame.mixer'",
        "def f(self, display):\n    self.mixer.play(); display.flip()",
        "from pygame import *\ndef react(event, key):\n    return event.name, key.lower()",
        "from . import time\ntime.sleep()",
    ],
)
def test_look_alikes_pass(source):
    check_source(source.encode(), "view.py")


def test_a_syntax_error_names_its_line():
    with pytest.raises(BuildError, match=r"^view\.py:2: "):
        check_source(b"a = 1\nb = (", "view.py")
