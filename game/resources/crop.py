"""Which square of a photograph is shown."""

from dataclasses import dataclass, replace

MOST_ZOOM = 6.0

Size = tuple[int, int]


@dataclass(frozen=True)
class Crop:
    """Its centre, as shares of the width and the height. At first it is at the top, where heads are."""

    across: float = 0.5
    down: float = 0.0
    zoom: float = 1.0

    def __post_init__(self) -> None:
        if not (0 <= self.across <= 1 and 0 <= self.down <= 1 and 1 <= self.zoom <= MOST_ZOOM):
            raise ValueError("the square is outside the photograph")

    def square(self, size: Size) -> tuple[int, int, int]:
        """Gives its left, top and side in a picture of this size. It is always wholly inside."""
        width, height = size
        side = max(1, round(min(size) / self.zoom))
        left = _within(self.across * width - side / 2, 0, width - side)
        top = _within(self.down * height - side / 2, 0, height - side)
        return round(left), round(top), side

    def moved(self, size: Size, dx: float, dy: float) -> "Crop":
        """Moves it by so many pixels, but no further than the edge."""
        half = min(size) / self.zoom / 2
        across, down = (
            _within(_within(share * length, half, length - half) + by, half, length - half) / length
            for share, length, by in zip((self.across, self.down), size, (dx, dy), strict=True)
        )
        return replace(self, across=across, down=down)

    def zoomed(self, size: Size, times: float) -> "Crop":
        """Zooms about the middle of what is shown."""
        return replace(self.moved(size, 0, 0), zoom=_within(self.zoom * times, 1, MOST_ZOOM))


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
