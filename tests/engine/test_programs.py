import os
import sys

import pytest

from game.engine.programs import outside_environment


@pytest.fixture
def bundle(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    monkeypatch.setenv("_PYI_APPLICATION_HOME_DIR", str(tmp_path))
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path / "pygame"), "programs"]))
    return tmp_path


def test_other_programs_get_nothing_of_the_executable(bundle):
    environment = outside_environment()
    assert environment["PATH"] == "programs"
    assert not {"LD_LIBRARY_PATH", "_PYI_APPLICATION_HOME_DIR"} & set(environment)


def test_they_get_the_users_own_library_path(bundle, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "mine")
    assert outside_environment()["LD_LIBRARY_PATH"] == "mine"


def test_a_checkout_changes_nothing(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "mine")
    assert outside_environment() == dict(os.environ)
