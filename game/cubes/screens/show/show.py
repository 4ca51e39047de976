"""Turns the flow's events into beats of animation and sound."""

from collections.abc import Callable
from functools import partial

from game.cubes import flow
from game.cubes.flow.events import (
    Called,
    CardsChosen,
    Dealt,
    Event,
    HammerSpent,
    LineMade,
    Opened,
    Pushed,
    Remix,
    Scored,
    Shielded,
    Undone,
)
from game.cubes.screens.show import edge_on, hammers, push, replay, showdown
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.tween import Timeline, Tween
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.match import Match
from game.rules.stickers.page import Sticker
from game.shell.playing.play import PlayScene
from game.ui.effects import Confetti
from game.ui.reaction import GLAD, SURPRISED, THRILLED

_FLIP = 1.3  # seconds for two cards to turn


class Show:
    """`state` trails the game's own while an animation plays."""

    def __init__(self, scene: PlayScene, table: Table, aim: Aim, state: flow.State) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self.state = state
        self.timeline = Timeline[str](scene.settings)
        self.confetti = Confetti(scene.settings)
        self._flight: push.Flight | None = None
        self.blow: hammers.Blow | None = None  # from the swing until its push is over
        self.showdown: showdown.Showdown | None = None
        self.replays = True
        self.replay: replay.Replay | None = None
        self.shields_rising = [Tween(scene.settings, 0.9) for _ in SEATS]
        self._shield_explained = self._dealt = False

    @property
    def flight(self) -> push.Flight | None:
        """This is the push that is being shown."""
        return self._flight if self.timeline.name in (*hammers.BEATS, *push.BEATS) else None

    def deal(self, state: flow.State) -> None:
        self.timeline.then(lambda: setattr(self, "state", state))
        if self._table.shown != SEATS and not self._dealt:
            call = Call.SIDES_ON_PHONES if self._table.edge_on else Call.SECRET_SIDES
            self.timeline.then(partial(self._scene.audio.voice.say, call))
            seconds = max(2.6, self._scene.audio.voice.seconds(call))
        else:
            seconds = 2.6 if self.rack_turns else 1.2
        self.timeline.add("deal", seconds, self._sound("deal"), skippable=True)
        self._dealt = True

    def open_sides(self, state: flow.State) -> None:
        """Says why the sides are secret no longer."""
        if not self.timeline.busy:
            self.state = state
        call = self._call("whoosh", Call.SIDES_OPEN)
        self.timeline.add("sides-open", self._scene.to_read(4.0), call, skippable=True)

    @property
    def rack_turns(self) -> bool:
        """Whether the rack is seen to turn and unfold."""
        table = self._table
        return not self._scene.settings.reduced_motion and (bool(table.spine) or table.viewer is not None)

    def tell(self, state: flow.State, events: tuple[Event, ...]) -> None:
        """Queues the beats of the events that led to this state."""
        add, to_read = self.timeline.add, self._scene.to_read
        for event in events:
            match event:
                case Dealt():
                    if self.state.result or not self._table.edge_on:  # a remix reveals nothing
                        add("spill", 0.8, self._sound("whoosh"))
                        if self.rack_turns and self._table.spine:
                            add("fold", 0.6)
                    self.deal(state)
                case CardsChosen():
                    self.state = state
                case Opened(seat, slot, fallen):
                    self._fly(push.Flight(seat, slot, None, 0, fallen), state)
                case Pushed(seat, slot, face, cube, fallen):
                    self._fly(push.Flight(seat, slot, cube, face, fallen), state)
                case HammerSpent(seat, slot):
                    self._swing(seat, slot, state.match)
                case Shielded(seat):
                    self.timeline.then(partial(self._raise_shield, seat))
                case Undone():
                    add("undo", 0.9, partial(self._rewind, state))
                case Remix():
                    add("remix", to_read(4.0), self._call("remix", Call.REMIX), skippable=True)
                case LineMade(line):
                    if not self._table.hides(line.seat):
                        self.timeline.then(partial(self._cheer, "line", line.seat))
                case Called(seat):
                    if self._table.hides(seat):
                        self.timeline.then(partial(self._cheer, "line", seat))
                    add("match", 1.1, self._call("call", Call.MATCH), skippable=True)
                    if self._table.edge_on:
                        if self.rack_turns:
                            add("unfold", 1.1, self._sound("whoosh"), skippable=True)
                        add("both-sides", to_read(3.5), self._sound("flip"), skippable=True)
                    elif self._table.viewer is not None:
                        if self.rack_turns:
                            add("turn-round", 1.1, self._sound("whoosh"), skippable=True)
                        add("far-side", to_read(2.5), self._sound("flip"), skippable=True)
                case Scored():
                    self._turn_cards(state)
                    self._show_again(state)

    def update(self, dt: float) -> None:
        self.timeline.update(dt)
        if self.replay and self.timeline.name == replay.BEAT:
            for sound in self.replay.sounds_due(self.timeline.elapsed):
                self._scene.audio.play(sound)
        self.confetti.update(dt)
        self._table.update(dt)
        for rising in self.shields_rising:
            rising.update(dt)

    def _sound(self, name: str | None) -> Callable[[], None] | None:
        return partial(self._scene.audio.play, name) if name else None

    def _call(self, sound: str, call: Call) -> Callable[[], None]:
        return partial(self._scene.announce, sound, call)

    def _cheer(self, sound: str, seat: int) -> None:
        self._scene.audio.play(sound)
        self._scene.rumble(seat, 0.8, 0.35)
        self._scene.couch.app.shake(8)
        self.confetti.burst(self._table.grids[seat].area.center, 70, 1300)
        self._table.reactions[seat].show(THRILLED)
        self._table.reactions[other(seat)].show(SURPRISED)

    def _snatch(self, seat: int) -> None:
        self._cheer("snatch", seat)
        self._scene.couch.app.shake(26)
        self._scene.rumble(seat, 1.0, 0.6)
        self._scene.rumble(other(seat), 0.4, 0.2)
        self.confetti.burst(self._table.grids[seat].area.midbottom, 90, 1900)

    def _rewind(self, state: flow.State) -> None:
        self._scene.audio.play("undo")
        self.state = state

    def _swing(self, seat: int, slot: int, after: Match) -> None:
        left = after.board.hammers(seat)
        blow = hammers.Blow(seat, slot, left, left + after.hammers_spent[seat])
        self.timeline.then(lambda: setattr(self, "blow", blow))
        self.timeline.add("swing", hammers.BEATS["swing"], self._sound("whoosh"))
        self.timeline.add("strike", hammers.BEATS["strike"], partial(self._strike, blow))

    def _strike(self, blow: hammers.Blow) -> None:
        self._scene.announce("hammer", Call.HAMMER if blow.left else Call.LAST_HAMMER)
        self._scene.couch.app.shake(20)
        for seat in SEATS:
            self._scene.rumble(seat, 0.9, 0.2)
        self.confetti.burst(blow.target(self._table), 20, 800)
        self._table.reactions[other(blow.seat)].show(SURPRISED)

    def _raise_shield(self, seat: int) -> None:
        self.shields_rising[seat].start()
        if not any(rising.running for rising in self.shields_rising[:seat]):  # two at once get one call
            self._scene.announce("shield", Call.SHIELD if self._shield_explained else Call.SHIELD_EXPLAINED)
        self._shield_explained = True

    def _fly(self, flight: push.Flight, state: flow.State) -> None:
        self._flight = flight
        for beat in flight.beats:
            seconds, sound = push.BEATS[beat]
            self.timeline.add(beat, seconds, self._sound(sound))
        self.timeline.then(partial(self._catch, flight, state))

    def _catch(self, flight: push.Flight, state: flow.State) -> None:
        catcher = other(flight.seat)
        runs = () if self._table.hides(flight.seat) else state.match.runs(flight.seat)
        grew = any(flight.slot in run.slots for run in runs)
        self.blow = None
        self._scene.audio.play("run" if grew and not state.match.line else "catch")
        self._scene.rumble(catcher, 0.35, 0.08)
        if grew:
            self.confetti.burst(self._table.grids[flight.seat].rect(flight.slot).center, 14, 520)
        self._react(flight.seat, state.match)
        if flight.fallen:
            self._table.caught.start()
            self._aim.face = flight.fallen.face_towards(catcher)
        self.state = state

    def _react(self, pusher: int, after: Match) -> None:
        if self._table.edge_on:
            edge_on.react(self._table, pusher, after.pushes)
        for seat in (grid.seat for grid in self._table.shown_grids):
            was, now = (
                max((len(r.slots) for r in m.runs(seat)), default=0) for m in (self.state.match, after)
            )
            if now > was:
                self._table.reactions[seat].show(THRILLED if now > 3 else GLAD)
            elif now < was and seat != pusher:
                self._table.reactions[seat].show(SURPRISED)

    def _turn_cards(self, state: flow.State) -> None:
        cards = self.showdown = showdown.Showdown.of(state)
        voice, suspense = self._scene.audio.voice, partial(self.timeline.add, skippable=True, grace=0.8)
        asking = cards.turning_lines(self._table, other(cards.line.seat))
        # The cards turn as the question ends.
        seconds = max(1.5, voice.seconds(*asking) - (0 if cards.face_up else _FLIP))
        suspense("breath", seconds, partial(self._scene.announce, "breath", *asking))
        if not cards.face_up:
            suspense("flip", _FLIP, self._sound("flip"))
            if cards.tournament and not cards.snatched:
                own = cards.turning_lines(self._table, cards.line.seat)
                suspense(
                    "flip-own", max(1.5, voice.seconds(*own)), partial(self._scene.announce, "flip", *own)
                )
        self._win_sticker(cards)
        scorer = cards.result.scorer
        cheer = partial(self._snatch, scorer) if cards.snatched else partial(self._cheer, "point", scorer)
        lines = cards.verdict_lines(self._table)
        self.timeline.then(partial(voice.say, *lines))
        seconds = max(5.0 if cards.tournament else 3.2, voice.seconds(*lines))
        self.timeline.add("verdict", self._scene.to_read(seconds), cheer, skippable=True)
        self.timeline.then(lambda: setattr(self, "state", state))

    def _show_again(self, state: flow.State) -> None:
        if self.replays and state.match.line and (last := flow.last_push(state)):
            again = self.replay = replay.Replay(self._table, state, state.match.line, *last)
            self.timeline.add(replay.BEAT, again.seconds, self._call("undo", again.words), skippable=True)

    def _win_sticker(self, cards: showdown.Showdown) -> None:
        """A stage's own image file cannot be a sticker, since the album would lose it with the stage."""
        people = [seat for seat in SEATS if not self._table.seats[seat].player.computer]
        if (won := flow.character_won(cards.state, people)) is not None:
            character = self._table.stage.characters[won]
            if isinstance(character.picture, str):
                sticker = Sticker(character.picture, character.name)
                self._scene.win_sticker(sticker, cards.middle_picture, self.timeline)
