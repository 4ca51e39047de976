"""The pictures that a person can be, each with the name that a new player takes from it."""

from collections.abc import Collection, Iterable

from game.party.players import LONGEST_NAME, PEOPLE
from game.resources import album
from game.resources.emoji import has_picture
from game.rules.stickers.places import sticker_for

FEWEST_FREE = 6  # spare pictures are brought out to keep this many to choose from
PLAIN_NAMES = ("Smiley", "Sunny", "Buddy", "Champ", "Ace", "Star", "Chum", "Pal")
BUILT_IN = {player.avatar: player.name for player in PEOPLE}
_SPARE = """
🐑 Sheep, 🐶 Dog, 🐨 Koala, 🚢 Boat, 🐂 Bull, 🍍 Pineapple, 🐓 Rooster, 🚜 Tractor,
🦙 Llama, 🧁 Cupcake, 🐭 Mouse, 🌻 Sunflower, 🦝 Raccoon, 🧝 Elf, 🦘 Kangaroo, 🍒 Cherry,
🦛 Hippo, 🚌 Bus, 🦌 Deer, 🌵 Cactus, 🦡 Badger, 🍋 Lemon, 🦣 Mammoth, 🍅 Tomato,
🦎 Lizard, 🍑 Peach, 🐪 Camel, 🚕 Taxi, 🦫 Beaver, 🌷 Tulip, 🦏 Rhino, 🍌 Banana,
🐐 Goat, 🚤 Speedboat, 🦞 Lobster, 🍎 Apple, 🦨 Skunk, 🧀 Cheese, 🐆 Leopard, 🌼 Daisy,
🦧 Orangutan, 🍇 Grapes, 🦃 Turkey, 🚚 Truck, 🐜 Ant, 🍐 Pear, 🦬 Buffalo, 🧟 Zombie,
🐦 Bird, 🍊 Orange, 🦗 Cricket, 🌽 Corn, 🐗 Boar, 🌹 Rose, 🧇 Waffles, 🍈 Melon
"""
SPARE = dict(map(str.split, _SPARE.split(",")))


def free_avatars(taken: Collection[str], earned: Iterable[str] = ()) -> list[str]:
    """The photographs come last, so the first of them is one step back from the first picture."""
    free = [avatar for avatar in (*BUILT_IN, *earned) if avatar not in taken]
    free += [avatar for avatar in SPARE if avatar not in taken][: max(0, FEWEST_FREE - len(free))]
    photos = [photo.picture for photo in reversed(album.photos()) if photo.picture not in taken]
    return [*free, *photos] or list(BUILT_IN)


def can_be_shown(avatar: str) -> bool:
    """A photograph can be removed while somebody has it."""
    return album.find_photo(avatar) is not None if album.is_photo(avatar) else has_picture(avatar)


def name_for(avatar: str, taken: Collection[str] = ()) -> str:
    """Gives the picture's own name, or a plain one if it has none or somebody is called that."""
    if album.is_photo(avatar) and (photo := album.find_photo(avatar)):
        own = photo.name[:LONGEST_NAME] or PLAIN_NAMES[photo.place % len(PLAIN_NAMES)]
    else:
        own = BUILT_IN.get(avatar) or SPARE.get(avatar) or sticker_for(avatar).name or PLAIN_NAMES[0]
    return next((name for name in (own, *PLAIN_NAMES) if name not in taken), own)
