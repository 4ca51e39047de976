import shutil
from dataclasses import replace
from unittest import mock

import pytest

from game import background
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.stages import all_stages
from game.cubes.stored import CubeChoices
from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS
from game.match_game import flow
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.screens.entry import demo_game
from game.storage.files import flush
from tests.support import cube_play, grown_ups, match_play, one_press
from tests.support.family_stages import new_stage
from tests.support.restart import carry_on, claim_seats, restart
from tests.support.results import see_results
from tests.support.rig import device_of

A, Y = Button.SOUTH, Button.NORTH


def players(game):
    return [(seat.player, seat.sharer) for seat in game.present]


@pytest.mark.parametrize("tournament", [False, True])
def test_the_cubes_go_on_after_every_move_with_the_same_cards_to_the_end(rig, tournament):
    game, pads = cube_play.sit_down(rig, tournament=tournament)
    for _ in range(4):
        while game.peeks or game.state.to_choose:
            cube_play.take_turn(rig, game, pads)
        cube_play.take_turn(rig, game, pads)  # and the power goes in mid-animation
        before = game.state, players(game), game.table.stage
        restart(rig)
        game, pads = carry_on(rig)
        assert (game.state, players(game), game.table.stage) == before
        assert [seat.device for seat in game.seats] == list(map(device_of, pads))
        cube_play.settle(rig, game)
    assert game.state.match.pushes == 3
    if not tournament:
        cube_play.play_out(rig, game, pads)
        assert rig.top.phase == "results"
        restart(rig)
        assert rig.couch.saves.newest_first == []


def test_a_secret_pick_and_its_wall_come_back(rig):
    one, _ = match_play.seated_pads(rig, 2)
    game = match_play.start(rig)
    match_play.pick(rig, one, 2)
    before = game.state.current
    restart(rig)
    game, (_, two) = carry_on(rig)
    now = game.state.current
    assert (now.wall, now.boards, now.hands) == (before.wall, before.boards, before.hands)
    assert flow.view(game.state, None).current.boards == (None,) * 6
    match_play.pick(rig, two, 2)
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores[0] > 0


def test_a_half_written_answer_comes_back_hidden_until_its_writer_is_ready(rig):
    one, _ = match_play.seated_pads(rig, 2)
    game = match_play.start(rig, answer_by=AnswerBy.WRITE)
    match_play.take_turn(rig, one)
    rig.press(one, A, A)
    written = game.state.current.boards[0]
    restart(rig)
    game, _ = carry_on(rig)
    assert (game.phase, game.state.current.boards[0], len(written)) == ("next-turn", written, 2)


def settling_on_paper(rig):
    """Two of four boards have been linked, and nobody has pressed Done."""
    pads = match_play.seated_pads(rig, 4)
    game = match_play.start(rig, Mode.SINGLES, 4, answer_by=AnswerBy.PAPER, seconds=5)
    match_play.show_papers(rig, pads[0])
    rig.press(pads[0], A, A)
    assert game.state.current.groups == ((0, 1), (2,), (3,))
    return game, pads


def test_links_that_were_not_yet_agreed_come_back(rig):
    settling_on_paper(rig)
    restart(rig)
    game, pads = carry_on(rig)
    assert (game.phase, game.state.current.groups) == ("settle", ((0, 1), (2,), (3,)))
    rig.press(pads[0], Button.NORTH)
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores[0] == game.state.scores[1] > game.state.scores[2]


def test_agreed_links_are_saved_before_the_cheering(rig):
    game, pads = settling_on_paper(rig)
    rig.press(pads[0], Button.NORTH)
    assert game.state.played == 0
    restart(rig)
    game, _ = carry_on(rig)
    assert game.state.current.groups == ((0, 1), (2,), (3,))


def test_undoing_a_scoring_drops_the_links_of_the_question_after_it(rig):
    game, pads = settling_on_paper(rig)
    rig.press(pads[0], Button.NORTH)
    rig.until(lambda: game.state.asked == 2)
    match_play.show_papers(rig, pads[0])
    rig.press(pads[0], Button.RIGHT, Button.RIGHT, A, A)
    assert game.state.current.groups == ((2, 3), (0,), (1,))
    saves = []
    keep = rig.couch.saves.keep
    rig.couch.saves.keep = lambda key, saved: (
        saves.append(saved.position.state.current.groups),
        keep(key, saved),
    )
    game.unscore()
    assert set(saves) == {((0, 1), (2,), (3,))}


def test_links_outlast_a_seat_passing_to_the_keyboard(rig):
    game, pads = settling_on_paper(rig)
    seats = game.state.options.seats
    rig.unplug(pads[3])
    rig.wait(1)
    rig.key(KEYS["keys:left"][A][0])
    rig.until(lambda: rig.top is game, 10)
    assert game.state.options.seats != seats
    assert game.state.current.groups == ((0, 1), (2,), (3,))


@pytest.mark.parametrize("phase", [Phase.READING, Phase.REVEAL, Phase.SCORED, Phase.OVER])
def test_a_question_is_scored_once_wherever_the_power_goes(rig, phase):
    (pad,) = match_play.seated_pads(rig, 1)
    game = match_play.start(rig, Mode.SINGLES, 4, question_limit=2, seconds=5)
    match_play.pick(rig, pad, 0)
    rig.until(lambda: game.state.phase is phase)
    before = game.state
    restart(rig)
    game, (pad,) = carry_on(rig)
    assert (game.state.scores, game.state.played) == (before.scores, before.played)
    rig.until(lambda: rig.top.phase == "results")
    assert game.state.played == 2
    see_results(rig)
    rig.press(pad, A)
    assert (rig.top.state.played, rig.top.state.options) == (0, before.options)


