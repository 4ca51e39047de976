import errno
import json
import os

import pytest

from game.storage.files import flush
from game.storage.settings import Settings
from game.storage.store import Store

GOOD = b'{"format": 1, "data": ["a"]}'
DAMAGED = [
    b"",
    GOOD[:-5],
    b"\0" * 40,
    b"\xff\xfe{\0",
    b"[1, 2]",
    b'{"data": []}',
    b'{"format": "1", "data": []}',
    b'{"format": 1}',
    b'{"format": 1, "data": {"a": 1}}',
    b'{"format": 1, "data": ' + b"[" * 100_000,
]


def saved(store, name, value):
    store.save_texts(name, value)
    flush()


@pytest.mark.parametrize("content", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_file_is_set_aside_whole_and_saving_goes_on(tmp_path, content):
    for time in (1, 2):
        (tmp_path / "asked.json").write_bytes(content)
        store = Store(tmp_path)
        assert store.load_texts("asked") == []
        assert f"asked.damaged-{time}.json" in store.problems[0].words
        saved(store, "asked", ["b"])
        assert Store(tmp_path).load_texts("asked") == ["b"]
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [content] * 2


@pytest.mark.parametrize("data", [{"speed": 0}, {"text_scale": 90}, {"voice_volume": -1}, {"rumble": "no"}])
def test_settings_out_of_range_are_damage(tmp_path, data):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "data": data}))
    store = Store(tmp_path)
    assert Settings.load(store) == Settings()
    assert next(iter(data)) in store.problems[0].words


def test_a_damaged_entry_costs_only_itself_and_an_unknown_one_is_written_back(tmp_path):
    stored = {"speed": 0, "rumble": False, "from_the_future": [1]}
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "data": stored}))
    (tmp_path / "asked.json").write_text(json.dumps({"format": 1, "data": ["a", 5, "b"]}))
    store = Store(tmp_path)
    assert (Settings.load(store), store.load_texts("asked")) == (Settings(rumble=False), ["a", "b"])
    Settings().save(store)
    flush()
    data = {path.stem: json.loads(path.read_bytes())["data"] for path in tmp_path.iterdir()}
    assert (data["settings"]["from_the_future"], data["settings"]["rumble"]) == ([1], True)
    assert (data["settings.damaged-1"], data["asked.damaged-1"]) == ({"speed": 0}, [5])


def test_a_file_that_notepad_has_saved_opens(tmp_path):
    (tmp_path / "asked.json").write_bytes(b"\xef\xbb\xbf" + GOOD + b"\r\n")
    assert Store(tmp_path).load_texts("asked") == ["a"]


def test_a_newer_file_is_never_touched(tmp_path):
    newer, path = b'{"format": 99, "data": {"new": "shape"}}', tmp_path / "asked.json"
    path.write_bytes(newer)
    store = Store(tmp_path)
    store.load_texts("asked")
    saved(store, "asked", ["b"])
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("asked.json", newer)]
    assert "newer" in store.problems[0].words


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_spoils_nothing_and_is_tried_again(tmp_path, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    store = Store(tmp_path)
    saved(store, "asked", ["a"])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        saved(store, "asked", ["a", "b"])
        saved(store, "asked", ["a", "b", "c"])
    assert json.loads((tmp_path / "asked.json").read_bytes())["data"] == ["a"]
    assert not list(tmp_path.glob("*.draft"))
    (problem,) = store.problems
    assert problem.saving and os.strerror(code) in problem.words
    saved(store, "asked", ["a", "b", "c", "d"])
    assert Store(tmp_path).load_texts("asked") == ["a", "b", "c", "d"]


@pytest.mark.parametrize("torn", [b"", b'\n{"format":1,"before":["a"],"da', b"\n" + b"\0" * 30])
def test_a_journal_that_format_1_left_is_finished(tmp_path, torn):
    (tmp_path / "asked.json").write_bytes(GOOD)
    lines = [b'\n{"format":1,"before":["a"],"data":%s}' % data for data in (b'["b"]', b'["b","c"]')]
    (tmp_path / "asked.journal").write_bytes(b"".join(lines) + torn)
    assert Store(tmp_path).load_texts("asked") == ["b", "c"]
    saved(store := Store(tmp_path), "asked", [*store.load_texts("asked"), "d"])
    assert [path.name for path in tmp_path.iterdir()] == ["asked.json"]
    assert Store(tmp_path).load_texts("asked") == ["b", "c", "d"]


def test_a_file_is_never_more_than_one_save_behind(tmp_path):
    store = Store(tmp_path)
    saved(store, "asked", ["0"])
    for number in range(1, 30):
        store.save_texts("asked", [str(number)])
        assert int(json.loads((tmp_path / "asked.json").read_bytes())["data"][0]) >= number - 1


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").write_text("mine")
    store = Store(tmp_path / "file" / "home")
    assert store.load_texts("asked") == []
    saved(store, "asked", ["a"])
    assert [problem.saving for problem in store.problems] == [True]


def test_a_draft_that_a_kill_left_is_swept_up(tmp_path):
    (tmp_path / "games.json.1.draft").touch()
    Store(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_store_that_only_reads_changes_nothing(tmp_path):
    files = {"asked.json": b"damaged", "barred.journal": GOOD, "games.json.1.draft": b""}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    store = Store(tmp_path, read_only=True)
    for name in ("asked", "barred"):
        store.load_texts(name)
        saved(store, name, ["b"])
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
