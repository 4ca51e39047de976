"""Synthesise the loops into assets/music. Needs the `tools` extra. Run as: python -m tools.make_music"""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.paths import ASSETS
from tools.music.scores import SCORES
from tools.music.studio import record
from tools.sound.instruments import RATE

SEED = 1


def write(name: str, folder: Path) -> None:
    wave = record(SCORES[name], np.random.default_rng([SEED, *name.encode()]))
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=0.72) as file:
        for first in range(0, len(wave), RATE):  # one long write overflows the encoder's stack
            file.write(wave[first : first + RATE])
    print(f"{path}: {len(wave) / RATE:.1f} s, {path.stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SCORES, help="make just this loop")
    parser.add_argument("--folder", type=Path, default=ASSETS / "music", help="in place of assets/music")
    options = parser.parse_args()
    try:
        for name in [options.only] if options.only else SCORES:
            write(name, options.folder)
    except (OSError, soundfile.LibsndfileError) as error:
        sys.exit(f"make_music: {error}")


if __name__ == "__main__":
    main()
