"""Whether two spellings are said exactly alike: "bear" and "bare", but not "beer".

`sounds.py` blurs vowels, to find what a misspelling is near. This keeps them, to tell real words apart.
"""

import re
from functools import cache, lru_cache

# Words that are not said as the rules below would have it, each respelt by those rules.
_RESPELT = """
    aisle:ile ally:aligh and:and,an angel:ainjel are:ar aunt:ant,arnt b:bee bald:bawld ballet:balay
    been:been,bin beta:beeta blood:blud blown:blone bough:bow bow:bow,boe bowl:bole break:brake breath:breth
    build:bild built:bilt buoy:boy bury:berry buy:by c:see cache:cash cereal:seereeal choir:kwire
    choose:chooz chord:cord chute:shoot climb:clime colonel:kernel color:culler colour:culler comb:kome
    come:cum cough:cof could:cwd dessert:dizert do:doo does:duz,doze done:dun dough:doh ewe:yoo eye:igh
    flood:flud flour:flower flown:flone friend:frend fury:fewry get:guet ghost:goast gig:ghig give:guiv
    gone:gon great:grate gross:groce grown:grone guessed:guest have:hav heart:hart height:hite heir:air
    hi:high honey:hunee hour:ower hymn:him i:igh idol:idle island:iland isle:ile key:kee known:none
    lead:leed,led liter:leeter live:live,liv lose:looz love:luv mini:minny misses:misiz missis:misiz
    missus:misiz money:munee monkey:munkee move:moov mown:mone muscle:mussel none:nun of:ov,uv once:wunce
    one:wun our:ower,ar own:oan pi:pie pizza:peetsa poll:pole principle:principal put:pwt quay:kee queue:cue
    r:ar read:reed,red really:reely roll:role rough:ruf route:root row:row,roe said:sed scour:scower
    serial:seereeal sew:soe shoe:shoo should:shwd shown:shone ski:skee some:sum son:sun soul:sole
    sow:sow,soe steak:stake suite:sweet sweat:swet sword:sord t:tee tear:teer,tair their:thair there:thair
    theyre:thair thomas:tomas though:tho through:throo thrown:throne thyme:time to:too tomb:toom ton:tun
    tough:tuf two:too u:yoo wander:wonnder was:woz water:wawter weary:weery were:wer where:wair who:hoo
    whole:hole whose:hooz won:wun wonder:wunder would:wwd y:why you:yoo your:yor youre:yor
"""
_VOWEL = "[aeiouyAEIOUWYRQH@]"
_CONSONANT = "[bcdfgjklmnpqrstvzCSTG]"
_START = "^([bcdfghjklmnpqrstvwzCSTG]+)"  # all that comes before the first vowel
_ENDING = "(?=[sd]?$)"
# In order. Capitals are finished sounds: A E I O U as in day, see, my, go, too; W cow, Y boy, Q paw, H car,
# R her, @ a weak vowel, V book; J the y of cue, C chip, S ship, T thin, G a hard g.
_RULES = (
    # Spellings that mislead.
    (r"^x|(?<=[aeiou])s(?=ly|m)", "z"), (r"(?<=t)ening$", "ning"), (r"(?<=[rlnp])se$", "ce"),
    (r"(oo|ou|[bc]a|cha)se$", r"\1ce"), (r"ae$", "ay"), (r"uh$", "a"),
    (r"^(b|p|w|sw)ear(?=s?$|ing)", r"\1air"), (r"^(br|d|h|spr|thr|tr|dr|inst)ead", r"\1ed"),
    (r"ea(?=ther|lth|sure|vy|ven$)", "e"), (r"^(l|h|)ear(?=[dnlt])", r"\1er"), (r"^wor(?=[dklmst])", "wer"),
    (r"^(wh?)ar(?![eyir])", r"\1or"), (r"^(wh?|sw|squ)a(?=n|s[hp]|t(?!e)|d$|p)", r"\1o"),
    (r"(?<=[cpst])w(?=[dt]$)|(?<=^w)w|(?<=sh)w(?=d)|oo(?=k)|(?<=[gwh])oo(?=d)", "V"),
    (r"(?<=^s)oo(?=t$)|(?<=^f)oo(?=t)", "V"),
    (r"^(c|h|n|w|v|br|pl|s|b|r|me|ch)ow(?=s?$)", r"\1W"), (r"ow(?=s?$|ed$|ing$)", "O"),
    # Silent letters and consonants.
    (r"^[kg]n", "n"), (r"^wr", "r"), (r"^p(?=[st])", ""), (r"wh", "w"), (r"^rh", "r"), (r"m[bn](?=s?$)", "m"),
    (r"ph", "f"), (r"eigh|aigh|eig(?=n)", "A"), (r"igh|ig(?=ns?$)", "I"), (r"[ao]ugh(?=t)", "Q"),
    (r"(?<=s)t(?=le|en$)", ""), (r"[ts]ion|cian", "S@n"), (r"ture", "Cer"), (r"sch", "sk"), (r"chr", "kr"),
    (r"tch", "CC"), (r"ch", "C"), (r"sh", "S"), (r"th", "T"), (r"gu(?=[ei])|gh|^g(?=ir|if)", "G"),
    (r"gg", "GG"), (r"dg", "jj"), (r"(?<!n)g(?=[eiy])|g(?=e[sd]?$)", "j"), (r"g", "G"),
    (r"s?c(?=[eiy])", "c"),
    (r"c(?![eiy])", "k"), (r"qu", "kw"), (r"q", "k"), (r"x", "ks"), (r"al(?=k)", "Q"),
    (r"a(?=ll(?:s|ed)?$)", "Q"),
    (rf"(?<={_CONSONANT})le{_ENDING}", "@l"),
    # Vowels before r.
    (r"(?:air|are|ayer)(?=[sd]?$)|air|ar(?=y$)", "Ar"), (r"e[ae]r|ere$|(?<=[pt])ier|eir", "Er"),
    (rf"[iy]re{_ENDING}|Ier", "I@"), (r"(?:ow|W)er|(?<=^s)our(?=s?$)", "W@"),
    (rf"ore{_ENDING}|(?:o[aou]|au)r(?!{_VOWEL})|a[wu]", "Q"), (rf"ure{_ENDING}", "Ur"),
    # Long vowels.
    (rf"{_START}(?:(?:y|ye|ie){_ENDING}|y(?=inG))", r"\1I"), (rf"{_START}ey(?=s?$)", r"\1A"),
    (rf"{_START}e$", r"\1E"), (rf"(?<=[bfhkmpv])(?=ew|ue|eu|u{_CONSONANT}e)", "J"),
    (r"(?:oo|ew|u)(?=e?y$|ie$|ee$)", "U"), (rf"(?:ey|ie|(?<![aeo])y|i){_ENDING}(?<!i(?=[sd]))", "E"),
    (r"a[iy]|(?<!c)ei(?=[nl])", "A"), (r"e[aei]|ie", "E"), (r"oa|oe|oh$|o$|o(?=ld|lt)", "O"),
    (r"ooh?|ew|eu|ue|ui|u$|ou(?=p)", "U"), (r"o[uw]", "W"), (r"o[iy]", "Y"), (r"i(?=nds?$|ld$)", "I"),
    (r"(?<=[^aeiou])y(?![aeo])", "i"),
    *(
        (rf"{short}(?=(?!r){_CONSONANT}(?:e[sd]?|ers?|inG|E|@ls?)$|(?<=a)ste{_ENDING}|Te$)", long)
        for short, long in zip("aeiou", "AEIOU", strict=True)
    ),
    # Endings.
    (r"(?<=[csz])es$|(?<=[CSj])es$", "iz"), (r"(?<=[td])ed$", "id"),
    (r"(?<=[pkfsCSc])ed$(?<=.{4})", "t"), (rf"({_VOWEL}[^aeiou]*)e{_ENDING}", r"\1"),
    (rf"({_VOWEL}.*)(?:[aeou]r|ah?)(?=s?$)", r"\1@"), (rf"({_VOWEL}.*)[aeio](?=[ln]s?$)", r"\1@"),
    (rf"({_VOWEL}.*{_CONSONANT})[aeio](?=ts?$)", r"\1@"),
    # A last r is not sounded, as in England. Then s against z, and doubled letters.
    (rf"or(?!r|{_VOWEL})", "Q"), (rf"ar(?!r|{_VOWEL})|ah$|a$", "H"), (rf"[eiu]rr?(?!r|{_VOWEL})", "R"),
    (r"ss|c", "$"), (r"(?<=[AEIOUWYQRH@rlmndbGv])s$|(?<=[AEIOUWY])s(?!t)", "z"), (r"\$", "s"),
    (r"(.)(?=\1)", ""),
)  # fmt: skip


@cache
def _tables() -> tuple[dict[str, list[str]], list[tuple[re.Pattern[str], str]]]:
    entries = (entry.split(":") for entry in _RESPELT.split())
    respelt = {word: spellings.split(",") for word, spellings in entries}
    return respelt, [(re.compile(pattern), sound) for pattern, sound in _RULES]


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> frozenset[str]:
    """How a word may be said. Only English letters are sounded out."""
    respelt, rules = _tables()
    if word not in respelt and not (len(word) > 1 and word.isascii() and word.isalpha()):
        return frozenset([f"[{word}]"])
    spellings = respelt.get(word, [word])
    if word not in respelt and len(word) > 3 and word.endswith("s") and word[:-1] in respelt:
        spellings = [spelling + "s" for spelling in respelt[word[:-1]]]
    for pattern, sound in rules:
        spellings = [pattern.sub(sound, spelling) for spelling in spellings]
    return frozenset(spellings)


def said_alike(a: str, b: str) -> bool:
    return not pronunciations(a).isdisjoint(pronunciations(b))
