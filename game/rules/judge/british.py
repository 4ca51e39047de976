"""British spellings, as their American twins."""

import re
from functools import lru_cache

_ENDINGS = r"(?=(?:s|ed|ing|ful|less|ite|ites|able|hood|ly|y|er|ers)?$)"
_PATTERNS = (
    (r"(?<=[a-z]{2}[bcdgilmnprtv])our" + _ENDINGS + r"|(?<=^od)our", "or"),
    (r"(?<=[a-z]{2}[tb])re(?=s?$)", "er"),
    (r"(?<=[a-z]{3}[iy])s(?=(?:e|es|ed|er|ers|ing|ation|ations)$)", "z"),
    (r"(?<=[a-z]{2}log)ue(?=s?$)", ""),
    (r"(?<=[a-z]{2}[fct]en)c(?=es?$)", "s"),
    (r"(?<=[a-z]{3}[eao])ll(?=(?:ed|ing|er|ers|or|ors|ous)$)", "l"),
    (r"(?<=[hnk])ae(?=m|ol|sth)|(?<=p)ae(?=d)|(?<=[il])ae(?=val|o)|(?<=rh)oe|(?<=f)oe(?=t)|^oe(?=s)", "e"),
)
_ONE_OFFS = {
    "aeroplane": "airplane", "ageing": "aging", "aluminium": "aluminum", "axe": "ax", "cheque": "check",
    "chequers": "checkers", "chilli": "chili", "cosy": "cozy", "doughnut": "donut", "draught": "draft",
    "enrol": "enroll", "fulfil": "fulfill", "gaol": "jail", "gramme": "gram", "grey": "gray",
    "jewellery": "jewelry", "judgement": "judgment", "kerb": "curb", "liquorice": "licorice",
    "manoeuvre": "maneuver", "maths": "math", "mould": "mold", "mouldy": "moldy", "moult": "molt",
    "moustache": "mustache", "mum": "mom", "mummy": "mommy", "omelette": "omelet", "plough": "plow",
    "practise": "practice", "programme": "program", "pyjama": "pajama", "pyjamas": "pajamas",
    "sceptic": "skeptic", "skilful": "skillful", "smoulder": "smolder", "snowplough": "snowplow",
    "speciality": "specialty", "storey": "story", "sulphur": "sulfur", "tyre": "tire", "whisky": "whiskey",
    "woollen": "woolen", "woolly": "wooly", "yoghurt": "yogurt",
}  # fmt: skip
# These fit a pattern, but the result is another word.
_NOT_BRITISH = ("timbre", "timbres", "devour", "velour")


@lru_cache(maxsize=4096)
def american(word: str) -> str:
    """The American spelling, if this looks British. The caller checks that the result is a word."""
    if word in _ONE_OFFS:
        return _ONE_OFFS[word]
    if word.endswith("s") and word[:-1] in _ONE_OFFS:
        return _ONE_OFFS[word[:-1]] + "s"
    if word not in _NOT_BRITISH:
        for pattern, spelling in _PATTERNS:
            word = re.sub(pattern, spelling, word)
    return word
