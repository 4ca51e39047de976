"""Each way to play The Match Game, on each kind of device, to each kind of ending, in the real scenes."""

from dataclasses import replace

import pytest

from game.match_game.flow import AnswerBy, Mode, Options, Phase, ShowRound, new_game
from game.match_game.panellists import panellists
from game.match_game.screens.scene import MatchScene
from game.match_game.seating import seats_of
from game.rules.match_game import panel
from game.rules.match_game.scoring import QUESTION_LIMIT
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.results import Results
from tests.support import corners
from tests.support.match_play import FRUIT
from tests.support.people import COUCHES, CROWDS, OnPhone
from tests.support.results import see_results

TWOS = [couch for couch, kinds in COUCHES.items() if len(kinds) == 2]
ONES = [couch for couch, kinds in COUCHES.items() if len(kinds) == 1]


def sit_down(rig, couch, mode, answer_by=AnswerBy.PICK, rounds=Options.rounds, **progress):
    rig.rate = 4
    corners.open_screens(rig)
    people = [kind(rig) for kind in (COUCHES | CROWDS)[couch]]
    members = rig.couch.party.filled({Mode.TEAM: 6, Mode.SINGLES: 3}.get(mode, 0))
    members += panellists() if mode is Mode.PANEL else []
    state = new_game(Options(mode, seats_of(members), seconds=30, answer_by=answer_by, rounds=rounds), seed=3)
    state = replace(state, asked=progress.get("played", 0), **progress)
    rig.stack.push(MatchScene(rig.couch, members, state, [FRUIT], lambda: None))
    return rig.top, people


def answer(scene, seat, person, rank):
    """Gives the answer of this popularity, if it is this person's moment."""
    state, current = scene.state, scene.state.current
    turn = next((turn for turn in state.open_turns if turn.seat == seat), None)
    if turn and not turn.begun:
        person.rig.wait(1)
        person.go_on(scene)
        return
    if current.hands[seat] or not (turn or seat in state.still_answering):
        return
    chosen = [each for each in current.question.answers if not current.wall or each in current.wall][rank]
    if current.answer_by is AnswerBy.PICK:
        person.pick(scene, seat, chosen)
    elif current.answer_by is AnswerBy.WRITE:
        person.write(scene, seat, FRUIT.known[rank].lower())
    else:
        person.raise_hand(scene, seat, chosen.text.lower())


def play_out(rig, scene, people, ranks):
    """`ranks` gives each person's answer by its popularity, or None for one who lets the time run out."""
    reader = next((person for person in people if not isinstance(person, OnPhone)), people[0])
    for _ in range(5000):
        if isinstance(rig.top, Results):
            return
        if isinstance(rig.top, Dialog):  # everybody gave one answer, so the game offers to bar it
            rig.stack.pop()
        elif scene.phase == "read-out":
            rig.wait(1)
            reader.go_on(scene)
        elif scene.state.phase is Phase.SETTLING:
            if len(people) == 2 and ranks[0] == ranks[1]:
                reader.link_boards(scene, 0, 1)
            reader.finish_linking(scene)
        elif scene.on_tv.takes_answers:
            for seat, (person, rank) in enumerate(zip(people, ranks, strict=False)):
                if rank is not None and scene.on_tv.takes_answers:
                    answer(scene, seat, person, rank)
                elif any(turn.seat == seat and not turn.begun for turn in scene.state.open_turns):
                    person.go_on(scene)
        rig.frame()
        assert all(scene.phone_view(phone.device) for phone in rig.phones)
    raise AssertionError(f"stuck in {rig.top.phase}")


def assert_won_by(rig, scene, seats):
    assert scene.state.winners == seats
    assert rig.top.outcome.winners == [scene.seats[s].player.name for s in seats if scene.seats[s].device]
    assert not any(each.member.player.computer for each in rig.top.outcome.standings)
    assert rig.couch.saves.newest_first == []
    see_results(rig)
    rig.wait(1)
    for phone in rig.phones:
        assert "Play again" in phone.labels


