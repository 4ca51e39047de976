import errno
import os
import threading
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.cubes.stages import all_stages, built_in_stages, library
from game.cubes.stored import CubeChoices
from game.engine.input.actions import Button
from game.match_game.questions import _as_tiles
from game.resources import album, photo_files
from game.shell.dialogs.storage_notices import RETRY_SECONDS
from game.shell.photos.album_screen import AlbumScreen
from game.shell.photos.arrivals import add_photo
from game.shell.photos.browser import PhotoBrowser
from game.shell.photos.framing import VIEW
from game.shell.photos.importing import Importing
from game.shell.photos.options import photo_options
from game.shell.title.title import Title
from game.ui.pictures import picture
from tests.support import cube_play, grown_ups
from tests.support.clicking import Clicker
from tests.support.dropping import finish_reading
from tests.support.family_stages import new_stage
from tests.support.phone import Phone
from tests.support.photographs import COLOURS, drop, fill_album, save_photos, settle
from tests.support.restart import carry_on, restart

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH


@pytest.fixture
def pads(rig):
    pads = [rig.plug(), rig.plug()]
    rig.stack.push(Title(rig.couch))
    return pads


def middle(source):
    return pytest.approx(tuple(picture(source, 40).get_at((20, 20))), abs=8)


def faces(scene):
    return [character.picture for character in scene.table.stage.characters]


def click_row(rig, label):
    rig.click(rig.top.menu.place([row.label for row in rig.top.rows()].index(label)).center)


def start_cubes(rig, pads):
    rig.stack.clear()
    for key, _ in rig.couch.saves.newest_first:
        rig.couch.saves.forget(key)
    rig.reach_setup(0, pads)
    rig.choose(pads[0], "Start!")
    return rig.top


def make_a_move(rig, pads):
    """A game with no move is not saved."""
    cube_play.settle(rig, rig.top)
    cube_play.take_turn(rig, rig.top, pads)


def continue_cubes(rig):
    restart(rig)
    carry_on(rig)


def test_five_photographs_are_on_the_cubes_within_twelve_presses(rig, pads, tmp_path):
    presses = []

    def press(pad, button):
        presses.append(button)
        rig.press(pad, button)

    drop(rig, *save_photos(tmp_path))
    press(pads[0], A)  # Play with these!
    for pad in (pads[1], *pads):  # the second joins, and both are ready
        press(pad, A)
    rig.until(lambda: rig.top.phase == "cubesetup", 3)
    press(pads[0], A)
    rig.wait(1)
    press(pads[0], B)  # no lesson
    scene = rig.top
    cube_play.settle(rig, scene)
    press(pads[scene.state.to_act], A)  # the corner
    rig.until(lambda: scene.phase == "pushing")
    assert len(presses) == 7
    assert [tuple(pygame.Color(name)) for name in COLOURS] == [middle(face) for face in faces(scene)[:5]]
    assert faces(scene)[5:] == [each.picture for each in built_in_stages()[0].characters[5:]]


def test_a_bad_file_costs_only_itself_and_a_deck_still_goes_to_the_match_game(rig, pads, tmp_path):
    save_photos(tmp_path / "holiday", 2)
    (tmp_path / "holiday" / "broken.HEIC").write_bytes(b"no")
    drop(rig, tmp_path / "holiday", tmp_path / "gone.jpg")
    assert "“broken.HEIC” cannot be read" in rig.top.words and "“gone.jpg” is missing" in rig.top.words
    assert len(album.photos()) == 2
    rig.press(pads[0], A, B)
    (tmp_path / "ours.csv").write_text("Name a pet,Dog,Cat,Fish,Rabbit\n")
    drop(rig, tmp_path / "ours.csv")
    finish_reading(rig)
    assert type(rig.top).__module__.startswith("game.match_game")


def test_a_drop_is_taken_in_a_game_which_then_goes_on(rig, pads, tmp_path):
    scene = start_cubes(rig, pads)
    add_photo(rig.couch, save_photos(tmp_path, 1)[0].rename(tmp_path / "Gran.png"))
    rig.press(pads[0], B)  # meant for the game
    settle(rig)
    assert [photo.name for photo in album.photos()] == ["Gran"]
    rig.choose(pads[0], "Done")
    assert rig.top is scene


def test_frames_and_presses_go_on_while_a_photograph_is_read(rig, pads, tmp_path, monkeypatch):
    go, add = threading.Event(), photo_files.add
    monkeypatch.setattr(photo_files, "add", lambda source: go.wait(60) and add(source))
    importing = rig.couch.shared(Importing)
    add_photo(rig.couch, save_photos(tmp_path / "some")[0].parent)
    rig.until(lambda: importing.total == 5)
    rig.wait(1)
    rig.draw()
    rig.press(pads[0], B)
    assert rig.top.phase == "title"
    go.set()
    settle(rig)
    assert len(album.photos()) == 1


