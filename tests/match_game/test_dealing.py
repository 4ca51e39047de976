"""Which questions each way to play is dealt."""

from dataclasses import replace
from itertools import chain, cycle
from random import Random

import pytest

from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.decks import read_deck
from game.match_game.flow import AnswerBy, Mode, Options, Phase, ShowRound
from game.match_game.panellists import panellists
from game.match_game.pools import creatures, pool_of
from game.match_game.questions import Questions, all_questions
from game.match_game.seating import seats_of
from game.party.players import PEOPLE, Member
from game.rules.match_game.panel import TILES, fitting
from game.rules.match_game.questions import Answer, Kind, Pool, Question
from game.rules.stickers.pages import PAGES
from tests.support.family_decks import as_text, saved

WHO = Question("Who here would make the best pirate?")
PET = Question("Name a pet", tuple(map(Answer, ["Dog", "Cat", "Fish", "Rabbit"])))
FAMILY = [
    ["Name a room in our house", "Kitchen", "Attic", "Hall"],
    ["Name one of our cats", "Biscuit", "Pepper"],
    ["Which chore would you give away?", "Dishes", "Bins", "Dusting"],
    ["Seaside or mountains?", "Seaside", "Mountains"],
    [WHO.text],
]


def people(count, little_one=False):
    return [
        Member(replace(player, little_one=little_one and not seat), f"pad:{seat}")
        for seat, player in enumerate(PEOPLE[:count])
    ]


def deal(mode, members, deck=None, seed=1, box=None, most=19, stickers=(), **options):
    """The questions of one game in which no person answers, each as it was set out."""
    members = [*members, *panellists()][
        : {Mode.SHOW: len(members), Mode.PANEL: len(members) + 6}.get(mode, 6)
    ]
    options = Options(mode, seats_of(members), question_limit=None, **options)
    questions = Questions(box or CardBox(None), members, options, deck or all_questions(), seed, stickers)
    state, rounds = flow.new_game(options, seed), []
    while state.phase is not Phase.OVER and len(rounds) < most:
        for action in (questions.next(state), flow.StartClock(), flow.CallTime(), flow.Score()):
            state, _ = flow.step(state, action)
        flow.check(state)
        rounds.append(state.current)
    return rounds


@pytest.fixture
def family(tmp_path):
    return read_deck(saved(tmp_path / "ours.csv", as_text(FAMILY))).questions


@pytest.mark.parametrize("little_one", [False, True])
def test_the_panel_is_dealt_full_walls_of_pictures(little_one):
    panel = deal(Mode.PANEL, people(1, little_one))
    assert {(len(each.wall), pool_of(each.question)) for each in panel} == {(TILES, Pool.FOUR_PICTURES)}
    assert len({each.question for each in panel}) == 8


@pytest.mark.parametrize("little_one", [False, True])
def test_fifteen_panel_games_repeat_no_question_and_each_has_a_tile_for_the_panel(little_one):
    box, tastes = CardBox(None), [seat.taste for seat in seats_of(panellists())]
    dealt = [each for seed in range(15) for each in deal(Mode.PANEL, people(1, little_one), None, seed, box)]
    assert len({each.question for each in dealt}) == 15 * 8
    assert all(any(fitting(taste, each.wall) for taste in tastes) for each in dealt)


def whole_show(members, rounds, box, seed):
    """Lists each question with its round. The Big Match is as long as one for three lamps can be."""
    options = Options(Mode.SHOW, seats_of(members), rounds=rounds)
    questions, state = Questions(box, members, options, all_questions(), seed), flow.new_game(options, seed)
    dealt = []
    while (go := flow.WAYS[Mode.SHOW].go(state, state.played + 1)).of or go.number <= 7:
        question = questions.next(state).question
        dealt.append((go.round, question))
        played = flow.Played(state.played + 1, question, (), (), (), 0)
        state = replace(state, played=played.number, history=(played,))
    return dealt


@pytest.mark.parametrize(("count", "little_one"), [(2, False), (2, True), (6, False)])
def test_thirty_shows_have_no_question_twice_and_each_comes_from_its_rounds_pool(count, little_one):
    members, box, chance, rounds, dealt = people(count, little_one), CardBox(None), Random(count), (), []
    for seed in range(30):
        rounds = flow.draw_rounds(seats_of(members), rounds, chance)
        dealt += whole_show(members, rounds, box, seed)
    assert len({question.text for _, question in dealt}) == len(dealt) > 30 * 15
    about_creatures = {question for creature in creatures() for question in creature.questions}
    for each, question in dealt:
        assert (Pool.CREATURES if question in about_creatures else pool_of(question)) is each.wanted.pool
        assert question.pictured or each.own_words
        assert not (little_one and (question.older or question.is_blank))


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_who_here_has_up_to_four_of_the_players_as_tiles_and_leaves_nobody_out(count):
    walls = [each.wall for each in deal(Mode.SHOW, people(count), most=3, rounds=(ShowRound.WHO_HERE,))]
    assert [len(set(wall)) for wall in walls] == [min(count, 4)] * 3
    assert set(chain(*walls)) == {Answer(player.name, player.avatar) for player in PEOPLE[:count]}


