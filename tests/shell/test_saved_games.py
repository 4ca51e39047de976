"""Which games are kept, and the list that leads back to them."""

import errno
import json
import os
from datetime import datetime

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.party.players import PEOPLE, Member, Player
from game.party.saved_players import seat_saved_players
from game.rules.awards import Deed, Feat
from game.shell.couch import Role
from game.shell.dialogs.storage_notices import RETRY_SECONDS
from game.shell.menus.choose import Choose
from game.shell.recovery import play_on
from game.shell.title.title import Title
from game.storage.files import flush
from game.storage.settings import Settings
from game.ui.words import moment_of
from tests.support import cube_play, match_play
from tests.support.restart import restart
from tests.support.rig import device_of

A = Button.SOUTH


def kept(rig):
    return [game.position.state for _, game in rig.couch.saves.newest_first]


def test_games_in_which_no_person_has_moved_are_not_kept(rig):
    game, (pad,) = cube_play.sit_down(rig, people=1, starter=1)
    rig.until(lambda: game.state.match.held)  # the computer has pushed out the corner
    game = match_play.start(rig, Mode.SINGLES, 4, seconds=5)
    rig.until(lambda: game.state.played == 1)
    game = match_play.start(rig, practice=True)
    match_play.pick(rig, pad, 0)
    game.pause()
    assert game.state.current.hands[0] and kept(rig) == []


def test_the_last_ten_are_kept_and_games_with_no_move_push_none_out(rig):
    one, _ = match_play.seated_pads(rig, 2)
    played = []
    for _ in range(11):
        game = match_play.start(rig)
        match_play.pick(rig, one, 0)
        played.insert(0, game.state.seed)
    for _ in range(3):
        match_play.start(rig).pause()
    restart(rig)
    assert [state.seed for state in kept(rig)] == played[:10]


@pytest.fixture
def saved(rig):
    """Dino and Rocket have a saved tournament, and the program has been started again."""
    game, _ = cube_play.sit_down(rig, cube_play.opened(tournament=True, open_cards=True))
    restart(rig)
    return game.state


def join_again(rig, count):
    pads = [rig.plug() for _ in range(count)]
    rig.gather(pads)
    return pads


@pytest.mark.parametrize("people", [2, 3])
def test_those_who_have_joined_go_from_choose_a_game_straight_to_their_seats(rig, saved, people):
    pads = join_again(rig, people)
    rig.press(pads[0], Button.LEFT, A)
    (row,) = rig.top.rows()
    assert (row.label, row.faces, row.details[0]) == ("Dino and Rocket", ("🦖", "🚀"), "0 stars to 0")
    assert rig.top.focus_lines[:3] == ("Continue top trumps match.", "Dino.", "Rocket.")
    rig.press(pads[0], A)
    rig.until(lambda: rig.top.role is Role.GAME, 30)
    assert "reconnect" not in rig.phases and rig.top.state == saved
    assert [seat.device for seat in rig.top.seats] == [device_of(pad) for pad in pads[:2]]
    assert len(rig.couch.party.people) == people


def test_only_a_player_who_has_not_joined_is_asked_for(rig, saved):
    (pad,) = join_again(rig, 1)
    rig.press(pad, Button.LEFT, A, A)
    assert [member.player.name for member in rig.top.lost] == ["Rocket"]


def test_the_mouse_continues_a_game(rig, saved):
    rig.stack.push(Choose(rig.couch))
    rig.click((1650, 500))
    rig.click(rig.top.menu.place(0).center)
    rig.until(lambda: rig.top.phase == "reconnect", 1)


def test_a_phone_is_offered_the_list_with_its_scores(rig, saved):
    rig.stack.push(Choose(rig.couch))
    rig.top.phone_view("phone:a").groups[0].choices[-1].tap()
    group = rig.top.phone_view("phone:a").groups[0]
    assert (group.choices[0].label, group.title.split(" · ")[0]) == ("Dino and Rocket", "0 stars to 0")
    group.choices[0].tap()
    rig.until(lambda: rig.top.phase == "reconnect", 1)


@pytest.mark.parametrize(
    ("before", "joined", "after"),
    [
        (["phone:a"], ["pad:1"], ["phone:a"]),  # or its secrets would come onto the TV
        (["phone:a"], ["phone:b"], ["phone:a"]),  # or anybody could see them by joining under that picture
        (["saved:0", "saved:0"], ["pad:1"], ["pad:1", "pad:1"]),
        (["saved:0", "saved:0"], ["pad:1", "pad:2"], ["pad:1", "pad:2"]),
        (["saved:0", "saved:0"], ["phone:a"], ["saved:0", "saved:0"]),
    ],
)
def test_which_devices_go_to_the_saved_seats(rig, before, joined, after):
    party = rig.couch.party
    seats = [Member(PEOPLE[n], device, sharer=device in before[:n]) for n, device in enumerate(before)]
    seat_saved_players(party, seats, list(map(Member, PEOPLE, joined)))
    assert [member.device for member in party.members] == after


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (datetime(2026, 3, 11, 0, 5), "Today, 00:05"),
        (datetime(2026, 3, 10, 23, 50), "Yesterday, 23:50"),
        (datetime(2026, 3, 5, 16, 0), "Thursday, 16:00"),
        (datetime(2026, 3, 4, 16, 0), "4 Mar 2026"),
        (datetime(2026, 3, 12, 16, 0), "12 Mar 2026"),
    ],
)
def test_when_a_game_was_played(then, words):
    assert moment_of(then, datetime(2026, 3, 11, 9, 0)) == words


@pytest.mark.parametrize("leaving", [False, True])
def test_what_a_full_disk_refused_is_saved_once_there_is_room(rig, home, monkeypatch, leaving):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    rig.stack.push(Title(rig.couch))
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        rig.couch.party.family.remember(Player("Zoë", "🦖", id="zoe"))
        rig.couch.party.family.record([Deed(Feat.WIN, ("zoe",))])
        Settings(rumble=False).save(rig.couch.store)
        flush()
    assert {path.name for path in home.glob("*.json")} <= {"upgraded.json"}  # from the start
    if leaving:
        monkeypatch.setattr(rig.app, "run", rig.stack.clear)
        play_on(rig.couch)
    else:
        rig.wait(RETRY_SECONDS + 0.1)
    flush()
    data = {path.stem: json.loads(path.read_bytes())["data"] for path in home.glob("*.json")}
    assert (data["players"]["zoe"]["feats"], data["settings"]["rumble"]) == ({"win": 1}, False)
