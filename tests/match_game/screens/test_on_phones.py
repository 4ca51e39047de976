"""The Match Game, played from phones."""

from dataclasses import replace

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.questions import all_questions
from game.match_game.screens.layout import STAGE
from game.match_game.seating import Practised
from game.match_game.voice_lines import Call
from game.rules.match_game.questions import Answer, Question
from game.shell.lobby.lobby import Lobby
from game.shell.phones.serving import PATIENCE
from game.shell.playing.play import PlayScene
from tests.support.match_phones import open_game, seated_phones, start, tiles
from tests.support.match_play import FRUIT, pick, seated_pads, write
from tests.support.one_press import hurry
from tests.support.phone import Phone
from tests.support.restart import continue_with_phones, restart
from tests.support.results import see_results
from tests.support.rig import device_of


@pytest.mark.parametrize(
    ("mode", "count", "answer_by"),
    [
        *((Mode.TEAM, 3, answer_by) for answer_by in AnswerBy),
        (Mode.SINGLES, 3, AnswerBy.WRITE),
        (Mode.SHOW, 2, AnswerBy.PICK),
        (Mode.PANEL, 1, AnswerBy.PICK),
    ],
)
def test_phones_alone_play_to_the_end_and_are_offered_a_rematch(rig, mode, count, answer_by):
    hurry(rig)
    phones = seated_phones(rig, count)
    scene = open_game(rig, mode, all_questions(), answer_by=answer_by, target=20, question_limit=1)
    while rig.top.phase != "results":
        if rig.top.phase == "dialog":
            phones[0].tap("No, keep it")
        for seat in scene.view.still_answering if scene.on_tv.takes_answers else ():
            if seat >= count:  # a computer player is still thinking
                continue
            phone = phones[seat]
            phone.write("jam") if phone.view["box"] else phone.tap(min(tiles(phone)))
        rig.frame()
    assert 0 in scene.state.winners or mode is Mode.PANEL
    assert not {"turn", "next-turn", "times-up", "settle"} & set(rig.phases)
    see_results(rig)
    rig.wait(1)
    assert "Play again" in phones[0].labels


EITHER = Question("Cake or jelly?", (Answer("Cake", "🍰"), Answer("Jelly", "🍮")))


@pytest.fixture(autouse=True)
def _long_frames(rig):
    rig.rate = 10


def boards(scene):
    return scene.state.current.boards


def labels_shown(phone):
    return [choice["label"] for choice in phone.choices()]


@pytest.mark.parametrize(
    ("answer_by", "question", "little_one", "box", "offered"),
    [
        (AnswerBy.PICK, FRUIT, False, True, FRUIT.known),
        (AnswerBy.PICK, FRUIT, True, False, FRUIT.known),
        (AnswerBy.PICK, EITHER, False, False, EITHER.known),
        (AnswerBy.WRITE, FRUIT, False, True, ()),
        (AnswerBy.WRITE, EITHER, False, False, EITHER.known),
        (AnswerBy.PAPER, FRUIT, True, False, FRUIT.known),
        (AnswerBy.PICK, Question("Name a cousin"), True, True, ()),
    ],
)
def test_a_phone_has_a_box_or_tiles_as_suits_the_question(rig, answer_by, question, little_one, box, offered):
    (phone,) = seated_phones(rig, 1)
    member = rig.couch.party.holder(phone.device)
    member.player = replace(member.player, little_one=little_one)
    scene = start(rig, questions=[question], answer_by=answer_by)
    assert (phone.view["title"], phone.view["seconds"]) == (question.text, 60)
    assert bool(phone.view["box"]) == box and sorted(tiles(phone)) == sorted(offered)
    for label in offered[:1]:
        phone.tap(label)
        assert boards(scene)[0] == label


def test_a_phone_answers_beside_a_pad_and_can_change_its_mind(rig):
    (phone,), (pad,) = seated_phones(rig, 1), seated_pads(rig, 1)
    scene = start(rig)
    phone.write("ma", done=False)
    late_draft = {"box": phone.view["box"]["key"], "text": "man", "done": False}
    phone.tap("B")
    phone.send("write", **late_draft)
    assert boards(scene)[0] == "B" and phone.view["box"]["text"] == ""
    assert [choice["label"] for choice in phone.choices("tiles") if choice["chosen"]] == ["B"]
    pick(rig, pad, 0)
    phone.write("mango")
    phone.write("mango ", done=False)
    assert scene.state.current.hands[0] and phone.view["box"]["sent"]
    rig.until(lambda: scene.state.phase is Phase.REVEAL, 10)
    assert boards(scene)[:2] == ("mango", "A")


