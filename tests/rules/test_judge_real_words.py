"""Names, foreign words, small words, numbers, times, emoji and other scripts. The pairs are model-written."""

import pytest

from game.rules.judge import answers_match

TOYS = ("Doll", "Teddy bear", "Car", "Ball", "Blocks", "Robot", "Board game", "Video game")
ENGLAND, SCOTLAND = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"
    for code in ("gbeng", "gbsct")
)

SAME = {
    "misspelt names": "minecraft=mincraft, nutella=nutela, gruffalo=grufalo, emoji=emojis, xbox=x box",
    "misspellings that many write": "recieve=receive, freind=friend, alam=alarm, frist=furst, bleu=blue",
    "small words": """my teddy=teddy, wash hands=wash your hands, wash my hands=wash your hands,
        walk the dog=walk my dog, to swim=swimming, to swimm=swim, learn to swim=learning to swim""",
    "numbers": """3=3.0, 3.00=three, 2.50=2.5, .5=0.5, 0.5=half, 2.5=2 1/2, 3.14=three point one four,
        -3.0=minus 3, 1,000.00=1000""",
    "times": """8:00=8 o'clock, 8.00=eight oclock, 08:15=8:15, 8.30=8:30, 8:30=half past 8, 20:00=8pm,
        7:45=quarter to eight, 12:45=quarter to 1, 8:05=five past eight, 8:05=eight oh five,
        8 p.m.=8:00pm, at 8 o'clock=at 8:00""",
    "emoji": "dog 🐶=dog, ❤️=❤",
}
DIFFERENT = {
    "names": """xbox=box, xboxes=boxes, my xbox=box, roblox=robot, roblox=robots, emoji=movie, churro=church,
        bluey=blue, bluey=blues, gruffalo=buffalo, wifi=wife""",
    "foreign words": "Hase=Hose, casa=case",
    "small words": "my=your, my dog=my cat, to bed=to bad",
    "numbers": "3.0=30, 3.05=3.5, 0.5=5, 0.25=0.5",
    "times": "8am=8pm, 20:00=8am, 8:00=9:00, 8:00=18:00, 8:00=800, 8:05=8:50, quarter past 8=quarter to 8",
    "emoji": f"🧜‍♀️=🧚‍♀️, 🐻‍❄️=🐻, 🙂‍↔️=🙂, big 🐶=big 🐱, {ENGLAND}={SCOTLAND}",
    "marks that make a syllable": "बिल्ली=बि, बिल्ली=बिल्ला, काम=कम",
}


def pairs(table):
    return [
        (kind, *pair.split("="))
        for kind, text in table.items()
        for pair in " ".join(text.split()).split(", ")
    ]


@pytest.mark.parametrize("known", [(), TOYS], ids=["alone", "toys"])
@pytest.mark.parametrize(("kind", "a", "b"), pairs(SAME))
def test_the_same_answer(kind, a, b, known):
    assert answers_match(a, b, known) and answers_match(b, a, known), kind


@pytest.mark.parametrize("known", [(), TOYS], ids=["alone", "toys"])
@pytest.mark.parametrize(("kind", "a", "b"), pairs(DIFFERENT))
def test_different_answers(kind, a, b, known):
    assert not answers_match(a, b, known) and not answers_match(b, a, known), kind


@pytest.mark.parametrize(("name", "listed"), [("xbox", "Box"), ("bluey", "Blue"), ("gruffalo", "Buffalo")])
def test_a_listed_answer_does_not_pull_in_a_name(name, listed):
    assert not answers_match(name, listed, [listed])
