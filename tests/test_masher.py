import pytest

from tests.support.masher import Masher


@pytest.mark.parametrize("seed", [1, 2])
def test_mashing_breaks_nothing_and_every_screen_has_a_way_out(rig, home, seed):
    masher = Masher(rig, seed, dt=1 / 20, draw_every=25)
    masher.run(8000, longest=300)
    assert masher.escapes >= 5
    assert {"Lobby", "Reconnect", "Dialog"} <= set(masher.screens)
    assert {"CubeScene", "MatchScene"} & set(masher.screens)
    assert rig.couch.store.problems == []
    assert not (home / "errors.log").exists()
