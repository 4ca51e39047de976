"""Swearing, slurs and sexual words. Players may write them, but the game never says, offers or keeps one."""

import re
import unicodedata
from functools import cache

from game.rules.tables import TABLES, read_table

# The block list was made for chat rooms. These entries are also names, everyday words or nursery words, so
# they are only never suggested. Model-written, as are the two patterns below.
_NOT_RUDE = """
    arian aryan breasts cipa cow_girl cow_girls cowgirl cowgirls cumming dink dinks dong doofus dopey drunk
    duche dummy enlargement erect extacy extasy facial fanny fart fat fisted flange foobar gae gai ganja gay
    gaylord gays gey god guido hebe hell hemp heroin herp hiv hoar hoare hoer homey hooch hookah hooter
    hooters hump humped inbred jerk jerked junkie junky kill knob kum lech len leper lesbians loin loins lube
    lust lusty mams massa maxi menses menstruate menstruation meth moron muff murder muther nad naked napalm
    nappy nazism niggle nimrod ninny nipple nipples nude omg opiate opium oral orally organ ovary ovum ovums
    paddy pantie panties panty pastie pasty pawn pcp pee peepee penetrate penetration peyote pms pollock poop
    pot potty prig pron prude puss racy reefer reich revue rum rump sandbar scantily screw screwed screwing
    scum seaman seamen seduce shota sissy slave sleaze sleazy slope snatch sniper snuff souse soused steamy
    stoned strip stroke stupid suck sucked sucking tampon tawdry teat three_some threesome thrust thug tinkle
    titi toke toots tramp transsexual trashy tush ugly undies unwed urinal urine uterus uzi valium virgin
    vixen vodka vomit vulgar wad wang wedgie weed weenie weewee weiner weirdo wench whiz willies willy womb
    woody xx xxx yury
"""
_INNOCENT_PHRASES = re.compile(
    r"\b(?:(?:moby|spotted) dick|dick (?:whittington|van dyke|king smith)|(?:blue|great|coal|tailed) tits?"
    r"|pussy (?:cat|willow)s?|cock (?:a doodle|robin)|(?:pea|shuttle) cocks?|maine coons?|homo sapiens"
    r"|spick and span|tit for tat|wild ass|pricks? \w+ finger)\b"
)
# What the list lacks, roots that are rude inside any word, and a word with its letters starred out.
_ALSO_RUDE = re.compile(
    r"fuck|bitch|a(?:ss|rse)hole|\bcunt|\bshit(?![ai])|(?:ape|bat|dip|dog|horse)shit|\bbollock|\bbugger"
    r"|\bwank(?:er|ing|ed)|\bdickhead|\bspaz|[a-z]\*+[a-z]|🖕"
)


@cache
def block_list() -> frozenset[str]:
    """Every rude word and phrase, and many that are only unkind or grown-up."""
    return frozenset(read_table(TABLES / "blocked.json"))


def _spaced(text: str) -> str:
    """Lower case, with no accents and one space between words. A sign inside a word stays: "sh!t"."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(re.findall(r"[^\W_]+(?:[!*]+[^\W_]+)*|🖕", plain))


@cache
def _rude() -> frozenset[str]:
    # An entry that ends in a sign would lose it, and "shi+" would become the name Shi.
    entries = {_spaced(entry) for entry in block_list() if entry[-1] not in "+*"}
    return frozenset(entries - set(map(_spaced, _NOT_RUDE.split())))


def _holds_one(text: str) -> bool:
    words = text.split()
    runs = {" ".join(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3, 4)}
    singulars = {re.sub("(?<!s)s$", "", run) for run in runs}
    return bool(_ALSO_RUDE.search(text)) or not _rude().isdisjoint(runs | singulars)


def is_rude(text: str) -> bool:
    """Whether a word, name or sentence holds a rude word, even one that is spelt out or drawn out."""
    plain = _INNOCENT_PHRASES.sub("", _spaced(text))
    joined = re.sub(r"(?<=\b\w) (?=\w\b)", "", plain)
    shortened = (re.sub(r"(\w)\1{2,}", letters, joined) for letters in (r"\1", r"\1\1"))
    return any(map(_holds_one, {plain, *shortened}))
