"""Whole shows through the real flow and dealer, with no screen."""

from collections.abc import Container, Iterator
from random import Random

from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import Asking, Mode, Options, Phase, Seat, ShowRound, State
from game.match_game.panellists import panellists
from game.match_game.questions import Questions, all_questions
from game.match_game.seating import seats_of
from game.party.players import PEOPLE, Member
from game.rules.match_game.show import FEWEST_LAMPS
from tools.shows.children import Model, place_of

_LONGER_THAN_ANY_CLOCK = 100.0


class Household:
    """The same children, who keep their cards from game to game and have a pad each."""

    def __init__(self, model: Model, chance: Random, people: int = 2, stickers: Container[str] = ()) -> None:
        self._model, self._chance, self._stickers = model, chance, stickers
        self._people = [Member(player, f"pad:{pad}") for pad, player in enumerate(PEOPLE[:people])]
        self._cards = CardBox(None)
        self._last_rounds: tuple[ShowRound, ...] = ()

    def play(self, mode: Mode, lamps: int = FEWEST_LAMPS) -> list[State]:
        """Returns the state after each question of one game was scored."""
        chance = self._chance
        members = self._people + (panellists(chance.getrandbits(32)) if mode is Mode.PANEL else [])
        seats = seats_of(members)
        self._last_rounds = flow.draw_rounds(seats, self._last_rounds, chance)
        # With boards of their own they need no turns, which change no score.
        at_once = tuple(seat if seat.computer else Seat(own_board=True) for seat in seats)
        options = Options(mode, at_once, rounds=self._last_rounds, lamps=lamps)
        questions = Questions(
            self._cards, members, options, all_questions(), chance.getrandbits(32), self._stickers
        )
        state, scored = flow.new_game(options, chance.getrandbits(32)), []
        while state.phase is not Phase.OVER:
            state = _after(state, questions.next(state), flow.StartClock())
            state = _after(state, *self._answers(state), flow.Tick(_LONGER_THAN_ANY_CLOCK), flow.Score())
            scored.append(state)
        return scored

    def _answers(self, state: State) -> Iterator[flow.Action]:
        asked = state.current
        for seat, text in self._model(flow.go_of(state), self._chance).items():
            yield flow.Pick(seat, place_of(asked, seat, text)) if asked.wall else flow.Write(seat, text, True)


def _after(state: State, *actions: flow.Action) -> State:
    for action in actions:
        state, _ = flow.step(state, action)
    return state


def lacks_a_picture(asked: Asking) -> bool:
    return any(tile and not tile.picture for tile in asked.wall)
