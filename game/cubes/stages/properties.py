"""Keeps from pytmx the custom properties that mean nothing to the game.

It fails on a list or a class, and takes a tile's property called `source` or `frames` for its own.
"""

from xml.etree.ElementTree import Element

from game.cubes.stages.objects import AREA_SIZES
from game.resources.pictures import Fault

_OF_MAP = ("format", "title", "rack_frame", "rack_trim", "rack_ornament")
_OF_OBJECTS = {"character": ("emoji", "image", "colour"), **dict.fromkeys(AREA_SIZES, ("side",))}


def keep_known_properties(root: Element) -> None:
    for owner in root.findall(".//properties/.."):
        known = _known(owner)
        for properties in owner.findall("properties"):
            properties[:] = [entry for entry in properties if entry.get("name") in known]
            for entry in properties:
                if (kind := entry.get("type")) in ("list", "class"):
                    whose = "the map" if owner is root else f"the object with ID {owner.get('id')}"
                    raise Fault(f'"{entry.get("name")}" of {whose} is a {kind}; it must be a single value')


def _known(owner: Element) -> tuple[str, ...]:
    if owner.tag == "object":
        return _OF_OBJECTS.get(owner.get("type", ""), ())
    return _OF_MAP if owner.tag == "map" else ()
