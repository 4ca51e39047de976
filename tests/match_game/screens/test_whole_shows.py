"""The Show from the set-up screen to the results, and from one show to the next."""

from itertools import pairwise

import pytest

from game.engine.input.actions import Button
from game.match_game import flow
from game.match_game.flow import WAYS, Mode, Phase, ShowRound, finale_of
from game.match_game.host_lines import LINES
from game.match_game.records import Records, Series
from game.match_game.screens.entry import demo_game
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.voice_lines import Call
from game.shell.playing.results import Results
from tests.support.match_play import choose_game
from tests.support.one_press import (
    await_pick,
    go_to_question,
    hurry,
    pick,
    play_out,
    play_question,
    sit,
    start,
)
from tests.support.restart import carry_on, restart

A = Button.SOUTH
MATCH, MISS = (0, 0), (0, -1)
HOST_LINES = {line for lines in LINES.values() for line in lines}
ONE_ROUND = (ShowRound.THINK_ALIKE,)


@pytest.mark.parametrize(
    ("people", "mode"), [(1, Mode.PANEL), (2, Mode.SHOW), (5, Mode.SHOW), (6, Mode.TEAM)]
)
def test_the_default_game_suits_the_couch_and_is_six_presses_from_launch(rig, people, mode):
    hurry(rig)
    pads, presses, press = [rig.plug() for _ in range(people)], [], rig.press
    rig.press = lambda pad, *buttons: (presses.extend([pad] * len(buttons)), press(pad, *buttons))
    rig.reach_setup(1, pads)
    rig.press(pads[0], A)
    rig.until(lambda: hasattr(rig.top, "state"))
    assert rig.top.state.options.mode is mode
    if mode is not Mode.TEAM:
        await_pick(rig)
        for seat, pad in enumerate(pads):
            pick(rig, pad, seat, 0)
        assert all(rig.top.state.current.boards[:people])
        assert max(map(presses.count, pads)) <= 6


def test_six_may_choose_the_show_with_no_computer_player_and_a_seventh_makes_it_teams(rig):
    pads = sit(rig, 6)
    rig.stack.push(setup := MatchSetup(rig.couch))
    choose_game(rig, pads[0], Mode.SHOW)
    assert setup.start().seats == rig.couch.party.people
    rig.seat(rig.plug())
    assert setup.mode is Mode.TEAM


def test_two_win_a_whole_show_with_a_host_who_does_not_repeat(rig):
    pads = sit(rig, 2)
    scene, by_question = start(rig, Mode.SHOW), []
    while rig.top is scene:
        rig.said.clear()
        play_question(rig, pads, MISS if scene.state.number in (5, 6, 16) else MATCH)
        by_question.append([line for line in rig.said if line in HOST_LINES])
    assert all(len(set(one + other)) == len(one + other) for one, other in pairwise(by_question))
    assert sum(map(bool, by_question)) > len(by_question) / 2
    assert (scene.state.scores, scene.state.played) == ((120,), 18)
    assert rig.top.outcome.winners == ["Dino", "Rocket"]
    assert [won for _, won in rig.top.outcome.prizes] == [True] * 3
    dino, rocket = (member.player.id for member in scene.seats)
    assert rig.couch.party.family.of(dino).matches == {rocket: 15}


def test_a_poor_show_wins_nothing_and_its_score_is_the_one_to_beat(rig):
    pads, rounds = sit(rig, 2), (ShowRound.MAKE_IT, ShowRound.KEEP_APART)
    scene = start(rig, Mode.SHOW, rounds=rounds)
    play_out(rig, pads, lambda number: MATCH if 3 <= number <= 6 else MISS)
    assert not (rig.top.outcome.winners or any(won for _, won in rig.top.outcome.prizes))
    first, *others = (each.look.line for each in WAYS[Mode.SHOW].rounds_of(scene.state.options))
    rules = [first, Call.KEEP_SECRET, *others]
    assert [line for line in rig.said if line in rules] == rules
    assert flow.creature_of(scene.state).picture in rig.couch.stickers and Call.NEW_BEST not in rig.said

    restart(rig)
    pads = sit(rig, 2)
    go_to_question(rig, start(rig, Mode.SHOW, rounds=ONE_ROUND), 5, scores=(20,))
    play_out(rig, pads, lambda number: MISS)
    rig.until(lambda: Call.NEW_BEST in rig.said, 30)
    assert rig.couch.shared(Records).best(Mode.SHOW, rig.couch.party.people) == 20


