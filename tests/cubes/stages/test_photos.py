import struct
import zlib

import pygame
import pytest
from PIL import Image, ImageOps

from game.cubes.stages import StageError, read_stage
from game.resources.images import measure_image
from game.resources.photos import EDGE, portrait
from game.resources.pictures import MAX_IMAGE_BYTES, Fault
from game.ui.pictures import picture
from tests.support.family_stages import give_photographs, new_stage

QUARTERS = [(1, 1), (7, 1), (1, 7), (7, 7)]


@pytest.mark.parametrize("kind", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_as_pillow_turns_it(tmp_path, kind, orientation):
    image = Image.frombytes("RGB", (2, 2), bytes.fromhex("ff0000 00ff00 0000ff ffffff"))
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = tmp_path / f"photo.{kind}"
    image.resize((96, 64), Image.Resampling.NEAREST).save(path, exif=exif)
    with Image.open(path) as saved:
        theirs = ImageOps.fit(ImageOps.exif_transpose(saved), (EDGE, EDGE), centering=(0.5, 0))
    ours = portrait(measure_image(path))
    for x, y in QUARTERS:
        place = (x * EDGE // 8, y * EDGE // 8)
        assert ours.get_at(place)[:3] == pytest.approx(theirs.getpixel(place), abs=12)


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [
        ("a.png", "P", (1, 1)),
        ("a.png", "LA", (3000, 2)),
        ("a.jpg", "L", (1400, 1500)),
        ("a.jpg", "CMYK", (30, 50)),
        ("a.webp", "RGBA", (50, 30)),
    ],
)
def test_any_shape_fills_a_rounded_square(rig, tmp_path, name, mode, size):
    Image.new("RGB", size, "white").convert(mode).save(tmp_path / name)
    shown = picture(measure_image(tmp_path / name), 100)
    assert shown.size == (100, 100)
    assert shown.get_at((0, 0)).a == 0
    assert all(min(shown.get_at(edge)) > 245 for edge in ((50, 0), (0, 50), (99, 50), (50, 99)))


def test_a_photograph_is_decoded_once_until_it_is_replaced(rig):
    path = new_stage()
    photo = path.parent / "gran.png"
    give_photographs(path, photo.name)
    for size, colour in ((8, "red"), (80, "blue")):
        Image.new("RGB", (size, size), colour).save(photo)
        gran = read_stage(path).characters[0].picture
        assert picture(gran, 40).get_at((20, 20)) == pygame.Color(colour)
    photo.unlink()
    portrait.cache_clear()
    assert portrait(gran).get_at((9, 9)) == pygame.Color("blue")


def test_limits_are_read_from_the_header(tmp_path):
    header = b"IHDR" + struct.pack(">2L5B", 20_000, 20_000, 8, 2, 0, 0, 0)
    path = tmp_path / "vast.png"
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">2L", zlib.crc32(header), 9) + b"IDAT"
    )
    with pytest.raises(Fault, match=r"20000 × 20000.*120 megapixels"):
        measure_image(path)
    with path.open("ab") as file:
        file.truncate(MAX_IMAGE_BYTES + 1)
    with pytest.raises(Fault, match="larger than 80 MB"):
        measure_image(path)


@pytest.mark.parametrize("start", [b"", b"\xff\xd8\xff", b"\x89PNG\r\n", b"RIFF0000WEBP", b"\0\0\0 ftypheic"])
def test_an_unreadable_photograph_is_named(start):
    path = new_stage()
    (path.parent / "gran.jpg").write_bytes(start)
    give_photographs(path, "gran.jpg")
    with pytest.raises(StageError, match=r"gran\.jpg cannot be read"):
        read_stage(path)
