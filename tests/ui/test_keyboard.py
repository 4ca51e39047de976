import statistics

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.words.completions import complete, warm_up
from game.rules.match_game.questions import Answer
from game.shell.screen import Screen
from game.ui.keyboard import OnScreenKeyboard
from tools.measure_typing import five_letter_words, presses

UP, DOWN, LEFT, RIGHT, A = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.SOUTH
AREA = pygame.Rect(356, 196, 1468, 556)


def three_words(text):
    return [Answer("Ant", "🐜"), Answer("Apple", "🍎"), Answer("Always")]


class Desk(Screen):
    def __init__(self, couch, suggest, limit):
        super().__init__(couch)
        self.keyboard = OnScreenKeyboard(AREA, self.settings, self.audio, suggest, limit)

    def offers(self, device):
        return self.keyboard.offers()

    def paint(self, paint):
        self.keyboard.paint(paint)


@pytest.fixture
def write(rig):
    pad = rig.plug()

    def write(*buttons, suggest=None, limit=24):
        rig.stack.push(Desk(rig.couch, suggest, limit))
        rig.sounds.clear()
        rig.press(pad, *buttons)
        rig.draw()
        return rig.top.keyboard

    return write


def test_letters_digits_space_delete_and_done(write):
    keyboard = write(A, RIGHT, A, A, Button.LB, Button.RB, UP, A, Button.RB, Button.NORTH, A)
    assert (keyboard.text, keyboard.done) == ("Ab 2", True)


def test_the_cursor_wraps_round_to_the_done_key(write):
    assert write(A, LEFT, UP, A).done
    assert write(RIGHT, LEFT, LEFT, DOWN, DOWN, DOWN, RIGHT, A).text == "A"


def test_the_accent_page_lasts_for_one_letter(write):
    assert write(LEFT, LEFT, DOWN, DOWN, A, UP, UP, A, A).text == "Éj"


def test_refusals_change_nothing(rig, write):
    keyboard = write(Button.NORTH, Button.LB, Button.RB, A, A, A, limit=2)
    assert (keyboard.text, keyboard.done) == ("Aa", False)
    assert rig.sounds == ["refuse"] * 3 + ["key"] * 2 + ["refuse"]


@pytest.mark.parametrize(
    ("buttons", "word"),
    [([Button.WEST], "Ant"), ([Button.EAST, A], "Apple"), ([UP, LEFT, A], "Always")],
)
def test_a_completion_is_taken_and_leaves_the_cursor_on_done(write, buttons, word):
    keyboard = write(A, *buttons, A, suggest=three_words)
    assert (keyboard.text, keyboard.done) == (word, True)


def test_a_pointer_clicks_keys_and_completions(rig, write):
    keyboard = write(suggest=three_words)
    rig.click(keyboard.place_of((1, 0)).center)
    assert keyboard.text == "B"
    rig.click(rig.words()["Always"].center)
    rig.click(keyboard.place_of((10, 3)).center)
    assert (keyboard.text, keyboard.done) == ("Always", True)


def test_completions_keep_to_the_limit(write):
    assert write(A, suggest=three_words, limit=3).words == [Answer("Ant", "🐜")]


def test_every_press_sounds_the_same(rig, write):
    write(RIGHT, A, DOWN, A, Button.RB, Button.LB, Button.EAST, Button.WEST, suggest=three_words)
    assert rig.sounds == ["key"] * 8


def test_a_common_word_takes_at_most_twenty_presses(rig):
    warm_up()  # or the thread that loads the words may not have finished
    counts = [presses(word, complete, rig.app.audio) for word in five_letter_words()[::5]]
    assert statistics.median(counts) <= 20
