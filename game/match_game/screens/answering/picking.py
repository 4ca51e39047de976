"""Picking a tile: by its button, after its box's arrow if it has one, or by a click."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

import pygame

from game.engine.input.actions import CROSS, Button, Device, Via
from game.match_game import flow
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.button_tiles import BUTTONS
from game.match_game.screens.tiles.tile import Tile
from game.match_game.voice_lines import Call
from game.offers.offer import Act, Offer
from game.rules.match_game.questions import Answer
from game.shell.idle import IdleLine
from game.shell.playing.secret_pick import SecretPick
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD
from game.ui.prompts import BAR, Prompt

_SECRET_PICK = "Pick in secret"
_SECRET_BUTTON = pygame.Rect(BAR.right - 330, BAR.top, 330, BAR.height)
BESIDE_SECRET_BUTTON = pygame.Rect(BAR.topleft, (BAR.width - _SECRET_BUTTON.width - 12, BAR.height))


def how_to_pick(view: flow.View) -> Call:
    on_desks = view.options.mode is flow.Mode.SHOW and len(flow.go_of(view).players) > 2
    return Call.ON_DESK if on_desks else Call.ONE_PRESS


class Picking:
    """Nothing that the room sees or hears depends on which tile a press picks."""

    def __init__(self, studio: Studio, tiles_of: Callable[[int], Sequence[Tile]]) -> None:
        self._studio = studio
        self._tiles_of = tiles_of
        self.aims: dict[int, Button] = {}  # the arrow that each seat has pressed, until their next button
        self._reminded = False
        self._coaching = cycle((Call.ARROW_FIRST, Call.FIND_ARROW))

    def picker(self, device: Device) -> int | None:
        """The seat for which this device picks on the TV just now."""
        view, seats = self._studio.view, self._studio.scene.seats_of(device)
        if turn := next((turn for turn in view.open_turns if turn.on_pad in seats), None):
            return turn.seat if turn.begun and not turn.writing else None
        current, sitters = view.current, view.options.seats
        holder = next((seat for seat in seats if not (sitters[seat].sharer or sitters[seat].own_board)), None)
        return holder if current.wall and current.together and holder not in current.watching else None

    def needs_arrows(self, seat: int) -> bool:
        return any(tile.arrow for tile in self._tiles_of(seat))

    def offers(self, device: Device, seat: int) -> list[Offer]:
        """Of two offers with one button the later is taken, so a tile wins over a slip or an arrow."""
        if self._stands(seat):
            return self._after_the_pick(device, seat)
        tiles, aim = self._tiles_of(seat), self.aims.get(seat)
        offers = [_unseen("No tile", partial(self._slip, seat), BUTTONS)]
        if not any(tile.also for tile in tiles):
            offers += [_unseen("Arrow", partial(self._aim, seat, arrow), (arrow,)) for arrow in CROSS]
        points = device == self._studio.scene.pointer_device
        clicks = points and self._in_the_open
        for tile in tiles:
            buttons = (tile.button, *tile.also) if tile.arrow in (None, aim) else ()
            if buttons or clicks:
                pick = partial(self._press, seat, tile)
                offers.append(_unseen(tile.answer.text, pick, buttons, tile.rect if clicks else None))
        if points and self._may_pick_in_secret(seat):
            offers += [
                _unseen(_SECRET_PICK, partial(self._click_on_tiles, seat), place=_around(tiles)),
                _unseen(_SECRET_PICK, partial(self._pick_in_secret, seat), place=_SECRET_BUTTON),
            ]
        return offers

    def _stands(self, seat: int) -> bool:
        """Whether this seat has made a pick that no other press changes."""
        view = self._studio.view
        return view.current.hands[seat] and not flow.go_of(view).round.own_words

    def _after_the_pick(self, device: Device, seat: int) -> list[Offer]:
        studio, remind = self._studio, partial(self._show_that_it_stands, seat)
        clicks = device == studio.scene.pointer_device
        take_back = partial(studio.do, flow.TakeBack(seat))
        return [
            _unseen("Picked", remind, BUTTONS, _around(self._tiles_of(seat)) if clicks else None),
            Offer("Undo", "↩️", take_back, button=Button.RB, via=Via.TV, sound=""),
        ]

    def _show_that_it_stands(self, seat: int) -> None:
        gestures = self._studio.gestures[seat]
        gestures.nod.start()
        gestures.bubble.show(Hint.STANDS)
        self._studio.audio.play("key")

    def reminder(self, waiting: Sequence[int]) -> IdleLine:
        """What to tell these seats, which have yet to pick."""
        studio = self._studio
        if self.needs_arrows(waiting[0]):
            return IdleLine((Call.LESSON,), Prompt(CROSS, "Arrow, then button"))
        shown = {tile.button for seat in waiting for tile in self._tiles_of(seat)}
        picture = studio.seats[waiting[0]].player.avatar if len(waiting) == 1 else "👆"
        return IdleLine(
            (*studio.spoken_names(waiting), how_to_pick(studio.view)),
            Prompt(tuple(button for button in BUTTONS if button in shown), "Pick one", picture),
            tuple(studio.devices_of(waiting)),
        )

    def paint_for_pointer(self, paint: Painter) -> None:
        scene = self._studio.scene
        if (seat := self.picker(scene.pointer_device)) is None:
            return
        if self._may_pick_in_secret(seat):
            button = _SECRET_BUTTON
            paint.panel(button, GOLD, button.height // 2, 0)
            paint.disc((button.left + 36, button.centery), 29, CREAM)
            paint.picture(scene.seats[seat].player.face, (button.left + 36, button.centery), 44)
            paint.text(_SECRET_PICK, (button.left + 72, button.top + 8, button.width - 92, 52), 34)
        elif self._in_the_open and not self._stands(seat):
            for tile in self._tiles_of(seat):
                if tile.answer.text == scene.pointer.hovered:
                    paint.ring(tile.rect.inflate(14, 14), GOLD, 30, 9)

    @property
    def _in_the_open(self) -> bool:
        """Everybody can see a pointer, so it picks on the tiles themselves only where that is no secret."""
        return self._studio.scene.alone or self._studio.view.current.practice

    def _may_pick_in_secret(self, seat: int) -> bool:
        return not (self._in_the_open or self._studio.view.current.hands[seat])

    def _aim(self, seat: int, arrow: Button) -> None:
        """Where the tiles need no arrow, one that is pressed out of habit does no harm."""
        gestures = self._studio.gestures[seat]
        if self.needs_arrows(seat):
            self.aims[seat] = arrow
        gestures.muddle.t = 1.0
        gestures.nod.start()
        self._studio.audio.play("key")

    def _too_soon(self, seat: int) -> bool:
        press = self._studio.scene.couch.taking.latest
        return self._studio.refuses_as_too_soon(seat, press.device, press.button)

    def _press(self, seat: int, tile: Tile) -> None:
        """A tile that needs its arrow first cannot be picked by accident."""
        if tile.arrow or not self._too_soon(seat):
            self._pick(seat, tile)

    def _pick(self, seat: int, tile: Tile) -> None:
        """Each button uses up the arrow, so a stray second press cannot change a pick."""
        self.aims.pop(seat, None)
        self._studio.do(flow.Pick(seat, tile.place))

    def _slip(self, seat: int) -> None:
        """The room is not told whether the arrow was missing or the place was empty, except in practice."""
        if not self.needs_arrows(seat) and self._too_soon(seat):
            return
        studio, voice = self._studio, self._studio.audio.voice
        aimed = self.aims.pop(seat, None)
        studio.gestures[seat].shake.start()
        studio.gestures[seat].muddle.start()
        studio.audio.play("hint")
        if voice.speaking:
            return
        if not self.needs_arrows(seat):
            voice.say(how_to_pick(studio.view))
        elif studio.view.current.practice and not aimed:
            voice.say(*studio.spoken_names([seat]), next(self._coaching))
        elif not self._reminded:
            self._reminded = True
            voice.say(Call.LESSON)

    def _click_on_tiles(self, seat: int) -> None:
        if not self._too_soon(seat):
            self._pick_in_secret(seat)

    def _pick_in_secret(self, seat: int) -> None:
        scene = self._studio.scene

        def pick(tile: Tile) -> None:
            # The seat may have changed hands meanwhile.
            if self.picker(scene.pointer_device) == seat and not self._stands(seat):
                self._pick(seat, tile)

        choices = [
            (partial(_paint_answer, tile.answer), partial(pick, tile)) for tile in self._tiles_of(seat)
        ]
        question, calls = self._studio.view.current.question.text, (Call.OTHERS_AWAY, Call.LOOK_NOW)
        scene.stack.push(SecretPick(scene.couch, scene.seats[seat], question, choices, calls))


def _around(tiles: Sequence[Tile]) -> pygame.Rect:
    return tiles[0].rect.unionall([tile.rect for tile in tiles])


def _unseen(key: str, act: Act, buttons: Sequence[Button] = (), place: pygame.Rect | None = None) -> Offer:
    """An offer that has no prompt, no sound and no focus, any of which would tell the room of it."""
    button, via = (buttons[0], Via.TV) if buttons else (None, Via.POINTER)
    return Offer(
        key, "", act, button=button, also=tuple(buttons), place=place, via=via, prompt=False, sound=""
    )


def _paint_answer(answer: Answer, paint: Painter, box: pygame.Rect) -> None:
    if answer.picture:
        paint.picture(answer.picture, (box.left + 64, box.centery), 120)
        box = pygame.Rect(box.left + 136, box.top, box.width - 136, box.height)
    paint.text(answer.text, box, 48)
