import json
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.journey.stops import GATES
from game.cubes.pairs import LOSSES_FOR_AN_OFFER, Pairs
from game.cubes.photo_set import with_photos
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.lesson.offer import note_offered
from game.cubes.screens.play.hinting import HintCall
from game.cubes.screens.play.scene import CubeScene, start_game
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.screens.show.edge_on import public_side
from game.cubes.screens.table.grid import PUSHED_BY, UNKNOWN
from game.cubes.stages import built_in_stages
from game.cubes.stored import Blocking, CubeChoices
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.resources import photo_files
from game.resources.crop import Crop
from game.rules.cubes.grid import SEATS, SLOTS, other
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.phones.serving import PATIENCE
from game.shell.photos.importing import Importing
from game.ui import prompts
from tests.support import corners, photographs
from tests.support.cube_phones import cell, play_out, push, push_the_middle, sit_down
from tests.support.cube_play import near_a_line, opened, settle
from tests.support.cube_positions import position
from tests.support.journey import come_as_far_as
from tests.support.phone import Phone, seat_phone
from tests.support.photographs import fill_album
from tests.support.restart import carry_on, continue_with_phones, restart
from tests.support.results import see_results


def ready(rig, state, **devices):
    game, devices = sit_down(rig, state, **devices)
    settle(rig, game)
    return game, devices


def set_up(rig, phones=2, pads=0, first_game=False):
    corners.open_screens(rig)
    devices = [seat_phone(rig) for _ in range(phones)]
    for _ in range(pads):
        devices.append(rig.plug())
        rig.seat(devices[-1])
    if not first_game:
        note_offered(rig.couch, rig.couch.party.people)
    rig.stack.push(CubeSetup(rig.couch))
    if rig.top.journey:
        change(devices[0], "Game")
    devices[0].tap("More options")
    return devices


def change(phone, title):
    phone.tap(next(group for group in phone.view["groups"] if group["title"] == title)["choices"][-1])


