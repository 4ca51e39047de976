"""Refuses a map that would take too much time or memory, before pytmx unpacks it."""

import base64
import zlib
from xml.etree.ElementTree import Element

from game.resources.pictures import Fault

MAX_MAP_BYTES = 2_000_000
MAX_CELLS = 200_000
MAX_TILESETS = 50
MAX_TILES = 100_000
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def check_layers(root: Element) -> None:
    cells = int(root.get("width", 0)) * int(root.get("height", 0))
    layers = root.findall(".//layer")
    if cells * len(layers) > MAX_CELLS:
        raise Fault(f"the layers have more than {MAX_CELLS:,} cells in all")
    for layer in layers:
        if not all(_fits(data, cells) for data in layer.findall("data")):
            raise Fault(f'the layer "{layer.get("name")}" is not the size of the map')


def _fits(data: Element, cells: int) -> bool:
    if data.get("compression") not in ("zlib", "gzip"):
        return True
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    unpacked = stream.decompress(base64.b64decode(data.text or ""), 4 * cells + 1)
    return len(unpacked) == 4 * cells and stream.eof and not stream.unused_data


def check_tilesets(root: Element) -> None:
    tiles = 0
    for tileset in root.findall("tileset"):
        wide, high, margin, spacing = (
            int(tileset.get(key, 0)) for key in ("tilewidth", "tileheight", "margin", "spacing")
        )
        for image in tileset.findall("image"):
            across, down = int(image.get("width", 0)), int(image.get("height", 0))
            if min(wide, high) < 1 or min(margin, spacing, across, down) < 0:
                raise Fault(f'the tileset "{tileset.get("name")}" has an impossible size')
            tiles += max(1, (across - margin) // wide) * max(1, (down - margin) // high)
    if tiles > MAX_TILES:
        raise Fault(f"the tilesets have more than {MAX_TILES:,} tiles in all")
