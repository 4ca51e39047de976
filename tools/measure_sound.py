"""Loudness, peaks and seams, as SDL_mixer decodes and mixes. Run as: python -m tools.measure_sound"""

import argparse
import os

from game.match_game.voice_lines import Call
from game.paths import ASSETS
from tools.sound import meters
from tools.sound.instruments import RATE
from tools.sound.playback import decode, recording, seam_error


def loops() -> None:
    for path in sorted((ASSETS / "music").glob("*.ogg")):
        wave = decode(path)
        print(
            f"{path.stem}: {len(wave) / RATE:.1f} s, {path.stat().st_size // 1000} kB,",
            f"{meters.lufs(wave):.1f} LUFS, {meters.true_peak(wave):.1f} dBTP,",
            f"{meters.clipped(wave)} clipped,",
            f"treble {meters.treble_share(wave):.0f} dB; seam: step {meters.seam_step(wave):.2f},",
            f"click {meters.seam_click(wave):.0f} dBFS, level {meters.seam_level(wave):+.1f} dB,",
            f"error as streamed {seam_error(path.stem):g}",
        )


def effects() -> None:
    waves = [decode(path) for path in (ASSETS / "sounds").glob("*.ogg")]
    levels = sorted(map(meters.lufs, waves))
    print(
        f"{len(waves)} effect files: {levels[0]:.1f} to {levels[-1]:.1f} LUFS,",
        f"at most {max(map(meters.true_peak, waves)):.1f} dBTP, {sum(map(meters.clipped, waves))} clipped",
    )


def mix() -> None:
    plain, ducked = (
        meters.lufs(recording("duck", line)[3 * RATE : 7 * RATE]) for line in ("", Call.TIMES_UP)
    )
    print(f"Music at the default volume: {plain:.1f} LUFS, and {ducked:.1f} under the voice")
    busy = recording("busy", Call.TIMES_UP)
    print(
        f"Music, voice and stings: {meters.lufs(busy):.1f} LUFS, {meters.true_peak(busy):.1f} dBTP,",
        f"{meters.clipped(busy)} clipped",
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mix()
    effects()
    loops()


if __name__ == "__main__":
    main()
