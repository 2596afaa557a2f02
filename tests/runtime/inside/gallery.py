"""A small picture from each part of pygame."""

from pathlib import Path

import pygame
from pygame import Surface, draw, image, mask, sprite, transform


def shapes(screen):
    draw.aacircle(screen, "gold", (20, 20), 14)
    draw.rect(screen, "red", (30, 5, 25, 20), 3, border_radius=6)
    draw.polygon(screen, "green", [(5, 60), (30, 35), (55, 60)])
    draw.aaline(screen, "white", (0, 30), (63, 45))
    draw.arc(screen, "cyan", (10, 10, 40, 40), 0, 2, 2)


def transforms(screen):
    picture = image.load("a.png")
    screen.blit(transform.rotozoom(picture, 30, 0.8))
    screen.blit(transform.smoothscale(picture, (20, 28)), (40, 0))
    screen.blit(transform.flip(transform.rotate(picture, 90), True, False), (0, 32))
    screen.blit(transform.gaussian_blur(transform.scale(picture, (30, 30)), 2), (32, 32))


def lettering(screen):
    pygame.font.init()
    # Drawn large, because only the desktop's FreeType nudges small letters to the pixel grid.
    words = pygame.Font(None, 400).render("Zoë", True, "white")
    screen.blit(transform.smoothscale_by(words, 1 / 8))


def masks(screen):
    disc = mask.from_surface(image.load("a.svg"))
    screen.blit(disc.overlap_mask(disc, (8, 4)).to_surface(), (disc.count() % 16, 10))


def sprites(screen):
    group = sprite.Group()
    for x in (0, 12, 40):
        each = sprite.Sprite(group)
        each.image = image.load("a.svg")
        each.rect = each.image.get_frect(x=x, y=x / 2)
    sprite.spritecollide(each, group, True, sprite.collide_mask)
    group.draw(screen)


def loading(name):
    def show(screen):
        screen.blit(image.load(name))
        with Path(name).open("rb") as file:
            screen.blit(image.load(file, name), (32, 32))

    return show


PICTURES = {it.__name__: it for it in (shapes, transforms, lettering, masks, sprites)}
PICTURES |= {name: loading(name) for name in ("a.png", "a.jpg", "a.svg")}


def pixels(name):
    screen = Surface((64, 64), 0, 32)
    PICTURES[name](screen)
    return list(image.tobytes(screen, "RGB"))
