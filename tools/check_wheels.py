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


def requirements() -> dict[str, list[str]]:
    """What each command has pip fetch. Given pyproject.toml itself, uv would build the project each time."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    play = settings["build-system"]["requires"] + project["dependencies"]
    extras = project["optional-dependencies"]
    test = [each for each in extras["test"] if each != "couch-match[tables]"] + extras["tables"]
    return {"run.py": play, "run.py test": play + test}


def fault(wanted: list[str], python: str, system: str) -> str | None:
    """Why these cannot be had as wheels at their pinned versions."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "-", "--python", sys.executable]
    command += ["--constraints", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-version", python, "--python-platform", system]
    for source in (["--offline"], []):  # what one case fetched serves most of the rest, far sooner
        done = subprocess.run(
            command + source, cwd=ROOT, input="\n".join(wanted), capture_output=True, encoding="utf-8"
        )
        if done.returncode == 0:
            return None
    return done.stderr


def main() -> int:
    wanted = requirements()
    cases = list(product(wanted, PYTHONS, SYSTEMS))
    failed = 0
    for command, python, system in cases:
        if (why := fault(wanted[command], python, system)) is not None:
            failed += 1
            print(f"{command} on Python {python}, {system}: FAILED\n{why}")
    print(f"wheels: {len(cases) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
