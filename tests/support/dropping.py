"""A family's files, put in the decks folder or dropped on a rig's window."""

import time

import pygame

from game.match_game.library import Library
from game.match_game.screens.set_up.screen import MatchSetup
from game.shell.title.title import Title
from tests.support.match_play import seated_pads

COUSINS = "Name a cousin,Sam,Ada,Tom,Mia\nName a street,High,Mill,Park,Oak\n"
PLAIN_LIST = "Name a cousin\nGrandad is good at ___\n"
BROKEN = 'Question,Answer 1,Answer 2\nName a street,"High,Mill\n'


def finish_reading(rig):
    """An editor that waited for its save leaves a frame later, and the folder is then read again."""
    for _ in range(2):
        rig.frame()
        while rig.couch.shared(Library).busy:
            time.sleep(0.002)
            rig.frame()


def save(folder, name, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def drop(rig, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    finish_reading(rig)


def pass_over_drops(rig):
    """Back to the title screen, with no file left waiting for its turn."""
    while True:
        rig.stack.reset(title := Title(rig.couch))
        finish_reading(rig)
        if rig.top is title:
            return


def words_on(notice):
    return " ".join(" ".join(line for page in notice.pages for line in page.lines).split())


def open_setup(rig, people=1):
    pads = seated_pads(rig, people)
    rig.stack.push(MatchSetup(rig.couch))
    finish_reading(rig)
    return pads
