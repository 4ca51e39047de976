"""From one state to the next."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import assert_never

from game.cubes.flow.actions import (
    Action,
    CallMatch,
    ChooseCards,
    NextMatch,
    Open,
    Push,
    TakeHint,
    Tick,
    Undo,
)
from game.cubes.flow.events import (
    Called,
    CardsChosen,
    Dealt,
    Event,
    HammerSpent,
    LineMade,
    Opened,
    Pushed,
    Remix,
    Scored,
    Shielded,
    Undone,
    Won,
)
from game.cubes.flow.state import SECONDS_TO_CALL, Options, Phase, SeatView, State
from game.rules.cubes.dealing import PAIRS_OFFERED, deal, offer_cards
from game.rules.cubes.errors import NoSuchPair, NotNow, NotYourLine
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.match import Match, open_match, push
from game.rules.cubes.scoring import score

_PUSHES_KEPT = 10

Step = tuple[State, tuple[Event, ...]]


def new_game(options: Options, seed: int) -> State:
    return _deal(options, seed, 1, options.starter)


def step(state: State, action: Action) -> Step:
    """Raises an IllegalMove for an action that the rules refuse. A Tick is welcome in every phase."""
    match action:
        case ChooseCards(seat, pair):
            return _choose_cards(state, seat, pair)
        case TakeHint():
            return _take_hint(state)
        case Open(seat):
            return _open(state, seat)
        case Push():
            return _push(state, action)
        case Undo(seat):
            return _undo(state, seat)
        case CallMatch(seat):
            return _call(state, seat)
        case Tick(seconds):
            return _tick(state, seconds)
        case NextMatch():
            return _next_match(state)
        case _:
            assert_never(action)


def view(state: State, seat: int | None) -> SeatView:
    """With no seat it is a spectator's, who stands behind the player to move and sees no secret card."""
    options, cards = state.options, state.match.cards
    all_seen = options.cards_face_up or state.result is not None
    knows_own = options.tournament and seat not in state.to_choose
    first, second = (cards[owner] if all_seen or (knows_own and owner == seat) else None for owner in SEATS)
    behind, board = state.match.turn if seat is None else seat, state.match.board
    if options.secret_sides and state.result is None:
        board = board.seen_by(behind)
    return SeatView(
        behind,
        board,
        (first, second),
        state.scores,
        options.points_to_win,
        state.offers,
        phase=state.phase,
        deals=state.deals,
        corner=state.match.corner,
        to_act=state.to_act,
        to_choose=state.to_choose,
        may_undo=tuple(each for each in SEATS if can_undo(state, each)),
        hints_left=state.hints_left(behind),
    )


def line_can_go_unnoticed(state: State) -> bool:
    """A line in the empty corner cannot: no cube falls out, so the next player has nothing to push."""
    return state.phase is Phase.CALLING and state.match.held is not None


def without_the_line(state: State) -> State:
    """With Secret sides, all but the line's owner believe that it is the next player's turn."""
    return replace(state, phase=Phase.PUSHING, match=replace(state.match, line=None))


def best_lit(state: State) -> int:
    """Returns how many of this turn's lit slots are the best there are. With none, no slot is lit."""
    seat, steps = state.match.turn, state.options.own_steps
    hand = HelpingHand(seat, steps[next_up(state, seat)]) if steps else state.options.helping_hand
    return hand.best_lit(seat) if state.phase is Phase.PUSHING else 0


def next_up(state: State, seat: int) -> int:
    """Returns the place in the line-up of whoever takes this side's next turn.

    The corner is no turn, whoever makes a five stays to call it, and each deal begins with another team-mate.
    """
    match, places = state.match, range(seat, state.options.players, len(SEATS))
    pushes = match.pushes - (match.line is not None)
    turns_taken = (pushes + (seat != match.starter)) // len(SEATS)
    return places[(state.deals - 1 + turns_taken) % len(places)]


def chance(state: State) -> Random:
    """Returns the dice for the next push or its lit slots, so that a saved game goes on as it would have."""
    return Random(f"{state.seed}/{state.deals}/{state.match.pushes}")


def character_won(state: State, people: Collection[int]) -> int | None:
    """Returns the character of a person's five, which is a sticker even if it is snatched.

    There is none until the five is called, since its push can still be taken back.
    """
    line = state.match.line
    return line.character if state.result and line and line.seat in people else None


def last_push(state: State) -> tuple[Match, Pushed] | None:
    """Returns the match as it was before its latest push, and that push."""
    before = state.earlier[-1] if state.earlier else state.match
    seat, slot = before.turn, state.match.last_slots[before.turn]
    placed = None if slot is None else state.match.grid[slot]
    if before.pushes + 1 != state.match.pushes or before.held is None or slot is None or placed is None:
        return None
    return before, Pushed(seat, slot, placed.face_towards(seat), before.held, before.grid[slot])


