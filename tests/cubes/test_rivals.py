from dataclasses import replace

import msgspec
import pytest

from game.cubes import flow
from game.cubes.rivals import RIVALS
from game.cubes.stages import built_in_stages
from game.cubes.stored import CubePosition
from game.party.profile import Profile
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.errors import BadState
from tools.benchmark_rivals import share_of_lines
from tools.child_models import builder


def test_six_rivals_with_hats_of_their_own_cover_the_stages():
    assert len({rival.player.name for rival in RIVALS}) == len({rival.hat for rival in RIVALS}) == 6
    assert {rival.stage for rival in RIVALS} == {stage.key for stage in built_in_stages()}


def test_a_little_one_is_helped_against_every_rival():
    for rival in RIVALS:
        assert rival.options(little_one=True).helping_hand == HelpingHand(0, 2)
        assert rival.options(little_one=False).helping_hand == HelpingHand()


def test_the_bottom_is_easier_than_the_middle_and_the_middle_than_the_top():
    bottom, middle, top = (share_of_lines(builder, RIVALS[place], 30, 1, []) for place in (0, 2, 5))
    assert bottom > middle > top


@pytest.mark.parametrize("rival", [-1, 6, 5])
def test_a_saved_game_against_an_impossible_rival_is_refused(rival):
    position = CubePosition(RIVALS[0].stage, flow.new_game(RIVALS[0].options(False), 1), 0)
    position.check(2)
    with pytest.raises(BadState, match="rival"):
        msgspec.structs.replace(position, rival=rival).check(2)


@pytest.mark.parametrize("changes", [{"hats": ("cap",), "hat": ""}, {"hat": "crown"}])
def test_a_profile_with_an_impossible_hat_is_refused(changes):
    with pytest.raises(ValueError, match="hat"):
        replace(Profile(hats=("🧢",), hat="🧢"), **changes)
