"""The tutorial, its offer before a first game, and the pages of "How to play"."""

from random import Random

import pytest

from game.cubes import flow
from game.cubes.flow import lessons
from game.cubes.screens.how_to_play import pages
from game.cubes.screens.lesson.tutorial import LEAVE, Step
from game.cubes.screens.play.scene import CubeScene
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.rules.awards import Deed, Feat
from game.rules.cubes.scoring import Outcome
from game.shell.playing.how_to_play import HowToPlay
from game.shell.sticker_book.records import records_of
from tests.support.rig import SDL_BUTTONS, Rig
from tools.voice.lines import all_lines

A, B = Button.SOUTH, Button.EAST


def offered(rig, people=1):
    rig.rate = 20
    pads = [rig.plug() for _ in range(people)]
    rig.reach_setup(0, pads, first_game=True)
    rig.choose(pads[0], "Start!")
    assert rig.top.phase == "lessonoffer"
    rig.wait(1)
    return pads


def learning(rig, people=1):
    pads = offered(rig, people)
    rig.press(pads[-1], A)
    return rig.top, pads


def in_a_game(rig):
    return type(rig.top) is CubeScene


def test_pressing_what_it_shows_teaches_everything_in_about_a_minute_and_a_half(rig):
    lesson, (pad,) = learning(rig)
    scored = {}
    while rig.top is lesson and lesson.seconds < 200:
        if lesson.cue.button and not lesson.show.timeline.busy:
            rig.press(pad, lesson.cue.button)
        rig.wait(2)
        if result := lesson.state.result:
            scored[result.outcome] = (result.scorer, lesson.state.match)
    assert in_a_game(rig)
    assert 60 < lesson.seconds < 110
    assert {f"learn-{step.name.lower()}" for step in Step} <= set(rig.phases)
    assert {*Step, Call.MATCH, Call.SNATCH} <= set(rig.said)
    assert "refuse" not in rig.sounds
    (winner, built), (snatcher, snatched) = scored.pop(Outcome.NOBODYS_CARD), scored.pop(Outcome.SNATCH)
    assert (winner, built.line.slots, built.hammers_spent) == (0, lessons.OWN_LINE, (1, 0))
    assert (snatcher, snatched.line.seat, snatched.last_slots) == (0, 1, (lessons.SNATCH_SLOT, None))


@pytest.mark.parametrize(
    "buttons",
    [[A], [button for button in SDL_BUTTONS if button not in (B, Button.START)]],
    ids=["one", "any"],
)
def test_two_children_who_press_without_looking_reach_their_game(rig, buttons):
    lesson, pads = learning(rig, people=2)
    chance = Random(1)
    while rig.top is lesson and lesson.seconds < 600:
        pressed = [SDL_BUTTONS[chance.choice(buttons)] for _ in pads]
        for down in (True, False):
            for pad, button in zip(pads, pressed, strict=True):
                pad.button(button, down)
            rig.frame()
    assert in_a_game(rig)
    assert lesson.state.result.outcome is Outcome.SNATCH


@pytest.mark.parametrize("seconds", [0, 3, 8])
def test_leaving_the_lesson_starts_the_game_that_was_set_up(rig, seconds):
    _, pads = learning(rig, people=2)
    rig.wait(seconds)
    rig.press(pads[1], B)
    rig.choose(pads[1], LEAVE)
    assert in_a_game(rig)
    assert rig.top.seats == rig.couch.party.people


def test_the_lessons_begin_with_no_run_but_those_that_they_are_about():
    def runs(state):
        return [[run.slots for run in state.match.runs(seat)] for seat in (0, 1)]

    assert runs(lessons.line_lesson()) == [[(10, 11, 12)], [(6, 7, 8)]]
    assert runs(lessons.snatch_lesson()) == [[], [(5, 6, 7, 8)]]


def test_learning_from_the_menu_returns_to_it_and_is_not_offered_again(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad], first_game=True)
    rig.choose(pad, "Learn to play")
    rig.press(pad, Button.START)
    rig.choose(pad, LEAVE)
    rig.press(pad, A)
    assert in_a_game(rig)


def test_each_player_is_asked_once_and_it_earns_no_place_in_the_records(rig):
    (pad,) = offered(rig)
    rig.press(pad, B)
    assert in_a_game(rig)
    rig.until(lambda: rig.top.phase == "opening")
    rig.press(pad, A)  # a player is remembered from their first move
    rig.press(pad, Button.START)
    rig.choose(pad, "Quit this game")
    rig.confirm(pad)
    assert records_of(rig.couch).players == []
    rig.close()
    later = Rig()
    try:
        pad = later.plug()
        later.reach_setup(0, [pad], first_game=True)
        assert type(later.top.start()) is CubeScene
        later.press(later.plug(), A)
        assert later.top.start().phase == "lessonoffer"
    finally:
        later.close()


def test_somebody_who_has_made_a_line_is_not_asked(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad], first_game=True)
    rig.couch.party.family.record([Deed(Feat.LINE, (rig.couch.party.people[0].player.id,))])
    rig.press(pad, A)
    assert in_a_game(rig)


def test_a_second_press_of_start_does_not_answer_the_offer(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad], first_game=True)
    rig.press(pad, A, A)
    assert rig.top.phase == "lessonoffer"


@pytest.mark.parametrize(
    ("options", "house", "cards"),
    [
        (flow.Options(hammers=(2, 2)), [pages.HAMMERS], pages.CHOSEN_CARDS),
        (flow.Options(tournament=True, choose_cards=True), [pages.HAMMERS], pages.CHOSEN_CARDS),
        (flow.Options(tournament=True, open_cards=True), [pages.HAMMERS], pages.KNOWN_CARDS),
        (flow.Options(hammers=(2, 2), secret_sides=True), [pages.SECRET_SIDES], pages.CHOSEN_CARDS),
        (flow.Options(rulebook=True, secret_sides=True), [], pages.KNOWN_CARDS),
    ],
)
def test_the_pages_show_the_house_rule_in_force(options, house, cards):
    assert pages.pages_for(options) == (pages.LINE, pages.SIDES, pages.PUSH, *house, pages.SNATCH, cards)


def test_each_page_has_a_picture_of_its_own(rig):
    pad = rig.plug()
    rig.stack.push(HowToPlay(rig.couch, pages.ALL_PAGES))
    pictures = set()
    for _ in pages.ALL_PAGES:
        rig.wait(1)
        pictures.add(rig.draw().subsurface(210, 200, 1500, 500).copy().get_buffer().raw)
        rig.press(pad, Button.RIGHT)
    assert len(pictures) == len(pages.ALL_PAGES)


def test_all_that_is_taught_aloud_is_listed_for_recording():
    spoken = {Call.FIRST_GAME, Call.LEARN_OR_PLAY, *Step, *(page.words for page in pages.ALL_PAGES)}
    assert spoken <= set(all_lines())
