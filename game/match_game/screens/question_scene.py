"""What every way to play shares on screen: the flow, its questions, the host and the reading."""

from collections.abc import Callable, Sequence

from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import State, View
from game.match_game.questions import Questions
from game.match_game.screens.host import Host
from game.match_game.screens.tile_reader import TileReader
from game.match_game.screens.verdict import feats
from game.match_game.stored import MatchPosition
from game.party.players import Member
from game.party.saved_games import Position
from game.rules.questions import Question
from game.shell.couch import Couch, Screen
from game.shell.playing.play import PlayScene


class QuestionScene(PlayScene):
    """Subclasses write `take_up` and `tell`. They draw from `view`, which is a spectator's."""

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
        self.take_up()

    def take_up(self) -> None:
        """Puts on screen whatever the state has come to."""
        raise NotImplementedError

    def tell(self, event: flow.Event) -> None:
        raise NotImplementedError

    @property
    def position(self) -> Position:
        return MatchPosition(self.state, self._deck)

    def step(self, action: flow.Action) -> View:
        before = self.state
        self.state, events = flow.step(before, action)
        self.view = flow.view(self.state, None)
        if self.state.played != before.played:
            self.credit(max(self.state.played, before.played), feats(self.view))
        if events or (not isinstance(action, flow.Tick) and self.state != before):
            self.save()
        for event in events:
            if isinstance(event, flow.TimesUp | flow.Revealed):
                self.tile_reader.read()
            self.tell(event)
        return self.view

    def run_clock(self, dt: float) -> None:
        everybody_in = self.view.current.last_hand_at is not None
        self.unread = self.unread and self.audio.voice.speaking and not everybody_in
        if not self.unread:
            self.tile_reader.update(dt)
        self.step(flow.Tick(0.0 if self.unread else dt))
