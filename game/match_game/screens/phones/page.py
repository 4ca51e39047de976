"""A phone's page: its own board while people answer, and how it fared afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.input.actions import Button, Via
from game.match_game.flow import Phase, go_of
from game.match_game.screens.phones.board import OwnBoards
from game.match_game.screens.phones.room import Room
from game.match_game.screens.studio.players import listed
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import MC
from game.phones.view import Style

Page = tuple[Heading, list[Entry]]


def page_for(room: Room, offers: Sequence[Offer], boards: OwnBoards, shared: bool) -> Page:
    """Sets the phone's offers among what it shows. `shared` says whether several players pass it round."""
    small = [offer for offer in offers if offer.on_phone.style is Style.SMALL]
    large = [offer for offer in offers if Via.PHONE in offer.via and offer.on_phone.style is not Style.SMALL]
    seat = room.seen.seat
    if seat is not None and room.is_answering:
        box, tiles = boards.of(room.seen, seat)
        hands = [] if box and tiles else [room.hands()]  # a small phone has no room for all three
        return _over_the_board(room, seat, shared), [*([box] if box else []), *tiles, *hands, *small]
    goes_on = any(offer.button in (Button.SOUTH, Button.LB) for offer in large)
    if not goes_on and room.secret_writer is None:
        # Without it, a finger that taps "Next" once too often would land on another button.
        large.insert(0, Offer("Watch the TV", "📺", via=Via.PHONE))
    shown: list[Entry] = []
    if room.revealing:
        shown += room.boards()
    elif room.seen.phase is Phase.ANSWERING:
        shown.append(room.hands())
    return _for_an_onlooker(room), [*large, *shown, room.scores(), *small]


def _over_the_board(room: Room, seat: int, shared: bool) -> Heading:
    """It has the face of any leader, for a child who cannot read the advice."""
    if hint := room.tv.hints[seat]:
        return Heading(room.tv.words, *hint.value, room.seconds)
    leader, advice = go_of(room.seen).leader, _advice(room, seat)
    picture = "✋" if room.seen.current.hands[seat] else "" if leader is None else room.players[leader].avatar
    note = f"{room.name(seat)}'s turn. {advice}" if shared else advice
    return Heading(room.tv.words, picture, note, room.seconds)


def _advice(room: Room, seat: int) -> str:
    current, go = room.seen.current, go_of(room.seen)
    if current.practice:
        return "The pads are practising. Everybody can see this one."
    if current.hands[seat]:
        words = room.answer(seat)[0]
        return f"You: {words}. You can still change it." if go.round.own_words else f"You: {words}."
    if (roles := go.round.look.roles) and (leader := go.leader) is not None:
        return roles.leader.line if seat == leader else f"Guess what {room.name(leader)} will pick."
    if go.round.apart:
        return "Pick what nobody else will."
    return "Nobody else can see your answer."


def _for_an_onlooker(room: Room) -> Heading:
    seen, seat, writer = room.seen, room.seen.seat, room.secret_writer
    if writer is not None:
        heading = Heading(f"Look away: {room.name(writer)} is answering", "🙈", room.tv.words, room.seconds)
    elif room.tv.times_up:
        heading = Heading(room.tv.words, "⏰", "Time's Up!", room.seconds)
    else:
        heading = Heading(room.tv.words, seconds=room.seconds)
    if seat is None:
        return replace(heading, picture=heading.picture or MC, note=f"You are the MC. {heading.note}".strip())
    if seen.phase is Phase.READING or seen.current.together or seen.sits_out(seat):
        return heading
    words, picture = room.answer(seat)
    if writer is not None:
        return replace(heading, note=f"You: {words}. {heading.note}")
    return replace(heading, picture=picture, note=f"You: {words}. {_how_it_went(room, seat)}".strip())


def _how_it_went(room: Room, seat: int) -> str:
    if room.tv.times_up:
        return "Time's Up!"
    if not room.revealing:
        return "Waiting for the others."
    if others := [
        room.name(each) for group in room.matches if seat in group for each in group if each != seat
    ]:
        return f"A match with {listed(others)}!"
    return "No match this time." if room.seen.current.result else ""
