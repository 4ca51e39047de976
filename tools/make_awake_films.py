"""Makes the blank, silent films that keep a phone awake. It needs ffmpeg.

From the project's folder: python -m tools.make_awake_films
"""

import subprocess

from game.paths import ASSETS

_SOURCES = "-f lavfi -i color=c=0x2c1c6c:s=32x32:r=2 -f lavfi -i anullsrc=r=48000:cl=mono -t 4"
_CODECS = {
    "mp4": "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac -b:a 8k -movflags +faststart",
    "webm": "-c:v libvpx -c:a libopus -b:a 6k -frame_duration 60",
}


def main() -> None:
    for kind, codecs in _CODECS.items():
        options = f"-v error -y {_SOURCES} {codecs} -map_metadata -1 -fflags +bitexact -flags +bitexact"
        subprocess.run(["ffmpeg", *options.split(), ASSETS / "phone" / f"awake.{kind}"], check=True)


if __name__ == "__main__":
    main()
