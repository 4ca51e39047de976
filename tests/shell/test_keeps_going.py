import time

import pygame
import pytest

from game.cli import main
from game.engine.input.actions import Button
from game.shell.recovery import play_on
from tests.support import cube_play, match_play
from tests.support.restart import carry_on

A, Y = Button.SOUTH, Button.NORTH


def post(rig, kind):
    pygame.event.post(pygame.Event(kind))
    rig.frame()


def test_losing_focus_stops_the_clock_until_a_pad_resumes(rig):
    (pad,) = match_play.seated_pads(rig, 1)
    game = match_play.start(rig)
    post(rig, pygame.WINDOWFOCUSLOST)
    before = game.state
    rig.wait(3)
    assert (rig.top.title, game.state) == ("Paused", before)
    rig.press(pad, A)
    rig.wait(1)
    assert rig.top is game


def test_waking_from_sleep_pauses(rig, monkeypatch):
    match_play.seated_pads(rig, 1)
    match_play.start(rig)
    for now in (1000.0, 5000.0):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda now=now: now)
            rig.app.focus.watch()
    rig.frame()
    assert rig.top.title == "Paused"


def test_a_minimised_game_takes_no_presses_and_no_time(rig):
    game, (pad, _) = cube_play.sit_down(rig)
    post(rig, pygame.WINDOWMINIMIZED)
    before = game.state, game.seconds
    rig.press(pad, A, A)
    post(rig, pygame.WINDOWRESTORED)
    assert (game.state, game.seconds, rig.top.title) == (*before, "Paused")


def test_a_game_is_played_out_in_silence_when_the_sound_card_goes(rig):
    state, slot, face = cube_play.near_a_line()
    game, pads = cube_play.sit_down(rig, state)
    pygame.mixer.quit()
    cube_play.aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], A)
    rig.until(lambda: rig.top.phase == "results")
    assert "win" in rig.sounds


def ask_to_quit(rig):
    game, pads = cube_play.sit_down(rig)
    rig.press(pads[0], Button.START)
    rig.choose(pads[0], "Quit this game")
    return game, pads


def test_quitting_takes_one_unbroken_hold_that_anybody_can_stop(rig):
    _, (one, two) = ask_to_quit(rig)
    for _ in range(3):
        rig.hold(one, Y)
        rig.wait(1.5)
        rig.hold(one, Y, down=False)
    rig.hold(one, Y)
    rig.wait(1)
    rig.press(two, Button.LEFT)
    rig.wait(5)
    assert rig.top.phase == "confirm"


def test_a_press_and_a_wait_can_stand_in_for_the_hold(rig):
    rig.app.settings.press_for_hold = True
    _, (one, _) = ask_to_quit(rig)
    for _ in range(6):
        rig.press(one, Y)
        rig.wait(1)
    assert rig.top.phase == "confirm"
    rig.press(one, Y)
    rig.until(lambda: not rig.app.running, 5)


def test_an_error_is_logged_and_the_game_can_be_continued(rig, home, monkeypatch):
    states = []

    def a_game_that_breaks():
        game, pads = cube_play.sit_down(rig)
        cube_play.take_turn(rig, game, pads)
        states.append(game.state)
        monkeypatch.setattr(rig.app, "run", afterwards)
        raise KeyError("a slip")

    def afterwards():
        rig.wait(1.1)
        assert rig.top.phase == "oops"
        rig.press(rig.pads[0], A)
        states.append(carry_on(rig)[0].state)
        rig.stack.clear()

    monkeypatch.setattr(rig.app, "run", a_game_that_breaks)
    play_on(rig.couch)
    assert states == [states[0]] * 2
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert log.count("Traceback") == 1 and "KeyError: 'a slip'" in log


@pytest.mark.parametrize("arguments", [[], ["demo", "cubes", "--fast"]])
def test_an_error_that_will_not_go_away_ends_with_one_line(arguments, home, monkeypatch, capsys):
    monkeypatch.setattr("game.engine.app.App.draw", lambda app: 1 / 0)
    monkeypatch.setattr("game.shell.recovery._SOON_AFTER", float("inf"))
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "ZeroDivisionError" in line and str(home / "errors.log") in line
