"""The square that a phone scans."""

from functools import lru_cache

import pygame

from game.ui.painter import Painter
from game.ui.palette import WHITE


@lru_cache(maxsize=1)
def _qr_code(address: str, room: int) -> pygame.Surface:
    import segno

    rows = list(segno.make_qr(address, error="l", mask=0).matrix_iter(border=3))
    dots = bytes(0 if dark else 255 for row in rows for dark in row for _ in "RGB")
    edge = room // len(rows) * len(rows)
    return pygame.transform.scale(
        pygame.image.frombytes(dots, (len(rows),) * 2, "RGB"), (edge, edge)
    ).convert()


def paint_square(paint: Painter, square: pygame.Rect, address: str) -> None:
    paint.panel(square, WHITE, 20, 0)
    paint.sprite(_qr_code(address, square.width), square.center)
