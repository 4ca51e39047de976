"""The players' last word on who matched: choose a board, then each board that is, or is not, the same."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.match_game import flow
from game.match_game.screens.reveal.links_consent import LinksConsent
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.consent import deciders
from game.rules.errors import IllegalMove
from game.shell.idle import IdleLine
from game.ui.painter import Painter
from game.ui.palette import INK, SKY, WHITE
from game.ui.prompts import Prompt

_THE_TV = ""  # stands for every pad and the pointer, which share one choice; each phone has its own


class Settling:
    def __init__(self, studio: Studio, reveal: Reveal, end: Callable[[bool], object]) -> None:
        """`end` is told whether there are changes that stand."""
        self._studio = studio
        self._reveal = reveal
        self._end = end
        self._focus = studio.scene.focus
        self._chosen: dict[Device, int] = {}
        self._shown = _THE_TV  # whoever acted last, whose choice the TV shows
        self._focus.put(0)
        self._ask_for_a_board()

    @property
    def cursor(self) -> int:
        return self._focus.spot.index

    @property
    def instructions(self) -> str:
        """They are worded for a phone that has just asked to settle, or else for the MC."""
        scene, latest = self._studio.scene, self._studio.scene.couch.taking.latest
        settler = latest.device if latest.via is Via.PHONE else scene.mc and scene.mc.device
        return scene.couch.audience([settler]).words(Call.SETTLE) if settler else Call.SETTLE

    @property
    def reminder(self) -> IdleLine:
        return IdleLine((self.instructions,), Prompt(Button.NORTH, "Done", "✅"))

    def heading(self, phone: Device) -> Heading:
        note = "Tap another to join them, or to part them." if phone in self._chosen else "Tap a board."
        return Heading("Who matched?", "🔗", note, says=())

    def offers(self, device: Device, boards: Sequence[Offer]) -> list[Offer]:
        """`boards` says how each seat's looks on a phone."""
        to_choose = [
            replace(
                board,
                act=partial(self._choose, seat),
                place=self._reveal.boards[seat].rect,
                verb=self._verb(seat),
                says=(),
                sound="",
                on_phone=replace(board.on_phone, chosen=seat == self._chosen.get(device)),
            )
            for seat, board in enumerate(boards)
        ]
        done = Offer("Done", "✅", partial(self._finish, device), button=Button.NORTH, sound="")
        return [*to_choose, done, *self._way_back(_THE_TV, Via.TV), *self._way_back(device, Via.PHONE)]

    def paint(self, paint: Painter) -> None:
        boards = self._reveal.boards
        if (chosen := self._chosen.get(self._shown)) is not None:
            rect = boards[chosen].rect
            paint.ring(rect.inflate(28, 28), SKY, 42, 14)  # no match glows in this
            paint.picture("📌", (rect.left + 26, rect.top + 8), 64)
        rect = boards[self.cursor].rect
        paint.ring(rect.inflate(28, 28), WHITE, 42, 8)
        finger = pygame.Vector2(rect.right - 22, rect.bottom + 26 + paint.sway(self._studio.seconds, 0.9, 6))
        paint.disc(finger, 44, INK)
        paint.picture("👆", finger, 66)

    def _way_back(self, chooser: Device, via: Via) -> list[Offer]:
        if chooser in self._chosen:
            let_go = partial(self._let_go, chooser)
            return [Offer("Another group", act=let_go, button=Button.EAST, via=via, sound="")]
        if self._studio.view.any_on_paper:  # then there is no word of the judge's to go back to
            return []
        return [Offer("Cancel", act=partial(self._end, False), button=Button.EAST, via=via, sound="back")]

    def _verb(self, seat: int) -> str:
        chosen = self._chosen.get(_THE_TV, seat)
        return "Choose" if chosen == seat else "Not the same" if self._joined(chosen, seat) else "The same"

    def _joined(self, seat: int, other: int) -> bool:
        return any(seat in group and other in group for group in self._studio.view.current.groups)

    def _choose(self, seat: int) -> None:
        latest = self._studio.scene.couch.taking.latest
        chooser = self._shown = latest.device if latest.via is Via.PHONE else _THE_TV
        chosen = self._chosen.get(chooser)
        if chosen is None:
            self._chosen[chooser] = seat
            self._focus.put((seat + 1) % len(self._reveal.boards))
            self._studio.audio.play("select")
            self._reveal.say("Who else said the same?", "🔗")
        elif chosen == seat:
            self._let_go(chooser)
        else:
            self._join_or_part(chosen, seat)

    def _let_go(self, chooser: Device) -> None:
        del self._chosen[chooser]
        self._shown = chooser
        self._studio.audio.play("back")
        self._ask_for_a_board()

    def _ask_for_a_board(self) -> None:
        self._reveal.say("Who matched? Choose a board", "🔍")

    def _join_or_part(self, chosen: int, seat: int) -> None:
        studio, parting = self._studio, self._joined(chosen, seat)
        try:
            studio.do(flow.Part(seat) if parting else flow.Join(chosen, seat))
        except IllegalMove as refusal:
            studio.audio.play("refuse")
            self._reveal.say(str(refusal), "🚫")
        else:
            studio.audio.play("undo" if parting else "match")
            self._reveal.say("Who else said the same?", "🔗")
            self._reveal.turn_all()

    def _finish(self, device: Device) -> None:
        """Overruling the judge needs somebody's consent. Saying what is on paper needs none."""
        scene, view = self._studio.scene, self._studio.view
        changed = view.current.groups != view.current.groups_before
        others = deciders(scene.present, scene.mc, device) if changed and not view.any_on_paper else []
        if others:
            readers = [member for member in others if not member.player.little_one] or others
            scene.stack.push(LinksConsent(scene.couch, view, device, readers, self._end))
        else:
            scene.audio.play("select")
            self._end(changed)
