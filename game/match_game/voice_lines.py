"""What the host of The Match Game says aloud."""

from game.engine.wording import Calls
from game.offers.advice import TAP_PHONE
from game.rules.match_game.questions import BLANK, Question

CLICK_ANSWER = "Find your answer, and click it."


class Call(Calls):
    ON_PHONE = "Answer on your phone."
    TIMES_UP = "Time's up!"
    WASH_OUT = "Wash out! It's a wash out!"
    LESSON = ("Find your answer. Press the arrow, then the button.", CLICK_ANSWER, ON_PHONE)
    ARROW_FIRST = ("The arrow comes first! Press an arrow, and then a button.", CLICK_ANSWER, ON_PHONE)
    FIND_ARROW = ("Look at the box that your answer is in. Press its arrow first.", CLICK_ANSWER, ON_PHONE)
    BUT_NOT = "But not,"  # the barred word's own clip follows
    CROSSED_OUT = "But not what is crossed out."
    OTHERS_AWAY = "Everybody else, look away!"
    LOOK_NOW = "You can look now."
    FOR_REAL = "Now for real. Your answer is a secret!"
    ONE_PRESS = ("Choose an answer. Press the button that it shows.", CLICK_ANSWER, ON_PHONE)
    ON_DESK = ("Find your answer on your desk. Press that button.", CLICK_ANSWER, ON_PHONE)
    STOP_PRESSING = "Wait a moment. Then choose."
    ANOTHER_GO = "Good try! Have another go."
    TAKE_PAD = "Borrow a pad from this player."
    PASS_PAD = (
        "Pass the pad. Then press the top button.",
        "Pass the mouse. Then click to go on.",
        TAP_PHONE,
    )
    PRESS_TOP = ("Press the top button when you're ready.", "Click ready when you're ready.", TAP_PHONE)
    HAND_BACK = ("Hand the pad back.", "Hand the mouse back.")
    HAND_ALL_BACK = "Hand the pads back."
    OWN_WORD = (
        "You will spell your own word. The right button goes back.",
        "You will spell your own word.",
        ON_PHONE,
    )
    CHOOSE_PICTURE = (
        "Choose a picture. Move with the arrows, then press the bottom button.",
        CLICK_ANSWER,
        ON_PHONE,
    )
    ASK_TO_SPELL = "Ask somebody to help you spell your word."
    PAPER = (
        "Write on paper. Press the bottom button when you have finished.",
        "Write on paper. Click when you have finished.",
        ON_PHONE,
    )
    IS_THAT_RIGHT = "Is that right?"
    SETTLE = (
        "Who matched? Choose the boards that are the same. The top button means done.",
        "Who matched? Click the boards that are the same. Then click done.",
        "Who matched? On your phone, tap the boards that are the same.",
    )
    CHANGE_WORD = "Change the rule for this word?"
    SILLY_MOODS = "Look out! A dice means they might pick anything."
    NEW_BEST = "That's your best ever!"
    KEEP_SECRET = "Keep your pick secret!"
    STARS_TO_HEARTS = "Your stars turn into hearts!"
    TWO_HEARTS = "You have two hearts."
    YOU_TWO = "You're up!"
    LAST_HEART = "One heart left!"
    EVERY_LAMP = "Every lamp is lit! You win!"
    TAKE_A_BOW = "Take a bow!"
    SEE_THAT_AGAIN = "Let's see that again!"
    WINNING_LAMP = "The winning lamp!"
    BEST_MATCH = "Your best match!"
    SILLIEST_PILE = "Your silliest pile!"
    COUNT_MATCHES = "How many matches?"
    MOST_ALIKE = "You two thought most alike!"
    NO_HEARTS = "No more hearts. But what a show!"
    SHOW_WON = "You've won The Big Match!"


STAR_LINES = ("That's your first star!", "Two stars!", "Three stars!")
LAMP_LINES = ("One lamp!", "Two lamps!", "Three lamps!", "Four lamps!", "Five lamps!")
NEAR_MEDAL_LINES = ("So close to a bronze medal!", "So close to a silver medal!", "So close to a gold medal!")
MEDAL_LINES = ("A bronze medal!", "A silver medal!", "A gold medal!")


def reading(question: Question) -> str:
    """The question as it is spoken."""
    # A voice would spell out capitals.
    text = question.text.lower() if question.text.isupper() else question.text
    if question.is_blank:
        before, _, after = text.partition(BLANK)
        text = "Fill the gap: " + ", ".join(filter(None, (before.strip(), "blank", after.strip(" .!?"))))
    return text if text.endswith((".", "!", "?")) else f"{text}."
