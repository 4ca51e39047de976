"""Write, Paper, shared pads and the MC, through pads and keys."""

from dataclasses import replace

import pygame
import pytest

from game.engine.audio import system_voice
from game.engine.input.actions import Button
from game.engine.input.keyboard import LEFT_KEYS
from game.match_game.card_box import CardBox
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.screens.reveal.board import Front, front_of
from game.party.players import PEOPLE, Member
from game.rules.match_game.questions import Answer, Question
from tests.support.match_play import FRUIT, pick, seated_pads, start, take_turn, write
from tests.support.rig import Rig, device_of
from tests.support.system_fonts import installed

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH


def singles(rig, way=AnswerBy.PICK, seats=3, **options):
    return start(rig, Mode.SINGLES, seats, answer_by=way, **options)


def add_sharer(rig, pad):
    party = rig.couch.party
    party.members.append(Member(PEOPLE[-len(party.members)], device_of(pad), sharer=True))


def agree(rig, pad):
    rig.wait(0.6)
    assert rig.top.phase == "consent"
    rig.press(pad, A)


def test_two_writers_take_turns_and_a_misspelling_matches(rig):
    one, two = seated_pads(rig, 2)
    game = singles(rig, AnswerBy.WRITE)
    write(rig, one, "jiraf")
    write(rig, two, "giraffe")
    rig.until(lambda: game.phase == "match")
    assert game.reveal.headline == "jiraf = giraffe"
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores == (36, 36, 33)


@pytest.mark.parametrize(
    ("words", "headline"),
    [("dog dog dog", "All alike! Nobody pays"), ("dog cat pig", "No match this time")],
)
def test_singles_says_why_nobody_collects(rig, words, headline):
    pads = seated_pads(rig, 3)
    game = singles(rig, AnswerBy.WRITE)
    for pad, word in zip(pads, words.split(), strict=True):
        write(rig, pad, word)
    rig.until(lambda: game.state.played == 1)
    assert game.reveal.headline == headline


def test_a_finished_answer_leaves_nothing_on_the_screen():
    def after(word):
        rig = Rig()
        one, _ = seated_pads(rig, 2)
        rig.app.settings.reduced_motion = True
        singles(rig, AnswerBy.WRITE, seconds=None)
        write(rig, one, word)
        rig.wait(8)
        pixels = rig.pixels()
        rig.close()
        return pixels

    assert after("cab") == after("zebra")


def test_a_typist_types_unseen_with_accents_while_a_pad_writes(rig):
    (pad,) = seated_pads(rig, 1)
    rig.couch.party.join(LEFT_KEYS)
    game = singles(rig, AnswerBy.WRITE)
    take_turn(rig, pad)
    rig.key(pygame.KSCAN_SPACE)
    with installed():  # no font for the last letter
        rig.type("café\0猫")
    write(rig, pad, "cafe", begun=True)
    assert game.state.current.boards[:2] == ("Cafe", "café")
    rig.until(lambda: game.phase == "times-up")
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores == (36, 36, 33)


def test_my_own_word_waits_for_the_others_to_pick(rig):
    one, two = seated_pads(rig, 2)
    game = singles(rig)
    rig.press(one, Button.RB)
    rig.wait(8)
    assert game.phase == "answering"
    pick(rig, two, 0)
    write(rig, one, "kiwi")
    assert game.state.current.boards[:2] == ("Kiwi", FRUIT.answers[0].text)


def test_a_sharer_is_called_by_name_and_gets_the_whole_time(rig):
    (pad,) = seated_pads(rig, 1)
    add_sharer(rig, pad)
    game = singles(rig)
    pick(rig, pad, 0)
    rig.wait(100)
    assert game.phase == "next-turn"
    take_turn(rig, pad)
    assert game.state.open_turns[0].seconds == 60
    pick(rig, pad, 1)
    rig.until(lambda: game.state.phase is Phase.REVEAL)
    assert game.state.current.boards[:2] == FRUIT.known[:2]


def test_six_play_on_paper_with_one_pad(rig):
    (pad,) = seated_pads(rig, 1)
    for _ in range(5):
        add_sharer(rig, pad)
    game = singles(rig, AnswerBy.PAPER, 6, seconds=30)
    for member in game.seats:
        rig.until(lambda: game.phase == "read-out")
        rig.wait(20)
        assert game.reveal.headline == f"{member.player.name}, show your paper!"
        rig.press(pad, A)
    assert game.phase == "settle" and "times-up" in rig.phases
    rig.press(pad, A, A, Button.RIGHT, A, Y)
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores == (38, 38, 38, 32, 32, 32)


def test_without_an_mc_a_second_person_must_agree(rig):
    one, two = seated_pads(rig, 2)
    game = singles(rig)
    rig.press(one, Button.SELECT)
    rig.choose(one, "Skip this question")
    agree(rig, one)
    assert game.state.asked == 1
    agree(rig, two)
    assert (game.state.asked, game.state.played, game.phase) == (2, 0, "question")


