"""Who may sit at the cubes, who starts, and the options that follow."""

from collections.abc import Sequence
from dataclasses import replace

from game.cubes.flow import Options, Phase
from game.cubes.stored import Blocking, CubeChoices, CubePosition
from game.engine.input.actions import Device, is_phone
from game.party.level import Level
from game.party.party import Party
from game.party.players import COMPUTERS, Member
from game.rules.cubes.grid import SEATS
from game.rules.cubes.scoring import TOURNAMENT_TARGETS


def candidates(party: Party) -> list[Member]:
    """The first two sit down unasked: people, those who are away, and a computer player of each level."""
    rivals = [Member(next(player for player in COMPUTERS if player.level is level)) for level in Level]
    mc = [party.mc] if party.mc else []  # the cubes have no MC, so they can play too
    return [*party.players, *mc, *party.computers, *rivals]


def youngest(seats: Sequence[Member]) -> int:
    """Returns the seat that starts, until the players say otherwise."""
    return int(seats[1].player.little_one and not seats[0].player.little_one)


def against_the_computer(seats: Sequence[Member]) -> bool:
    return sum(member.player.computer for member in seats) == 1


def on_two_phones(seats: Sequence[Member]) -> bool:
    """A phone that the computer stands in for counts, since it may come back."""
    return all(is_phone(member.device or member.lost_device) for member in seats)


def has_to_peek(member: Member) -> bool:
    """A phone shows its player's cards all the time."""
    return not (member.player.computer or is_phone(member.device))


def _can_keep_sides_secret(seats: Sequence[Member]) -> bool:
    return against_the_computer(seats) or on_two_phones(seats)


def sides_on_tv(options: Options, seats: Sequence[Member]) -> tuple[int, ...]:
    """Of two people, one with a pad needs their side on the TV. It is then only fair to show both."""
    if not options.secret_sides:
        return SEATS
    if on_two_phones(seats):
        return ()
    here = tuple(seat for seat in SEATS if seats[seat].device)
    return here or (next((seat for seat in SEATS if seats[seat].lost_device), 0),)


def blocking_for(choices: CubeChoices, seats: Sequence[Member]) -> Blocking | None:
    """Under the Rulebook there is none for two people who share the TV, which keeps no side secret."""
    if _can_keep_sides_secret(seats):
        return Blocking.SECRET_SIDES if choices.rulebook else choices.blocking
    return None if choices.rulebook else Blocking.HAMMERS


def options_for(choices: CubeChoices, seats: Sequence[Member], starter: int) -> Options:
    """The helping hand is added when the game starts."""
    return Options(
        tournament=choices.target is not None,
        target=choices.target or TOURNAMENT_TARGETS[0],
        starter=starter,
        rulebook=choices.rulebook,
        little_ones=little_ones(seats),
        open_cards=choices.open_cards,
        secret_sides=blocking_for(choices, seats) is Blocking.SECRET_SIDES,
    )


def options_again(options: Options, choices: CubeChoices, seats: Sequence[Member], changed: bool) -> Options:
    """In the next game, Secret sides comes and goes with the phones. `changed` is for a new player."""
    chosen = changed and blocking_for(choices, seats) is Blocking.SECRET_SIDES
    secret = (options.secret_sides or chosen) and _can_keep_sides_secret(seats)
    return replace(options, secret_sides=secret)


def little_ones(seats: Sequence[Member]) -> tuple[bool, bool]:
    return seats[0].player.little_one, seats[1].player.little_one


def challenger(people: Sequence[Member], seats: Sequence[Member], lost: Sequence[Member]) -> Member | None:
    """Returns whoever has waited longest to play. `lost` is the losers so far, the latest last."""
    if any(member not in people for member in seats):
        return None
    latest = {member: place for place, member in enumerate(lost)}
    return min(
        (each for each in people if each not in seats), key=lambda it: latest.get(it, -1), default=None
    )


def secrets_shown(position: CubePosition, seats: Sequence[Member], taken: Member, device: Device) -> str:
    """Returns the sentence that says what this device would show if it took a seat, or "" for nothing."""
    options, name = position.state.options, taken.player.name
    if position.state.phase is Phase.OVER:
        return ""
    sides, cards = options.secret_sides and on_two_phones(seats), options.secret_cards
    if is_phone(device):
        if sides and cards:
            return f"A different phone will show {name}'s secret side and secret cards."
        if sides:
            return f"A different phone will show {name}'s secret side."
        return f"A different phone will show {name}'s secret cards." if cards else ""
    if sides and cards:
        return f"The TV will show both secret sides to all, and {name}'s cards to whoever takes the seat."
    if sides:
        return "The TV will show both secret sides to everybody."
    return f"The TV will show {name}'s secret cards to whoever takes the seat." if cards else ""
