"""What a question puts on the stage: its own picture, and what each player throws at that."""

from dataclasses import dataclass

from game.match_game.art.props import Card, Prop
from game.match_game.flow import View, go_of, picture_on
from game.match_game.screens.reveal.pile.arranging import Thing
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.questions import Placement, Question
from game.ui.pictures import Picture

_ANYBODY = ("🙂", "😶", "🧍", "🧒")  # a leader's own face takes the place of these
_BALANCER = "🦭"  # for a question with no picture


@dataclass(frozen=True)
class Subject:
    picture: Picture
    placement: Placement
    kept: tuple[Thing, ...] = ()  # from earlier questions


@dataclass(frozen=True)
class Pick:
    seat: int
    prop: Prop
    group: int  # those that match have the same


def subject_of(studio: Studio) -> Subject:
    leader = go_of(studio.view).leader
    return subject_for(
        studio.view.current.question, None if leader is None else studio.seats[leader].player.face
    )


def subject_for(question: Question, leader: Picture | None = None) -> Subject:
    if question.picture is None:
        return Subject(leader or _BALANCER, Placement.ON)
    return Subject(
        leader if leader and question.picture in _ANYBODY else question.picture, question.placement
    )


def pick_of(view: View, seat: int) -> Pick | None:
    """Somebody who gave no answer has nothing to throw."""
    current = view.current
    group = next((group for group in current.groups if seat in group), None)
    if group is None or (words := current.boards[seat]) is None:
        return None
    return Pick(seat, picture_on(view, seat, [group]) or Card(words), min(group))
