import io
import random

import pytest
from PIL import Image

from game.phones.limits import PHOTO_PIECE
from game.resources import album
from game.shell.title.title import Title
from tests.support import grown_ups
from tests.support.photographs import save_photos, settle


@pytest.fixture
def phone(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone().scan()
    grown_ups.by_phone(phone)
    assert not phone.choice("Send photographs").is_visible()
    phone.tap("Our photographs")
    return phone


def choose_files(phone, *paths):
    with phone.page.expect_file_chooser() as opening:
        phone.choice("Send photographs").tap()
    opening.value.set_files(paths)


def wait_until_sent(rig, phone, count):
    phone.until_it_says(f"{count} sent.")
    settle(rig)


def test_several_photographs_reach_the_album_and_each_refusal_is_told(rig, phone, tmp_path):
    noise = Image.frombytes("RGB", (1600, 1600), random.Random(1).randbytes(1600 * 1600 * 3))
    noise.save(large := tmp_path / "large.png")
    (broken := tmp_path / "<b>broken.jpg").write_text("no picture")
    (empty := tmp_path / "empty.jpg").touch()
    choose_files(phone, large, broken, empty, *save_photos(tmp_path / "camera", 2))
    wait_until_sent(rig, phone, 3)
    assert len(album.photos()) == 3 and rig.top.phase == "album"
    assert sum(isinstance(data, bytes) and len(data) == PHOTO_PIECE for data in phone.sent) > 20
    assert phone.page.locator("#photo-faults li").all_inner_texts() == [
        "“<b>broken.jpg” is not a picture that this phone can open.",
        "“empty.jpg” is not a picture that this phone can open.",
    ]


def test_only_a_small_upright_jpeg_leaves_the_phone(rig, phone, tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Acme camera"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    Image.new("RGB", (4000, 3000), "red").save(tmp_path / "a.jpg", exif=exif)
    choose_files(phone, tmp_path / "a.jpg")
    wait_until_sent(rig, phone, 1)
    content = b"".join(data for data in phone.sent if isinstance(data, bytes))
    image = Image.open(io.BytesIO(content))
    assert (image.format, image.size) == ("JPEG", (1200, 1600))
    assert not image.getexif() and b"Acme" not in content


@pytest.mark.parametrize("label", ["Back", "Frame and name"])
def test_a_tap_drops_none_of_a_batch(rig, phone, tmp_path, label):
    choose_files(phone, *save_photos(tmp_path / "camera", 8))
    phone.until(album.photos)
    phone.tap(label)
    phone.until(lambda: len(album.photos()) == 8)


def test_a_photograph_that_is_cut_off_is_sent_again(rig, phone, tmp_path):
    phone.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
            if (typeof data === "string") return send.call(this, data);
            WebSocket.prototype.send = send;
            this.close();
        };
    }""")
    choose_files(phone, *save_photos(tmp_path / "camera", 1))
    wait_until_sent(rig, phone, 1)
    assert len(album.photos()) == 1
    assert sum(isinstance(data, str) and '"photo"' in data for data in phone.sent) == 2


def test_photographs_chosen_after_the_tv_has_left_the_album_wait_for_it(rig, phone, tmp_path):
    phone.tap("Back")
    phone.page.set_input_files("#files", save_photos(tmp_path / "camera", 2))
    phone.until_it_says("Your photographs are waiting. Open “Our photographs” on the TV first.")
    assert not album.photos()
    phone.tap("Our photographs")
    wait_until_sent(rig, phone, 2)
    assert len(album.photos()) == 2
