"""Both games from the title screen to a winner, with a mouse or a finger and nothing else."""

import pytest

from game.cubes import flow
from game.cubes.computer import advise
from game.cubes.rivals import RIVALS
from game.cubes.screens.cards.peek import Step
from game.cubes.stages import built_in_stages
from game.cubes.stored import CubeChoices
from game.engine.input.actions import MOUSE
from game.match_game.flow import AnswerBy, Mode
from game.match_game.screens.layout import STAGE
from game.shell.playing.secret_pick import SecretPick
from game.ui.palette import SCREEN
from tests.support import corners
from tests.support.clicking import Clicker
from tests.support.dropping import finish_reading
from tests.support.results import see_results


@pytest.fixture(params=[False, True], ids=["mouse", "finger"])
def click(rig, request):
    rig.rate = 10
    return Clicker(rig, request.param)


@pytest.fixture
def finger(rig):
    rig.rate = 10
    return Clicker(rig, True)


def play(rig, take_turn, until="results"):
    for _ in range(20_000):
        if rig.top.phase == until:
            return
        take_turn(rig.top)
        rig.frame()
    raise AssertionError(f"still in {rig.top.phase}")


def push(click, game, slot, face=None):
    seat = game.state.to_act
    place = game.table.grid_for(seat).rect(slot)
    if face is not None:
        click.at(game.table.face_choice(face))
    if click.touch and game.aim.slots[seat] != slot:
        click.at(place)
    click.at(place)


def cube_turn(click, game):
    seat = game.state.to_act
    if game.phase == "peek-ask":
        click.on("Not now")
    elif game.show.timeline.busy or seat not in game.seats_of(game.pointer_device):
        return
    elif game.phase == "pushing":
        push(click, game, *advise(flow.view(game.state, seat)))
    else:
        click.at(game.table.column)


def start_cubes(rig, click, **more):
    click.reach_setup("Top Trumps Match", **more)
    click.on("Start!")
    rig.wait(1)
    click.on("Just play")
    return rig.top


def reach_my_push(rig, click, game):
    while not (game.phase == "pushing" and game.state.to_act == 0):
        cube_turn(click, game)
        rig.frame()
    rig.frame()


def test_the_cubes_to_a_winner_and_a_rematch(rig, click):
    game = start_cubes(rig, click)
    play(rig, lambda top: cube_turn(click, top))
    assert rig.top.outcome.winners == [game.seats[game.state.winners[0]].player.name]
    see_results(rig)
    click.on("Play again")
    assert type(rig.top) is type(game) and rig.top is not game


def test_the_lesson_to_its_end(rig, finger):
    finger.reach_setup("Top Trumps Match")
    finger.on("More options", "Learn to play")
    lesson = rig.top

    def follow(top):
        if top is lesson and lesson.button:
            practice = lesson.cue.practice
            finger.at(lesson.table.grids[0].rect(practice.push.slot) if practice else lesson.table.column)

    play(rig, follow, until="cubesetup")
    assert lesson.state.winners == (0,)


def test_turning_a_hint_undo_and_pause(rig, click):
    game = start_cubes(rig, click)
    reach_my_push(rig, click, game)
    before, face = game.state.match, game.aim.face
    click.at(game.table.hand)
    assert game.aim.face == (face + 1) % 6
    click.on(next(words for words in click.words if words.startswith("Hint")))
    slot, face = game.aim.hint.slot, game.aim.face
    rig.move(game.table.grids[0].rect((slot + 1) % 25).center, click.touch)
    push(click, game, slot)
    assert game.state.match.grid[slot].face_towards(0) == face
    reach_my_push(rig, click, game)
    click.on("Undo")
    assert game.state.match.grid == before.grid
    click.at((SCREEN.right - 50, 50))
    assert rig.top.title == "Paused"


def test_cards_are_seen_while_they_are_held(rig, finger):
    rig.couch.choices.keep(CubeChoices(target=5, rulebook=True, journey_for=()))
    game = start_cubes(rig, finger)
    rig.until(lambda: game.phase == "peek-ask")
    finger.on("Ready to peek?")
    rig.mouse_button(SCREEN.center, True, touch=True)
    rig.wait(1)
    assert game.peeks[0].step is Step.LOOK
    rig.mouse_button(SCREEN.center, False, touch=True)
    assert game.peeks[0].step is Step.SEEN


