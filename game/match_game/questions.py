"""Where a game's questions come from, and what the cards are told about the answers."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from game.match_game.card_box import CardBox
from game.match_game.decks import built_in_decks
from game.match_game.family_pictures import with_family_pictures
from game.match_game.family_share import FamilyShare
from game.match_game.flow import WAYS, Ask, Mode, Options, State, Wanted, way_of
from game.match_game.flow.rounds.printed import suits_a_printed_game
from game.match_game.flow.rounds.round import Go
from game.match_game.one_deck import for_these_players, next_of
from game.match_game.pools import creatures, pool_of
from game.party.players import Member
from game.rules.match_game.cards import Dealer, identity
from game.rules.match_game.questions import FEWEST_FOR_WHO, Answer, Kind, Pool, Question
from game.rules.match_game.wall import FEWEST_TILES, fills_a_wall
from game.rules.stickers.places import page_of

PRACTICE = "Name a fruit"


@cache
def all_questions() -> tuple[Question, ...]:
    return tuple(question for deck in built_in_decks() for question in deck.questions)


@cache
def _built_in() -> dict[int, tuple[Pool | None, Kind]]:
    """Gives each built-in question's pool and kind, by its id."""
    return {id(each): (pool_of(each), each.kind) for each in all_questions()}


def warm_up() -> None:
    """Works out what the first deal asks of every question."""
    _built_in()
    creatures()
    for question in all_questions():
        identity(question)


def _easy_to_pick(question: Question) -> bool:
    """With too few answers for tiles it would have to be written, pictures or not."""
    return question.pictured and len(question.answers) != 1


def _suits(question: Question, wanted: Wanted) -> bool:
    if id(question) not in _built_in():
        return wanted.takes(question)
    pool, kind = _built_in()[id(question)]
    return pool is wanted.pool and kind in wanted.kinds and (not wanted.only_if or wanted.only_if(question))


def _is_about_the_players(question: Question) -> bool:
    return len(question.answers) < FEWEST_TILES and question.kind is Kind.WHO


def _for_a_printed_game(questions: Sequence[Question]) -> Sequence[Question]:
    """The family's decks are asked whole if no built-in edition is on: they were chosen to be played."""
    if not any(id(each) in _built_in() for each in questions):
        return questions
    return list(filter(suits_a_printed_game, questions)) or _for_a_printed_game(all_questions())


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
        named: Mapping[str, str] | None = None,
    ) -> None:
        """`stickers` holds the pictures that have been won. The house games lean towards the others.

        `named` holds the family's own pictures, by name.
        """
        # A game that nobody plays must not use up the family's questions.
        self.cards = cards if any(member.device for member in seats) else CardBox(None)
        self._seats = seats
        self._options = options
        printed = all(each.printed for each in WAYS[options.mode].rounds_of(options))
        self._questions = _for_a_printed_game(questions) if printed else questions
        self._seed = seed
        self._stickers = stickers
        self._named = named or {}
        # Only a demo has computer players in the Show, and there they stand for people.
        self._people = [m for m in seats if m.device or m.lost_device or options.mode is Mode.SHOW]
        self._little_one = any(member.player.little_one for member in seats)
        self._dealers: dict[Wanted | None, Dealer] = {}
        self._dealt: set[str] = set()
        self._only = self._in_order_of_dealing(questions) if options.lengths else []
        self._family = FamilyShare([] if self._only else self._set_aside_unasked())

    def _in_order_of_dealing(self, deck: Sequence[Question]) -> list[Question]:
        def order(question: Question) -> tuple[bool, bool]:
            return self.cards.was_asked(identity(question)), self._little_one and not _easy_to_pick(question)

        questions = for_these_players(deck, self._options.seats)
        return sorted(Random(self._seed).sample(questions, len(questions)), key=order)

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
        go = way.go(state, state.played + 1)
        wanted = go.round.wanted
        if self._only and wanted:
            question = next_of(self._only, state, wanted, self._dealt)
        else:
            question = self._family.draw(wanted, way.wanted_from(state.options, state.played + 1))
        if question:
            self.cards.note_asked(question)
        elif wanted and wanted.pool is Pool.CREATURES:
            return Ask(self._about_the_creature(go))
        else:
            question = self._draw(go)
        self._dealt.add(question.text)
        if id(question) not in _built_in():
            question = with_family_pictures(question, self._named)
        if _is_about_the_players(question):
            return Ask(replace(question, answers=self._players_as_tiles(go)))
        return Ask(question, self.cards.barred(question) if go.round.printed else ())

    def _players_as_tiles(self, go: Go) -> tuple[Answer, ...]:
        """If there are too few tiles for everybody, each question goes on from where the last stopped."""
        tiles = _as_tiles(self._people if len(self._people) >= FEWEST_FOR_WHO else self._seats)
        count = go.round.tiles_for(self._options) or len(tiles)
        first = count * (go.number - 1) % len(tiles)
        return (*tiles[first:], *tiles[:first])[:count]

    def _about_the_creature(self, go: Go) -> Question:
        """The question before says which creature it is, so a saved game goes on with the same one."""
        before = [each.question.picture for each in go.game.history[-1:] if go.number > 1]
        creature = next((each for each in creatures() if each.picture in before), None)
        if creature is None:
            by_first = {each.questions[0]: each for each in creatures()}
            dealer = self.cards.dealer(list(by_first), None, self._seed)
            creature = by_first[dealer.draw(lambda first: self._gaps_among([first.picture]))]
        return creature.questions[go.number - 1]

    def _draw(self, go: Go) -> Question:
        wanted, tiles = go.round.wanted, go.round.tiles_for(self._options)
        if wanted not in self._dealers:
            self._dealers[wanted] = self._dealer(wanted)

        def gaps(question: Question) -> int:
            return self._gaps_among(answer.picture for answer in question.answers[:tiles])

        question = self._dealers[wanted].draw(gaps if tiles else None)
        if wanted and question.text in self._dealt:  # a repeat would be a sure match
            self._dealers[wanted] = self._dealer(wanted)
            question = self._dealers[wanted].draw()
        return question

    def _gaps_among(self, pictures: Iterable[str | None]) -> int:
        """Counts those that would fill a gap in the sticker album."""
        return sum(page_of(it) is not None and it not in self._stickers for it in filter(None, pictures))

    def _dealer(self, wanted: Wanted | None) -> Dealer:
        """When the editions that are on have nothing left that suits, it makes do with the next best."""
        if wanted:
            decks = (self._questions, all_questions())
            pools = ([q for q in deck if _suits(q, wanted) and q.text not in self._dealt] for deck in decks)
            questions = next(filter(None, ([q for q in pool if self._fits_party(q)] for pool in pools)))
        else:
            questions = list(filter(self._fits_party, self._questions))
            if self._little_one and not questions:
                questions = list(filter(self._fits_party, _for_a_printed_game(all_questions())))
            questions = questions or list(self._questions)
        prefer = _easy_to_pick if self._little_one else None
        return self.cards.dealer(questions, self._options.per_card, self._seed + len(self._dealers), prefer)

    def _fits_party(self, question: Question) -> bool:
        if self._little_one and not question.suits_a_little_one:
            return False
        if _is_about_the_players(question):
            return len(self._people) >= FEWEST_FOR_WHO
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
