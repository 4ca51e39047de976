"""Somebody who cannot read hears the menus, their own name, and what to press."""

import pytest

from game.cubes import flow
from game.cubes.screens.set_up.stage_picker import StagePicker
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call as CubeCall
from game.engine.input.actions import Button
from game.engine.wording import word
from game.match_game.screens.set_up.editions import Editions
from game.party.players import Player
from game.shell import prompt_bars
from game.shell.grown_ups.settings import SettingsScreen
from game.shell.idle import WAITS
from game.shell.title.title import Title
from game.shell.voice_lines import Call
from game.ui.prompts import BAR, PromptRow
from tests.support import corners, cube_play
from tests.support.results import see_results
from tests.support.shortcuts import win_the_cubes

A, X, Y = Button.SOUTH, Button.WEST, Button.NORTH


@pytest.fixture
def spoken(rig, monkeypatch):
    """The lines whose turn has come, in order. Each takes half a second, recorded or not."""
    voice, lines = rig.app.audio.voice, []
    monkeypatch.setattr(voice, "knows", lambda line: True)
    monkeypatch.setattr(voice, "seconds", lambda *these: 0.5 * len(these))
    monkeypatch.setattr(voice, "_load", lambda line, unwanted: None)
    next_line = voice._next_line
    monkeypatch.setattr(voice, "_next_line", lambda: (lines.append(voice._lines[0][0]), next_line()))
    return lines


def hear(rig, spoken, pad=None, *buttons):
    rig.press(pad, *buttons)
    rig.frame()
    rig.until(lambda: not rig.app.audio.voice.speaking)
    lines = list(spoken)
    spoken.clear()
    return lines


def join(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, A)
    return pad


def test_a_menu_says_its_row_and_then_only_a_changed_value(rig, spoken):
    pad = rig.plug()
    rig.app.settings.music_volume = rig.app.settings.effects_volume = 0.4
    rig.stack.push(SettingsScreen(rig.couch))
    assert hear(rig, spoken) == ["Music.", "2 of 5."]
    assert hear(rig, spoken, pad, Button.RIGHT) == ["3 of 5."]
    assert hear(rig, spoken, pad, Button.DOWN) == ["Sounds.", "2 of 5."]


def test_stages_and_editions_say_their_names(rig, spoken):
    pad, stages = rig.plug(), built_in_stages()
    rig.stack.push(StagePicker(rig.couch, stages[0], print))
    assert hear(rig, spoken) == [word(stages[0].title), "Play here."]
    assert hear(rig, spoken, pad, Button.RIGHT) == [word(stages[1].title), "Play here."]
    rig.stack.push(editions := Editions(rig.couch))
    assert hear(rig, spoken) == [word(editions.focused.deck.name), "On."]
    assert hear(rig, spoken, pad, A) == ["Off."]


def test_the_lobby_offers_the_badge_and_a_game_s_name_waits_for_the_host(rig, spoken):
    pad = join(rig)
    assert hear(rig, spoken) == [Call.WHO, "Dino.", Call.OFFER_BADGE]
    assert hear(rig, spoken, pad, Y) == [Call.LITTLE_ONE]
    assert hear(rig, spoken, pad, A, Button.START) == [Call.CHOOSE, "The match game."]


def test_the_lobby_has_one_row_of_prompts_however_full_it_is(rig, monkeypatch):
    pad, rows = join(rig), []
    monkeypatch.setattr(prompt_bars, "PromptRow", lambda *row: (rows.append(row), PromptRow(*row))[1])
    for button in (X, *[Button.RB, A] * 5):
        rig.press(pad, button)
        rows.clear()
        rig.draw()
        ((prompts, _, bar, _),) = rows
        assert bar == BAR and len(prompts) <= 6


def test_the_pause_and_quit_boxes_are_spoken(rig, spoken):
    pad, _ = rig.plug(), rig.plug()
    corners.cubes(rig, flow.new_game(flow.Options(), 1))
    assert hear(rig, spoken, pad, Button.START) == ["Paused.", "Resume."]
    assert hear(rig, spoken, pad, Button.UP) == ["Quit this game."]
    assert hear(rig, spoken, pad, A) == ["Quit this game.", Call.HOLD_FOR_YES]


def test_an_idle_player_is_told_a_few_times_and_a_press_starts_the_wait_again(rig, spoken):
    pad = join(rig)
    hear(rig, spoken)
    for wait in WAITS:
        rig.wait(wait - 0.5)
        assert not spoken and not rig.couch.idle.shown
        rig.wait(0.6)
        assert rig.couch.idle.shown.prompt.buttons is A
        assert hear(rig, spoken) == ["Dino.", Call.PRESS_READY]
    rig.wait(70)
    assert not spoken
    rig.press(pad, A, Button.EAST)
    rig.wait(WAITS[0] + 1)
    assert spoken == ["Dino.", Call.PRESS_READY]


def test_nobody_is_prompted_before_anybody_has_joined(rig, spoken):
    rig.stack.push(SettingsScreen(rig.couch))
    hear(rig, spoken)
    rig.wait(WAITS[0] + 1)
    assert not spoken


def test_a_player_is_called_by_their_own_name_at_the_cubes(rig, spoken):
    rig.couch.party.family.remember(Player("NANA", "🐧", id="nana"))
    rig.plug()
    rig.plug()
    corners.cubes(rig, flow.new_game(flow.Options(), 1))
    cube_play.settle(rig, rig.top)
    assert hear(rig, spoken)[-3:] == ["Nana.", Call.YOUR_TURN, CubeCall.CORNER]
    rig.wait(WAITS[0] + 1)
    assert spoken == ["Nana.", CubeCall.PRESS_CORNER]


def test_the_winner_is_announced_before_the_menu_speaks(rig, spoken):
    win_the_cubes(rig, snatch=True)
    see_results(rig)
    heard = hear(rig, spoken)
    assert heard[heard.index(Call.WINNER) - 1] == "Rocket." and heard[-1] == "Play again."
