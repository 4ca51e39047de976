"""Where in the sticker album a picture belongs."""

from game.rules.stickers.page import Page, Sticker, Theme
from game.rules.stickers.pages import LOOK_ALIKES, PAGES


def _drawing(picture: str) -> str:
    """An emoji is drawn the same with a variation selector or without."""
    return picture.replace("\ufe0f", "")


_OWN_PLACES = {_drawing(sticker.picture): (page, sticker) for page in PAGES for sticker in page.stickers}
_PLACES = _OWN_PLACES | {_drawing(other): _OWN_PLACES[_drawing(it)] for other, it in LOOK_ALIKES.items()}


def sticker_for(picture: str, name: str = "") -> Sticker:
    """A picture that is on no page is an extra sticker, and only then is `name` used."""
    place = _PLACES.get(_drawing(picture))
    return place[1] if place else Sticker(_drawing(picture), name)


def page_of(picture: str) -> Page | None:
    place = _PLACES.get(_drawing(picture))
    return place[0] if place else None


def theme_of(picture: str) -> Theme | None:
    page = page_of(picture)
    return page.theme if page else None
