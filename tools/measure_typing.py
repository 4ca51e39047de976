"""Counts the pad presses that common five-letter words take on the on-screen keyboard.

python -m tools.measure_typing
"""

import os
import statistics
import time
from collections.abc import Callable, Sequence

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import Button
from game.match_game.words.completions import complete, warm_up
from game.match_game.words.word_filter import is_suitable
from game.paths import ASSETS
from game.rules.judge import common_words
from game.rules.match_game.questions import Answer
from game.storage.settings import Settings
from game.ui.keyboard import OnScreenKeyboard
from game.ui.keyboard.art import SHORTCUTS, TAKE_FIRST, TO_WORDS
from game.ui.keyboard.keys import COLUMNS, PLAIN, ROWS, WORD_ROW, Command

Suggest = Callable[[str], Sequence[Answer]] | None
WORDS = 500


def _next_press(keyboard: OnScreenKeyboard, word: str) -> Button:
    """A writer who makes no slips, takes the word once it is offered, and goes the short way round."""
    if keyboard.text.lower() == word:
        return SHORTCUTS[Command.DONE]
    column, row = keyboard.cursor
    offered = [answer.text.lower() for answer in keyboard.words]
    if word in offered:
        wanted = offered.index(word)
        if wanted == 0:
            return TAKE_FIRST
        if row != WORD_ROW:
            return TO_WORDS
        across = (wanted - column) % len(offered)
        return Button.SOUTH if not across else Button.RIGHT if across <= len(offered) / 2 else Button.LEFT
    letter = word[len(keyboard.text)]
    to_row = next(index for index, keys in enumerate(PLAIN) if letter in keys)
    if across := (PLAIN[to_row].index(letter) - column) % COLUMNS:
        return Button.RIGHT if across <= COLUMNS / 2 else Button.LEFT
    if down := (to_row - row) % ROWS:
        return Button.DOWN if to_row > row and down <= ROWS / 2 else Button.UP
    return Button.SOUTH


def presses(word: str, suggest: Suggest, audio: Audio) -> int:
    keyboard = OnScreenKeyboard(pygame.Rect(0, 0, 1468, 556), Settings(), audio, suggest)
    for count in range(1, 200):
        button = _next_press(keyboard, word)
        next(filter(None, (offer.act_for(button) for offer in keyboard.offers())))()
        if keyboard.done:
            return count
    raise RuntimeError(f"Could not write {word!r}")


def five_letter_words() -> list[str]:
    """The commonest in the general list, whether or not they are ever offered."""
    words = (word for word in common_words() if len(word) == 5 and word.isascii() and word.isalpha())
    return [word for word in words if is_suitable(word)][:WORDS]


def main() -> None:
    pygame.init()
    pygame.display.set_mode((1, 1))  # pygame-gui, which holds the text, needs one
    warm_up()
    audio = Audio(ASSETS / "sounds", Settings())
    words = five_letter_words()
    for name, suggest in (("with completions", complete), ("without", None)):
        counts = [presses(word, suggest, audio) for word in words]
        tenths = statistics.quantiles(counts, n=10)
        print(f"{len(words)} words, {name}: median {tenths[4]:g} presses, nine in ten within {tenths[8]:.0f}")
    times = []
    for prefix in {word[:length] for word in words for length in range(1, 6)}:
        start = time.perf_counter()
        complete(prefix)
        times.append((time.perf_counter() - start) * 1000)
    print(f"complete(): median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms")


if __name__ == "__main__":
    main()
