"""Maps from newer versions of Tiled and from other programs."""

import shutil
from xml.etree.ElementTree import ElementTree, SubElement, fromstring, parse

import pygame
import pytest

from game.cubes.stages import StageError, copy_stage, read_stage
from game.cubes.stages.report import report
from game.paths import LEVELS
from tests.support.system_fonts import CHINESE, installed

NESTED = """<properties>
 <property name="empty" type="list"/>
 <property name="things" type="list">
  <item type="int" value="3"/>
  <item type="list"><item value="a"/><item type="file" value="gone.png"/></item>
  <item type="class" propertytype="Door">
   <properties><property name="title" type="list"><item value="b"/></property></properties>
  </item>
 </property>
 <property name="door" type="class" propertytype="Door">
  <properties><property name="emoji" value="🚪"/><property name="image" type="list"/></properties>
 </property>
 <property name="source" value="my own drawing"/>
 <property name="frames" type="int" value="4"/>
</properties>"""


@pytest.fixture
def path(tmp_path):
    return shutil.copytree(LEVELS / "jungle", tmp_path / "stage") / "jungle.tmx"


@pytest.fixture
def root(path):
    return parse(path).getroot()


def saved(root, path):
    ElementTree(root).write(path, "UTF-8")
    return read_stage(path)


def move_tileset_out(root, path):
    tileset = root.find("tileset")
    image = tileset.find("image")
    image.set("source", f"../{image.get('source')}")
    (path.parent / "sets").mkdir()
    ElementTree(tileset).write(path.parent / "sets" / "tiles.tsx")
    tileset.clear()
    tileset.attrib.update(firstgid="1", source="sets/tiles.tsx")


def areas(stage):
    return [[frame.tile.area for frame in piece.frames] for piece in stage.scenery]


@pytest.mark.parametrize("external", [False, True])
@pytest.mark.parametrize("missing", [("width", "height"), ("width",), ("height",)])
def test_a_picture_with_no_size_is_measured(root, path, missing, external):
    before = read_stage(path)
    for side in missing:
        del root.find("tileset/image").attrib[side]
    if external:
        move_tileset_out(root, path)
    assert areas(saved(root, path)) == areas(before)


def test_a_missing_picture_with_no_size_is_named(root, path):
    root.find("tileset/image").attrib = {"source": "gone.png"}
    with pytest.raises(StageError, match=r"gone\.png is missing"):
        saved(root, path)


@pytest.mark.parametrize("external", [False, True])
def test_lists_and_classes_change_nothing_wherever_they_are(root, path, external):
    before = read_stage(path)
    SubElement(root, "group", name="empty")
    other = SubElement(root.find("objectgroup"), "object", id="900", x="0", y="0")
    SubElement(other, "capsule")
    SubElement(SubElement(other, "properties"), "property", name="colour", type="list")
    kinds = ("map", "tileset", "tile", "layer", "group", "objectgroup", "object")
    for owner in [owner for owner in root.iter() if owner.tag in kinds]:
        if owner.find("properties") is None:
            SubElement(owner, "properties")
        owner.find("properties").extend(fromstring(NESTED))
    if external:
        move_tileset_out(root, path)
    stage = saved(root, path)
    for read in (stage, read_stage(copy_stage(stage))):
        assert (read.characters, read.grids, read.rack) == (before.characters, before.grids, before.rack)
        assert areas(read) == areas(before)
    assert stage.title == "Jungle"


@pytest.mark.parametrize("kind", ["list", "class"])
@pytest.mark.parametrize("name", ["title", "emoji", "side"])
def test_a_property_that_the_game_reads_must_be_one_value(root, path, name, kind):
    root.find(f".//property[@name='{name}']").attrib = {"name": name, "type": kind}
    with pytest.raises(StageError, match=f'"{name}" of the .* is a {kind}; it must be a single value'):
        saved(root, path)


def test_check_names_the_letters_that_cannot_be_shown(root, path):
    root.find(".//property[@name='title']").set("value", "My 森林")
    saved(root, path)
    with installed():
        assert "the letters 森林, so they cannot be shown" in report(path).notes[0]
    with installed(CHINESE):
        assert report(path).notes == ()


# The columns are those that Tiled 1.8 counts.
@pytest.mark.parametrize(
    ("width", "margin", "spacing", "columns"),
    [
        (1920, 2, 0, 15),
        (1922, 2, 0, 16),
        (1924, 2, 0, 16),
        (1920, 2, 2, 15),
        (500, 10, 5, 3),
        (505, 10, 5, 4),
    ],
)
def test_a_sheet_with_leftover_pixels_is_cut_as_tiled_cuts_it(root, path, width, margin, spacing, columns):
    pygame.image.save(pygame.Surface((width, 360)), path.parent / "odd.png")
    root[:] = [child for child in root if child.tag not in ("tileset", "layer")]
    cut = {"tilewidth": "120", "tileheight": "120", "margin": str(margin), "spacing": str(spacing)}
    tileset = SubElement(root, "tileset", cut, firstgid="1")
    SubElement(tileset, "image", source="odd.png", width=str(width), height="360")
    data = SubElement(SubElement(root, "layer", width="16", height="9"), "data", encoding="csv")
    data.text = ",".join(map(str, [columns, columns + 1] + [0] * 142))
    step = 120 + spacing
    last_of_first_row, first_of_second = areas(saved(root, path))
    assert last_of_first_row == [(margin + (columns - 1) * step, margin, 120, 120)]
    assert first_of_second == [(margin, margin + step, 120, 120)]
