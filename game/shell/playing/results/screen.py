"""Who won, then any new stickers, then each new reward, and only then what next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

import pygame

from game.engine.input.actions import CROSS, Action, Button, Device, Via
from game.engine.tween import Timeline, overshoot, span
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import UP_AND_DOWN, Offer, OnPhone, Steering
from game.party.players import Member
from game.party.stickers import Winnings
from game.phones.view import Choice, Group, PhoneView, Style
from game.rules.awards import Award
from game.shell.award_cards import award_kinds, paint_award_row
from game.shell.couch import LAST_GAME_PICTURE, Couch, Role
from game.shell.menu import PITCH, ROW, MenuScreen
from game.shell.playing.flying_stickers import ALBUM
from game.shell.playing.results.goodnight import say_goodnight
from game.shell.playing.results.new_stickers import NewStickers
from game.shell.playing.results.outcome import Outcome, Standing, Venue
from game.shell.playing.results.podium import paint_podium
from game.shell.playing.results.rewards import SHOWCASE, Gift, NearlyWon
from game.shell.playing.results.tally import add_to_tally
from game.shell.playing.skipping import next_offer, seconds_to_read, skipping
from game.shell.screen import Screen
from game.shell.sticker_book.screen import StickerBook
from game.shell.voice_lines import Call, you_win
from game.ui.effects import Confetti
from game.ui.painter import Painter
from game.ui.palette import GOLD, MIST, SAFE, WHITE, Colour

_MENU = pygame.Rect(660, 742, 600, 2 * PITCH)
_NEWS = [pygame.Rect(SAFE.left, _MENU.top + row * PITCH, 544, ROW) for row in range(2)]
_NEARLY = _NEWS[0].union(_NEWS[1]).move_to(right=SAFE.right)
_TALLY = (SAFE.centerx, 282)
_TALLY_AT, _AWARDS_AT = 1.3, 2.0  # seconds into the cheering
_UNDER_WORDS, _UNDER_TALLY = 250, 336  # how high the podium may reach
QUIET = 2.2  # seconds without a press of "Next", before its buttons answer the menu


class Part(StrEnum):
    WINNER = auto()
    STICKERS = auto()
    WRAPPED = auto()
    OPENED = auto()
    SETTLING = auto()  # the menu is up, but a press that was meant for the part before starts no game


class Results(MenuScreen):
    """A press ends a part only once that has been seen, and is then no answer to the menu."""

    role = Role.BETWEEN_GAMES

    def __init__(
        self,
        couch: Couch,
        outcome: Outcome,
        awards: Sequence[Award],
        venue: Venue,
        rematch: Callable[[], Screen],
    ) -> None:
        super().__init__(couch, _MENU)
        self.outcome = outcome
        self._venue, self._rematch, self._last_game = venue, rematch, couch.last_game
        couch.asleep |= couch.last_game and bool(outcome.people)
        self._quiet_at = 0.0
        self.tally = add_to_tally(couch.tonight, outcome)
        won = couch.tonight.take_winnings() if outcome.people else Winnings()
        self.stickers = NewStickers(won.new)
        self.nearly = NearlyWon.of(couch.stickers, won.new) if outcome.people else None
        self.awards = awards[: len(_NEWS) - bool(won.new)]
        self.gift: Gift | None = None  # the latest to be brought on
        self.timeline = Timeline[Part](self.settings)
        self._kinds = award_kinds(couch.games)
        self._confetti = Confetti(self.settings)
        self._heard: list[object] = []  # what has come up in this part, with its sound
        self.focus.put(0, self.menu)
        self._queue_parts([Gift(couch, each, outcome.players) for each in won.rewards])

    def _queue_parts(self, gifts: Sequence[Gift]) -> None:
        add, voice, stickers = self.timeline.add, self.audio.voice, self.stickers
        cheering = max(self._cheered_by + 0.7, voice.seconds(*self._cheers) if stickers.all else 0)
        add(Part.WINNER, cheering, self._cheer, skippable=True, grace=1.0)
        if stickers.all:
            seconds = max(stickers.all_landed_at + 1.8, voice.seconds(*stickers.lines))
            seconds, seen = seconds_to_read(self.settings, seconds), stickers.all_landed_at + 0.8
            add(Part.STICKERS, seconds, self._open_the_album, skippable=True, grace=seen)
        for gift in gifts:
            add(Part.WRAPPED, 1.2, partial(self._bring_on, gift))
            seconds = seconds_to_read(self.settings, max(5.0, voice.seconds(gift.line) + 1.5))
            add(Part.OPENED, seconds, partial(self._unwrap, gift), skippable=True, grace=2.2)
        add(Part.SETTLING, 0.5, self._ask_what_next)

    @property
    def _cheered_by(self) -> float:
        return _AWARDS_AT if self.awards else _TALLY_AT

    @property
    def _cheers(self) -> Sequence[str]:
        """A game's own lines may speak of another go."""
        outcome = self.outcome
        cheers = you_win(outcome.winners) if outcome.winners else ()
        if outcome.beaten or not cheers:
            cheers += (Call.WELL_PLAYED,)
        return *(cheers if self._last_game else outcome.lines or cheers), *(
            self.tally.lines if self.tally else ()
        )

    def _cheer(self) -> None:
        self.audio.play("aww" if self.outcome.beaten else "win")
        self.audio.voice.say(*self._cheers)
        if not self.outcome.beaten:
            self._celebrate([each for each in self.outcome.standings if each.won], 14)

    def _celebrate(self, standings: Sequence[Standing], shake: int) -> None:
        self.couch.app.shake(shake)
        for x in (260, 700, 1220, 1660):
            self._confetti.burst((x, SHOWCASE.bottom), 70, 1900)
        for standing in standings:
            self.controls.rumble(standing.member.device, 0.7, 0.5)

    def _open_the_album(self) -> None:
        self._heard = []
        self.audio.play("whoosh")
        self.audio.voice.say(*self.stickers.lines)

    def _bring_on(self, gift: Gift) -> None:
        self.gift = gift
        self.audio.play("breath")
        self.audio.voice.say()

    def _unwrap(self, gift: Gift) -> None:
        self.audio.play("reward")
        self.audio.voice.say(gift.line)
        self._celebrate(self.outcome.people, 24)

    def _ask_what_next(self) -> None:
        """With no new sticker, the cheers may still be going on."""
        if self.stickers.all:
            self.audio.voice.say(*self.nearly.lines if self.nearly and not self._last_game else ())

    @property
    def asks_what_next(self) -> bool:
        return not self.timeline.busy and self.seconds >= self._quiet_at

    @property
    def heading(self) -> Heading:
        if self.timeline.name is Part.STICKERS:
            return Heading(self.stickers.title, ALBUM, says=())
        if self.gift and self.timeline.name is Part.WRAPPED:
            return Heading("Look at the TV", "🎁", says=())
        if self.gift and self.timeline.name is Part.OPENED:
            return Heading(self.gift.title, self.gift.reward.picture, self.gift.reason, says=())
        return Heading(self.outcome.headline, "🎉", self.outcome.detail, says=())

    def rows(self) -> list[Offer]:
        if self._last_game:
            return [Offer("Goodnight", LAST_GAME_PICTURE, self._say_goodnight, says=(Call.TIME_TO_STOP,))]
        return [
            Offer(self.outcome.again, "🔁", lambda: self.stack.replace(self._rematch())),
            Offer("Choose a game", "🎲", self.couch.go_to_hub),
        ]

    def _say_goodnight(self) -> None:
        say_goodnight(self.couch)

    def offers(self, device: Device) -> list[Entry]:
        if not self.asks_what_next:
            return [*(skipping(self.timeline, self._go_on) or self._while_waiting())]
        if self._last_game:
            return [
                self.listing,
                Offer("Goodnight", act=self._say_goodnight, also=(Button.EAST,), via=Via.BUTTONS),
            ]
        return [
            self.listing,
            Offer("Stickers", ALBUM, self.opens(StickerBook), button=Button.NORTH, sound="flip"),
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

    def _while_waiting(self) -> list[Offer]:
        """One more "Next" puts the menu off again. A direction skips nothing, so it lights the menu."""
        again = replace(next_offer(self._go_on), via=Via.TV, prompt=False)
        choose = Steering("Choose", "👆", move=self._light_the_menu, ways=UP_AND_DOWN, also=CROSS)
        return [again] if self.timeline.busy else [again, choose]

    def _light_the_menu(self, across: int, down: int) -> None:
        self._quiet_at = 0.0

    def _go_on(self) -> None:
        self.audio.play("pop")
        self._quiet_at = self.seconds + QUIET
        if self.timeline.busy:
            self.timeline.skip()
        elif not self.audio.voice.speaking:
            self.audio.voice.mention(Call.WHAT_NEXT)

    def stray_press(self, action: Action) -> None:
        if not (self.asks_what_next or action.repeat):
            self.audio.play("pop")

    def phone_view(self, device: Device) -> PhoneView:
        view = super().phone_view(device)
        if self.timeline.name is Part.STICKERS:
            new = Group(Style.TILES, [Choice(each.name, each.picture) for each in self.stickers.shown])
            return replace(view, groups=[*view.groups, new])
        if self._covered or (standing := self._standing_of(self.party.holder(device))) is None:
            return view
        title, picture = ("You won!", "🏆") if standing.won else ("Well played!", "👏")
        return replace(view, title=title, picture=picture, note=self.outcome.headline)

    def _standing_of(self, member: Member | None) -> Standing | None:
        return next((each for each in self.outcome.standings if each.member is member), None)

    def colour_of(self, member: Member) -> Colour:
        return standing.colour if (standing := self._standing_of(member)) else MIST

    def update(self, dt: float) -> None:
        super().update(dt)
        self.timeline.update(dt)
        self._confetti.update(dt)
        if self.timeline.name is Part.WINNER:
            self._sound_once("point", self.tally, self._is_up(_TALLY_AT))
            self._sound_once("award", self.awards, self._is_up(_AWARDS_AT))
        elif self.timeline.name is Part.STICKERS:
            self._sound_once("stick", self.stickers.landed(self.timeline.elapsed))

    def _sound_once(self, sound: str, thing: object, is_up: bool = True) -> None:
        if thing and is_up and thing not in self._heard:
            self._heard.append(thing)
            self.audio.play(sound)

    def _is_up(self, at: float) -> bool:
        return self.timeline.name is not Part.WINNER or self.timeline.elapsed >= at

    @property
    def _covered(self) -> bool:
        return self.timeline.name in (Part.STICKERS, Part.WRAPPED, Part.OPENED)

    def paint(self, paint: Painter) -> None:
        part, elapsed = self.timeline.name, self.timeline.elapsed
        self._venue(paint, self.seconds)
        if not self._covered:
            self._confetti.draw(paint)
            self._paint_who_won(paint)
            return
        paint.dim(0.85)
        if self.gift and part is Part.WRAPPED:
            self.gift.paint_wrapped(paint, self.timeline.t)
        elif self.gift:
            self.gift.paint_opened(paint, elapsed)
            self._confetti.draw(paint)
        else:
            self.stickers.paint_page(paint, elapsed)

    def _paint_who_won(self, paint: Painter) -> None:
        outcome, pop = self.outcome, overshoot(paint.motion(span(self.seconds, 0.1, 0.5)))
        paint_podium(paint, outcome, _UNDER_TALLY if self.tally else _UNDER_WORDS, self.seconds)
        paint.text(outcome.headline, (SAFE.left, SAFE.top, SAFE.width, 124), 104, GOLD, outline=7, scale=pop)
        cheer_up = outcome.beaten and not self._last_game
        detail = f"{outcome.detail.rstrip('!')}. Good game! Another go?" if cheer_up else outcome.detail
        paint.text(detail, (SAFE.left, 172, SAFE.width, 60), 42, WHITE, outline=5)
        if self.tally and self._is_up(_TALLY_AT):
            self.tally.paint(paint, _TALLY)
        for award, card in zip(self.awards if self._is_up(_AWARDS_AT) else (), _NEWS, strict=False):
            paint_award_row(paint, card, self._kinds[award.feat], award, self.outcome.players)
        if self.timeline.name is Part.WINNER:
            return
        if self.stickers.all:
            self.stickers.paint_row(paint, _NEWS[len(self.awards)])
        if self.nearly:
            self.nearly.paint(paint, _NEARLY)
        for row, place, lit in self.menu.cells(self.rows()):
            self.paint_row(paint, row, place, lit and self.asks_what_next)
