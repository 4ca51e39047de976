"""Synthesise the sound effects into assets/sounds. Needs the `tools` extra."""

import argparse
import io
import sys
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
from sound.effects import EFFECTS, TAKES
from sound.instruments import RATE, detune
from sound.mastering import decibels, loudness, master, peak

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
SEED = 1


def encode(take: str) -> bytes:
    name, cents = TAKES[take]
    # Seeded by name, so changing one effect leaves the others as they are.
    rng = np.random.default_rng([SEED, *name.encode()])
    effect, ogg = EFFECTS[name], io.BytesIO()
    wave = master(detune(effect.play(rng), cents), effect.level)
    soundfile.write(ogg, wave, RATE, format="OGG", subtype="VORBIS", compression_level=0.3)
    return ogg.getvalue()


def already_holds(path: Path, ogg: bytes) -> bool:
    """Compare samples: each Ogg stream gets a random serial number, so the bytes always differ."""
    try:
        return np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(ogg))[0])
    except soundfile.LibsndfileError:
        return False


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    written = 0
    for name in TAKES:
        path, ogg = folder / f"{name}.ogg", encode(name)
        if not already_holds(path, ogg):
            path.write_bytes(ogg)
            written += 1
    print(f"{written} written, {len(TAKES) - written} unchanged in {folder}")


def measure(folder: Path) -> None:
    print("In dB of full scale. Loudness: A-weighted RMS of the loudest 100 ms. Ends: first or last sample.")
    print(f"{'name':10}{'seconds':>8}{'peak':>8}{'loudness':>10}{'target':>8}{'ends':>8}")
    for name, effect in EFFECTS.items():
        with (folder / f"{name}.ogg").open("rb") as file:
            wave, rate = soundfile.read(file)
        ends = decibels(max(abs(wave[0]), abs(wave[-1])))
        print(f"{name:10}{len(wave) / rate:8.2f}{peak(wave):8.1f}", end="")
        print(f"{loudness(wave):10.1f}{effect.level:8d}{ends:8.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", action="store_true", help="print each file's figures; write nothing")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="use this in place of assets/sounds")
    options = parser.parse_args()
    try:
        (measure if options.measure else write)(options.folder)
    except (OSError, soundfile.LibsndfileError) as error:
        sys.exit(f"make_sounds: {error}")


if __name__ == "__main__":
    main()