def test_a_continued_show_goes_on_with_the_same_creature():
    members, box = people(2), CardBox(None)
    options = Options(Mode.SHOW, seats_of(members), rounds=(ShowRound.MAKE_IT,))
    state, asked = flow.new_game(options, 1), []
    for seed in range(3):
        ask = Questions(box, members, options, all_questions(), seed).next(state)
        asked.append(ask.question)
        for action in (ask, flow.StartClock(), flow.CallTime(), flow.Score()):
            state, _ = flow.step(state, action)
    assert tuple(asked) in [creature.questions for creature in creatures()]


@pytest.mark.parametrize(
    ("mode", "count"), [(Mode.SHOW, 2), (Mode.PANEL, 1), (Mode.TEAM, 4), (Mode.SINGLES, 3)]
)
def test_older_questions_are_left_out_only_with_a_little_one(mode, count):
    older = replace(PET, text="Name a pet that the Romans kept", older=True)
    for little_one in (False, True):
        dealt = [each.question for each in deal(mode, people(count, little_one), [PET, older], most=4)]
        assert (older in dealt) is not little_one
        assert not (little_one and any(question.older for question in dealt))


def test_an_edition_with_no_pictures_is_passed_over_by_the_panel():
    wordy = [each for each in all_questions() if not each.pictured]
    assert all(each.question.pictured for each in deal(Mode.PANEL, people(1), wordy))


@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_who_questions_are_for_three_or_more_with_the_people_as_tiles(count):
    rounds = deal(Mode.SINGLES, people(count), [WHO, PET], most=4)
    walls = {frozenset(filter(None, each.wall)) for each in rounds if each.question.text == WHO.text}
    faces = frozenset(Answer(player.name, player.avatar) for player in PEOPLE[:count])
    assert walls == ({faces} if count >= 3 else set())


@pytest.mark.parametrize(
    "names", [("Sam", "Sam", "sam"), ("Ann", "Anne", "Anna"), ("Jame", "James", "Jamie")]
)
def test_players_with_like_names_are_different_answers(names):
    members = [Member(replace(m.player, name=n), m.device) for m, n in zip(people(3), names, strict=True)]
    options = Options(Mode.SINGLES, seats_of(members))
    state = flow.new_game(options, 1)
    state, _ = flow.step(state, Questions(CardBox(None), members, options, [WHO], 1).next(state))
    picks = map(flow.Pick, range(3), [place for place, tile in enumerate(state.current.wall) if tile])
    for action in (flow.StartClock(), *picks, flow.Tick(10)):
        state, _ = flow.step(state, action)
    assert sorted(state.current.groups) == [(0,), (1,), (2,)]


def test_a_familys_deck_holds_every_kind_and_two_answers_make_tiles(family):
    assert [each.kind for each in family] == [Kind.NAME, Kind.NAME, Kind.ABOUT, Kind.EITHER, Kind.WHO]
    rounds = deal(Mode.SINGLES, people(3), family, most=5)
    assert {each.answer_by for each in rounds} == {AnswerBy.PICK}
    tiles = {each.question.text: sum(map(bool, each.wall)) for each in rounds}
    assert [tiles[each.text] for each in family] == [3, 2, 3, 2, 3]


def test_a_familys_questions_open_their_rounds_of_the_show(family):
    dealt = [each.question for each in deal(Mode.SHOW, people(2), family)]
    assert (set(dealt[:2]), dealt[4], dealt[8]) == (set(family[:2]), family[2], family[3])
    assert dealt[14] not in family  # none has the four answers that The Big Match needs


def test_a_familys_questions_with_no_answers_are_for_who_here_and_own_words():
    cousin, rounds = Question("Name a cousin"), (ShowRound.WHO_HERE, ShowRound.OWN_WORDS)
    dealt = deal(
        Mode.SHOW, people(3), [*all_questions(), replace(WHO, text="Who here snores?"), cousin], rounds=rounds
    )
    assert (dealt[0].question.text, len(dealt[0].wall)) == ("Who here snores?", 3)
    assert [each.answer_by for each in dealt if each.question == cousin] == [AnswerBy.WRITE]


