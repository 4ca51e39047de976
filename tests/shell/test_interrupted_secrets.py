"""Whatever calls the room back to the screen, it finds no secret there."""

import zlib
from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.cubes import flow as cubes
from game.cubes.screens.cards.peek import COUNTDOWN
from game.engine.input.actions import Button
from game.engine.input.keyboard import LEFT_KEYS
from game.match_game.flow import AnswerBy, Mode
from tests.support import cube_play, match_play
from tests.support.listening import plug_joystick, work
from tests.support.rig import Rig

A = Button.SOUTH


def writing(rig, secret, typist=False):
    pads = match_play.seated_pads(rig, 2)
    if typist:
        rig.join(LEFT_KEYS)
    match_play.start(rig, Mode.SINGLES, 3, answer_by=AnswerBy.WRITE, seconds=10)
    if typist:
        rig.wait(0.7)
        rig.key(pygame.KSCAN_SPACE)
        rig.wait(3)
    match_play.take_turn(rig, pads[0])
    rig.press(pads[0], (Button.RIGHT, Button.DOWN)[secret], A, A)
    return pads


def own_word(rig, secret):
    pads = match_play.seated_pads(rig, 2)
    match_play.start(rig, Mode.SINGLES, 3)
    rig.press(pads[0], Button.RB)
    match_play.pick(rig, pads[1], 0)
    match_play.take_turn(rig, pads[0])
    rig.press(pads[0], (Button.RIGHT, Button.DOWN)[secret], A, A)
    return pads


def picking(rig, secret):
    pads = match_play.seated_pads(rig, 2)
    match_play.start(rig)
    match_play.pick(rig, pads[0], secret)
    return pads


def peeking(rig, secret):
    state = cubes.new_game(cubes.Options(tournament=True, choose_cards=False), 5)
    state = replace(state, match=replace(state.match, cards=((secret, 2), (3, 4))))
    _, pads = cube_play.sit_down(rig, state)
    rig.press(pads[0], A)
    rig.wait(COUNTDOWN + 0.1)
    rig.hold(pads[0], A)
    return pads


def pause(rig, pads):
    rig.press(pads[1], Button.START)
    rig.wait(0.2)
    rig.press(pads[1], A)


def lose_focus(rig, pads):
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    rig.wait(0.2)
    rig.press(pads[1], A)


def unplug(rig, pads):
    rig.unplug(pads[1])
    rig.wait(0.2)
    rig.press(rig.plug(), A)


def set_up_an_unknown_pad(rig, pads):
    rig.wait(1)  # or it would be taken for an echo of the last press
    work(rig, plug_joystick(rig), 0)
    rig.until(lambda: rig.top.phase == "pad-setup", 1)
    rig.wait(0.4)
    rig.press(pads[1], Button.EAST)


def ask_the_host(rig, pads):
    rig.press(pads[1], Button.SELECT)
    rig.wait(0.2)
    rig.press(pads[1], Button.EAST)


def another_clock_ends(rig, pads):
    rig.until(lambda: rig.top.phase == "times-up")
    rig.wait(2)


def watch(keep_secret, secret, interrupt):
    """The screen before the interruption, and every third frame from its first until play has gone on."""
    with closing(Rig()) as rig:
        pads = keep_secret(rig, secret)
        game, frames, frame = rig.top, [], rig.frame
        before = zlib.crc32(rig.pixels())

        def watched(dt=1 / 60):
            frame(dt)
            if frames or rig.top is not game or game.phase == "times-up":
                frames.append(zlib.crc32(rig.pixels()) if len(frames) % 3 == 0 else None)

        rig.frame = watched
        interrupt(rig, pads)
        rig.wait(0.4)
        assert rig.top is game
        return before, frames


ANYWHERE = (pause, lose_focus, unplug, set_up_an_unknown_pad)


@pytest.mark.parametrize(
    ("keep_secret", "interrupt"),
    [
        *((secret, each) for secret in (writing, picking, peeking) for each in ANYWHERE),
        (own_word, pause),
        (writing, ask_the_host),
        (lambda rig, secret: writing(rig, secret, typist=True), another_clock_ends),
    ],
)
def test_an_interruption_looks_the_same_whatever_the_secret(keep_secret, interrupt):
    (before, frames), (other_before, other_frames) = (watch(keep_secret, n, interrupt) for n in range(2))
    assert (before != other_before) == (keep_secret is not picking)  # a pick never shows at all
    assert frames and frames == other_frames


@pytest.mark.parametrize("keep_secret", [writing, peeking])
def test_a_toast_waits_until_the_secret_has_gone(rig, keep_secret):
    pads = keep_secret(rig, 0)
    rig.app.settings.reduced_motion = True
    rig.press(rig.plug(), A)
    rig.wait(3)
    waiting, pixels = list(rig.couch.toasts.waiting), rig.pixels()
    rig.couch.toasts.waiting.clear()
    assert waiting and rig.pixels() == pixels
    rig.couch.toasts.waiting += waiting
    rig.press(pads[1], Button.START)
    rig.wait(8)
    assert not rig.couch.toasts.waiting
