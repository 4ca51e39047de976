"""Playing The Match Game through a rig's phones."""

from game.match_game.flow import Mode, Options, new_game
from game.match_game.panellists import panellists
from game.match_game.screens.scene import MatchScene
from game.match_game.seating import seats_of
from game.shell.title.title import Title
from tests.support.match_play import FRUIT
from tests.support.phone import seat_phone


def seated_phones(rig, count):
    if not rig.stack:
        rig.stack.push(Title(rig.couch))
    return [seat_phone(rig) for _ in range(count)]


def open_game(rig, mode=Mode.TEAM, questions=(FRUIT,), **options):
    """For the rig's party, and its MC if it has one."""
    party = rig.couch.party
    members = party.filled({Mode.TEAM: 6, Mode.SINGLES: 3}.get(mode, 0))
    members += panellists() if mode is Mode.PANEL else []
    state = new_game(Options(mode, seats_of(members), **options), rig.couch.new_seed())
    rig.stack.push(MatchScene(rig.couch, members, state, questions, lambda: None, mc=party.mc))
    return rig.top


def start(rig, *settings, **options):
    """Ready for the first answer."""
    scene = open_game(rig, *settings, **options)
    rig.until(lambda: scene.on_tv.takes_answers)
    return scene


def tiles(phone):
    return [choice["label"] for choice in phone.choices("tiles") if choice["key"]]
