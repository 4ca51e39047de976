"""What the TV shows and says about phones, and how a phone keeps in step with it."""

import pytest

from game.cubes import flow
from game.engine.input.actions import MOUSE, Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.questions import all_questions
from game.phones.admission import device_of
from game.shell.playing.results import Outcome, Standing
from game.shell.title.title import Title
from game.shell.voice_lines import ANSWER_ON_PHONE, Call
from game.ui.palette import SIDES
from tests.phones.test_joining import in_a_game, inviting, names
from tests.support import grown_ups
from tests.support.clicking import Clicker
from tests.support.cube_phones import sit_down
from tests.support.match_phones import open_game
from tests.support.phone import Phone, seat_phone, wait_for
from tests.support.restart import continue_with_phones, restart


@pytest.fixture
def click(rig):
    return Clicker(rig, touch=False)


def two_at_the_cubes(rig):
    return sit_down(rig, flow.step(flow.new_game(flow.Options(), 3), flow.Open(0))[0])


def test_a_seat_is_taken_only_after_a_yes_and_can_be_given_up(rig):
    scene, (first, second) = two_at_the_cubes(rig)
    one, other = (member.player for member in scene.seats)
    first.pause()
    first.tap("That's not me")
    rig.frame()
    second.tap("That's not me")
    first.tap(one.name)
    assert (first.view["title"], first.view["picture"]) == (f"Are you {one.name}?", one.avatar)
    assert first.view["you"] is None
    for phone, label in (
        (first, "No"),
        (first, other.name),
        (first, "Yes"),
        (second, one.name),
        (second, "Yes"),
    ):
        phone.tap(label)
    first.tap("Resume")
    assert rig.top is scene and scene.devices == [second.device, first.device]


def test_a_game_with_a_seat_given_up_can_be_continued(rig):
    scene, (first, _) = two_at_the_cubes(rig)
    first.pause()
    first.tap("That's not me")
    scene.save()
    restart(rig)
    assert len(rig.couch.saves.interrupted[1].people) == 2


def test_continue_shows_the_code_while_it_waits_for_phones(rig, click):
    scene, _ = two_at_the_cubes(rig)
    scene.save()
    restart(rig)
    continue_with_phones(rig)
    wait_for(rig, lambda: rig.couch.phones.listening and rig.top.phase == "reconnect")
    assert rig.couch.phones.admission.code in click.words


def test_a_tap_puts_the_pointer_away_and_no_buttons_are_left(rig, click):
    scene, (phone, _) = two_at_the_cubes(rig)
    rig.click((5, 500))
    assert scene.audience.layouts == (MOUSE,)
    phone.pause()
    assert "Resume" in click.words and "Back" not in click.words


def test_in_a_mixed_room_the_voice_names_buttons_only_to_a_pad(rig):
    pad, phone = in_a_game(rig)
    reword = rig.app.audio.voice.reword
    phone.pause()
    phone.tap("Quit this game")
    assert reword(Call.HOLD_FOR_YES) == ANSWER_ON_PHONE
    phone.tap("Keep playing")
    rig.choose(pad, "Quit this game")
    assert reword(Call.HOLD_FOR_YES) == Call.HOLD_FOR_YES


def test_each_phone_is_under_the_square_once_and_as_it_is(rig):
    pad = inviting(rig)
    assert rig.top.focus_lines == ()
    phones = [Phone(rig) for _ in range(4)]
    for phone, name in zip(phones, ("Unicorn", "Penguin", "Ghost"), strict=False):
        phone.tap(name)
    assert "Everybody is in" not in phones[0].labels
    phones[0].tap("Ready")
    assert phones[0].view["note"] == "Waiting for Dino and Penguin and Ghost."
    phones[1].sleep()
    rig.choose(pad, "Remove a phone")
    rig.choose(pad, "Ghost")
    rig.frame()
    assert [each[1:] for each in rig.top.arrivals] == [("Unicorn", "✅"), ("Penguin", "💤"), ("Who?", "")]
    assert "Ghost" not in names(rig)


def test_a_removed_player_is_not_told_to_wake_their_phone(rig, click):
    pad, phone = in_a_game(rig)
    rig.couch.phones.remove(device_of(phone.token))
    rig.until(lambda: rig.top.phase == "reconnect")
    assert "Unicorn needs a phone" in click.words and "That's me!" not in click.words
    assert Call.WAKE_PHONE not in rig.said
    rig.press(pad, Button.SOUTH)
    assert rig.sounds[-1] == "refuse"


def test_a_latecomer_writes_a_name_while_they_wait(rig):
    _, player = in_a_game(rig)
    player.pause()
    grown_ups.by_phone(player, "Phones")
    (late := Phone(rig)).tap("Ghost")
    assert late.view["note"] == "You can play in the next game."
    player.tap("Everybody is in")
    player.tap("Resume")
    late.write("Nan", done=False)
    assert names(rig)[-1] == "Ghost"
    late.write("Nana")
    assert names(rig)[-1] == "Nana"


def test_a_badge_keeps_its_teams_colour_and_each_phone_is_told_how_it_did(rig):
    rig.stack.push(Title(rig.couch))
    phones = [seat_phone(rig) for _ in range(4)]
    scene = open_game(rig, Mode.TEAM, all_questions(), answer_by=AnswerBy.PICK)
    teams = [list(SIDES[seat // 3]) for seat in range(4)]
    assert [phone.view["you"]["colour"] for phone in phones] == teams
    phones[0].pause()
    assert [phone.view["you"]["colour"] for phone in phones] == teams
    phones[0].tap("Resume")
    standings = [Standing(member, SIDES[seat // 3], seat < 3) for seat, member in enumerate(scene.seats)]
    scene.finish(Outcome("Red team wins!", "", standings), lambda: scene)
    assert [phone.view["you"]["colour"] for phone in phones] == teams
    assert [phone.view["title"] for phone in phones] == [*["You won!"] * 3, "Well played!"]


def test_a_phone_chooses_its_own_team_with_no_cross(rig):
    rig.stack.push(Title(rig.couch))
    first, *_ = [seat_phone(rig) for _ in range(3)]
    rig.stack.push(setup := rig.couch.screens_of(rig.couch.games[1]).setup(rig.couch))
    setup.mode = Mode.TEAM
    setup.party_changed()
    assert first.labels[0] == "Start!"
    first.tap("Blue")
    assert setup.seats.line_up.index(rig.couch.party.holder(first.device)) >= 3


def test_a_party_with_no_pad_has_no_settings_for_pads(rig):
    _, (phone, _) = two_at_the_cubes(rig)
    phone.pause()
    grown_ups.by_phone(phone, "Settings")
    labels = {row.label for row in rig.top.rows()}
    assert "Music" in labels and not labels & {"Stick", "Rumble", "Joy-Cons", "Test the pads"}