def test_sharers_and_the_mc_come_back_in_their_parts(rig):
    host, _ = match_play.seated_pads(rig, 2)
    party = rig.couch.party
    party.mc = party.people[1]
    party.add_sharer(device_of(host))
    before = players(match_play.start(rig, mc=party.mc))
    match_play.pick(rig, host, 0)
    restart(rig)
    game, (host, mc) = carry_on(rig)
    assert players(game) == before
    assert [member.device for member in (*game.seats[:2], game.mc)] == list(map(device_of, (host, host, mc)))


def test_a_new_game_does_not_erase_the_last_and_nor_does_quitting(rig):
    first, _ = cube_play.sit_down(rig, cube_play.opened())
    restart(rig)
    pad = rig.plug()
    rig.gather([pad])
    rig.press(pad, Button.RIGHT, A, A)
    rig.until(lambda: rig.top.phase == "answering")
    one_press.pick(rig, pad, 0, 0)
    rig.press(pad, Button.START)
    rig.choose(pad, "Quit this game")
    rig.confirm(pad)
    restart(rig)
    assert rig.couch.saves.interrupted is None
    pad = rig.plug()
    rig.press(pad, Button.SELECT)
    rig.choose(pad, "Saved games")
    assert [row.about for row in rig.top.rows()] == [
        "Continue The Match Game",
        "Continue Top Trumps Match",
    ]
    rig.press(pad, Button.DOWN, A)
    claim_seats(rig)
    assert rig.top.state == first.state


def test_other_children_can_back_out_of_continuing(rig):
    cube_play.sit_down(rig, cube_play.opened())
    restart(rig)
    pad = rig.plug()
    rig.press(pad, A, Button.EAST, A)
    assert (rig.top.phase, [card.device for card in rig.top.gathering.cards]) == ("lobby", [device_of(pad)])
    assert rig.couch.saves.interrupted


def test_a_demo_and_the_tutorial_save_nothing(rig, home):
    rig.stack.push(demo_game(rig.couch, "singles"))
    rig.wait(8)
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.choose(pad, "Learn to play")
    rig.wait(6)
    flush()
    assert not (home / "games.json").exists()


def test_settings_are_changed_from_pause_and_kept(rig):
    _, (pad, _) = cube_play.sit_down(rig)
    before = replace(rig.app.settings)
    rig.press(pad, Button.START)
    grown_ups.by_pad(rig, pad)
    rig.press(pad, Button.DOWN, Button.LEFT)  # the volume
    grown_ups.open_tile(rig, pad, "Settings")
    stepped = vars(before).keys() - {"display", "phone_address"}
    for _ in range(len(stepped) - 1):
        rig.press(pad, Button.LEFT, Button.DOWN)
    changed = replace(rig.app.settings)
    assert all(getattr(changed, name) != getattr(before, name) for name in stepped)
    restart(rig)
    assert rig.app.settings == changed


@pytest.mark.parametrize(
    "spoil", [(b'"seats"', b'"sea'), ("🦖".encode(), b"dino"), (b'"grid":[', b'"grid":[null,')]
)
def test_the_title_says_that_a_damaged_save_was_set_aside(rig, home, spoil):
    cube_play.sit_down(rig, cube_play.opened())
    flush()
    (home / "games.json").write_bytes((home / "games.json").read_bytes().replace(*spoil))
    restart(rig)
    assert "games.damaged-1.json" in rig.top.words
    rig.press(rig.plug(), A, A)
    assert rig.top.phase == "lobby"


def test_play_goes_on_when_nothing_can_be_saved(rig, home):
    flush()
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    with mock.patch.object(rig.couch.toasts, "show") as shown:
        game, pads = cube_play.sit_down(rig)
        flush()
        cube_play.take_turn(rig, game, pads)
    assert game.state.match.held
    assert "Nothing can be saved" in shown.call_args_list[0].args[0]


def test_a_stage_that_cannot_be_read_is_named_and_kept_for_when_it_is_mended(rig):
    path = new_stage()
    stage, good = all_stages()[0][-1], path.read_bytes()
    match_play.seated_pads(rig, 2)
    rig.stack.push(CubeScene(rig.couch, rig.couch.party.people, stage, cube_play.opened()))
    path.write_bytes(good[:100])
    restart(rig)
    notice, pads = carry_on(rig)
    assert path.name in notice.words
    rig.press(pads[0], A)
    game = rig.top
    cube_play.settle(rig, game)
    cube_play.take_turn(rig, game, pads)
    path.write_bytes(good)
    restart(rig)
    game, _ = carry_on(rig)
    assert (game.table.stage.key, game.state.match.pushes) == (stage.key, 1)


def test_the_set_up_keeps_a_choice_of_stage_that_cannot_be_read(rig):
    rig.couch.choices.keep(CubeChoices("family/gone/gone.tmx"))
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    background.stages.finish()
    rig.frame()
    assert "cannot be read" in rig.couch.toasts.waiting[-1][0]
    rig.press(pad, A)
    assert rig.couch.choices.last(CubeChoices).stage == "family/gone/gone.tmx"


def test_change_players_or_rules_opens_the_set_up_after_a_continued_game_too(rig):
    cube_play.sit_down(rig, cube_play.opened())
    restart(rig)
    game, pads = carry_on(rig)
    cube_play.finish_line(rig, game, pads[0])
    see_results(rig)
    rig.press(pads[0], Button.WEST)
    assert isinstance(rig.top, CubeSetup) and rig.top.seats == game.seats
    rig.press(pads[0], Button.EAST)
    assert rig.top.phase == "choose"
