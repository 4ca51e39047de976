"""What the host says aloud on the journey."""

from game.engine.wording import Calls


class MapCall(Calls):
    WELCOME = "Off we go! Solve the puzzles, and beat the rivals."
    PUZZLE_FIRST = "Not yet! Solve this puzzle first."
    RIVAL_FIRST = "Not yet! Beat this rival first."
    SURPRISE = "A surprise puzzle, just for you!"
    CHANGE_HAT = (
        "To change your hat, press the top button.",
        "To change your hat, click on it.",
        "You can change your hat on your phone.",
    )


class PuzzleCall(Calls):
    FIVE_ALIKE = "Line up five alike!"
    TWO_PICTURES = "Your cube has two pictures."
    FALLS_OUT = "The cube that you push out is your next one."
    FAR_SIDE = "Look at the far side. There's the one you need!"
    NOT_IN_HAND = "The one you need isn't in your hand."
    FETCH = "Push this one out, to fetch it!"
    TRAP = "The longest line can be a trap. There's no fifth one!"
    STUCK = "These cubes are stuck. They won't move."
    THIS_LINE = "Try this line!"
    PUSH_HERE = "Push your cube in here!"
    PUSH_FOR_NEXT = "Push here, and see what falls out!"
    WAIT_OUT_LOCK = "That one is locked. Push here first."
    TURN = (
        "Press the right button to turn it round.",
        "Click your cube to turn it round.",
        "Tap the other picture to turn it round.",
    )
    UNDO = (
        "Oops! Press the left button to take it back.",
        "Oops! Click undo to take it back.",
        "Oops! Tap undo to take it back.",
    )
    HAVE_A_GO = "Have a go! You can always take it back."
    OFFER_HINT = (
        "Tricky? Press the top button, and I'll help.",
        "Tricky? Click hint, and I'll help.",
        "Tricky? Tap hint, and I'll help.",
    )
    IS_STUCK = "That cube is stuck."
    STARS = "Fewer pushes win more stars."
    PERFECT = "Perfect! Three stars!"
    GOOD = "Well done! Two stars!"
    SOLVED = "You did it!"