def test_a_child_who_keeps_tapping_has_not_agreed(rig):
    one, two = seated_pads(rig, 2)
    singles(rig)
    rig.press(one, Button.SELECT)
    rig.choose(one, "Call Time's Up now")
    for _ in range(10):
        rig.wait(0.3)
        rig.press(two, A)
    assert rig.top.phase == "consent"


def test_somebody_alone_needs_no_consent(rig):
    (pad,) = seated_pads(rig, 1)
    game = singles(rig)
    rig.press(pad, Button.SELECT)
    rig.choose(pad, "Call Time's Up now")
    assert game.phase == "times-up"


def test_the_mc_skips_calls_time_and_settles(rig):
    one, two, mc = *seated_pads(rig, 2), rig.plug()
    rig.couch.party.mc = rig.seat(mc)
    game = singles(rig, AnswerBy.WRITE, mc=rig.couch.party.mc)
    rig.press(mc, X)
    assert game.state.asked == 2
    write(rig, one, "spud")
    take_turn(rig, two)
    rig.press(two, A)
    rig.press(mc, Y)
    rig.until(lambda: game.phase == "agree")
    rig.press(mc, Y, A, A, Y)
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores == (36, 36, 33)
    rig.unplug(mc)
    assert rig.top.phase == "reconnect"


def test_a_scoring_is_undone_and_the_answers_parted_by_consent(rig):
    one, two = seated_pads(rig, 2)
    game = singles(rig, AnswerBy.WRITE)
    write(rig, one, "cab")
    write(rig, two, "cabs")
    rig.until(lambda: game.state.asked == 2)
    rig.press(one, Button.SELECT)
    rig.choose(one, "Undo the last scoring")
    agree(rig, two)
    assert game.stage.scoreboard.shown == [35, 35, 35]
    rig.press(one, A, A, Y)
    agree(rig, two)
    assert (game.state.played, game.state.scores) == (1, (35, 35, 35))


def test_an_undone_scoring_shows_its_own_question(rig):
    (pad,) = seated_pads(rig, 1)
    game = singles(rig, questions=[FRUIT, replace(FRUIT, text="Name a snack")])
    first = game.stage.reading.words
    pick(rig, pad, 0)
    rig.until(lambda: game.state.asked == 2)
    assert game.stage.reading.words != first
    rig.press(pad, Button.SELECT)
    rig.choose(pad, "Undo the last scoring")
    assert game.stage.reading.words == game.state.current.question.text == first


def test_a_mashed_word_is_shown_as_it_was_written_with_no_picture(rig):
    one, two = seated_pads(rig, 2)
    game = singles(rig, AnswerBy.WRITE)
    write(rig, one, "aab")
    write(rig, two, "jiraf")
    rig.until(lambda: game.phase == "reveal")
    boards = [front_of(game.state, seat, game.state.current.groups) for seat in range(2)]
    assert boards == [Front("Aab"), Front("Jiraf")]


def test_when_everybody_gives_one_answer_the_game_offers_to_bar_it(rig):
    pads = seated_pads(rig, 3)
    game = singles(rig)
    for pad in pads:
        pick(rig, pad, 0)
    rig.until(lambda: rig.top is not game)
    rig.choose(pads[0], "Yes, make it harder")
    rig.until(lambda: game.state.asked == 2)
    assert game.state.current.barred == FRUIT.known[:1]
    assert FRUIT.answers[0] not in game.state.current.wall


def test_a_swear_word_that_everybody_writes_is_neither_spoken_nor_offered(rig, monkeypatch):
    rendered = []
    monkeypatch.setattr(system_voice, "render", lambda line, unwanted: rendered.append(line))
    pads = seated_pads(rig, 3)
    game = singles(rig, AnswerBy.WRITE)
    for pad in pads:
        write(rig, pad, "shit")
    rig.until(lambda: rig.top is not game or game.state.asked == 2)
    assert rig.top is game
    assert game.state.current.barred == ()
    assert not any("shit" in line.lower() for line in rendered)


def test_a_word_is_barred_and_allowed_again_at_a_reveal(rig):
    (pad,) = seated_pads(rig, 1)
    game = singles(rig)
    pick(rig, pad, 2)
    rig.until(lambda: game.phase == "reveal")
    for label, barred in (("Bar it from now on", FRUIT.known[2:3]), ("Allow it again", ())):
        rig.press(pad, Button.SELECT)
        rig.choose(pad, "Other than…")
        rig.choose(pad, label)
        assert rig.couch.shared(CardBox).barred(FRUIT) == barred


@pytest.mark.parametrize("seed", range(3))
def test_a_little_one_gets_picture_questions(rig, seed):
    (pad,) = seated_pads(rig, 1)
    rig.couch.party.toggle_little_one(rig.couch.party.holder(device_of(pad)))
    plain = [Question(f"Name {seed}/{n}", tuple(map(Answer, "wxyz"))) for n in range(20)]
    game = singles(rig, questions=[*plain, FRUIT, replace(FRUIT, text="Name a snack")])
    assert game.state.current.question.answers == FRUIT.answers
