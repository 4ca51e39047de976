"""Puts an editable copy of a stage in the family's folder."""

import re
import shutil
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from game.cubes.stages.document import whole_map
from game.cubes.stages.library import family_folder
from game.cubes.stages.stage import Stage, StageError
from game.resources.pictures import Fault


def copy_stage(stage: Stage) -> Path:
    """Copies the map and its pictures to a new folder, or raises `StageError` and leaves nothing."""
    try:
        root = whole_map(stage.path)
    except Fault as fault:
        raise StageError(stage.path, str(fault)) from fault
    try:
        folder, title = _new_folder(stage.title)
        try:
            _bring_pictures(root, stage.path.parent, folder)
            _retitle(root, title)
            path = folder / f"{folder.name}.tmx"
            ElementTree(root).write(path, "UTF-8", xml_declaration=True)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        cause = (
            f"the copy cannot be saved ({error.strerror}); check that the disk has room and can be written to"
        )
        raise StageError(family_folder(), cause) from error
    return path


def _new_folder(original: str) -> tuple[Path, str]:
    family_folder().mkdir(parents=True, exist_ok=True)
    base = "My " + re.sub(r"^My | \d+$", "", original)[:40]
    numbers = count(1)
    while True:
        number = next(numbers)
        title = base if number == 1 else f"{base} {number}"
        folder = family_folder() / "-".join(re.findall(r"\w+", title.lower()))
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        return folder, title


def _bring_pictures(root: Element, old: Path, new: Path) -> None:
    links = [(image, "source") for image in root.iter("image")]
    links += [(link, "value") for link in root.findall(".//property[@name='image']")]
    names: dict[Path, str] = {}
    for link, attribute in links:
        source = (old / link.get(attribute, "")).resolve()
        if not source.is_file():
            continue
        if source not in names:
            name = source.name
            while (new / name).exists():
                name = f"other-{name}"
            # Not copy(): the original may be read-only.
            names[source] = shutil.copyfile(source, new / name).name
        link.set(attribute, names[source])


def _retitle(root: Element, title: str) -> None:
    for properties in root.findall("properties")[:1]:
        properties[:] = [entry for entry in properties if entry.get("name") != "title"]
        SubElement(properties, "property", name="title", value=title)
