import random

import pytest
from PIL import Image

from game.phones.limits import LARGEST_PHOTO_MEGABYTES, PHOTO_PIECE
from game.resources import album
from game.shell.photos.importing import Importing
from game.shell.title.title import Title
from tests.support.photographs import save_photos, settle


@pytest.fixture
def phone(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone().scan()
    phone.tap("More")
    assert not phone.choice("Send photographs").is_visible()
    phone.tap("Our photographs")
    return phone


def choose_files(phone, *paths):
    with phone.page.expect_file_chooser() as opening:
        phone.choice("Send photographs").tap()
    opening.value.set_files(paths)


def wait_until_sent(rig, phone, count):
    def sent():
        rig.couch.shared(Importing).update(0)
        return f"{count} sent." in phone.page.inner_text("#photos")

    phone.until(sent)
    settle(rig)


def test_several_photographs_reach_the_album_and_each_refusal_is_told(rig, phone, tmp_path):
    noise = Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(600 * 600 * 3))
    noise.save(large := tmp_path / "large.png")
    assert large.stat().st_size > 20 * PHOTO_PIECE
    (huge := tmp_path / "<b>huge.jpg").write_bytes(bytes(LARGEST_PHOTO_MEGABYTES * 1_000_000 + 1))
    (empty := tmp_path / "empty.jpg").touch()
    choose_files(phone, large, huge, empty, *save_photos(tmp_path / "camera", 2))
    wait_until_sent(rig, phone, 3)
    assert len(album.photos()) == 3
    assert phone.page.locator("#photo-faults li").all_inner_texts() == [
        f"<b>huge.jpg: That picture is over {LARGEST_PHOTO_MEGABYTES} MB.",
        "empty.jpg: That picture cannot be read.",
    ]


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


def test_refusals_are_told_after_the_tv_has_left_the_album(rig, phone, tmp_path):
    phone.tap("Back")
    phone.page.set_input_files("#files", save_photos(tmp_path / "camera", 2))
    phone.until_it_says("2 of 2 not sent. Open “Our photographs” on the TV first.")
