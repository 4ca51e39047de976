"""Turns the flow's events into beats of animation and sound, and paints the beat that is playing."""

from collections.abc import Callable
from functools import partial

from game.cubes import flow
from game.cubes.screens import push, showdown
from game.cubes.screens.aim import Aim
from game.cubes.screens.choosing import paint_offers
from game.cubes.screens.commentary import verdict_lines
from game.cubes.screens.table import Table
from game.cubes.voice_lines import Call
from game.engine.tween import Timeline
from game.rules.cubes import SEATS, Match, Side, opposite, other
from game.shell.playing.play import PlayScene
from game.ui.effects import Confetti, draw_banner
from game.ui.painter import Painter
from game.ui.palette import GOLD, MINT
from game.ui.prompts import NEXT
from game.ui.reaction import GLAD, SURPRISED, THRILLED

_BANNERS = {
    "match": ("MATCH!", "📣", "", GOLD),
    "sticky": ("Sticky time!", "🍯", "Four alike are stuck fast. Try a new slot each turn!", GOLD),
    "undo": ("Take it back!", "↩️", "", MINT),
    "remix": ("Remix!", "🔀", "Nobody made five. Here come new cubes!", MINT),
}


class Show:
    """`state` trails the game's own while an animation plays."""

    def __init__(self, scene: PlayScene, table: Table, aim: Aim, state: flow.State) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self.state = state
        self.timeline = Timeline[str](scene.settings)
        self._confetti = Confetti(scene.settings)
        self._flight: push.Flight | None = None
        self._showdown: showdown.Showdown | None = None

    @property
    def covers_table(self) -> bool:
        return self.timeline.name in showdown.BEATS

    def deal(self, state: flow.State) -> None:
        self.timeline.then(lambda: setattr(self, "state", state))
        self.timeline.add("deal", 1.4, self._sound("deal"))

    def tell(self, state: flow.State, events: tuple[flow.Event, ...]) -> None:
        """Queues the beats of the events that led to this state."""
        add, to_read = self.timeline.add, self._scene.to_read
        for event in events:
            match event:
                case flow.Dealt():
                    add("spill", 0.8, self._sound("whoosh"))
                    self.deal(state)
                case flow.CardsChosen():
                    self.state = state
                case flow.Opened(seat, slot, fallen):
                    self._fly(push.Flight(seat, slot, None, 0, fallen), state)
                case flow.Pushed(seat, slot, face, cube, fallen):
                    self._fly(push.Flight(seat, slot, cube, face, fallen), state)
                case flow.Undone():
                    add("undo", 0.9, partial(self._rewind, state))
                case flow.StickyTime():
                    add("sticky", to_read(4.5), self._call("sticky", Call.STICKY), skippable=True)
                case flow.Remix():
                    add("remix", to_read(4.0), self._call("remix", Call.REMIX), skippable=True)
                case flow.LineMade(line):
                    self.timeline.then(partial(self._cheer, "line", line.seat))
                case flow.Called():
                    add("match", 1.1, self._call("call", Call.MATCH), skippable=True)
                case flow.Scored():
                    self._turn_cards(state)

    def update(self, dt: float) -> None:
        self.timeline.update(dt)
        self._confetti.update(dt)
        self._table.update(dt)

    def _sound(self, name: str | None) -> Callable[[], None] | None:
        return partial(self._scene.audio.play, name) if name else None

    def _call(self, sound: str, call: Call) -> Callable[[], None]:
        return partial(self._scene.announce, sound, call)

    def _cheer(self, sound: str, seat: int) -> None:
        self._scene.audio.play(sound)
        self._scene.rumble(seat, 0.8, 0.35)
        self._scene.couch.app.shake(8)
        self._confetti.burst(self._table.grids[seat].area.center, 70, 1300)
        self._table.reactions[seat].show(THRILLED)
        self._table.reactions[other(seat)].show(SURPRISED)

    def _snatch(self, seat: int) -> None:
        self._cheer("snatch", seat)
        self._scene.couch.app.shake(26)
        self._scene.rumble(seat, 1.0, 0.6)
        self._scene.rumble(other(seat), 0.4, 0.2)
        self._confetti.burst(self._table.grids[seat].area.midbottom, 90, 1900)

    def _rewind(self, state: flow.State) -> None:
        self._scene.audio.play("undo")
        self.state = state

    def _fly(self, flight: push.Flight, state: flow.State) -> None:
        self._flight = flight
        for beat in flight.beats:
            seconds, sound = push.BEATS[beat]
            self.timeline.add(beat, seconds, self._sound(sound))
        self.timeline.then(partial(self._catch, flight, state))

    def _catch(self, flight: push.Flight, state: flow.State) -> None:
        catcher = other(flight.seat)
        grew = any(flight.slot in run.slots for run in state.match.runs(flight.seat))
        self._scene.audio.play("run" if grew and not state.match.line else "catch")
        self._scene.rumble(catcher, 0.35, 0.08)
        if grew:
            self._confetti.burst(self._table.grids[flight.seat].rect(flight.slot).center, 14, 520)
        self._react(flight.seat, state.match)
        if flight.fallen:
            self._table.caught.start()
            self._aim.face = flight.fallen.face_towards(catcher)
        self.state = state

    def _react(self, pusher: int, after: Match) -> None:
        for seat in SEATS:
            was, now = (
                max((len(r.slots) for r in m.runs(seat)), default=0) for m in (self.state.match, after)
            )
            if now > was:
                self._table.reactions[seat].show(THRILLED if now > 3 else GLAD)
            elif now < was and seat != pusher:
                self._table.reactions[seat].show(SURPRISED)

    def _turn_cards(self, state: flow.State) -> None:
        cards = self._showdown = showdown.Showdown.of(state)
        if not cards.face_up:
            suspense = partial(self.timeline.add, skippable=True, grace=0.8)
            suspense("breath", 1.5, self._sound("breath"))
            suspense("flip", 1.3, self._sound("flip"))
            if cards.tournament and not cards.snatched:
                suspense("flip-own", 1.5, self._sound("flip"))
        scorer = cards.result.scorer
        cheer = partial(self._snatch, scorer) if cards.snatched else partial(self._cheer, "point", scorer)
        voice, lines = self._scene.audio.voice, verdict_lines(state, self._scene.seats)
        self.timeline.then(partial(voice.say, *lines))
        seconds = max(5.0 if cards.tournament else 3.2, voice.seconds(*lines))
        self.timeline.add("verdict", self._scene.to_read(seconds), cheer, skippable=True)
        self.timeline.then(lambda: setattr(self, "state", state))

    def paint_table(self, paint: Painter, state: flow.State) -> None:
        table, seconds = self._table, self._scene.seconds
        moving = 0 if paint.settings.reduced_motion else seconds
        table.scenery.draw(paint.surface, moving, [grid.area for grid in table.grids])
        for seat, cards in enumerate(flow.view(state, None).cards):
            table.paint_plate(paint, state, seat, seconds)
            if state.offers and not cards:
                paint_offers(paint, table, seat, state.offers[seat])
            else:
                table.paint_cards(paint, seat, cards)
        self._paint_grids(paint, seconds)
        if not self.timeline.busy and state.phase is flow.Phase.PUSHING:
            table.paint_held(paint, state.match, self._aim, seconds)
            table.paint_cursor(paint, state.match, self._aim, seconds)

    def _paint_grids(self, paint: Painter, seconds: float) -> None:
        match, beat, t = self.state.match, self.timeline.name, self.timeline.t
        locks = {} if match.line or beat in push.BEATS else match.locks(match.turn)
        for seat, grid in zip(SEATS, self._table.grids, strict=True):
            if beat == "deal":
                grid.paint_deal(paint, match.side(seat), t)
            elif beat == "spill":
                grid.paint_spill(paint, match.side(seat), t)
            else:
                grid.paint(paint, self._side(match, seat), locks, seconds)
                if match.line and match.line.seat == seat:
                    grid.paint_line(paint, match.line.character, match.line.slots, seconds)

    def paint_over(self, paint: Painter) -> None:
        """What is in the air, in front of the table."""
        beat, t, elapsed = self.timeline.name, self.timeline.t, self.timeline.elapsed
        if self._flight and beat in push.BEATS:
            self._flight.paint(paint, self._table, beat, t)
        elif self._showdown and beat in showdown.BEATS:
            self._showdown.paint(paint, self._table, beat, t, elapsed)
        elif beat in _BANNERS:
            title, picture, detail, colour = _BANNERS[beat]
            draw_banner(paint, elapsed, title, picture, detail, colour=colour)
        if self.timeline.skippable and self._scene.devices:
            self._scene.show_prompts(paint, [NEXT], self._scene.devices)
        self._confetti.draw(paint)

    def _side(self, match: Match, seat: int) -> Side:
        """A side as it looks part way through a push."""
        side, flight, beat = list(match.side(seat)), self._flight, self.timeline.name
        if flight and beat in push.BEATS and beat != "fly":
            face = flight.face if seat == flight.seat else opposite(flight.face)
            arrived = flight.entering and not (beat == "slide" and seat == flight.seat)
            side[flight.slot] = flight.entering[face] if flight.entering and arrived else None
        return tuple(side)