def colour_of(phone, choice):
    """In the middle of the picture that the phone was sent."""

    def urls():
        messages = map(json.loads, phone.received)
        return [each["url"] for each in messages if each.get("name") == choice["picture"]]

    phone.until(urls)
    image = Image.open(BytesIO(b64decode(urls()[0].partition(",")[2])))
    return image.getpixel((image.width // 2, image.height // 2))


def tally(phone):
    return [(count["picture"], count["label"]) for count in phone.choices("tally")]


def play_again(rig, phone):
    see_results(rig)
    rig.wait(1)
    phone.tap(phone.labels[0])
    assert isinstance(rig.top, CubeScene)
    return rig.top


def win(rig, game):
    """For seat 0, whatever the grid was."""
    settle(rig, game)
    game.state, slot, face = near_a_line(**vars(game.state.options) | {"starter": 0})
    game.step(flow.Push(0, slot, face))


def lose_phone(rig, phone):
    phone.sleep()
    rig.until(lambda: rig.top.phase == "reconnect", PATIENCE + 1)
    rig.wait(1.1)


def watch_for_pad_advice(rig, monkeypatch):
    """Returns what lists every button that has since been drawn or spoken of."""
    drawn, picture = [], prompts._picture
    prompts.glyph.cache_clear()
    monkeypatch.setattr(prompts, "_picture", lambda *args: (drawn.append(args), picture(*args))[1])
    mention, reword = rig.app.audio.voice.mention, rig.app.audio.voice.reword
    say, heard = rig.app.audio.voice.say, []
    rig.app.audio.voice.mention = lambda *lines: (heard.extend(map(reword, lines)), mention(*lines))
    rig.app.audio.voice.say = lambda *lines: (heard.extend(map(reword, lines)), say(*lines))

    def advice():
        return [*drawn, *(line for line in heard if "button" in line)]

    return advice


def test_each_phone_shows_its_own_side_as_its_player_sees_it(rig):
    game, phones = ready(rig, opened())
    characters = game.table.stage.characters
    for seat in SEATS:
        shown = ["" if each is None else characters[each].picture for each in game.state.match.shows(seat)]
        assert [choice["picture"] for choice in phones[seat].choices("grid")] == shown


def test_the_familys_photographs_are_on_the_phones_cubes(rig, tmp_path):
    stage = with_photos(built_in_stages()[0], tuple(fill_album(tmp_path / "photos")))
    game, (phone, _) = ready(rig, opened(), stage=stage)
    third = cell(phone, 0, game.state.match.side(0).index(2))
    assert colour_of(phone, third) == pytest.approx((0, 0, 255), abs=8)


def test_a_photograph_that_is_framed_again_is_sent_again(rig, tmp_path):
    halves = Image.new("RGB", (60, 120), "red")
    halves.paste("blue", (0, 60, 60, 120))
    halves.save(tmp_path / "halves.png")
    photo = photo_files.add(tmp_path / "halves.png")
    game, (phone, _) = ready(rig, opened(), stage=with_photos(built_in_stages()[0], (photo.picture,) * 3))
    slot = game.state.match.side(0).index(2)
    assert colour_of(phone, cell(phone, 0, slot)) == pytest.approx((255, 0, 0), abs=8)
    rig.couch.shared(Importing).change(replace(photo, crop=Crop(down=1)))
    assert cell(phone, 0, slot)  # asked for while the square may not yet have been cut
    photographs.settle(rig)
    assert colour_of(phone, cell(phone, 0, slot)) == pytest.approx((0, 0, 255), abs=8)


def test_a_tap_aims_and_turns_the_cube_and_a_second_pushes(rig):
    state, slot, face = near_a_line()
    game, (phone, _) = ready(rig, state)
    phone.tap(phone.choices("strip")[3])
    assert game.aim.face == 3 and phone.choices("strip")[3]["chosen"]
    game.aim.turned_by_hand = False
    phone.tap(cell(phone, 0, slot))
    assert (game.aim.slots[0], game.aim.face, game.state.match.pushes) == (slot, face, 0)
    before = [choice["picture"] for choice in phone.choices("grid")]
    phone.tap(cell(phone, 0, slot))
    assert game.state.phase is Phase.CALLING
    assert [choice["picture"] for choice in phone.choices("grid")] == before and phone.labels == []
    settle(rig, game)
    assert [each for each in SLOTS if cell(phone, 0, each)["badge"] == "⭐"] == [20, 21, 22, 23, 24]
    phone.tap("MATCH!")
    assert game.phase == "match"


@pytest.mark.parametrize("spent", [0, 2])
def test_shields_and_locks_are_pictured_and_a_hammer_is_spent_or_missed(rig, spent):
    match = position(
        near=(5, 6, 7, 8),
        far=(20, 21, 22, 23),
        shields=((5, 6, 7, 8, 9), (20, 21, 22, 23, 24)),
        hammers_spent=(spent, 0),
        last_slots=(None, 11),
        pushes=2,
    )
    game, (phone, rival) = ready(rig, replace(opened(hammers=(2, 2)), match=match))
    assert [cell(phone, 0, slot)["badge"] for slot in (0, 5, 11, 21)] == [
        "🔒",
        "🛡️",
        "🔒",
        "🔒" if spent else "🔨",
    ]
    assert tally(phone) == [("🔨", str(2 - spent))]
    waiting = rival.view
    phone.tap(cell(phone, 0, 11))
    assert phone.view["note"] == Call.JUST_PUSHED.rstrip(".") and rival.view == waiting
    assert "Push" not in phone.labels
    push(phone, 0, 21)
    if spent:
        assert phone.view["note"] == Call.NO_HAMMER.rstrip(".") and game.state.match == match
    else:
        assert game.state.match.hammers_spent == (1, 0)


@pytest.mark.parametrize(("spent", "warning"), [(0, "a hammer"), (1, "your last hammer")])
def test_a_hint_that_costs_a_hammer_says_so_on_the_cube_the_note_and_the_button(rig, spent, warning):
    match = position(
        far=(20, 21, 22, 23),
        shields=(None, (20, 21, 22, 23, 24)),
        hammers_spent=(spent, 0),
        pushes=2,
    )
    game, (phone, _) = ready(rig, replace(opened(hammers=(2, 2)), match=match))
    phone.tap("Hint")
    assert cell(phone, 0, game.aim.hint.slot)["badge"] == "💡" and phone.view["note"] == HintCall.BLOCK
    phone.tap(cell(phone, 0, game.aim.hint.slot))
    assert cell(phone, 0, game.aim.hint.slot)["badge"] == "🔨" and warning in phone.view["note"]
    assert tally(phone) == [("🔨", str(2 - spent))] and "Push" not in phone.labels
    phone.tap("Hammer!")
    settle(rig, game)
    assert tally(phone) == [("🔨", str(1 - spent))]


def test_a_push_keeps_both_phones_on_their_cubes_and_marks_its_slot(rig):
    game, phones = ready(rig, opened(secret_sides=True))
    for pusher, slot in ((1, 6), (0, 18)):
        push(phones[pusher], pusher, slot)
        for phase in ("slide", "pushing"):
            rig.until(lambda phase=phase: game.phase == phase)
            for seat, phone in enumerate(phones):
                assert "TV" not in phone.view["title"]
                assert [each for each in SLOTS if cell(phone, seat, each)["changed"]] == [slot]
    marked = {slot: shown for slot, shown in enumerate(public_side(game.state, None)) if shown != UNKNOWN}
    assert marked == {game.state.match.corner: None, 6: PUSHED_BY[1], 18: PUSHED_BY[0]}


def test_each_pair_of_cards_is_one_button_and_the_score_is_on_show(rig):
    state = replace(flow.new_game(flow.Options(True, choose_cards=True), 5), scores=(1, 3))
    game, phones = ready(rig, state)
    characters = game.table.stage.characters
    score = [(member.player.avatar, stars) for member, stars in zip(game.seats, "13", strict=True)]
    score.append(("🔨", "2"))
    for seat, phone in enumerate(phones):
        offered = [[characters[card].picture for card in pair] for pair in state.offers[seat]]
        assert [[each["picture"], each["badge"]] for each in phone.choices() if each["key"]] == offered
        assert tally(phone) == score
        phone.tap(phone.labels[2])
        assert game.state.match.cards[seat] == state.offers[seat][2] and tally(phone) == score


def with_a_sharer(rig, **options):
    """Two people on one pad, and a phone that has no seat."""
    pad = rig.plug()
    corners.open_screens(rig, sharer=True)
    state = flow.new_game(flow.Options(True, **options), 5)
    rig.stack.push(game := CubeScene(rig.couch, rig.couch.party.people, built_in_stages()[0], state))
    settle(rig, game)
    return game, pad, Phone(rig)


def own_cards(game, seat):
    return [game.table.stage.characters[card].picture for card in game.state.match.cards[seat]]


@pytest.mark.parametrize("chosen_first", [0, 1, 2])
def test_a_phone_claims_a_sharers_seat_and_has_that_seats_cards_and_turns(rig, chosen_first):
    game, pad, phone = with_a_sharer(rig, choose_cards=True)
    rig.press(pad, *[Button.NORTH] * chosen_first)
    phone.tap(game.seats[1].player.name)
    phone.tap("Yes")
    phone.show_secrets()
    if chosen_first < 2:
        phone.tap(phone.labels[1])
    if chosen_first < 1:
        rig.press(pad, Button.NORTH)
    assert game.state.match.cards == tuple(pairs[1] for pairs in game.state.offers)
    assert [card["picture"] for card in phone.choices("cards")] == own_cards(game, 1)
    rig.press(pad, Button.SOUTH)
    settle(rig, game)
    rig.press(pad, Button.SOUTH, Button.WEST)
    assert game.state.match.pushes == 0 and not game.peeks
    push_the_middle(phone)
    assert game.state.match.pushes == 1
    restart(rig)
    continue_with_phones(rig)
    rig.until(lambda: rig.top.phase == "reconnect")
    assert Phone(rig, token=phone.token).view["you"]["name"] == game.seats[1].player.name


def test_a_sharers_cards_leave_the_tv_when_a_phone_claims_the_seat_in_mid_peek(rig):
    game, pad, phone = with_a_sharer(rig, choose_cards=False)
    rig.press(pad, Button.EAST)
    rig.app.settings.press_for_hold = True
    rig.until(lambda: game.shows_secret or rig.press(pad, Button.SOUTH))
    assert game.peeks[0].seat == 1
    phone.tap(game.seats[1].player.name)
    phone.tap("Yes")
    phone.show_secrets()
    assert game.phase == "opening" and not game.shows_secret
    assert [card["picture"] for card in phone.choices("cards")] == own_cards(game, 1)


def test_a_phone_acts_only_for_its_own_seat_and_on_its_turn(rig):
    game, (waiting, pusher) = ready(rig, opened())
    pusher.tap(cell(pusher, 1, 12))
    watcher, before = seat_phone(rig), (game.state, list(game.aim.slots), game.aim.face)
    keys = [choice["key"] for choice in pusher.choices() if choice["key"]]
    for phone in (waiting, watcher):
        assert phone.labels == []
        for key in keys[::4] + keys[-2:]:
            phone.send("tap", key=key)
    assert (game.state, game.aim.slots, game.aim.face) == before
    push_the_middle(pusher)
    settle(rig, game)
    pusher.send("tap", key=keys[-2])
    assert game.state.match.pushes == 1


def test_only_the_pad_peeks_and_the_phone_has_its_cards(rig):
    game, (phone, pad) = ready(
        rig, flow.new_game(flow.Options(tournament=True, choose_cards=False), 5), phones=1, pads=1
    )
    assert [peek.seat for peek in game.peeks] == [1]
    rig.press(pad, Button.SOUTH)
    assert phone.view["title"] == "Look away!"
    rig.press(pad, Button.EAST)
    own = [game.table.stage.characters[card].name for card in game.state.match.cards[0]]
    assert [choice["label"] for choice in phone.choices("cards")] == own


def test_undo_asks_the_other_phone(rig):
    game, phones = ready(rig, opened())
    push_the_middle(phones[1])
    settle(rig, game)
    phones[1].tap("Undo")
    rig.wait(0.6)
    phones[0].tap("Yes")
    assert game.state.match == opened().match


def test_a_sleeping_phone_holds_nobody_up_until_its_turn(rig):
    game, (sleeper, pusher) = ready(rig, opened())
    sleeper.sleep()
    rig.wait(PATIENCE + 1)
    assert rig.top is game
    push_the_middle(pusher)
    rig.until(lambda: rig.top.phase == "reconnect", PATIENCE + 3)
    sleeper.connect()
    rig.frame()
    assert rig.top is game and sleeper.view["title"] == "Your push!"


def test_two_phones_play_a_tournament_of_secret_sides_and_hear_of_no_pad(rig, monkeypatch):
    rig.rate = 20
    phones = set_up(rig)
    pad_advice = watch_for_pad_advice(rig, monkeypatch)
    change(phones[0], "Secret sides")
    change(phones[1], "Game")
    phones[0].tap("Start!")
    game = rig.top
    assert game.table.edge_on and game.state.options.cards_are_chosen
    rig.until(lambda: Call.CHOOSE_CARDS in rig.said)
    assert "on your phone" in rig.app.audio.voice.reword(Call.CHOOSE_CARDS)
    rig.until(lambda: rig.couch.idle.shown)
    rig.draw()
    game.state = replace(game.state, scores=(3, 3))
    play_out(rig, game, phones)
    assert game.state.winners and not any(phase.startswith("peek") for phase in rig.phases)
    assert play_again(rig, phones[1]).table.edge_on
    assert pad_advice() == []


@pytest.mark.parametrize(("phones", "pads", "shown"), [(2, 0, ()), (1, 0, (0,)), (1, 1, SEATS)])
def test_the_rulebook_keeps_sides_secret_wherever_it_can(rig, phones, pads, shown):
    phone, *_ = set_up(rig, phones, pads)
    assert ("Secret sides" in [group["title"] for group in phone.view["groups"]]) == (phones == 2)
    change(phone, "Rulebook")
    phone.tap("Start!")
    assert rig.top.table.shown == shown and rig.top.state.options.secret_sides == (shown != SEATS)


def test_one_phone_plays_secret_sides_against_the_computer(rig):
    rig.rate = 20
    game, phones = sit_down(rig, flow.new_game(flow.Options(secret_sides=True), 5), phones=1)
    play_out(rig, game, phones)
    assert game.state.winners and "far-side" in rig.phases


def test_a_pad_in_a_lost_phones_seat_opens_the_rack_and_the_next_game_has_hammers(rig):
    game, phones = ready(rig, opened(secret_sides=True))
    lose_phone(rig, phones[1])
    rig.press(pad := rig.plug(), Button.SOUTH)
    rig.confirm(pad)
    assert game.phase == "sides-open" and game.table.shown == SEATS and Call.SIDES_OPEN in rig.said
    settle(rig, game)
    rig.press(pad, Button.SOUTH)
    assert game.state.match.pushes == 1
    win(rig, game)
    options = play_again(rig, phones[0]).state.options
    assert (options.secret_sides, options.hammers) == (False, (2, 2))


def test_the_sides_stay_secret_while_the_computer_stands_in(rig):
    game, phones = ready(rig, opened(secret_sides=True))
    lose_phone(rig, phones[1])
    phones[0].tap("Computer plays")
    rig.until(lambda: game.state.match.pushes == 1)
    assert game.table.edge_on
    phones[1].connect()
    assert game.table.edge_on and len(phones[1].choices("grid")) == len(SLOTS)


@pytest.mark.parametrize(("phones", "pads", "rules"), [(3, 0, (True, None)), (2, 1, (False, (2, 2)))])
def test_sides_are_secret_only_if_every_team_mate_has_a_phone(rig, phones, pads, rules):
    rig.couch.choices.keep(CubeChoices(blocking=Blocking.SECRET_SIDES))
    set_up(rig, phones, pads)[0].tap("Start!")
    assert (rig.top.table.edge_on, rig.top.state.match.house.hammers) == rules


def test_a_team_mates_phone_shows_their_own_side_and_cards_and_waits_for_its_turn(rig):
    state = opened(secret_sides=True, tournament=True, own_steps=(0,) * 4)
    corners.open_screens(rig)
    phones = [seat_phone(rig) for _ in range(4)]
    rig.stack.push(game := CubeScene(rig.couch, rig.couch.party.people, built_in_stages()[0], state))
    rig.until(lambda: game.phase == "pushing")
    sides = [[cell["picture"] for cell in phone.choices("grid")] for phone in phones]
    assert sides[0] == sides[2] != sides[1] == sides[3]
    assert phones[0].choices("cards") == phones[2].choices("cards") != phones[1].choices("cards")
    assert ["Hint" in phone.labels for phone in phones] == [False, True, False, False]
    assert phones[3].view["title"] == f"{game.line_up[1].player.name}'s turn"


def test_secret_sides_on_two_phones_can_be_continued(rig):
    game, phones = ready(rig, opened(secret_sides=True))
    push_the_middle(phones[1])
    restart(rig)
    continue_with_phones(rig)
    rig.until(lambda: rig.top.phase == "reconnect")
    back = [Phone(rig, token=phone.token) for phone in phones]
    rig.until(lambda: rig.top.phase == "pushing")
    assert rig.top.state == game.state and rig.top.table.edge_on
    assert ["Hint" in phone.labels for phone in back] == [True, False]


def test_secret_sides_that_is_continued_with_pads_says_why_both_sides_show(rig):
    ready(rig, opened(secret_sides=True))
    restart(rig)
    game, _ = carry_on(rig)
    settle(rig, game)
    assert game.table.shown == SEATS and Call.SIDES_OPEN in rig.said


@pytest.mark.parametrize(
    ("count", "blocking", "taught"),
    [(1, Blocking.HAMMERS, "learn-hammer"), (2, Blocking.SECRET_SIDES, "learn-fifth")],
)
def test_phones_take_the_lesson_by_tapping_what_is_pointed_at(rig, monkeypatch, count, blocking, taught):
    rig.rate = 10
    rig.couch.choices.keep(CubeChoices(blocking=blocking))
    phones = set_up(rig, phones=count, first_game=True)
    pad_advice = watch_for_pad_advice(rig, monkeypatch)
    phones[0].tap("Start!")
    rig.wait(1)
    phones[0].tap("Show me!")
    lesson, tapped = rig.top, set()
    while True:
        rig.until(lambda: rig.top is not lesson or lesson.button)
        if rig.top is not lesson:
            break
        (phone,) = (each for each in phones if lesson.phone_view(each.device).waited_for)
        pointed = [each for each in phone.choices("grid") if each["badge"] == "👇"]
        assert all(each["changed"] for each in pointed)
        phone.tap(next(iter(pointed), "MATCH!"))
        tapped.add(phone)
    assert {taught, "learn-risk", "learn-done"} <= set(rig.phases) and len(tapped) == count
    assert type(rig.top) is CubeScene and pad_advice() == []


def test_both_phones_must_agree_to_a_helping_hand(rig, monkeypatch):
    phones = set_up(rig)
    pad_advice = watch_for_pad_advice(rig, monkeypatch)
    seats, loser = rig.top.seats, 1
    for _ in range(LOSSES_FOR_AN_OFFER):
        rig.couch.shared(Pairs).note_loss(seats, loser)
    rig.stack.push(start_game(rig.couch, seats, built_in_stages()[0], flow.Options(hammers=(2, 2))))
    rig.wait(1)
    phones[loser].tap("Yes")
    assert phones[loser].labels == ["No"]
    phones[other(loser)].tap("Yes")
    assert rig.top.state.options.helping_hand == HelpingHand(1, 1) and pad_advice() == []


def test_a_phone_picks_a_stage_and_a_rival_without_arrows(rig, monkeypatch):
    (phone,) = set_up(rig, phones=1)
    pad_advice = watch_for_pad_advice(rig, monkeypatch)
    setup = rig.top
    phone.tap("Choose a stage")
    phone.tap("Right")
    phone.tap("Play here!")
    assert setup.stage == built_in_stages()[1]
    for _ in range(3):
        change(phone, "Game")
    phone.tap("Start!")
    assert isinstance(rig.top, JourneyMap)
    assert [stop["badge"] for stop in phone.choices("tiles")] == ["", *["🔒"] * 10]
    come_as_far_as(rig.couch, rig.couch.party.people[0], GATES[-1])
    rig.stack.replace(JourneyMap(rig.couch))
    assert [stop["badge"] for stop in phone.choices("tiles")] == [*["3️⃣"] * 10, "", ""]
    phone.tap("Hoot")
    rig.frame()
    assert rig.top.phase == "deal" and pad_advice() == []


def test_nothing_is_aimed_at_until_it_is_tapped_not_even_the_last_cube_pushed(rig, monkeypatch):
    state, _, _ = near_a_line()
    game, (phone, _) = ready(rig, state)
    slot, cursors = game.aim.slots[0], []
    monkeypatch.setattr("game.cubes.screens.show.picture.paint_cursor", lambda *_: cursors.append(slot))
    rig.draw()
    assert not cursors
    assert "Push" not in phone.labels and not any(each["chosen"] for each in phone.choices("grid"))
    phone.tap(cell(phone, 0, slot))
    assert game.state == state and cell(phone, 0, slot)["chosen"] and "Push" in phone.labels
    rig.draw()
    assert cursors


def test_whoever_waits_for_a_sleeper_is_not_offered_a_change_of_seat(rig):
    state, _, _ = near_a_line()
    _, (sleeper, other) = ready(rig, state)
    rig.rate = 10
    sleeper.sleep()
    rig.until(lambda: rig.top.phase == "reconnect")
    rig.wait(1.1)
    assert other.labels == ["Computer plays", "Quit"]


def test_a_second_phone_that_taps_quit_does_not_stop_the_count(rig):
    game, (first, second) = ready(rig, near_a_line()[0])
    first.pause()
    first.tap("Quit this game")
    (late,) = (each for each in second.choices() if each["label"] == "Quit")
    first.tap("Quit")
    second.tap(late)
    assert [each["label"] for each in second.choices() if each["chosen"]] == ["Quit"]
    rig.wait(4.2)
    assert game not in rig.stack
