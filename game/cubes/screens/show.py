"""Turns the flow's events into beats of animation and sound, and paints the beat that is playing."""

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
from game.cubes.screens import edge_on, hammers, push, rack, showdown
from game.cubes.screens.aim import Aim
from game.cubes.screens.choosing import paint_offers
from game.cubes.screens.commentary import verdict_lines
from game.cubes.screens.cursor import paint_cursor
from game.cubes.screens.grid import EMPTY, HIDDEN, Grid
from game.cubes.screens.lines import paint_lines
from game.cubes.screens.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import is_phone
from game.engine.tween import Timeline, Tween, arc, ease_in_out, span
from game.rules.cubes.grid import SEATS, SLOTS, Side, other
from game.rules.cubes.match import Match
from game.shell.playing.old_play import OldPlayScene
from game.ui.effects import Confetti, draw_banner
from game.ui.painter import Painter
from game.ui.palette import GOLD, MINT, WHITE
from game.ui.prompts import NEXT
from game.ui.reaction import GLAD, SURPRISED, THRILLED
from game.ui.rehearsal import Rehearsal

_BANNERS = {
    "match": ("MATCH!", "📣", "", GOLD),
    "undo": ("Take it back!", "↩️", "", MINT),
    "remix": ("Remix!", "🔀", "Nobody made five. Here come new cubes!", MINT),
    "sides-open": ("Both sides on show!", "👀", "Secret sides needs two phones.", MINT),
}
_OPEN_RACK = ("unfold", "both-sides", "spill", "fold")  # the beats in which an edge-on rack has no secret