@pytest.mark.parametrize(("mode", "different"), [(Mode.SHOW, 16), (Mode.PANEL, 8)])
def test_a_small_deck_is_eked_out_so_that_no_question_comes_twice_in_a_show(family, mode, different):
    box = CardBox(None)
    for seed in range(3):
        dealt = {each.question for each in deal(mode, people(2), family, seed, box)}
        assert len(dealt) == different and set(family[:2]) <= dealt


@pytest.mark.parametrize("little_one", [False, True])
def test_blanks_are_kept_from_a_little_one_and_from_the_big_match(little_one):
    blanks = [each for each in all_questions() if each.kind is Kind.BLANK]
    show = deal(Mode.SHOW, people(2, little_one), blanks)
    panel = deal(Mode.PANEL, people(1, little_one), blanks)
    assert show[14].question.kind is Kind.NAME
    assert [game[0].question.is_blank for game in (show, panel)] == [not little_one] * 2
    assert not (little_one and any(each.question.is_blank for each in show + panel))


def birthday(count, *forms):
    """Questions of each form in turn."""
    gifts = tuple(map(Answer, ["Socks", "Cake", "Book", "Plant", "Scarf", "Tea"]))
    return [
        Question(form.format(n), gifts[: 2 if " or " in form else 6])
        for n, form in zip(range(count), cycle(forms or ["Name a gift for Gran's birthday number {}"]))
    ]


def own_in_each_game(mode, count, own, games, seed=0):
    box, deck = CardBox(None), [*all_questions(), *own]
    played = (deal(mode, people(count), deck, seed * 100 + game, box, 20) for game in range(games))
    return [[q for q in dict.fromkeys(each.question for each in rounds) if q in own] for rounds in played]


EVERY_FORM = ("Name a gift {}", "Which gift {} would you give?", "Socks or cake {}?", "GIFT {} ____")


@pytest.mark.parametrize("forms", [(), EVERY_FORM], ids=["one kind", "every kind"])
@pytest.mark.parametrize(
    ("mode", "count", "shares"),
    [(Mode.TEAM, 4, {7}), (Mode.SINGLES, 3, {7}), (Mode.PANEL, 1, {3}), (Mode.SHOW, 2, {5, 6})],
)
def test_about_a_third_of_a_game_is_the_familys_however_large_their_deck(mode, count, shares, forms):
    """A game here is 20 questions, but the Panel's is 8 and the Show's 16."""
    for seed, size in enumerate((20, 20, 20, 2000)):
        (asked,) = own_in_each_game(mode, count, birthday(size, *forms), 1, seed)
        assert len(asked) in shares


@pytest.mark.parametrize(("mode", "count"), [(Mode.TEAM, 4), (Mode.PANEL, 2), (Mode.SHOW, 2)])
def test_the_familys_questions_are_each_asked_once_and_then_rest(mode, count):
    own = birthday(10)
    games = own_in_each_game(mode, count, own, 6)
    assert sorted(chain(*games), key=own.index) == own and not games[-1]


def test_one_person_is_not_pressed_with_questions_that_no_computer_player_can_answer():
    unanswered = [Question(f"Name a cousin {n}") for n in range(5)]
    assert [len(own_in_each_game(Mode.SINGLES, count, unanswered, 1)[0]) for count in (1, 2)] == [0, 5]


def half_won():
    """Returns a deck in which every other question's pictures have been won, and those pictures."""
    won, gaps = (tuple(Answer(it.name, it.picture) for it in page.stickers[:8]) for page in PAGES[:2])
    deck = [Question(f"Name a thing {n}", gaps if n % 2 else won) for n in range(64)]
    return deck, {answer.picture for answer in won}


@pytest.mark.parametrize(("mode", "count", "share"), [(Mode.PANEL, 1, 0.75), (Mode.SINGLES, 3, 0.5)])
def test_only_the_house_games_lean_towards_gaps_in_the_sticker_album(mode, count, share):
    deck, won = half_won()
    games = (deal(mode, people(count), deck, seed, most=8, stickers=won) for seed in range(25))
    could_fill = [each.question.answers[0].picture not in won for each in chain(*games)]
    assert sum(could_fill) / len(could_fill) == pytest.approx(share, abs=0.1)


def test_the_lean_brings_no_question_back_until_all_have_been_asked():
    (deck, won), box = half_won(), CardBox(None)
    games = (deal(Mode.PANEL, people(1), deck, seed, box, stickers=won) for seed in range(16))
    dealt = [each.question for each in chain(*games)]
    assert set(dealt[:64]) == set(dealt[64:]) == set(deck) and dealt[63] != dealt[64]
