"""A game of one deck: which way to play suits it, how long that is, and which question comes next."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from game.match_game.flow import POOL, WAYS, Mode, Options, Seat, ShowRound, State, Wanted, way_of
from game.match_game.flow.show.pool import in_playing_order
from game.rules.match_game import panel, show
from game.rules.match_game.questions import Question
from game.rules.match_game.wall import FEWEST_TILES

_SAMPLE = 500  # questions that are looked at
_GOOD_USE = 2 / 3
_LONGEST_FINALE = 7  # questions, for three lamps and with five hearts
_SHORTEST_SINGLES = 3  # questions
# Each question goes to the first of these that can ask it.
_MOST_PARTICULAR_FIRST = (
    ShowRound.WHO_HERE,
    ShowRound.ABOUT_YOU,
    ShowRound.QUICK_FIRE,
    ShowRound.THINK_ALIKE,
    ShowRound.KEEP_APART,
    ShowRound.OWN_WORDS,
)


def way_for(questions: Sequence[Question], seats: Sequence[Seat], usual: Mode) -> Mode:
    """The usual way if it will do. Teams and singles can ask anything, but one person cannot match alone."""
    modes = [mode for mode in (usual, Mode.PANEL, Mode.SINGLES) if len(seats) in WAYS[mode].people_counts]
    wanted = 1 if len(seats) == 1 else _GOOD_USE * min(len(questions), panel.QUESTIONS)
    has_tiles = sum(map(_has_tiles, questions[:_SAMPLE])) >= wanted
    return next((mode for mode in modes if has_tiles or mode in (Mode.TEAM, Mode.SINGLES)), Mode.TEAM)


def for_these_players(questions: Sequence[Question], seats: Sequence[Seat]) -> list[Question]:
    """A little one is spared what is meant for readers, unless that would leave nothing to pick from."""
    easy = [question for question in questions if question.suits_a_little_one]
    return easy if any(seat.little_one for seat in seats) and any(map(_has_tiles, easy)) else list(questions)


def fitted_to(questions: Sequence[Question], options: Options, chance: Random) -> Options:
    """Teams are played to their usual end, and so is a show or Panel that has nothing to pick from."""
    if questions and options.mode is Mode.SINGLES and options.question_limit:
        return replace(
            options, question_limit=min(options.question_limit, max(len(questions), _SHORTEST_SINGLES))
        )
    sample = for_these_players(questions[:_SAMPLE], options.seats)
    if not (count := sum(map(_has_tiles, sample))):
        return options
    if options.mode is Mode.SHOW:
        lengths = _show_for(sample, options, count - min(count // 2, _LONGEST_FINALE), chance)
        rounds = in_playing_order(chance.sample(list(lengths), len(lengths)))
        return replace(
            options, rounds=rounds, lengths=tuple(map(lengths.__getitem__, rounds)), lamps=show.FEWEST_LAMPS
        )
    return _panel_for(min(count, panel.QUESTIONS), options) if options.mode is Mode.PANEL else options


def _show_for(
    questions: list[Question], options: Options, spare: int, chance: Random
) -> dict[ShowRound, int]:
    """The rounds may use so many `spare` questions that have tiles. The rest are for The Big Match."""
    playable = [name for name in _MOST_PARTICULAR_FIRST if POOL[name].suits(options.seats)]
    asks_most = Counter(next((name for name in playable if _takes(name, each)), None) for each in questions)
    fullest = max(playable, key=asks_most.__getitem__)

    def rank(name: ShowRound) -> tuple[bool, bool, bool, float]:
        """Chance settles the rest, so that each kind of question has its turn from show to show."""
        can_ask = any(_takes(name, each) for each in questions)
        return name is not fullest, not asks_most[name], not can_ask, chance.random()

    chosen = sorted(playable, key=rank)
    lengths = {}
    for name in (name for name in playable if name in chosen[: show.ROUNDS]):
        taken = [each for each in questions if _takes(name, each)]
        with_tiles = list(filter(_has_tiles, taken))
        usable = [*(each for each in taken if not _has_tiles(each)), *with_tiles[:spare]]
        if asked := usable[: POOL[name].questions(options)]:
            lengths[name] = len(asked)
            spare -= sum(map(_has_tiles, asked))
            questions = [each for each in questions if each not in asked]
    return lengths or {ShowRound.THINK_ALIKE: 1}


def _panel_for(count: int, options: Options) -> Options:
    """The medals come down with the points that there are to win."""
    doubled = max(1, count * panel.DOUBLED // panel.QUESTIONS)
    lengths = max(1, count - doubled), doubled
    share = (sum(lengths) + doubled) / (panel.QUESTIONS + panel.DOUBLED)
    bronze, silver, gold = (round(points * share) for points in panel.MEDALS_AT)
    return replace(options, lengths=lengths, medals_at=(bronze, silver, gold))


def next_of(
    deck: Sequence[Question], state: State, wanted: Wanted, dealt: Collection[str]
) -> Question | None:
    """It takes a question that suits the round, and then any new one. After those, misses get another go.

    Of those that suit, it takes one that the later rounds could least use.
    """
    later = set(way_of(state).wanted_from(state.options, state.played + 1))
    last_time = {each.question.text: (bool(each.collectors), each.number) for each in state.history}
    new = [each for each in deck if each.text not in dealt and each.text not in last_time][:_SAMPLE]
    if suited := list(filter(wanted.takes, new)):
        return min(suited, key=lambda question: sum(each.takes(question) for each in later))
    latest = [each.question.text for each in state.history[-1:]]
    again = sorted(
        deck[:_SAMPLE], key=lambda each: (each.text in latest, last_time.get(each.text, (True, 0)))
    )
    return next(filter(_has_tiles, [*new, *again]), None)


def _takes(name: ShowRound, question: Question) -> bool:
    wanted = POOL[name].wanted
    return wanted is not None and wanted.takes(question)


def _has_tiles(question: Question) -> bool:
    return len(question.answers) >= FEWEST_TILES
