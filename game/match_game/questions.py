"""Where a game's questions come from, and what the cards are told about the answers."""

from collections.abc import Sequence
from functools import cache

from game.match_game.card_box import CardBox
from game.match_game.decks import built_in_decks
from game.match_game.flow import Ask, Options, State
from game.party.players import Member
from game.rules.questions import Question
from game.rules.wall import fills_a_wall

PRACTICE = "Name a fruit"


@cache
def all_questions() -> tuple[Question, ...]:
    return tuple(question for deck in built_in_decks() for question in deck.questions)


def _all_pictures(question: Question) -> bool:
    """With too few answers for a wall it would have to be written, pictures or not."""
    return all(answer.picture for answer in question.answers) and fills_a_wall(question, ())


class Questions:
    def __init__(
        self,
        cards: CardBox,
        present: Sequence[Member],
        options: Options,
        questions: Sequence[Question],
        seed: int,
    ) -> None:
        # A game that nobody plays must not use up the family's questions.
        self.cards = cards if any(member.device for member in present) else CardBox(None)
        prefer = _all_pictures if any(member.player.little_one for member in present) else None
        # Whoever has just shown a favourite fruit should not be asked for it again.
        fresh = [question for question in questions if not (options.practice and question.text == PRACTICE)]
        self._dealer = self.cards.dealer(fresh or questions, options.per_card, seed, prefer)
        # A family's own "Name a fruit" may have no wall to practise on.
        fruits = (each for each in (*questions, *all_questions()) if each.text == PRACTICE)
        self._practice = next(each for each in fruits if fills_a_wall(each, ()))

    def next(self, state: State) -> Ask:
        if state.options.practice and not state.asked:
            return Ask(self._practice)
        question = self._dealer.draw()
        return Ask(question, self.cards.barred(question))

    def note_answers(self, state: State) -> str | None:
        """Returns the word to offer for barring, if there is one."""
        current, seats = state.current, state.options.seats
        given = [
            [board for seat in group if not seats[seat].computer and (board := current.boards[seat])]
            for group in current.groups
        ]
        if current.practice or not any(given):
            return None
        everyone = len(current.groups[0]) == len(seats)
        return self.cards.note(current.question, [group for group in given if group], everyone)

    def forget_answers(self, state: State) -> None:
        self.cards.forget_note(state.current.question)
