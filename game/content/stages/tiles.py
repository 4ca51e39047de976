"""Turns a map's tile layers into pieces of scenery."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from game.content.stages.images import open_image
from game.content.stages.stage import Fault, Frame, Piece, Tile


def read_scenery(tiled: Any) -> Iterator[Piece]:
    sheet_of = cache(open_image)
    flips = {gid: flags for variants in tiled.gidmap.values() for gid, flags in variants}

    def tile(gid: int) -> Tile:
        if tiled.images[gid] is None:
            raise Fault(f"tile {tiled.tiledgidmap[gid]} is in no tileset")
        name, area, _ = tiled.images[gid]
        sheet = sheet_of(Path(name))
        wide, high = sheet.size
        x, y, w, h = area or (0, 0, wide, high)
        if x + w > wide or y + h > high:
            raise Fault(f"the picture {name} is smaller than its tileset says")
        return Tile(Path(name), (x, y, w, h), sheet)

    @cache
    def frames(gid: int) -> tuple[Frame, ...]:
        animation = (tiled.get_tile_properties_by_gid(gid) or {}).get("frames") or [(gid, 0)]
        return tuple(Frame(tile(shown), milliseconds) for shown, milliseconds in animation)

    for index in tiled.visible_tile_layers:
        layer = tiled.layers[index]
        if [len(row) for row in layer.data] != [tiled.width] * tiled.height:
            raise Fault(f'the layer "{layer.name}" is not the size of the map')
        for column, row, gid in layer.iter_data():
            if gid:
                shift_x, shift_y = tiled.get_tileset_from_gid(gid).offset
                yield Piece(
                    frames(gid),
                    left=column * tiled.tilewidth + layer.offsetx + int(shift_x),
                    bottom=(row + 1) * tiled.tileheight + layer.offsety + int(shift_y),
                    opacity=layer.opacity,
                    flip_x=bool(flips[gid].flipped_horizontally),
                    flip_y=bool(flips[gid].flipped_vertically),
                    flip_diagonal=bool(flips[gid].flipped_diagonally),
                )
