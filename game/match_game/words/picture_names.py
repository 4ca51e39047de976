"""Finds the picture for a written word."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from game.gently import gently
from game.match_game.decks import built_in_decks
from game.resources.emoji import emoji_svg
from game.resources.packages import package_folder

# The groups whose names say what is drawn. Signs, flags and most faces are named for something else.
_GROUPS = re.compile(
    "animal|plant|food|drink|dishware|body-parts|person$|person-(role|fantasy|sport)|face-costume"
    "|place-(geographic|building|religious|other)|transport-(ground|water|air)|hotel|sky|event|award|sport"
    "|game|arts|clothing|music|phone|computer|light|book|mail|writing|office|lock|tool|science|household"
)
# Rude, frightening or for adults, under any name.
_UNFIT = frozenset("💩🖕💀☠👹👺👿😈🧟🧛🔪🗡⚔🔫💣🧨⚰🪦💉💊🩸🚬🍺🍻🍷🍸🍹🍾🥂🥃🍶🏩👙🩲🫦💋🎰🪒🪤")
# Names that a child means in another sense than the picture's.
_MISLEADING = re.compile(
    "flipper|feet|date|pick|link|mag|clapper|calling|iphone|compression|notes|cooking|hut|dart|pouch|zap"
    "|seat|construction|shortcake|dolls|flags|bamboo|ram|station|label|art|cricket|football|bat|stars"
    "|hearts|diamonds|clubs|spades|scales|birthday|barber|foggy|office|custard|chips|pants|nails|glass"
    "|english|history|geography|drama|vet|head|gold|silver|hot|cold|doll|pepper|van"
)
# Everyday names that the data lacks, or gives to an odd picture.
_EVERYDAY = {
    "ball": "⚽", "bean": "🫘", "blueberry": "🫐", "bubble": "🫧", "burger": "🍔", "cake": "🍰",
    "castle": "🏰", "cheese": "🧀", "cherry": "🍒", "chick": "🐤", "chocolate": "🍫", "clock": "⏰",
    "clown": "🤡", "dinosaur": "🦕", "drum": "🥁", "earth": "🌍", "feet": "👣", "flower": "🌼",
    "glasses": "👓", "glove": "🧤", "grape": "🍇", "happy": "😀", "heart": "❤️", "king": "🤴",
    "leaf": "🍃", "lion": "🦁", "mice": "🐭", "money": "💰", "moon": "🌙", "music": "🎵", "orange": "🍊",
    "pancake": "🥞", "panda": "🐼", "pea": "🫛", "peanut": "🥜", "present": "🎁", "queen": "👸",
    "rain": "🌧️", "sad": "😢", "smile": "😊", "snow": "❄️", "sock": "🧦", "sun": "☀️", "tea": "🍵",
    "teeth": "🦷", "train": "🚂", "tree": "🌳", "unicorn": "🦄", "water": "💧", "zebra": "🦓",
    "bat": "🦇", "birthday": "🎂", "giraffe": "🦒", "fox": "🦊", "book": "📕", "eggs": "🥚",
}  # fmt: skip


def _entries() -> Iterator[dict[str, Any]]:
    """One emoji at a time: parsing the file in one call would hold up a frame."""
    text = (package_folder("emoji_data_python") / "data" / "emoji.json").read_text("utf-8")
    decoder, end = json.JSONDecoder(), 0
    while (start := text.find("{", end)) >= 0:
        entry, end = decoder.raw_decode(text, start)
        yield entry


def _plain(text: str) -> str:
    return " ".join(re.sub("[-_]", " ", text).casefold().split())


@cache
def _from_emoji_names() -> tuple[dict[str, str], frozenset[str]]:
    """Each name's emoji, and the emoji of animals and food."""
    full: dict[str, str] = {}
    short: dict[str, str] = {}
    favourites = set()
    for entry in gently(_entries()):
        emoji = "".join(chr(int(point, 16)) for point in entry["unified"].split("-"))
        if _GROUPS.match(entry["subcategory"]) and emoji_svg(emoji):
            full[_plain(entry["name"] or "")] = emoji
            short.update((_plain(name), emoji) for name in entry["short_names"])
            if entry["subcategory"].startswith(("animal", "food")):
                favourites.add(emoji)
    return full | short, frozenset(favourites)


def is_animal_or_food(emoji: str) -> bool:
    return emoji in _from_emoji_names()[1]


def _from_decks() -> dict[str, str]:
    """Words with one picture that no other word shares. A blank's pictures show the whole phrase."""
    seen: defaultdict[str, set[str]] = defaultdict(set)
    for question in gently(question for deck in built_in_decks() for question in deck.questions):
        if question.text.startswith("Name a") and not question.is_blank:
            for answer in question.answers:
                if answer.picture:
                    seen[_plain(answer.text)].add(answer.picture)
    uses = Counter(picture for pictures in seen.values() for picture in pictures)
    sole = {name: pictures.pop() for name, pictures in seen.items() if len(pictures) == 1}
    return {name: picture for name, picture in sole.items() if uses[picture] == 1}


@cache
def picture_names() -> Mapping[str, str]:
    """Every name that has a picture, in lower case."""
    names = _from_decks() | _from_emoji_names()[0]
    return {
        name: emoji
        for name, emoji in gently(names.items())
        if re.fullmatch("[a-z' ]{2,}", name) and not _MISLEADING.fullmatch(name) and _UNFIT.isdisjoint(emoji)
    } | _EVERYDAY


def singulars(word: str) -> list[str]:
    """What the word would be if it is a regular plural."""
    endings = (
        ("(?<=..[^su])s$", ""),
        ("(?<=..)ies$", "y"),
        ("(?<=[lr])ves$", "f"),
        ("(s|x|ch|sh|to|go)es$", r"\1"),
    )
    return [re.sub(ending, stem, word) for ending, stem in endings if re.search(ending, word)]


def picture_for(text: str) -> str | None:
    """The emoji that shows this word, whatever its case or number, or None."""
    name = re.sub("^(a|an|the) ", "", _plain(text))
    names = picture_names()
    forms = [name] if _MISLEADING.fullmatch(name) else [name, *singulars(name)]
    return next((names[form] for form in forms if form in names), None)
