import io
import os
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from game.resources import album, hdr, photo_files
from game.resources.crop import MOST_ZOOM, Crop
from game.resources.images import decode, measure_image
from game.resources.photo_files import LONGEST_SIDE, add, name_in, pictures_in
from game.resources.photos import UNUSED_DAYS, album_square, portrait, prune_cache
from game.resources.pictures import MAX_IMAGE_BYTES, Fault
from tests.support.photographs import fill_album, save_photos
from tools.executable.built import HEIC

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.fixture
def add_file(tmp_path):
    def write_and_add(content):
        (tmp_path / "gran.jpg").write_bytes(content)
        return add(tmp_path / "gran.jpg")

    return write_and_add


def colour(photo, place=(160, 160)):
    return tuple(album_square(photo.picture).get_at(place))


def near(*wanted):
    return pytest.approx(wanted, abs=8)


def test_a_heic_is_turned_once_as_the_camera_meant():
    photo = add(HEIC)
    with Image.open(album.copy_file(photo.picture)) as copy:
        assert copy.size == (64, 96)
    corners = [colour(photo, place)[:3] for place in ((20, 20), (300, 20), (20, 310), (300, 310))]
    assert corners == [near(*BLUE), near(*RED), near(*WHITE), near(*GREEN)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_portrait_keeps_its_top_and_the_copies_keep_no_notes(tmp_path, home, kind):
    upright = Image.new("RGB", (1500, 2000), "blue")
    upright.paste("red", (0, 0, 1500, 100))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Acme camera"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    original = tmp_path / "IMG_1.jpg"
    content = encoded(upright.rotate(90, expand=True), kind, exif=exif, xmp=b"<Acme/>")
    original.write_bytes(content)
    written = original.stat().st_mtime_ns
    photo = add(original)
    assert (colour(photo, (160, 4)), colour(photo)) == (near(*RED, 255), near(*BLUE, 255))
    assert (original.read_bytes(), original.stat().st_mtime_ns) == (content, written)
    for file in album.folder().iterdir():
        assert not any(word in file.read_bytes() for word in (b"Acme", b"EXIF", b"XMP ", b"IMG_1"))
    with Image.open(album.copy_file(photo.picture)) as copy:
        assert copy.size == (1200, LONGEST_SIDE)
        assert not copy.getexif()


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "options", "wanted"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (*RED, 255)),
        ("L", 90, "JPEG", {}, (90, 90, 90, 255)),
        ("RGB", RED, "JPEG", {"progressive": True, "icc_profile": b"damaged"}, (*RED, 255)),
        ("RGB", RED, "JPEG", {"exif": b"Exif\0\0damaged"}, (*RED, 255)),
        ("RGB", RED, "MPO", {"save_all": True, "append_images": [Image.new("L", (9, 9))]}, (*RED, 255)),
        ("I;16", 0x4000, "PNG", {}, (64, 64, 64, 255)),
        ("1", 1, "PNG", {}, (*WHITE, 255)),
        ("P", BLUE, "PNG", {}, (*BLUE, 255)),
        ("P", BLUE, "PNG", {"transparency": b"\x80"}, (*BLUE, 128)),
        ("LA", (200, 128), "PNG", {}, (200, 200, 200, 128)),
        ("RGBA", (*RED, 128), "WEBP", {}, (*RED, 128)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(add_file, mode, fill, kind, options, wanted):
    assert colour(add_file(encoded(Image.new(mode, (50, 40), fill), kind, **options))) == near(*wanted)


def test_a_colour_profile_is_obeyed(add_file):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    assert colour(add_file(encoded(Image.new("RGB", (9, 9), RED), "PNG", icc_profile=swapped))) == near(
        *BLUE, 255
    )


def test_a_camera_s_file_of_two_views_gives_the_first(tmp_path):
    left, right = (Image.new("RGB", (64, 64), each) for each in (RED, BLUE))
    left.save(tmp_path / "stereo.mpo", save_all=True, append_images=[right])
    assert pictures_in(tmp_path) == [tmp_path / "stereo.mpo"]
    assert colour(add(tmp_path / "stereo.mpo")) == near(*RED, 255)


@pytest.mark.parametrize(
    ("transfer", "level", "wanted"),
    [
        (16, (148, 148, 148), (250, 250, 250)),  # PQ's white, which is 58%
        (16, (135, 83, 56), (250, 0, 0)),  # an ordinary screen's red
        (16, (0, 0, 0), (0, 0, 0)),
        (18, (191, 191, 191), (250, 250, 250)),  # HLG's white, which is 75%
    ],
)
def test_high_dynamic_range_does_not_come_out_grey(transfer, level, wanted):
    """The library that reads such files cannot write one, so it starts from what that gives."""
    image = Image.new("RGB", (4, 4), level)
    assert not hdr.is_hdr(image)
    image.info["nclx_profile"] = {"transfer_characteristics": transfer, "color_primaries": 9}
    assert hdr.is_hdr(image)
    assert hdr.for_ordinary_screens(image).getpixel((1, 1))[:3] == pytest.approx(wanted, abs=20)


def test_a_stage_gets_cmyk_right_too(tmp_path):
    Image.new("CMYK", (40, 40), (0, 255, 255, 0)).save(tmp_path / "a.jpg")
    image = measure_image(tmp_path / "a.jpg")
    assert [tuple(read(image).get_at((9, 9))) for read in (portrait, decode)] == [near(*RED, 255)] * 2


_HEADER = b"IHDR" + struct.pack(">2L5B", 20_000, 20_000, 8, 2, 0, 0, 0)
_VAST = b"\x89PNG\r\n\x1a\n\0\0\0\r" + _HEADER + struct.pack(">2L", zlib.crc32(_HEADER), 9) + b"IDAT"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"Dear Gran", "not a JPEG, PNG, WebP or HEIC"),
        (lambda: encoded(Image.new("P", (9, 9)), "GIF"), "is a GIF"),
        (lambda: encoded(Image.new("RGB", (9, 9)), "AVIF"), "is an AVIF picture"),
        (lambda: encoded(Image.new("RGB", (9, 9)), "TIFF"), "is a TIFF"),
        (lambda: encoded(Image.new("RGB", (9, 9)), "BMP"), "is a BMP"),
        (lambda: encoded(Image.effect_noise((200, 200), 50), "JPEG")[:4000], "cut short"),
        (lambda: HEIC.read_bytes()[:-60], "damaged"),
        (lambda: _VAST, "20000 × 20000 pixels; the most is 120 megapixels"),
        (lambda: bytes(MAX_IMAGE_BYTES + 1), "larger than 80 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name_with_the_cause(add_file, content, cause):
    with pytest.raises(Fault, match=f"^“gran.jpg” .*{cause}"):
        add_file(content())
    assert not album.photos() and not album.folder().exists()


def test_the_same_picture_is_one_photograph_and_finds_its_name_again(tmp_path, add_file):
    (path,) = save_photos(tmp_path, 1)
    first = add(path)
    assert add_file(path.read_bytes()) == first and album.photos() == (first,)
    album.forget(first.picture)
    album.delete_files(first.picture)
    assert not list(album.folder().iterdir())
    assert add(path).picture == first.picture


def test_what_an_interrupted_import_left_is_swept_and_nothing_else(tmp_path):
    whole, cut_off = fill_album(tmp_path / "own", 2)
    (album.folder() / "ours.json").write_text("not the game's")
    kept = {file for file in album.folder().iterdir() if cut_off.removeprefix("photo:") not in file.name}
    album.square_file(cut_off).rename(f"{album.square_file(cut_off)}.77.draft")
    album.square_file(whole).with_suffix(".webp.77.draft").touch()
    album.sweep_leftovers()
    assert set(album.folder().iterdir()) == kept


def test_a_damaged_note_costs_only_that_name(tmp_path):
    pictures = fill_album(tmp_path, 3)
    kept = album.photos()[1:]
    next(album.folder().glob(f"{pictures[0].removeprefix('photo:')}.json")).write_text('{"crop": 7}')
    album._album.cache_clear()
    assert album.photos() == (album.Photo(pictures[0]), *kept)


def test_a_folder_is_searched_inside_and_its_other_files_are_passed_over(tmp_path):
    top = tmp_path / "holiday"
    paths = save_photos(top, 2) + save_photos(top / "beach", 1)
    for name in ("._IMG_0000.png", "IMG_0000.MOV", "Thumbs.db"):
        (top / name).write_text("x")
    assert pictures_in(top) == paths
    (top / "empty").mkdir()
    assert "“empty” has no JPEG" in str(*pictures_in(top / "empty"))


def test_a_folder_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(photo_files, "MOST_LISTED", 2)
    save_photos(tmp_path / "all", 3)
    assert str(*pictures_in(tmp_path / "all")) == "The folder “all” holds more than 2 files"


def test_only_a_file_name_that_looks_like_a_name_is_used():
    named = {"Grandma.HEIC": "Grandma", "uncle_joe.jpg": "Uncle Joe", "Zoe\u0308.png": "Zoë"}
    nameless = ("IMG_0042.jpg", "image.png", "PXL_2024.jpg", "Our day at the sea.jpg", ".jpg", "\udcff.jpg")
    assert {name: name_in(name) for name in (*named, *nameless)} == named | dict.fromkeys(nameless, "")


def test_the_cache_loses_what_is_old_or_in_no_stage(tmp_path, home):
    images = [measure_image(path) for path in save_photos(tmp_path, 3)]
    portrait(images[0])
    (old,) = (home / "cache").iterdir()
    os.utime(old, (0, old.stat().st_mtime - (UNUSED_DAYS + 1) * 24 * 3600))
    portrait(images[1])
    (used,) = set((home / "cache").iterdir()) - {old}
    portrait(images[2])
    prune_cache()
    assert not old.exists() and len(list((home / "cache").iterdir())) == 2
    prune_cache(images[:2])
    assert list((home / "cache").iterdir()) == [used]


_SIDES = st.integers(1, 1600)
_MOVES = st.tuples(st.floats(-2000, 2000), st.floats(-2000, 2000), st.floats(0.1, MOST_ZOOM))


@given(st.tuples(_SIDES, _SIDES), st.lists(_MOVES, max_size=5))
def test_the_square_never_leaves_the_photograph(size, moves):
    crop = Crop()
    for dx, dy, times in moves:
        crop = crop.moved(size, dx, dy).zoomed(size, times)
    left, top, side = crop.square(size)
    assert side > 0 and 0 <= left <= size[0] - side and 0 <= top <= size[1] - side
