import errno
import os
import shutil

import pygame
import pytest
from PIL import Image

from game.cubes.stages import StageError, all_stages, built_in_stages, find_stage, library, read_stage
from game.cubes.stages import copy_stage as copy
from tests.support.family_stages import edit, give_photographs, new_stage


def test_the_jungle_comes_first_and_listing_decodes_no_built_in_picture(monkeypatch):
    library._built_in.cache_clear()
    monkeypatch.delattr(pygame.image, "load")
    stages, errors = all_stages()
    assert (stages[0].key, errors) == ("built-in/jungle", ())


def test_every_built_in_stage_passes_the_full_check():
    for stage in built_in_stages():
        assert read_stage(stage.path).scenery == stage.scenery


def test_family_stages_follow_and_broken_ones_are_listed(home):
    path = new_stage()
    shutil.copytree(path.parent, home / "stages", dirs_exist_ok=True)
    for name in ("a broken.tmx", "json.tmj", "._litter.tmx"):
        (home / "stages" / name).write_text("{")
    stages, errors = all_stages()
    keys = [stage.key for stage in stages[len(built_in_stages()) :]]
    assert keys == ["family/my-jungle/my-jungle.tmx", "family/my-jungle.tmx"]
    assert [error.path.name for error in errors] == ["a broken.tmx", "json.tmj"]
    assert [find_stage(stage.key) for stage in stages] == list(stages)


def test_edits_show_at_once_and_a_lost_stage_falls_back():
    path = new_stage()
    key = all_stages()[0][-1].key
    edit(path, "My Jungle", "Garden")
    assert find_stage(key).title == "Garden"
    sheet = path.parent / "jungle.png"
    sheet.write_bytes(sheet.read_bytes()[:500])
    assert "jungle.png cannot be read" in all_stages()[1][0].cause
    assert {find_stage(lost).title for lost in (key, "", None, "family/gone.tmx")} == {"Jungle"}


def test_copies_get_fresh_names_and_overwrite_nothing():
    first = new_stage()
    before = first.read_bytes()
    later = [new_stage(), copy(read_stage(first))]
    assert [read_stage(path).title for path in later] == ["My Jungle 2", "My Jungle 3"]
    assert first.read_bytes() == before


def test_a_copy_keeps_apart_photographs_of_one_name(tmp_path):
    photos = [tmp_path / colour / "me.png" for colour in ("red", "blue")]
    for photo in photos:
        photo.parent.mkdir()
        Image.new("RGB", (4, 4), photo.parent.name).save(photo)
    path = new_stage()
    give_photographs(path, *photos)
    copied = read_stage(copy(read_stage(path)))
    for photo, character in zip(photos, copied.characters, strict=False):
        assert character.picture.path.parent == copied.path.parent
        assert character.picture.path.read_bytes() == photo.read_bytes()


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_copy_says_why_and_leaves_nothing(home, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(shutil, "copyfile", refuse)
    with pytest.raises(StageError, match=os.strerror(code)):
        new_stage()
    assert list((home / "stages").iterdir()) == []


def test_a_loose_file_is_no_broken_folder_whatever_error_listing_it_gives(home, monkeypatch):
    def as_under_wine(path):
        if path.is_file():
            raise OSError(errno.EINVAL, "Invalid name")
        return listing(path)

    listing = type(home).iterdir
    monkeypatch.setattr(type(home), "iterdir", as_under_wine)
    (home / "stages").mkdir(parents=True)
    (home / "stages" / "notes.txt").touch()
    assert all_stages() == (built_in_stages(), ())