@pytest.mark.parametrize("as_folder", [True, False])
def test_a_large_drop_adds_nothing_unasked(rig, pads, tmp_path, as_folder):
    paths = save_photos(tmp_path / "all", album.MOST_ON_CUBES + 1)
    drop(rig, *[tmp_path / "all"] if as_folder else paths)
    assert "You dropped 16 pictures" in rig.top.note
    rig.choose(pads[0], "Choose some")
    assert rig.top.folder == tmp_path / "all"
    rig.press(pads[0], B)
    settle(rig)
    assert rig.top.phase == "album" and not album.photos()


@pytest.mark.parametrize(
    ("row", "left"), [("Remove all that came with it", 2), ("Remove every photograph", 0)]
)
def test_one_hold_undoes_a_drop(rig, pads, tmp_path, row, left):
    paths = save_photos(tmp_path / "all", 17)
    drop(rig, *paths[:2])
    older = album.photos()
    drop(rig, tmp_path / "all")
    rig.choose(pads[0], "Add them all")
    settle(rig)
    rig.stack.push(photo_options(rig.couch, album.photos()[-1]))
    rig.choose(pads[0], row)
    assert len(album.photos()) == 17
    rig.hold(pads[0], Y)
    rig.wait(2.2)
    settle(rig)
    assert album.photos() == older[:left] and len(list(album.folder().iterdir())) == 3 * left


def test_fifteen_are_on_the_cubes_and_the_album_has_a_limit(rig, pads, tmp_path):
    save_photos(tmp_path / "all", album.MOST_PHOTOS + 3)
    drop(rig, tmp_path / "all")
    rig.choose(pads[0], "Add as many as fit")
    settle(rig)
    rig.until(lambda: rig.top.phase == "notice")
    assert "keeps 60 photographs, so there was no room for 3 pictures" in rig.top.words
    first, *rest = (photo.picture for photo in album.photos())
    rig.press(pads[0], A, Button.LEFT, A)
    rig.choose(pads[0], "On the cubes")
    rig.press(pads[0], B, *[Button.DOWN] * 3, Button.RIGHT, A)
    rig.choose(pads[0], "On the cubes")
    assert album.on_cubes() == tuple(rest[:15]) and album.find_photo(first)


@pytest.mark.parametrize("by", ["pad", "mouse"])
def test_framing_and_naming_change_the_picture_and_last(rig, pads, tmp_path, by):
    image = Image.new("RGB", (400, 400), "red")
    image.paste("blue", (250, 250, 400, 400))
    image.save(tmp_path / "1.png")
    drop(rig, tmp_path / "1.png")
    (photo,) = album.photos()
    assert middle(photo.picture) == (255, 0, 0, 255)
    rig.choose(pads[0], "Frame and name") if by == "pad" else click_row(rig, "Frame and name")
    settle(rig)
    if by == "pad":
        for button in (Button.RB, Button.RIGHT, Button.DOWN):
            rig.hold(pads[0], button)
            rig.wait(1.5)
            rig.hold(pads[0], button, down=False)
    else:
        rig.move(VIEW.center)
        for _ in range(6):
            rig.wheel(-1)
        rig.drag(VIEW.center, VIEW.bottomright)
    rig.press(pads[0], Y)
    rig.type("Gran\n")
    rig.press(pads[0], A)
    settle(rig)
    assert middle(photo.picture) == (0, 0, 255, 255)
    (changed,) = album.photos()
    album._album.cache_clear()
    assert album.photos() == (changed,) and changed.name == "Gran" and changed.crop.zoom > 2


def test_the_browser_opens_at_pictures_and_adds_what_is_ticked(rig, pads, pictures_folder):
    save_photos(pictures_folder / "Holiday", 3)
    grown_ups.by_pad(rig, pads[0], "Our photographs", "Add photographs")
    settle(rig)
    assert rig.top.folder == pictures_folder
    rig.press(pads[0], A)
    settle(rig)
    rig.press(pads[0], A, Button.RIGHT, A, A, Button.RIGHT, A, Y)
    settle(rig)
    assert len(album.photos()) == 2 and rig.top.row.label == "Play with these!"


@pytest.mark.parametrize("by", ["mouse", "phone"])
def test_the_browser_and_the_framing_need_no_pad(rig, pads, pictures_folder, by):
    oldest, *_ = save_photos(pictures_folder / "Holiday", 20)
    os.utime(oldest, (0, 0))
    rig.stack.push(AlbumScreen(rig.couch))
    rig.stack.push(PhotoBrowser(rig.couch))
    phone = Phone(rig) if by == "phone" else None
    choose = phone.tap if phone else Clicker(rig, touch=False).on
    for words in ("Holiday", "More" if phone else "Page", "IMG_0000.png", "Add these 1", "Frame and name"):
        settle(rig)
        assert not phone or len(phone.labels) < 22  # only the files that the TV shows
        choose(words)
    settle(rig)
    choose("Closer" if phone else "+")
    phone.tap("Down") if phone else rig.click((VIEW.centerx, VIEW.bottom - 20))
    choose("Done")
    (photo,) = album.photos()
    assert photo.crop.zoom == 1.2 and photo.crop.square((60, 80))[1] > 5


