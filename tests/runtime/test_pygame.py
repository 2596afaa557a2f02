"""What pygame programmers reach for gives the same pictures on the desktop and on the web."""

import io
import json
from pathlib import Path

import pygame
import pytest

from builder.payload.headless import run_in_runtime
from tests.runtime.inside import gallery

MEAN_DIFFERENCE = 2  # of 255. The desktop has other JPEG, scaling and font code.


def picture_file(name):
    picture = pygame.Surface((32, 32), pygame.SRCALPHA)
    picture.fill("orange", (0, 0, 16, 32))
    picture.fill((0, 90, 200, 128), (16, 0, 16, 16))
    pygame.image.save(picture, file := io.BytesIO(), name)
    return file.getvalue()


@pytest.fixture(scope="module")
def files():
    svg = b'<svg width="32" height="32"><circle cx="16" cy="16" r="12" fill="teal"/></svg>'
    return {name: picture_file(name) for name in ("a.png", "a.jpg")} | {"a.svg": svg}


@pytest.fixture(scope="module")
def on_the_web(files):
    source = Path(gallery.__file__).read_text("utf-8")
    source += "import json\nprint(json.dumps({name: pixels(name) for name in PICTURES}))"
    return json.loads(run_in_runtime(source, files))


@pytest.mark.parametrize("name", gallery.PICTURES)
def test_the_same_picture(name, on_the_web, files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, content in files.items():
        (tmp_path / file).write_bytes(content)
    ours, theirs = gallery.pixels(name), on_the_web[name]
    assert len(set(ours)) > 1
    difference = sum(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    assert difference / len(ours) < MEAN_DIFFERENCE
