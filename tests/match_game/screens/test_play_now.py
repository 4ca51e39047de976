"""“Play this deck now”, from wherever the family is."""

import pytest

from game.engine.input.actions import Button
from game.match_game.decks import read_deck
from game.match_game.flow import AnswerBy, Mode, finale_of
from game.match_game.library import Library
from game.match_game.screens.layout import STAGE
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.play_now import play_deck_now
from game.match_game.stored import MatchChoices
from game.shell.grown_ups.screen import GrownUps
from game.shell.title.continuing import continue_game
from game.shell.title.title import Title
from tests.support import grown_ups, one_press
from tests.support.dropping import COUSINS, PLAIN_LIST, finish_reading, save

MANY = "".join(f"Name a thing in room {room},Bed,Lamp,Rug,Toy\n" for room in range(20))
EITHERS = "".join(f"Tea or cake on day {day}?,Tea,Cake\n" for day in range(20))


def deck_of(rig, text):
    library = rig.couch.shared(Library)
    deck = read_deck(save(library.folder, "Ours.csv", text))
    library.reread()
    return deck


def game_of(rig, deck):
    finish_reading(rig)
    rig.until(lambda: isinstance(rig.top, MatchScene) and rig.top.state.asking, 10)
    game = rig.top
    assert game.state.current.question in deck.questions
    return game


def at_set_up(rig, people):
    pads = [rig.plug() for _ in range(people)]
    rig.reach_setup(1, pads)
    return pads


def test_from_the_title_the_players_join_first(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    play_deck_now(rig.couch, deck := deck_of(rig, COUSINS))
    assert rig.top.phase == "lobby"
    rig.press(pad, Button.SOUTH, Button.SOUTH)
    assert game_of(rig, deck).state.options.mode is Mode.PANEL


def test_in_the_lobby_those_who_have_joined_stay_and_the_deck_begins_only_once(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, Button.SOUTH)
    play_deck_now(rig.couch, deck := deck_of(rig, COUSINS))
    rig.press(pad, Button.SOUTH)
    game_of(rig, deck).couch.go_to_lobby()
    rig.press(pad, Button.SOUTH)
    rig.wait(1.5)
    assert rig.top.phase == "choose"


@pytest.mark.parametrize(
    ("text", "people", "mode", "answer_by"),
    [
        (COUSINS, 2, Mode.SHOW, AnswerBy.PICK),
        (MANY, 4, Mode.SHOW, AnswerBy.PICK),
        (EITHERS, 2, Mode.SHOW, AnswerBy.PICK),
        ("Tea or cake?,Tea,Cake\n", 1, Mode.PANEL, AnswerBy.PICK),
        (PLAIN_LIST, 2, Mode.SINGLES, AnswerBy.WRITE),
        (MANY.replace(",Bed,Lamp,Rug,Toy", ""), 2, Mode.SINGLES, AnswerBy.WRITE),
        (PLAIN_LIST, 4, Mode.SINGLES, AnswerBy.WRITE),
    ],
    ids=[
        "a few",
        "many",
        "for one round only",
        "alone",
        "a few written by two",
        "many written by two",
        "written by four",
    ],
)
def test_the_way_to_play_suits_the_deck_and_nothing_is_changed_for_good(rig, text, people, mode, answer_by):
    at_set_up(rig, people)
    play_deck_now(rig.couch, deck := deck_of(rig, text))
    state, library = game_of(rig, deck).state, rig.couch.shared(Library)
    assert (state.options.mode, state.current.answer_by) == (mode, answer_by)
    assert library.playing == library.editions
    assert rig.couch.choices.last(MatchChoices) == MatchChoices()


@pytest.mark.parametrize("text", [PLAIN_LIST, PLAIN_LIST + "Who here snores?\n"])
def test_one_person_is_told_that_questions_with_no_answers_take_two(rig, text):
    at_set_up(rig, 1)
    play_deck_now(rig.couch, deck_of(rig, text))
    assert "it takes two people to score" in rig.top.about


def test_the_game_that_was_on_stays_saved_and_the_new_one_is_continued_with_its_deck(rig):
    (pad,) = at_set_up(rig, 1)
    rig.press(pad, Button.SOUTH)
    rig.until(lambda: rig.top.phase == "answering")
    one_press.pick(rig, pad, 0, 0)
    before = rig.top.state
    play_deck_now(rig.couch, deck := deck_of(rig, MANY))
    game_of(rig, deck)
    rig.until(lambda: rig.top.phase == "answering")
    one_press.pick(rig, pad, 0, 0)
    newer, older = rig.couch.saves.newest_first
    assert older[1].position.state == before
    continue_game(rig.couch, *newer)
    rig.frame()
    rig.press(pad, Button.SOUTH)
    rig.until(lambda: any(isinstance(each, MatchScene) for each in rig.couch.screens), 10)
    game = next(each for each in rig.couch.screens if isinstance(each, MatchScene))
    assert all(game.questions.next(game.state).question in deck.questions for _ in range(5))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_few_tiles_stand_in_the_middle_of_panel_s_stage_clear_of_the_panel(rig, count):
    at_set_up(rig, 1)
    play_deck_now(rig.couch, deck_of(rig, ",".join(["Name a pet", "Dog", "Cat", "Fish", "Rat"][: count + 1])))
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "answering")
    first, *others = rig.top.stage.tile_rects(0)
    tiles = first.unionall(others)
    assert len(others) == count - 1 and tiles.centerx == pytest.approx(STAGE.centerx, abs=50)
    assert first.collidelist(others) < 0
    assert all(rig.top.stage.board_place(seat).top - tiles.bottom > 100 for seat in range(1, 7))


