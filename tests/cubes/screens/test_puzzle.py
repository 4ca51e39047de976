import pytest

from game.cubes.journey.progress import Journeys
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import PUZZLE_STOPS
from game.cubes.journey.voice_lines import PuzzleCall
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.puzzle.picture import face_place
from game.cubes.screens.puzzle.stars import pushes_allowed
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.rules.puzzles.ideas import Idea
from game.rules.stickers.places import page_of, sticker_for
from game.shell.playing.results.screen import Part
from game.shell.voice_lines import Call as ShellCall
from game.storage.files import flush
from game.storage.store import Store
from tests.support import corners, people
from tests.support.journey import await_turn, best_push, come_as_far_as, push, solve, waste_a_push
from tests.support.results import see_results
from tests.support.shortcuts import launch

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH
LESSONS = {each.teaches: stop for each, stop in zip(journey_puzzles(), PUZZLE_STOPS, strict=True)}
PAR_2 = PUZZLE_STOPS[9]  # its cube must be turned


@pytest.fixture(autouse=True)
def few_frames(rig):
    rig.rate = 10


def begin(rig, stop, pads=1, sharer=False):
    launch(rig, pads)
    corners.puzzle(rig, stop, pads, sharer)
    return await_turn(rig)


def stars_kept(rig, stop):
    flush()
    journeys = Journeys(Store(rig.couch.store.folder))
    return [journeys.of(each.player.id).stars_at(stop) for each in rig.couch.party.people]


@pytest.mark.parametrize("couch", people.COUCHES)
def test_every_couch_solves_one_in_turn_and_all_win_the_stars_and_the_sticker(rig, couch):
    launch(rig, 0)
    corners.open_screens(rig)
    travellers = [kind(rig) for kind in people.COUCHES[couch]]
    for each in travellers:
        come_as_far_as(rig.couch, each.member, PAR_2)
    rig.stack.push(JourneyMap(rig.couch))
    first = travellers[0]
    first.click_on("10") if isinstance(first, people.OnMouse) else first.go_on(rig.top)
    pushers = []
    while (scene := await_turn(rig)).phase == "puzzle":
        pushers.append(person := travellers[scene.turn.pusher])
        slot, face = best_push(scene)
        if isinstance(person, people.OnMouse):
            person.click(face_place(scene.table, face))
            person.click(scene.table.grids[len(pushers) % 2].rect(slot))
        else:
            person.push(scene, 0, slot, face)
    assert len(pushers) == 2 and set(pushers) == set(travellers)
    assert stars_kept(rig, PAR_2) == [3] * len(travellers)
    assert scene.table.stage.characters[scene.attempt.puzzle.character].picture in rig.couch.stickers


def test_only_the_next_traveller_pushes_and_an_undo_by_either_gives_the_turn_back(rig):
    scene = begin(rig, PAR_2, pads=2)
    first, second = rig.pads[scene.turn.pusher], rig.pads[1 - scene.turn.pusher]
    name = scene.seats[scene.turn.pusher].player.name
    rig.press(second, A)
    assert scene.attempt.pushes == 0 and {"Wait for your turn", f"{name}'s push!"} <= set(rig.words())
    waste_a_push(rig, first)
    assert f"{name}'s push!" not in rig.words()
    rig.press(first, X)
    assert scene.attempt.pushes == 0 and f"{name}'s push!" in rig.words()


def test_stars_fall_as_the_pushes_run_out_and_starting_again_brings_them_back(rig):
    scene, shown = begin(rig, PAR_2), []
    for _ in range(5):
        shown.append((scene.attempt.stars, pushes_allowed(scene.attempt)))
        waste_a_push(rig, rig.pads[0])
    assert shown == [(3, (2, 2)), (3, (2, 1)), (2, (2, 2)), (2, (2, 1)), (1, (0, 0))]
    assert rig.said.count(PuzzleCall.OFFER_HINT) == 1
    rig.press(rig.pads[0], Button.SELECT)
    solve(rig, *rig.pads)
    assert stars_kept(rig, PAR_2) == [3]


def test_a_long_finish_goes_on_and_can_be_tried_again(rig):
    scene, pad = begin(rig, PUZZLE_STOPS[1]), rig.pads[0]
    for _ in range(4):
        waste_a_push(rig, pad)
    solve(rig, pad)
    assert stars_kept(rig, scene.stop) == [1]
    rig.press(pad, Button.SELECT, X)
    assert scene.attempt.board == scene.attempt.puzzle.board
    rig.press(pad, Button.START)
    rig.choose(pad, "Back to the map")
    assert (rig.top.stop, stars_kept(rig, scene.stop)) == (PUZZLE_STOPS[2], [1])


def test_leaving_a_puzzle_half_done_loses_no_star(rig):
    launch(rig, 1)
    corners.journey(rig, PAR_2)
    rig.press(pad := rig.pads[0], Button.LEFT, A)
    waste_a_push(rig, pad)
    rig.press(pad, Button.START)
    rig.choose(pad, "Back to the map")
    assert (rig.top.stop, stars_kept(rig, PUZZLE_STOPS[8])) == (PUZZLE_STOPS[8], [3])