@pytest.mark.parametrize(
    ("typed", "board", "declined"),
    [
        ("  ice \t cream\n", "ice cream", False),
        ("<b>hi</b>", "<b>hi</b>", False),
        ("🧜‍♀️ बिल्ली", "🧜‍♀️ बिल्ली", False),
        ("c\u202ea\x00t", "cat", True),
        ("x" * 40, "x" * 24, True),
        (" \u200b ", None, True),
    ],
)
def test_text_is_cleaned_as_a_pads_is_and_nothing_cannot_be_sent(rig, typed, board, declined):
    (phone,) = seated_phones(rig, 1)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    phone.write(typed)
    assert bool(phone.view["receipt"]["declined"]) == declined
    if declined:
        assert (boards(scene)[0], scene.state.current.hands[0]) == (board, False)
        phone.write(phone.view["box"]["text"])
    assert (boards(scene)[0], scene.state.current.hands[0]) == (board, bool(board))


def test_a_phone_cannot_use_anothers_box_or_tiles_or_the_mcs_buttons(rig):
    one, other, mc = seated_phones(rig, 3)
    rig.couch.party.mc = rig.couch.party.holder(mc.device)
    scene = start(rig)
    for stranger in (other, mc):
        stranger.send("write", box=one.view["box"]["key"], text="forged", done=True)
        stranger.tap(one.choices("tiles")[0])
    one.tap(next(choice for choice in mc.choices() if choice["label"] == "Time's Up"))
    assert boards(scene)[:2] == (None, None) and scene.state.phase is Phase.ANSWERING


def test_half_a_word_comes_back_after_a_reload_and_after_continue(rig, monkeypatch):
    (phone,) = seated_phones(rig, 1)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    rig.wait(7)  # until the computer players have answered
    saves, keep = [], rig.couch.saves.keep
    monkeypatch.setattr(rig.couch.saves, "keep", lambda *game: (saves.append(game), keep(*game)))
    for length in range(1, 9):
        phone.write("pineapple"[:length], done=False)
    phone.sleep()
    phone.connect()
    assert phone.view["box"]["text"] == "pineappl"
    rig.wait(1.1)
    assert len(saves) == 2
    restart(rig)
    continue_with_phones(rig)
    phone = Phone(rig, token=phone.token)
    rig.until(lambda: isinstance(rig.top, PlayScene))
    assert rig.top is not scene and phone.view["box"]["text"] == "pineappl"


def test_a_sleeping_phone_is_lost_only_once_nobody_else_is_answering_and_a_pad_can_finish_its_word(rig):
    sleeper, other = seated_phones(rig, 2)
    scene = start(rig, answer_by=AnswerBy.WRITE, seconds=None)
    sleeper.write("fi", done=False)
    sleeper.sleep()
    rig.wait(PATIENCE + 5)
    assert rig.top is scene
    other.write("fig")
    rig.until(lambda: rig.top.phase == "reconnect", PATIENCE + 1)
    rig.press(pad := rig.plug(), Button.SOUTH)
    assert "secret answer" in rig.top.note
    rig.confirm(pad)
    write(rig, pad, "g")
    rig.until(lambda: scene.state.phase is Phase.REVEAL, 5)
    assert [board.lower() for board in boards(scene)[:2]] == ["fig", "fig"]


@pytest.mark.parametrize("mode", [Mode.TEAM, Mode.SHOW])
def test_a_sharer_who_is_called_to_a_pad_can_take_a_phone_and_answer_on_it(rig, mode):
    rig.stack.push(Lobby(rig.couch))
    (pad,) = seated_pads(rig, 1)
    sharer = rig.couch.party.add_sharer(device_of(pad))
    scene = start(rig, mode, all_questions() if mode is Mode.SHOW else [FRUIT])
    rig.press(pad, Button.LEFT, Button.SOUTH)
    rig.until(lambda: scene.phase == "next-turn")
    phone = Phone(rig)
    phone.tap(sharer.player.name)
    phone.tap("Yes")
    phone.tap(answer := tiles(phone)[0])
    rig.until(lambda: scene.state.phase is Phase.REVEAL, 5)
    assert boards(scene)[0] and boards(scene)[1] == answer


def test_the_computer_answers_for_a_phone_that_stays_away_and_gives_the_seat_back(rig):
    sleeper, other = seated_phones(rig, 2)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    sleeper.write("fi", done=False)
    sleeper.sleep()
    other.write("fig")
    rig.until(lambda: rig.top.phase == "reconnect", PATIENCE + 10)
    rig.wait(1.5)
    other.tap("Computer plays")
    rig.until(lambda: scene.state.phase is Phase.REVEAL, 5)
    assert boards(scene)[0] in FRUIT.known
    rig.until(lambda: scene.on_tv.takes_answers)
    sleeper.connect()
    sleeper.write("plum")
    assert boards(scene)[0] == "plum"


