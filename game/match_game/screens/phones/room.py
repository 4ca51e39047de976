"""The parts of a phone's view that tell of the room: the players, their boards and the score.

They are made from one seat's view, and go no further than the TV has.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.engine.input.actions import Button, Device, is_phone
from game.match_game.flow import Mode, Phase, View, way_of
from game.match_game.screens.clock import countdown
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.words.picture_names import picture_for
from game.phones.view import Choice, Group, Style
from game.resources.emoji import has_picture
from game.rules.match_game.scoring import TEAM_SIZE
from game.shell.phone_views import prompt_buttons
from game.shell.playing.old_play import OldPlayScene
from game.ui.palette import LILAC, SEATS, SIDES, Colour
from game.ui.prompts import Prompt

HEAR_IT = Prompt(Button.LB, "Hear it", "🔊")
_MEDALS = ("⭐", "🍀", "💎", "🌙")  # a match's boards all wear the same one


@dataclass(frozen=True)
class OnTv:
    """How far the show has got. The flow is ahead of it all through a reveal."""

    words: str  # the question, or the title that comes before it
    takes_answers: bool
    turned: Sequence[int]  # the seats whose boards have been shown
    counted: bool  # no points are still on their way
    times_up: bool
    seconds_to_object: float | None = None  # before the matches are taken as right


@dataclass(frozen=True)
class WaysOn:
    prompts: Sequence[Prompt]  # this phone's buttons
    awaited: Sequence[Device] = ()  # the show stands still until one of these presses
    asides: Sequence[Prompt] = ()  # its small buttons


@dataclass(frozen=True)
class Room:
    scene: OldPlayScene
    seen: View
    tv: OnTv

    @property
    def revealing(self) -> bool:
        return self.seen.phase not in (Phase.READING, Phase.ANSWERING)

    @property
    def secret_writer(self) -> int | None:
        """Whose word is on the TV, or is about to be."""
        return None if self.tv.times_up else self.seen.writing_on_tv

    @property
    def seconds(self) -> int | None:
        left = countdown(self.seen).left if self.tv.takes_answers else self.tv.seconds_to_object
        return None if left is None else math.ceil(left)

    @property
    def moment(self) -> str:
        return f"{self.seen.asked}/{self.seen.seat}/{self.seen.phase.value}"

    @property
    def matches(self) -> list[tuple[int, ...]]:
        """As far as their boards have been turned."""
        seen, turned = self.seen, self.tv.turned
        groups = seen.current.groups if seen.phase is Phase.SETTLING else way_of(seen).matches(seen)
        shown = (tuple(seat for seat in turned if seat in group) for group in groups)
        return sorted((group for group in shown if len(group) > 1), key=lambda group: turned.index(group[1]))

    def name(self, seat: int) -> str:
        return self.scene.seats[seat].player.name

    def answer(self, seat: int) -> tuple[str, str]:
        """Its words and its picture."""
        current = self.seen.current
        if self.seen.on_paper(seat):
            return "On paper", "📝"
        if self.seen.sits_out(seat):
            return "Watching", "👀"
        if (text := current.boards[seat]) is None:
            return "No answer", "💤"
        if has_picture(text):
            return text, text
        listed = (each for each in current.question.answers if each.text.casefold() == text.casefold())
        return text, next((each.picture for each in listed), picture_for(text)) or "✏️"

    def hands(self) -> Group:
        current = self.seen.current
        waits = {turn.seat: "⏳" if current.together else "💭" for turn in current.turns}
        otherwise = "💭" if current.together else "⏰"
        players = [
            Choice(
                member.player.name,
                member.player.avatar,
                badge="✋" if current.hands[seat] else waits.get(seat, otherwise),
            )
            for seat, member in enumerate(self.scene.seats)
        ]
        return Group(Style.STRIP, players)

    def boards(self) -> list[Choice]:
        medals = {seat: medal for group, medal in zip(self.matches, _MEDALS, strict=False) for seat in group}
        return [
            Choice(
                f"{self.name(seat)}: {self.answer(seat)[0] if seat in self.tv.turned else '?'}",
                self.answer(seat)[1] if seat in self.tv.turned else member.player.avatar,
                colour=self.colour(seat),
                badge=medals.get(seat, ""),
            )
            for seat, member in enumerate(self.scene.seats)
        ]

    def colour(self, seat: int) -> Colour:
        """As on the TV."""
        mode = self.seen.options.mode
        if mode is Mode.SINGLES:
            return SEATS[seat]
        if mode is Mode.PANEL and seat >= len(self.seen.scores):
            return LILAC
        return SIDES[seat // TEAM_SIZE if mode is Mode.TEAM else seat]

    def scores(self) -> Group:
        seen, result = self.seen, self.seen.current.result
        on_their_way = result.changes if result and not self.tv.counted else [0] * len(seen.scores)
        if seen.options.mode is Mode.TEAM:
            sides = list(zip(TEAM_NAMES, ("🔴", "🔵"), strict=True))
        elif seen.options.mode is Mode.PAIR:
            sides = [("Together", "⭐")]
        else:
            sides = [(member.player.name, member.player.avatar) for member in self.scene.seats]
        scores = [
            Choice(f"{name}: {score - late}" + f" {late:+}" * bool(late), picture)
            for (name, picture), score, late in zip(sides, seen.scores, on_their_way, strict=False)
        ]
        return Group(Style.TILES, scores, "Chips" if seen.options.mode is Mode.SINGLES else "Score")

    def buttons(self, device: Device, prompts: Sequence[Prompt]) -> Group:
        return prompt_buttons(prompts, partial(self.scene.press_on, device))

    def small_buttons(self, device: Device, prompts: Sequence[Prompt]) -> Group:
        return replace(self.buttons(device, prompts), style=Style.SMALL)

    def held_up_by(self, device: Device, awaited: Iterable[Device | None]) -> bool:
        """Whether this phone is awaited, and nobody who is awake is."""
        devices, awake = set(awaited), self.scene.couch.phones.links
        return device in devices and all(is_phone(each) and each not in awake for each in devices - {device})
