"""How to play Top Trumps Match."""

from game.cubes.flow import Options
from game.cubes.screens.how_to_play import diagrams
from game.cubes.voice_lines import Call
from game.engine.wording import Wording
from game.shell.playing.how_to_play import Page

_SCORING = "A line scores 1 star, or 2 if it is on your card. A snatch scores 2."
LINE = Page(
    "Line up five", diagrams.five_in_a_line, "Get five alike on your side: across, down or corner to corner."
)
SIDES = Page(
    "One rack, two sides",
    diagrams.two_sides,
    "Every cube shows a picture on each side. Push one in, and the old one falls out for the other player.",
)
PUSH = Page(
    "Aim and push",
    diagrams.aim_and_push,
    Wording(
        "Choose a slot and push! The cube turns itself, or you can turn it with the shoulder buttons.",
        "Click a slot to push! The cube turns itself, or you can click it to turn it.",
        Call.TAP_PUSH,
    ),
)
TAP = Page(
    "Aim and push",
    diagrams.tap_and_push,
    "On a phone, tap a slot to aim, and tap it again to push. The cube turns itself.",
)
HAMMERS = Page(
    "Shield and hammers",
    diagrams.shield_and_hammers,
    "Four alike get a shield. Pushing into the other player's shield uses up one of your hammers.",
)
SECRET_SIDES = Page(
    "Secret sides", diagrams.secret_sides, "You see only your own side, until somebody calls MATCH!"
)
HELPING_HAND = Page(
    "Helping hand", diagrams.lit_slots, "With a helping hand, three slots glow. You choose which to push."
)
HINTS = Page(
    "Hints", diagrams.hint, "You have three hints in each match. A hint shows you a line, and where to push."
)
SNATCH = Page(
    "Snatch the Match",
    diagrams.snatch,
    "If their five is on your card, you snatch the win! But their cards can snatch your five too.",
)
SNATCH_ON_PURPOSE = Page(
    "Finish their line",
    diagrams.finish_their_line,
    "Is their four on your card? Then turn your cube to finish their line, and snatch it!",
)
CHOSEN_CARDS = Page("Tournament", diagrams.chosen_cards, f"Choose your cards with a secret press. {_SCORING}")
KNOWN_CARDS = Page("Tournament", diagrams.known_cards, f"You know your own cards. {_SCORING}")
ALL_PAGES = (
    *(LINE, SIDES, PUSH, HAMMERS, SECRET_SIDES, HELPING_HAND, HINTS),
    *(SNATCH, SNATCH_ON_PURPOSE, CHOSEN_CARDS, KNOWN_CARDS, TAP),
)


def pages_for(options: Options, phones: bool = False) -> tuple[Page, ...]:
    """Returns the rules of this game, and none that it is played without."""
    pages = (
        (LINE, True),
        (SIDES, True),
        (TAP if phones else PUSH, True),
        (HAMMERS, options.house.hammers),
        (SECRET_SIDES, options.secret_sides),
        (HELPING_HAND, options.helping_hand.step),
        (HINTS, not options.rulebook),
        (SNATCH, True),
        (CHOSEN_CARDS if options.cards_are_chosen and not phones else KNOWN_CARDS, options.tournament),
        (SNATCH_ON_PURPOSE, options.tournament and not options.secret_sides),
    )
    return tuple(page for page, applies in pages if applies)
