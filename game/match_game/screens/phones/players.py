"""A player's phone: their own board while people answer, and how it fared afterwards."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.input.actions import Button, Device
from game.match_game import flow
from game.match_game.flow import Mode, Phase, View, go_of
from game.match_game.screens.phones.board import Boards
from game.match_game.screens.phones.room import HEAR_IT, Room, WaysOn
from game.match_game.screens.verdict import names
from game.party.players import MC
from game.phones.view import Choice, Group, PhoneView, Style, buttons


class PlayerViews:
    def __init__(self, room_of: Callable[[int | None], Room], do: Callable[[flow.Action], View]) -> None:
        self._room_of = room_of
        self._boards = Boards(do)

    def view(self, device: Device, ways_on: WaysOn) -> PhoneView:
        spectator = self._room_of(None)
        seats = [seat for seat, member in enumerate(spectator.scene.seats) if member.device == device]
        if not seats:
            view = onlooker_view(spectator, device, ways_on)
            return replace(view, picture=view.picture or MC, note=f"You are the MC. {view.note}".strip())
        # Those who share a phone have it one after another.
        seat = next((each for each in seats if not spectator.seen.current.hands[each]), seats[-1])
        room = self._room_of(seat)
        if room.tv.takes_answers and room.seen.current.together:
            return self._answering(room, seat, device, ways_on, shared=len(seats) > 1)
        view = onlooker_view(room, device, ways_on)
        answered = room.seen.phase is not Phase.READING and not room.seen.current.together
        if not answered or room.seen.sits_out(seat):
            return view
        words, picture = room.answer(seat)
        if room.secret_writer is not None:
            return replace(view, note=f"You: {words}. {view.note}")
        return replace(view, picture=picture, note=f"You: {words}. {_how_it_went(room, seat)}".strip())

    def _answering(self, room: Room, seat: int, device: Device, ways_on: WaysOn, shared: bool) -> PhoneView:
        box, tiles = self._boards.of(room.seen, seat)
        awaited = (room.scene.seats[each].device for each in room.seen.still_answering)
        hands = [] if box and tiles else [room.hands()]  # a small phone has no room for all three
        return PhoneView(
            room.tv.words,
            "✋" if room.seen.current.hands[seat] else _about(room),
            f"{room.name(seat)}'s turn. " * shared + _advice(room, seat),
            room.seconds,
            box,
            [*tiles, *hands, room.small_buttons(device, ways_on.asides)],
            room.moment,
            waited_for=room.held_up_by(device, awaited),
        )


def onlooker_view(room: Room, device: Device, ways_on: WaysOn) -> PhoneView:
    """For a phone that has nothing to answer just now."""
    title, picture, note = room.tv.words, "", ""
    choices = list(room.buttons(device, ways_on.prompts).choices)
    if room.tv.times_up:
        picture, note = "⏰", "Time's Up!"
    if (writer := room.secret_writer) is not None:
        title, picture, note = f"Look away: {room.name(writer)} is answering", "🙈", room.tv.words
    elif not any(prompt.buttons in (Button.SOUTH, HEAR_IT.buttons) for prompt in ways_on.prompts):
        choices.insert(0, Choice("Watch the TV", "📺"))  # or a finger that taps "Next" would land on another
    groups = [buttons(*choices), room.scores(), room.small_buttons(device, ways_on.asides)]
    if room.revealing:
        groups.insert(1, Group(Style.TILES, room.boards()))
    elif room.seen.phase is Phase.ANSWERING:
        groups.insert(1, room.hands())
    return PhoneView(
        title,
        picture,
        note,
        room.seconds,
        groups=groups,
        moment=room.moment,
        waited_for=room.held_up_by(device, ways_on.awaited),
    )


def _about(room: Room) -> str:
    """The face of whoever the question is about, for a child who cannot read the advice."""
    about = go_of(room.seen).about if room.seen.options.mode is Mode.PAIR else None
    return "" if about is None else room.scene.seats[about].player.avatar


def _advice(room: Room, seat: int) -> str:
    seen = room.seen
    if seen.current.practice:
        return "The pads are practising. Everybody can see this one."
    if seen.current.hands[seat]:
        return f"You: {room.answer(seat)[0]}. You can still change it."
    if seen.options.mode is Mode.PAIR and (about := go_of(seen).about) is not None:
        return "This one is about you." if about == seat else f"Guess what {room.name(about)} will pick."
    return "Nobody else can see your answer."


def _how_it_went(room: Room, seat: int) -> str:
    if room.tv.times_up:
        return "Time's Up!"
    if not room.revealing:
        return "Waiting for the others."
    if others := [each for group in room.matches if seat in group for each in group if each != seat]:
        return f"A match with {names(room.scene.seats, others)}!"
    return "No match this time." if room.seen.current.result else ""
