"""Where each player's cursor is, and how the held cube is turned. None of it is part of the game's state."""

from game.cubes.screens.table.spotlight import Spotlight
from game.engine.tween import Tween, ease_out
from game.rules.cubes.grid import FACES, SIZE, mirror
from game.rules.cubes.own_line import MIDDLE_SLOT
from game.storage.settings import Settings
from game.ui.cube_3d import Pose


def tilt_towards(seat: int) -> int:
    """A held cube leans towards its holder."""
    return -1 if seat else 1


class Aim:
    def __init__(self, settings: Settings) -> None:
        self.slots = [MIDDLE_SLOT, MIDDLE_SLOT]
        self.face = 0
        self.turned_by_hand = False  # if so, the cube no longer turns itself on this turn
        self.placed = False  # on this turn, by pointing or by a hint. Until then a phone shows no aim
        self.lit: tuple[int, ...] = ()  # with a helping hand, the only slots that can be aimed at
        self.hint: Spotlight | None = None  # it stays for the rest of the turn
        self.hint_is_new = False  # until the cursor moves
        self.warning: Spotlight | None = None  # of a four that the push would break, until it is answered
        self.notice: tuple[str, str] | None = None  # a picture and words about the aim, for a phone
        self.moved = Tween(settings, 0.12)
        self.still_for = 0.0  # seconds since the cursor moved or the cube turned
        self.refused = Tween(settings, 0.4)
        self._turning = Tween(settings, 0.2)
        self._turned_from = Pose()

    def new_turn(self) -> None:
        self.turned_by_hand = self.placed = False
        self.lit = ()
        self.hint = self.warning = self.notice = None

    @property
    def spotlight(self) -> Spotlight | None:
        return self.warning or self.hint

    def move(self, seat: int, dx: int, dy: int) -> None:
        if self.lit:
            self.slots[seat] = self._next_lit(seat, dx, dy)
        else:
            row, column = divmod(mirror(self.slots[seat], seat), SIZE)
            self.slots[seat] = mirror((row + dy) % SIZE * SIZE + (column + dx) % SIZE, seat)
        self.moved.start()

    def _next_lit(self, seat: int, dx: int, dy: int) -> int:
        """They are taken in their order across, or down. So every press hops, and any one way reaches all."""

        def place(slot: int) -> tuple[int, int]:
            row, column = divmod(mirror(slot, seat), SIZE)
            return (column, row) if dx else (row, column)

        in_order = sorted({*self.lit, self.slots[seat]}, key=place)
        return in_order[(in_order.index(self.slots[seat]) + dx + dy) % len(in_order)]

    def turn_to(self, seat: int, face: int) -> None:
        self._turned_from = self.pose(seat)
        self.face = face % len(FACES)
        self._turning.start()

    @property
    def turning(self) -> bool:
        return self._turning.running

    def pose(self, seat: int) -> Pose:
        goal = Pose.showing(self.face, tilt_towards(seat))
        return self._turned_from.towards(goal, ease_out(self._turning.t)) if self.turning else goal

    def secret_pose(self, seat: int) -> Pose:
        """This is for a cube that has its one known face first. It does not tell which face that is."""
        return Pose(90 * (1 - ease_out(self._turning.t)), 0, tilt_towards(seat))

    def update(self, dt: float) -> None:
        self.still_for = 0 if self.moved.running or self.turning else self.still_for + dt
        for tween in (self.moved, self.refused, self._turning):
            tween.update(dt)
