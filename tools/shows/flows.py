"""Whole shows through the real flow and dealer, with no screen."""

from collections.abc import Container
from random import Random

from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import Asking, Mode, Options, Phase, State
from game.match_game.panellists import panellists
from game.match_game.questions import Questions, all_questions
from game.match_game.seating import seats_of
from game.party.players import PEOPLE, Member
from tools.shows.children import THINKING_SECONDS, Model


def play(mode: Mode, model: Model, seed: int, shows: int) -> list[list[State]]:
    """For each show of two children, the state after each question was scored."""
    cards, chance = CardBox(None), Random(seed)
    return [play_one(mode, model, cards, chance) for _ in range(shows)]


def play_one(
    mode: Mode, model: Model, cards: CardBox, chance: Random, stickers: Container[str] = ()
) -> list[State]:
    members = [Member(player, f"pad:{pad}") for pad, player in enumerate(PEOPLE[:2])]
    members += panellists() if mode is Mode.PANEL else []
    options = Options(mode, seats_of(members))
    questions = Questions(cards, members, options, all_questions(), chance.getrandbits(32), stickers)
    return _show(flow.new_game(options, chance.getrandbits(32)), questions, model, chance)


def _show(state: State, questions: Questions, model: Model, chance: Random) -> list[State]:
    scored = []
    while state.phase is not Phase.OVER:
        for action in (questions.next(state), flow.StartClock(), flow.Tick(THINKING_SECONDS)):
            state, _ = flow.step(state, action)
        for seat, place in enumerate(model(state.current, chance)):
            state, _ = flow.step(state, flow.Pick(seat, place))
        while state.phase is Phase.ANSWERING:
            state, _ = flow.step(state, flow.Tick(1.0))
        state, _ = flow.step(state, flow.Score())
        scored.append(state)
    return scored


def lacks_a_picture(asked: Asking) -> bool:
    return any(tile and not tile.picture for tile in asked.wall)
