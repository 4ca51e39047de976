"""Starts the built executable, plays both games, opens a family's files and joins it as a phone.

python -m tools.smoke_executable [FILE]
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import SplitResult, urlsplit
from xml.etree import ElementTree

import psutil
from openpyxl import Workbook
from PIL import Image, ImageCms
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from game.paths import LEVELS
from game.phones.page import page_files
from tools.executable.built import BUILT, HEIC, LARGEST
from tools.unseen import unseen_environment

_PATIENCE = 900  # seconds; on Windows an error waits in a message box for ever
_START_UP = 120  # seconds


class Failed(Exception):
    pass


def _run(program: list[str], folder: Path, *arguments: object) -> str:
    command = [*program, *map(str, arguments)]
    environment = unseen_environment(folder / "home") | {"LC_ALL": "C"}
    # Not pipes: under Wine the desktop that the first window starts would keep them open for ever.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        try:
            done = subprocess.run(
                command, cwd=folder, env=environment, stdout=out, stderr=err, timeout=_PATIENCE
            )
        except subprocess.TimeoutExpired as error:
            raise Failed(str(error)) from error
        out.seek(0)
        err.seek(0)
        done.stdout, done.stderr = out.read(), err.read()
    log = folder / "home" / "errors.log"
    errors = (done.stderr + (log.read_bytes() if log.exists() else b"")).decode(errors="replace")
    # A thread that fails leaves the status at 0.
    if done.returncode or "Traceback" in errors:
        raise Failed(f"status {done.returncode}\n{errors}")
    return done.stdout.decode(errors="replace")


def _agrees_with_source(program: Path, folder: Path, *arguments: object) -> None:
    built = _run([str(program)], folder, *arguments)
    source = _run([sys.executable, "-X", "utf8", "-m", "game"], folder, *arguments)
    if json.loads(built) != json.loads(source):
        raise Failed(f"it printed {built[:300]}, but the source prints {source[:300]}")


def _demo(program: Path, folder: Path, game: str) -> None:
    printed = _run([str(program)], folder, "demo", game, "--seed", 3, "--fast", "--screenshots", "shots")
    if not json.loads(printed)["winners"] and game != "pair":  # a show can be lost
        raise Failed(f"nobody won: {printed}")
    if not any((folder / "shots").glob("*-results.png")):
        raise Failed("it never reached the results")


@contextmanager
def _playing(program: Path, folder: Path, errors: Path, *arguments: str) -> Iterator[subprocess.Popen]:
    """Plain play, until the block ends. With no desktop, Linux cannot wait in a message box."""
    environment = unseen_environment(folder / "home") | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    with (
        errors.open("wb") as file,
        subprocess.Popen(
            [program, *arguments], cwd=folder, env=environment, stdout=file, stderr=file
        ) as copy,
    ):
        try:
            yield copy
        finally:
            if copy.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    # A one-file build plays in a child, and clears up after it once that has gone.
                    for process in psutil.Process(copy.pid).children(recursive=True) or [copy]:
                        process.kill()


def _within_start_up(happened: Callable[[], bool]) -> bool:
    end = time.monotonic() + _START_UP
    while not happened() and time.monotonic() < end:
        time.sleep(0.1)
    return happened()


def starts_and_turns_a_second_copy_away(program: Path, folder: Path) -> None:
    lock, first_said, second_said = folder / "home" / "playing.lock", folder / "first", folder / "second"
    with _playing(program, folder, first_said) as first:
        _within_start_up(lambda: lock.exists() or first.poll() is not None)
        if not lock.exists():
            raise Failed(f"it took no lock: {first_said.read_bytes()!r}")
        with _playing(program, folder, second_said) as second:
            if not _within_start_up(lambda: b"already open" in second_said.read_bytes()):
                raise Failed(f"a second copy was not turned away: {second_said.read_bytes()!r}")
            # On other systems it waits for its message box to be closed.
            if sys.platform == "linux" and not _within_start_up(lambda: second.poll() == 1):
                raise Failed(f"a second copy did not leave with status 1: {second_said.read_bytes()!r}")
        time.sleep(5)  # to reach the title screen
        log = lock.with_name("errors.log")
        errors = first_said.read_bytes() + (log.read_bytes() if log.exists() else b"")
        if first.poll() is not None or b"Traceback" in errors:
            raise Failed(f"the first copy did not play on: {errors!r}")


def _fetches_the_page(host: str) -> None:
    for path, (_, content) in page_files().items():
        connection = HTTPConnection(host, timeout=_START_UP)
        connection.request("GET", path)
        with connection.getresponse() as response:
            if response.status != 200 or response.read() != content:
                raise Failed(f"{path} is not as in the source: status {response.status}")


def _joins(address: SplitResult) -> None:
    """It goes as far as the QR code, which has a library of its own."""
    host, taps = address.netloc, ["More", "Grown-ups", "I'm a grown-up", "Phones", "Dino", "Leave"]
    pictured = False
    with connect(f"ws://{host}/socket", origin=f"http://{host}", proxy=None, max_queue=None) as phone:
        phone.send(json.dumps({"type": "hello", "secret": address.fragment}))
        for number, label in enumerate(taps, 1):
            keys = {}
            while label not in keys:
                try:
                    message = json.loads(phone.recv(_START_UP))
                except TimeoutError as error:
                    raise Failed(f"the phone was never offered {label!r}") from error
                pictured |= message["type"] == "picture"
                keys = {
                    each["label"]: each["key"]
                    for group in message.get("groups", ())
                    for each in group["choices"]
                }
            time.sleep(1)  # for the TV to draw that screen
            phone.send(json.dumps({"type": "tap", "number": number, "key": keys[label]}))
    if not pictured:
        raise Failed("the phone was sent no picture")


def serves_phones(program: Path, folder: Path) -> None:
    said, log = folder / "said", folder / "home" / "errors.log"

    def join_line() -> re.Match[bytes] | None:
        return re.search(rb'^\{"join".*\n', said.read_bytes(), re.MULTILINE)

    with _playing(program, folder, said, "--phones", "127.0.0.1") as game:
        _within_start_up(lambda: bool(join_line()) or game.poll() is not None)
        if not (line := join_line()):
            raise Failed(f"it did not say where to join: {said.read_bytes()!r}")
        address = urlsplit(json.loads(line[0])["join"])
        if address.hostname != "127.0.0.1":
            raise Failed(f"it listens on {address.hostname}")
        try:
            _fetches_the_page(address.netloc)
            _joins(address)
        finally:
            errors = said.read_bytes() + (log.read_bytes() if log.exists() else b"")
            if b"Traceback" in errors:
                raise Failed(errors.decode(errors="replace"))


def plays_cubes(program: Path, folder: Path) -> None:
    _demo(program, folder, "cubes")


def plays_the_match_game(program: Path, folder: Path) -> None:
    _demo(program, folder, "singles")


def plays_the_show(program: Path, folder: Path) -> None:
    _demo(program, folder, "pair")


def has_every_question(program: Path, folder: Path) -> None:
    _agrees_with_source(program, folder, "check", "--json")


def opens_a_workbook(program: Path, folder: Path) -> None:
    book = Workbook()
    book.active.append(["Name a pet", "dog", "cat", "ежик", 7])
    book.save(folder / "our deck.xlsx")
    _agrees_with_source(program, folder, "check", "--json", folder / "our deck.xlsx")


def opens_a_stage_with_photographs(program: Path, folder: Path) -> None:
    stage = shutil.copytree(LEVELS / "jungle", folder / "stage") / "jungle.tmx"
    tree = ElementTree.parse(stage)
    characters = tree.findall(".//object[@type='character']/properties")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for kind in ("jpg", "png", "webp"):
        Image.new("RGB", (90, 60), "orange").save(stage.with_name(f"фото.{kind}"), icc_profile=profile)
    shutil.copyfile(HEIC, stage.with_name("фото.heic"))
    for kind, properties in zip(("jpg", "png", "webp", "heic"), characters[:4], strict=True):
        ElementTree.SubElement(properties, "property", name="image", type="file", value=f"фото.{kind}")
    tree.write(stage, "UTF-8")
    _agrees_with_source(program, folder, "check", "--json", stage)


def is_small_enough(program: Path, folder: Path) -> None:
    size = program.stat().st_size
    if sys.platform == "darwin":  # an app is a folder, and is downloaded as a zip
        files = [file for file in program.parents[1].rglob("*") if file.is_file() and not file.is_symlink()]
        size = sum(len(zlib.compress(file.read_bytes())) for file in files)
    if size > LARGEST:
        raise Failed(f"{size:,} bytes is over {LARGEST:,}")


CHECKS = (
    starts_and_turns_a_second_copy_away,
    serves_phones,
    plays_cubes,
    plays_the_match_game,
    plays_the_show,
    has_every_question,
    opens_a_workbook,
    opens_a_stage_with_photographs,
    is_small_enough,
)


def _fault(check, program: Path) -> str | None:
    with tempfile.TemporaryDirectory(prefix="диван 沙发 ") as folder:
        try:
            check(program, Path(folder))
        except (Failed, OSError, json.JSONDecodeError, HTTPException, WebSocketException) as error:
            return str(error)
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path, default=BUILT)
    program = parser.parse_args().file.resolve()
    if not program.is_file():
        parser.error(f"there is no {program}: run pyinstaller build.spec")
    with ThreadPoolExecutor(2) as pool:
        faults = list(pool.map(lambda check: _fault(check, program), CHECKS))
    for check, fault in zip(CHECKS, faults, strict=True):
        print(f"{check.__name__.replace('_', ' ')}: {'ok' if fault is None else f'FAILED: {fault!a}'}")
    failed = sum(fault is not None for fault in faults)
    print(f"executable: {len(faults) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
