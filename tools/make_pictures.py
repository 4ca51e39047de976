"""Plays the real game with virtual pads, for the manual's pictures.

From the project's folder: python -m tools.make_pictures
"""

from pathlib import Path
from typing import Any

from PIL import Image

from tools.unseen import unseen

FOLDER = Path("docs/pictures")
_SIZE = (960, 540)
_FRAMES_PER_STILL = 3


def _still(rig: Any) -> Image.Image:
    screen = rig.draw()
    whole = Image.frombytes("RGB", screen.size, screen.get_buffer().raw, "raw", "BGRX")
    return whole.resize(_SIZE, Image.Resampling.LANCZOS)


def _film(rig: Any, seconds: float) -> list[Image.Image]:
    stills = []
    for _ in range(round(seconds * 60 / _FRAMES_PER_STILL)):
        rig.wait(_FRAMES_PER_STILL / 60)
        stills.append(_still(rig))
    return stills


def _save_film(stills: list[Image.Image], path: Path) -> None:
    """With one palette for all, whatever stands still is stored once."""
    sample = Image.new("RGB", (_SIZE[0], _SIZE[1] * 2))
    for row, still in enumerate((stills[0], stills[-1])):
        sample.paste(still, (0, row * _SIZE[1]))
    palette = sample.quantize(255)
    first, *rest = (still.quantize(palette=palette, dither=Image.Dither.NONE) for still in stills)
    first.save(path, save_all=True, append_images=rest, duration=1000 * _FRAMES_PER_STILL // 60, loop=0)


def _for_parents(rig: Any, pads: list[Any]) -> None:
    from game.engine.input.actions import Button
    from game.shell.screen_choice import ScreenChoice
    from game.shell.title.title import Title

    def save(name: str) -> None:
        rig.wait(1.5)
        _still(rig).save(FOLDER / name, quality=88)

    rig.stack.reset(Title(rig.couch), ScreenChoice(rig.couch))
    save("which-screen.jpg")
    rig.stack.pop()
    for pad in pads:
        rig.press(pad, Button.SOUTH)
    rig.press(pads[1], Button.NORTH)
    save("joining.jpg")
    rig.couch.open_grown_ups()
    save("grown-ups.jpg")


def main() -> None:
    with unseen():
        from game.engine.input.actions import Button
        from game.match_game.screens.studio.beats import Beat
        from game.match_game.screens.tiles.button_tiles import BUTTONS
        from tests.support import cube_play
        from tests.support.listening import XBOX_PAD
        from tests.support.rig import Rig

        rig = Rig(seed=1)
        _for_parents(rig, [rig.plug(**XBOX_PAD) for _ in range(2)])
        rig.close()

        rig = Rig(seed=1)
        pads = [rig.plug(**XBOX_PAD) for _ in range(2)]
        rig.reach_setup(0, pads)
        rig.press(pads[0], Button.SOUTH)
        game = rig.top
        for _ in range(5):
            cube_play.settle(rig, game)
            cube_play.take_turn(rig, game, pads)
        cube_play.settle(rig, game)
        stills = []
        for _ in pads:
            pad = pads[game.state.to_act]
            for button, seconds in ((Button.NORTH, 0.8), (Button.SOUTH, 0.4), (Button.SOUTH, 1.9)):
                rig.press(pad, button)
                game.guide.hush()
                stills += _film(rig, seconds)
        _save_film(stills, FOLDER / "push.gif")

        rig.couch.go_to_hub()
        rig.press(pads[0], Button.RIGHT, Button.SOUTH, Button.SOUTH)
        game = rig.top
        rig.until(lambda: game.phase == "answering")
        rig.wait(3)
        _still(rig).save(FOLDER / "wall.jpg", quality=88)
        asked = game.state.current
        for seat, pad in enumerate(pads):
            rig.press(pad, BUTTONS[asked.wall_of(seat).index(asked.question.answers[0])])
        rig.until(lambda: game.phase == Beat.SCORES)
        rig.wait(3.5)
        _still(rig).save(FOLDER / "reveal.jpg", quality=88)
        rig.close()


if __name__ == "__main__":
    main()