@pytest.mark.parametrize("sharer", [False, True])
def test_cards_are_chosen_openly_alone_and_in_secret_in_company(rig, finger, sharer):
    rig.couch.choices.keep(CubeChoices(target=5, journey_for=()))
    game = start_cubes(rig, finger, sharer=sharer)
    rig.until(lambda: not game.show.timeline.busy)
    pairs = game.state.offers[0]
    finger.at((800, 770))
    if sharer:
        assert 0 in game.state.to_choose
        finger.on("Nobody is looking")
        rig.wait(0.5)
        finger.at(rig.top.places[2])
        finger.on("Done. You can look now!")
        finger.at((1600, 660))
        finger.on("Nobody is looking")
        rig.wait(0.5)
        finger.at(rig.top.places[0])
        finger.on("Done. You can look now!")
    assert not game.state.to_choose and game.state.match.cards[0] == pairs[2]


def test_the_journey_and_the_stages(rig, click):
    click.reach_setup("Top Trumps Match")
    click.on("Choose a stage", "Other stages")
    stage = rig.top.stage
    click.on("Play here!")
    assert rig.top.stage == stage != built_in_stages()[0]
    click.on("Game", "Game", "Game", "Start!", RIVALS[0].player.name)
    assert rig.top.stop.title == "Puzzle 1"
    click.on("Play")
    assert rig.top.attempt.puzzle.par == 1


def start_questions(rig, click, mode, answer_by=AnswerBy.PICK, **more):
    click.reach_setup("The Match Game", **more)
    finish_reading(rig)
    for _ in Mode:
        if rig.top.mode is not mode:
            click.on("Game")
    if answer_by is not AnswerBy.PICK:
        click.on("More options")
    while rig.top.choices.answer_by is not answer_by:
        click.on("How to answer")
    click.on("Start!")
    return rig.top


def pick_in_secret(rig, click, index):
    click.on("Pick in secret", "Nobody is looking")
    rig.wait(0.5)
    click.at(rig.top.places[index])
    click.on("Done. You can look now!")


@pytest.mark.parametrize("mode", [Mode.PANEL, Mode.TEAM])
def test_one_person_picks_answers_to_the_end(rig, click, mode):
    game = start_questions(rig, click, mode)

    def answer(top):
        if top is not game:
            click.on("No, keep it")
        elif game.phase == "answering" and not game.view.current.hands[0]:
            if mode is Mode.PANEL:
                wanted, place = game.view.current.wall_of(0)[1], game.stage.tile_rects(0)[1]
            else:
                wanted, place = (tile := game.stage.wall.tiles[-1]).answer, tile.rect
            click.at(place)
            assert game.state.current.boards[0] == wanted.text

    play(rig, answer)
    assert game.state.played > 1


def test_one_person_writes_an_answer(rig, click):
    game = start_questions(rig, click, Mode.SINGLES, AnswerBy.WRITE)
    rig.until(lambda: game.phase == "next-turn")
    rig.wait(1)
    click.at(STAGE)
    keyboard = game.answering.writing.keyboard(0)
    for cell in ((2, 0), (0, 0), (9, 1)):
        click.at(keyboard.place_of(cell))
    click.on("Done")
    assert game.state.current.boards[0] == "Cat"


def test_two_people_share_a_touch_screen_for_a_pair_game(rig, finger):
    game = start_questions(rig, finger, Mode.SHOW, sharer=True)

    def answer(top):
        if game.phase == "next-turn":
            rig.wait(0.7)
            finger.at(STAGE)
        elif game.studio.takes_answers and "Pick in secret" in finger.words:
            pick_in_secret(rig, finger, 0)

    play(rig, answer)
    assert game.state.scores[0] > 0


@pytest.mark.parametrize("mode", [Mode.SHOW, Mode.TEAM])
def test_among_pads_a_pointer_with_no_seat_changes_nothing_on_the_wall(rig, mode):
    rig.plug(), rig.plug()
    corners.one_press(rig, mode, pads=2)
    game = rig.top
    rig.until(lambda: game.phase in ("answering", "practice"))
    for x in range(200, 1800, 150):
        rig.click((x, 500))
    assert rig.top is game and not any(game.state.current.boards[:2])


def test_in_company_nothing_on_screen_depends_on_what_was_clicked(rig):
    click = Clicker(rig, False)
    rig.rate = 10
    rig.plug()
    setup = corners.open_screens(rig, corners.MatchSetup)
    rig.couch.party.join(MOUSE)
    setup.mode = Mode.SHOW
    finish_reading(rig)
    rig.stack.push(game := setup.start())
    rig.until(lambda: game.phase == "answering")
    click.at(game.stage.tile_rects(1)[0])
    assert isinstance(rig.top, SecretPick) and game.state.current.boards[1] is None
    click.on("Nobody is looking")
    rig.wait(0.5)
    click.at(rig.top.places[1])
    done = click.words["Done. You can look now!"]
    assert not {answer.text for answer in game.view.current.wall_of(1)} & click.words.keys()
    click.at(done)
    assert game.state.current.boards[1] == game.view.current.wall_of(1)[1].text
    assert rig.app.pointer.position == done.center and game.view.current.boards[1] is None
