"""Makes and edits stages in the family's folder."""

from xml.etree import ElementTree

from game.cubes.stages import copy_stage, find_stage


def new_stage():
    return copy_stage(find_stage(None))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def give_photographs(path, *names):
    tree = ElementTree.parse(path)
    for properties, name in zip(tree.findall(".//object[@type='character']/properties"), names, strict=False):
        ElementTree.SubElement(properties, "property", name="image", type="file", value=str(name))
    tree.write(path, "UTF-8")
