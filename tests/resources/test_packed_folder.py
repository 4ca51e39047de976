import shutil

import pytest

from game.engine.audio.clips import Clips
from game.paths import ASSETS
from game.resources.packed_folder import PackedFolder
from tools.executable.contents import pack


@pytest.fixture(params=["loose", "zipped"])
def folder(request, tmp_path):
    folder = tmp_path / "my ёлка" / "things"
    folder.mkdir(parents=True)
    (folder / "a.svg").write_bytes(b"one")
    (folder / "b.svg").write_bytes(b"")
    if request.param == "zipped":
        pack(folder, folder.parent)
        shutil.rmtree(folder)
    return PackedFolder(folder)


def test_it_reads_the_same_either_way(folder):
    assert {name: folder.read(name) for name in folder.names} == {"a.svg": b"one", "b.svg": b""}


def test_a_missing_file_is_named(folder):
    with pytest.raises(OSError, match=r"c\.svg"):
        folder.read("c.svg")


def test_the_packed_voice_has_every_clip(tmp_path):
    pack(ASSETS / "voice", tmp_path)
    loose, packed = Clips(ASSETS / "voice"), Clips(tmp_path / "voice")
    assert packed.seconds == loose.seconds
    assert all(packed.read(line) == loose.read(line) for line in loose.seconds)
