"""The parts of a phone's view that tell of the room: the players, their boards and the score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.match_game.flow import Mode, Phase, View, go_of
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.studio.clock import countdown
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.players import seat_colour
from game.match_game.words.picture_names import picture_for
from game.offers.offer import Offer, OnPhone
from game.party.players import Player
from game.phones.view import Choice, Group, Style
from game.resources.emoji import has_picture

_MEDALS = ("⭐", "🍀", "💎", "🌙")  # a match's boards all wear the same one


@dataclass(frozen=True)
class OnTv:
    """How far the show has got. The flow is ahead of it all through a reveal."""

    words: str  # the question, or the title that comes before it
    takes_answers: bool
    turned: Sequence[int]  # the seats whose boards have been shown
    counted: bool  # no points are still on their way
    times_up: bool
    hints: Sequence[Hint | None] = ()  # by seat: why a tap has just not counted
    seconds_to_object: float | None = None  # before the matches are taken as right


@dataclass(frozen=True)
class Room:
    """It holds all that a phone's view is made from, and goes no further than the TV has."""

    seen: View  # from the phone's own seat, or a spectator's for the MC
    players: Sequence[Player]
    tv: OnTv

    @property
    def revealing(self) -> bool:
        return self.seen.phase not in (Phase.READING, Phase.ANSWERING)

    @property
    def is_answering(self) -> bool:
        """Whether the phone shows its own board."""
        seat, current = self.seen.seat, self.seen.current
        return (
            self.tv.takes_answers and current.together and seat is not None and seat not in current.watching
        )

    @property
    def secret_writer(self) -> int | None:
        """The seat whose word is on the TV, or is about to be."""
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
        """The matches, as far as their boards have been turned."""
        seen, turned = self.seen, self.tv.turned
        groups = seen.current.groups if seen.phase is Phase.SETTLING else go_of(seen).matches
        shown = (tuple(seat for seat in turned if seat in group) for group in groups)
        return sorted((group for group in shown if len(group) > 1), key=lambda group: turned.index(group[1]))

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def answer(self, seat: int) -> tuple[str, str]:
        """The words and the picture of that seat's answer."""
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
                player.name,
                player.avatar,
                badge="✋" if current.hands[seat] else waits.get(seat, otherwise),
            )
            for seat, player in enumerate(self.players)
        ]
        return Group(Style.STRIP, players)

    def boards(self) -> list[Offer]:
        """They are only shown, until the matches are being settled."""
        medals = {seat: medal for group, medal in zip(self.matches, _MEDALS, strict=False) for seat in group}
        boards = []
        for seat, player in enumerate(self.players):
            face_up = seat in self.tv.turned or seat in self.seen.current.watching
            words, picture = self.answer(seat) if face_up else ("?", player.avatar)
            look = OnPhone(Style.TILES, badge=medals.get(seat, ""), colour=seat_colour(self.seen, seat))
            boards.append(Offer(f"{player.name}: {words}", picture, on_phone=look))
        return boards

    def scores(self) -> Group:
        seen, result = self.seen, self.seen.current.result
        on_their_way = result.changes if result and not self.tv.counted else [0] * len(seen.scores)
        if seen.options.mode is Mode.TEAM:
            sides = list(zip(TEAM_NAMES, ("🔴", "🔵"), strict=True))
        elif seen.options.mode is Mode.SHOW:
            sides = [("Together", "⭐")]
        else:
            sides = [(player.name, player.avatar) for player in self.players]
        scores = [
            Choice(f"{name}: {score - late} {late:+}" if late else f"{name}: {score}", picture)
            for (name, picture), score, late in zip(sides, seen.scores, on_their_way, strict=False)
        ]
        return Group(Style.TILES, scores, "Chips" if seen.options.mode is Mode.SINGLES else "Score")
