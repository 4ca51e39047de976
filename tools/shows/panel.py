"""Panel's medals: whole games through the real flow and dealer, with no screen."""

from collections.abc import Callable, Iterator
from random import Random

from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import Mode, Options, Phase, View, go_of
from game.match_game.flow.rounds.panel import in_a_silly_mood
from game.match_game.panellists import panellists
from game.match_game.questions import Questions, all_questions
from game.match_game.seating import seats_of
from game.party.players import PEOPLE, Member
from game.rules.match_game.panel import MEDALS_AT, fitting
from game.rules.match_game.questions import Answer

Child = Callable[[View, Random], Answer]


def at_random(seen: View, chance: Random) -> Answer:
    return chance.choice(list(filter(None, seen.current.wall)))


def minding_the_tastes(seen: View, chance: Random) -> Answer:
    """Counts, for each tile, the desks that show a love of it. Two tiles of one taste share its desks."""
    tiles, silly = list(filter(None, seen.current.wall)), in_a_silly_mood(go_of(seen))
    loved = [fitting(who.taste, tiles) for seat, who in enumerate(seen.options.seats) if seat not in silly]
    chance.shuffle(tiles)
    return max(tiles, key=lambda tile: sum(1 / len(each) for each in loved if tile in each))


def play(children: tuple[Child, ...], seed: int, games: int) -> Iterator[tuple[int, ...]]:
    """Yields each game's scores. Rivals do not change each other's, so two children can share the games."""
    cards, chance = CardBox(None), Random(seed)
    people = [Member(player, player.id) for player in PEOPLE[: len(children)]]
    for _ in range(games):
        members = [*people, *panellists(chance.getrandbits(32))]
        options = Options(Mode.PANEL, seats_of(members))
        questions = Questions(cards, members, options, all_questions(), chance.getrandbits(32))
        state = flow.new_game(options, chance.getrandbits(32))
        while state.phase is not Phase.OVER:
            state, _ = flow.step(state, questions.next(state))
            picks = [
                flow.Pick(seat, state.current.wall_of(seat).index(child(flow.view(state, seat), chance)))
                for seat, child in enumerate(children)
            ]
            for action in (flow.StartClock(), *picks, flow.Tick(10.0), flow.Score()):
                state, _ = flow.step(state, action)
        yield state.scores


def figures(seed: int, games: int) -> Iterator[tuple[str, bool]]:
    scores = list(play((at_random, minding_the_tastes), seed, games))
    bronze, _, gold = MEDALS_AT
    for child, name, medal, needed, least, most in (
        (0, "picking at random", "a medal", bronze, 0.4, 0.6),
        (0, "picking at random", "gold", gold, 0.0, 0.02),
        (1, "minding the tastes", "gold", gold, 0.35, 0.65),
    ):
        share = sum(each[child] >= needed for each in scores) / games
        yield f"Panel: {name} earns {medal} in {share:.1%} of games", least <= share < most
