"""The tutorial, its offer before a first game, and the pages of "How to play"."""

from itertools import product
from random import Random

import pygame
import pytest

from game.cubes import flow
from game.cubes.flow import lessons
from game.cubes.screens.how_to_play import pages
from game.cubes.screens.lesson.script import Step, script
from game.cubes.screens.lesson.tutorial import LEAVE, Tutorial
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.table.grid import Grid
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.rules.awards import Deed, Feat
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.scoring import Outcome
from game.shell.playing.how_to_play import HowToPlay
from game.shell.sticker_book.records import records_of
from game.ui.painter import canvas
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


GAMES = {
    "single": flow.Options(),
    "open cards": flow.Options(tournament=True, open_cards=True),
    "tournament": flow.Options(tournament=True, target=6),
    "rulebook": flow.Options(rulebook=True),
    "secret sides": flow.Options(secret_sides=True),
    "secret tournament": flow.Options(tournament=True, rulebook=True, secret_sides=True),
}
HAMMERS = {Step.SIDES, Step.SHIELD, Step.HAMMER, Step.MEND}
ON_PURPOSE = {Step.OWN_CARD, Step.CARD, Step.SNATCH}
ALWAYS = {Step.GOAL, Step.AIM, Step.FALLEN, Step.FIFTH, Step.RISK, Step.CALL, Step.DONE}


@pytest.mark.parametrize(
    ("game", "taught"),
    [
        ("single", {*HAMMERS, Step.HINTS}),
        ("open cards", {*HAMMERS, *ON_PURPOSE, Step.HINTS}),
        ("tournament", {*HAMMERS, *ON_PURPOSE, Step.KEEP_SECRET, Step.HINTS}),
        ("rulebook", {Step.SIDES, Step.BLOCK, Step.MEND}),
        ("secret sides", {Step.HINTS}),
        ("secret tournament", {Step.OWN_CARD, Step.KEEP_SECRET}),
    ],
)
def test_it_teaches_only_the_game_that_is_about_to_be_played(game, taught):
    assert {cue.step for cue in script(GAMES[game], (0, 1))} == ALWAYS | taught


@pytest.mark.parametrize("game", GAMES)
def test_every_cue_can_be_followed_and_both_players_push(game):
    hands = (HelpingHand(), HelpingHand(0, 1), HelpingHand(1, 3))
    for hand, people in product(hands, [(0,), (1,), (0, 1)]):
        options, pushers = GAMES[game].helped(hand), set()
        for cue in script(options, people):
            if cue.deal:
                state = cue.deal
            if practice := cue.practice:
                assert practice.push.seat == cue.seat and bool(practice.lit) == bool(flow.best_lit(state))
                assert not practice.lit or {practice.start, practice.push.slot} < set(practice.lit)
                state, _ = flow.step(state, practice.push)
                pushers.add(cue.seat)
            elif cue.step is Step.CALL:
                state, _ = flow.step(state, flow.CallMatch(cue.seat))
                assert state.winners
            flow.check(state)
        assert pushers == {0, 1}


def follow(rig, lesson, pads):
    """Returns how each match came out."""
    scored = {}
    while rig.top is lesson and lesson.seconds < 200:
        if lesson.button:
            rig.press(pads[lesson.cue.seat], lesson.button)
        rig.wait(1.5)
        if cards := lesson.show.showdown:
            scored[cards.result.outcome] = cards.result.scorer
    return scored


@pytest.mark.parametrize(("people", "scored"), [(1, {Outcome.NOBODYS_CARD: 0}), (2, {Outcome.SNATCH: 1})])
def test_pressing_what_it_shows_leads_to_the_game_in_about_a_minute(rig, people, scored):
    lesson, pads = learning(rig, people)
    assert follow(rig, lesson, pads) == scored
    assert in_a_game(rig) and 45 < lesson.seconds < 90
    assert {Step.RISK, Call.MATCH, Call.TURN_CARDS} <= set(rig.said) and Step.SNATCH not in rig.said
    assert "refuse" not in rig.sounds and "replay" not in rig.phases


def test_a_little_one_hops_between_lit_slots_and_the_other_child_snatches(rig):
    rig.rate = 10
    pads = [rig.plug(), rig.plug()]
    rig.reach_setup(0, pads)
    options = GAMES["open cards"].helped(HelpingHand(1, 2))
    rig.stack.push(lesson := Tutorial(rig.couch, rig.top.seats, built_in_stages()[0], options))
    assert follow(rig, lesson, pads) == {Outcome.OWN_CARD: 1, Outcome.SNATCH: 0}
    assert "learn-hop" in rig.phases and "refuse" not in rig.sounds


def test_the_top_button_shows_a_hint_when_the_lesson_speaks_of_it(rig):
    lesson, pads = learning(rig)
    rig.rate = 10
    while lesson.phase != "learn-hints":
        rig.press(pads[0], lesson.button or A)
        rig.wait(0.3)
    rig.press(pads[0], Button.NORTH)
    assert "Where does this one go?" in rig.words()
    rig.until(lambda: in_a_game(rig))


def test_one_child_cannot_take_the_others_turn(rig):
    lesson, (_, two) = learning(rig, people=2)
    rig.until(lambda: lesson.button)
    before = lesson.state, list(lesson.aim.slots)
    rig.press(two, Button.UP, Button.UP, *[A] * 6)
    assert (lesson.state, lesson.aim.slots) == before


def test_the_finger_covers_no_slot_but_its_own(rig):
    grid = Grid(0, pygame.Rect(0, 0, 660, 660), built_in_stages()[0])
    paint = canvas((660, 660))
    for tenth in range(14):
        grid.paint_finger(paint, 12, tenth / 10)
    assert grid.rect(12).inflate(12, 12).contains(paint.finished().get_bounding_rect())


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

    assert runs(lessons.line_exercise(GAMES["single"], 0).state) == [[(10, 11, 12)], [(6, 7, 8)]]
    assert runs(lessons.line_exercise(GAMES["secret sides"], 1).state) == [[(6, 7, 8)], [(12, 13, 14)]]
    assert runs(lessons.snatch_exercise(GAMES["tournament"], 0).state) == [[], [(5, 6, 7, 8)]]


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
        (GAMES["single"], [pages.HAMMERS, pages.HINTS], []),
        (GAMES["tournament"], [pages.HAMMERS, pages.HINTS], [pages.CHOSEN_CARDS, pages.SNATCH_ON_PURPOSE]),
        (GAMES["open cards"], [pages.HAMMERS, pages.HINTS], [pages.KNOWN_CARDS, pages.SNATCH_ON_PURPOSE]),
        (
            GAMES["secret sides"].helped(HelpingHand(0, 1)),
            [pages.SECRET_SIDES, pages.HELPING_HAND, pages.HINTS],
            [],
        ),
        (GAMES["rulebook"], [], []),
        (GAMES["secret tournament"], [pages.SECRET_SIDES], [pages.KNOWN_CARDS]),
    ],
)
def test_the_pages_show_only_the_rules_in_force(options, house, cards):
    assert pages.pages_for(options) == (pages.LINE, pages.SIDES, pages.PUSH, *house, pages.SNATCH, *cards)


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
