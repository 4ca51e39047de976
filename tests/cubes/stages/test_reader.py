import base64
import gzip
import shutil
import struct
import zlib
from dataclasses import replace
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pygame
import pytest

from game.cubes.stages import Frame, Piece, Rack, StageError, built_in_stages, read_stage
from game.cubes.stages.limits import MAX_MAP_BYTES
from game.paths import LEVELS

FOX = ".//object[@name='fox']"
FOX_EMOJI = f"{FOX}//property[@name='emoji']"


@pytest.fixture
def path(tmp_path):
    return shutil.copytree(LEVELS / "jungle", tmp_path / "my stäge") / "jungle.tmx"


@pytest.fixture
def root(path):
    return ElementTree.parse(path).getroot()


def saved(root, path):
    ElementTree.ElementTree(root).write(path, "UTF-8")
    return read_stage(path)


def test_the_jungle_places_both_sides():
    jungle = next(stage for stage in built_in_stages() if stage.title == "Jungle")
    assert jungle.players == ((96, 54, 660, 100), (1164, 54, 660, 100))
    assert jungle.grids == ((96, 174, 660, 660), (1164, 174, 660, 660))
    assert jungle.cards == ((96, 858, 250, 164), (1574, 858, 250, 164))
    assert jungle.hand == (780, 174, 360, 660)
    assert jungle.characters[0].picture == "🦊"
    assert any(piece.animated for piece in jungle.scenery)


def test_characters_without_colours_get_fifteen_light_ones(root, path):
    for properties in root.findall(".//object[@type='character']/properties"):
        properties.remove(properties.find("property[@name='colour']"))
    colours = {character.colour for character in saved(root, path).characters}
    assert len(colours) == 15
    assert all(min(colour) >= 120 for colour in colours)


def test_the_rack_is_read_and_each_part_of_it_is_optional(root, path):
    assert read_stage(path).rack == Rack((0x6B, 0x40, 0x20), (0x9B, 0xE0, 0x5A), "🌿")
    properties = root.find("properties")
    properties.find("property[@name='rack_trim']").set("value", "")
    assert saved(root, path).rack == Rack(frame=(0x6B, 0x40, 0x20), ornament="🌿")
    properties[:] = [entry for entry in properties if not entry.get("name").startswith("rack_")]
    assert saved(root, path).rack == Rack()


@pytest.mark.parametrize("name", ["rack_frame", "rack_trim", "rack_ornament"])
def test_a_bad_part_of_the_rack_is_named(root, path, name):
    root.find(f"properties/property[@name='{name}']").set("value", "wood")
    with pytest.raises(StageError, match=f'"{name}" is "wood"'):
        saved(root, path)


def test_an_image_file_replaces_the_emoji(root, path):
    pygame.image.save(pygame.Surface((30, 20)), path.parent / "gran.jpg")
    SubElement(root.find(f"{FOX}/properties"), "property", name="image", type="file", value="gran.jpg")
    assert saved(root, path).characters[0].picture.path == path.parent / "gran.jpg"


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_packed_layers_read_as_csv_does(root, path, compression, pack):
    before = read_stage(path)
    for data in root.iter("data"):
        gids = [int(gid) for gid in data.text.split(",")]
        data.text = base64.b64encode(pack(struct.pack(f"<{len(gids)}L", *gids))).decode()
        data.attrib.update(encoding="base64", compression=compression)
    assert saved(root, path) == before


