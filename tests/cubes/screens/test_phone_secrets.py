"""Two games that differ only in a secret must be the same to whoever may not know it."""

from dataclasses import replace
from itertools import dropwhile

import pytest

from game.cubes import flow
from game.rules.cubes.grid import SEATS, Placed, opposite, other
from game.rules.cubes.helping_hand import HelpingHand
from tests.support.cube_phones import catch_up, cell, push, sit_down
from tests.support.cube_play import THEIR_SLOT, near_a_line, opened, settle, with_far_side
from tests.support.restart import restart

_OWN_SLOT = 13


def start_afresh(rig, state):
    restart(rig)
    rig.couch.start_games()
    game, phones = sit_down(rig, state)
    for phone in phones:
        catch_up(phone)
    rig.finish_sliding()
    return game, phones


def follow(rig, phone, until):
    catch_up(phone)
    while not until():
        rig.frame(0.2)
        catch_up(phone)


def messages(phone):
    """From the deal on."""
    return list(dropwhile(lambda text: '"label":"Next"' not in text, phone.received))


@pytest.mark.parametrize("seat", SEATS)
def test_a_phone_is_sent_nothing_of_the_far_side(rig, seat):
    def sent(far):
        state = with_far_side(flow.new_game(flow.Options(secret_sides=True, starter=seat), 5), seat, far)
        game, phones = start_afresh(rig, state)
        own, rival = phones[seat], phones[other(seat)]
        follow(rig, own, lambda: game.phase == "opening")
        own.tap("Push out the corner")
        follow(rig, own, lambda: game.phase == "pushing")
        rival.tap("Hint")
        near = state.match.side(seat)[state.match.corner]
        push(rival, other(seat), THEIR_SLOT, opposite(game.state.match.held.index(near)))
        follow(rig, own, lambda: game.phase == "pushing")
        for choice in ("Hint", cell(own, seat, _OWN_SLOT), "Push"):
            own.tap(choice)
            catch_up(own)
        follow(rig, own, lambda: game.phase == "pushing")
        rival.tap("Hint")
        catch_up(own)
        catch_up(rival)
        assert game.state.match.pushes == 2
        return messages(own), messages(rival)

    mixed, full_of_runs = sent(lambda slot: slot * 4 % 15), sent(lambda slot: slot // 4)
    assert mixed[0] == full_of_runs[0]
    assert mixed[1] != full_of_runs[1]


def test_a_phone_is_sent_nothing_of_the_other_cards_until_the_tv_has_shown_them(rig):
    def sent(snatch):
        state, slot, face = near_a_line(snatch, tournament=True, hammers=(2, 2))
        game, (own, _) = start_afresh(rig, state)
        follow(rig, own, lambda: game.phase == "pushing")
        for choice in (cell(own, 0, slot), own.choices("strip")[face], "Push"):
            own.tap(choice)
            catch_up(own)
        follow(rig, own, lambda: game.phase == "verdict")
        return messages(own), game.state.scores

    safe, snatched = sent(False), sent(True)
    assert safe[0] == snatched[0]
    assert (safe[1], snatched[1]) == ((1, 0), (0, 2))


def test_a_phone_is_not_told_which_pair_the_other_took(rig):
    def sent(pair):
        game, (own, rival) = start_afresh(rig, flow.new_game(flow.Options(True, choose_cards=True), 5))
        follow(rig, own, lambda: game.phase == "choosing")
        rival.tap(rival.choices("pairs")[pair])
        catch_up(own)
        own.tap(own.choices("pairs")[0])
        catch_up(own)
        assert game.state.match.cards == (game.state.offers[0][0], game.state.offers[1][pair])
        return messages(own)

    assert sent(0) == sent(2)


def test_lit_slots_are_a_secret_from_the_room(rig):
    def record(seed):
        options = flow.Options(secret_sides=True, starter=1).helped(HelpingHand(0, 2))
        game, (own, rival) = start_afresh(rig, flow.new_game(options, seed))
        game.step(flow.Open(1))
        follow(rig, own, lambda: game.phase == "pushing")
        own.tap(cell(own, 0, game.aim.lit[0]))
        return game.aim.lit, (hash(rig.pixels()), rig.sounds, rig.said, rival.view["note"])

    (lit, room), (other_lit, other_room) = (record(seed) for seed in (5, 6))
    assert lit != other_lit and room == other_room


def test_with_two_phones_the_tv_looks_and_sounds_the_same_whatever_the_cubes_and_cards(rig):
    def record(seed):
        game, phones = start_afresh(
            rig, flow.new_game(flow.Options(True, choose_cards=False, secret_sides=True), seed)
        )
        frames, hints = [], []

        def film(until):
            while True:
                rig.wait(0.2)
                frames.append((rig.top.phase, hash(rig.pixels())))
                if until():
                    return

        film(lambda: game.phase == "opening")
        phones[0].tap("Push out the corner")
        for seat, slot in ((1, THEIR_SLOT), (0, _OWN_SLOT)):
            film(lambda: game.phase == "pushing")
            phones[seat].tap("Hint")
            hints.append(game.aim.hint.slot)
            film(lambda: True)
            push(phones[seat], seat, game.state.match.corner)
            film(lambda: True)
            push(phones[seat], seat, slot)
        film(lambda: game.phase == "pushing")
        phones[0].pause()
        film(lambda: True)
        return (frames, rig.sounds, rig.said), hints

    (first, hints), (second, other_hints) = record(5), record(6)
    assert first == second
    assert hints != other_hints
    assert {"deal", "fly", "slide", "tumble", "bounce", "dialog"} <= {phase for phase, _ in first[0]}


def one_push_short(makes_five):
    """Seat 0 is about to push slot 24. Seat 1's side is the same either way, and has no five to come."""
    state = opened(secret_sides=True)
    grid, held = list(state.match.grid), state.match.held
    for place, slot in enumerate(range(20, 24)):
        near = held[0] if makes_five else held[2 + place]
        others = [each for each in range(15) if each not in held]
        grid[slot] = Placed((near, others[place], *others[4:8]))
    return replace(state, match=replace(state.match, grid=tuple(grid), turn=0))


def test_neither_the_tv_nor_the_other_phone_tells_of_a_five_before_it_is_called(rig):
    def record(makes_five):
        game, (own, rival) = start_afresh(rig, one_push_short(makes_five))
        follow(rig, rival, lambda: game.phase == "pushing")
        push(own, 0, 24, 0)
        seen = []
        for step in range(16):
            rig.wait(0.25)
            seen.append((hash(rig.pixels()), rival.view))
            if step == 10:
                rival.tap(cell(rival, 1, _OWN_SLOT))
        assert ("MATCH!" in own.labels) == makes_five and "Push" in rival.labels
        return seen, rig.sounds, rig.said

    assert record(True) == record(False)


@pytest.mark.parametrize("tap", ["MATCH!", "Push", "Hint", None])
def test_a_secret_five_is_called_by_its_owner_by_a_late_push_or_by_the_clock(rig, tap):
    game, phones = sit_down(rig, one_push_short(True))
    settle(rig, game)
    push(phones[0], 0, 24, 0)
    settle(rig, game)
    assert "line" not in rig.sounds
    if tap == "Push":
        phones[1].tap(phones[1].choices("grid")[12])
    phones[tap != "MATCH!"].tap(tap) if tap else rig.wait(flow.SECONDS_TO_CALL + 0.1)
    assert game.phase == "match" and game.state.result and game.state.match.pushes == 1
    assert "line" in rig.sounds


def colours_on_tv(rig, game):
    """Whether a row of each side is to be seen."""
    screen, characters = rig.draw(), game.table.stage.characters
    return [
        all(
            screen.get_at(grid.rect(slot).move(4, 0).midleft)[:3]
            == characters[game.state.match.side(grid.seat)[slot]].colour
            for slot in range(5, 10)
        )
        for grid in game.table.grids
    ]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_rack_opens_at_match_and_shuts_for_the_next_deal(rig, reduced_motion):
    rig.app.settings.reduced_motion = reduced_motion
    state, slot, face = near_a_line(tournament=True, secret_sides=True)
    game, phones = sit_down(rig, state)
    settle(rig, game)
    push(phones[0], 0, slot, face)
    for phase, seen in (("calling", False), ("both-sides", True), ("opening", False)):
        rig.until(lambda phase=phase: game.phase == phase)
        assert colours_on_tv(rig, game) == [seen, seen]


def test_a_remix_reveals_neither_side(rig):
    state = near_a_line(secret_sides=True)[0]
    game, phones = sit_down(rig, replace(state, match=replace(state.match, pushes=59)))
    settle(rig, game)
    push(phones[0], 0, 12)
    rig.until(lambda: game.phase == "opening")
    assert rig.phases[-3:] == ["remix", "deal", "opening"]
