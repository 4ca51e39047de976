"""A third game needs its registration and nothing else."""

import json
import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

from game.cli import main
from game.engine.input.actions import Button
from game.offers.offer import Offer, field_stepper
from game.party.players import COMPUTERS, Member
from game.party.saved_games import Position
from game.registration import AwardKind, Game
from game.registry import GAMES
from game.rules.errors import require
from game.shell.couch import GameScreens
from game.shell.playing.play import PlayScene
from game.shell.playing.results import Outcome, Standing
from game.shell.playing.setup import Setup
from game.shell.sticker_book.records import records_of
from game.ui.palette import GOLD, SAFE
from tests.support import corners
from tests.support.clicking import Clicker
from tests.support.phone import seat_phone
from tests.support.restart import carry_on, restart
from tests.support.results import see_results
from tools.voice.lines import all_lines


class Taps(Position, frozen=True, tag="tap"):
    left: int

    def check(self, seats):
        require(self.left > 0, "there is no tap left")

    def shows_a_move_by(self, seats):
        return True  # it is saved only after a tap

    @property
    def score(self):
        return f"{self.left} to go"


@dataclass
class TapChoices:
    taps: int = 2


class TapScene(PlayScene):
    """Whoever makes the last tap wins."""

    def __init__(self, couch, seats, left, key=None):
        super().__init__(couch, seats, key=key)
        self.left = left

    @property
    def position(self):
        return Taps(self.left)

    def moves(self, device):
        return [Offer("Tap", "👆", partial(self.tap, self.seats_of(device)), button=Button.SOUTH)]

    def tap(self, seats):
        self.left -= 1
        self.credit(self.left, [("tap", seats)])
        if self.left:
            self.save()
        else:
            standings = [Standing(member, GOLD, seat in seats) for seat, member in enumerate(self.seats)]
            self.finish(Outcome("Tapped out!", "", standings), lambda: TapScene(self.couch, self.seats, 2))

    def advance(self, dt):
        if not self.devices:
            self.tap([0])

    def paint(self, paint):
        paint.text(str(self.left), SAFE, 200)


class TapSetup(Setup):
    about = "Tap!"

    def __init__(self, couch):
        self.choices = couch.choices.last(TapChoices)
        super().__init__(couch)

    def option_rows(self):
        return [field_stepper("Taps", "👆", self.choices, "taps", [(2, "2"), (3, "3")])]

    def paint_preview(self, paint):
        pass

    def start(self):
        self.couch.choices.keep(self.choices)
        return TapScene(self.couch, self.party.people, self.choices.taps)


TAP = Game(
    key="tap",
    title="Tap",
    blurb="Make the last tap!",
    screens=lambda: GameScreens(
        paint_cover=lambda paint, area, seconds: paint.picture("👆", area.center, 200),
        setup=TapSetup,
        resume=lambda couch, seats, mc, saved, key: [TapScene(couch, seats, saved.left, key)],
        demo=lambda couch, name: TapScene(couch, [Member(COMPUTERS[0])], 2),
    ),
    position=lambda: Taps,
    choices=lambda: TapChoices,
    demos=("tap",),
    awards=(AwardKind("tap", "👆", "Tapper", "tap"),),
    voice_lines=lambda: ["Tap, tap!"],
)


@pytest.fixture
def registered():
    GAMES.append(TAP)
    yield
    GAMES.remove(TAP)


def test_a_third_game_is_played_saved_continued_and_awarded(registered, rig):
    pad = rig.plug()
    rig.reach_setup(2, [pad])
    rig.choose(pad, "Taps")
    rig.choose(pad, "Start!")
    rig.press(pad, Button.SOUTH)
    restart(rig)
    game, (pad,) = carry_on(rig)
    assert (game.left, rig.couch.choices.last(TapChoices).taps) == (2, 3)
    rig.press(pad, Button.SOUTH, Button.SOUTH)
    see_results(rig)
    rig.draw()
    assert [(award.feat, award.times) for award in rig.top.awards] == [("tap", 3)]
    rig.press(pad, Button.EAST, Button.NORTH)
    assert records_of(rig.couch).awards["tap"].to == (rig.couch.party.family.players[0].id,)
    assert sum(len(spread.items) for spread in rig.top.spreads if spread.title == "Awards") == 8


def test_a_third_game_is_played_with_a_mouse(registered, rig):
    click = Clicker(rig, touch=False)
    click.reach_setup("Tap")
    click.on("Taps", "Start!", "Tap", "Tap")
    assert rig.top.left == 1
    click.on("Tap")
    assert rig.top.outcome.winners == ["Dino"]


def test_a_third_game_is_played_on_a_phone(registered, rig):
    corners.open_screens(rig)
    phone = seat_phone(rig)
    for label in ("Tap", "2", "Start!", "Tap", "Tap"):
        phone.tap(label)
    assert rig.top.left == 1
    phone.tap("Tap")
    assert rig.top.outcome.winners == ["Dino"]


def test_a_third_game_has_its_demo_and_its_lines(registered, capsys, monkeypatch):
    monkeypatch.setattr("game.engine.app.App.draw", lambda app: None)
    assert main(["demo", "tap", "--fast"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == ["Bolt"]
    assert "Tap, tap!" in all_lines()


def test_listing_the_games_imports_no_pygame():
    script = "import sys, game.registry; sys.exit('pygame' in sys.modules or not game.registry.GAMES)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent.parent).returncode == 0


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_a_games_picture_is_on_its_cover(rig, game):
    paint = mock.Mock(**{"sway.return_value": 0})
    with mock.patch("game.ui.cube_art.tile") as tile:
        game.screens().paint_cover(paint, SAFE, 0)
    pictures = [call.args[0] for call in paint.picture.call_args_list]
    assert game.picture in pictures + [call.args[0].picture for call in tile.call_args_list]