def test_those_who_have_come_to_share_a_phone_have_it_one_after_another(rig):
    (phone,), party = seated_phones(rig, 1), rig.couch.party
    party.leave(party.holder(phone.device))
    party.join("pad:gone")
    party.add_sharer("pad:gone")
    party.hand_over("pad:gone", phone.device)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    phone.write("fig")
    assert "fig" not in str(phone.view) and scene.seats[1].player.name in phone.view["note"]
    phone.write("plum")
    assert boards(scene)[:2] == ("fig", "plum")


def test_a_phone_learns_each_board_the_match_and_the_score_only_as_the_tv_shows_them(rig):
    one, other = seated_phones(rig, 2)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    one.write("jiraf")
    other.write("giraffe")
    while scene.phase != "scores":
        shown = str(one.view)
        assert ("giraffe" in shown) == (1 in scene.on_tv.turned)
        assert ("A match with" in shown) == ({0, 1} <= set(scene.on_tv.turned))
        assert "Red: 10" not in shown
        rig.frame(0.3)
    assert "Red: 10" in labels_shown(one)


def test_the_mcs_phone_skips_calls_time_and_has_the_last_word(rig):
    one, other, mc = seated_phones(rig, 3)
    rig.couch.party.mc = rig.couch.party.holder(mc.device)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    mc.tap("Skip the question")
    rig.until(lambda: scene.on_tv.takes_answers)
    one.write("sofa")
    other.write("bench", done=False)
    mc.tap("Time's Up")
    rig.until(lambda: scene.phase == "agree")
    assert scene.state.asked == 2 and "That's right" in set(mc.labels) - set(one.labels)
    one.tap("Fix the matches")
    for seat in range(2):
        one.tap(one.choices("tiles")[seat])
    one.tap("Done")
    rig.wait(1.5)
    mc.tap("Yes")
    rig.until(lambda: scene.state.phase is Phase.SCORED)
    assert scene.state.scores[0] == 10


def test_a_show_that_waits_for_a_press_waits_for_a_phone_only_if_nobody_else_can_press(rig):
    rig.app.settings.own_pace = True
    one, other = seated_phones(rig, 2)
    scene = open_game(rig)
    rig.wait(1)
    assert not scene.phone_view(one.device).waited_for
    other.sleep()
    assert scene.phone_view(one.device).waited_for and not scene.phone_view(other.device).waited_for
    one.tap("Next")
    assert scene.phase == "question"


@pytest.mark.parametrize(
    ("mode", "answer_by"), [*((Mode.TEAM, each) for each in AnswerBy), (Mode.SHOW, AnswerBy.PICK)]
)
def test_a_room_of_phones_is_told_of_no_button_and_has_no_practice(rig, written, mode, answer_by):
    seated_phones(rig, 2)
    assert rig.couch.shared(Practised).covers(rig.couch.party.people)
    voice = rig.app.audio.voice
    voice.mention = lambda *lines: rig.said.extend(lines)
    start(rig, mode, all_questions(), answer_by=answer_by)
    rig.wait(1)
    assert "Answer on your phone" in written()
    rig.wait(30)
    assert Call.ON_PHONE in rig.said
    for words in (*rig.said, *written(), *(page.words for page in rig.top.pages)):
        assert not {"press", "button", "pad", "arrow", "away"} & set(words.lower().strip(".!").split())


def test_the_tv_shows_who_is_still_writing(rig, written):
    one, _other = seated_phones(rig, 2)
    seated_pads(rig, 1)
    start(rig, answer_by=AnswerBy.WRITE)
    one.write("fig")
    assert {"Name a fruit", "Ready!", "Thinking…", "Goes later"} <= set(written())


def test_a_writer_s_card_shows_a_hand_going_up_and_leaves_no_trace_when_it_comes_down(rig):
    rig.app.settings.reduced_motion = True
    phones = seated_phones(rig, 3)
    scene = open_game(rig, Mode.SINGLES, all_questions(), answer_by=AnswerBy.WRITE)
    rig.until(lambda: scene.phase == "answering")

    def stage():
        rig.wait(1)
        return pygame.image.tobytes(rig.draw().subsurface(STAGE.inflate(0, -72)), "RGB")

    writing = stage()
    phones[1].write("jam")
    assert stage() != writing
    phones[1].write("ja", done=False)
    assert stage() == writing
