"""The map, on which the travellers pick a stop. It gives way to the puzzle or the match, and comes back."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame

from game import background
from game.cubes.cast import as_chosen
from game.cubes.journey.progress import Journeys
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import LANDS, STOPS, STOPS_IN, SURPRISE, Kind, Stop
from game.cubes.journey.travellers import MOST_TRAVELLERS, Travellers
from game.cubes.journey.voice_lines import MapCall
from game.cubes.rivals import RIVALS
from game.cubes.screens.journey.land import SURPRISE_PICTURE, Land, place_of
from game.cubes.screens.journey.overview import land_place, paint_lands, paint_totals
from game.cubes.screens.journey.walk import Walk
from game.cubes.screens.puzzle.scene import PuzzleScene
from game.cubes.screens.rival_match import challenge
from game.cubes.stages import Stage, built_in_stages, find_stage
from game.cubes.stored import CubeChoices
from game.cubes.voice_lines import Call
from game.engine.input.actions import CROSS, Button, Device, Via
from game.engine.tween import Tween
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, SIDEWAYS, Offer, OnPhone, Steering, Stepper
from game.party.players import Member
from game.phones.view import Style
from game.rules.puzzles.dealing import new_puzzle
from game.rules.puzzles.puzzle import Puzzle
from game.shell.couch import Couch, Role
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, WHITE

PICTURE = "🗺️"
_TITLE = pygame.Rect(SAFE.left, SAFE.top, 520, 104)
LANDS_ROW = pygame.Rect(_TITLE.right + 30, SAFE.top, 636, 104)
_TOTALS = pygame.Rect(LANDS_ROW.right + 24, SAFE.top + 8, SAFE.right - LANDS_ROW.right - 24, 88)


def travellers_on(couch: Couch) -> Travellers:
    return Travellers.of(couch.party.people[:MOST_TRAVELLERS], couch.shared(Journeys), couch.party.family)


def can_travel(couch: Couch) -> bool:
    return 1 <= len(couch.party.people) <= MOST_TRAVELLERS


class JourneyMap(Screen):
    """Everybody on the couch travels, so it closes when a third person joins."""

    role = Role.BETWEEN_GAMES

    def __init__(self, couch: Couch, came_from: Stop | None = None, passed: bool = True) -> None:
        """If they have `passed` the stop that they came from, they walk on to the next."""
        super().__init__(couch)
        self.members = self.party.people[:MOST_TRAVELLERS]
        self.travellers = travellers_on(couch)
        furthest = self.travellers.furthest
        self.walk = Walk(self.settings, min(came_from or self.travellers.start, furthest))
        self.land = self._land(self.walk.land)
        self._passed = came_from if passed else None
        self._lingering = Tween(self.settings, 0.9)  # while the new stars pop up
        self._refused = Tween(self.settings, 0.4)
        self._plays_on_arrival = False
        self._surprise: Future[Puzzle] | None = None
        if self._passed:
            self.walk.goal = min(self.travellers.after(self._passed), furthest)
            self._lingering.start()

    @property
    def stop(self) -> Stop:
        return self.walk.goal

    @property
    def heading(self) -> Heading:
        says = (MapCall.WELCOME,) if self.travellers.start == STOPS[0] else ()
        return Heading(self.land.title, PICTURE, self.stop.title, says=says)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        if self.stop.kind is Kind.GATE:
            rival = RIVALS[self.stop.land]
            return word(rival.player.name), rival.boast, *([Call.SECRET_SIDES] if rival.secret_sides else [])
        return (MapCall.SURPRISE,) if self.stop == SURPRISE else ()

    def offers(self, device: Device) -> list[Entry]:
        furthest, wearer = self.travellers.furthest, self._wearer(device)
        walking = Steering(
            "Walk", "👟", move=self._step, ways=SIDEWAYS, also=CROSS, prompt=furthest > STOPS[0], sound=""
        )
        hats = self.party.hats_of(wearer) if wearer else ()
        advice = (ShellCall.PRESS_PLAY, *([MapCall.CHANGE_HAT] if hats else []))
        offers: list[Entry] = [
            walking,
            Offer("Play", "🚦", self._play, button=Button.SOUTH, also=(Button.START,), advice=advice),
            *map(self._stop_offer, STOPS_IN[self.land.number]),
            *map(self._land_offer, LANDS),
        ]
        if furthest.land:
            title = self.land.title
            offers.append(
                Stepper("Lands", PICTURE, step=self._turn_page, value=title, pair=SHOULDERS, sound="")
            )
        if wearer and hats:
            offers.append(
                Offer("Hat", hats[-1], partial(self._change_hat, wearer), button=Button.NORTH, sound="pop")
            )
        return [*offers, replace(self.back, also=())]

    def _stop_offer(self, stop: Stop) -> Offer:
        stars, picture = self.travellers.stars_at(stop), SURPRISE_PICTURE
        if stop.kind is Kind.GATE:
            picture = RIVALS[stop.land].player.avatar
        elif stop.kind is Kind.PUZZLE:
            picture = "⭐" if stars else "🧩"
        badge = "🔒" if stop > self.travellers.furthest else "🏅" * self.travellers.stands_open(stop)
        return Offer(
            stop.title,
            picture,
            partial(self._choose, stop),
            place=place_of(stop).inflate(36, 80),
            via=Via.POINTER | Via.PHONE,
            sound="",
            on_phone=OnPhone(Style.TILES, stop == self.stop, badge or ("", "1️⃣", "2️⃣", "3️⃣")[stars]),
        )

    def _land_offer(self, land: int) -> Offer:
        place = land_place(LANDS_ROW, land)
        return Offer(f"Land {land}", act=partial(self._jump_to, land), place=place, via=Via.POINTER, sound="")

    def _wearer(self, device: Device) -> Member | None:
        """Whose hat this device changes. Anything changes the hat of somebody who is alone."""
        return self.members[0] if len(self.members) == 1 else self.party.holder(device)

    def _change_hat(self, wearer: Member) -> None:
        self.party.change_hat(wearer, 1)
        self.party.keep_look(wearer)

    def _step(self, across: int, down: int) -> None:
        """Up and down follow the road where it goes that way, and onwards where it does both."""
        near = [
            STOPS[index] for index in (self.stop.index + 1, self.stop.index - 1) if index in range(len(STOPS))
        ]
        here = place_of(self.stop).centery
        ways = (
            stop
            for stop in near
            if (stop.index - self.stop.index) * across + (place_of(stop).centery - here) * down > 0
        )
        if stop := next(ways, None):
            self._walk_to(stop)
        else:
            self._refuse()

    def _turn_page(self, by: int) -> None:
        self._jump_to(self.stop.land + by) if self.stop.land + by in LANDS else self._refuse()

    def _jump_to(self, land: int) -> None:
        """They arrive at the land's first stop that is still to do."""
        travellers = self.travellers
        to_do = (it for it in STOPS_IN[land] if not (travellers.stars_at(it) or travellers.stands_open(it)))
        stop = next((each for each in to_do if each <= travellers.furthest), STOPS_IN[land][0])
        if self._walk_to(stop):
            self.walk.jump_to(stop)

    def _walk_to(self, stop: Stop) -> bool:
        """Returns False if it has not been reached."""
        furthest = self.travellers.furthest
        if stop > furthest:
            self._refuse()
            if not self.audio.voice.speaking:
                self.audio.voice.say(
                    MapCall.RIVAL_FIRST if furthest.kind is Kind.GATE else MapCall.PUZZLE_FIRST
                )
            return False
        self.walk.goal, self._plays_on_arrival, self._lingering.t = stop, False, 1.0
        self.audio.play("move")
        return True

    def _refuse(self) -> None:
        self.audio.play("refuse")
        self._refused.start()

    def _choose(self, stop: Stop) -> None:
        if self._walk_to(stop):
            self._play()

    def _play(self) -> None:
        self._plays_on_arrival, self._lingering.t = True, 1.0

    def update(self, dt: float) -> None:
        super().update(dt)
        if not can_travel(self.couch):
            self.stack.pop()
            return
        if self.party.people != self.members:
            self.stack.replace(JourneyMap(self.couch))
            return
        self._refused.update(dt)
        self._lingering.update(dt)
        if not self._lingering.running:
            self.walk.update(dt)
        if self.walk.land != self.land.number:
            self.land = self._land(self.walk.land)
        if self.stop == SURPRISE and not self._surprise:
            self._surprise = background.puzzles.submit(
                new_puzzle, self.travellers.level, self.couch.new_seed()
            )
        if self._plays_on_arrival and self.walk.arrived and (game := self._game()):
            self.stack.replace(game)

    def _game(self) -> Screen | None:
        """There is none while a surprise is still being dealt."""
        couch, stop, to_map = self.couch, self.stop, partial(JourneyMap, self.couch, self.stop)
        if stop.kind is Kind.GATE:
            return challenge(couch, self.members, stop.land, to_map)
        if stop.kind is Kind.PUZZLE:
            return PuzzleScene(
                couch, self.members, stop, journey_puzzles()[stop.puzzle], self.land.stage, to_map
            )
        if not (self._surprise and self._surprise.done()):
            return None
        stages = built_in_stages()
        stage = self._cast(stages[couch.new_seed() % len(stages)])
        return PuzzleScene(couch, self.members, stop, self._surprise.result(), stage, to_map)

    def _land(self, number: int) -> Land:
        return Land(number, self._cast(find_stage(RIVALS[number].stage)))

    def _cast(self, stage: Stage) -> Stage:
        return as_chosen(stage, self.couch.choices.last(CubeChoices))

    def paint(self, paint: Painter) -> None:
        self.land.paint(paint, self.travellers, self._passed, self.seconds)
        if self.walk.arrived and self.stop.kind is Kind.PUZZLE:
            paint.ring(place_of(self.stop).inflate(26, 26).move(0, -2), WHITE, 30, 8)
        self.walk.paint(paint, self.members, self.seconds, self._refused.shake(14))
        if self.walk.arrived:
            self._paint_button(paint)
        if darkness := round(8 * self.walk.darkness) / 8:
            paint.dim(darkness)
        paint.panel(_TITLE.union(LANDS_ROW.move(10, 0)).inflate(0, 12), INK, 58, 0, self.land.stage.rack.trim)
        paint.text(self.land.title, _TITLE.inflate(-50, -16).move(10, 0), 64, GOLD)
        paint_lands(paint, LANDS_ROW, self.travellers, self.land.number)
        paint_totals(paint, _TOTALS, self.members, self.travellers)

    def _paint_button(self, paint: Painter) -> None:
        away = 100 if self.stop.kind is Kind.GATE else -100
        centre = self.walk.place + pygame.Vector2(0, away + paint.sway(self.seconds, 0.9, 5))
        width = self.audience.press_width(Button.SOUTH, 1.2) + 24
        paint.panel(pygame.Rect(0, 0, width, 80).move_to(center=centre), INK, 40, 0, GOLD)
        self.audience.paint_press(paint, Button.SOUTH, centre, 1.2)
