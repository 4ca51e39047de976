"""Playing the Show and Panel through a rig's pads."""

from dataclasses import replace

from game.engine.input.actions import Button
from game.match_game import flow
from game.match_game.flow import Mode, Options, Phase, new_game
from game.match_game.flow.show.standing import questions_before
from game.match_game.panellists import panellists
from game.match_game.questions import all_questions
from game.match_game.screens.scene import MatchScene
from game.match_game.seating import seats_of

# By place on the wall.
BUTTONS = tuple(Button[name] for name in ("WEST", "EAST", "SOUTH", "NORTH"))


def hurry(rig):
    """A whole show is minutes of play: take long steps, and draw each phase only once."""

    def frame(dt=0.2):
        rig.app.update(dt)
        if rig.app.running and rig.top.phase not in rig.phases:
            rig.phases.append(rig.top.phase)
            rig.draw()

    rig.rate, rig.frame = 5, frame


def sit(rig, count):
    hurry(rig)
    pads = [rig.plug() for _ in range(count)]
    for pad in pads:
        rig.seat(pad)
    return pads


def open_show(rig, mode, questions=None, **options):
    members = [*rig.couch.party.people, *(panellists() if mode is Mode.PANEL else ())]
    state = new_game(Options(mode, seats_of(members), **options), rig.couch.new_seed())
    rig.stack.push(MatchScene(rig.couch, members, state, questions or all_questions(), lambda: None))
    return rig.top


def await_pick(rig):
    """Until the next pick can be made, or the game has ended."""
    scene = rig.top
    rig.until(
        lambda: (
            rig.top is not scene or (scene.state.phase is Phase.ANSWERING and not scene.studio.timeline.busy)
        )
    )


def start(rig, mode, questions=None, **options):
    scene = open_show(rig, mode, questions, **options)
    await_pick(rig)
    return scene


def go_to_question(rig, scene, number, **progress):
    """As though the earlier ones had been played."""
    scene.step(flow.Skip())
    scene.state = replace(scene.state, played=number - 1, asked=number - 1, **progress)
    scene.start_or_resume()
    await_pick(rig)


def go_to_finale(rig, scene, score=0):
    go_to_question(rig, scene, questions_before(scene.state.options) + 1, scores=(score,))


def on_show(scene):
    """The answers that can be picked, most popular first."""
    current = scene.state.current
    return [answer for answer in current.question.answers if answer in current.wall]


def pick(rig, pad, seat, rank):
    scene = rig.top
    rig.press(pad, BUTTONS[scene.state.current.wall_of(seat).index(on_show(scene)[rank])])


def play_question(rig, pads, ranks):
    """The ranks go to the seats that answer, in order. Returns the question as it was answered."""
    scene = rig.top
    for seat, rank in zip(flow.go_of(scene.state).players, ranks, strict=False):
        pick(rig, pads[seat], seat, rank)
    rig.until(lambda: scene.state.phase is not Phase.ANSWERING)
    answered = scene.state.current
    await_pick(rig)
    return answered


def play_out(rig, pads, ranks):
    """`ranks` gives each player's pick for a question's number. Returns the last state."""
    scene = rig.top
    await_pick(rig)
    while rig.top is scene:
        play_question(rig, pads, ranks(scene.state.number))
    return scene.state
