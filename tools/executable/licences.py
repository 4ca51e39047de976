"""Finds whatever a build has picked up that CREDITS.md gives no licence for."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import files, packages_distributions
from pathlib import PurePath

from game.paths import ASSETS
from game.resources.credits import all_credits

# The licence file of each native library, by how its name starts once "lib" is taken off.
_LIBRARIES = {
    "brotli": "brotli",
    "bzip2": "bz2",
    "expat": "expat",
    "flac": "flac",
    "freetype": "freetype",
    "gcc-runtime": r"gcc_s_seh|stdc\+\+-6",
    "harfbuzz": "harfbuzz",
    "lgpl-sound": "asound|fluidsynth|mpg123|sndfile",
    "libffi": "ffi",
    "libjpeg-turbo": "jpeg",
    "libpng": "png",
    "libtiff": "tiff",
    "libxmp": "xmp",
    "microsoft-runtime": "api-ms-win|msvcp|ucrtbase|vcruntime",
    "ogg-vorbis": "ogg|vorbis",
    "opus": "opus",
    "pi-heif": "heif|de265",
    "pillow": "lcms2|openjp2|xau|xcb|zstd-",
    "python": "python|mpdec",
    "sdl": "sdl2",
    "wavpack": "wavpack",
    "webp": "webp|sharpyuv",
    "winpthreads": "winpthread",
    "xz": "lzma",
    "zlib": r"z\b|zlib",
}


def plain(distribution: str) -> str:
    return re.sub("[_.]", "-", distribution.lower())


def uncredited_crates(distribution: str) -> set[str]:
    """A wheel that is compiled from Rust lists its crates in a bill of materials."""
    named = set(re.findall(r"[\w-]+", (ASSETS / "licences" / "rust-crates.txt").read_text(encoding="utf-8")))
    bills = (file for file in files(distribution) or () if file.name.endswith(".cyclonedx.json"))
    parts = (part for bill in bills for part in json.loads(bill.read_text("utf-8")).get("components", ()))
    crates = (part for part in parts if part.get("purl", "").startswith("pkg:cargo/"))
    return {crate["name"] for crate in crates if crate.get("scope") != "excluded"} - named


def uncredited(modules_and_data: Iterable[str], libraries: Iterable[str]) -> list[str]:
    credited = {file.stem for credit in all_credits() for file in credit.files} | {"couch-match"}
    owners = packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name in modules_and_data}
    carried = {owner for package in packages for owner in owners.get(package, ())}
    missing = (set(map(plain, carried)) - credited).union(*map(uncredited_crates, carried))
    known = re.compile(f"(lib)?({'|'.join(_LIBRARIES[file] for file in credited & set(_LIBRARIES))})", re.I)
    return sorted(missing | {name for name in libraries if not known.match(PurePath(name).name)})
