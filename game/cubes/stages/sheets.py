"""Makes pytmx cut a tileset's picture into the same tiles as Tiled does."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.resources.images import measure_image

_SIDES = ("width", "height")


def fill_in_sizes(root: Element, folder: Path) -> None:
    """A map need not say how large a picture is, but pytmx must know."""
    for image in root.findall("tileset/image"):
        if not all(int(image.get(side, 0)) for side in _SIDES):
            size = measure_image(folder / image.get("source", "")).size
            image.attrib.update(zip(_SIDES, map(str, size), strict=True))


def leave_out_part_tiles(root: Element) -> None:
    """pytmx counts a tile that overhangs the picture by up to the margin, so it is told of a smaller one."""
    for tileset in root.findall("tileset"):
        margin = int(tileset.get("margin", 0))
        for image in tileset.findall("image"):
            for side in _SIDES:
                image.set(side, str(int(image.attrib[side]) - margin))