@pytest.mark.parametrize("paused", [False, True])
def test_a_deck_that_is_written_in_grown_ups_is_played_at_once(rig, paused):
    (pad,) = at_set_up(rig, 1)
    finish_reading(rig)
    rig.press(pad, *(Button.SOUTH, Button.START) if paused else (Button.EAST,))
    grown_ups.by_pad(rig, pad, "Questions", "Write a new deck")
    rig.press(pad, Button.WEST, Button.SOUTH)
    rig.type("pet\nDog\nCat\nFish\n\n")
    rig.press(pad, Button.EAST, Button.EAST)
    finish_reading(rig)
    rig.choose(pad, "Play this deck now")
    game = game_of(rig, rig.couch.shared(Library).family[0].deck)
    assert rig.couch.opened(MatchScene) == [game] and not rig.couch.opened(GrownUps)


def test_the_set_up_screen_goes_back_from_one_deck_to_the_usual_questions(rig):
    (pad,) = at_set_up(rig, 1)
    play_deck_now(rig.couch, deck_of(rig, PLAIN_LIST))
    rig.choose(pad, "Usual questions")
    assert [row.label for row in rig.top.rows()] == ["Start!", "Game", "More options"]
    assert not rig.top.nobody_can_match


ROOMS = ["hall", "shed", "loft", "yard", "porch", "garden", "kitchen", "garage"]


@pytest.mark.parametrize("ranks", [(0, 0), (0, 1)], ids=["matching", "missing"])
@pytest.mark.parametrize(("count", "answers"), [(8, "Bed,Lamp,Rug,Toy"), (3, "Bed,Lamp"), (1, "Bed,Rug,Toy")])
def test_a_small_deck_supplies_every_question_of_its_show_and_the_finale(rig, count, answers, ranks):
    one_press.hurry(rig)
    pads = at_set_up(rig, 2)
    rig.couch.choices.keep(MatchChoices(mode_for_few=Mode.SHOW))
    deck = deck_of(rig, "".join(f"Name a thing in the {room},{answers}\n" for room in ROOMS[:count]))
    play_deck_now(rig.couch, deck)
    game_of(rig, deck)
    state = one_press.play_out(rig, pads, lambda number: ranks)
    asked = [each.question.text for each in state.history]
    assert state.options.mode is Mode.SHOW and set(asked) <= {each.text for each in deck.questions}
    assert len(set(asked)) == min(count, len(asked))  # none comes again while another waits
    assert finale_of(state).won is (ranks == (0, 0))


def test_a_small_deck_s_panel_game_asks_each_question_once(rig):
    one_press.hurry(rig)
    pads = at_set_up(rig, 1)
    deck = deck_of(rig, "".join(f"Name a thing in the {room},Bed,Lamp,Rug\n" for room in ROOMS[:4]))
    play_deck_now(rig.couch, deck)
    game_of(rig, deck)
    state = one_press.play_out(rig, pads, lambda number: [0])
    assert sorted(each.question.text for each in state.history) == sorted(q.text for q in deck.questions)


def test_an_answer_that_is_named_like_a_player_has_her_face_in_the_game(rig):
    at_set_up(rig, 1)
    player = rig.couch.party.people[0].player
    rig.couch.party.family.remember(player)
    rig.couch.party.family.rename(player.id, "Zoë")
    play_deck_now(rig.couch, deck_of(rig, "Name a cousin,Sam,ZOË\n"))
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "answering")
    assert [each.picture for each in rig.top.state.current.question.answers] == [None, player.avatar]