def test_a_stuck_slot_and_a_locked_one_refuse_and_say_why(rig):
    scene, pad = begin(rig, LESSONS[Idea.STUCK]), rig.pads[0]
    push(rig, pad, scene.attempt.board.stuck[0])
    assert (scene.attempt.pushes, rig.said[-1], rig.sounds[-1]) == (0, PuzzleCall.IS_STUCK, "refuse")
    waste_a_push(rig, pad)
    rig.press(pad, A)
    assert (scene.attempt.pushes, rig.said[-1]) == (1, Call.JUST_PUSHED)


def test_a_hint_shows_only_the_line_until_they_have_had_a_go_and_then_leads_to_the_end(rig):
    scene, pad = begin(rig, PUZZLE_STOPS[-1]), rig.pads[0]
    aimed = scene.aim.slots[0]
    rig.press(pad, Y, Y, Y)
    assert scene.turn.tip.plan and not scene.turn.tip.push and scene.aim.slots[0] == aimed
    for _ in range(scene.attempt.puzzle.par):
        waste_a_push(rig, pad)
    for _ in range(12):
        if await_turn(rig).phase == "puzzle":
            rig.press(pad, Y, A)
    assert scene.attempt.board.five


@pytest.mark.parametrize(
    ("idea", "line"),
    [
        (Idea.PUSH, PuzzleCall.FIVE_ALIKE),
        (Idea.TURN, PuzzleCall.TURN),
        (Idea.FAR_SIDE, PuzzleCall.FAR_SIDE),
        (Idea.FETCH, PuzzleCall.FETCH),
        (Idea.TRAP, PuzzleCall.TRAP),
        (Idea.STUCK, PuzzleCall.STUCK),
    ],
)
def test_each_idea_is_taught_the_first_time_only(rig, idea, line):
    begin(rig, LESSONS[idea])
    assert "lesson" in rig.phases and line in rig.said
    solve(rig, *rig.pads)
    del rig.phases[:]
    rig.stack.replace(JourneyMap(rig.couch, LESSONS[idea], passed=False))
    rig.press(rig.pads[0], A)
    assert await_turn(rig).turn.tip is None and "lesson" not in rig.phases


def test_a_lesson_that_goes_wrong_asks_for_an_undo(rig):
    scene = begin(rig, LESSONS[Idea.PUSH])
    waste_a_push(rig, rig.pads[0])
    assert scene.turn.tip.button is X and rig.said[-1] == PuzzleCall.UNDO


@pytest.mark.parametrize("idea", [Idea.PUSH, Idea.TURN, Idea.FAR_SIDE, Idea.FETCH])
def test_saying_yes_to_a_lesson_with_the_bottom_button_loses_no_star(rig, idea):
    scene = begin(rig, LESSONS[idea])
    for _ in range(12):
        if await_turn(rig).phase == "puzzle":
            rig.press(rig.pads[0], A)
    assert scene.attempt.board.five and scene.attempt.stars == 3


def test_a_hint_after_wrong_pushes_asks_for_undo_until_par_is_in_reach(rig):
    scene, pad = begin(rig, PUZZLE_STOPS[1]), rig.pads[0]
    for _ in range(3):
        waste_a_push(rig, pad)
    rig.press(pad, Y)
    for _ in range(3):
        assert await_turn(rig).turn.tip.words == PuzzleCall.UNDO
        rig.press(pad, X)
    assert await_turn(rig).turn.tip.plan and scene.attempt.stars == 3


def test_the_last_game_ends_the_journey_with_the_puzzle_and_keeps_its_stars(rig):
    begin(rig, PAR_2)
    rig.couch.last_game = True
    assert "Back to the map" not in [row.label for row in rig.top.pause_rows()]
    solve(rig, *rig.pads)
    assert [row.label for row in see_results(rig).rows()] == ["Goodnight"]
    rig.press(rig.pads[0], A)
    assert (rig.top.phase, stars_kept(rig, PAR_2)) == ("goodnight", [3])


def test_a_new_sticker_is_cheered_at_its_puzzle_and_not_after_a_later_game(rig):
    begin(rig, PUZZLE_STOPS[1])
    solve(rig, *rig.pads)
    rig.until(lambda: ShellCall.NEW_STICKER in rig.said)
    assert "A new sticker!" in rig.words() and not rig.couch.tonight.take_winnings().new


def test_a_sticker_that_earns_a_reward_has_it_unwrapped_before_the_map(rig):
    scene = begin(rig, PAR_2)
    won = sticker_for(scene.table.stage.characters[scene.attempt.puzzle.character].picture)
    page = page_of(won.picture)
    rig.couch.stickers.keep([each for each in page.stickers if each != won][: page.rewards[0].needs - 1])
    solve(rig, *rig.pads)
    rig.until(lambda: rig.top.phase == "results" and rig.top.timeline.name is Part.OPENED)
    see_results(rig)
    rig.press(rig.pads[0], A)
    assert isinstance(rig.top, JourneyMap) and rig.couch.party.family.of(scene.seats[0].player.id).wins == 0


def test_the_computer_pushes_for_a_traveller_whose_pad_has_gone(rig):
    scene = begin(rig, PAR_2, pads=2)
    rig.unplug(rig.pads[scene.turn.pusher])
    rig.wait(1.5)
    rig.press(rig.pads[0], X)
    rig.until(lambda: scene.attempt.pushes == 1)
    solve(rig, *rig.pads * 2)
    assert scene.attempt.stars == 3
