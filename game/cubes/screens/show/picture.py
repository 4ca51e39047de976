"""Paints the table as it looks at this moment of the show."""

from collections.abc import Sequence

from game.cubes import flow
from game.cubes.art import rack
from game.cubes.screens.show import edge_on, hammers, push, replay, showdown
from game.cubes.screens.show.show import Show
from game.cubes.screens.table import plates
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import EMPTY, HIDDEN, Grid
from game.cubes.screens.table.marks import paint_choices, paint_cursor, paint_emblem, paint_lines
from game.cubes.screens.table.table import Table
from game.engine.tween import arc, ease_in_out, span
from game.rules.cubes.grid import SEATS, SLOTS, Side, other
from game.rules.cubes.match import Match
from game.shell.playing.play import PlayScene
from game.ui.effects import draw_banner
from game.ui.painter import Painter
from game.ui.palette import GOLD, MINT, WHITE

_BANNERS = {
    "match": ("MATCH!", "📣", "", GOLD),
    "undo": ("Take it back!", "↩️", "", MINT),
    "remix": ("Remix!", "🔀", "Nobody made five. Here come new cubes!", MINT),
    "sides-open": ("Both sides on show!", "👀", "Secret sides needs two phones.", MINT),
}
_OPEN_RACK = ("unfold", "both-sides", "spill", "fold")  # the beats in which an edge-on rack has no secret


