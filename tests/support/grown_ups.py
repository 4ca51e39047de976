"""The ways into Grown-ups from the title, "Choose a game" or the pause menu, and on through its pages."""

from dataclasses import replace

from game.engine.input.actions import Button
from game.rules.awards import Deed, Feat
from game.shell.dialogs.confirm import CALM_SECONDS, HOLD_SECONDS
from game.shell.grown_ups.screen import GrownUps


def by_pad(rig, pad, *labels):
    """The first label is a tile's, and the rest are rows'."""
    if rig.top.phase in ("title", "choose"):
        rig.press(pad, Button.SELECT)
    if rig.top.phase == "dialog":
        rig.choose(pad, "Grown-ups")
    rig.confirm(pad)
    assert isinstance(rig.top, GrownUps)
    for label in labels:
        open_tile(rig, pad, label) if isinstance(rig.top, GrownUps) else rig.choose(pad, label)


def open_tile(rig, pad, label):
    screen = rig.top
    wanted = [page.label for page in screen.pages()].index(label)
    while not screen.tiles.has_focus:
        rig.press(pad, Button.DOWN)
    while screen.tiles.at != wanted:
        rig.press(pad, Button.RIGHT)
    rig.press(pad, Button.SOUTH)


def by_pointer(click, *labels):
    if click.rig.top.phase == "title":
        click.on("More")
    click.on("Grown-ups")
    click.hold(click.words["I'm a grown-up"], HOLD_SECONDS + 0.1)
    click.on(*labels)


def by_phone(phone, *labels):
    """A browser will do as well."""
    rig = phone.rig
    if rig.top.phase == "title":
        phone.tap("More")
    phone.tap("Grown-ups")
    rig.wait(CALM_SECONDS + 0.1)
    phone.tap("I'm a grown-up")
    rig.until(lambda: isinstance(rig.top, GrownUps), 5)
    for label in labels:
        phone.tap(label)


def fill_family(rig, count, name=""):
    """Remembers new players until there are this many, each with some wins."""
    party = rig.couch.party
    while len(party.family) < count:
        player = party.new_player()
        party.family.remember(replace(player, name=name or player.name))
        party.family.record([Deed(feat, (player.id,)) for feat in (Feat.WIN, Feat.GAME)] * len(party.family))
