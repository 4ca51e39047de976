"""The ladder of rivals: the screen on which one is picked, and the game against them."""

from dataclasses import replace
from functools import partial

import pygame

from game.cubes.art.scenery import prepare
from game.cubes.rivals import RIVALS, RivalCall, next_place
from game.cubes.screens.rival_match import challenge
from game.cubes.stages import find_stage
from game.cubes.voice_lines import Call
from game.engine.input.actions import CROSS, Button, Device, Via
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Offer, OnPhone, Steering
from game.party.players import Member
from game.phones.view import Style
from game.shell.couch import Couch, Role
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, SEATS, WHITE

TITLE, PICTURE = "Rival ladder", "🪜"
_PITCH = SAFE.width // len(RIVALS)
_FLOOR, _LOWEST, _RISE = 930, 230, 70
_WARDROBE = pygame.Rect(SAFE.left, 190, 2 * _PITCH - 16, 230)
_HATS_SHOWN = 8


def _step(place: int) -> pygame.Rect:
    height = _LOWEST + place * _RISE
    return pygame.Rect(SAFE.left + place * _PITCH + 8, _FLOOR - height, _PITCH - 16, height)


class LadderScreen(Screen):
    """A staircase with a rival on each step. It gives way to the game, and comes back after a win."""

    role = Role.BETWEEN_GAMES

    def __init__(self, couch: Couch, climber: Member) -> None:
        super().__init__(couch)
        self.climber = climber
        self._medals = self.party.family.of(climber.player.id).medals
        self.place = self._highest = next_place(self._medals)
        prepare(find_stage(RIVALS[self.place].stage))

    @property
    def heading(self) -> Heading:
        if all(rival.medal.key in self._medals for rival in RIVALS):
            return Heading(TITLE, PICTURE, says=(RivalCall.CHAMPION,))
        return Heading(TITLE, PICTURE, says=(RivalCall.WHO_NEXT if self._medals else RivalCall.WELCOME,))

    @property
    def focus_lines(self) -> tuple[str, ...]:
        rival = RIVALS[self.place]
        return word(rival.player.name), rival.boast, *([Call.SECRET_SIDES] if rival.secret_sides else [])

    @property
    def _hats(self) -> tuple[str, ...]:
        return self.party.hats_of(self.climber)

    def offers(self, device: Device) -> list[Entry]:
        climb = Steering(
            "Rivals",
            PICTURE,
            move=lambda across, down: self._climb(self.place + across - down),
            ways=SIDEWAYS,
            also=CROSS,
            via=Via.TV,
            prompt=self._highest > 0,
            sound="",
        )
        offers: list[Entry] = [climb, *map(self._rival, range(len(RIVALS)))]
        advice: tuple[str, ...] = (ShellCall.PRESS_PLAY,)
        if self._hats:
            offers.append(
                Offer(
                    "Hat", self._hats[-1], self._change_hat, button=Button.NORTH, place=_WARDROBE, sound="pop"
                )
            )
            advice += (RivalCall.CHANGE_HAT,)
        play = Offer("Play", "🚦", self._play, button=Button.SOUTH, also=(Button.START,), advice=advice)
        return [*offers, play, replace(self.back, also=())]

    def _rival(self, place: int) -> Offer:
        """A pad climbs a step at a time, and is stopped at a rival who is locked."""
        rival, step = RIVALS[place], _step(place)
        badge = "🏅" if rival.medal.key in self._medals else "🔒" if place > self._highest else ""
        return Offer(
            rival.player.name,
            rival.player.avatar,
            partial(self._choose, place),
            place=step.union(step.move(0, -140)),
            via=Via.POINTER | Via.PHONE,
            sound="",
            hover=partial(self._point_at, place),
            on_phone=OnPhone(Style.TILES, place == self.place, badge),
        )

    def _change_hat(self) -> None:
        self.party.change_hat(self.climber, 1)
        self.party.keep_look(self.climber)

    def _play(self) -> None:
        onward = partial(LadderScreen, self.couch, self.climber)
        self.stack.replace(challenge(self.couch, [self.climber], self.place, onward))

    def _climb(self, place: int) -> None:
        if 0 <= place <= self._highest:
            self.place = place
            self.hop.start()
            self.audio.play("move")
            return
        self.audio.play("refuse")
        if place in range(len(RIVALS)) and not self.audio.voice.speaking:
            self.audio.voice.say(RivalCall.LOCKED)

    def _point_at(self, place: int) -> None:
        if self.place != place <= self._highest:
            self._climb(place)

    def _choose(self, place: int) -> None:
        self._climb(place)
        if self.place == place:
            self.audio.play("select")
            self._play()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.party.people != [self.climber]:  # with company there is a better game to be had
            self.stack.pop()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(TITLE, (SAFE.left, SAFE.top, 4 * _PITCH, 124), 92, GOLD, "left", outline=6)
        for place in range(len(RIVALS)):
            self._paint_step(paint, place)
        if self._hats:
            self._paint_wardrobe(paint)

    def _paint_step(self, paint: Painter, place: int) -> None:
        rival, focused, locked = RIVALS[place], place == self.place, place > self._highest
        step = _step(place)
        paint.panel(step, NIGHT if locked else SEATS[place], rim=MIST if locked else None)
        name = pygame.Rect(step.left + 10, step.top + 14, step.width - 20, 64)
        paint.text(rival.player.name, name, 52, WHITE if locked else INK)
        beaten = rival.medal.key in self._medals
        for dx, prize in ((-60, "🏅" if beaten else "🔒" if locked else "❓"), (60, rival.hat)):
            paint.disc((step.centerx + dx, step.top + 146), 54, CREAM)
            paint.picture(prize, (step.centerx + dx, step.top + 146), 76)
        if rival.secret_sides:
            paint.picture("🙈", (step.centerx, step.top + 290), 96)
            words = (step.left + 10, step.top + 346, step.width - 20, 110)
            paint.text("Secret sides", words, 38, WHITE if locked else INK)
        x, y = step.centerx + 66 * focused, step.top - 72
        sway = paint.sway(self.seconds, 1.2, 8) * focused
        if focused:
            paint.ring(step.inflate(16, 16), WHITE, 36)
            own = (step.centerx - 66, y - self.hop.hop(30))
            paint.disc(own, 62, GOLD)
            paint.picture(self.climber.player.face, own, 96, angle=-sway)
            self.audience.paint_press(paint, Button.SOUTH, (step.centerx, y - 96 + sway), 1.3)
        paint.disc((x, y), 62, MIST if locked else CREAM)
        paint.picture(rival.player.avatar, (x, y), 96, angle=sway)

    def _paint_wardrobe(self, paint: Painter) -> None:
        paint.panel(_WARDROBE, INK, 36, 0)
        self.audience.paint_press(paint, Button.NORTH, (_WARDROBE.left + 72, _WARDROBE.centery), 1)
        hats, worn = ("", *self._hats), self.climber.player.hat
        first = hats.index(worn) // _HATS_SHOWN * _HATS_SHOWN if worn in hats else 0
        for index, hat in enumerate(hats[first : first + _HATS_SHOWN]):
            row, column = divmod(index, 4)
            centre = (_WARDROBE.left + 184 + column * 104, _WARDROBE.top + 62 + row * 106)
            if hat == worn:
                paint.disc(centre, 52, GOLD)
            paint.disc(centre, 43, CREAM)
            paint.picture(hat or self.climber.player.avatar, centre, 62)