class Show:
    """`state` trails the game's own while an animation plays."""

    def __init__(self, scene: OldPlayScene, table: Table, aim: Aim, state: flow.State) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self.state = state
        self.timeline = Timeline[str](scene.settings)
        self._confetti = Confetti(scene.settings)
        self._shut_rack = edge_on.ShutRack(table)
        self._flight: push.Flight | None = None
        self._blow: hammers.Blow | None = None  # from the swing until its push is over
        self._showdown: showdown.Showdown | None = None
        self._rehearsal = Rehearsal()
        self._rising = [Tween(scene.settings, 0.9) for _ in SEATS]  # each shield
        self._shield_explained = self._dealt = False

    @property
    def covers_table(self) -> bool:
        return self.timeline.name in showdown.BEATS

    @property
    def flight(self) -> push.Flight | None:
        """The push that is being shown."""
        return self._flight if self.timeline.name in (*hammers.BEATS, *push.BEATS) else None

    def deal(self, state: flow.State) -> None:
        self.timeline.then(lambda: setattr(self, "state", state))
        if self._table.shown != SEATS and not self._dealt:
            call = Call.SIDES_ON_PHONES if self._table.edge_on else Call.SECRET_SIDES
            self.timeline.then(partial(self._scene.audio.voice.say, call))
            seconds = max(2.6, self._scene.audio.voice.seconds(call))
        else:
            seconds = 2.6 if self._turns else 1.2
        self.timeline.add("deal", seconds, self._sound("deal"), skippable=True)
        self._dealt = True

    def open_sides(self, state: flow.State) -> None:
        """Says why the sides are secret no longer."""
        if not self.timeline.busy:
            self.state = state
        call = self._call("whoosh", Call.SIDES_OPEN)
        self.timeline.add("sides-open", self._scene.to_read(4.0), call, skippable=True)

    @property
    def _edge_on(self) -> bool:
        return self._table.edge_on and self.timeline.name not in _OPEN_RACK

    @property
    def _turns(self) -> bool:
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
                        if self._turns and self._table.spine:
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
                        if self._turns:
                            add("unfold", 1.1, self._sound("whoosh"), skippable=True)
                        add("both-sides", to_read(3.5), self._sound("flip"), skippable=True)
                    elif self._table.viewer is not None:
                        if self._turns:
                            add("turn-round", 1.1, self._sound("whoosh"), skippable=True)
                        add("far-side", to_read(2.5), self._sound("flip"), skippable=True)
                case Scored():
                    self._turn_cards(state)

    def update(self, dt: float) -> None:
        self.timeline.update(dt)
        self._confetti.update(dt)
        self._table.update(dt)
        for rising in self._rising:
            rising.update(dt)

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

    def _swing(self, seat: int, slot: int, after: Match) -> None:
        left = after.board.hammers(seat)
        blow = hammers.Blow(seat, slot, left, left + after.hammers_spent[seat])
        self.timeline.then(lambda: setattr(self, "_blow", blow))
        self.timeline.add("swing", hammers.BEATS["swing"], self._sound("whoosh"))
        self.timeline.add("strike", hammers.BEATS["strike"], partial(self._strike, blow))

    def _strike(self, blow: hammers.Blow) -> None:
        self._scene.announce("hammer", Call.HAMMER if blow.left else Call.LAST_HAMMER)
        self._scene.couch.app.shake(20)
        for seat in SEATS:
            self._scene.rumble(seat, 0.9, 0.2)
        self._confetti.burst(blow.target(self._table), 20, 800)
        self._table.reactions[other(blow.seat)].show(SURPRISED)

    def _raise_shield(self, seat: int) -> None:
        self._rising[seat].start()
        if not any(rising.running for rising in self._rising[:seat]):  # two at once get one call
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
        self._blow = None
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
        cards = self._showdown = showdown.Showdown.of(state)
        self._rehearsal = Rehearsal()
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
        if self._showdown and self.timeline.name == "match" and self.timeline.t > 0.35:
            self._rehearsal.step(paint, partial(self._showdown.paint_opening, table=table))
        moving = 0 if paint.settings.reduced_motion else seconds
        stance = self._stance()
        covered = [grid.area for grid in self._grids if not stance]
        table.scenery.draw(paint.surface, moving, covered)
        if table.spine and not stance:
            rack.paint_spine(paint, table.stage.rack, table.spine)
        for seat, cards in enumerate(flow.view(state, None).cards):
            table.paint_plate(paint, state, seat, seconds)
            if state.offers and not cards:
                paint_offers(paint, table, seat, state.offers[seat])
            else:
                table.paint_cards(paint, seat, cards)
        aiming = not self.timeline.busy and state.phase is flow.Phase.PUSHING
        self._paint_hammers(paint, state.match, aiming)
        areas = [grid.area for grid in table.grids]
        if not stance:
            self._paint_grids(paint, state, seconds)
        elif self._edge_on:
            self._paint_edge_on(paint, state, stance, seconds)
        elif not paint.hides(areas[0].union(areas[1]).inflate(areas[0].width // 4, 0)):
            faces = [grid.face(paint, self._side(grid.seat)) for grid in table.grids]
            rack.paint_solid(paint, table.stage.rack, faces, areas, stance)
        if aiming and not table.edge_on:
            table.paint_held(paint, state.match, self._aim, seconds)
            if self._aim.placed or not is_phone(table.seats[state.match.turn].device):
                paint_cursor(paint, table, state.match, self._aim, seconds)

    def _paint_edge_on(self, paint: Painter, state: flow.State, stance: rack.Stance, seconds: float) -> None:
        table, beat = self._table, self.timeline.name
        edge_on.paint_players(paint, table, None if beat == "deal" else state.to_act, state.phase, seconds)
        landed = self.flight if beat in ("tumble", "bounce") else None
        self._shut_rack.paint(paint, edge_on.public_side(state, landed), stance)
        if beat not in ("deal", *_BANNERS):
            edge_on.paint_count(paint, table, state.match.pushes)
        if state.phase is flow.Phase.PUSHING and state.match.held and beat not in (*push.BEATS, "deal"):
            edge_on.paint_held(paint, table, state.match.turn, seconds)

    @property
    def _grids(self) -> list[Grid]:
        """Those that face us while the rack is at rest."""
        table = self._table
        if self.timeline.name == "far-side":
            return [grid for grid in table.grids if table.hides(grid.seat)] or table.grids
        return table.shown_grids or table.grids

    def _stance(self) -> rack.Stance | None:
        """None while the rack is at rest, with a side to us."""
        beat, t, viewer = self.timeline.name, self.timeline.t, self._table.viewer
        if self._edge_on:
            return rack.Stance.turning_edge_on(t) if beat == "deal" and self._turns else rack.WEDGE
        if not self._turns:
            return None
        if beat == "unfold":
            return rack.Stance(0, rack.WEDGE.shut * (1 - ease_in_out(t)))
        if viewer is None:
            poses = {"deal": rack.Stance.unfolding, "fold": rack.Stance.folding}
            return poses[beat](t) if beat in poses else None
        if beat == "deal" and t < 0.9:
            return rack.Stance.turning_to(viewer, span(t, 0.1, 0.9))
        return rack.Stance.turning_to(other(viewer), t) if beat == "turn-round" else None

    def _paint_hammers(self, paint: Painter, match: Match, aiming: bool) -> None:
        board, aim = match.board, self._aim
        for seat, given in enumerate(match.house.hammers or ()):
            left = self._blow.left if self._blow and self._blow.seat == seat else board.hammers(seat)
            ready = aiming and seat == match.turn and board.needs_hammer(seat, aim.slots[seat], aim.face)
            ready = ready and aim.slots[seat] not in board.locks(seat, aim.face)
            hammers.paint_hammers(paint, self._table, seat, left, given, ready)

    def _paint_grids(self, paint: Painter, state: flow.State, seconds: float) -> None:
        table, match, beat, t = self._table, self.state.match, self.timeline.name, self.timeline.t
        if self._flight and beat in push.BEATS:
            self._flight.paint(paint, table, beat, t, behind=True)
        grids = self._grids
        for grid in grids:
            if grid.seat == state.to_act and beat != "deal":
                paint.ring(grid.area.inflate(20, 20), WHITE, 46, 12)
            if beat == "spill":
                grid.paint_spill(paint, match.side(grid.seat), t)
            else:
                grid.paint(paint, self._side(grid.seat))
        if table.spine:
            rack.paint_hinges(paint, table.stage.rack, table.spine)
        else:
            for grid in grids:
                rack.paint_ornaments(paint, table.stage.rack, grid.area)
        for grid in grids if beat not in ("deal", "spill") else ():
            if not match.line:
                rising = 0 if paint.settings.reduced_motion else arc(self._rising[grid.seat].t)
                wriggling = 0 if beat in push.BEATS else seconds
                paint_lines(paint, grid, table.board(match), wriggling, 1 + 2.5 * rising)
            elif match.line.seat == grid.seat:
                grid.paint_line(paint, match.line.character, match.line.slots, seconds)

    def paint_over(self, paint: Painter) -> None:
        """What is in the air, in front of the table."""
        beat, t, elapsed = self.timeline.name, self.timeline.t, self.timeline.elapsed
        if self._flight and beat in push.BEATS and self._table.edge_on:
            edge_on.paint_flight(paint, self._table, self._flight, beat, t)
        elif self._flight and beat in push.BEATS:
            self._flight.paint(paint, self._table, beat, t)
        elif self._blow and beat in hammers.BEATS:
            self._table.paint_held(paint, self.state.match, self._aim, self._scene.seconds)
            self._blow.paint(paint, self._table, beat, t)
        elif self._showdown and beat in showdown.BEATS:
            self._showdown.paint(paint, self._table, beat, t, elapsed)
        elif beat in _BANNERS:
            title, picture, detail, colour = _BANNERS[beat]
            draw_banner(paint, elapsed, title, picture, detail, colour=colour)
        if self.timeline.skippable and self._scene.devices:
            self._scene.show_prompts(paint, [NEXT], self._scene.devices)
        self._confetti.draw(paint)

    def _side(self, seat: int) -> Side:
        """A side as it looks part way through a deal or a push."""
        side, flight, beat = list(self.state.match.side(seat)), self._flight, self.timeline.name
        if beat == "fold":
            return EMPTY
        if beat == "deal" and self._table.hides(seat):
            return HIDDEN
        if beat == "deal" and self._turns:  # the cubes go in, bottom row first
            waiting = round(len(SLOTS) * (1 - span(self.timeline.t, 0, 0.28)))
            side[:waiting] = EMPTY[:waiting]
        if flight and beat in push.BEATS and beat != "fly":
            side[flight.slot] = flight.shows(seat, beat)
        return tuple(side)
