from unittest import mock

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.screens.entry import demo_game
from game.match_game.screens.set_up.screen import MatchSetup
from game.rules.awards import Award, Feat
from game.shell.menus.trophies import Trophies
from game.shell.title import attract
from game.shell.title.title import LEFT_ALONE, Title
from game.ui.reaction import SURPRISED, THRILLED
from tests.support import cube_play, match_play
from tests.support.listening import listen
from tests.support.restart import carry_on, restart

A, Y = Button.SOUTH, Button.NORTH


def launch(rig, pads=2):
    rig.stack.push(Title(rig.couch))
    return [rig.plug() for _ in range(pads)]


def test_two_new_players_push_within_six_presses_each(rig):
    one, two = launch(rig)
    script = [one, two, one, two, one, one, one, two]  # join, ready, game, start, and a push each
    for pad in script:
        rig.press(pad, A)
        rig.wait(2)
    assert rig.top.state.match.pushes == 1
    assert max(map(script.count, (one, two))) <= 6


def win_the_cubes(rig, snatch=False):
    state, slot, face = cube_play.near_a_line(snatch=snatch)
    game, pads = cube_play.sit_down(rig, state)
    cube_play.aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], A)
    return game, pads


def test_a_rematch_takes_one_press(rig):
    game, pads = win_the_cubes(rig)
    rig.until(lambda: rig.top.phase == "results")
    rig.wait(0.8)
    rig.press(pads[1], A)
    assert (rig.top.phase, rig.top.seats) == ("deal", game.seats)


def skips(rig, game, pad, phase):
    """Whether a press ends the beat. The screen must offer it."""
    rig.until(lambda: game.phase == phase)
    rig.wait(0.85 if phase in ("breath", "flip") else 0.35)
    beat = game.show.timeline
    assert game.phase == phase
    with mock.patch.object(game, "show_prompts") as shown:
        rig.draw()
    assert [prompt.label for call in shown.call_args_list for prompt in call.args[1]][:1] == ["Next"], phase
    rig.press(pad, A)
    return rig.top is not game or beat.elapsed < 0.1


def test_each_beat_of_a_snatch_can_be_skipped_by_either_player(rig):
    game, pads = win_the_cubes(rig, snatch=True)
    for index, phase in enumerate(("match", "breath", "flip", "verdict")):
        assert skips(rig, game, pads[index % 2], phase), phase


def three_alike(rig, **options):
    pads = match_play.seated_pads(rig, 3)
    game = match_play.start(rig, **options)
    for pad in pads:
        match_play.pick(rig, pad, 0)
    return game, pads


def test_each_celebration_of_a_question_can_be_skipped(rig):
    game, pads = three_alike(rig)
    for phase in ("reveal", "match", "match", "cheer", "scoring", "scores"):
        assert skips(rig, game, pads[1], phase), phase


@pytest.mark.parametrize("calm", [False, True])
def test_a_three_way_match_shakes_the_screen_unless_motion_is_reduced(rig, calm):
    rig.app.settings.reduced_motion = calm
    game, pads = three_alike(rig)
    rig.until(lambda: game.phase == "reveal")
    edge = pygame.Rect(0, 0, 40, 100)
    before = pygame.image.tobytes(rig.draw().subsurface(edge), "RGB")
    rig.until(lambda: "triple" in rig.sounds)
    rig.wait(0.04)
    assert (pygame.image.tobytes(rig.draw().subsurface(edge), "RGB") == before) == calm
    assert [each.reaction.face for each in game.show.contestants[:3]] == [THRILLED] * 3
    assert all(max(pad.rumbles)[0] > 50_000 for pad in pads)


def test_avatars_react_to_a_line(rig):
    game, _ = win_the_cubes(rig)
    rig.until(lambda: game.phase == "calling")
    assert [reaction.face for reaction in game.table.reactions] == [THRILLED, SURPRISED]


def test_the_loser_of_a_snatch_has_an_award_too_and_the_win_is_kept(rig):
    win_the_cubes(rig, snatch=True)
    rig.until(lambda: rig.top.phase == "results")
    assert rig.top.awards == [Award(Feat.SNATCH, ("🚀",), 1), Award(Feat.LINE, ("🦖",), 1)]
    restart(rig)
    shelf = Trophies(rig.couch)
    assert [player.name for player in shelf.players] == ["Rocket", "Dino"]
    assert shelf.awards[Feat.WIN] == Award(Feat.WIN, ("🚀",), 1)


