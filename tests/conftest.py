import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # some tests read what a program prints

import pytest
from hypothesis import settings

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--need-browser", action="store_true", help="fail, not skip, if there is no browser")
    parser.addoption("--other-browser", choices=("webkit", "firefox"), help="in place of Chromium")
    parser.addoption("--walks", help="take only these walks in test_text_fits.py, such as menus,cubes")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real per-user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("COUCH_MATCH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def pictures_folder(tmp_path_factory, monkeypatch):
    """Nor the real Pictures folder."""
    folder = tmp_path_factory.mktemp("Pictures")
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def no_system_voice(request, monkeypatch):
    """Whether this machine has a voice of its own must not change a game's timing."""
    if "rig" in request.fixturenames:
        monkeypatch.setattr("game.engine.audio.system_voice.command", lambda wave: None)


@pytest.fixture
def rig():
    from tests.support.rig import Rig  # here, so that the rules' tests never load pygame

    rig = Rig()
    rig.couch.start_games()
    yield rig
    rig.close()
