"""Who may sit at the cubes, who starts, and the options that follow. `sides` says what a line-up is."""

from collections.abc import Sequence
from dataclasses import replace

from game.cubes.flow import Options, Phase
from game.cubes.sides import line_ups, side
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


def youngest(line_up: Sequence[Member]) -> int:
    """Returns the seat that starts, until the players say otherwise."""
    return int(line_up[1].player.little_one and not line_up[0].player.little_one)


def against_the_computer(line_up: Sequence[Member]) -> bool:
    return sum(all(member.player.computer for member in side(line_up, seat)) for seat in SEATS) == 1


def all_on_phones(line_up: Sequence[Member]) -> bool:
    """A phone that the computer stands in for counts, since it may come back."""
    return all(is_phone(member.device or member.lost_device) for member in line_up)


def has_to_peek(member: Member) -> bool:
    """A phone shows its player's cards all the time."""
    return not (member.player.computer or is_phone(member.device))


def _can_keep_sides_secret(line_up: Sequence[Member]) -> bool:
    return against_the_computer(line_up) or all_on_phones(line_up)


def sides_on_tv(options: Options, line_up: Sequence[Member]) -> tuple[int, ...]:
    """Of two people, one with a pad needs their side on the TV. It is then only fair to show both."""
    if not options.secret_sides:
        return SEATS
    if all_on_phones(line_up):
        return ()
    here = tuple(seat for seat in SEATS if any(member.device for member in side(line_up, seat)))
    away = (seat for seat in SEATS if any(member.lost_device for member in side(line_up, seat)))
    return here or (next(away, 0),)


def blocking_for(choices: CubeChoices, line_up: Sequence[Member]) -> Blocking | None:
    """Under the Rulebook there is none for two people who share the TV, which keeps no side secret."""
    if _can_keep_sides_secret(line_up):
        return Blocking.SECRET_SIDES if choices.rulebook else choices.blocking
    return None if choices.rulebook else Blocking.HAMMERS


def options_for(choices: CubeChoices, line_up: Sequence[Member], starter: int) -> Options:
    """The helping hand is added when the game starts."""
    return Options(
        tournament=choices.target is not None,
        target=choices.target or TOURNAMENT_TARGETS[0],
        starter=starter,
        rulebook=choices.rulebook,
        little_ones=_little_ones(line_up),
        open_cards=choices.open_cards,
        secret_sides=blocking_for(choices, line_up) is Blocking.SECRET_SIDES,
    )


def line_up_again(line_up: Sequence[Member], party: Party, options: Options) -> list[Member]:
    """The sides stay as they are, unless somebody is left out of three or more."""
    left_out = len(party.people) > len(SEATS) and any(member not in line_up for member in party.people)
    return line_ups(party.people, party.family)[0] if left_out and not options.rulebook else list(line_up)


def options_again(options: Options, line_up: Sequence[Member]) -> Options:
    """Secret sides goes on for as long as the sides can be kept secret."""
    secret = options.secret_sides and _can_keep_sides_secret(line_up)
    return replace(options, secret_sides=secret, little_ones=_little_ones(line_up))


def _little_ones(line_up: Sequence[Member]) -> tuple[bool, bool]:
    left, right = (any(member.player.little_one for member in side(line_up, seat)) for seat in SEATS)
    return left, right


def secrets_shown(position: CubePosition, line_up: Sequence[Member], taken: Member, device: Device) -> str:
    """Returns the sentence that says what this device would show if it took a seat, or "" for nothing."""
    options, name = position.state.options, taken.player.name
    if position.state.phase is Phase.OVER:
        return ""
    sides, cards = options.secret_sides and all_on_phones(line_up), options.secret_cards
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
