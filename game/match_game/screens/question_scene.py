"""What every way to play shares on screen: the flow, its questions, the host and the reading."""

from collections.abc import Callable, Sequence

from game.engine.input.actions import MOUSE, Device, is_phone
from game.engine.wording import word
from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import State, View
from game.match_game.questions import Questions
from game.match_game.screens import judging_ahead
from game.match_game.screens.host import Host
from game.match_game.screens.phones.players import PlayerViews
from game.match_game.screens.phones.room import OnTv, Room
from game.match_game.screens.tile_reader import TileReader
from game.match_game.screens.verdict import feats
from game.match_game.screens.wall_panel import ON_PHONE
from game.match_game.stored import MatchPosition
from game.match_game.voice_lines import Call
from game.party.players import Member
from game.party.saved_games import Position
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.playing.old_play import OldPlayScene
from game.shell.screen import Screen
from game.ui.palette import Colour

_BETWEEN_SAVES = 1.0  # seconds, at the least, for what phones write
_TOO_MANY_TO_NAME = 3


class QuestionScene(OldPlayScene):
    """Subclasses write `take_up`, `tell` and `on_tv`. They draw from `view`, which is a spectator's."""

    music = "match-game"

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        state: State,
        questions: Sequence[Question],
        rematch: Callable[[], Screen],
        *,
        mc: Member | None = None,
        pace: float = 1.0,
        key: str | None = None,
        deck: str | None = None,
    ) -> None:
        """`state` is a new game, or one that was saved at any moment."""
        super().__init__(couch, seats, mc, key)
        self.rematch, self.pace = rematch, pace
        self.state = state
        self._deck = deck
        self.view = flow.view(state, None)
        self.questions = Questions(
            couch.shared(CardBox), self.seats, state.options, questions, couch.new_seed()
        )
        self.host = Host(self.settings, self.audio, state.seed)
        self.tile_reader = TileReader(self.audio.voice)
        self.unread = True  # the clock waits for the first reading, even if somebody hurries on
        self.phone_views = PlayerViews(self.room_of, self.step)
        self._saved_at, self._unsaved = 0.0, False
        self._last_to_use: dict[Device | None, Member] = {}  # each pad that has been passed for a turn
        self.take_up()

    def take_up(self) -> None:
        """Puts on screen whatever the state has come to."""
        raise NotImplementedError

    def tell(self, event: flow.Event) -> None:
        raise NotImplementedError

    @property
    def on_tv(self) -> OnTv:
        raise NotImplementedError

    @property
    def all_answer_on_phones(self) -> bool:
        people = [seat for seat in self.view.options.seats if not seat.computer]
        return bool(people) and all(seat.own_board for seat in people)

    def seat_colour(self, seat: int) -> Colour:
        return self.room_of(None).colour(seat)

    def tile_layouts(self, devices: Sequence[Device]) -> tuple[str, ...]:
        """A tile that is tapped, like one that is clicked, is marked with no button."""
        return (MOUSE,) if self.all_answer_on_phones else self.layouts(devices)

    @property
    def phones_idle_line(self) -> IdleLine | None:
        """If the only people who have yet to answer hold phones."""
        late = [self.seats[seat] for seat in self.view.still_answering if self.seats[seat].device]
        if not late or not all(is_phone(member.device) for member in late):
            return None
        names = (word(member.player.name) for member in late if len(late) < _TOO_MANY_TO_NAME)
        return IdleLine((*names, Call.ON_PHONE), ON_PHONE)

    def asleep(self, seat: int) -> bool:
        """Whether that player's phone is out of touch."""
        device = self.seats[seat].device
        return is_phone(device) and device not in self.couch.phones.links

    def room_of(self, seat: int | None) -> Room:
        """All that a phone's view is made from."""
        return Room(self, self.view if seat is None else flow.view(self.state, seat), self.on_tv)

    @property
    def position(self) -> Position:
        return MatchPosition(self.state, self._deck)

    def save(self) -> None:
        self._saved_at, self._unsaved = self.seconds, False
        super().save()

    def update(self, dt: float) -> None:
        if self._unsaved and self.seconds - self._saved_at >= _BETWEEN_SAVES:
            self.save()
            judging_ahead.before_times_up(self.state.current)
        super().update(dt)

    def step(self, action: flow.Action) -> View:
        before = self.state
        self.state, events = flow.step(before, action)
        self.view = flow.view(self.state, None)
        if isinstance(action, flow.BeginTurn):
            turn = next(turn for turn in before.open_turns if turn.seat == action.seat)
            self._last_to_use[self.seats[turn.on_pad].device] = self.seats[turn.seat]
        if self.state.played != before.played:
            self.credit(max(self.state.played, before.played), feats(self.view))
        if isinstance(action, flow.Write | flow.Pick) and before.options.seats[action.seat].own_board:
            self._unsaved = True  # six can type at once, and a save waits for the one before it
        elif events or (not isinstance(action, flow.Tick) and self.state != before):
            self.save()
            if isinstance(action, flow.Write) and action.done and self.state.open_turns:
                judging_ahead.before_times_up(self.state.current)
        for event in events:
            if isinstance(event, flow.TimesUp | flow.Revealed):
                self.tile_reader.read()
            self.tell(event)
        return self.view

    def call_pads_back(self) -> Call | None:
        """What to say before a question, if the pads' own players answer first and others still have them."""
        users, self._last_to_use = self._last_to_use, {}
        lent = [pad for pad, user in users.items() if user.guest or user.device != pad]
        if not lent or self.view.current.answer_by is flow.AnswerBy.WRITE:  # each writer is called by name
            return None
        return Call.HAND_BACK if len(lent) == 1 else Call.HAND_ALL_BACK

    def run_clock(self, dt: float) -> None:
        everybody_in = self.view.current.last_hand_at is not None
        self.unread = self.unread and self.audio.voice.speaking and not everybody_in
        if not self.unread:
            self.tile_reader.update(dt)
        self.step(flow.Tick(0.0 if self.unread else dt))