@pytest.mark.parametrize(("compression", "pack"), [("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_a_layer_that_inflates_hugely_is_not_unpacked(root, path, monkeypatch, compression, pack):
    data = root.find("layer/data")
    data.text = base64.b64encode(pack(bytes(5_000_000))).decode()
    data.attrib.update(encoding="base64", compression=compression)
    monkeypatch.delattr("pytmx.TiledMap.parse_xml")
    with pytest.raises(StageError, match="not the size of the map"):
        saved(root, path)


def test_class_and_an_external_tileset_read_the_same(root, path):
    before = read_stage(path)
    for thing in root.iter("object"):
        thing.set("class", thing.attrib.pop("type"))
    tileset = root.find("tileset")
    ElementTree.ElementTree(tileset).write(path.parent / "tiles.tsx")
    tileset.clear()
    tileset.attrib.update(firstgid="1", source="tiles.tsx")
    assert saved(root, path) == before


def test_a_group_passes_down_its_offset_opacity_and_visibility(root, path):
    before = read_stage(path)
    group = SubElement(root, "group", offsetx="10.2", opacity="0.5")
    for layer in root.findall("layer") + root.findall("objectgroup"):
        root.remove(layer)
        group.append(layer)
    moved = saved(root, path)
    assert moved.hand == (790, 174, 360, 660)
    assert moved.scenery == tuple(replace(p, left=p.left + 10, opacity=0.5) for p in before.scenery)
    group.set("visible", "0")
    assert saved(root, path).scenery == ()


@pytest.mark.parametrize(
    ("where", "key", "value", "cause"),
    [
        (".", "infinite", "1", "infinite"),
        (".", "orientation", "isometric", "orthogonal"),
        (".", "width", "15", "1800 × 1080"),
        (".", "width", "wide", "damaged"),
        ("properties/property[@name='format']", "value", "2", "reads format 1"),
        ("tileset", "source", "gone.tsx", "gone.tsx is missing"),
        ("tileset/image", "source", "gone.png", "gone.png is missing"),
        ("tileset/image", "source", "jungle.tmx", "cannot be read"),
        ("tileset", "margin", "99999", "in no tileset"),
        ("tileset/image", "height", "-5", "impossible size"),
        ("tileset/image", "height", "120", "in no tileset"),
        ("tileset/image", "width", "2040", "smaller than its tileset"),
        ("layer", "width", "8", "not the size of the map"),
        ("layer/data", "compression", "zstd", "Zstandard"),
        (".//object[@type='hand']", "x", "1800", "inside the map"),
        (".//object[@type='hand']", "x", "nan", "inside the map"),
        (".//object[@name='grid 2']//property", "value", "1", '"grid" rectangle with side 1, not 2'),
        (".//object[@name='grid 1']", "width", "20", "20 × 660 pixels; it must be from"),
        (".//object[@name='cards 1']", "rotation", "45", "rotated"),
        ("tileset/image", "width", "999999999", "100,000 tiles"),
        ("tileset", "tilewidth", "0", "impossible size"),
        ("layer", "offsetx", "1e12", "far outside"),
        (".//object[@type='hand']", "x", "700", '"grid" with side 1 and "hand" overlap'),
        ("layer", "opacity", "7", "opacity"),
        ("layer", "tintcolor", "#ff0000", "tinted"),
        (FOX, "type", "", "15 characters, not 14"),
        (FOX, "name", "", "has no name"),
        (FOX, "name", "frog", 'two characters are called "frog"'),
        (FOX, "template", "fox.tx", "templates"),
        (FOX_EMOJI, "value", "🐸", "same picture"),
        (FOX_EMOJI, "value", "fox", "not one emoji"),
        (FOX_EMOJI, "value", "", '"fox" needs'),
        (FOX_EMOJI, "name", "image", "is missing"),
        (f"{FOX}//property[@name='colour']", "value", "reddish", "reddish"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(root, path, where, key, value, cause):
    root.find(where).set(key, value)
    with pytest.raises(StageError) as refusal:
        saved(root, path)
    assert str(path) in str(refusal.value)
    assert cause in refusal.value.cause


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.tmx", None, "missing"),
        ("a.tmx", "<map", "damaged"),
        ("a.tmx", "<html/>", "not a Tiled map"),
        ("a.tmj", "{}", ".tmx"),
        pytest.param("a.tmx", " " * (MAX_MAP_BYTES + 1), "larger than", id="huge"),
    ],
)
def test_other_files_are_refused(tmp_path, name, text, cause):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(StageError) as refusal:
        read_stage(tmp_path / name)
    assert cause in refusal.value.cause


def test_frames_keep_their_own_lengths_and_loop():
    piece = Piece((Frame(None, 250), Frame(None, 500)), 0, 0)
    assert [piece.frame_at(seconds) for seconds in (0, 0.24, 0.25, 0.74, 0.75)] == [0, 0, 1, 1, 0]
