"""What is said to a player who presses nothing, where an offer has nothing better to say."""

from game.engine.wording import Calls

TAP_PHONE = "Tap your phone to go on."


class Advice(Calls):
    CHOOSE = "Press the bottom button to choose it.", "Click the one that you want.", TAP_PHONE
    CHANGE = "Press left or right to change it.", "Click an arrow to change it.", TAP_PHONE
    GO_ON = "Press the bottom button to go on.", "Click to go on.", TAP_PHONE
