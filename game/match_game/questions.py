"""Where a game's questions come from, and what the cards are told about the answers."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random

from game.match_game.card_box import CardBox
from game.match_game.decks import built_in_decks
from game.match_game.family_share import FamilyShare
from game.match_game.flow import WAYS, Ask, Options, State, Wanted, way_of
from game.party.players import Member
from game.rules.match_game.cards import Dealer, identity
from game.rules.match_game.questions import Answer, Kind, Question
from game.rules.match_game.wall import FEWEST_TILES, fills_a_wall
from game.rules.stickers.places import page_of

PRACTICE = "Name a fruit"
_FEWEST_FOR_WHO = 3


@cache
def all_questions() -> tuple[Question, ...]:
    return tuple(question for deck in built_in_decks() for question in deck.questions)


@cache
def _built_in() -> dict[int, Kind | None]:
    """Gives each built-in question's kind by its id, or None if an answer has no picture."""
    return {id(each): each.kind if each.pictured else None for each in all_questions()}


def warm_up() -> None:
    """Works out what the first deal asks of every question."""
    _built_in()
    for question in all_questions():
        identity(question)


def _easy_to_pick(question: Question) -> bool:
    """With too few answers for tiles it would have to be written, pictures or not."""
    return question.pictured and len(question.answers) != 1


def _suits(question: Question, wanted: Wanted, little_one: bool) -> bool:
    if id(question) in _built_in():
        kind = _built_in()[id(question)]
        if little_one and kind is Kind.BLANK:  # a gap in a phrase is a puzzle for readers
            return False
        return len(question.answers) >= wanted.answers and kind in wanted.kinds
    return wanted.takes(question)


def _as_tiles(members: Sequence[Member]) -> tuple[Answer, ...]:
    """Two players may have one name, and two tiles may not."""
    names = [member.player.name.casefold() for member in members]
    return tuple(
        Answer(f"{m.player.name} {earlier + 1}" if earlier else m.player.name, m.player.avatar)
        for place, m in enumerate(members)
        for earlier in [names[:place].count(names[place])]
    )


class Questions:
    def __init__(
        self,
        cards: CardBox,
        seats: Sequence[Member],
        options: Options,
        questions: Sequence[Question],
        seed: int,
        stickers: Container[str] = (),
    ) -> None:
        """`stickers` holds the pictures that have been won. The house games lean towards the others."""
        # A game that nobody plays must not use up the family's questions.
        self.cards = cards if any(member.device for member in seats) else CardBox(None)
        self._seats = seats
        self._options = options
        self._questions = questions
        self._seed = seed
        self._stickers = stickers
        self._people = [member for member in seats if member.device or member.lost_device]
        self._little_one = any(member.player.little_one for member in seats)
        self._dealers: dict[Wanted | None, Dealer] = {}
        self._dealt: set[str] = set()
        self._family = FamilyShare(self._set_aside_unasked())

    def _set_aside_unasked(self) -> list[Question]:
        """Takes the family's new questions out from among the built-in ones, if there are any of those."""
        built_in = _built_in()
        if len({id(each) in built_in for each in self._questions}) < 2:
            return []
        by_key = {identity(each): each for each in self._questions}  # of two alike, the later
        may_write = WAYS[self._options.mode].people_can_match(self._options.seats)
        unasked = {
            key: each
            for key, each in by_key.items()
            if id(each) not in built_in and not self.cards.was_asked(key) and self._fits_party(each)
            if may_write or len(each.answers) >= FEWEST_TILES
        }
        self._questions = [each for key, each in by_key.items() if key not in unasked] or self._questions
        order = Random(self._seed).sample(list(unasked.values()), len(unasked))
        return sorted(order, key=_easy_to_pick, reverse=True) if self._little_one else order

    def next(self, state: State) -> Ask:
        way = way_of(state)
        if state.options.practice and not state.asked:
            # A family's own "Name a fruit" may have no wall to practise on.
            fruits = (each for each in (*self._questions, *all_questions()) if each.text == PRACTICE)
            return Ask(next(each for each in fruits if fills_a_wall(each)))
        if again := way.another_try(state):
            return again
        coming = way.go(state, state.played + 1).round
        wanted = coming.wanted
        if question := self._family.draw(wanted, way.wanted_from(state.options, state.played + 1)):
            self.cards.note_asked(question)
        else:
            question = self._draw(wanted)
        self._dealt.add(question.text)
        if question.kind is Kind.WHO and not question.answers:
            players = self._people if len(self._people) >= _FEWEST_FOR_WHO else self._seats
            return Ask(replace(question, answers=_as_tiles(players)))
        return Ask(question, self.cards.barred(question) if coming.printed else ())

    def _draw(self, wanted: Wanted | None) -> Question:
        if wanted not in self._dealers:
            self._dealers[wanted] = self._dealer(wanted)
        gaps = partial(self._gaps_in, wanted.answers) if wanted else None
        question = self._dealers[wanted].draw(gaps)
        if wanted and question.text in self._dealt:  # a repeat would be a sure match
            self._dealers[wanted] = self._dealer(wanted)
            question = self._dealers[wanted].draw()
        return question

    def _gaps_in(self, tiles: int, question: Question) -> int:
        """Counts the tiles that would fill a gap in the sticker album."""
        pictures = filter(None, (answer.picture for answer in question.answers[:tiles]))
        return sum(page_of(picture) is not None and picture not in self._stickers for picture in pictures)

    def _dealer(self, wanted: Wanted | None) -> Dealer:
        """When the editions that are on have nothing left that suits, it makes do with the next best."""
        if wanted:
            decks = (self._questions, all_questions())
            pools = (
                [q for q in deck if _suits(q, wanted, self._little_one) and q.text not in self._dealt]
                for deck in decks
            )
            questions = next(filter(None, ([q for q in pool if self._fits_party(q)] for pool in pools)))
        else:
            questions = [each for each in self._questions if self._fits_party(each)] or list(self._questions)
        prefer = _easy_to_pick if self._little_one else None
        return self.cards.dealer(questions, self._options.per_card, self._seed + len(self._dealers), prefer)

    def _fits_party(self, question: Question) -> bool:
        if question.older and self._little_one:
            return False
        if not question.answers and question.kind is Kind.WHO:
            return len(self._people) >= _FEWEST_FOR_WHO
        # Whoever has just shown a favourite fruit should not be asked for it again.
        return not (self._options.practice and question.text == PRACTICE)

    def note_answers(self, state: State) -> str | None:
        """Returns the word to offer for barring, if there is one."""
        current, seats = state.current, state.options.seats
        given = [
            [board for seat in group if not seats[seat].computer and (board := current.boards[seat])]
            for group in current.groups
        ]
        if current.practice or not any(given) or current.question.kind not in (Kind.NAME, Kind.BLANK):
            return None
        everyone = len(current.groups[0]) == len(seats)
        word = self.cards.note(current.question, [group for group in given if group], everyone)
        leaves_a_choice = len(current.question.answers) not in (1, 2)
        return word if leaves_a_choice else None

    def forget_answers(self, state: State) -> None:
        self.cards.forget_note(state.current.question)
