"""Somebody with only a mouse, or only a finger, who finds things by the words on the screen."""

import pygame

from game.shell.lobby.lobby import LONG_CALL
from game.shell.title.title import Title


class Clicker:
    def __init__(self, rig, touch):
        self.rig, self.touch = rig, touch

    @property
    def words(self):
        return self.rig.words()

    def at(self, place):
        self.rig.click(place.center if isinstance(place, pygame.Rect) else place, self.touch)

    def on(self, *all_words):
        for words in all_words:
            self.at(self.words[words])

    def hold(self, place, seconds):
        self.rig.move(place.center, self.touch)
        self.rig.mouse_button(place.center, True, self.touch)
        self.rig.wait(seconds)
        self.rig.mouse_button(place.center, False, self.touch)

    def join(self):
        self.rig.stack.push(Title(self.rig.couch))
        self.on("to play", "Click to join")

    def reach_setup(self, game, sharer=False):
        self.join()
        if sharer:
            self.on("Share a pad", "Ready?")
        self.on("Ready?")
        self.rig.until(lambda: self.rig.top.phase == "choose", LONG_CALL + 1)
        self.on(game)
        if getattr(self.rig.top, "journey", False):
            self.on("Game")
