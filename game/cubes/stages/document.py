"""Opens a Tiled map with pytmx, first mending or refusing what pytmx would read wrongly in silence."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytmx

from game.cubes.stages.limits import MAX_MAP_BYTES, MAX_TILESETS, check_layers, check_tilesets
from game.cubes.stages.properties import keep_known_properties
from game.cubes.stages.sheets import fill_in_sizes, leave_out_part_tiles
from game.cubes.stages.stage import SIZE
from game.resources.pictures import Fault

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


def whole_map(path: Path) -> Element:
    """Returns the map's XML, with its tileset files brought in."""
    if path.suffix.lower() != ".tmx":
        raise Fault("a stage must be saved as a Tiled .tmx map")
    root = _parse(path, "the map")
    if root.tag != "map":
        raise Fault("this is not a Tiled map")
    _embed_tilesets(root, path.parent)
    return root


def open_map(path: Path) -> Any:
    """Returns the `pytmx.TiledMap`, with no groups and no hidden tile layers."""
    root = whole_map(path)
    tiled = pytmx.TiledMap(load_all=False, allow_duplicate_names=True)
    tiled.filename = str(path)
    try:
        _check_shape(root)
        root[:] = [child for child in root if child.tag not in _LAYERS] + list(_ungrouped(root))
        _check_features(root)
        check_layers(root)
        fill_in_sizes(root, path.parent)
        check_tilesets(root)
        leave_out_part_tiles(root)
        # pytmx would take a tile's collision shapes for objects of the map.
        for tile in root.findall("tileset/tile"):
            tile[:] = [child for child in tile if child.tag != "objectgroup"]
        for thing in root.iter("object"):
            thing.set("type", thing.get("class") or thing.get("type", ""))
        keep_known_properties(root)
        tiled.parse_xml(root)
    except Fault:
        raise
    except Exception as error:  # pytmx raises many kinds, bare Exception among them.
        raise Fault(f"the map is damaged ({error})") from error
    return tiled


def _parse(path: Path, what: str) -> Element:
    try:
        if not path.is_file():
            raise Fault(f"{what} is missing")
        if path.stat().st_size > MAX_MAP_BYTES:
            raise Fault(f"{what} is larger than {MAX_MAP_BYTES // 1_000_000} MB")
        return ElementTree.parse(path).getroot()
    except OSError as error:
        raise Fault(f"{what} cannot be opened ({error.strerror})") from error
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Fault(f"{what} is damaged ({error})") from error


def _check_shape(root: Element) -> None:
    if root.get("infinite") == "1":
        raise Fault("infinite maps are not supported; untick Infinite in the map's properties")
    if root.get("orientation") != "orthogonal":
        raise Fault("the map's orientation must be orthogonal")
    columns, rows, wide, high = (
        int(root.get(key, 0)) for key in ("width", "height", "tilewidth", "tileheight")
    )
    if (columns * wide, rows * high) != SIZE:
        raise Fault(f"the map is {columns * wide} × {rows * high} pixels; it must be {SIZE[0]} × {SIZE[1]}")


def _embed_tilesets(root: Element, folder: Path) -> None:
    """Brings tileset files into the map, so that the same limits and checks hold for both."""
    if len(root.findall("tileset")) > MAX_TILESETS:
        raise Fault(f"the map has more than {MAX_TILESETS} tilesets")
    for tileset in root.findall("tileset"):
        if source := tileset.attrib.pop("source", None):
            if not source.lower().endswith(".tsx"):
                raise Fault(f"the tileset {source} must be saved as a .tsx file")
            external = _parse(folder / source, f"the tileset {source}")
            if external.tag != "tileset":
                raise Fault(f"{source} is not a Tiled tileset")
            for image in external.iter("image"):
                image.set("source", str(Path(source).parent / image.get("source", "")))
            tileset.attrib.update(external.attrib)
            tileset.extend(external)


def _ungrouped(group: Element) -> Iterator[Element]:
    """Yields the layers in drawing order, each with its groups' offset, opacity and visibility."""
    for layer in (child for child in group if child.tag in _LAYERS):
        for key in ("offsetx", "offsety"):
            layer.set(key, str(round(float(group.get(key, 0)) + float(layer.get(key, 0)))))
        layer.set("opacity", str(float(group.get("opacity", 1)) * float(layer.get("opacity", 1))))
        if tint := group.get("tintcolor"):
            layer.set("tintcolor", tint)
        if group.get("visible") == "0":
            layer.set("visible", "0")
        if layer.tag == "group":
            yield from _ungrouped(layer)
        # Objects are hidden to see the art beneath them, and still count.
        elif layer.tag == "objectgroup" or layer.get("visible") != "0":
            yield layer


_UNSUPPORTED = {
    ".//imagelayer": "image layers are not supported; put the picture in a tileset",
    ".//object[@template]": "object templates are not supported; detach the object from its template",
    ".//object[@gid]": "tile objects are not supported; put the tile on a tile layer",
    ".//layer[@tintcolor]": "tinted layers are not supported",
    ".//layer[@mode]": "blend modes are not supported; set the layer's mode to Normal",
    ".//tileset[@tilerendersize='grid']": "stretched tiles are not supported; reset Tile Render Size",
    ".//tileset/tile[@width]": "a tile cut from part of a picture is not supported; use the whole picture",
    ".//image/data": "pictures stored inside the map are not supported; use a picture file",
    ".//image[@trans]": "a transparent colour is not supported; use a PNG with transparency",
    ".//data[@compression='zstd']": "Zstandard layers are not supported; choose CSV as the tile layer format",
    ".//data/tile": "XML layers are not supported; choose CSV as the tile layer format",
}


def _check_features(root: Element) -> None:
    for pattern, cause in _UNSUPPORTED.items():
        if root.find(pattern) is not None:
            raise Fault(cause)
