"""A screen's offers as the groups on a phone's page."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.engine.input.actions import Button
from game.offers.offer import Act, Offer, Stepper
from game.phones.view import Box, Choice, Group, PhoneView, Style

Take = Callable[[Offer, Act], object]  # does what a tap on an offer asks for


def phone_page(top: PhoneView, entries: Iterable[Offer | Box | Group], take: Take) -> PhoneView:
    """`top` has the title, and the rest follows in the order listed."""
    groups: list[Group] = []
    for style, alike in groupby(entries, _style):
        if style is None:
            for entry in alike:
                if isinstance(entry, Box):
                    top = replace(top, box=entry)
                elif isinstance(entry, Stepper):
                    groups.append(_stepper(entry, take))
                elif isinstance(entry, Group):
                    groups.append(entry)
        else:
            offers = [each for each in alike if isinstance(each, Offer)]
            groups.append(Group(style[0], [_choice(each, take) for each in offers], style[1]))
    return replace(top, groups=groups)


def _style(entry: Offer | Box | Group) -> tuple[Style, str] | None:
    """Neighbours that have the same style and title make one group."""
    if not isinstance(entry, Offer) or isinstance(entry, Stepper):
        return None
    return entry.on_phone.style or (Style.TILES if entry.takes_focus else Style.BUTTONS), entry.on_phone.title


def _choice(offer: Offer, take: Take) -> Choice:
    look = offer.on_phone
    goes_back = offer.button is Button.EAST or look.style is Style.BACK
    picture = look.picture or offer.picture or ("↩️" if goes_back else "")
    tap = offer.act and partial(take, offer, offer.act)
    return Choice(look.label or offer.label, picture, tap, look.chosen, look.colour, look.badge)


def _stepper(offer: Stepper, take: Take) -> Group:
    back, on = (partial(take, offer, partial(offer.step, by)) for by in (-1, 1))
    choices = [Choice("Left", "⬅️", back), Choice(offer.value, offer.picture, on), Choice("Right", "➡️", on)]
    return Group(Style.STEPPER, choices, offer.label)
