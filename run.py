"""Sets up a private environment in .venv, then plays or tests. It needs nothing but Python.

python run.py [couch-match arguments]
python run.py test [pytest arguments]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Installs the project with this extra, unless its requirements and its word tables are up to date."""
    from tools.tables.files import up_to_date  # here, since an older Python cannot import it

    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(wanted + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest and up_to_date():
        return
    print("Setting up. This needs the internet and takes a minute.", file=sys.stderr)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        # Linked, as `python -m venv` does it: a copy of some Mac Pythons cannot start.
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{extra}]" if extra else "."
    subprocess.run([*pip, "-c", "constraints.txt", "-e", project], cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(digest)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python may run)
        sys.exit("Couch Match needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        install("test" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
