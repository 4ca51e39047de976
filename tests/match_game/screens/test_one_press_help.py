"""What the Show and Panel tell a child who cannot read."""

from dataclasses import replace

import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.wording import word
from game.match_game.flow import Mode, Phase
from game.match_game.records import Records
from game.match_game.screens.endings import end_game
from game.match_game.screens.studio.players import READY
from game.match_game.voice_lines import NEAR_MEDAL_LINES, Call
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.prizes import paint_unearned
from tests.support.one_press import await_pick, go_to_question, pick, sit, start


@pytest.fixture(autouse=True)
def hear_reminders_too(rig):
    voice = rig.app.audio.voice
    mention = voice.mention
    voice.mention = lambda *lines: (rig.said.extend(lines), mention(*lines))
    rig.app.settings.voice_volume = 0  # so that no line waits for a thread to load it


def test_the_panels_tiles_are_read_to_a_little_one(rig):
    sit(rig, 1)
    (child,) = rig.couch.party.people
    child.player = replace(child.player, little_one=True)
    scene = start(rig, Mode.PANEL)
    rig.wait(25)
    tiles = [word(tile.text) for tile in scene.state.current.wall]
    assert len(tiles) == 4 and [line for line in rig.said if line in tiles] == tiles


@pytest.mark.parametrize(("score", "medal"), [(12, None), (13, 0), (15, None), (20, 1), (24, 2), (25, None)])
def test_a_near_miss_of_a_medal_is_said(rig, score, medal):
    sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    scene.studio.view = replace(scene.view, scores=(score,))
    said = [line for line in end_game(scene.studio).lines if line in NEAR_MEDAL_LINES]
    assert said == ([] if medal is None else [NEAR_MEDAL_LINES[medal]])


@pytest.mark.parametrize("mode", [Mode.SHOW, Mode.PANEL])
def test_it_is_plain_who_has_answered_and_the_other_is_named(rig, mode):
    def green_sides():
        green = pygame.mask.from_threshold(rig.draw(), READY, (2, 2, 2))
        half = pygame.Mask((960, 1080), fill=True)
        return [green.overlap_area(half, (x, 0)) > 10_000 for x in (0, 960)]

    pads = sit(rig, 2)
    scene = start(rig, mode)
    assert green_sides() == [False, False]
    pick(rig, pads[0], 0, 0)
    assert green_sides() == [True, False]
    rig.until(lambda: rig.couch.idle.shown)
    assert rig.said[-2:] == ["Rocket.", Call.ONE_PRESS] and "Dino." not in rig.said
    assert len(set(scene.idle_line.prompt.buttons)) == 4
    rig.draw()


def test_no_quick_fire_clock_runs_during_the_reading_and_nobody_is_nagged(rig):
    sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_question(rig, scene, 9)
    for _ in range(6):
        assert rig.app.audio.voice.speaking and scene.idle_line is None
        while rig.app.audio.voice.speaking:
            assert scene.state.current.seconds_left == 6
            rig.frame()
        rig.until(lambda: scene.state.phase is not Phase.ANSWERING)
        await_pick(rig)


@pytest.mark.parametrize("prize", "⭐🥉🥈🥇")
def test_a_prize_that_is_not_won_is_grey_and_dim(rig, prize):
    surface = pygame.Surface((60, 60))
    paint_unearned(Painter(surface, rig.app.settings), prize, (30, 30), 56)
    colours = {tuple(surface.get_at((x, y)))[:3] for x in range(60) for y in range(60)}
    assert all(r == g == b < 100 for r, g, b in colours) and len(colours) > 1


def test_a_pulled_pad_is_asked_for_by_name_and_a_press_only_once_it_is_back(rig):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    rig.said.clear()
    rig.unplug(pads[1])
    rig.until(lambda: rig.couch.idle.shown)
    rig.draw()
    assert rig.said == [ShellCall.UNPLUGGED, *["Rocket.", ShellCall.PLUG_IN] * 2]
    pad = rig.plug()
    rig.wait(1)
    assert rig.said[-1] == ShellCall.PRESS_CLAIM
    rig.press(pad, Button.SOUTH)
    assert rig.top is scene and not rig.couch.toasts.waiting
    assert rig.said[-2:] == [ShellCall.WELCOME_BACK, "Rocket."]


def test_a_player_who_comes_back_from_the_computer_can_set_a_record(rig):
    sit(rig, 2)
    party, records = rig.couch.party, rig.couch.shared(Records)
    pair = list(party.people)
    party.stand_in(device := pair[1].device)
    party.come_back(pair[1], device)
    records.note(Mode.SHOW, pair, 60)
    assert records.best(Mode.SHOW, pair) == 60
