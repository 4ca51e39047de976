"""Everybody who has played, their wins and medals, and the awards of all time."""

import pygame

from game.engine.input.actions import Button, Device, Via
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.rules.awards import Feat, awards
from game.shell.award_cards import SIZE, award_kinds, paint_award
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, SCREEN, WHITE

_COLUMNS = 6
_PLACES = 6
_MEDAL_PITCH = 44


class Trophies(Screen):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        family = self.party.family
        kinds = award_kinds(couch.games)
        in_play = {*Feat, *kinds}  # a profile also notes things that are done outside a game
        played = [each for each in family.players if in_play & family.of(each.id).feats.keys()]
        self.players = sorted(played, key=lambda player: -family.of(player.id).wins)
        deeds = family.all_time([player.id for player in played])
        self.awards = {each.feat: each for each in awards(deeds, kinds)}
        shown = sorted(kinds, key=lambda feat: feat not in self.awards)[:_PLACES]  # earned ones keep a place
        self._kinds = [kind for kind in kinds.values() if kind.feat in shown]
        medals = [medal for game in couch.games for medal in game.medals()]
        self.medals = {
            player: [medal for medal in medals if medal.key in family.of(player.id).medals]
            for player in self.players
        }

    @property
    def heading(self) -> Heading:
        return Heading("Trophy shelf", "🏆", "Look at the TV.")

    def offers(self, device: Device) -> list[Entry]:
        go_on = Offer(
            "Go on",
            "👍",
            self.stack.pop,
            button=Button.SOUTH,
            place=SCREEN,
            prompt=False,
            via=Via.TV,
            advice=(Advice.GO_ON,),
            sound="back",
        )
        return [go_on, self.back]

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        for index, kind in enumerate(self._kinds):
            row, column = divmod(index, 3)
            card = pygame.Rect((0, 200 + row * 214), SIZE).move_to(centerx=SAFE.centerx + (column - 1) * 560)
            paint_award(paint, card, kind, self.awards.get(kind.feat), self.players, self.seconds + index)
        if not self.players:
            words = "Finish a game, and your name goes here!"
            paint.text(words, (SAFE.left, 720, SAFE.width, 100), 56, WHITE, outline=4)
        for index, player in enumerate(self.players):
            row, column = divmod(index, _COLUMNS)
            across = min(_COLUMNS, len(self.players) - row * _COLUMNS)
            plate = pygame.Rect(0, (700 if len(self.players) <= _COLUMNS else 614) + row * 170, 278, 120)
            plate.centerx = round(SAFE.centerx + (column - (across - 1) / 2) * 288)
            medals = self.medals[player]
            paint.panel(
                (plate.topleft, (plate.width, plate.height + (_MEDAL_PITCH if medals else 0))), INK, 28, 0
            )
            for place, medal in enumerate(medals):
                x = plate.centerx + (place - (len(medals) - 1) / 2) * _MEDAL_PITCH
                paint.disc((x, plate.bottom + 14), 21, GOLD)
                paint.picture(medal.picture, (x, plate.bottom + 14), 30)
            paint.disc((plate.left + 50, plate.centery), 40, CREAM)
            paint.picture(player.face, (plate.left + 50, plate.centery), 60)
            paint.text(player.name, (plate.left + 98, plate.top + 10, 174, 48), 36, WHITE, "left")
            paint.picture("🏆", (plate.left + 118, plate.top + 86), 38)
            wins = self.party.family.of(player.id).wins
            paint.text(str(wins), (plate.left + 146, plate.top + 62, 124, 48), 38, GOLD, "left")
