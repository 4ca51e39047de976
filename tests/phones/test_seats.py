"""A phone acts for its own seat, and for no other."""

from game.engine.input.actions import Button
from game.shell.phones.serving import PATIENCE
from tests.phones.test_joining import in_a_game, inviting, names
from tests.support.phone import Phone


def two_in_the_lobby(rig):
    pad = inviting(rig)
    first, second = Phone(rig), Phone(rig)
    first.tap("Unicorn")
    second.tap("Penguin")
    rig.choose(pad, "Done")
    return pad, first, second


def test_another_phones_keys_do_nothing_to_its_player(rig):
    _, first, second = two_in_the_lobby(rig)
    second.send("write", box=first.view["box"]["key"], text="Smelly", done=True)
    second.tap(next(choice for choice in first.choices() if choice["label"] == "Ready"))
    assert names(rig) == ["Dino", "Unicorn", "Penguin"]
    assert rig.top.ready == {rig.couch.party.holder(second.device)}


def test_two_phones_that_choose_at_once_both_sit_down_but_never_as_one_player(rig):
    inviting(rig)
    phones = [Phone(rig) for _ in range(3)]
    offered = {choice["label"]: choice for choice in phones[0].choices()}
    for phone, label in zip(phones, ("Unicorn", "Penguin", "Unicorn"), strict=True):
        phone.tap(offered[label])
    assert names(rig) == ["Dino", "Unicorn", "Penguin"] and phones[2].view["you"] is None


def test_no_phone_can_remove_another_or_work_the_door(rig):
    pad, phone, _ = two_in_the_lobby(rig)
    rig.top.add_phones()
    assert not {row.label for row in rig.top.rows()} & set(phone.labels)
    rig.choose(pad, "Remove a phone")
    assert phone.labels == ["Back"]


def test_a_phone_with_no_seat_cannot_work_a_game_or_take_a_seat_that_is_held(rig):
    _, player = in_a_game(rig)
    game, keys = rig.top, [choice["key"] for choice in player.choices() if choice["key"]]
    state, stranger = game.position, Phone(rig)
    for key in (*keys, "pause"):
        stranger.send("tap", key=key)
    assert rig.top is game and game.position == state and names(rig) == ["Dino", "Unicorn"]
    player.sleep()
    rig.wait(PATIENCE / 2)
    assert not {"Dino", "Unicorn"} & set(stranger.labels)


def test_a_seat_cannot_be_taken_once_its_phone_has_woken(rig):
    _, player = in_a_game(rig)
    game, other = rig.top, Phone(rig)
    player.sleep()
    rig.wait(PATIENCE + 2)
    other.tap("Unicorn")
    claim = next(choice for choice in other.choices() if choice["label"] == "Yes")
    player.connect()
    other.tap(claim)
    assert game.seats[1].device == player.device


def test_a_new_pad_cannot_take_a_seat_that_a_phone_took_while_it_chose(rig):
    pad, _, _ = two_in_the_lobby(rig)
    rig.press(pad, Button.RB)
    (sharer,), phone = rig.couch.party.sharers, Phone(rig)
    rig.press(new := rig.plug(), Button.SOUTH)
    rig.wait(1)
    phone.tap(sharer.player.name)
    phone.tap("Yes")
    rig.press(new, Button.SOUTH)
    assert sharer.device == phone.device


def test_phones_go_on_with_their_names_while_a_pad_writes_its_own(rig):
    pad, phone, _ = two_in_the_lobby(rig)
    rig.press(pad, Button.SELECT)
    phone.write("Nana")
    phone.tap("Ready")
    assert rig.top.phase == "naming" and "Nana" in names(rig) and phone.labels == ["Wait for me"]


def test_sleeping_phones_do_not_keep_a_pad_in_the_lobby(rig):
    pad, *phones = two_in_the_lobby(rig)
    rig.press(pad, Button.EAST, Button.EAST)
    assert rig.top.phase == "lobby"
    for phone in phones:
        phone.sleep()
    rig.press(pad, Button.EAST)
    assert rig.top.phase == "title"
