"""Records the lines that have no take yet, then fills assets/voice with the takes that the game needs.

Needs the `voice` extra and npm. From the project's folder: python -m tools.make_voice
A run can be stopped, and the next goes on from there.
"""

import argparse
import json
from pathlib import Path

import soundfile

from game.engine.audio.clips import INDEX, clip_name
from game.paths import ASSETS
from tools.voice.lines import all_lines
from tools.voice.takes import DEFAULT_FOLDER, record_missing

FOLDER = ASSETS / "voice"


def fill_assets(lines: list[str], takes: Path) -> None:
    clips = {line: FOLDER / clip_name(line) for line in lines}
    FOLDER.mkdir(exist_ok=True)
    for stale in set(FOLDER.glob("*.opus")) - set(clips.values()):
        stale.unlink()
    for clip in clips.values():
        clip.write_bytes((takes / clip.name).read_bytes())
    seconds = {line: round(soundfile.info(clip).duration, 2) for line, clip in clips.items()}
    (FOLDER / INDEX).write_text(json.dumps(seconds, indent=0, ensure_ascii=False) + "\n", "utf-8")
    size = sum(path.stat().st_size for path in FOLDER.iterdir())
    print(f"{len(clips)} clips, {sum(seconds.values()):.0f} s, {size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--takes", type=Path, default=DEFAULT_FOLDER, metavar="DIR", help="keep takes here (%(default)s)")
    add("--lines", type=Path, metavar="FILE", help="record this file's rows, and leave assets/voice alone")
    add("--again", nargs="+", default=[], metavar="LINE", help="take these lines again")
    options = parser.parse_args()
    rows = options.lines.read_text("utf-8").splitlines() if options.lines else all_lines()
    lines = [row for row in rows if row.strip()]
    if unknown := set(options.again) - set(lines):
        parser.error(f"not among the lines: {sorted(unknown)}")
    for line in options.again:
        (options.takes / clip_name(line)).unlink(missing_ok=True)
    record_missing(lines, options.takes)
    if not options.lines:
        fill_assets(lines, options.takes)


if __name__ == "__main__":
    main()
