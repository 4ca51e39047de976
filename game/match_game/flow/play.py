"""Starting a game of The Match Game, and taking it one action further."""

import math
from dataclasses import replace
from typing import assert_never

from game.match_game.flow import actions as do
from game.match_game.flow import answering, judging
from game.match_game.flow.errors import BadTick, WrongPhase
from game.match_game.flow.events import Asked, ClockStarted, Event
from game.match_game.flow.reseating import reseat
from game.match_game.flow.scoring import score, unscore
from game.match_game.flow.state import Mode, Options, Phase, Round, State, Way
from game.rules.match_game import STARTING_CHIPS, TEAMS
from game.rules.wall import build_wall, fills_a_wall


def new_game(options: Options, seed: int) -> State:
    """A game ready for its first Ask. The caller brings each question, so the state holds no deck."""
    scores = (0,) * len(TEAMS) if options.mode is Mode.TEAM else (STARTING_CHIPS,) * len(options.seats)
    return State(options, seed, scores)


def step(state: State, action: do.Action) -> tuple[State, list[Event]]:
    """The next state and what happened on the way, or an IllegalMove. A Tick is welcome in any phase."""
    match action:
        case do.Ask():
            _only_in(state, action, Phase.READY, Phase.SCORED)
            return _ask(state, action)
        case do.StartClock():
            _only_in(state, action, Phase.READING)
            return replace(state, phase=Phase.ANSWERING), [ClockStarted(state.current.seconds)]
        case do.Tick(seconds):
            if not 0 <= seconds < math.inf:
                raise BadTick(f"{seconds} seconds cannot pass.")
            return answering.tick(state, seconds) if state.phase is Phase.ANSWERING else (state, [])
        case (
            do.Pick()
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
        case do.Join(seat, other):
            _only_in(state, action, Phase.REVEAL)
            return judging.join(state, seat, other), []
        case do.Part(seat):
            _only_in(state, action, Phase.REVEAL)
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
    options = state.options
    practice = options.practice and state.asked == 0
    state = replace(state, phase=Phase.READING, asked=state.asked + 1)
    way = Way.WRITE if options.way is Way.PICK and not fills_a_wall(ask.question, ask.barred) else options.way
    seconds = None if practice else options.seconds
    current = Round(
        question=ask.question,
        way=way,
        wall=build_wall(ask.question, state.chance("wall"), ask.barred, options.wall_size)
        if way is Way.PICK
        else (),
        boards=(None,) * len(options.seats),
        hands=(False,) * len(options.seats),
        barred=tuple(ask.barred),
        practice=practice,
        seconds=seconds,
        together=way is not Way.WRITE,
        turns=answering.first_turns(options.seats, way, seconds),
    )
    return replace(state, round=current), [Asked(ask.question, practice)]
