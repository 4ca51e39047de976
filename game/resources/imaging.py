"""Opens picture files with Pillow. It is slow to import, so import this module only where it is used."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from PIL import (
    Image,
    ImageCms,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
    WebPImagePlugin,
)

from game.resources import hdr
from game.resources.crop import Crop
from game.resources.pictures import Fault, check_pixels

if sys.version_info < (3, 15):
    from pi_heif import register_heif_opener
else:  # pi-heif has no wheels there. This is the same library, with an encoder that is large and GPL.
    from pillow_heif import register_heif_opener

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # `opened` has its own limit, and says what it is

_PLUGINS = (JpegImagePlugin.JpegImageFile, PngImagePlugin.PngImageFile, WebPImagePlugin.WebPImageFile)
_FORMATS = [*(str(plugin.format) for plugin in _PLUGINS), "HEIF"]


@contextmanager
def _as_faults(if_unknown: str) -> Iterator[None]:
    try:
        yield
    except Fault:
        raise
    except UnidentifiedImageError as error:
        raise Fault(if_unknown) from error
    except MemoryError as error:
        raise Fault("cannot be read (there is not enough memory)") from error
    except Exception as error:  # each decoder has its own kinds
        raise Fault("cannot be read (it is damaged or cut short)") from error


def _other_kind(file: BinaryIO) -> str:
    """Pillow is only asked whether it knows the first bytes, so none of these decoders runs."""
    from PIL import (  # only a fault needs them
        AvifImagePlugin,
        BmpImagePlugin,
        GifImagePlugin,
        TiffImagePlugin,
    )

    file.seek(0)
    start = file.read(64)
    kinds = {
        # Pillow also takes the general brand of a HEIC for AVIF.
        AvifImagePlugin.AvifImageFile: "an AVIF picture" if b"avi" in start else "",
        BmpImagePlugin.BmpImageFile: "a BMP picture",
        GifImagePlugin.GifImageFile: "a GIF",
        TiffImagePlugin.TiffImageFile: "a TIFF or a camera's raw file",
    }
    known = (kind for kind in kinds if (accepts := Image.OPEN[str(kind.format)][1]) and accepts(start))
    return next(map(kinds.__getitem__, known), "")


@contextmanager
def opened(file: BinaryIO) -> Iterator[Image.Image]:
    """Only the header has been read. The words of any `Fault` are to follow the file's name."""
    unknown = "cannot be read (it is damaged, or is not a JPEG, PNG, WebP or HEIC picture)"
    try:
        with _as_faults(unknown), Image.open(file, formats=_FORMATS) as image:
            check_pixels(*image.size)
            yield image
    except Fault as fault:
        if kind := _other_kind(file):
            raise Fault(f"is {kind}, which cannot be read: save a copy as a JPEG or a PNG") from fault
        raise


@contextmanager
def opened_from_phone(file: BinaryIO, longest: int) -> Iterator[Image.Image]:
    """The phones' page draws a small JPEG. Anything else from the network is refused undecoded."""
    with _as_faults("is not a JPEG picture"), Image.open(file, formats=["JPEG"]) as image:
        if max(image.size) > longest:
            raise Fault(f"is more than {longest:,} pixels a side")
        yield image


def small_and_upright(image: Image.Image, longest: int) -> Image.Image:
    """Shrinks it, turns it as the camera meant, and keeps nothing of the file but its pixels."""
    share = min(1, longest / max(image.size))
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    image.draft(None, size)
    small = _smoothable(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    with suppress(Exception):  # Damaged notes, which raise many kinds, do not spoil the picture.
        ImageOps.exif_transpose(small, in_place=True)
    return _in_screen_colours(small)


def as_stored(image: Image.Image) -> Image.Image:
    """It is neither turned nor scaled, which is how a map editor shows it."""
    return _in_screen_colours(_smoothable(image))


def cut(image: Image.Image, crop: Crop, edge: int) -> Image.Image:
    left, top, side = crop.square(image.size)
    return image.resize((edge, edge), Image.Resampling.LANCZOS, (left, top, left + side, top + side))


def as_webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=90, method=1)
    return file.getvalue()


def _smoothable(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip and not scale
        return image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    return image if mode == image.mode else image.convert(mode)


def _in_screen_colours(image: Image.Image) -> Image.Image:
    if hdr.is_hdr(image):
        image = hdr.for_ordinary_screens(image)
    elif profile := image.info.get("icc_profile"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError, OSError):  # a profile that is damaged, or for other inks
            own, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, screen, outputMode=mode) or image
    plain = image.convert("RGBA")
    plain.info = {}
    return plain