def test_removing_deletes_the_copies_and_a_saved_game_gets_its_animal_back(rig, pads, tmp_path):
    pictures = fill_album(tmp_path, 3)
    rig.couch.choices.keep(CubeChoices(stage="built-in/ocean"))
    before = faces(start_cubes(rig, pads))
    assert before[:3] == pictures
    make_a_move(rig, pads)
    drop(rig, tmp_path / "IMG_0000.png")
    rig.press(pads[0], Button.LEFT, A)
    rig.choose(pads[0], "Remove it")
    rig.confirm(pads[0])
    settle(rig)
    assert len(list(album.folder().iterdir())) == 6 and (tmp_path / "IMG_0000.png").exists()
    assert picture(pictures[0], 40) is picture("🖼️", 40)
    continue_cubes(rig)
    assert faces(rig.top) == ["🦊", *before[1:]] and rig.top.table.stage.title == "Ocean"


def test_photographs_stay_off_until_another_is_added(rig, pads, tmp_path):
    fill_album(tmp_path, 2)
    rig.reach_setup(0, pads)
    rig.choose(pads[0], "On the cubes")
    rig.choose(pads[0], "Start!")
    assert not any(map(album.is_photo, faces(rig.top)))
    assert not any(map(album.is_photo, faces(start_cubes(rig, pads))))
    pictures = fill_album(tmp_path, 3)
    assert faces(start_cubes(rig, pads))[:3] == pictures


def test_a_player_can_be_a_photograph_even_after_it_is_removed(rig, pads, tmp_path):
    (gran,) = fill_album(tmp_path, 1)
    album.hold(replace(album.find_photo(gran), name="Gran"))
    rig.press(pads[0], A, Button.LEFT, A)
    rig.leave_lobby(pads[0])
    assert [(tile.text, tile.picture) for tile in _as_tiles(rig.couch.party.people)] == [("Gran", gran)]
    (member,) = rig.couch.party.people
    rig.couch.party.give_medal(member, "medal", "🎩")
    rig.stack.push(photo_options(rig.couch, album.find_photo(gran)))
    rig.choose(pads[0], "Remove it")
    rig.confirm(pads[0])
    rig.draw()
    assert (member.player.name, member.player.avatar, member.player.hat) == ("Gran", "🦖", "🎩")


def test_no_frame_reads_a_family_stage(rig, pads, monkeypatch):
    new_stage()
    stage = all_stages()[0][-1]
    rig.couch.choices.keep(CubeChoices(stage=stage.key))
    readers, read = [], library._family
    monkeypatch.setattr(
        library, "_family", lambda *a: (readers.append(threading.current_thread()), read(*a))[1]
    )
    rig.reach_setup(0, pads)
    settle(rig)
    rig.choose(pads[0], "Choose a stage")
    settle(rig)
    rig.press(pads[0], A)
    rig.choose(pads[0], "Start!")
    make_a_move(rig, pads)
    continue_cubes(rig)
    assert rig.top.table.stage == stage
    assert len(readers) == 3 and threading.main_thread() not in readers


def test_the_browser_ticks_no_damaged_file_and_keeps_its_way_back(rig, pads, pictures_folder):
    save_photos(pictures_folder, 1)
    (broken := pictures_folder / "broken.jpg").write_bytes(b"not a picture")
    rig.stack.push(browser := PhotoBrowser(rig.couch))
    settle(rig)
    for _ in range(2):  # before its thumbnail has failed, or after
        browser.grid.go_to(browser.entries.index(broken))
        rig.press(pads[0], A)
        settle(rig)
        assert not browser.ticked and "broken.jpg" in rig.couch.toasts.waiting[-1][0]
    browser.grid.go_to(next(at for at, path in enumerate(browser.entries) if path.suffix == ".png"))
    rig.press(pads[0], A)
    assert {"Add these 1", "Back"} <= rig.words().keys()


def test_the_pictures_in_a_stage_s_folder_are_no_photographs(tmp_path):
    save_photos(tmp_path, 1)
    save_photos(tmp_path / "Moon", 1)
    save_photos(tmp_path / "Moon" / "tiles", 1)
    (tmp_path / "Moon" / "moon.tmx").write_text("<map/>")
    photo, fault = photo_files.pictures_in(tmp_path)
    assert photo.parent == tmp_path and "“Moon” holds a stage" in str(fault)


def test_a_name_and_a_framing_that_a_full_disk_refused_are_saved_once_there_is_room(
    rig, pads, tmp_path, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (photo,) = map(album.find_photo, fill_album(tmp_path / "ours", 1))
    changed = replace(photo, name="Gran", crop=replace(photo.crop, zoom=2.0))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        rig.couch.shared(Importing).change(changed)
        settle(rig)
    rig.wait(RETRY_SECONDS)
    settle(rig)
    album._album.cache_clear()
    assert album.photos() == (changed,)
