"""Who won, and what next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.input.actions import Button, Device, Via
from game.engine.tween import overshoot, span
from game.engine.wording import recorded
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.party.players import Member
from game.phones.view import PhoneView, Style
from game.rules.awards import Award
from game.shell.award_cards import SIZE, award_kinds, paint_award
from game.shell.couch import Couch, Role
from game.shell.menu import PITCH, MenuScreen
from game.shell.screen import Screen
from game.shell.voice_lines import Call, you_win
from game.ui.effects import Confetti, paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MIST, NIGHT, SAFE, WHITE, Colour, mix
from game.ui.prizes import paint_unearned

_READING_TIME = 0.7  # seconds: presses meant for the last celebration must not start a rematch
_FLOOR = 716
_AWARD_PLACES = (pygame.Rect((SAFE.left, 744), SIZE), pygame.Rect((SAFE.right - SIZE[0], 744), SIZE))


@dataclass(frozen=True)
class Standing:
    member: Member
    colour: Colour
    won: bool
    score: str = ""  # "42 chips"


@dataclass(frozen=True)
class Outcome:
    headline: str
    detail: str
    standings: Sequence[Standing]
    prizes: Sequence[tuple[str, bool]] = ()  # each star or medal that there was to win, and whether it was
    lines: Sequence[str] = ()  # spoken in place of the winners' names
    again: str = recorded("Play again")

    @property
    def winners(self) -> list[str]:
        return [standing.member.player.name for standing in self.standings if standing.won]


class Results(MenuScreen):
    role = Role.BETWEEN_GAMES

    def __init__(
        self, couch: Couch, outcome: Outcome, awards: Sequence[Award], rematch: Callable[[], Screen]
    ) -> None:
        super().__init__(couch, pygame.Rect(660, 742, 600, 2 * PITCH))
        self.outcome = outcome
        self.awards = awards[: len(_AWARD_PLACES)]
        self._kinds = award_kinds(couch.games)
        self._awarded = 0
        self._rematch = rematch
        self.focus.put(0, self.menu)
        self._confetti = Confetti(self.settings)
        self._bursts = 0
        lost = [s.member.device and not s.won for s in outcome.standings]
        nobody_won = not any(s.member.device and s.won for s in outcome.standings)
        self._beaten = any(lost) and nobody_won and not outcome.prizes
        self.audio.play("aww" if self._beaten else "win")
        couch.app.shake(0 if self._beaten else 14)
        cheers = you_win(outcome.winners) if outcome.winners else ()
        if self._beaten or not cheers:
            cheers += (Call.WELL_PLAYED,)
        self.audio.voice.say(*outcome.lines or cheers)
        for standing in outcome.standings:
            if standing.won:
                self.controls.rumble(standing.member.device, 0.7, 0.5)

    @property
    def heading(self) -> Heading:
        return Heading(self.outcome.headline, "🎉", self.outcome.detail, says=())

    def rows(self) -> list[Offer]:
        return [
            Offer(self.outcome.again, "🔁", lambda: self.stack.replace(self._rematch())),
            Offer("Choose a game", "🎲", self.couch.go_to_hub),
        ]

    def offers(self, device: Device) -> list[Entry]:
        if self.seconds < _READING_TIME:
            return []
        return [
            self.listing,
            Offer(
                "Change players or rules",
                "🪑",
                self.stack.pop,
                button=Button.WEST,
                sound="back",
                on_phone=OnPhone(Style.ROWS),
            ),
            Offer(
                "Choose a game", act=self.couch.go_to_hub, also=(Button.EAST,), via=Via.BUTTONS, sound="back"
            ),
        ]

    def phone_view(self, device: Device) -> PhoneView:
        view = super().phone_view(device)
        if (standing := self._standing_of(self.party.holder(device))) is None:
            return view
        title, picture = ("You won!", "🏆") if standing.won else ("Well played!", "👏")
        return replace(view, title=title, picture=picture, note=self.outcome.headline)

    def _standing_of(self, member: Member | None) -> Standing | None:
        return next((each for each in self.outcome.standings if each.member is member), None)

    def colour_of(self, member: Member) -> Colour:
        return standing.colour if (standing := self._standing_of(member)) else MIST

    def update(self, dt: float) -> None:
        super().update(dt)
        self._confetti.update(dt)
        if self._awarded < min(len(self.awards), (self.seconds - 1.6) // 0.9 + 1):
            self._confetti.burst(_AWARD_PLACES[self._awarded].center, 24, 700)
            self._awarded += 1
            self.audio.play("award")
        if self._bursts < min(10, self.seconds * 2.5):
            self._bursts += 1
            self._confetti.burst((260 if self._bursts % 2 else 1660, 620), 45, 1500)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        standings = self.outcome.standings
        pitch = min(400, SAFE.width // len(standings))
        middle = SAFE.centerx - (400 if self.outcome.prizes else 0)
        places = [middle + (index - (len(standings) - 1) / 2) * pitch for index in range(len(standings))]
        for standing, x in zip(standings, places, strict=True):
            if standing.won:
                paint_sunburst(paint, (x, 437), 180, mix(LILAC, NIGHT, 0.5), self.seconds)
        self._confetti.draw(paint)
        pop = overshoot(span(self.seconds, 0.1, 0.5))
        paint.text(
            self.outcome.headline, (SAFE.left, SAFE.top, SAFE.width, 136), 108, GOLD, outline=6, scale=pop
        )
        detail = (
            f"{self.outcome.detail.rstrip('!')}. Good game! Another go?"
            if self._beaten
            else self.outcome.detail
        )
        paint.text(detail, (SAFE.left, 188, SAFE.width, 60), 42, WHITE, outline=3)
        for standing, x in zip(standings, places, strict=True):
            self._paint_podium(paint, standing, x, pitch)
        self._paint_prizes(paint)
        for award, card in zip(self.awards[: self._awarded], _AWARD_PLACES, strict=False):
            paint_award(
                paint,
                card,
                self._kinds[award.feat],
                award,
                (each.member.player for each in standings),
                self.seconds,
            )
        self.paint_menu(paint)

    def _paint_prizes(self, paint: Painter) -> None:
        for index, (picture, won) in enumerate(self.outcome.prizes):
            centre = (SAFE.centerx + 170 + index * 260, 500)
            paint.disc(centre, 116, INK)
            if won and (pop := span(self.seconds, 0.5 + index * 0.4, 0.9 + index * 0.4)):
                paint.disc(centre, 108, CREAM)
                size = 1 if self.settings.reduced_motion else overshoot(pop)
                paint.picture(
                    picture, (centre[0], centre[1] + paint.sway(self.seconds - index / 4, 1.4, 6)), 170, size
                )
            else:
                paint_unearned(paint, picture, centre, 130)

    def _paint_podium(self, paint: Painter, standing: Standing, x: float, pitch: int) -> None:
        height = 180 if standing.won else 124
        block = pygame.Rect(x - pitch / 2 + 14, _FLOOR - height, pitch - 28, height)
        paint.panel(block, standing.colour)
        player = standing.member.player
        lines = block.inflate(-20, -24).move(0, -4)
        if standing.score:
            lines.height //= 2
            paint.text(standing.score, lines.move(0, lines.height), 36)
        paint.text(player.name, lines, 52)
        size = 190 if standing.won else 140
        y = block.top - size / 2 - 4
        paint.disc((x, y), size // 2, CREAM)
        if standing.won:
            paint_bouncing(paint, player.face, (x, y), round(size * 0.76), self.seconds, 0.7, 30)
            if not player.hat:
                paint.picture("👑", (x, y - size / 2 - 30), 84, angle=paint.sway(self.seconds, 1.4, 8))
        else:
            paint.picture(player.face, (x, y), round(size * 0.76))
            paint.picture("👏", (x + 74, y + 34), 60, angle=paint.sway(self.seconds, 0.6, 14))
