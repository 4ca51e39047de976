"""Three or more people at the cubes, and two on one side."""

from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.computer import choose
from game.cubes.rivals import RIVALS
from game.cubes.screens.lesson.offer import note_offered
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.rival_match import challenge
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.sides import line_ups, side
from game.cubes.stages import built_in_stages
from game.engine.input.actions import Button
from game.engine.wording import word
from game.rules.awards import Deed, Feat
from game.rules.cubes.helping_hand import LIT_SLOTS
from game.shell.playing.setup import PREVIEW
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from tests.support import corners
from tests.support.cube_play import aim, finish_line, near_a_line, opened, settle
from tests.support.restart import carry_on, restart
from tests.support.results import see_results
from tests.support.rig import device_of

A = Button.SOUTH


def gather(rig, pads, sharers=0):
    """The sharers are on the first pads, one each."""
    rig.rate = 10
    pads = [rig.plug() for _ in range(pads)]
    corners.open_screens(rig)
    for pad in pads[:sharers]:
        rig.couch.party.add_sharer(device_of(pad))
    note_offered(rig.couch, rig.couch.party.people)
    return pads, rig.couch.party.people


def play(rig, line_up, state):
    rig.stack.push(game := CubeScene(rig.couch, line_up, built_in_stages()[0], state))
    settle(rig, game)
    rig.frame()
    return game


def push(rig, game, pad):
    """Returns whether this pad could."""
    before = game.state.match.pushes
    rig.press(pad, A)
    settle(rig, game)
    rig.frame()
    return game.state.match.pushes > before


@pytest.mark.parametrize("players", range(3, 8))
def test_team_mates_rotate_and_undo_gives_the_turn_back(players):
    state, pushers = opened(own_steps=(0,) * players, hammers=(9, 9)), []
    while state.match.pushes < 6:
        seat = state.to_act
        pushers.append(flow.next_up(state, seat))
        state, _ = flow.step(state, flow.Push(seat, *choose(flow.view(state, seat), flow.chance(state))))
    for seat in (0, 1):
        assert pushers[1 - seat :: 2] == (side(range(players), seat) * 3)[:3]
    assert flow.next_up(flow.step(state, flow.Undo(0))[0], 0) == pushers[-1]


@pytest.mark.parametrize("count", range(3, 8))
def test_everybody_is_on_a_side_and_a_little_one_is_with_the_strongest(rig, count):
    _, people = gather(rig, count)
    little, strongest, family = people[1], people[-1], rig.couch.party.family
    little.player = replace(little.player, little_one=True)
    rig.couch.party.remember(people)
    family.record([Deed(Feat.LINE, (strongest.player.id,))] * 5)
    line_up = line_ups(people, family)[0]
    assert set(line_up) == set(people) and strongest in side(line_up, line_up.index(little))


def test_each_is_called_in_turn_and_only_the_one_with_a_helping_hand_has_lit_slots(rig, monkeypatch):
    pads, people = gather(rig, 4)
    called, lit = [], []
    monkeypatch.setattr(rig.app.audio.voice, "mention", lambda *lines: called.extend(lines[:1]))
    game = play(rig, people, opened(own_steps=(0, 0, 2, 0)))
    for place in (1, 0, 3, 2):
        lit.append(len(game.aim.lit))
        assert called[-1] == word(people[place].player.name)
        assert not push(rig, game, pads[(place + 2) % 4]) and push(rig, game, pads[place])
    assert lit == [0, 0, 0, LIT_SLOTS]


def test_a_shared_pad_serves_its_sharers_and_never_somebody_with_a_pad_of_her_own(rig):
    (shared, own), people = gather(rig, 2, sharers=1)
    game = play(rig, people, opened(own_steps=(0, 0, 0)))
    pads = (shared, own, own, shared, shared, own, shared)
    assert [push(rig, game, pad) for pad in pads] == [0, 1, 0, 1, 0, 1, 1]


def test_passing_the_pad_is_shown_and_said_each_time_that_it_changes_hands(rig, monkeypatch):
    (shared, own), people = gather(rig, 2, sharers=1)
    called, asked = [], []
    monkeypatch.setattr(rig.app.audio.voice, "mention", lambda *lines: called.append(lines))
    game = play(rig, people, opened(own_steps=(0, 0, 0)))
    for pad in (own, shared, own, shared):
        asked.append(("Take the pad." in rig.words(), ShellCall.TAKE_THE_PAD in called[-1]))
        assert push(rig, game, pad)
    assert asked == [(False, False), (True, True)] * 2


