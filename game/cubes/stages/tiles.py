"""Turns a map's tile layers into pieces of scenery."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game.cubes.stages.stage import SIZE, Frame, Piece, Tile
from game.resources.images import measure_image
from game.resources.pictures import Fault, ImageFile

MAX_SHEET_PIXELS = 40_000_000
MAX_SCREENS = 100  # of tiles laid, counting every frame of an animation


def read_scenery(tiled: Any) -> tuple[Piece, ...]:
    pieces = []
    pixels = 0
    for piece, covered in _pieces(tiled):
        pieces.append(piece)
        pixels += covered
        if pixels > MAX_SCREENS * SIZE[0] * SIZE[1]:
            raise Fault(f"the tiles and their frames would cover the screen more than {MAX_SCREENS} times")
    if sum(sheet.size[0] * sheet.size[1] for sheet in sheets_of(pieces)) > MAX_SHEET_PIXELS:
        raise Fault(
            f"the tilesets' pictures have more than {MAX_SHEET_PIXELS // 1_000_000} megapixels in all"
        )
    return tuple(pieces)


def sheets_of(pieces: Sequence[Piece]) -> set[ImageFile]:
    animations = {id(piece.frames): piece.frames for piece in pieces}  # pieces of one tile share theirs
    return {frame.tile.image for frames in animations.values() for frame in frames}


def _pieces(tiled: Any) -> Iterator[tuple[Piece, int]]:
    """Each comes with the pixels of all its frames."""
    sheet_of = cache(measure_image)
    flips = {gid: flags for variants in tiled.gidmap.values() for gid, flags in variants}
    across, down = (-1 if word in tiled.renderorder else 1 for word in ("left", "up"))

    def tile(gid: int) -> Tile:
        if tiled.images[gid] is None:
            raise Fault(f"tile {tiled.tiledgidmap[gid]} is in no tileset")
        name, area, _ = tiled.images[gid]
        sheet = sheet_of(Path(name))
        wide, high = sheet.size
        x, y, w, h = area or (0, 0, wide, high)
        if x + w > wide or y + h > high:
            raise Fault(f"the picture {name} is smaller than its tileset says")
        return Tile(sheet, (x, y, w, h))

    @cache
    def frames(gid: int) -> tuple[Frame, ...]:
        animation = (tiled.get_tile_properties_by_gid(gid) or {}).get("frames") or [(gid, 0)]
        return tuple(Frame(tile(shown), milliseconds) for shown, milliseconds in animation)

    @cache
    def pixels(gid: int) -> int:
        return sum(frame.tile.area[2] * frame.tile.area[3] for frame in frames(gid))

    @cache
    def shift(gid: int) -> tuple[int, int]:
        x, y = tiled.get_tileset_from_gid(gid).offset
        return int(x), int(y)

    for index in tiled.visible_tile_layers:
        layer = tiled.layers[index]
        if [len(row) for row in layer.data] != [tiled.width] * tiled.height:
            raise Fault(f'the layer "{layer.name}" is not the size of the map')
        if not 0 <= layer.opacity <= 1:
            raise Fault(f'the opacity of the layer "{layer.name}" must be from 0 to 1')
        used = (cell for cell in layer.iter_data() if cell[2])
        for column, row, gid in sorted(used, key=lambda cell: (cell[1] * down, cell[0] * across)):
            shown = frames(gid)
            left = column * tiled.tilewidth + layer.offsetx + shift(gid)[0]
            bottom = (row + 1) * tiled.tileheight + layer.offsety + shift(gid)[1]
            if max(abs(left), abs(bottom)) > 10 * SIZE[0]:
                raise Fault(f'the layer "{layer.name}" lies far outside the map; reduce its offset')
            piece = Piece(
                shown,
                left,
                bottom,
                opacity=layer.opacity,
                flip_x=bool(flips[gid].flipped_horizontally),
                flip_y=bool(flips[gid].flipped_vertically),
                flip_diagonal=bool(flips[gid].flipped_diagonally),
            )
            yield piece, pixels(gid)
