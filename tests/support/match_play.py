"""Playing The Match Game through a rig's pads."""

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Options, Phase, new_game
from game.match_game.screens.scene import MatchScene
from game.match_game.seating import seats_of
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.wall import box_and_button
from game.ui.keyboard.keys import PLAIN

FRUIT = Question(
    "Name a fruit",
    tuple(Answer(*pair) for pair in zip("ABCDEFGH", "🍎🍌🍊🍓🍇🍐🍉🍍", strict=True)),
)


def start(rig, mode=Mode.TEAM, seats=6, mc=None, questions=(FRUIT,), **options):
    """A game for the rig's party on a wall of eight answers, ready for the first pick."""
    members = rig.couch.party.filled(seats)
    state = new_game(Options(mode, seats_of(members), **options), rig.couch.new_seed())
    scene = MatchScene(rig.couch, members, state, questions, lambda: None, mc=mc)
    rig.stack.push(scene)
    rig.until(lambda: scene.state.phase is Phase.ANSWERING)
    return scene


def choose_game(rig, pad, mode):
    """Steps the set-up screen's Game row to a way to play."""
    rig.focus(pad, "Game")
    for _ in Mode:
        if rig.top.mode is mode:
            return
        rig.press(pad, Button.RIGHT)
    raise AssertionError(f"{mode} is not offered")


def more_options(rig, pad, mode=None):
    """Unfolds the set-up screen's rows, after choosing a way to play if one is given."""
    if mode:
        choose_game(rig, pad, mode)
    rig.choose(pad, "More options")


def seated_pads(rig, count):
    pads = [rig.plug() for _ in range(count)]
    for pad in pads:
        rig.seat(pad)
    return pads


def presses_for(scene, rank):
    """The arrow and the button for the question's answer of this popularity."""
    current = scene.state.current
    box, button = box_and_button(current.wall.index(current.question.answers[rank]))
    return Button[box.name], Button[button.name]


def pick(rig, pad, rank):
    rig.press(pad, *presses_for(rig.top, rank))


def take_turn(rig, pad):
    rig.until(lambda: rig.top.phase == "next-turn")
    rig.wait(0.7)
    rig.press(pad, Button.SOUTH)


def write(rig, pad, word, begun=False):
    """Takes the next turn, spells the word on the screen's keyboard, and presses Done."""
    if not begun:
        take_turn(rig, pad)
    keyboard = rig.top.answering.writing.keyboard(rig.top.state.open_turns[0].seat)
    for letter in word:
        row = next(index for index, keys in enumerate(PLAIN) if letter in keys)
        while keyboard.cursor[1] != row:
            rig.press(pad, Button.DOWN)
        while keyboard.cursor[0] != PLAIN[row].index(letter):
            rig.press(pad, Button.RIGHT)
        rig.press(pad, Button.SOUTH)
    rig.press(pad, Button.NORTH)


def show_papers(rig, pad):
    """Goes through a reveal on paper, as far as marking who matched."""
    game = rig.top
    while game.phase != "settle":
        rig.until(lambda: game.phase in ("read-out", "settle"))
        if game.phase == "read-out":
            rig.frame()
            rig.press(pad, Button.SOUTH)