class Picture:
    def __init__(self, scene: PlayScene, table: Table, aim: Aim, show: Show) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self._show = show
        self._timeline = show.timeline

    @property
    def table_is_covered(self) -> bool:
        return self._timeline.name in (*showdown.BEATS, replay.BEAT)

    @property
    def _edge_on(self) -> bool:
        return self._table.edge_on and self._timeline.name not in _OPEN_RACK

    def paint_table(self, paint: Painter, state: flow.State, cursor: bool) -> None:
        table, seconds = self._table, self._scene.seconds
        stance = self._stance()
        table.scenery.paint(paint, 0 if paint.settings.reduced_motion else seconds)
        if table.spine and not stance:
            rack.paint_spine(paint, table.stage.rack, table.spine)
        for seat, cards in enumerate(flow.view(state, None).cards):
            plates.paint_plate(paint, table, state, seat, seconds)
            if state.offers and not cards:
                plates.paint_pairs(paint, table, seat, state.offers[seat])
            else:
                plates.paint_cards(paint, table, seat, cards)
        aiming = not self._timeline.busy and state.phase is flow.Phase.PUSHING
        self._paint_hammers(paint, state.match, aiming and cursor)
        if not stance:
            self._paint_grids(paint, state, seconds)
        elif self._edge_on:
            self._paint_edge_on(paint, state, stance, seconds)
        else:
            self._paint_solid(paint, [self._side(seat) for seat in SEATS], stance)
        if aiming and not table.edge_on:
            self._paint_aim(paint, state.match, cursor, seconds)

    def _paint_aim(self, paint: Painter, match: Match, cursor: bool, seconds: float) -> None:
        table, aim = self._table, self._aim
        table.paint_held(paint, match, aim, seconds)
        paint_choices(paint, table, match, aim, seconds)
        if cursor:
            paint_cursor(paint, table, match, aim)
        paint_emblem(paint, table, match, aim, seconds)

    def _paint_solid(self, paint: Painter, sides: Sequence[Side], stance: rack.Stance) -> None:
        grids = self._table.grids
        faces = [grid.picture(sides[grid.seat]) for grid in grids]
        rack.paint_solid(paint, self._table.stage.rack, faces, [grid.area for grid in grids], stance)

    def _paint_edge_on(self, paint: Painter, state: flow.State, stance: rack.Stance, seconds: float) -> None:
        table, beat = self._table, self._timeline.name
        edge_on.paint_players(paint, table, None if beat == "deal" else state.to_act, state.phase, seconds)
        landed = self._show.flight if beat in ("tumble", "bounce") else None
        self._paint_solid(paint, [edge_on.public_side(state, landed)] * len(SEATS), stance)
        if beat not in ("deal", *_BANNERS):
            edge_on.paint_count(paint, table, state.match.pushes)
        if state.phase is flow.Phase.PUSHING and state.match.held and beat not in (*push.BEATS, "deal"):
            edge_on.paint_held(paint, table, state.match.turn, seconds)

    @property
    def _grids(self) -> list[Grid]:
        """These are the sides that face the room while the rack is at rest."""
        table = self._table
        if self._timeline.name == "far-side":
            return [grid for grid in table.grids if table.hides(grid.seat)] or table.grids
        return table.shown_grids or table.grids

    def _stance(self) -> rack.Stance | None:
        """Returns None while the rack is at rest, with a side to the room."""
        beat, t, viewer = self._timeline.name, self._timeline.t, self._table.viewer
        if self._edge_on:
            return rack.Stance.turning_edge_on(t) if beat == "deal" and self._show.rack_turns else rack.WEDGE
        if not self._show.rack_turns:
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
            left = (
                self._show.blow.left
                if self._show.blow and self._show.blow.seat == seat
                else board.hammers(seat)
            )
            ready = aiming and seat == match.turn and board.needs_hammer(seat, aim.slots[seat], aim.face)
            ready = ready and aim.slots[seat] not in board.locks(seat, aim.face)
            hammers.paint_hammers(paint, self._table, seat, left, given, ready)

    def _paint_grids(self, paint: Painter, state: flow.State, seconds: float) -> None:
        table, match, beat, t = self._table, self._show.state.match, self._timeline.name, self._timeline.t
        if self._show.flight and beat in push.BEATS:
            self._show.flight.paint(paint, table, beat, t, behind=True)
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
                rising = 0 if paint.settings.reduced_motion else arc(self._show.shields_rising[grid.seat].t)
                wriggling = 0 if beat in push.BEATS else seconds
                paint_lines(paint, grid, table.board(match), wriggling, 1 + 2.5 * rising)
            elif match.line.seat == grid.seat:
                grid.paint_line(paint, match.line.character, match.line.slots, seconds)

    def paint_over(self, paint: Painter) -> None:
        """Paints what is in the air, in front of the table."""
        beat, t, elapsed = self._timeline.name, self._timeline.t, self._timeline.elapsed
        if self._show.flight and beat in push.BEATS and self._table.edge_on:
            edge_on.paint_flight(paint, self._table, self._show.flight, beat, t)
        elif self._show.flight and beat in push.BEATS:
            self._show.flight.paint(paint, self._table, beat, t)
        elif self._show.blow and beat in hammers.BEATS:
            self._table.paint_held(paint, self._show.state.match, self._aim, self._scene.seconds)
            self._show.blow.paint(paint, self._table, beat, t)
        elif self._show.showdown and beat in showdown.BEATS:
            self._show.showdown.paint(paint, self._table, beat, t, elapsed)
        elif self._show.replay and beat == replay.BEAT:
            self._show.replay.paint(paint, elapsed)
        elif beat in _BANNERS:
            title, picture, detail, colour = _BANNERS[beat]
            draw_banner(paint, elapsed, title, picture, detail, colour=colour)
        self._show.confetti.draw(paint)

    def _side(self, seat: int) -> Side:
        """Returns a side as it looks part way through a deal or a push."""
        side, flight, beat = list(self._show.state.match.side(seat)), self._show.flight, self._timeline.name
        if beat == "fold":
            return EMPTY
        if beat == "deal" and self._table.hides(seat):
            return HIDDEN
        if beat == "deal" and self._show.rack_turns:  # the cubes go in, bottom row first
            waiting = round(len(SLOTS) * (1 - span(self._timeline.t, 0, 0.28)))
            side[:waiting] = EMPTY[:waiting]
        if flight and beat in push.BEATS and beat != "fly":
            side[flight.slot] = flight.shows(seat, beat)
        return tuple(side)
