"""What a question puts on the stage: its own picture, and what each player throws at that."""

from dataclasses import dataclass, replace

from game.match_game.art.props import Card, Prop
from game.match_game.flow import Played, creature_of, go_of, picture_on
from game.match_game.flow.rounds.make_it import MAKE_IT
from game.match_game.screens.reveal.pile.arranging import Thing
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.questions import Answer, Kind, Placement, Question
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
    view, go = studio.view, go_of(studio.view)
    question = view.current.question
    subject = subject_for(question, None if go.leader is None else studio.seats[go.leader].player.face)
    if go.round is not MAKE_IT or not (creature := creature_of(view)):
        return subject
    earlier = (each for each in creature.kept if each.placement is not question.placement)
    return replace(subject, kept=tuple(Thing(prop_for(each.answer), each.placement) for each in earlier))


def subject_for(question: Question, leader: Picture | None = None) -> Subject:
    if question.picture is None:
        return Subject(leader or _BALANCER, Placement.ON)
    return Subject(
        leader if leader and question.picture in _ANYBODY else question.picture, question.placement
    )


def pick_of(studio: Studio, seat: int) -> Pick | None:
    """Somebody who gave no answer has nothing to throw. A player who is the answer wears their hat."""
    current = studio.view.current
    group = next((group for group in current.groups if seat in group), None)
    if group is None or (words := current.boards[seat]) is None:
        return None
    prop: Prop = picture_on(studio.view, seat, [group]) or Card(words)
    if current.question.kind is Kind.WHO:
        prop = next((each.player.face for each in studio.seats if each.player.avatar == prop), prop)
    return Pick(seat, prop, min(group))


def prop_for(answer: Answer) -> Prop:
    return answer.picture or Card(answer.text)


def picks_in(played: Played) -> list[Pick]:
    """Lists the answers to an earlier question, seat by seat."""
    groups = {seat: min(group) for group in played.groups for seat in group}
    return [
        Pick(seat, prop_for(answer), groups[seat])
        for seat, answer in enumerate(played.answers)
        if answer and seat in groups
    ]
