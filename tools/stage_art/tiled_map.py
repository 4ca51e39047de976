"""Cuts paintings into tiles and writes them as a Tiled map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

TILE = 120
COLUMNS, ROWS = 16, 9
FLIP_X = 1 << 31

PLACES = (
    ("player", 1, (96, 54, 660, 100)),
    ("player", 2, (1164, 54, 660, 100)),
    ("grid", 1, (96, 174, 660, 660)),
    ("grid", 2, (1164, 174, 660, 660)),
    ("cards", 1, (96, 858, 250, 164)),
    ("cards", 2, (1574, 858, 250, 164)),
    ("hand", None, (780, 174, 360, 660)),
)


@dataclass(frozen=True)
class Animation:
    """A loop of tile-sized frames."""

    frames: Sequence[pygame.Surface]
    milliseconds: int
    rest: int = 0
    """Extra milliseconds on the last frame, for something that happens only now and then."""


@dataclass(frozen=True)
class Spot:
    """An animation in a cell, starting at one of its frames so that neighbours do not move in step."""

    animation: Animation
    column: int
    row: int
    start: int = 0
    flipped: bool = False


@dataclass(frozen=True)
class Design:
    title: str
    background: str
    characters: Sequence[tuple[str, str, str]]
    """Name, emoji and face colour."""
    paintings: dict[str, pygame.Surface]
    """Screen-sized layers by name, from back to front."""
    spots: Mapping[str, Sequence[Spot]]
    """Animated layers by name, in front of the paintings."""
    rack: tuple[str, str, str]
    """Frame colour, trim colour and ornament."""


class Tileset:
    """Holds each different tile once; a mirror image is the same tile, flipped."""

    def __init__(self) -> None:
        self.tiles: list[pygame.Surface] = []
        self.loops: dict[int, list[tuple[int, int]]] = {}
        self._gids: dict[bytes, int] = {}
        self._frames: dict[int, list[int]] = {}

    def still(self, tile: pygame.Surface) -> int:
        if not tile.get_bounding_rect():
            return 0
        pixels = pygame.image.tobytes(tile, "RGBA")
        if pixels not in self._gids:
            self.tiles.append(tile)
            mirrored = pygame.image.tobytes(pygame.transform.flip(tile, True, False), "RGBA")
            self._gids[mirrored] = len(self.tiles) | FLIP_X
            self._gids[pixels] = len(self.tiles)
        return self._gids[pixels]

    def animated(self, spot: Spot) -> int:
        animation = spot.animation
        if id(animation) not in self._frames:
            self._frames[id(animation)] = [len(self.tiles) + n for n in range(len(animation.frames))]
            self.tiles.extend(animation.frames)
        ids = self._frames[id(animation)]
        loop = [(frame, animation.milliseconds + animation.rest * (frame == ids[-1])) for frame in ids]
        self.loops[ids[spot.start]] = loop[spot.start :] + loop[: spot.start]
        return (ids[spot.start] + 1) | (FLIP_X if spot.flipped else 0)

    def save(self, image: Path) -> Element:
        sheet = pygame.Surface((COLUMNS * TILE, ceil(len(self.tiles) / COLUMNS) * TILE), pygame.SRCALPHA)
        for index, tile in enumerate(self.tiles):
            sheet.blit(tile, (index % COLUMNS * TILE, index // COLUMNS * TILE))
        pygame.image.save(sheet, image)
        node = Element("tileset")
        count = COLUMNS * sheet.height // TILE
        _set(node, firstgid=1, name=image.stem, tilewidth=TILE, tileheight=TILE)
        _set(node, tilecount=count, columns=COLUMNS)
        _add(node, "image", source=image.name, width=sheet.width, height=sheet.height)
        for first, frames in sorted(self.loops.items()):
            loop = _add(_add(node, "tile", id=first), "animation")
            for frame, milliseconds in frames:
                _add(loop, "frame", tileid=frame, duration=milliseconds)
        return node


def write_stage(design: Design, path: Path) -> None:
    """Writes the map, and its tiles beside it as a PNG of the same name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    tileset = Tileset()
    layers = {name: _cut(painting, tileset) for name, painting in design.paintings.items()}
    for name, spots in design.spots.items():
        layers[name] = [[0] * COLUMNS for _ in range(ROWS)]
        for spot in spots:
            layers[name][spot.row][spot.column] = tileset.animated(spot)

    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, width=COLUMNS, height=ROWS, tilewidth=TILE, tileheight=TILE, infinite=0)
    _set(root, backgroundcolor=design.background)
    frame, trim, ornament = design.rack
    _properties(
        root,
        ("format", "int", 1),
        ("rack_frame", "color", f"#ff{frame[1:]}"),
        ("rack_ornament", "string", ornament),
        ("rack_trim", "color", f"#ff{trim[1:]}"),
        ("title", "string", design.title),
    )
    root.append(tileset.save(path.with_suffix(".png")))
    for number, (name, rows) in enumerate(layers.items(), 1):
        layer = _add(root, "layer", id=number, name=name, width=COLUMNS, height=ROWS)
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        _add(layer, "data", encoding="csv").text = f"\n{lines}\n"
    _add_places(_add(root, "objectgroup", id=len(layers) + 1, name="places"))
    _add_characters(_add(root, "objectgroup", id=len(layers) + 2, name="characters"), design)
    _set(root, nextlayerid=len(layers) + 3, nextobjectid=len(PLACES) + len(design.characters) + 1)
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _cut(painting: pygame.Surface, tileset: Tileset) -> list[list[int]]:
    return [
        [tileset.still(painting.subsurface(x * TILE, y * TILE, TILE, TILE)) for x in range(COLUMNS)]
        for y in range(ROWS)
    ]


# An object's class is written as `type`, which old and new versions of Tiled both read.
def _add_places(layer: Element) -> None:
    for number, (kind, side, (x, y, w, h)) in enumerate(PLACES, 1):
        name = f"{kind} {side}" if side else kind
        thing = _add(layer, "object", id=number, name=name, type=kind, x=x, y=y, width=w, height=h)
        if side:
            _properties(thing, ("side", "int", side))


def _add_characters(layer: Element, design: Design) -> None:
    """In a row under the map, where they are easy to click and hide nothing."""
    for index, (name, emoji, colour) in enumerate(design.characters):
        thing = _add(layer, "object", id=len(PLACES) + index + 1, name=name, type="character")
        _set(thing, x=14 + index * 128, y=ROWS * TILE + 60, width=100, height=100)
        _properties(thing, ("colour", "color", f"#ff{colour[1:]}"), ("emoji", "string", emoji))


def _properties(owner: Element, *properties: tuple[str, str, object]) -> None:
    node = _add(owner, "properties")
    for name, kind, value in properties:
        _add(node, "property", name=name, type=kind, value=value)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    node = SubElement(parent, tag)
    _set(node, **attributes)
    return node


def _set(node: Element, **attributes: object) -> None:
    node.attrib.update({key: str(value) for key, value in attributes.items()})
