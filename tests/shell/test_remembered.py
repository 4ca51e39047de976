"""Names, choices and awards outlast a restart."""

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.library import Library
from game.rules.awards import Award, Feat
from game.shell.sticker_book.records import records_of
from tests.support import match_play
from tests.support.restart import carry_on, restart
from tests.support.shortcuts import launch, make_a_move, win_the_cubes

A, Y = Button.SOUTH, Button.NORTH


def test_the_win_of_a_snatch_is_kept(rig):
    win_the_cubes(rig, snatch=True)
    rig.until(lambda: rig.top.phase == "results")
    dino, rocket = (player.id for player in rig.couch.party.family.players)
    assert rig.top.awards == []  # one line and one snatch are the game itself
    restart(rig)
    records = records_of(rig.couch)
    assert [each.player.name for each in records.players] == ["Rocket", "Dino"]
    assert records.awards[Feat.WIN] == Award(Feat.WIN, (rocket,), 1)
    assert rig.couch.party.family.wins_between(dino, rocket) == {"cubes": (0, 1)}


def test_mind_readers_are_counted_across_a_power_cut_and_an_undo(rig):
    pads = match_play.seated_pads(rig, 3)
    library = rig.couch.shared(Library)  # the continued game deals from it, and needs six answers
    library.play_only([each for each in library.editions if each.deck.key == "built-in/first-favourites"])
    game = match_play.start(rig, Mode.SINGLES, 3, question_limit=3)
    for number, ranks in enumerate(((0, 0, 1), (2, 3, 3), (4, 4, 5)), 1):
        rig.until(lambda game=game: game.phase == "answering")
        for pad, rank in zip(pads, ranks, strict=True):
            match_play.pick(rig, pad, rank)
        rig.until(lambda game=game, number=number: game.state.played == number)
        if number == 1:
            restart(rig)
            game, pads = carry_on(rig)
        elif number == 2:
            game.unscore()
            rig.press(pads[0], Y)
            rig.until(lambda game=game: game.state.played == 2)
    rig.until(lambda: rig.top.phase in ("results", "dialog"))
    assert rig.top.awards == []  # two matching answers are too few
    dino, rocket, unicorn = (player.id for player in rig.couch.party.family.players)
    assert rig.couch.party.family.of(rocket).matches == {dino: 2, unicorn: 1}


def test_a_name_and_an_avatar_are_remembered(rig):
    (pad,) = launch(rig, 1)
    rig.press(pad, A, Button.RIGHT, Button.SELECT, A, Button.RIGHT, A, Y, A)
    make_a_move(rig, [pad])
    restart(rig)
    rig.gather([rig.plug()])
    (member,) = rig.couch.party.members
    assert (member.player.name, member.player.avatar) == ("Ab", "🚀")


@pytest.mark.parametrize(
    ("typed", "name"), [("<b>Zoë", "<b>Zoë"), ("W" * 12, "W" * 8), ("i" * 12, "i" * 10), ("x\b", "Dino")]
)
def test_a_typed_name_is_plain_text_that_fits_a_desk(rig, typed, name):
    launch(rig, 0)
    rig.key(pygame.KSCAN_SPACE, pygame.KSCAN_TAB)
    rig.type(f"{typed}\n")
    assert (rig.top.phase, rig.couch.party.members[0].player.name) == ("lobby", name)


def test_set_up_choices_are_remembered(rig):
    pad = rig.plug()
    rig.reach_setup(1, [pad])
    match_play.more_options(rig, pad, Mode.TEAM)
    rig.choose(pad, "How to answer")
    rig.press(pad, Button.START)
    restart(rig)
    pad = rig.plug()
    rig.press(pad, Y, A)
    rig.until(lambda: rig.top.phase == "choose")
    rig.press(pad, Button.RIGHT, A)
    assert (rig.top.mode, rig.top.choices.answer_by) == (Mode.TEAM, AnswerBy.WRITE)
