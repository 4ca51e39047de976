"""Times the heaviest stages that a map can hold: `python -m tools.measure_stages`."""

import statistics
import tempfile
import time
from pathlib import Path
from xml.etree.ElementTree import ElementTree, SubElement, parse

import pygame

from game.cubes.art.scenery import Scenery
from game.cubes.stages import SIZE, read_stage
from game.paths import LEVELS

STILL, MOVING = 1, 2


def write_map(folder: Path, tile: tuple[int, int], layers: list[list[int]], frames=2, objects=0) -> Path:
    """The Jungle with other scenery. A layer's list is repeated to fill it. Every tile is half clear."""
    root = parse(LEVELS / "jungle" / "jungle.tmx").getroot()
    root[:] = [child for child in root if child.tag not in ("tileset", "layer")]
    size = {"tilewidth": str(tile[0]), "tileheight": str(tile[1])}
    columns, rows = SIZE[0] // tile[0], SIZE[1] // tile[1]
    grid = {"width": str(columns), "height": str(rows)}
    root.attrib.update(size | grid)
    sheet = pygame.Surface((2 * tile[0], tile[1]), pygame.SRCALPHA)
    sheet.fill((200, 60, 60, 128))
    sheet.fill((60, 60, 200, 128), ((0, 0), tile))
    pygame.image.save(sheet, folder / "sheet.png")
    tileset = SubElement(root, "tileset", size, firstgid="1", name="sheet")
    SubElement(tileset, "image", source="sheet.png")
    animation = SubElement(SubElement(tileset, "tile", id="1"), "animation")
    for frame in range(frames):
        SubElement(animation, "frame", tileid=str(frame % 2), duration="100")
    for gids in layers:
        data = SubElement(SubElement(root, "layer", grid, name="layer"), "data", encoding="csv")
        data.text = ",".join(str(gids[cell % len(gids)]) for cell in range(columns * rows))
    for number in range(objects):
        SubElement(root.find("objectgroup"), "object", id=str(100 + number), x="1", y="1")
    ElementTree(root).write(folder / "heavy.tmx")
    return folder / "heavy.tmx"


CASES = {
    "194,400 animated cells": ((8, 8), [[MOVING]] * 6),
    "162,000 still cells over 32,400 animated": ((8, 8), [[MOVING]] + [[STILL]] * 5),
    "194,400 still cells": ((8, 8), [[STILL]] * 6),
    "Two animated layers of 40 × 60 tiles": ((40, 60), [[MOVING]] * 2),
    "50 animated layers of 120 × 120 tiles": ((120, 120), [[MOVING]] * 50),
    "100 still layers": ((120, 120), [[STILL]] * 100),
    "32,400 cells of 100 frames each": ((8, 8), [[MOVING]], 100),
    "50,000 objects": ((120, 120), [[STILL]], 2, 50_000),
}


def main() -> None:
    screen = pygame.Surface(SIZE)
    print("| Stage | Held still | Reading | Scenery in a frame |\n|---|---|---|---|")
    for name, case in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            path = write_map(Path(folder), *case)
            began = time.thread_time()
            stage = read_stage(path)
            reading = time.thread_time() - began
            scenery = Scenery(stage)
        frames = []
        for frame in range(60):
            began = time.thread_time()
            scenery.draw(screen, frame / 60)
            frames.append(1000 * (time.thread_time() - began))
        print(f"| {name} | {stage.held_still:,} | {reading:.1f} s | {statistics.median(frames):.1f} ms |")


if __name__ == "__main__":
    main()
