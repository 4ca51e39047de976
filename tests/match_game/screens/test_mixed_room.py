"""Phones, pads and little ones in one game: each is told what concerns them."""

from dataclasses import replace
from unittest import mock

import pytest

from game.engine.input.actions import Action, Button
from game.engine.wording import word
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.questions import all_questions
from game.match_game.screens.reveal.board import front_of
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.voice_lines import Call
from game.rules.match_game.questions import Answer, Question
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from tests.support.match_phones import open_game, seated_phones, start
from tests.support.match_play import more_options, pick, seated_pads, take_turn
from tests.support.phone import Phone

EITHER = Question("Cake or jelly?", (Answer("Cake", "🍰"), Answer("Jelly", "🍮")))


@pytest.fixture(autouse=True)
def _long_frames(rig):
    rig.rate = 10


def little_one(rig):
    (pad,) = seated_pads(rig, 1)
    member = rig.couch.party.people[-1]
    member.player = replace(member.player, little_one=True)
    return pad


def pictures(rig):
    with mock.patch.object(Painter, "picture") as picture:
        rig.draw()
    return {call.args[0]: call.args[2] for call in picture.mock_calls}


def test_times_up_ends_the_phones_part_and_then_they_look_away_from_a_pads_turn(rig, written):
    phone, mc = seated_phones(rig, 2)
    rig.couch.party.mc = rig.couch.party.holder(mc.device)
    (pad,) = seated_pads(rig, 1)
    scene = start(rig, answer_by=AnswerBy.WRITE, seconds=5)
    name = scene.seats[1].player.name
    rig.until(lambda: scene.phase == "times-up")
    assert not {f"{name}'s turn to write!", "5"} & set(written())
    rig.until(lambda: scene.phase == "next-turn")
    for _ in ("called", "writing"):
        for each in (phone, mc):
            assert each.view["title"] == f"Look away: {name} is answering" and "TV" not in str(each.view)
        rig.wait(0.7)
        rig.press(pad, Button.SOUTH)


def test_a_little_one_with_a_pad_chooses_a_picture_in_place_of_spelling(rig):
    pad = little_one(rig)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    take_turn(rig, pad)
    rig.press(pad, Button.SOUTH)
    assert Call.CHOOSE_PICTURE in rig.said and scene.shows_secret and not scene.state.current.hands[0]
    rig.wait(1)
    rig.said.clear()
    rig.press(pad, Button.RIGHT, Button.DOWN, Button.DOWN, Button.SOUTH)
    assert scene.state.current.boards[0] == "F" and word("F") not in rig.said


def test_with_no_pictures_a_little_one_is_told_to_ask_for_help(rig):
    pad = little_one(rig)
    start(rig, questions=[Question("Name a cousin")], answer_by=AnswerBy.WRITE)
    take_turn(rig, pad)
    assert Call.ASK_TO_SPELL in rig.said


def test_the_set_up_says_how_a_little_one_writes(rig):
    pad = little_one(rig)
    rig.stack.push(MatchSetup(rig.couch))
    more_options(rig, pad, Mode.TEAM)
    rig.focus(pad, "How to answer")
    rig.press(pad, Button.RIGHT)
    assert "little one chooses a picture" in rig.top.row.about


def test_a_fix_names_its_words_counts_down_and_says_when_it_has_lapsed(rig, written):
    asker, voter = seated_phones(rig, 2)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    watcher = Phone(rig)
    asker.write("sofa")
    voter.write("bench")
    rig.until(lambda: scene.phase == "agree")
    assert voter.view["seconds"] == 7 and "7" in written()
    asker.tap("Fix the matches")
    for seat in range(2):
        asker.tap(asker.choices("tiles")[seat])
    asker.tap("Done")
    assert voter.view["note"] == "“sofa” and “bench” would match. Is that OK?"
    assert (asker.labels, voter.labels, watcher.labels) == (["Never mind"], ["Yes", "No"], [])
    rig.wait(3.2)
    assert voter.view["seconds"] == 9 and "9" in written()
    rig.wait(9)
    assert ShellCall.NOBODY_AGREED in set(rig.said) & set(written()) & {asker.view["note"]}
    rig.until(lambda: scene.state.phase is Phase.SCORED, 3)
    assert scene.state.scores[0] == 0


def test_the_mcs_phone_says_so_and_has_no_dead_button(rig):
    player, mc = seated_phones(rig, 2)
    rig.couch.party.mc = rig.couch.party.holder(mc.device)
    start(rig)
    assert mc.view["note"] == "You are the MC."
    assert [each["label"] for each in mc.choices("buttons")] == ["Hear it", "Time's Up", "Skip the question"]
    assert [each["label"] for each in player.choices("small")] == ["Hear it", "Stop and ask the host"]
    assert [word(each) for each in ("MC", "Watch TV", "Pear")] == ["M C.", "Watch T V.", "Pear."]


