"""Photographs for tests, and the ways in which they reach the game."""

import io

import pygame
from PIL import Image

from game import background
from game.resources import photo_files
from game.shell.photos.importing import Importing

COLOURS = ("red", "lime", "blue", "yellow", "magenta")


def save_photos(folder, count=5, size=(60, 80)):
    """Each is of one colour, and no two files are the same."""
    folder.mkdir(exist_ok=True)
    paths = [folder / f"IMG_{number:04}.png" for number in range(count)]
    for number, path in enumerate(paths):
        Image.new("RGB", (size[0], size[1] + number), COLOURS[number % len(COLOURS)]).save(path)
    return paths


def jpeg(size=(60, 80), colour="red"):
    """As a phone's page sends one."""
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def fill_album(folder, count=5):
    background.photographs.finish()  # its sweep at the start would take these drafts for leftovers
    return [photo_files.add(path).picture for path in save_photos(folder, count)]


def drop(rig, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    rig.frame()
    settle(rig)


def settle(rig):
    """Until all has been copied and saved, and presses count again."""
    while rig.couch.shared(Importing).busy:
        background.photographs.finish()
        rig.frame()
    for queue in (background.photographs, background.saving, background.pictures, background.stages):
        queue.finish()
    rig.wait(0.7)
