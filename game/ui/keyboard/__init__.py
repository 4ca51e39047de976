"""Writing with a pad."""

from game.ui.keyboard.widget import OnScreenKeyboard

__all__ = ["OnScreenKeyboard"]
