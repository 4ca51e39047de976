"""What can be done with a card in the lobby, at each step of getting ready."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.input.actions import CROSS, MOUSE, Button, Device, Via, is_phone
from game.engine.wording import word
from game.offers.offer import SIDEWAYS, UP_AND_DOWN, Act, Offer, OnPhone, Steering, Stepper
from game.party.players import LITTLE_ONE, MOST_PEOPLE, SHARING, Member
from game.phones.view import Style
from game.shell.idle import IdleLine
from game.shell.lobby.cards import Parts, places
from game.shell.lobby.gallery import Stranger
from game.shell.lobby.gathering import STRANGERS, Card, Chooser, Gathering
from game.shell.voice_lines import Call
from game.ui.prompts import Prompt

STRANGER_BUTTONS = {Stranger.NEW: Button.NORTH, Stranger.GUEST: Button.WEST}
ROW = OnPhone(Style.ROWS)
_ALSO_JOIN = (Button.NORTH, Button.WEST, Button.LB, Button.RB, Button.START, Button.SELECT)


def back(act: Act | None) -> Offer:
    """Start is no way back here, and a phone has rows of its own for it."""
    return Offer("Back", act=act, button=Button.EAST, via=Via.TV, sound="back")


def joining(gathering: Gathering, join: Act) -> Offer:
    cards = len(gathering.cards)
    place = places(cards, gathering.shows_faces)[-1] if cards < MOST_PEOPLE else None
    return Offer("Join", act=join, button=Button.SOUTH, also=_ALSO_JOIN, place=place, prompt=False, sound="")


def sharing(gathering: Gathering, card: Card) -> list[Offer]:
    """A pad can always ask, and be told that the couch is full."""
    if isinstance(card, Chooser) or not card.device or is_phone(card.device):
        return []
    share, room = partial(gathering.arrive, card.device), len(gathering.cards) < MOST_PEOPLE
    return [Offer("Share a pad", SHARING, share, button=Button.RB, prompt=room, via=Via.TV, sound="")]


def card_offers(gathering: Gathering, card: Card) -> list[Offer]:
    if isinstance(card, Chooser):
        return _finding_a_face(gathering, card)
    cards = gathering.cards
    parts = Parts(places(len(cards), gathering.shows_faces)[cards.index(card)])
    return (_when_ready if card in gathering.ready else _dressing_up)(gathering, card, parts)


def clicks(gathering: Gathering, members: list[Member]) -> list[Offer]:
    """A parent can set up these cards with no seat of their own. Its owner sets up a phone's."""
    return [
        replace(offer, via=offer.via & Via.POINTER, prompt=False)
        for member in members
        if member in gathering.ready or not is_phone(member.device)
        for offer in card_offers(gathering, member)
        if offer.place
    ]


def reminder(gathering: Gathering) -> IdleLine | None:
    """It is for the first person whom the rest are waiting for."""
    waited_for = gathering.waited_for
    if not (waited_for and (card := gathering.steered_by(waited_for[0].device))):
        return None
    say: Callable[[str], str] = partial(gathering.worded_for, card)
    devices: tuple[Device] = (card.device or "",)
    if isinstance(card, Member):
        lines = word(card.player.name), say(Call.PRESS_READY)
        return IdleLine(lines, Prompt(Button.SOUTH, "Ready", "👍"), devices)
    if card.at is None:
        return IdleLine((say(Call.MOVE_THE_HAND),), Prompt(CROSS, "Find yourself", "👆"), devices)
    return IdleLine((say(Call.PRESS_CLAIM),), Prompt(Button.SOUTH, "That's me!", "🙋"), devices)


def _finding_a_face(gathering: Gathering, chooser: Chooser) -> list[Offer]:
    press = partial(gathering.press, chooser)
    choices = [("That's me!", Button.SOUTH, chooser.at)]
    choices += [(STRANGERS[tile][0], button, tile) for tile, button in STRANGER_BUTTONS.items()]
    taken = gathering.taken
    faces = [
        Offer(
            str(tile),
            act=partial(gathering.take, chooser, tile),
            place=place,
            via=Via.POINTER,
            hover=partial(gathering.point, chooser, tile),
            sound="",
        )
        for tile, place in gathering.gallery.places.items()
        if chooser.device == MOUSE and tile not in taken
    ]
    return [
        *faces,
        Steering("Find yourself", "👆", move=partial(gathering.move, chooser)),
        *(
            Offer(label, act=partial(press, tile), button=button, via=Via.BUTTONS, prompt=False, sound="")
            for label, button, tile in choices
        ),
    ]


def _when_ready(gathering: Gathering, member: Member, parts: Parts) -> list[Offer]:
    """A shared pad takes each of its players through their card again."""
    alone = partial(gathering.dress_up, member)
    if is_phone(member.device):
        return [Offer("Wait for me", "✋", alone, place=parts.card, via=~Via.BUTTONS, sound="back")]
    on_this_pad = (each for each in gathering.party.people if each.device == member.device)
    return [
        Offer("Change my look", act=alone, place=parts.card, via=Via.POINTER, sound="pop"),
        Offer("Dress up", "🎩", partial(gathering.dress_up, *on_this_pad), button=Button.NORTH, sound="pop"),
    ]


def _dressing_up(gathering: Gathering, member: Member, parts: Parts) -> list[Offer]:
    player = member.player
    ready = Offer(
        "Ready",
        "👍",
        partial(gathering.get_ready, member),
        button=Button.SOUTH,
        also=(Button.START,),
        place=parts.foot,
        prompt=False,
    )
    avatar = Stepper(
        "Your picture",
        player.avatar,
        step=partial(gathering.change_avatar, member),
        value=player.name,
        pair=SIDEWAYS,
        place=parts.next_face,
        back_place=parts.last_face,
        prompt=False,
    )
    badge = Offer(
        "Little one",
        LITTLE_ONE,
        partial(gathering.toggle_little_one, member),
        button=Button.NORTH,
        place=parts.badge,
        prompt=False,
        sound="hint",
        on_phone=OnPhone(Style.ROWS, chosen=player.little_one),
    )
    up_and_down = replace(avatar, pair=UP_AND_DOWN, place=None, via=Via.BUTTONS)
    if hats := gathering.party.hats_of(member):
        up_and_down = Stepper(
            "Your hat",
            player.hat or hats[-1],
            step=partial(gathering.change_hat, member),
            value="On" if player.hat else "None",
            pair=UP_AND_DOWN,
            place=parts.hat,
            prompt=False,
            sound="pop",
        )
    return [ready, avatar, up_and_down, badge, *_saying_who(gathering, member, parts)]


def _saying_who(gathering: Gathering, member: Member, parts: Parts) -> list[Offer]:
    party, guest = gathering.party, member.player.guest
    remembered = member.player.id in party.family
    if not (member.newcomer or remembered):
        return []
    write = partial(gathering.write_name, member)
    offers = [Offer("Name", "✏️", write, button=Button.SELECT, place=parts.name, via=Via.TV)]
    if not remembered and (party.can_remember_another or not guest):
        label, picture = STRANGERS[Stranger.NEW if guest else Stranger.GUEST]
        toggle = partial(gathering.toggle_guest, member)
        offers.append(Offer(label, picture, toggle, button=Button.WEST, sound="pop", on_phone=ROW))
    return offers
