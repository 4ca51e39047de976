"""Draws the built-in stages into levels/. Run from the repository root: python -m tools.make_stages"""

from game.paths import LEVELS
from tools.stage_art import jungle
from tools.stage_art.tiled_map import write_stage

STAGES = {"jungle": jungle.design}


def main() -> None:
    for name, design in STAGES.items():
        path = LEVELS / name / f"{name}.tmx"
        write_stage(design(), path)
        print(path)


if __name__ == "__main__":
    main()