@pytest.mark.parametrize("couch", TWOS)
@pytest.mark.parametrize(
    ("ranks", "winners"),
    [((0, 0), (0, 1)), ((0, 1), ()), ((0, None), ())],
    ids=["three lamps", "no hearts left", "time runs out"],
)
def test_the_show_for_two(rig, couch, ranks, winners):
    scene, people = sit_down(rig, couch, Mode.SHOW, played=14, scores=(0,))
    play_out(rig, scene, people, ranks)
    assert_won_by(rig, scene, winners)


@pytest.mark.parametrize("couch", TWOS)
def test_the_show_from_own_words(rig, couch):
    scene, people = sit_down(rig, couch, Mode.SHOW, rounds=(ShowRound.OWN_WORDS,), played=1, scores=(0,))
    play_out(rig, scene, people, (0, 0))
    assert scene.state.scores == (20 + 30,)
    assert_won_by(rig, scene, (0, 1))


@pytest.mark.parametrize("couch", CROWDS)
@pytest.mark.parametrize("won", [True, False])
def test_the_show_for_a_crowd(rig, couch, won):
    scene, people = sit_down(rig, couch, Mode.SHOW, rounds=(ShowRound.WHO_HERE,), played=2, scores=(0,))
    play_out(rig, scene, people, [0 if won else seat % 3 for seat in range(len(people))])
    assert_won_by(rig, scene, tuple(range(len(people))) if won else ())


@pytest.mark.parametrize("couch", ONES)
@pytest.mark.parametrize(
    ("score", "rank", "winners"), [(16, 0, (0,)), (0, None, ())], ids=["a medal", "time runs out"]
)
def test_panel_alone(rig, couch, score, rank, winners):
    scene, people = sit_down(rig, couch, Mode.PANEL, played=panel.QUESTIONS - 1, scores=(score,))
    play_out(rig, scene, people, [rank])
    assert_won_by(rig, scene, winners)


@pytest.mark.parametrize("couch", TWOS)
@pytest.mark.parametrize(("scores", "winners"), [((3, 9), (1,)), ((9, 9), (0, 1))], ids=["a win", "level"])
def test_panel_for_rivals(rig, couch, scores, winners):
    scene, people = sit_down(rig, couch, Mode.PANEL, played=panel.QUESTIONS - 1, scores=scores)
    play_out(rig, scene, people, (0, 0))
    assert_won_by(rig, scene, winners)


@pytest.mark.parametrize("answer_by", AnswerBy)
@pytest.mark.parametrize("couch", TWOS)
def test_teams_won_by_the_people(rig, couch, answer_by):
    scene, people = sit_down(rig, couch, Mode.TEAM, answer_by, played=9, scores=(90, 0))
    play_out(rig, scene, people, (0, 0))
    assert_won_by(rig, scene, (0, 1, 2))


@pytest.mark.parametrize("answer_by", AnswerBy)
@pytest.mark.parametrize("couch", ONES)
def test_teams_won_by_the_computer_while_time_runs_out(rig, couch, answer_by):
    scene, people = sit_down(rig, couch, Mode.TEAM, answer_by, played=9, scores=(0, 90))
    play_out(rig, scene, people, [None])
    assert_won_by(rig, scene, (3, 4, 5))


@pytest.mark.parametrize("answer_by", AnswerBy)
@pytest.mark.parametrize("couch", TWOS)
def test_singles_shared_at_the_last_question(rig, couch, answer_by):
    scores = (40, 40, 25)
    scene, people = sit_down(rig, couch, Mode.SINGLES, answer_by, played=QUESTION_LIMIT - 1, scores=scores)
    play_out(rig, scene, people, (0, 0))
    assert_won_by(rig, scene, (0, 1))


@pytest.mark.parametrize("answer_by", AnswerBy)
@pytest.mark.parametrize("couch", TWOS)
def test_singles_ended_by_the_last_chip(rig, couch, answer_by):
    scene, people = sit_down(rig, couch, Mode.SINGLES, answer_by, played=4, scores=(44, 60, 1))
    play_out(rig, scene, people, (7, 7))
    assert scene.state.scores[2] == 0
    assert_won_by(rig, scene, (1,))


@pytest.mark.parametrize("couch", ONES)
def test_singles_won_by_the_computer(rig, couch):
    scene, people = sit_down(rig, couch, Mode.SINGLES, played=QUESTION_LIMIT - 1, scores=(20, 60, 25))
    play_out(rig, scene, people, [0])
    assert_won_by(rig, scene, (1,))
