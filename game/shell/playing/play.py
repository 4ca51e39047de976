"""What both games share while they are played: seats, pause, saving and the way to the results."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import MOUSE, Button, Device, Via
from game.engine.tween import Name, Timeline
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.party.players import Member
from game.party.saved_games import new_key
from game.party.saved_players import saved_game
from game.phones.view import PhoneView
from game.rules.awards import Deed, Feat, awards, says_something
from game.rules.stickers.page import Sticker
from game.shell.award_cards import award_kinds
from game.shell.couch import Couch, Role
from game.shell.dialogs.ask_for_grown_up import grown_ups_offer
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.flying_stickers import FlyingStickers
from game.shell.playing.how_to_play import HowToPlay, Page
from game.shell.playing.results import Outcome, Results
from game.shell.playing.results.goodnight import say_goodnight
from game.shell.playing.skipping import seconds_to_read, skipping
from game.shell.screen import Screen
from game.shell.seated import SeatedScreen, not_me, waiting_view
from game.shell.voice_lines import your_turn
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, SCREEN, SIDES, Colour

_PAUSE = pygame.Rect(SCREEN.right - 100, 0, 100, 100)


class _Paused(Dialog):
    @property
    def phase(self) -> str:
        return "dialog"

    def resume(self) -> None:
        """After a grown-up's visit, a child who only presses to go on gets back to the game."""
        super().resume()
        self.focus.put(0, self.menu)

    def offers(self, device: Device) -> list[Entry]:
        return [*super().offers(device), *not_me(self.couch, device)]


