"""Whether a state that was loaded is one that play can lead to."""

from game.cubes.flow.state import HINTS, SECONDS_TO_CALL, Phase, State
from game.rules.cubes.dealing import PAIRS_OFFERED
from game.rules.cubes.grid import CHARACTERS, FACES, SEATS, SIZE, SLOTS, Cube
from game.rules.cubes.match import Match
from game.rules.cubes.scoring import score
from game.rules.cubes.shields import shield_on
from game.rules.errors import require

_WITH_A_LINE = (Phase.CALLING, Phase.SCORED, Phase.OVER)


def check(state: State) -> None:
    """Raises BadState, with the first thing that is wrong."""
    match, phase = state.match, state.phase
    for each in (match, *state.earlier):
        _check_match(each)
    require(all(each.legal_pushes() for each in state.earlier), "a push to take back had no cube")
    require(state.deals >= 1 and min(state.scores) >= 0, "the score is impossible")
    require(0 <= state.call_seconds_left <= SECONDS_TO_CALL, "the time to call is impossible")
    require(len(state.winners) == (phase is Phase.OVER), "the score does not fit the end of the game")
    require((match.line is not None) == (phase in _WITH_A_LINE), "the line does not fit the phase")
    require((phase is Phase.REMIX) == match.needs_remix, "the remix does not fit the grid")
    unopened = None not in match.grid and not match.pushes
    require((phase in (Phase.CHOOSING, Phase.OPENING)) == unopened, "the corner does not fit the phase")
    require(not unopened or match.turn == match.starter, "the starter does not have the first turn")
    scored = match.line if phase in (Phase.SCORED, Phase.OVER) else None
    result = score(scored, match.cards, tournament=state.options.tournament) if scored else None
    require(state.result == result, "the result does not fit the line")
    options = state.options
    require(not (options.rulebook and options.helping_hand.step), "the Rulebook has no helping hand")
    require(not (options.rulebook and options.own_steps), "the Rulebook has no team-mates")
    require(all(0 <= taken <= HINTS for taken in state.hints_taken), "the count of hints is impossible")
    _check_offers(state)


def _check_offers(state: State) -> None:
    require(state.to_choose in ((), (0,), (1,), SEATS), "the choosers are impossible")
    require(bool(state.to_choose) == (state.phase is Phase.CHOOSING), "the choosers do not fit the phase")
    require(bool(state.offers) == state.options.cards_are_chosen, "the cards on offer do not fit the game")
    require(bool(state.offers) or not state.to_choose, "there are no cards to choose from")
    for seat, pairs in enumerate(state.offers or ()):
        real = len(pairs) == PAIRS_OFFERED and all(card in CHARACTERS for pair in pairs for card in pair)
        require(real, "a card on offer is impossible")
        require(seat in state.to_choose or state.match.cards[seat] in pairs, "the cards were not on offer")


def _check_match(match: Match) -> None:
    require(match.turn in SEATS and match.starter in SEATS, "it is nobody's turn")
    require(len(match.grid) == len(SLOTS), "the grid has the wrong size")
    gaps = [slot for slot, placed in enumerate(match.grid) if placed is None]
    require(gaps == ([] if match.held is None else [match.corner]), "a cube is missing")
    for placed in filter(None, match.grid):
        require(_is_cube(placed.cube) and placed.front in FACES, "a cube is impossible")
    require(match.held is None or _is_cube(match.held), "the cube in hand is impossible")
    require(match.held or match.line or not match.pushes, "nobody holds the cube")
    require(all(card in CHARACTERS for pair in match.cards for card in pair), "a card is impossible")
    require(match.pushes >= 0, "the count of pushes is impossible")
    require(all(slot is None or slot in SLOTS for slot in match.last_slots), "a last push is off the grid")
    for seat, (shield, spent) in enumerate(zip(match.shields, match.hammers_spent, strict=True)):
        hammers = match.house.hammers
        require(0 <= spent <= (hammers[seat] if hammers else 0), "the count of hammers is impossible")
        due = shield_on(match.side(seat), seat, shield, match.pushes) if hammers else None
        require(shield == due, "a shield is not on the best line")
    if line := match.line:
        on_grid = line.seat in SEATS and len(line.slots) >= SIZE and set(line.slots) <= set(SLOTS)
        alike = on_grid and all(match.side(line.seat)[slot] == line.character for slot in line.slots)
        require(alike, "the line is not on the grid")


def _is_cube(cube: Cube) -> bool:
    return len(cube) == len(set(cube)) == len(FACES) and set(cube) <= set(CHARACTERS)