def test_a_record_is_the_same_peoples_own_in_any_order_and_only_goes_up(rig):
    sit(rig, 3)
    one, two, three = rig.couch.party.people
    records = rig.couch.shared(Records)
    records.note(Mode.SHOW, [one, two], 60)
    records.note(Mode.SHOW, [two, one], 45)
    bests = [records.best(Mode.SHOW, people) for people in ([two, one], [one, three], [one, two, three])]
    assert (bests, records.best(Mode.PANEL, [one])) == ([60, None, None], None)
    rig.couch.party.stand_in(two.device)
    records.note(Mode.SHOW, [one, two], 150)
    records.note_big_match([one, two], won=True)
    assert (records.best(Mode.SHOW, [one, two]), records.series([one, two])) == (60, Series())


def test_the_same_people_play_other_rounds_and_for_more_lamps_after_a_win_on_another_evening(rig, written):
    last = set()
    for lamps, ranks in ((3, MATCH), (4, MISS), (4, MISS), (3, None)):
        pads = sit(rig, 2)
        rig.stack.push(setup := MatchSetup(rig.couch))
        assert any(f"ight {lamps} lamps" in words for words in written())
        rig.stack.push(scene := setup.start())
        options = scene.state.options
        assert options.lamps == lamps and len(last & set(options.rounds)) <= 1
        if ranks:
            last, length = set(options.rounds), sum(flow.POOL[it].questions(options) for it in options.rounds)
            go_to_question(rig, scene, length + 1)
            play_out(rig, pads, lambda number, ranks=ranks: ranks)
            restart(rig)


def test_continue_keeps_the_hearts_and_lamps_and_then_the_ending_and_play_again_is_a_new_show(rig):
    pads = sit(rig, 2)
    go_to_question(rig, start(rig, Mode.SHOW, rounds=ONE_ROUND), 5)
    for number, ranks, lit, hearts in ((5, MISS, 0, 1), (6, MATCH, 1, 1), (7, MISS, 1, 0)):
        for seat, rank in enumerate(ranks):
            pick(rig, pads[seat], seat, rank)
        rig.until(lambda number=number: rig.top.state.played == number)
        restart(rig)
        hurry(rig)
        scene, pads = carry_on(rig)
        await_pick(rig)
        rig.wait(2)  # or a pick is taken for one more press of the button that claimed the seat
        assert (finale_of(scene.state).lit, finale_of(scene.state).hearts) == (lit, hearts)
    assert isinstance(rig.top, Results) and (scene.state.phase, scene.state.scores) == (Phase.OVER, (10,))
    assert rig.couch.shared(Records).series(scene.seats).losses == 1
    rig.until(lambda: rig.top.asks_what_next)
    rig.choose(pads[0], "Play again")
    rig.until(lambda: isinstance(rig.top, MatchScene))
    assert len(rig.top.state.options.rounds) == 3


@pytest.mark.parametrize(("name", "people"), [("pair", 2), ("family", 4), ("panel", 2)])
def test_a_demo_plays_itself_to_the_end_and_leaves_nothing(rig, name, people):
    hurry(rig)
    rig.stack.push(scene := demo_game(rig.couch, name))
    rig.until(lambda: isinstance(rig.top, Results), 600)
    state, records, players = scene.state, rig.couch.shared(Records), scene.seats[:people]
    assert any(state.scores) and "times-up" not in rig.phases and not rig.couch.stickers.all
    assert (records.best(state.options.mode, players[: len(state.scores)]), records.series(players)) == (
        None,
        Series(),
    )
    if name != "panel":
        names = [flow.POOL[each].name for each in state.options.rounds]
        assert scene.demo_report == {"rounds": [*names, "The Big Match"]} and len(names) == 3
        assert (len(scene.seats), len(rig.top.outcome.winners)) == (people, people * finale_of(state).won)
