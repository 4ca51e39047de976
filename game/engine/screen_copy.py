"""A copy of the whole screen, in bands: getting all 8 MB from the system at once would hold up a frame."""

import pygame

_BAND = 120  # rows


class ScreenCopy:
    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        self._bands: list[pygame.Surface] = []
        self.holds: object = None  # as named by whoever last took it

    @property
    def missing(self) -> pygame.Rect:
        """The part that it does not hold yet. It is empty once the copy is whole."""
        whole = self._screen.get_rect()
        return whole.clip(whole.move(0, _BAND * len(self._bands)))

    def grow(self) -> None:
        """Copies one more band, if any is missing."""
        if missing := self.missing:
            band = missing.move_to(height=min(_BAND, missing.height))
            self._bands.append(self._screen.subsurface(band).copy())

    def retake(self, holds: object = None) -> None:
        """Copies all of the screen as it is now."""
        self.holds = holds
        self.retake_part(self._screen.get_rect())
        while self.missing:
            self.grow()

    def retake_part(self, area: pygame.Rect) -> None:
        for index, band in enumerate(self._bands):
            band.blit(self._screen, area.move(0, -index * _BAND), area)

    def draw(self, onto: pygame.Surface, x: int = 0) -> None:
        onto.fblits([(band, (x, index * _BAND)) for index, band in enumerate(self._bands)])
