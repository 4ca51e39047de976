"""What goes on over whichever screen is on top: chores, the voice, reminders, toasts and the moon."""

import pygame

from game.engine.stack import Scene
from game.shell.couch import LAST_GAME_PICTURE, Couch, Role
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE

_MOON = (SAFE.left - 20, SAFE.top + 10)


class Narrator(Scene):
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._stack = couch.app.stack
        self._voice = couch.app.audio.voice
        self._screen: Screen | None = None
        self._focus: tuple[str, ...] = ()
        self._voice.reword = self._for_whoever_plays

    def update(self, dt: float) -> None:
        couch = self._couch
        games = [screen for screen in couch.screens if screen.role is Role.GAME]
        couch.app.audio.set_music(games[-1].music if games else None if couch.asleep else "menu")
        for chore in couch.each_frame:
            chore(dt)
        self._speak(dt)
        if not self._toasts_wait:
            couch.toasts.update(dt)

    def draw(self, screen: pygame.Surface) -> None:
        couch, paint = self._couch, Painter(screen, self._couch.app.settings)
        if couch.last_game:
            paint.disc(_MOON, 46, GOLD)
            paint.disc(_MOON, 41, INK)
            paint.picture(LAST_GAME_PICTURE, _MOON, 56)
        if not self._toasts_wait:
            # The lobby's cards come down as far as the lowest toast.
            in_lobby = any(each.role is Role.LOBBY for each in couch.screens[-1:])
            couch.toasts.paint(paint, newest_only=in_lobby)
        if line := couch.idle.shown:
            couch.idle.paint(paint, line.prompt, couch.audience(line.devices))

    def _speak(self, dt: float) -> None:
        """Says what a new screen is, then whatever has the focus, and in the end what to press."""
        couch = self._couch
        top = self._stack.top if self._stack and isinstance(self._stack.top, Screen) else None
        if top:
            top.presenter.keep_offers()
        focus = top.focus_lines if top else ()
        if top is not self._screen:
            self._voice.mention(*(top.heading.lines if top else ()), *focus)
            couch.idle.restart()
        elif focus != self._focus:
            same_row = focus[:1] == self._focus[:1]  # then only its value is news
            self._voice.mention(*(focus[1:] if same_row else focus))
        self._screen, self._focus = top, focus
        # Nobody has joined on the title screen or in a demo.
        joined = couch.party.people or couch.has_open(Role.LOBBY)
        couch.idle.update(dt, top.idle_line if top and joined and not top.shows_secret else None)

    def _for_whoever_plays(self, line: str) -> str:
        screens = self._couch.opened(Screen)
        return screens[-1].audience.words(line) if screens else line

    @property
    def _toasts_wait(self) -> bool:
        """A toast would call the room back to the screen."""
        return bool(self._stack) and self._stack.top.shows_secret
