"""Brings a high dynamic range photograph to an ordinary screen, where its own levels would look grey."""

import math
from collections.abc import Callable
from functools import cache

from PIL import Image, ImageFilter

_PQ, _HLG, _BT_2020, _DISPLAY_P3 = 16, 18, 9, 12  # as ITU-T H.273 numbers them
_TO_SRGB = {
    _BT_2020: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    _DISPLAY_P3: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
_UNCHANGED = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
_KNEE = 0.9  # of white, above which light is squeezed so that the highlights fit
_TABLE_SIZE = 52  # so that every fifth level is exact


def _pq_light(level: float) -> float:
    """White is 1, at 203 nits."""
    root = level ** (1 / 78.84375)
    return float(
        10_000 / 203 * (max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578)
    )


def _hlg_light(level: float) -> float:
    """White is 1, at a level of 75%."""
    scene = level**2 / 3 if level <= 0.5 else (math.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return float((scene / 0.265) ** 1.2)


_LIGHT: dict[int, Callable[[float], float]] = {_PQ: _pq_light, _HLG: _hlg_light}


def is_hdr(image: Image.Image) -> bool:
    return image.info.get("nclx_profile", {}).get("transfer_characteristics") in _LIGHT


def for_ordinary_screens(image: Image.Image) -> Image.Image:
    profile = image.info["nclx_profile"]
    return image.convert("RGBA").filter(
        _table(profile["transfer_characteristics"], profile["color_primaries"])
    )


@cache
def _table(transfer: int, primaries: int) -> ImageFilter.Color3DLUT:
    light_at, matrix = cache(_LIGHT[transfer]), _TO_SRGB.get(primaries, _UNCHANGED)

    def convert(*levels: float) -> tuple[float, ...]:
        red, green, blue = map(light_at, levels)
        light = [max(0.0, r * red + g * green + b * blue) for r, g, b in matrix]
        peak, room = max(_KNEE, *light), 1 - _KNEE
        scale = (1 - room * math.exp((_KNEE - peak) / room)) / peak  # one for all three keeps the hue
        return tuple(_srgb_level(each * scale) for each in light)

    return ImageFilter.Color3DLUT.generate(_TABLE_SIZE, convert)


def _srgb_level(light: float) -> float:
    return 12.92 * light if light < 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)
