"""What the room sees and hears of the panellists."""

from unittest import mock

from game.engine.input.actions import Button
from game.match_game.flow import Mode, go_of
from game.match_game.flow.rounds.panel import in_a_silly_mood
from game.match_game.panellists import CAST, FANS
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.voice_lines import Call
from game.ui.painter import Painter
from tests.support.one_press import BUTTONS, await_pick, open_show, play_question, sit, start
from tools.shows.panel import most_loved


def tastes_of(scene):
    return [seat.taste for seat in scene.state.options.seats if seat.computer]


def cards(rig, scene):
    """The pictures that are painted on each panellist's desk, by seat."""
    with mock.patch.object(Painter, "picture") as picture:
        rig.draw()
    return {
        seat: [c.args[0] for c in picture.mock_calls if scene.stage.board_place(seat).collidepoint(c.args[1])]
        for seat in range(1, 7)
    }


def test_each_pair_is_introduced_with_its_taste_before_the_first_question(rig):
    sit(rig, 1)
    scene = open_show(rig, Mode.PANEL)
    for taste in tastes_of(scene)[::2]:
        line = FANS[taste].introduction
        rig.until(lambda line=line: rig.said[-1] == line, 6)
        assert line in rig.words() and not scene.studio.takes_answers


def test_a_desk_shows_its_taste_or_a_dice_and_the_dice_is_explained_once(rig):
    pads = sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    for _ in range(3):
        rig.wait(1)
        silly, shown = in_a_silly_mood(go_of(scene.view)), cards(rig, scene)
        for seat, taste in enumerate(tastes_of(scene), 1):
            first, second, *_ = FANS[taste].pictures
            assert shown[seat] == (["🎲", first] if seat in silly else [first, second])
        play_question(rig, pads, (0,))
    assert rig.said.count(Call.SILLY_MOODS) == 1


def test_the_reveal_shows_why_and_a_matched_panellist_cries_out(rig):
    (pad,) = sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    loved = most_loved(go_of(scene.view), scene.state.chance("test"))
    rig.press(pad, BUTTONS[scene.state.current.wall_of(0).index(loved)])
    rig.until(lambda: scene.phase == "scores")
    matched = [seat for seat in range(1, 7) if scene.state.current.boards[seat] == loved.text]
    shown = cards(rig, scene)
    assert any(shown[seat][3:5] == ["❤️", loved.picture] for seat in matched)
    assert rig.said[-1] in {CAST[scene.seats[seat].player.id].cry for seat in matched}
    assert rig.said[-1] in rig.words()


def test_rivals_have_copies_of_their_own(rig):
    pads = sit(rig, 2)
    scene = start(rig, Mode.PANEL)
    walls = scene.state.current.own_walls
    for pad in pads:
        rig.press(pad, Button.WEST)
    assert scene.state.current.boards[:2] == (walls[0][0].text, walls[1][0].text)
    assert not any(one.collidelist(scene.stage.tile_rects(1)) >= 0 for one in scene.stage.tile_rects(0))
    assert Call.ONE_PRESS in rig.said


def test_each_game_has_another_panel(rig):
    sit(rig, 1)
    rig.stack.push(setup := MatchSetup(rig.couch))
    first, second = setup.start(), setup.start()
    assert set(tastes_of(first)) != set(tastes_of(second))
    rig.stack.push(second)
    await_pick(rig)
    assert len(second.state.current.wall) == 4
