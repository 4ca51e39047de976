"""A household that has played for years."""

from itertools import combinations

from game.cubes.rivals import MEDALS
from game.rules.awards import Deed, Feat
from game.rules.stickers.page import Sticker
from game.rules.stickers.pages import PAGES
from tests.support.grown_ups import fill_family

EXTRAS = "🦡🦝🦣🦫🦏🦞🦧🦬🐗🍑🍈🥭🥝🥑🌮🌯🍣🥨🚋🚠🛺🪂🏓🏸🥊🎳"  # more than one spread holds


def fill_the_album(couch, extras_name="Extra"):
    couch.stickers.keep(sticker for page in PAGES for sticker in page.stickers)
    couch.stickers.keep(Sticker(picture, extras_name) for picture in EXTRAS)


def fifty_players(rig, name="", times=1):
    """Each has done everything so many times, and has a record against the first."""
    fill_family(rig, 50, name)
    family = rig.couch.party.family
    ids = sorted(player.id for player in family.players)
    pairs = [Deed(Feat.MATCH, pair) for pair in combinations(ids[:6], 2)]
    family.record(
        [*(Deed(feat, (id,)) for id in ids for feat in Feat if feat is not Feat.MATCH), *pairs] * times
    )
    family.record_result("cubes", ids[:1], ids[1:])
    for medal in MEDALS:
        family.give_medal(ids[0], medal.key, medal.hat)
