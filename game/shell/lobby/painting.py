"""Paints a gathering: the family's faces, a hand for each chooser, and everybody's card."""

import pygame

from game.engine.input.actions import CROSS, MOUSE, Button, Via, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.tween import overshoot
from game.party.players import GUEST, MC, PHONE_PICTURE, SHARING, Member
from game.shell.audience import Audience
from game.shell.lobby import cards
from game.shell.lobby.card_offers import STRANGER_BUTTONS
from game.shell.lobby.cards import Parts
from game.shell.lobby.gallery import Stranger, Tile
from game.shell.lobby.gathering import STRANGERS, Card, Chooser, Gathering
from game.ui.effects import paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, SEATS, WHITE, Colour, mix
from game.ui.prompts import glyph, layouts_of

_TITLE = pygame.Rect(SAFE.left, SAFE.top - 6, SAFE.width, 116)
_EACH_MISSED = 1.5  # seconds for which the invitation shows each face
_RIM = mix(NIGHT, MIST, 0.3)


def colour_of(gathering: Gathering, card: Card) -> Colour:
    every = gathering.cards
    return SEATS[every.index(card) % len(SEATS)] if card in every else MIST


class Painting:
    """It is made for one frame."""

    def __init__(self, paint: Painter, gathering: Gathering, seconds: float) -> None:
        self._paint, self._gathering, self._seconds = paint, gathering, seconds
        self._couch, self._party = gathering.couch, gathering.party
        self._controls = self._couch.app.controls
        self._cards = gathering.cards
        self._choosers = [card for card in self._cards if isinstance(card, Chooser)]

    def paint(self, last_call: float, asking: bool = False) -> None:
        """`last_call` runs from 0 to 1 once everybody is ready. It may be `asking` for more to join."""
        self._paint.backdrop()
        self._title(last_call, asking)
        if self._choosers:
            self._gallery()
        places = cards.places(len(self._cards), bool(self._choosers))
        for card, place in zip(self._cards, places, strict=False):
            shake = self._gathering.shakes.get(card)
            parts = Parts(place.move(shake.shake(14) if shake else 0, 0))
            cards.paint_blank(self._paint, parts, colour_of(self._gathering, card))
            self._chooser(card, parts) if isinstance(card, Chooser) else self._member(card, parts)
        if len(places) > len(self._cards):
            self._invitation(Parts(places[-1]), asking)

    def _title(self, last_call: float, asking: bool) -> None:
        title = "Anybody else?" if asking else "Here we go!" if last_call else "Who's playing?"
        words = self._paint.text(title, _TITLE, 96, GOLD, outline=6)
        for side in (-1, 1) if last_call else ():
            for lamp in range(3):
                centre = (words.centerx + side * (words.width // 2 + 220 - 80 * lamp), words.centery)
                self._paint.disc(centre, 30, INK)
                self._paint.disc(centre, 24, GOLD if last_call > lamp / 3 else NIGHT)

    def _gallery(self) -> None:
        places, taken = self._gathering.gallery.places, self._gathering.taken
        lit = {each.at: colour_of(self._gathering, each) for each in reversed(self._choosers)}
        for tile in sorted(places, key=lambda tile: tile in lit):
            place = places[tile].inflate((14, 14) if tile in lit else (-10, -10))
            if isinstance(tile, Stranger):
                self._stranger(tile, place, lit.get(tile))
            else:
                self._face(tile, place, lit.get(tile), taken.get(tile))
        for rank, chooser in enumerate(self._choosers):
            if chooser.at in places:
                before = sum(each.at == chooser.at for each in self._choosers[:rank])
                self._hand(chooser, places[chooser.at], before)

    def _stranger(self, tile: Stranger, place: pygame.Rect, lit: Colour | None) -> None:
        paint, (label, picture) = self._paint, STRANGERS[tile]
        paint.panel(place, lit or INK, 30, 0, WHITE if lit else _RIM)
        paint.picture(picture, (place.centerx, place.centery - 56), 110, angle=self._sway(8) if lit else 0)
        paint.text(
            label, (place.left + 8, place.centery + 10, place.width - 16, 48), 34, INK if lit else WHITE
        )
        if pads := [each.device for each in self._choosers if each.device != MOUSE]:
            symbol = glyph(STRANGER_BUTTONS[tile], layouts_of(pads, self._controls))
            pill = pygame.Rect(0, place.centery + 62, place.width - 40, 64).move_to(centerx=place.centerx)
            paint.panel(pill, INK, 32, 0)
            paint.sprite(symbol, pill.center, min(1, (pill.width - 16) / max(1, symbol.width)))

    def _face(self, id: str, place: pygame.Rect, lit: Colour | None, owner: Member | None) -> None:
        """A face that has been chosen has gone down to its card, and leaves a tick."""
        paint, player, named = self._paint, self._party.family.player(id), self._gathering.gallery.named
        room = place.move_to(height=place.height - 46 * named, top=place.top)
        radius = min(room.size) // 2 - (12 if named or lit else 5)
        paint.panel(place, lit or NIGHT, 30 if named else 20, 0, WHITE if lit else _RIM)
        paint.disc(room.center, radius, colour_of(self._gathering, owner) if owner else CREAM)
        if owner:
            paint.picture("✔️", room.center, radius)
        else:
            paint.picture(player.face, room.center, round(radius * 1.5), angle=self._sway(8) if lit else 0)
        if named:
            name = (place.left + 6, room.bottom - 8, place.width - 12, 46)
            paint.text(player.name, name, 36, INK if lit else MIST if owner else WHITE)

    def _hand(self, chooser: Chooser, place: pygame.Rect, before: int) -> None:
        """Several hands on one face stand side by side."""
        y = place.bottom - 60 if self._gathering.gallery.named else place.bottom + 4
        centre = (place.right - 8 - 54 * before, y - self._hop(chooser, 14))
        self._paint.disc(centre, 32, INK)
        self._paint.disc(centre, 28, colour_of(self._gathering, chooser))
        self._paint.picture("👆", centre, 42, angle=30)

    def _waiting_hand(self, chooser: Chooser, card: pygame.Rect) -> None:
        """Until it is moved, it swings between two arrows in the gap under the faces."""
        paint, top = self._paint, self._gathering.gallery.places[Stranger.NEW].bottom - 10
        radius = (card.top + 22 - top) // 2
        track = pygame.Rect(0, top, min(card.width - 8, 320), 2 * radius).move_to(centerx=card.centerx)
        swing = paint.sway(self._seconds, 1.6, 1)
        paint.panel(track, INK, radius, 0, WHITE)
        for way in (-1, 1):
            tip = (track.centerx + way * (track.width // 2 - 38), track.centery)
            paint.arrow(tip, 48, (way, 0), GOLD if swing * way > 0 else WHITE)
        centre = (track.centerx + swing * max(0, track.width // 2 - radius - 62), track.centery)
        paint.disc(centre, radius - 8, CREAM)
        paint.picture("👆", centre, round(radius * 1.3))

    def _chooser(self, chooser: Chooser, parts: Parts) -> None:
        paint, layouts = self._paint, layouts_of([chooser.device], self._controls)
        name, picture = self._shown_for(chooser.at)
        paint.disc(parts.face, parts.radius, CREAM)
        paint.picture(picture, parts.face, round(parts.radius * 1.5), self._pop(chooser))
        cards.paint_name(paint, parts, name)
        beat = paint.sway(self._seconds, 1, 0.1)
        if chooser.device == MOUSE:
            cards.paint_foot(paint, parts, "👆", "Find me", WHITE)
        elif chooser.at is None:
            cards.paint_foot(paint, parts, glyph(CROSS, layouts), "Find me", WHITE, beat)
            self._waiting_hand(chooser, parts.card)
        else:
            cards.paint_foot(paint, parts, glyph(Button.SOUTH, layouts), "Me!", GOLD, beat)
        cards.paint_marks(paint, parts, self._marks_of_sharing(chooser), -1)

    def _shown_for(self, tile: Tile | None) -> tuple[str, str]:
        if isinstance(tile, Stranger):
            return STRANGERS[tile]
        profile = self._party.family.of(tile or "")
        return f"{profile.name or 'Who'}?", profile.avatar or "❓"

    def _member(self, member: Member, parts: Parts) -> None:
        paint, player, size = self._paint, member.player, round(parts.radius * 1.5)
        ready = member in self._gathering.ready
        if ready:
            rays = mix(colour_of(self._gathering, member), WHITE, 0.5)
            with paint.clipped(parts.above_name):
                paint_sunburst(paint, parts.face, parts.radius * 1.9, rays, self._seconds + 1)
        paint.disc(parts.face, parts.radius, CREAM)
        if member in self._gathering.hops:
            paint.picture(
                player.face, (parts.face[0], parts.face[1] - self._hop(member, 30)), size, self._pop(member)
            )
        else:
            seconds = self._seconds + self._cards.index(member) * 0.37
            paint_bouncing(
                paint,
                player.face,
                parts.face,
                size,
                seconds,
                0.7 if ready else 1.4,
                size / (8 if ready else 30),
            )
        cards.paint_name(paint, parts, player.name)
        steered = self._gathering.steered_by(member.device) is member
        dressing_up = steered and not (ready or is_phone(member.device))
        if parts.tall or not dressing_up:  # on a short card the arrows need the room
            marks = [MC] if member is self._party.mc else self._marks_of_sharing(member)
            cards.paint_marks(paint, parts, marks, -1)
            cards.paint_marks(paint, parts, [GUEST] if player.guest else [], 1)
        if dressing_up:
            self._dressing_up(member, parts)
            return
        if player.little_one:
            cards.paint_badge(paint, parts)
        waiting = (PHONE_PICTURE, "Choosing") if is_phone(member.device) else ("⏳", "Wait")
        cards.paint_foot(paint, parts, *(("✅", "Ready!") if ready else waiting), GOLD if ready else WHITE)

    def _dressing_up(self, member: Member, parts: Parts) -> None:
        paint, layouts = self._paint, layouts_of([member.device or ""], self._controls)
        cards.paint_arrows(paint, parts, self._seconds)
        if hats := self._party.hats_of(member):
            cards.paint_hat_offer(paint, parts, member.player.hat or hats[-1])
        cards.paint_badge_offer(paint, parts, layouts, member.player.little_one, self._seconds)
        beat = paint.sway(self._seconds, 1, 0.1)
        cards.paint_foot(paint, parts, glyph(Button.SOUTH, layouts), "Ready?", WHITE, beat)

    def _marks_of_sharing(self, card: Card) -> list[str]:
        """They show in pictures alone whose pad this player shares."""
        host = self._party.holder(card.device or "")
        return [host.player.avatar, SHARING] if card.sharer and host else []

    def _invitation(self, parts: Parts, asking: bool) -> None:
        here = {card.device for card in self._cards}
        keys = [device for device in KEYS if device not in here]
        pads = [pad for pad in self._controls.pads if pad not in here] or [""]
        if self._couch.app.pointer.in_use and MOUSE not in here:
            joining = self._couch.audience([MOUSE])
        else:
            joining = Audience(Via.BUTTONS, layouts_of(pads, self._controls))
        halves = layouts_of(keys, self._controls) if keys else ()
        missed = [player.avatar for player in self._gathering.missed] if asking else []
        picture = missed[int(self._seconds / _EACH_MISSED) % len(missed)] if missed else "🎮"
        cards.paint_invitation(self._paint, parts, picture, joining, halves, self._seconds)
        if asking:
            self._paint.ring(parts.card, GOLD, 36, 12)

    def _sway(self, degrees: float) -> float:
        return self._paint.sway(self._seconds, 1, degrees)

    def _hop(self, card: Card, pixels: int) -> int:
        hop = self._gathering.hops.get(card)
        return hop.hop(pixels) if hop else 0

    def _pop(self, card: Card) -> float:
        hop = self._gathering.hops.get(card)
        return 0.6 + 0.4 * overshoot(hop.t) if hop and not self._paint.settings.reduced_motion else 1
