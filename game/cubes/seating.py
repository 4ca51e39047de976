"""Who may sit at the cubes, who starts, and the options that follow."""

from collections.abc import Sequence

from game.cubes.flow import Options
from game.cubes.stored import CubeChoices
from game.party.level import Level
from game.party.party import Party
from game.party.players import COMPUTERS, Member
from game.rules.cubes import TOURNAMENT_TARGETS


def candidates(party: Party) -> list[Member]:
    """The first two sit down unasked: people, then invited computer players, then one of each other level."""
    invited = party.computers
    levels = [level for level in Level if level not in [member.player.level for member in invited]]
    others = [Member(next(player for player in COMPUTERS if player.level is level)) for level in levels]
    mc = [party.mc] if party.mc else []  # the cubes have no MC, so they can play too
    return [*party.players, *mc, *invited, *others]


def youngest(seats: Sequence[Member]) -> int:
    """The seat that starts, until the players say otherwise."""
    return int(seats[1].player.little_one and not seats[0].player.little_one)


def options_for(choices: CubeChoices, seats: Sequence[Member], starter: int) -> Options:
    return Options(
        tournament=choices.target is not None,
        target=choices.target or TOURNAMENT_TARGETS[0],
        starter=starter,
        rulebook=choices.rulebook,
        little_ones=(seats[0].player.little_one, seats[1].player.little_one),
        open_cards=choices.open_cards,
    )
