"""Builds the executable and a bare one-file pygame-ce window, and times the title screen against that window.

python -m tools.measure_executable [--runs N] [--no-build] [--picture FILE]

For Linux. SDL's dummy driver saves each frame that is shown, so neither program is changed to be timed.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from tools.executable.built import BUILT, LARGEST, ROOT
from tools.unseen import unseen_environment

SLOWEST = 3.0  # times the bare window
_PATIENCE = 60  # seconds
_SCRATCH = ROOT / "build" / "bare"
_BARE = """\
import pygame

pygame.display.init()
screen = pygame.display.set_mode((1920, 1080))
clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    screen.fill("orange")
    pygame.display.flip()
    clock.tick(60)
"""


def _pyinstaller(folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)


def build_bare() -> Path:
    """With PyInstaller's defaults, less what pygame would only pick up from a developer's environment."""
    _SCRATCH.mkdir(parents=True, exist_ok=True)
    (_SCRATCH / "bare.py").write_text(_BARE)
    left_out = [f"--exclude-module={name}" for name in ("numpy", "PIL", "pkg_resources", "setuptools")]
    _pyinstaller(_SCRATCH, "--onefile", "--noupx", *left_out, "bare.py")
    return _SCRATCH / "dist" / "bare"


def nth_picture(program: Path, number: int) -> tuple[float, Image.Image]:
    """The seconds from launch until this many different pictures, black aside, were shown, and the last."""
    seen = set()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = unseen_environment(folder / "home") | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        began = time.time()
        with subprocess.Popen([program], cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                while process.poll() is None and time.time() < began + _PATIENCE:
                    time.sleep(0.05)
                    for frame in sorted(folder.glob("SDL_window*.bmp"))[:-1]:  # the last may be half written
                        with Image.open(frame) as file:
                            picture = file.convert("RGB")
                        if picture.getbbox():
                            seen.add(picture.tobytes())
                        if len(seen) == number:
                            return frame.stat().st_mtime - began, picture
            finally:
                process.terminate()
    raise SystemExit(f"{program} showed nothing.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=11, metavar="N")
    parser.add_argument("--no-build", action="store_true", help="time the executable already in dist/")
    parser.add_argument("--picture", type=Path, metavar="FILE", help="save the frame that stopped the clock")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    if not args.no_build:
        _pyinstaller(ROOT, "build.spec")
    elif not BUILT.is_file():
        parser.error(f"there is no {BUILT}")
    programs = {"bare window": build_bare(), "Couch Match": BUILT}
    seconds = {name: [] for name in programs}
    for _ in range(args.runs + 1):
        for name, program in programs.items():
            taken, picture = nth_picture(program, 2 if program == BUILT else 1)  # the logo comes first
            seconds[name].append(taken)
    if args.picture:
        picture.save(args.picture)
    medians = []
    for name, program in programs.items():
        warm = seconds[name][1:]
        medians.append(statistics.median(warm))
        spread = f"{min(warm):.2f} to {max(warm):.2f}"
        print(f"{name}: {program.stat().st_size:,} bytes, median {medians[-1]:.2f} s ({spread})")
    ratio = medians[1] / medians[0]
    print(f"{ratio:.2f} times the bare window. The limits are {SLOWEST:g} times and {LARGEST:,} bytes.")
    return int(ratio > SLOWEST or BUILT.stat().st_size > LARGEST)


if __name__ == "__main__":
    sys.exit(main())
