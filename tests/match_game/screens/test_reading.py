import pytest

from game.engine.input.actions import Button
from game.match_game.card_box import CardBox
from game.match_game.flow import AnswerBy, Mode, Options, Phase, new_game
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.studio.reading import Reading
from game.match_game.seating import seats_of
from game.match_game.voice_lines import Call, reading
from game.rules.match_game.questions import Answer, Question
from tests.support.match_play import FRUIT, seated_pads, start, take_turn


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Name a fruit", "Name a fruit."),
        ("Who is tallest?", "Who is tallest?"),
        ("BIG ____", "Fill the gap: big, blank."),
        ("____ CREAM", "Fill the gap: blank, cream."),
        ("A ____ in a hat.", "Fill the gap: A, blank, in a hat."),
    ],
)
def test_how_questions_are_spoken(text, spoken):
    assert reading(Question(text)) == spoken


def test_the_clock_waits_for_the_reading_even_when_a_player_hurries_on(rig):
    (pad,) = seated_pads(rig, 1)
    rig.couch.shared(CardBox).bar(FRUIT, "A")
    members = rig.couch.party.filled(6)
    scene = MatchScene(
        rig.couch, members, new_game(Options(Mode.TEAM, seats_of(members)), 1), [FRUIT], lambda: None
    )
    rig.stack.push(scene)
    rig.until(lambda: scene.phase == "question")
    rig.wait(0.4)
    rig.press(pad, Button.SOUTH)
    rig.until(lambda: scene.state.phase is Phase.ANSWERING, 0.7)
    assert scene.audio.voice.speaking
    assert rig.said == ["Match your own team to score!", "Name a fruit.", Call.CROSSED_OUT]
    assert scene.stage.reading.crossed_out == ("🍎",)
    rig.until(lambda: not scene.audio.voice.speaking)
    assert scene.state.current.seconds_left == 60
    rig.wait(1)
    assert scene.state.current.seconds_left == pytest.approx(59)


def test_a_button_repeats_the_question_and_the_clock_runs_on(rig):
    (pad,) = seated_pads(rig, 1)
    scene = start(rig)
    rig.press(pad, Button.LB)
    rig.wait(0.5)
    assert rig.said.count("Name a fruit.") == 2
    assert scene.state.current.seconds_left < 59.6
    rig.until(lambda: scene.phase == "times-up")
    assert rig.said[-1] == Call.TIMES_UP


def test_a_writer_hears_it_again_from_the_host_s_menu(rig):
    (pad,) = seated_pads(rig, 1)
    start(rig, answer_by=AnswerBy.WRITE)
    take_turn(rig, pad)
    rig.press(pad, Button.LB)
    assert rig.said.count("Name a fruit.") == 1
    rig.press(pad, Button.SELECT)
    rig.choose(pad, "Hear the question again")
    assert rig.said.count("Name a fruit.") == 2


def test_a_barred_word_with_no_picture_is_spoken(rig):
    seated_pads(rig, 1)
    question = Question("Name a pal", tuple(map(Answer, ("Ann", "Bob", "Cy", "Di", "Ed"))))
    rig.couch.shared(CardBox).bar(question, "Bob")
    scene = start(rig, questions=[question])
    assert rig.said[1:] == ["Name a pal.", Call.BUT_NOT, "Bob."]
    rig.wait(2)
    assert scene.state.current.seconds_left < 60  # with no voice to wait for


@pytest.mark.parametrize(
    ("barred", "said"),
    [
        (("apple", "banana"), (Call.BUT_NOT, "Apple.", Call.BUT_NOT, "Banana.")),
        (("zibble", "apple"), (Call.BUT_NOT, "Apple.", Call.CROSSED_OUT)),
        (("shit",), ()),
    ],
)
def test_a_barred_word_is_said_with_its_own_clip_unless_it_has_none_or_is_rude(rig, barred, said):
    question = Question("Name a fruit", (Answer("Apple", "🍎"), Answer("Zibble", "🍐")))
    assert Reading.of(question, barred, rig.app.audio.voice).lines == ("Name a fruit.", *said)
