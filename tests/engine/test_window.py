import pytest

from game.engine.window import SIZE, open_window


@pytest.mark.parametrize("asked_for", [True, False])
def test_running_unseen_is_said_unless_it_was_asked_for(rig, monkeypatch, capsys, asked_for):
    if not asked_for:
        monkeypatch.delenv("SDL_VIDEODRIVER")
    assert open_window("Couch Match", fullscreen=True).size == SIZE
    assert ("no desktop was found" in capsys.readouterr().err) is not asked_for
