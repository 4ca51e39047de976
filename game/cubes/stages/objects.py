"""Reads a map's objects: where things sit, who is on the cubes, and the rack that holds them."""

import re
from itertools import combinations
from pathlib import Path
from typing import Any

from pygame import Rect

from game.cubes.stages.stage import SIZE, Area, Rack, Stage
from game.resources.emoji import emoji_svg
from game.resources.images import measure_image
from game.resources.pictures import Character, Colour, Fault, ImageFile

# One for each character, for those that choose none.
FACE_COLOURS: tuple[Colour, ...] = (
    (255, 236, 140),
    (176, 226, 255),
    (255, 190, 220),
    (190, 245, 170),
    (208, 186, 255),
    (255, 200, 140),
    (140, 240, 222),
    (255, 252, 240),
    (255, 168, 160),
    (160, 190, 255),
    (228, 246, 120),
    (240, 180, 250),
    (140, 222, 160),
    (228, 210, 184),
    (208, 218, 228),
)
CHARACTERS = len(FACE_COLOURS)

# The least and the greatest size at which each thing can be drawn.
AREA_SIZES = {
    "player": ((480, 80), (960, 200)),
    "grid": ((400, 400), (960, 1080)),
    "cards": ((160, 100), (600, 400)),
    "hand": ((300, 560), (600, 1080)),
}


def read_colour(text: object, owner: str) -> Colour:
    """Tiled writes #rrggbb or #aarrggbb."""
    found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(text).strip().lower())
    if not found:
        raise Fault(f'the colour of {owner} is "{text}"; write it like #ffcc88')
    red, green, blue = bytes.fromhex(found[1])
    return red, green, blue


def read_area(tiled: Any, kind: str, side: int | None = None) -> Area:
    what = f'"{kind}" rectangle' + (f" with side {side}" if side else "")
    found = [
        (thing.x + layer.offsetx, thing.y + layer.offsety, thing.width, thing.height, thing.rotation)
        for layer in tiled.objectgroups
        for thing in layer
        if thing.type == kind and (side is None or str(thing.properties.get("side")) == str(side))
    ]
    if len(found) != 1:
        raise Fault(f"there must be one {what}, not {len(found)}")
    x, y, w, h, rotation = found[0]
    if not (w >= 1 and h >= 1 and 0 <= x <= SIZE[0] - w and 0 <= y <= SIZE[1] - h):
        raise Fault(f"the {what} must have a size and lie inside the map")
    (least_w, least_h), (most_w, most_h) = AREA_SIZES[kind]
    if not (least_w <= w <= most_w and least_h <= h <= most_h):
        sizes = f"from {least_w} × {least_h} to {most_w} × {most_h}"
        raise Fault(f"the {what} is {w:g} × {h:g} pixels; it must be {sizes}")
    if rotation % 360:
        raise Fault(f"the {what} is rotated; set its Rotation to 0")
    return round(x), round(y), round(w), round(h)


def read_pair(tiled: Any, kind: str) -> tuple[Area, Area]:
    return read_area(tiled, kind, 1), read_area(tiled, kind, 2)


def check_apart(stage: Stage) -> None:
    pairs = {"player": stage.players, "grid": stage.grids, "cards": stage.cards}
    areas = {f'"{kind}" with side {side + 1}': pair[side] for kind, pair in pairs.items() for side in (0, 1)}
    areas['"hand"'] = stage.hand
    for one, other in combinations(areas, 2):
        if Rect(areas[one]).colliderect(areas[other]):
            raise Fault(f"the rectangles {one} and {other} overlap; move them apart")


def read_rack(properties: dict[str, object]) -> Rack:
    """Tiled writes a property that is not set as an empty one."""
    plain = Rack()
    frame, trim = properties.get("rack_frame"), properties.get("rack_trim")
    ornament = str(properties.get("rack_ornament") or "").strip() or plain.ornament
    if emoji_svg(ornament) is None:
        raise Fault(f'"rack_ornament" is "{ornament}", which is not one emoji with a picture')
    return Rack(
        read_colour(frame, '"rack_frame"') if frame else plain.frame,
        read_colour(trim, '"rack_trim"') if trim else plain.trim,
        ornament,
    )


def read_characters(tiled: Any, folder: Path) -> tuple[Character, ...]:
    things = [thing for thing in tiled.objects if thing.type == "character"]
    if len(things) != CHARACTERS:
        raise Fault(f"there must be {CHARACTERS} characters, not {len(things)}")
    cast: list[Character] = []
    for thing, default in zip(things, FACE_COLOURS, strict=True):
        name = (thing.name or "").strip()
        if not name:
            raise Fault(f"the character with ID {thing.id} has no name")
        picture = _picture(name, thing.properties, folder)
        for other in cast:
            if other.name == name:
                raise Fault(f'two characters are called "{name}"')
            if other.picture == picture:
                raise Fault(f'"{other.name}" and "{name}" have the same picture')
        colour = thing.properties.get("colour")
        cast.append(Character(name, picture, read_colour(colour, f'"{name}"') if colour else default))
    return tuple(cast)


def _picture(name: str, properties: dict[str, object], folder: Path) -> str | ImageFile:
    # The image wins, so that a photograph replaces an emoji in one step.
    if image := properties.get("image"):
        return measure_image(folder / str(image))
    emoji = str(properties.get("emoji") or "").strip()
    if not emoji:
        raise Fault(f'"{name}" needs an "emoji" or an "image" property')
    if emoji_svg(emoji) is None:
        raise Fault(f'"{name}" has "{emoji}" as its emoji, which is not one emoji with a picture')
    return emoji
