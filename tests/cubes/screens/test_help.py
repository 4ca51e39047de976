from game.cubes import flow
from game.cubes.screens.tutorial import Step
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.party.level import Level
from game.shell.title.title import Title
from tests.support.cube_play import near_a_line, opened, settle, sit_down
from tests.support.rig import SDL_BUTTONS, Rig

A = Button.SOUTH


def test_a_hint_aims_at_a_winning_push(rig):
    game, (one, _) = sit_down(rig, near_a_line()[0])
    rig.press(one, Button.NORTH, A)
    assert game.state.match.line.seat == 0


def test_undo_against_the_computer_takes_back_its_reply_too(rig):
    game, (pad,) = sit_down(rig, people=1, starter=1)
    rig.until(lambda: game.phase == "pushing")
    before = game.state
    rig.press(pad, A)
    rig.until(lambda: game.phase == "pushing" and game.state.to_act == 0)
    rig.press(pad, Button.SELECT)
    settle(rig, game)
    assert game.state == game.show.state == before


def test_undo_between_people_needs_the_other_pad(rig):
    game, (one, two) = sit_down(rig, opened())
    rig.press(two, A)
    settle(rig, game)
    rig.press(two, Button.SELECT)
    rig.wait(1)
    rig.press(two, A)
    rig.press(one, Button.EAST)
    assert (rig.top, game.state.match.pushes) == (game, 1)
    rig.press(two, Button.SELECT)
    rig.wait(1)
    rig.press(one, A)
    assert game.state == opened()


def test_a_little_one_wins_with_one_button(rig):
    pad = rig.plug()
    rig.couch.party.toggle_little_one(rig.seat(pad))
    game, _ = sit_down(rig, people=0, little_ones=(True, False))
    while not game.state.match.line:
        rig.wait(0.5)
        rig.press(pad, A)
    assert game.state.match.line.seat == 0
    assert "refuse" not in rig.sounds


def test_the_badge_is_set_in_the_lobby_remembered_and_brings_its_house_rule(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, A, Button.NORTH)
    rig.close()
    later = Rig()
    pad = later.plug()
    later.reach_setup(0, [pad])
    assert later.top.start().state.options.house.little_ones == (True, False)
    later.choose(pad, "Rulebook")
    later.choose(pad, "Right side")
    later.choose(pad, "Start!")
    later.close()
    assert later.top.state.match.house == flow.Options(rulebook=True).house
    assert later.top.seats[1].player.level is Level.MEDIUM


def test_the_tutorial_is_finished_in_about_a_minute_by_pressing_what_it_shows(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    setup = rig.top
    rig.choose(pad, "Learn to play")
    tutorial = rig.top
    while rig.top is tutorial and tutorial.seconds < 200:
        rig.wait(1)
        if tutorial.cue.button and not tutorial.show.timeline.busy:
            rig.press(pad, tutorial.cue.button)
    assert rig.top is setup
    assert 40 < tutorial.seconds < 75
    assert {f"learn-{step.name.lower()}" for step in Step} <= set(rig.phases)
    assert {"refuse", "point", "snatch"} <= set(rig.sounds)
    assert {*(step.words for step in Step), Call.MATCH, Call.SNATCH} <= set(rig.said)


def test_two_children_pressing_at_once_through_the_tutorial_break_nothing(rig):
    pads = [rig.plug(), rig.plug()]
    rig.reach_setup(0, pads)
    rig.choose(pads[0], "Learn to play")
    lesson = rig.top
    for _ in range(3000):
        if rig.top is not lesson:
            break
        button = SDL_BUTTONS[lesson.cue.button or Button.SOUTH]
        together = pads if lesson.show.timeline.busy else pads[:1]
        for down in (True, False):
            for pad in together:
                pad.button(button, down)
            rig.frame(0.05)
    assert rig.top.menu.focused.label == "Start!"
