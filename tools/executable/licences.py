"""Finds whatever a build has picked up that CREDITS.md gives no licence for."""

import re
from collections.abc import Iterable
from importlib.metadata import packages_distributions
from pathlib import PurePath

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


def uncredited(modules_and_data: Iterable[str], libraries: Iterable[str]) -> list[str]:
    credited = {file.stem for credit in all_credits() for file in credit.files} | {"couch-match"}
    owners = packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name in modules_and_data}
    missing = {plain(owner) for package in packages for owner in owners.get(package, ())} - credited
    known = re.compile(f"(lib)?({'|'.join(_LIBRARIES[file] for file in credited & set(_LIBRARIES))})", re.I)
    return sorted(missing | {name for name in libraries if not known.match(PurePath(name).name)})
