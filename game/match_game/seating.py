"""Who sits where, and the options that follow from who they are and what they chose."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.engine.input.actions import MOUSE, is_keyboard, is_phone
from game.match_game.flow import AnswerBy, Mode, Options, Seat, State, draw_rounds, new_game
from game.match_game.one_deck import fitted_to
from game.match_game.panellists import TASTES
from game.match_game.records import Records
from game.match_game.stored import MatchChoices
from game.party.players import Member
from game.rules.match_game.questions import Question
from game.rules.match_game.scoring import FULL_GAME, QUESTION_LIMIT, SHORT_GAME
from game.rules.match_game.wall import PLACES
from game.storage.store import Store

_LITTLE_WALL = 8
_CROWD = 4  # fewer people than this can pass a pad round happily


class Practised:
    """The people who have been taught the wall's two presses since the program started."""

    def __init__(self, store: Store) -> None:
        self._ids: set[str] = set()

    def add(self, members: Sequence[Member]) -> None:
        self._ids |= {member.player.id for member in members if member.device}

    def learners(self, members: Sequence[Member]) -> list[Member]:
        pressers = [m for m in members if m.device not in (None, MOUSE) and not is_phone(m.device)]
        return [member for member in pressers if member.player.id not in self._ids]

    def covers(self, members: Sequence[Member]) -> bool:
        return not self.learners(members)


def seats_of(members: Sequence[Member]) -> tuple[Seat, ...]:
    """Those who have come to share a phone pass it round while the others answer, and take no turn."""
    holders = {m.device: seat for seat, m in enumerate(members) if m.device and not m.sharer}
    return tuple(
        Seat(
            m.player.computer,
            m.player.quirky,
            m.sharer and not is_phone(m.device),
            is_keyboard(m.device),
            m.player.little_one,
            holders.get(m.device or "") if m.sharer else None,
            own_board=is_phone(m.device),
            taste=TASTES.get(m.player.id) if m.player.computer else None,
        )
        for m in members
    )


def options_for(mode: Mode, choices: MatchChoices, members: Sequence[Member], practice: bool) -> Options:
    return Options(
        mode,
        seats_of(members),
        seconds=choices.time,
        target=SHORT_GAME if choices.in_force("short_game") else FULL_GAME,
        question_limit=QUESTION_LIMIT if choices.in_force("question_limit") else None,
        practice=practice and choices.answer_by is AnswerBy.PICK,
        answer_by=choices.answer_by,
        wall_size=_LITTLE_WALL if any(member.player.little_one for member in members) else PLACES,
        per_card=choices.per_card,
    )


def begin_game(
    options: Options, members: Sequence[Member], records: Records, seed: int, only: Sequence[Question] = ()
) -> State:
    """A game of `only` one deck is fitted to it.

    Any other show's rounds and lamps follow from these people's last show, and it becomes their last.
    """
    options = fitted_to(only, replace(options, lengths=()), Random(seed))
    if options.mode is Mode.SHOW and not options.lengths:
        series = records.series(members)
        rounds = draw_rounds(options.seats, series.last_rounds, Random(seed))
        records.note_rounds(members, rounds)
        options = replace(options, rounds=rounds, lamps=series.lamps)
    return new_game(options, seed)


def is_crowded(people: int, devices: int) -> bool:
    """Whether passing the pads round would be slow."""
    return people >= max(_CROWD, 2 * devices)
