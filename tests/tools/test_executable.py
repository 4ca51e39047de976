import re
import subprocess
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game.paths import ASSETS
from game.resources.credits import all_credits
from tools.executable.built import ROOT
from tools.executable.contents import (
    UNUSED_MODULES,
    data_files,
    is_used,
    without_twins,
)
from tools.executable.licences import plain, uncredited, uncredited_crates

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
SHIPPED = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["tables"]
DEPENDENCIES = [
    plain(each.name) for each in map(Requirement, SHIPPED) if not each.marker or each.marker.evaluate()
]

_WATCH_THE_WORD_LISTS = """
import sys
opened = set()
sys.addaudithook(lambda event, args: event == "open" and opened.add(str(args[0])))
from game.match_game.words import completions
from game.rules import judge
judge.warm_up()
completions.warm_up()
print(*opened, sep="\\n")
"""


def test_every_file_that_the_word_lists_come_from_goes_in(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", _WATCH_THE_WORD_LISTS], cwd=ROOT, capture_output=True, text=True, check=True
    )
    opened = {Path(line) for line in done.stdout.splitlines()}
    data = {path for path in opened if path.suffix in (".gz", ".json", ".txt")}
    places = {Path(source): ROOT / folder for source, folder in data_files(tmp_path)}
    assert len(data) >= 7
    assert all(places[path] == path.parent for path in data)


def test_every_asset_goes_in(tmp_path):
    sources = {Path(source) for source, _ in data_files(tmp_path)}
    assert all(source.exists() for source in sources)
    assert set(ASSETS.iterdir()) - sources == {ASSETS / "voice"}
    assert tmp_path / "voice.zip" in sources


def test_the_game_imports_nothing_that_is_left_out():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    assert not set(re.findall(r"^\s*(?:import|from) (\w+)", source, re.MULTILINE)) & set(UNUSED_MODULES)
    assert not re.search(r"Font\(None|Font\(\)|SysFont", source)  # pygame's own font is left out


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("pygame_gui/data/NotoSans-Bold.ttf", True),
        ("pygame_gui/data/default_theme.json", True),
        ("pygame_gui/data/NotoSansJP-Bold.otf", False),
        ("pygame/freesansbold.ttf", False),
        ("libstdc++.so.6", False),
        ("portmidi.dll", False),
    ],
)
def test_what_is_left_out(name, used):
    assert is_used(name) is used


def test_windows_gets_one_copy_of_each_dll():
    binaries = [(name, "", "BINARY") for name in ("SDL2.dll", "pygame/SDL2.dll", "libjpeg-62.dll")]
    assert without_twins(binaries) == binaries[1:]


def test_a_build_names_what_has_no_credit():
    modules = ["json", "game.cli", "msgspec.json", "pytest", "spellchecker/resources/en.json.gz"]
    libraries = ["libz.so.1", "pygame/SDL2.dll", "VCRUNTIME140.dll", "libreadline.so.8", "libzstd.so.1"]
    assert uncredited(modules, libraries) == ["libreadline.so.8", "libzstd.so.1", "pytest"]


@pytest.mark.parametrize("name", DEPENDENCIES)
def test_each_dependency_is_credited_with_the_licence_that_it_comes_with(name):
    (credit,) = [credit for credit in all_credits() if name in [file.stem for file in credit.files]]
    for file in distribution(name).files:
        if file.parts[0].endswith(".dist-info") and file.name.startswith("LICEN"):
            assert "".join(file.read_text("utf-8").split()) in "".join(credit.text().split())


def test_each_crate_in_the_workbook_reader_is_credited(monkeypatch, tmp_path):
    assert uncredited_crates("python-calamine") == set()
    (tmp_path / "licences").mkdir()
    (tmp_path / "licences" / "rust-crates.txt").write_text("pyo3")
    monkeypatch.setattr("tools.executable.licences.ASSETS", tmp_path)
    assert {"calamine", "zip", "pyo3"} & uncredited_crates("python-calamine") == {"calamine", "zip"}


def test_every_licence_text_belongs_to_a_credit():
    linked = {file for credit in all_credits() for file in credit.files}
    assert linked == {ROOT / "LICENSE", *(ASSETS / "licences").iterdir()}


_IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import game
for module in pkgutil.walk_packages(game.__path__, "game."):
    if module.name != "game.__main__":
        importlib.import_module(module.name)
"""


def test_the_libraries_do_without_what_is_left_out():
    command = [sys.executable, "-c", _IMPORT_EVERYTHING, *UNUSED_MODULES]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
