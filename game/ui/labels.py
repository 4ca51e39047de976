"""The pygame-gui buttons that show a menu's labels.

A button keeps about ten pictures of its own size, so each is no larger than its words, and menus share them.
"""

import json
from functools import cache, lru_cache

import pygame
from pygame_gui import UIManager
from pygame_gui.core.interfaces import IGUIFontInterface
from pygame_gui.elements import UIButton

from game.paths import ASSETS
from game.ui.palette import SCREEN
from game.ui.text import font_path

_INDENT = 96  # from the left of the row


@cache
def _manager(size: int) -> UIManager:
    theme = json.loads((ASSETS / "theme.json").read_text(encoding="utf-8"))
    theme["button"]["font"] = {"name": "fredoka", "size": str(size), "regular_path": str(font_path())}
    manager = UIManager(SCREEN.size, theme, enable_live_theme_updates=False)
    manager.get_theme().shape_cache.cache_surfaces.clear()  # 4 MB that only `update` would use
    return manager


def label_font(size: int) -> IGUIFontInterface:
    return _manager(size).get_theme().get_font(["button"])


@lru_cache(maxsize=18)
def _button(label: str, size: int) -> UIButton:
    _manager(size).get_theme().shape_cache.cache_short_term_lookup.clear()  # a blank of every size ever seen
    width, height = label_font(size).size(label)
    button = UIButton(pygame.Rect(0, 0, width + 4, height // 2 * 2 + 4), label, _manager(size))
    button.kill()  # out of the manager's care, which would paint it in every state and keep it for good
    return button


def draw_label(surface: pygame.Surface, row: pygame.Rect, label: str, size: int, selected: bool) -> None:
    button = _button(label, size)
    if selected and not button.is_selected:
        button.select()
        button.on_fresh_drawable_shape_ready()
    elif button.is_selected and not selected:
        button.unselect()
        button.on_fresh_drawable_shape_ready()
    if image := button.image:
        place = image.get_rect(midleft=(row.left + _INDENT, row.centery))
        surface.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)
