"""All that a device can do during a question, and whose prompts the TV shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.input.actions import Button, Device, Via
from game.match_game.flow import Phase
from game.match_game.screens.announcer import Announcer
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.answering.picking import BESIDE_SECRET_BUTTON
from game.match_game.screens.answering.steps_bar import StepsBar
from game.match_game.screens.mc_menu import McMenu
from game.match_game.screens.stages.stage import Stage
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.studio import Studio
from game.match_game.seating import Practised
from game.offers.offer import Act, Offer
from game.ui.prompts import BAR


@dataclass(frozen=True)
class Moves:
    studio: Studio
    stage: Stage
    answering: Answering
    announcer: Announcer
    mc_menu: McMenu
    settle: Act

    def of(self, device: Device) -> list[Offer]:
        asides = self._asides(device)
        if not self.studio.takes_answers:
            return [*self._going_on(device), *self._objecting(device), *asides]
        if self.answering.has_steps:  # they are shown among the steps, in place of the prompts
            bar = self.steps_bar if device == self.studio.scene.pointer_device else None
            asides = [replace(bar.placed(each) if bar else each, prompt=False) for each in asides]
        return [*self.answering.offers(device), *asides]

    @property
    def can_go_on(self) -> list[Device]:
        """The verdict is for the MC or a reader to pass, and the lesson for a learner to end."""
        scene, beat = self.studio.scene, self.studio.beat
        if beat is Beat.AGREE:
            members = [scene.mc] if scene.mc else [each for each in scene.seats if not each.player.little_one]
        elif beat is Beat.LESSON:
            members = scene.couch.shared(Practised).learners(scene.seats)
        else:
            members = []
        return [member.device for member in members if member.device] or scene.devices

    def _going_on(self, device: Device) -> list[Offer]:
        studio = self.studio
        offers = studio.scene.skipping(studio.timeline) if device in self.can_go_on else []
        if studio.beat is Beat.AGREE:
            return [replace(offer, label="That's right", picture="👍") for offer in offers]
        if studio.beat is Beat.LESSON:
            return [replace(offer, label="Let's try!") for offer in offers]
        return offers

    def _objecting(self, device: Device) -> list[Offer]:
        """A pad can object at any moment of a reveal. A phone is asked at its end, if its player can read."""
        studio, view = self.studio, self.studio.view
        if view.phase is not Phase.REVEAL or studio.beat is Beat.TIMES_UP or view.current.all_picked:
            return []
        holder, asked = studio.scene.party.holder(device), studio.beat is Beat.AGREE
        reads = device in self.can_go_on or not (holder and holder.player.little_one)
        via = Via.ANY if asked and reads else Via.TV
        return [
            Offer("Fix the matches", "🔗", self.settle, button=Button.NORTH, via=via, prompt=asked, sound="")
        ]

    def _asides(self, device: Device) -> list[Offer]:
        """What else can be done than answering or going on."""
        studio, turn = self.studio, self.answering.turn_on_stage
        offers = self.announcer.offers(self.stage, device)
        if studio.takes_answers:
            offers += self.answering.own_word_offers(device)
            if studio.view.current.practice:
                offers.append(replace(studio.scene.pausing, prompt=True))
        if self.stage.go.round.printed:
            has_room = studio.takes_answers and not (turn and turn.begun)
            offers += self.mc_menu.offers(device, prompt=has_room or studio.timeline.skippable)
        return offers

    # The prompts.

    @property
    def spoken_to(self) -> Sequence[Device]:
        """In a turn it is only those who are called, and until they begin, the MC."""
        studio, mc = self.studio, self.studio.scene.mc
        turn = self.answering.turn_on_stage if studio.takes_answers else None
        if turn is None:
            return studio.scene.devices
        called = studio.devices_of(
            each.on_pad for each in ([turn] if turn.writing else studio.view.open_turns)
        )
        return [*called, mc.device] if mc and mc.device and not turn.begun else called

    @property
    def prompts_pause(self) -> bool:
        """A brisk stage has so few prompts that there is nearly always room for it."""
        studio, turn = self.studio, self.answering.turn_on_stage
        crowded = studio.takes_answers and (self.answering.has_steps or bool(turn and turn.writing))
        has_room = self.stage.timing.brisk and not crowded and studio.view.phase is not Phase.SETTLING
        return bool(studio.scene.devices) and (studio.timeline.skippable or has_room)

    @property
    def bar(self) -> pygame.Rect:
        studio, scene = self.studio, self.studio.scene
        in_company = not scene.alone and scene.seats_of(scene.pointer_device)
        picking = self.answering.at_tiles and studio.view.phase in (Phase.READING, Phase.ANSWERING)
        return BESIDE_SECRET_BUTTON if in_company and picking and not studio.timeline.skippable else BAR

    @property
    def steps_bar(self) -> StepsBar | None:
        if not (self.studio.takes_answers and self.answering.has_steps):
            return None
        audience = self.studio.scene.audience
        if (steps := self.answering.steps(audience)) is None:
            return None
        pressers = [] if audience.via is Via.PHONE else self.studio.scene.devices
        shown = [offer for device in pressers for offer in self._asides(device) if offer.prompt]
        # One that several have is shown where the last of them lists it, which keeps the menu at the end.
        offers = list({offer.button: offer for offer in reversed(shown)}.values())[::-1]
        return StepsBar(steps, offers, self.answering.note, audience.button_layouts, self.bar)
