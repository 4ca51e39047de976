"""The Panel game's cast: a pair for each taste. Three of the pairs make a panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from game.engine.wording import word
from game.party.players import COMPUTERS, Member, Player
from game.rules.match_game.panel import TASTES_ON_A_PANEL, Taste


@dataclass(frozen=True)
class Panellist:
    player: Player
    delight: str  # the picture that flies from them when they are matched
    cry: str  # and what they say then


@dataclass(frozen=True)
class Fans:
    """The two panellists who have one taste."""

    panellists: tuple[Panellist, Panellist]
    pictures: tuple[str, ...]  # examples, of which the first two are on their desks
    introduction: str


def _guest(name: str, avatar: str) -> Player:
    return Player(name, avatar, computer=True, id=avatar)


_NAMED = {player.name: player for player in COMPUTERS}

FANS = {
    Taste.ANIMALS: Fans(
        (
            Panellist(_NAMED["Hoot"], "🪶", "Too-wit, too-woo! Me too!"),
            Panellist(_NAMED["Shelly"], "🥬", "I'm coming out of my shell!"),
        ),
        ("🐕", "🦁", "🐟", "🐸"),
        "Hoot and Shelly love animals!",
    ),
    Taste.FOOD: Fans(
        (
            Panellist(_NAMED["Inky"], "🫧", "Give me eight high fives!"),
            Panellist(_NAMED["Snowy"], "❄️", "Aww! I could melt!"),
        ),
        ("🍕", "🍎", "🍦", "🥕"),
        "Inky and Snowy love food!",
    ),
    Taste.THINGS_THAT_GO: Fans(
        (
            Panellist(_NAMED["Bolt"], "⚡", "Beep boop! Match found!"),
            Panellist(_NAMED["Pixel"], "⭐", "Zap! Level up!"),
        ),
        ("🚗", "🚁", "🚂", "🚲"),
        "Bolt and Pixel love things that go!",
    ),
    Taste.TOYS: Fans(
        (
            Panellist(_guest("Chuckles", "🤡"), "🎉", "Honk honk! Hooray!"),
            Panellist(_guest("Buttons", "🧸"), "💛", "Big bear hug!"),
        ),
        ("⚽", "🎈", "🪁", "🥁"),
        "Chuckles and Buttons love toys and games!",
    ),
    Taste.MAGIC: Fans(
        (
            Panellist(_guest("Pearl", "🧜‍♀️"), "💦", "Splish splash! Snap!"),
            Panellist(_guest("Jinx", "🧞"), "✨", "Your wish came true!"),
        ),
        ("🏰", "💎", "🪄", "🐉"),
        "Pearl and Jinx love magic and treasure!",
    ),
}
CAST = {each.player.id: each for fans in FANS.values() for each in fans.panellists}
TASTES = {each.player.id: taste for taste, fans in FANS.items() for each in fans.panellists}


def panellists(seed: int = 0, last: Sequence[Member] = ()) -> list[Member]:
    """Each pair sits together. The panel is never that of the `last` game, whose seats these were."""
    chance, before = Random(seed), {TASTES.get(member.player.id) for member in last}
    tastes = chance.choice(
        [each for each in combinations(FANS, TASTES_ON_A_PANEL) if not before >= set(each)]
    )
    seated = chance.sample(tastes, len(tastes))
    return [Member(each.player) for taste in seated for each in FANS[taste].panellists]


def panel_lines() -> Iterator[str]:
    for fans in FANS.values():
        yield fans.introduction
        yield from (line for each in fans.panellists for line in (word(each.player.name), each.cry))
