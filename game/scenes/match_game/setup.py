"""Teams or singles, and who sits where."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.actions import Action, Button
from game.engine.tween import Tween, ease_in_out
from game.flow.match_game import Mode, Options
from game.rules.match_game import SINGLES_PLAYERS, TEAM_SIZE
from game.scenes.couch import Couch, Screen
from game.scenes.match_game.layout import TEAM_NAMES
from game.scenes.match_game.scene import MatchScene, seats_of, wall_questions
from game.scenes.match_game.sides import Sides
from game.scenes.match_game.sprites import motion
from game.scenes.party import MOST_PLAYERS, Member
from game.scenes.setup import PREVIEW, Setup, paint_member
from game.ui.menu import Item, Row, Stepper, field_stepper
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SEATS, SIDES, WHITE
from game.ui.prompts import Prompt, draw_prompts

_MODES = ((Mode.TEAM, "Teams"), (Mode.SINGLES, "Singles"))
_ABOUT = {
    Mode.TEAM: "Three against three. Pick the same answer as your team to score. First to 100 wins.",
    Mode.SINGLES: "Everyone for themselves. The biggest match wins chips from the rest.",
}
_SIDE_BUTTONS = (Button.LEFT, Button.RIGHT)


class MatchSetup(Setup):
    title = "The Match Game"
    about = "Pick the answer that you think the others will pick!"

    def __init__(self, couch: Couch) -> None:
        self.mode = Mode.TEAM
        self.players = max(4, len(couch.party.members))
        self._sides = Sides()
        self._walk = Tween(couch.app.settings, 0.25)
        self._came_from: dict[str, int] = {}
        super().__init__(couch)

    @property
    def line_up(self) -> list[Member]:
        everyone = self.party.filled(MOST_PLAYERS)
        if self.mode is Mode.SINGLES:
            return everyone[: self.players]
        return self._sides.line_up([member for member in everyone if member.player.computer])

    def party_changed(self) -> None:
        self._sides.seat(self.party.people)
        self.players = max(self.players, len(self.party.people))

    def resume(self) -> None:
        self.party_changed()
        self.menu.refresh()

    def rows(self) -> Sequence[Row]:
        mode = field_stepper("Game", "🎤", self, "mode", _MODES, _ABOUT[self.mode])
        if self.mode is Mode.SINGLES:
            counts = [(count, str(count)) for count in SINGLES_PLAYERS if count >= len(self.party.people)]
            about = "Computer players fill the empty seats."
            return [mode, field_stepper("Players", "🪑", self, "players", counts, about)]
        return [mode, *map(self._side_row, self.party.people)]

    def _side_row(self, person: Member) -> Row:
        name = person.player.name
        return Stepper(
            "Team",
            person.player.avatar,
            [(team, f"{name}: {colour}") for team, colour in enumerate(TEAM_NAMES)],
            partial(self._sides.team_of, person),
            partial(self._move, person),
            f"Which team is {name} on?",
        )

    def _move(self, person: Member, team: int) -> None:
        self._came_from = {member.player.avatar: seat for seat, member in enumerate(self.line_up)}
        self._sides.move(person, team)
        self._walk.start()

    @property
    def _can_walk(self) -> bool:
        """Left and right move your own picture, wherever the menu has no use for them."""
        return self.mode is Mode.TEAM and isinstance(self.menu.focused, Item)

    def handle(self, action: Action) -> None:
        person = self.party.holder(action.device)
        if not (person and self._can_walk and action.button in _SIDE_BUTTONS):
            super().handle(action)
        elif not action.repeat:
            self._move(person, _SIDE_BUTTONS.index(action.button))
            self.audio.play("turn")

    def update(self, dt: float) -> None:
        super().update(dt)
        self._walk.update(dt)

    def start(self) -> Screen:
        self.party_changed()  # this is the rematch too, and people may have joined since
        members = self.line_up
        options = Options(self.mode, seats_of(members), practice=not self.couch.practised)
        return MatchScene(self.couch, members, options, wall_questions(), self.start)

    def paint_preview(self, paint: Painter) -> None:
        if self.mode is Mode.TEAM:
            self._paint_teams(paint)
            return
        members = self.line_up
        across = 2 if len(members) == 4 else 3
        rows = [members[first : first + across] for first in range(0, len(members), across)]
        for down, row in enumerate(rows):
            for along, member in enumerate(row):
                card = pygame.Rect(0, 0, 212, 220)
                card.centerx = round(PREVIEW.centerx + (along - (len(row) - 1) / 2) * 230)
                card.centery = round(PREVIEW.centery + (down - (len(rows) - 1) / 2) * 236)
                paint_member(paint, member, card, SEATS[down * across + along])

    def _paint_teams(self, paint: Painter) -> None:
        for team, name in enumerate(TEAM_NAMES):
            side = pygame.Rect(PREVIEW.left + 16 + team * 358, PREVIEW.top + 16, 344, 398)
            paint.panel(side, SIDES[team])
            paint.text(f"{name} team", (side.left, side.top + 6, side.width, 60), 44)
        walked = ease_in_out(motion(paint, self._walk.t))
        for seat, member in enumerate(self.line_up):
            start = _place(self._came_from.get(member.player.avatar, seat))
            card = pygame.Rect(start.lerp(_place(seat), walked), (320, 96))
            person = not member.player.computer
            paint.panel(card, CREAM if person else NIGHT, 22, 0)
            paint.disc((card.left + 52, card.centery), 41, CREAM)
            paint.picture(member.player.avatar, (card.left + 52, card.centery), 62)
            name_box = (card.left + 100, card.top, 156, card.height)
            paint.text(member.player.name, name_box, 38, INK if person else WHITE, "left")
            if person and self._can_walk:
                centre = (card.right - 34 + paint.sway(self.seconds, 1, 4), card.centery)
                paint.disc(centre, 26, GOLD)
                paint.arrow(centre, 34, (1 if seat < TEAM_SIZE else -1, 0), INK)
        if self._can_walk:
            bar = pygame.Rect(PREVIEW.left + 10, PREVIEW.bottom - 76, PREVIEW.width - 20, 68)
            draw_prompts(paint, [Prompt(_SIDE_BUTTONS, "Change sides")], self.layouts(), bar)


def _place(seat: int) -> pygame.Vector2:
    team, rank = divmod(seat, TEAM_SIZE)
    return pygame.Vector2(PREVIEW.left + 28 + team * 358, PREVIEW.top + 86 + rank * 106)
