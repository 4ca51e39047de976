"""Spellings reduced to roughly how they sound. Words may come many at once, one a line."""

import re
from functools import cache

# In order. Capitals stand for sounds with no letter of their own, and keep later rules off them.
_SOUNDS = (
    (r"^[kg]n", "n"), (r"^wr", "r"), (r"^ps", "s"), (r"wh", "w"), (r"mb$", "m"), (r"ph", "f"),
    (r"igh", "i"), (r"(?<=[^t\n]t[ao]u)gh|(?<=u)gh(?=t)", ""), (r"(?<=u)gh", "f"), (r"gh", "g"),
    (r"(?<=[a-z])(?:ss?|t|c)i(?=[oa])|sh", "S"), (r"sch", "sk"), (r"chr", "kr"), (r"t?ch|t(?=ure)", "C"),
    (r"th", "T"), (r"c(?=[eiy])", "s"), (r"qu", "kw"), (r"[cq]", "k"), (r"x", "ks"),
    (r"t?z|ts(?=[aeiou])", "s"), (r"dg|g(?=[eiy])", "j"), (r"(?<=[^aeiou\n])le(?=s?$)", "el"),
    (r"(?<=[a-zSCT]{2}[^aeiou\n])e(?=[sd]?$)", ""), (r"(?<=[a-zSCT])y", "i"), (r"(?<=[aeo])w", "u"),
    (r"e[ae]|ie|ei", "e"), (r"ai", "a"), (r"oa", "o"), (r"oo|ue|eu", "u"), (r"[iu]r", "er"),
    (r"(.)(?=\1)", ""),
)  # fmt: skip
_LOOSE = str.maketrans("jvTCS", "gffSS", "aeiouh")
# Spellings of borrowed words: pterodactyl, xylophone, lasagne, bolognese, chihuahua.
_BORROWED = ((r"^pt", "t"), (r"^x", "z"), (r"gne$", "nya"), (r"(?<=[aeiou])gn", "n"), (r"hu(?=a)", "w"))
_NEAR = str.maketrans("jvTCS", "gffks", "hw")


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.MULTILINE), sound) for pattern, sound in _SOUNDS]


def sound_of(text: str) -> str:
    """The same for most spellings that sound alike: "fone" and "phone"."""
    for pattern, sound in _rules():
        text = pattern.sub(sound, text)
    return text


def consonants_of(sound: str) -> str:
    """A sound less its vowels, which children get wrong most, with near consonants made one."""
    return sound.translate(_LOOSE)


def outline_of(word: str) -> str:
    """One word's consonants, and where its vowels fall: enough to know a long word by."""
    for pattern, spelling in _BORROWED:
        word = re.sub(pattern, spelling, word)
    sound = sound_of(word).translate(_NEAR)
    return undoubled(re.sub("[aeiouy]+r?(?![aeiou])|[aeiouy]+", "a", sound))


def undoubled(text: str) -> str:
    return re.sub(r"(.)(?=\1)", "", text)