@pytest.mark.parametrize("little_one", [False, True])
def test_those_who_share_a_pad_are_on_one_side(rig, little_one):
    _, people = gather(rig, 3, sharers=1)
    people[2].player = replace(people[2].player, little_one=little_one)
    rig.couch.party.remember(people)
    rig.couch.party.family.record(
        [Deed(Feat.LINE, (each.player.id,)) for each in people if each is not people[2]]
    )
    line_up = line_ups(people, rig.couch.party.family)[0]
    assert people[3] in side(line_up, line_up.index(people[0]) % 2)


def test_a_borrowed_pad_asks_to_undo_for_its_own_side(rig):
    (shared, own), people = gather(rig, 2, sharers=1)
    game = play(rig, people, opened(own_steps=(0, 0, 0)))
    assert push(rig, game, own) and push(rig, game, shared)
    rig.press(shared, Button.SELECT)
    rig.wait(1)
    rig.press(own, A)
    assert (game.state.match.pushes, game.state.to_act) == (1, 0)


def test_sides_are_continued_with_the_same_player_next(rig):
    pads, people = gather(rig, 3)
    game = play(rig, people, opened(own_steps=(0, 0, 1)))
    assert push(rig, game, pads[1]) and push(rig, game, pads[0])
    restart(rig)
    later, _ = carry_on(rig)
    assert later.state == game.state and later.seats[0].player.id == people[2].player.id


def test_the_computer_takes_only_the_turns_of_a_team_mate_who_is_away(rig):
    pads, people = gather(rig, 4)
    game = play(rig, people, opened(own_steps=(0,) * 4))
    rig.couch.party.stand_in(device_of(pads[1]))
    rig.couch.party_changed()
    rig.until(lambda: game.state.match.pushes == 1)
    settle(rig, game)
    assert push(rig, game, pads[0])
    rig.wait(5)
    assert game.state.match.pushes == 2 and push(rig, game, pads[3])


@pytest.mark.parametrize("playing", [2, 4])
def test_a_win_counts_for_the_whole_side_and_the_next_game_has_everybody(rig, playing):
    pads, people = gather(rig, 4)
    state, slot, face = near_a_line(own_steps=(0,) * playing if playing > 2 else ())
    game = play(rig, people[:playing], state)
    aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], A)
    see_results(rig)
    profiles = [rig.couch.party.family.of(each.player.id) for each in people[:playing]]
    assert [(each.wins, each.feats.get(Feat.LINE, 0)) for each in profiles] == [(1, 1), (0, 0)] * (
        playing // 2
    )
    assert rig.top.tally.words == "Tonight 1 to 0!"
    rig.press(pads[0], A)
    assert set(rig.top.line_up) == set(people) and rig.top.state.options.players == 4


def test_two_travellers_beat_a_rival_as_one_side_and_each_has_the_medal(rig):
    pads, people = gather(rig, 2)
    rig.stack.push(game := challenge(rig.couch, people, 0, lambda: CubeSetup(rig.couch)))
    assert game.sides.of(0) == people
    game.position.check(len(game.line_up))
    finish_line(rig, game, pads[0])
    see_results(rig)
    assert all(RIVALS[0].medal.key in rig.couch.party.family.of(each.player.id).medals for each in people)


def test_two_people_can_team_up_against_the_computer(rig):
    (pad, _), people = gather(rig, 2)
    rig.stack.push(CubeSetup(rig.couch))
    rig.choose(pad, "Left side")
    rig.choose(pad, "Right side")
    rig.press(pad, Button.START)
    assert rig.top.sides.of(0) == people and rig.top.seats[1].player.computer


@pytest.mark.parametrize(("count", "third"), [(1, "Learn to play"), (2, "Choose a stage"), (4, "Sides")])
def test_the_set_up_has_four_rows_and_one_person_gets_the_journey(rig, count, third):
    gather(rig, count)
    setup = CubeSetup(rig.couch)
    assert [row.label for row in setup.rows()] == ["Start!", "Game", third, "More options"]
    assert setup.journey == (count == 1)


def test_the_set_up_shows_both_sides_hammers_and_names_hints_and_sides(rig, monkeypatch):
    gather(rig, 3)
    rig.stack.push(CubeSetup(rig.couch))
    assert {"Hammers", "Remix", "Hints", "Sides"} <= {
        words for words, place in rig.words().items() if PREVIEW.contains(place)
    }
    drawn = []
    monkeypatch.setattr(Painter, "picture", lambda paint, picture, *rest, **more: drawn.append(picture))
    rig.draw()
    assert drawn.count("🔨") == 2 + 2 + 1  # the last is the house rule's
