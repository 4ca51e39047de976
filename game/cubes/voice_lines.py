"""What the host says aloud at the cubes."""

from game.engine.wording import Calls

_ANSWER_ON_PHONE = "Answer on your phone."
_CARDS_ON_PHONE = "Your cards are on your phone."


class Call(Calls):
    MATCH = "Match!"
    SNATCH = "Snatch! Snatch the match!"
    REMIX = "Remix! Nobody made five. Here come new cubes!"
    CORNER = "Push out the corner cube. Then line up five alike!"
    TURN_CARDS = "Turn over your cards. Is it a snatch?"
    TURN_OWN_CARDS = "Now your cards!"
    LOOK_AT_CARDS = "Look at the cards. Is it a snatch?"
    REPLAY = "Watch again! This push made five."
    REPLAY_FAR_SIDE = "Watch again! It made five on the other side."
    SAFE = "Safe! No snatch this time."
    ONE_STAR = "Safe! That's one star."
    OWN_CARD = "It's on your own card! Two stars!"
    SNATCHED_STARS = "That's two stars."
    MATCH_POINT = "Match point!"
    SHIELD = "Shield up!"
    SHIELD_EXPLAINED = "Shield up! Only a hammer can get through."
    HAMMER = "Hammer!"
    LAST_HAMMER = "That was the last hammer!"
    SECRET_SIDES = "Secret sides! You can only see your own side."
    SIDES_ON_PHONES = "Secret sides! Your own side is on your phone. Keep it hidden!"
    SIDES_OPEN = "Secret sides needs two phones, so now both sides are on show."
    TAP_PUSH = "Tap a cube on your phone. Tap it again to push."
    CHOOSE_CARDS = (
        "Choose a pair of cards, in secret. Press the button beside it.",
        "Choose a pair of cards, in secret. Click on it.",
        "Tap one pair of cards on your phone, in secret.",
    )
    CHOOSE_LIT = (
        "Hop between the glowing slots. Pick one, and press the bottom button.",
        "Click one of the glowing slots.",
        "Tap one of the glowing slots on your phone.",
    )
    BREAKS_FOUR = "Wait! That would break your four."
    KEEP_OR_BREAK = (
        "To keep it, press the bottom button. To break it, press the left button.",
        "Click to keep it, or to break it.",
        _ANSWER_ON_PHONE,
    )
    FIRST_GAME = "Is this your first game? Shall I show you how to play?"
    LEARN_OR_PLAY = (
        "To learn, press the bottom button. To just play, press the right button.",
        "To learn, click show me. Or click just play.",
        _ANSWER_ON_PHONE,
    )
    OFFER_HELP = "Would you like a helping hand?"
    OFFER_LESS_HELP = "You're doing so well! Try with a little less help?"
    ALL_AGREE = (
        "For yes, everybody press the bottom button. For no, press the right button.",
        "Is that okay? Click yes or no.",
        _ANSWER_ON_PHONE,
    )
    OFFER_CUBES = (
        "Play with your new cubes? For yes, press the bottom button.",
        "Play with your new cubes? For yes, click them.",
        "Play with your new cubes? Tap yes or no.",
    )
    YOU_TOO = "Is that all right with you too?"
    JUST_PUSHED = "That cube has only just gone in."
    EMPTY_CORNER = "The gap is only for finishing your five."
    NO_HAMMER = "That line has a shield, and you have no hammer."
    LOOK_AWAY = "Look away! Shut your eyes."
    LOOK_NOW = "You can look now."
    UNDO = "Somebody would like to take a push back."
    PRESS_CORNER = (
        "Press the bottom button to push out the corner cube.",
        "Click your side to push out the corner cube.",
        "Tap the corner cube on your phone.",
    )
    PRESS_PUSH = (
        "Move to a slot. Then press the bottom button to push.",
        "Click a cube on your side to push there.",
        TAP_PUSH,
    )
    PRESS_MATCH = (
        "Press the bottom button to call match!",
        "Click your side to call match!",
        "Tap match on your phone!",
    )
    PRESS_PEEK = (
        "Press the bottom button to see your cards.",
        "Click your cards to see them.",
        _CARDS_ON_PHONE,
    )
    HOLD_PEEK = (
        "Hold the bottom button to see your cards.",
        "Press on your cards, and hold, to see them.",
        _CARDS_ON_PHONE,
    )


STARS = (
    *("No stars yet.", "One star.", "Two stars.", "Three stars."),
    *("Four stars.", "Five stars.", "Six stars.", "Seven stars."),
)
"""These are in the order of the score."""
