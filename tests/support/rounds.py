"""Playing the house games through the flow alone."""

from dataclasses import replace

from game.match_game import flow
from game.match_game.flow import Mode, Options, Seat, ShowRound
from game.rules.match_game.questions import Answer, Question

FRUIT = Question(
    "Name a fruit",
    tuple(map(Answer, ["Apple", "Banana", "Cherry", "Grape", "Lemon", "Mango", "Peach", "Pear", "Plum"])),
)
PERSON, COMPUTER = Seat(), Seat(computer=True)
MATCH, MISS = (0, 0), (0, -1)  # each player's pick, by its popularity


def show(*rounds, people=2, seats=None, seed=1, **options):
    """With no rounds named, it has Think alike, About you and Quick fire."""
    options = Options(Mode.SHOW, seats or (PERSON,) * people, **options)
    return flow.new_game(replace(options, rounds=rounds or options.rounds), seed)


def finale(people=2, score=0, seats=None, **options):
    """A show that has come to The Big Match with this score."""
    state = show(ShowRound.THINK_ALIKE, people=people, seats=seats, **options)
    return replace(state, played=4, asked=4, scores=(score,))


def after(state, *actions):
    for action in actions:
        state, _ = flow.step(state, action)
    return state


def ask(state, question=FRUIT):
    return after(state, flow.Ask(question), flow.StartClock())


def on_show(state):
    return [answer for answer in state.current.question.answers if answer in state.current.wall]


def picked(state, ranks):
    """The ranks go to the seats that answer, in order. None is no pick."""
    for seat, rank in zip(flow.go_of(state).players, ranks, strict=False):
        if rank is not None:
            state = after(state, flow.Pick(seat, state.current.wall_of(seat).index(on_show(state)[rank])))
    return state


def revealed(state, ranks, question=FRUIT):
    return after(picked(ask(state, question), ranks), flow.Tick(100))


def played(state, *questions, question=FRUIT):
    for ranks in questions:
        state = after(revealed(state, ranks, question), flow.Score())
        flow.check(state)
    return state