class PlayScene(SeatedScreen):
    """Subclasses write `moves`, `advance`, `position` and `paint`, and call `save` and `finish`."""

    pages: Sequence[Page] = ()  # how to play
    rests = False
    role = Role.GAME

    def __init__(
        self, couch: Couch, seats: Sequence[Member], mc: Member | None = None, key: str | None = None
    ) -> None:
        """`key` names the saved game that this one continues."""
        super().__init__(couch)
        self.seats = list(seats)
        self.present = [*seats, mc] if mc else list(seats)  # an MC has a device but no seat
        self._mc = mc
        self._key = key or new_key()
        self._deeds = couch.saves.deeds(self._key)
        self.show_results: Callable[[Screen], object] = self.stack.replace
        self.flying_stickers = FlyingStickers(self.settings, self.audio)

    def moves(self, device: Device) -> list[Entry]:
        """Lists the offers of a seat's device, or the MC's. They hold nothing that it may not know."""
        raise NotImplementedError

    def advance(self, dt: float) -> None:
        """Plays one frame. It is not called while the game is paused."""
        raise NotImplementedError

    def paint_venue(self, paint: Painter, seconds: float) -> None:
        """Paints what the results stand in front of: the backdrop, and anything in `BESIDE_PODIUM`."""
        paint.backdrop()

    def win_sticker(self, sticker: Sticker, place: pygame.Rect, timeline: Timeline[Name]) -> None:
        """It is kept at once. If it is new, it peels off `place` after the beats that are queued so far."""
        for new in self.keep_sticker(sticker):
            timeline.then(partial(self.flying_stickers.launch, new.picture, place))

    def keep_sticker(self, sticker: Sticker) -> Sequence[Sticker]:
        """Returns it as the album shows it, if it is new."""
        won = self.couch.stickers.keep([sticker])
        self.couch.tonight.add_winnings(won)
        return won.new

    @property
    def demo_report(self) -> dict[str, object]:
        """What a demo prints of this game, beside its winners."""
        return {}

    def save(self) -> None:
        if self.devices and (position := self.position):
            game = saved_game(position, self.line_up, self._mc)
            self.couch.saves.keep(self._key, replace(game, deeds=dict(self._deeds)))
            if self._key in self.couch.saves:  # until somebody moves, a new player may only be looking
                self.party.remember(self.present)

    def credit(self, number: int, feats: Iterable[tuple[str, Sequence[int]]]) -> None:
        """Notes what these of the line-up did in this deal or question, in place of any earlier note."""
        self._deeds[number] = self._by_people(feats)

    def _by_people(self, feats: Iterable[tuple[str, Sequence[int]]]) -> tuple[Deed, ...]:
        return tuple(
            Deed(feat, tuple(sorted(self.line_up[place].player.id for place in places)))
            for feat, places in feats
            if all(self.line_up[place].device for place in places)
        )

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(member.device for member in self.present if member.device))

    @property
    def spoken_to(self) -> Sequence[Device]:
        return self.devices

    def colour_of(self, member: Member) -> Colour:
        return self.seat_colour(self.line_up.index(member)) if member in self.line_up else MIST

    def seat_colour(self, seat: int) -> Colour:
        return SIDES[seat % len(SIDES)]

    @property
    def mc(self) -> Member | None:
        """There is none while the MC is away."""
        return self._mc if self._mc and self._mc.device else None

    @property
    def alone(self) -> bool:
        return sum(bool(member.device) for member in self.present) == 1

    @property
    def pointer_device(self) -> Device:
        """A click is a press by somebody who plays alone. In company it needs a seat of its own."""
        return self.devices[0] if self.alone else MOUSE

    def seats_of(self, device: Device) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.device == device]

    def offers(self, device: Device) -> list[Entry]:
        return [*(self.moves(device) if device in self.devices else ()), self.pausing]

    @property
    def pausing(self) -> Offer:
        return Offer(
            "Pause",
            "⏸️",
            self.pause,
            button=Button.START,
            place=_PAUSE,
            prompt=False,
            escapes=True,
            via=Via.TV,
            sound="",
        )

    def skipping(self, timeline: Timeline[Name]) -> list[Offer]:
        def skip() -> None:
            if self.skip_beat(timeline):
                self.flying_stickers.hurry()

        return skipping(timeline, skip)

    def draw(self, screen: pygame.Surface) -> None:
        """A pointer has no Start button, so there is always one to click."""
        super().draw(screen)
        paint = Painter(screen, self.settings)
        self.flying_stickers.paint(paint)
        if self.pointer.in_use and self.on_top:
            paint.disc(_PAUSE.center, 38, INK)
            paint.disc(_PAUSE.center, 33, CREAM)
            paint.picture("⏸️", _PAUSE.center, 42)

    def rumble(self, seat: int, strength: float, seconds: float) -> None:
        self.controls.rumble(self.seats[seat].device, strength, seconds)

    def announce(self, sound: str, *lines: str) -> None:
        self.audio.play(sound)
        self.audio.voice.say(*lines)

    def to_read(self, seconds: float) -> float:
        """Says how long a message that can be skipped stays up."""
        return seconds_to_read(self.settings, seconds) if self.devices else seconds

    def skip_beat(self, timeline: Timeline[Name]) -> bool:
        """Returns False if what is playing cannot be skipped just now."""
        if skipped := timeline.skip():
            self.audio.play("pop")
        return skipped

    def call_on(self, seats: Sequence[int], *lines: str) -> None:
        """Says whose turn it is."""
        self.audio.voice.say(*your_turn(*(self.seats[seat].player.name for seat in seats)), *lines)

    def shares_a_pad(self, seat: int) -> bool:
        device = self.seats[seat].device
        return bool(device) and sum(member.device == device for member in self.seats) > 1

    def finish(self, outcome: Outcome, rematch: Callable[[], Screen]) -> None:
        deeds = [deed for each in self._deeds.values() for deed in each]
        won = [(Feat.WIN, [self.line_up.index(each.member)]) for each in outcome.standings if each.won]
        played = [(Feat.GAME, [place]) for place in range(len(self.line_up))]
        self.couch.saves.forget(self._key)
        if any(member.device or member.lost_device for member in self.present):  # a demo writes no file
            self.party.remember(self.present)
            self.party.family.record([*deeds, *self._by_people([*won, *played])])
            self._record_who_beat_whom(outcome)
        kinds = award_kinds(self.couch.games)
        earned = [
            award
            for award in awards(Counter(deeds), kinds)
            if says_something(award, len(outcome.people), kinds[award.feat].least)
        ]
        self.show_results(Results(self.couch, outcome, earned, self.paint_venue, rematch))

    def _record_who_beat_whom(self, outcome: Outcome) -> None:
        people = [(each.member.player.id, each.won) for each in outcome.standings if each.member.device]
        if position := self.position:
            winners, losers = [id for id, won in people if won], [id for id, won in people if not won]
            self.party.family.record_result(position.game, winners, losers)

    def update(self, dt: float) -> None:
        if self.couch.app.focus.away and self.devices:
            self.pause()
            return
        super().update(dt)
        self.flying_stickers.update(dt)
        self.advance(dt)

    def pause(self) -> None:
        self.save()
        self.audio.play("pause")
        self.audio.voice.say()
        self.stack.push(_Paused(self.couch, "Paused", "⏸️", self.pause_rows))

    def pause_rows(self) -> list[Offer]:
        return [
            Offer("Resume", "▶️", self.stack.pop),
            Offer("How to play", "💡", lambda: self.stack.push(HowToPlay(self.couch, self.pages))),
            grown_ups_offer(self.couch),
            Offer("Quit this game", "🚪", self.ask_to_quit),
        ]

    def phone_view(self, device: Device) -> PhoneView:
        view = waiting_view(self.couch, device) if self.came_too_late(device) else self.playing_view(device)
        return replace(view, pause=self.pause)

    def came_too_late(self, device: Device) -> bool:
        return device not in self.devices

    def playing_view(self, device: Device) -> PhoneView:
        """A seat's phone shows this, and so does the MC's. It holds nothing that they may not know."""
        return replace(super().phone_view(device), waited_for=True)

    def ask_to_quit(self, go_on: Callable[[], object] | None = None) -> None:
        def leave() -> None:
            self.couch.saves.shelve(self._key)
            say_goodnight(self.couch) if self.couch.last_game else (go_on or self.couch.go_to_hub)()

        note = "This is the last game. There is no other after it." if self.couch.last_game else ""
        self.stack.push(Confirm(self.couch, "Quit this game?", "🚪", "Keep playing", "Quit", leave, note))