def test_the_lesson_and_the_practice_are_for_the_pads(rig):
    (phone,), (pad,) = seated_phones(rig, 1), seated_pads(rig, 1)
    scene = open_game(rig, practice=True)
    rig.until(lambda: scene.phase == "lesson")
    rig.wait(1)
    scene.handle(Action(phone.device, Button.SOUTH))
    assert scene.phase == "lesson" and "Next" not in phone.labels
    rig.press(pad, Button.SOUTH)
    rig.until(lambda: scene.on_tv.takes_answers, 1)
    pick(rig, pad, 0)
    rig.until(lambda: scene.phase == "scores")
    assert front_of(scene.view, 0).words == "Watching" and "No answer" not in str(phone.view)


def test_two_choices_are_large_and_are_read_to_a_little_one(rig):
    little_one(rig)
    start(rig, questions=[EITHER])
    rig.wait(8)
    assert {word("Cake"), word("Jelly")} <= set(rig.said) and pictures(rig)["🍰"] > 250


@pytest.mark.parametrize("mode", list(Mode))
def test_a_sleeping_phone_is_marked_on_the_tv(rig, mode):
    sleeper, _other = seated_phones(rig, 2)
    start(rig, mode, all_questions())
    assert "💤" not in pictures(rig)
    sleeper.sleep()
    assert "💤" in pictures(rig)


def test_a_typed_word_that_is_on_a_tile_stays_in_the_box_as_sent(rig):
    (phone,) = seated_phones(rig, 1)
    scene = start(rig)
    phone.write("B")
    assert (phone.view["box"]["text"], phone.view["box"]["sent"]) == ("B", True)
    phone.tap("C")
    assert (phone.view["box"]["text"], phone.view["box"]["sent"]) == ("", False)
    phone.write("❤️")
    assert scene.state.current.boards[0] == phone.view["box"]["text"] == "❤️"


def test_a_phone_shows_the_points_that_are_on_their_way(rig):
    phones = seated_phones(rig, 2)
    scene = start(rig, Mode.SHOW, all_questions())
    for phone in phones:
        phone.tap(scene.state.current.wall[0].text)
    rig.until(lambda: scene.phase == "scores")
    assert "Together: 0 +10" in [choice["label"] for choice in phones[0].choices()]


def at_the_verdict(rig):
    """Two readers and a little one, each with a phone. The little one is last."""
    phones = seated_phones(rig, 3)
    member = rig.couch.party.people[-1]
    member.player = replace(member.player, little_one=True)
    voice = rig.app.audio.voice
    voice.mention = lambda *lines: rig.said.extend(lines)
    scene = start(rig, answer_by=AnswerBy.WRITE)
    phones[0].write("sofa")
    phones[1].write("bench")
    phones[2].tap(phones[2].choices("tiles")[0])
    rig.until(lambda: scene.phase == "agree")
    rig.wait(1)
    return scene, phones


def test_written_words_are_passed_and_mended_by_those_who_can_read_them(rig):
    scene, (one, other, little) = at_the_verdict(rig)
    assert Call.IS_THAT_RIGHT in rig.said
    scene.handle(Action(little.device, Button.SOUTH))
    assert scene.phase == "agree" and {"That's right", "Fix the matches"} <= set(one.labels) - set(
        little.labels
    )
    one.tap("Fix the matches")
    for seat in range(2):
        one.tap(one.choices("tiles")[seat])
    one.tap("Done")
    assert "Yes" in set(other.labels) - set(little.labels)


def test_a_board_that_one_phone_has_chosen_is_not_joined_by_anothers_tap(rig):
    scene, (one, other, _) = at_the_verdict(rig)
    one.tap("Fix the matches")
    before = scene.view.current.groups
    one.tap(one.choices("tiles")[0])
    other.tap(other.choices("tiles")[1])
    assert scene.view.current.groups == before
    assert [[tile["chosen"] for tile in phone.choices("tiles")].index(True) for phone in (one, other)] == [
        0,
        1,
    ]
    one.tap(one.choices("tiles")[1])
    assert any({0, 1} <= set(group) for group in scene.view.current.groups)


def test_the_phone_that_opens_the_matches_hears_of_no_top_button(rig):
    _, (one, *_) = at_the_verdict(rig)
    rig.seat(rig.plug())
    voice, heard = rig.app.audio.voice, []
    voice.say = lambda *lines: heard.extend(map(voice.reword, lines))
    rig.top.present.append(rig.couch.party.people[-1])
    one.tap("Fix the matches")
    assert heard == ["Who matched? On your phone, tap the boards that are the same."]


def test_a_pad_chooses_between_two_things_as_phones_do_and_they_keep_their_answers_in_view(rig):
    (phone,), (pad,) = seated_phones(rig, 1), seated_pads(rig, 1)
    scene = start(rig, questions=[EITHER], answer_by=AnswerBy.WRITE)
    phone.tap("Cake")
    rig.until(lambda: scene.phase == "next-turn")
    assert phone.view["title"].startswith("Look away") and phone.view["note"].startswith("You: Cake.")
    for button in (Button.SOUTH, Button.RIGHT, Button.SOUTH):
        rig.wait(1)
        rig.press(pad, button)
    assert scene.state.current.boards[:2] == ("Cake", "Jelly")
    rig.until(lambda: scene.phase == "scores")
    assert "agree" not in rig.phases
