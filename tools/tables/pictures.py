"""The table of pictures by name, from the emoji's own names and the built-in decks."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files

from game.match_game.decks import built_in_decks
from game.match_game.words.picture_names import MISLEADING, plain
from game.match_game.words.tables import TABLES
from game.resources.emoji import has_picture
from tools.tables.files import write_table

# The groups whose names say what is drawn. Signs, flags and most faces are named for something else.
_GROUPS = re.compile(
    "animal|plant|food|drink|dishware|body-parts|person$|person-(role|fantasy|sport)|face-costume"
    "|place-(geographic|building|religious|other)|transport-(ground|water|air)|hotel|sky|event|award|sport"
    "|game|arts|clothing|music|phone|computer|light|book|mail|writing|office|lock|tool|science|household"
)
# Rude, frightening or for adults, under any name.
_UNFIT = frozenset("💩🖕💀☠👹👺👿😈🧟🧛🔪🗡⚔🔫💣🧨⚰🪦💉💊🩸🚬🍺🍻🍷🍸🍹🍾🥂🥃🍶🏩👙🩲🫦💋🎰🪒🪤")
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
    "football": "⚽", "chips": "🍟", "hen": "🐔", "red": "🔴", "yellow": "🟡", "green": "🟢", "blue": "🔵",
    "purple": "🟣", "brown": "🟤", "black": "⚫", "white": "⚪", "pink": "🩷", "grey": "🩶", "gray": "🩶",
    "grasshopper": "🦗", "witch": "🧙‍♀️", "pasta": "🍝", "cards": "🃏", "island": "🏝️", "meat": "🥩",
    "berries": "🫐", "bugs": "🪲", "shop": "🏪", "city": "🏙️", "letter": "✉️", "paper": "📄",
    "light": "💡", "stone": "🪨", "laptop": "💻", "toilet paper": "🧻", "swim": "🏊",
    "friend": "🧑‍🤝‍🧑", "needle": "🪡", "jewels": "💎", "gold coins": "🪙", "magnifying glass": "🔍",
    "swimsuit": "🩱", "movies": "🎬", "ice hockey": "🏒", "cloudy": "☁️", "stormy": "⛈️",
    "blouse": "👚", "soda": "🥤", "puzzle": "🧩", "buffalo": "🦬", "web": "🕸️", "human": "🧍",
    "pufferfish": "🐡", "grandma": "👵", "grandpa": "👴", "cruise ship": "🛳️", "ginger": "🫚",
    "dollar": "💵", "pound": "💷", "euro": "💶", "yen": "💴", "petrol": "⛽", "oil": "🛢️",
    "snorkelling": "🤿", "fishing": "🎣", "wheelchair": "🧑‍🦽", "wrestling": "🤼", "singing": "🎤",
    "snowboarding": "🏂", "curling": "🥌", "diamond": "💎", "one": "1️⃣", "two": "2️⃣",
    "three": "3️⃣", "four": "4️⃣", "five": "5️⃣", "six": "6️⃣", "seven": "7️⃣", "eight": "8️⃣",
    "nine": "9️⃣", "ten": "🔟", "america": "🇺🇸", "england": "🏴󠁧󠁢󠁥󠁮󠁧󠁿", "france": "🇫🇷",
    "canada": "🇨🇦", "spain": "🇪🇸", "mexico": "🇲🇽", "germany": "🇩🇪", "china": "🇨🇳", "italy": "🇮🇹",
    "australia": "🇦🇺", "japan": "🇯🇵", "russia": "🇷🇺", "brazil": "🇧🇷", "ireland": "🇮🇪",
    "scotland": "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "india": "🇮🇳", "wales": "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "greece": "🇬🇷", "egypt": "🇪🇬",
    "portugal": "🇵🇹",
}  # fmt: skip


@cache
def _from_emoji_names() -> tuple[dict[str, str], frozenset[str]]:
    """Each name's emoji, and the emoji of animals and food."""
    full: dict[str, str] = {}
    short: dict[str, str] = {}
    favourites = set()
    # The package's own objects leave out the subcategory.
    for entry in json.loads((files("emoji_data_python") / "data" / "emoji.json").read_bytes()):
        emoji = "".join(chr(int(point, 16)) for point in entry["unified"].split("-"))
        if _GROUPS.match(entry["subcategory"]) and has_picture(emoji):
            full[plain(entry["name"] or "")] = emoji
            short.update((plain(name), emoji) for name in entry["short_names"])
            if entry["subcategory"].startswith(("animal", "food")):
                favourites.add(emoji)
    return full | short, frozenset(favourites)


def is_animal_or_food(emoji: str) -> bool:
    return emoji in _from_emoji_names()[1]


def _from_decks() -> dict[str, str]:
    """Words with one picture that no other word shares. A blank's pictures show the whole phrase."""
    seen: defaultdict[str, set[str]] = defaultdict(set)
    for question in (question for deck in built_in_decks() for question in deck.questions):
        if question.text.startswith("Name a") and not question.is_blank:
            for answer in question.answers:
                if answer.picture:
                    seen[plain(answer.text)].add(answer.picture)
    uses = Counter(picture for pictures in seen.values() for picture in pictures)
    sole = {name: pictures.pop() for name, pictures in seen.items() if len(pictures) == 1}
    return {name: picture for name, picture in sole.items() if uses[picture] == 1}


def _usual_in_decks() -> dict[str, str]:
    """Words that three questions or more show with one picture, and most of the time."""
    seen: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for question in (question for deck in built_in_decks() for question in deck.questions):
        for answer in () if question.is_blank else question.answers:
            seen[plain(answer.text)][answer.picture] += 1
    usual = ((name, *pictures.most_common(1)[0], pictures.total()) for name, pictures in seen.items())
    return {name: picture for name, picture, uses, total in usual if picture and uses >= max(3, 0.6 * total)}


def make() -> None:
    names = {
        name: emoji
        for name, emoji in (_usual_in_decks() | _from_decks() | _from_emoji_names()[0]).items()
        if re.fullmatch("[a-z' ]{2,}", name) and not MISLEADING.fullmatch(name) and _UNFIT.isdisjoint(emoji)
    }
    write_table(TABLES / "pictures.json", names | _EVERYDAY)