def can_undo(state: State, seat: int) -> bool:
    """No push is taken back once the cards are shown, nor one from an earlier deal."""
    return state.phase in (Phase.PUSHING, Phase.CALLING) and any(
        match.turn == seat for match in state.earlier
    )


def _undo(state: State, seat: int) -> Step:
    if not can_undo(state, seat):
        raise NotNow("There is no push to take back.")
    last = max(index for index, match in enumerate(state.earlier) if match.turn == seat)
    state = replace(state, match=state.earlier[last], earlier=state.earlier[:last])
    return replace(state, phase=Phase.PUSHING, call_seconds_left=SECONDS_TO_CALL), (Undone(seat),)


def _deal(options: Options, seed: int, number: int, starter: int) -> State:
    dice = Random(f"{seed}/{number}")
    state = State(options, seed, deal(dice, starter, options.house), deals=number)
    if options.cards_are_chosen:
        return replace(state, phase=Phase.CHOOSING, offers=offer_cards(dice), to_choose=SEATS)
    return state


def _choose_cards(state: State, seat: int, pair: int) -> Step:
    if state.offers is None or seat not in state.to_choose:
        raise NotNow("This player has no cards to choose.")
    if pair not in range(PAIRS_OFFERED):
        raise NoSuchPair(f"There is no pair {pair!r}.")
    taken, (first, second) = state.offers[seat][pair], state.match.cards
    match = replace(state.match, cards=(first, taken) if seat else (taken, second))
    waiting = tuple(each for each in state.to_choose if each != seat)
    phase = Phase.CHOOSING if waiting else Phase.OPENING
    return replace(state, match=match, phase=phase, to_choose=waiting), (CardsChosen(seat),)


def _take_hint(state: State) -> Step:
    seat, (first, second) = state.match.turn, state.hints_taken
    if state.phase is not Phase.PUSHING or not state.hints_left(seat):
        raise NotNow("There is no hint to take.")
    return replace(state, hints_taken=(first, second + 1) if seat else (first + 1, second)), ()


def _open(state: State, seat: int) -> Step:
    corner = state.match.corner
    fallen = state.match.grid[corner]
    if state.phase is not Phase.OPENING or fallen is None:
        raise NotNow("The corner has been pushed out already.")
    match = open_match(state.match, seat)
    return replace(state, match=match, phase=Phase.PUSHING), (Opened(seat, corner, fallen),)


def _push(state: State, move: Push) -> Step:
    before = state.match
    if state.phase is not Phase.PUSHING or before.held is None:
        raise NotNow("There is no cube to push now.")
    match = push(before, move.seat, move.slot, move.face)
    state = replace(state, match=match, earlier=(*state.earlier, before)[-_PUSHES_KEPT:])
    events: list[Event] = [Pushed(move.seat, move.slot, move.face, before.held, before.grid[move.slot])]
    if match.hammers_spent != before.hammers_spent:
        events.insert(0, HammerSpent(move.seat, move.slot))
    if match.line:
        return replace(state, phase=Phase.CALLING), (*events, LineMade(match.line))
    if match.needs_remix:
        return replace(state, phase=Phase.REMIX), (*events, Remix())
    return state, (*events, *(Shielded(s) for s in SEATS if match.shields[s] and not before.shields[s]))


def _call(state: State, seat: int) -> Step:
    line = state.match.line
    if state.phase is not Phase.CALLING or line is None:
        raise NotNow("There is no line to call.")
    if seat != line.seat:
        raise NotYourLine("The line is on the other player's side.")
    result = score(line, state.match.cards, tournament=state.options.tournament)
    first, second = state.scores
    scores = (first, second + result.points) if result.scorer else (first + result.points, second)
    state = replace(state, phase=Phase.SCORED, scores=scores, result=result)
    events = (Called(seat), Scored(result.outcome, result.scorer, result.points))
    if state.winners:
        return replace(state, phase=Phase.OVER), (*events, Won(result.scorer))
    return state, events


def _tick(state: State, seconds: float) -> Step:
    if not seconds >= 0:  # Written this way round, it refuses NaN too.
        raise ValueError(f"A tick lasts zero seconds or more, not {seconds!r}.")
    line = state.match.line
    if state.phase is not Phase.CALLING or line is None:
        return state, ()
    left = max(0.0, state.call_seconds_left - seconds)
    state = replace(state, call_seconds_left=left)
    return (state, ()) if left else _call(state, line.seat)


def _next_match(state: State) -> Step:
    if state.phase not in (Phase.SCORED, Phase.REMIX):
        raise NotNow("A new deal follows only a scored match or a remix.")
    # A remix is the same match dealt again, so its starter keeps the start.
    starter = state.match.starter if state.phase is Phase.REMIX else other(state.match.starter)
    dealt = _deal(state.options, state.seed, state.deals + 1, starter)
    return replace(dealt, scores=state.scores), (Dealt(starter),)
