# pyinstaller build.spec  ->  dist/couch-match (.exe on Windows), one file; on macOS, dist/Couch Match.app.
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.paths import ASSETS
from tools import make_tables
from tools.executable.contents import UNUSED_MODULES, data_files, is_used, without_twins
from tools.executable.licences import uncredited

make_tables.main()

analysis = Analysis(
    ["game/__main__.py"],
    pathex=[SPECPATH],
    datas=data_files(Path(workpath, "packed")),
    excludes=UNUSED_MODULES,
)
binaries = without_twins([entry for entry in analysis.binaries if is_used(entry[0])])
datas = [entry for entry in analysis.datas if is_used(entry[0])]

libraries = [name for name, _, kind in binaries if kind == "BINARY"]
if missing := uncredited([name for name, _, _ in analysis.pure + datas], libraries):
    raise SystemExit(f"Credit these in CREDITS.md, or leave them out in tools/executable: {', '.join(missing)}")


def stripped(name, source, kind):
    """Python's own libraries can be three parts debugging symbols. Those of a wheel may not survive strip."""
    if sys.platform != "linux" or not name.startswith(("libpython", "python3")) or kind == "SYMLINK":
        return name, source, kind
    copy = Path(workpath, "stripped", name)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-debug", copy], check=True)
    return name, str(copy), kind


binaries = [stripped(*entry) for entry in binaries]
program = (PYZ(analysis.pure), analysis.scripts)
icon = str(ASSETS / "icon.png")
options = {"name": "couch-match", "console": False, "upx": False}

if sys.platform == "darwin":
    # An app is already one thing to double-click, and PyInstaller is dropping one-file apps.
    folder = COLLECT(EXE(*program, exclude_binaries=True, **options), binaries, datas, name="app", upx=False)
    about = {
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can be used as controllers.",
    }
    BUNDLE(folder, name="Couch Match.app", icon=icon, bundle_identifier="couch-match", version=__version__, info_plist=about)
else:
    # In the C locale too, file names are UTF-8.
    utf8 = [("X utf8", None, "OPTION")]
    EXE(*program, utf8, binaries, datas, icon=icon if sys.platform == "win32" else None, **options)
