"""What one seat, or the room, may know."""

from dataclasses import dataclass, replace

from game.match_game.flow.state import Asking, Phase, Progress, State


@dataclass(frozen=True, kw_only=True)
class View(Progress):
    """It has no seed, from which the computer players' answers could be worked out."""

    seat: int | None
    can_unscore: bool


def view(state: State, seat: int | None) -> View:
    """With no seat it is a spectator's, which is what the TV shows."""
    seen = state.asking and _as_seen(state, state.asking, seat)
    return View(
        state.options, state.scores, state.phase, state.asked, state.played, seen, state.winners,
        state.streak, state.history, seat=seat, can_unscore=state.unscored is not None,
    )  # fmt: skip


def _as_seen(state: State, asked: Asking, seat: int | None) -> Asking:
    if state.phase not in (Phase.READY, Phase.READING, Phase.ANSWERING):
        return asked
    boards = [board if owner == seat or asked.practice else None for owner, board in enumerate(asked.boards)]
    question = asked.question
    if seat is None or not state.options.seats[seat].computer:  # people must guess what is popular
        question = replace(question, answers=tuple(sorted(question.answers, key=lambda each: each.text)))
    return replace(asked, boards=tuple(boards), question=question)
