"""Starting a game of The Match Game, and taking it one action further."""

import math
from dataclasses import replace
from typing import assert_never

from game.match_game.flow import actions as do
from game.match_game.flow import answering, judging
from game.match_game.flow.errors import BadSetUp, BadTick, WrongPhase
from game.match_game.flow.events import Asked, ClockStarted, Event
from game.match_game.flow.reseating import reseat
from game.match_game.flow.scoring import score, unscore
from game.match_game.flow.setting_out import set_out
from game.match_game.flow.state import Options, Phase, State
from game.match_game.flow.turns import with_pads_handed_out
from game.match_game.flow.ways import WAYS


def new_game(options: Options, seed: int) -> State:
    """A game ready for its first Ask. The caller brings each question, so the state holds no deck."""
    way, seats = WAYS[options.mode], len(options.seats)
    if seats not in way.seat_counts:
        raise BadSetUp(f"{way.name} cannot be played by {seats}.")
    return State(options, way.starting_scores(seats), seed=seed)


def step(state: State, action: do.Action) -> tuple[State, list[Event]]:
    """The next state and what happened on the way, or an IllegalMove. A Tick is welcome in any phase."""
    state, events = _step(state, action)
    if state.phase is Phase.ANSWERING and not state.current.together:
        state = replace(state, asking=with_pads_handed_out(state.current, state.options.seats))
    return state, events


def _step(state: State, action: do.Action) -> tuple[State, list[Event]]:
    match action:
        case do.Ask():
            _only_in(state, action, Phase.READY, Phase.SCORED)
            return _ask(state, action)
        case do.StartClock():
            _only_in(state, action, Phase.READING)
            started: list[Event] = [ClockStarted(state.current.seconds)]
            return answering.count_hands(replace(state, phase=Phase.ANSWERING), started)
        case do.Tick(seconds):
            if not 0 <= seconds < math.inf:
                raise BadTick(f"{seconds} seconds cannot pass.")
            return answering.tick(state, seconds) if state.phase is Phase.ANSWERING else (state, [])
        case (
            do.Pick()
            | do.TakeBack()
            | do.OwnWord()
            | do.BackToWall()
            | do.BeginTurn()
            | do.Write()
            | do.RaiseHand()
            | do.CallTime()
        ):
            _only_in(state, action, Phase.ANSWERING)
            return answering.answer(state, action)
        case do.Skip():
            _only_in(state, action, Phase.READING, Phase.ANSWERING)
            return replace(state, phase=Phase.READY), []
        case do.Settle():
            _only_in(state, action, Phase.REVEAL)
            return judging.begin_settling(state), []
        case do.EndSettling(agreed):
            _only_in(state, action, Phase.SETTLING)
            return judging.end_settling(state, agreed), []
        case do.Join(seat, other):
            _only_in(state, action, Phase.SETTLING)
            return judging.join(state, seat, other), []
        case do.Part(seat):
            _only_in(state, action, Phase.SETTLING)
            return judging.part(state, seat), []
        case do.Score():
            _only_in(state, action, Phase.REVEAL)
            return score(state)
        case do.Unscore():
            return unscore(state), []
        case do.Reseat(seats):
            return reseat(state, seats)
        case _:
            assert_never(action)


def _only_in(state: State, action: do.Action, *phases: Phase) -> None:
    if state.phase not in phases:
        raise WrongPhase(f"{type(action).__name__} is not allowed in the {state.phase.value} phase.")


def _ask(state: State, ask: do.Ask) -> tuple[State, list[Event]]:
    state = replace(state, phase=Phase.READING, asked=state.asked + 1)
    current = set_out(state, ask)
    return replace(state, asking=current), [Asked(ask.question, current.practice)]
