"""Starting a game of The Match Game, and taking it one action further."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from game.flow.match_game.actions import Action, Ask, Pick, Score, StartClock, Tick
from game.flow.match_game.answering import pick, tick
from game.flow.match_game.errors import BadSetUp, BadTick, WrongPhase
from game.flow.match_game.events import Asked, ClockStarted, Event
from game.flow.match_game.scoring import score
from game.flow.match_game.shuffle import Shuffle
from game.flow.match_game.state import Mode, Options, Phase, Round, State
from game.rules.match_game import STARTING_CHIPS, TEAMS
from game.rules.questions import Question
from game.rules.wall import build_wall


def new_game(options: Options, questions: Sequence[Question], seed: int) -> State:
    """A game ready for its first Ask. It keeps the deck's size and none of its questions."""
    if not questions:
        raise BadSetUp("The deck has no questions.")
    scores = (0,) * len(TEAMS) if options.mode is Mode.TEAM else (STARTING_CHIPS,) * len(options.seats)
    return State(options, seed, Shuffle(len(questions), seed), scores)


def next_question(state: State, questions: Sequence[Question]) -> Question:
    """The question to Ask next. A deck that was edited since the game was saved still gives one."""
    if not questions:
        raise BadSetUp("The deck has no questions.")
    return questions[replace(state.shuffle, size=len(questions)).top]


def step(state: State, action: Action) -> tuple[State, list[Event]]:
    """The next state and what happened on the way, or an IllegalMove. A Tick is welcome in any phase."""
    match action:
        case Ask():
            _only_in(state, action, Phase.READY, Phase.SCORED)
            return _ask(state, action)
        case StartClock():
            _only_in(state, action, Phase.READING)
            return replace(state, phase=Phase.ANSWERING), [ClockStarted(state.current.seconds)]
        case Pick(seat, place):
            _only_in(state, action, Phase.ANSWERING)
            return pick(state, seat, place)
        case Tick(seconds):
            if not 0 <= seconds < math.inf:
                raise BadTick(f"{seconds} seconds cannot pass.")
            return tick(state, seconds) if state.phase is Phase.ANSWERING else (state, [])
        case Score():
            _only_in(state, action, Phase.REVEAL)
            return score(state)
        case _:
            assert_never(action)


def _only_in(state: State, action: Action, *phases: Phase) -> None:
    if state.phase not in phases:
        raise WrongPhase(f"{type(action).__name__} is not allowed in the {state.phase.value} phase.")


def _ask(state: State, ask: Ask) -> tuple[State, list[Event]]:
    practice = state.options.practice and state.asked == 0
    state = replace(state, phase=Phase.READING, asked=state.asked + 1, shuffle=state.shuffle.after_draw())
    current = Round(
        question=ask.question,
        wall=build_wall(ask.question, state.chance("wall"), ask.barred),
        boards=(None,) * len(state.options.seats),
        barred=tuple(ask.barred),
        practice=practice,
        seconds=None if practice else state.options.seconds,
    )
    return replace(state, round=current), [Asked(ask.question, practice)]
