import os
import sys

import pytest

from game import paths


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_redirected_folder_is_named_where_it_really_is_from_the_first_start(tmp_path, monkeypatch):
    real = tmp_path.resolve() / "real"
    real.mkdir()
    (tmp_path / "seen").symlink_to(real)
    monkeypatch.setenv("COUCH_MATCH_HOME", str(tmp_path / "seen" / "Couch Match"))
    monkeypatch.setattr(sys, "platform", "win32")
    assert paths.home() == real / "Couch Match"
    assert (real / "Couch Match").is_dir()


def test_a_folder_that_cannot_be_made_is_still_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("COUCH_MATCH_HOME", str(tmp_path / "file" / "home"))
    monkeypatch.setattr(sys, "platform", "win32")
    assert paths.home() == tmp_path.resolve() / "file" / "home"
