"""Draws the built-in stages into levels/. From the repository root: python -m tools.make_stages [NAME ...]"""

import argparse

from game.paths import LEVELS
from tools.stage_art import jungle, ocean, space, sweets
from tools.stage_art.tiled_map import write_stage

STAGES = {"jungle": jungle.design, "ocean": ocean.design, "space": space.design, "sweets": sweets.design}


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws the built-in stages into levels/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(STAGES)} (default: all)")
    names = parser.parse_args().names or list(STAGES)
    if unknown := [name for name in names if name not in STAGES]:
        parser.error(f"no stage is called {unknown[0]!r}; choose from {', '.join(STAGES)}")
    for name in names:
        path = LEVELS / name / f"{name}.tmx"
        write_stage(STAGES[name](), path)
        print(path)


if __name__ == "__main__":
    main()