def test_mind_readers_are_counted_across_a_power_cut_and_an_undo(rig):
    pads = match_play.seated_pads(rig, 3)
    game = match_play.start(rig, Mode.SINGLES, 3, question_limit=3)
    for number, ranks in enumerate(((0, 0, 1), (2, 3, 3), (4, 4, 5)), 1):
        rig.until(lambda game=game: game.phase == "answering")
        for pad, rank in zip(pads, ranks, strict=True):
            match_play.pick(rig, pad, rank)
        rig.until(lambda game=game, number=number: game.state.played == number)
        if number == 1:
            restart(rig)
            game, pads = carry_on(rig)
        elif number == 2:
            game.unscore()
            rig.press(pads[0], Y)
            rig.until(lambda game=game: game.state.played == 2)
    rig.until(lambda: rig.top.phase in ("results", "dialog"))
    assert rig.top.awards[0] == Award(Feat.MATCH, ("🚀", "🦖"), 2)
    assert rig.couch.party.profiles.of("🚀").matches == {"🦖": 2, "🦄": 1}


def test_a_name_and_an_avatar_are_remembered(rig):
    (pad,) = launch(rig, 1)
    rig.press(pad, A, Button.RIGHT, Button.SELECT, A, Button.RIGHT, A, Y, A)
    rig.until(lambda: rig.top.phase == "choose")
    restart(rig)
    rig.press(rig.plug(), A)
    (member,) = rig.couch.party.members
    assert (member.player.name, member.player.avatar) == ("Ab", "🚀")


@pytest.mark.parametrize(
    ("typed", "name"), [("<b>Zoë", "<b>Zoë"), ("W" * 12, "W" * 5), ("i" * 12, "i" * 10), ("x\b", "Dino")]
)
def test_a_typed_name_is_plain_text_that_fits_a_desk(rig, typed, name):
    launch(rig, 0)
    rig.key(pygame.KSCAN_SPACE, pygame.KSCAN_TAB)
    rig.type(f"{typed}\n")
    assert (rig.top.phase, rig.couch.party.members[0].player.name) == ("lobby", name)


def test_set_up_choices_are_remembered(rig):
    pad = rig.plug()
    rig.reach_setup(1, [pad])
    rig.choose(pad, "How to answer")
    rig.press(pad, Button.START)
    restart(rig)
    pad = rig.plug()
    rig.press(pad, Y, A)
    rig.until(lambda: rig.top.phase == "choose")
    rig.press(pad, Button.RIGHT, A)
    assert rig.top.answer_by is AnswerBy.WRITE


def test_left_alone_the_title_shows_each_game_in_silence_until_a_press(rig, home):
    (pad,) = launch(rig, 1)
    shown = []
    for _ in attract.SHOWS:
        rig.until(lambda: rig.top.phase == "title", attract.SECONDS + 1)
        rig.until(lambda: rig.top.phase == "attract", LEFT_ALONE + 1)
        rig.wait(5)
        shown.append(type(rig.top.game).__name__)
        assert rig.app.audio.hushed and not rig.app.audio.voice.speaking
    assert shown == ["CubeScene", "MatchScene"]
    rig.press(pad, Button.EAST)
    assert (rig.top.phase, rig.app.audio.hushed) == ("title", False)
    assert not list(home.glob("*.json"))


def test_each_game_has_its_music_and_pause_keeps_it(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    heard = [rig.app.audio.music.wanted]
    for button in (A, Button.START):
        rig.press(pad, button)
        heard.append(rig.app.audio.music.wanted)
    assert heard == ["menu", "cubes", "cubes"]


def test_with_wait_for_me_messages_stay_until_a_press_but_a_demo_plays_on(rig):
    rig.app.settings.own_pace = True
    game, pads = win_the_cubes(rig)
    rig.wait(40)
    assert game.phase == "verdict"
    rig.press(pads[0], A)
    assert rig.top.phase == "results"
    rig.stack.replace(MatchSetup(rig.couch).start())
    for phase in ("question", "lesson"):
        rig.wait(30)
        assert rig.top.phase == phase
        rig.draw()
        rig.press(pads[1], A)
    rig.stack.replace(demo_game(rig.couch, singles=True))
    rig.until(lambda: rig.top.state.played == 2)


@pytest.mark.parametrize(("setting", "moves"), [(0.45, [1, 1, 1]), (0.6, [0, 1, 1]), (0.85, [0, 0, 1])])
def test_the_stick_setting_says_how_far_a_push_is(rig, setting, moves):
    rig.app.settings.stick_push = setting
    heard, pad, counts = listen(rig), rig.plug(), []
    for lean in (0.5, 0.7, 1.0):
        for value in (0, lean):
            pad.axis(pygame.CONTROLLER_AXIS_LEFTX, value)
            rig.wait(0.2)
        counts.append(len(heard))
        heard.clear()
    assert counts == moves
