import pygame

from tests.contact_sheet import reference_pictures

COLOUR_TOLERANCE = (20, 20, 20, 255)
MOST_CHANGED = 0.002  # of the pixels


def test_screens_look_like_their_reference_pictures():
    changed = {}
    for path, picture in reference_pictures():
        reference = pygame.image.load(path).convert(picture)
        assert reference.size == picture.size, path.name
        alike = pygame.mask.from_threshold(picture, "black", COLOUR_TOLERANCE, reference).count()
        changed[path.name] = 1 - alike / (picture.width * picture.height)
    assert len(changed) == len([*path.parent.iterdir()])
    assert {name for name, share in changed.items() if share > MOST_CHANGED} == set(), (
        "If the change is wanted, run: python -m tests.contact_sheet --references"
    )
