from random import Random

import pytest

from game.match_game.flow import AnswerBy, Asking, Mode, Phase
from game.rules.match_game.questions import Answer
from tests.support.match_play import FRUIT
from tools.shows import children, flows, scenes


def asked(*walls):
    return Asking(FRUIT, AnswerBy.PICK, walls[0], (None, None), (False, False), own_walls=walls)


def test_readers_match_three_times_in_ten_and_otherwise_by_luck():
    walls, chance = (FRUIT.answers[:4], FRUIT.answers[3::-1]), Random(1)
    picks = [children.readers(asked(*walls), chance) for _ in range(2000)]
    share = sum(walls[0][first] == walls[1][second] for first, second in picks) / len(picks)
    assert share == pytest.approx(0.3 + 0.7 / 4, abs=0.03)


def test_one_button_moves_on_only_from_a_barred_tile():
    apple, banana = FRUIT.answers[:2]
    assert children.one_button(asked((None, apple), (banana, None)), Random(1)) == [1, 0]


def test_knowing_follows_popularity_and_not_the_place():
    wall, chance = FRUIT.answers[::-1], Random(1)
    picks = [wall[children.knowing(asked(wall), chance)[0]] for _ in range(500)]
    assert max(wall, key=picks.count) == FRUIT.answers[0]


def test_a_tile_with_no_picture_is_noticed_and_an_empty_place_is_not():
    assert flows.lacks_a_picture(asked((FRUIT.answers[0], Answer("Quince"))))
    assert not flows.lacks_a_picture(asked((FRUIT.answers[0], None)))


@pytest.mark.parametrize(
    ("mode", "model"), [(Mode.SHOW, children.readers), (Mode.PANEL, children.knowing_and_random)]
)
def test_a_seed_plays_the_same_whole_shows(mode, model):
    shows = flows.play(mode, model, seed=1, shows=2)
    assert [show[-1].phase for show in shows] == [Phase.OVER] * 2
    assert all(all(state.current.boards) for show in shows for state in show)
    assert shows == flows.play(mode, model, seed=1, shows=2)


def test_one_child_is_timed_through_a_whole_panel_game():
    show = scenes.play(seed=1, people=1, little_one=False)
    assert (show.mode, show.walls, len(show.waits), show.pictureless, show.presses) == (
        Mode.PANEL,
        8,
        7,
        0,
        6,
    )
    assert show.seconds > sum(show.waits) + show.walls * children.THINKING_SECONDS
