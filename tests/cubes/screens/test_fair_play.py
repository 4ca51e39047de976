"""The cube that turns itself, the helping hand, chosen cards, the next challenger and what the voice says."""

from dataclasses import replace
from unittest import mock

import pytest

from game.cubes.pairs import Pairs
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.engine.wording import word
from game.party.players import COMPUTERS, PEOPLE, Member
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.voice_lines import your_turn
from tests.support import corners
from tests.support.cube_play import aim, near_a_line, opened, play_out, settle, sit_down
from tests.support.cube_positions import position
from tests.support.results import see_results
from tests.support.rig import Rig

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH
ROW = (5, 6, 7, 8, 9)


def seated(rig, people):
    pads = [rig.plug() for _ in range(people)]
    return pads, [rig.seat(pad) for pad in pads]


def left_wins(rig, seats, pad):
    """And "Play again" is pressed."""
    state, slot, face = near_a_line(hammers=(2, 2))
    game = CubeScene(rig.couch, seats, built_in_stages()[0], state)
    rig.stack.push(game)
    settle(rig, game)
    aim(rig, game, pad, slot, face)
    rig.press(pad, A)
    see_results(rig)
    rig.press(pad, A)
    rig.wait(1)


def test_the_cube_turns_itself_until_the_player_turns_it(rig):
    game, (one, _) = sit_down(
        rig, replace(opened(), match=position(near=(5, 6, 8), held=(2, 3, 4, 0, 1, 12)))
    )
    rig.press(one, Button.UP)
    assert game.aim.face == 3
    rig.press(one, Button.RB, Button.DOWN, Button.UP)
    assert game.aim.face == 4


def test_two_losses_running_bring_an_offer_that_takes_both_to_accept(rig):
    (one, two), seats = seated(rig, 2)
    left_wins(rig, seats, one)
    assert rig.top.state.options.helping_hand == HelpingHand()
    left_wins(rig, seats, one)
    rig.draw()
    rig.press(two, A, A)
    assert rig.top.heading.lines[:2] == (word(seats[1].player.name), Call.OFFER_HELP)
    rig.press(one, A)
    assert rig.top.state.options.helping_hand == HelpingHand(1, 1)
    rig.close()
    later = Rig()
    assert later.couch.shared(Pairs).hand(seats[::-1]) == HelpingHand(0, 1)
    later.close()


def test_a_click_accepts_the_offer_for_somebody_who_plays_alone(rig):
    rig.plug()
    corners.help_offer(rig)
    rig.wait(1)
    rig.move((0, 0))
    rig.click(rig.words()["Yes"].center)
    assert rig.top.state.options.helping_hand == HelpingHand(0, 1)


def test_an_offer_that_is_refused_waits_for_two_more_losses(rig):
    (one, two), seats = seated(rig, 2)
    left_wins(rig, seats, one)
    left_wins(rig, seats, one)
    rig.press(two, B)
    assert rig.top.state.options.helping_hand == HelpingHand()
    left_wins(rig, seats, one)
    assert rig.top.state.options.helping_hand == HelpingHand()


@pytest.mark.parametrize(
    ("rival", "hand", "losers", "offer"),
    [
        (PEOPLE[1], HelpingHand(1, 2), (0, 0), HelpingHand(1, 1)),
        (PEOPLE[1], HelpingHand(1, 2), (1, 0, 1), None),
        (PEOPLE[1], HelpingHand(1, 3), (1, 1), None),
        (COMPUTERS[0], HelpingHand(), (1, 1), None),
        (COMPUTERS[0], HelpingHand(0, 1), (1, 1), HelpingHand()),
    ],
)
def test_what_is_offered(rig, rival, hand, losers, offer):
    pairs, seats = rig.couch.shared(Pairs), [Member(PEOPLE[0]), Member(rival)]
    pairs.set_hand(seats, hand)
    for loser in losers:
        pairs.note_loss(seats, loser)
    assert pairs.offer(seats) == offer


def test_chosen_cards_need_no_looking_away_and_draw_the_same_whichever_are_taken():
    def film(button):
        rig, frames = Rig(), []
        game, (one, two) = sit_down(rig, tournament=True, choose_cards=True, hammers=(2, 2))
        for pad, press in ((one, A), (one, button), (two, Y), (one, A), (two, Y), (two, A), (one, Y)):
            rig.press(pad, press)
            settle(rig, game)
            rig.wait(0.3)
            frames.append((game.phase, hash(rig.pixels())))
        rig.close()
        return game.state.match.cards[0], frames, rig.sounds

    (cards, frames, sounds), (other_cards, *other) = film(X), film(B)
    assert cards != other_cards
    assert [frames, sounds] == other
    assert [phase for phase, _ in frames[:4]] == ["choosing", "choosing", "opening", "pushing"]


def test_a_player_who_forgets_can_still_peek(rig):
    game, (pad,) = sit_down(rig, people=1, tournament=True, choose_cards=True)
    rig.frame()
    rig.press(pad, Y)
    rig.frame()
    rig.press(pad, X)
    assert game.phase == "peek-ready"


def test_the_voice_says_whose_turn_it_is_and_why_a_push_is_refused(rig):
    state = opened(hammers=(0, 4))
    match = position(far=ROW[:4], house=state.match.house, shields=(None, ROW))
    with mock.patch.object(rig.app.audio.voice, "mention") as mention:
        game, (one, _) = sit_down(rig, replace(state, match=match))
        rig.frame()
    mention.assert_called_with(*your_turn(game.seats[0].player.name))
    rig.press(one, Button.UP, A)
    assert rig.said[-1] == Call.NO_HAMMER


def test_the_voice_says_the_two_stars_for_your_own_card_the_score_and_match_point(rig):
    state, slot, face = near_a_line(own_card=True, tournament=True, open_cards=True)
    game, (one, _) = sit_down(rig, replace(state, scores=(1, 1)))
    aim(rig, game, one, slot, face)
    rig.press(one, A)
    rig.until(lambda: game.phase == "verdict")
    first, second = (word(seat.player.name) for seat in game.seats)
    assert rig.said[-6:] == [Call.OWN_CARD, first, "Three stars.", second, "One star.", Call.MATCH_POINT]


def test_a_tournament_with_secret_sides_is_played_to_its_end(rig):
    game, pads = sit_down(rig, people=1, tournament=True, choose_cards=True, secret_sides=True)
    play_out(rig, game, pads)
    assert rig.top.outcome.winners == [game.seats[game.state.winners[0]].player.name]
