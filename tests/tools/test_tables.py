import tomllib

import pytest

from tools.tables import files


def test_the_build_has_the_tables_sources_and_playing_does_not():
    settings = tomllib.loads((files.ROOT / "pyproject.toml").read_text("utf-8"))
    sources = set(settings["project"]["optional-dependencies"]["tables"])
    to_play = set(settings["project"]["dependencies"])
    assert set(settings["build-system"]["requires"]) - to_play == sources | {"hatchling"}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ROOT", tmp_path)
    monkeypatch.setattr(files, "STAMP", tmp_path / "stamp")
    for folder in ("assets/decks", files.FOLDERS[0]):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "pyproject.toml").write_text("build-system.requires = ['a']")
    (tmp_path / "assets/decks/pets.csv").write_text("Name a pet,dog")
    files.write_table(tmp_path / files.FOLDERS[0] / "counts.json", {})
    assert not files.up_to_date()
    files.STAMP.write_text(files.stamp())
    assert files.up_to_date()
    return tmp_path


@pytest.mark.parametrize("name", ["assets/decks/pets.csv", "assets/decks/new.csv", "pyproject.toml"])
def test_tables_go_out_of_date_with_what_they_are_made_from(checkout, name):
    (checkout / name).write_text("build-system.requires = ['b']")
    assert not files.up_to_date()


def test_a_lost_table_is_noticed(checkout):
    (checkout / files.FOLDERS[0] / "counts.json").unlink()
    assert not files.up_to_date()
