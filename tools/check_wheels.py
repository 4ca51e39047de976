"""Checks that run.py can install from wheels alone, on every supported Python and system.

python -m tools.check_wheels
"""

import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11.2", "3.11.9", "3.12.0", "3.13.0", "3.14.0", "3.15.0")
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_35",
    "aarch64-manylinux_2_35",
)
COMMANDS = {"run.py": (), "run.py test": ("--extra", "test")}


def fault(python: str, system: str, options: tuple[str, ...]) -> str | None:
    """Why the pinned packages, and those that pip builds the project with, cannot be had as wheels."""
    builders = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", "-", *options]
    command += ["--constraints", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-version", python, "--python-platform", system]
    for source in (["--offline"], []):  # what one case fetched serves most of the rest, far sooner
        done = subprocess.run(
            command + source, cwd=ROOT, input="\n".join(builders), capture_output=True, encoding="utf-8"
        )
        if done.returncode == 0:
            return None
    return done.stderr


def main() -> int:
    cases = list(product(COMMANDS, PYTHONS, SYSTEMS))
    failed = 0
    for command, python, system in cases:
        if (why := fault(python, system, COMMANDS[command])) is not None:
            failed += 1
            print(f"{command} on Python {python}, {system}: FAILED\n{why}")
    print(f"wheels: {len(cases) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
