"""A jungle at dusk."""

import pygame

from tools.stage_art.tiled_map import Design

CHARACTERS = (
    ("fox", "🦊", "#b0e2ff"),
    ("frog", "🐸", "#ffbedc"),
    ("lion", "🦁", "#bef5aa"),
    ("elephant", "🐘", "#ffec8c"),
    ("giraffe", "🦒", "#a0beff"),
    ("parrot", "🦜", "#fffcf0"),
    ("butterfly", "🦋", "#ffc88c"),
    ("flamingo", "🦩", "#8cf0de"),
    ("snake", "🐍", "#e6d6ff"),
    ("panda", "🐼", "#ffa8a0"),
    ("monkey", "🐒", "#e4f678"),
    ("ladybird", "🐞", "#8cdea0"),
    ("banana", "🍌", "#b89cf5"),
    ("zebra", "🦓", "#f0b4fa"),
    ("turtle", "🐢", "#f4e0c4"),
)


def design() -> Design:
    sky = pygame.Surface((1920, 1080), pygame.SRCALPHA)
    sky.fill("#1c2450")
    return Design("Jungle", "#1c2450", CHARACTERS, {"sky": sky}, {})
