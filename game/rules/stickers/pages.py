"""The sticker album's pages. The themes and the sorting are model-written.

An entry is a sticker's picture and its name, which is a deck's word for it if there is one. A page's first
fifteen are its cube set, so they are the easiest to tell apart.

Rewards are not stored, but follow from the stickers. So that none is ever taken away, never raise what a
released reward needs, and never move a released sticker to another page.
"""

from game.rules.stickers.page import Page, Reward, RewardKind, Sticker, Studio, Theme

HAT_OR_AVATAR_AT = 3
CUBE_SET_AT = 11
STUDIO_AT = 14

_STUDIO_PICTURES = {
    Studio.CIRCUS: "🎪",
    Studio.SPACE: "🪐",
    Studio.OCEAN: "🌊",
    Studio.JUNGLE: "🌴",
    Studio.CASTLE: "🏰",
    Studio.SWEETS: "🍭",
}


def _hat(picture: str) -> Reward:
    return Reward(RewardKind.HAT, picture, picture, HAT_OR_AVATAR_AT)


def _avatar(picture: str) -> Reward:
    return Reward(RewardKind.AVATAR, picture, picture, HAT_OR_AVATAR_AT)


def _page(
    key: str, title: str, theme: Theme, entries: str, first: Reward, studio: Studio | None = None
) -> Page:
    stickers = tuple(map(_sticker, entries.split(",")))
    rewards = [first, Reward(RewardKind.CUBE_SET, key, stickers[0].picture, CUBE_SET_AT)]
    if studio:
        rewards.append(Reward(RewardKind.STUDIO, studio, _STUDIO_PICTURES[studio], STUDIO_AT))
    return Page(key, title, theme, stickers, tuple(rewards))


def _sticker(entry: str) -> Sticker:
    return Sticker(*entry.split(maxsplit=1))


PAGES = (
    _page(
        "wild",
        "Wild animals",
        Theme.ANIMALS,
        """🦁 Lion, 🐘 Elephant, 🐒 Monkey, 🐍 Snake, 🦒 Giraffe, 🦛 Hippo, 🐼 Panda, 🦜 Parrot, 🐊 Crocodile,
        🦘 Kangaroo, 🦩 Flamingo, 🐅 Tiger, 🦓 Zebra, 🐨 Koala, 🐪 Camel, 🦥 Sloth, 🦍 Gorilla, 🦚 Peacock,
        🦕 Dinosaur, 🐆 Leopard""",
        _avatar("🐯"),
        Studio.JUNGLE,
    ),
    _page(
        "farm",
        "Farm and pets",
        Theme.ANIMALS,
        """🐄 Cow, 🐈 Cat, 🐕 Dog, 🐖 Pig, 🦆 Duck, 🐁 Mouse, 🐎 Horse, 🐑 Sheep, 🐔 Chicken, 🐢 Tortoise,
        🐰 Rabbit, 🐹 Hamster, 🐥 Chick, 🦃 Turkey, 🦙 Llama, 🪿 Goose, 🫏 Donkey, 🐐 Goat, 🐩 Poodle,
        🐾 Paws""",
        _avatar("🐹"),
    ),
    _page(
        "sea",
        "Under the sea",
        Theme.ANIMALS,
        """🐙 Octopus, 🐟 Fish, 🐧 Penguin, 🦈 Shark, 🐳 Whale, 🦀 Crab, 🦭 Seal, 🐠 Pet fish, 🐻‍❄️ Polar bear,
        🐚 Shell, 🦐 Prawn, 🦦 Otter, 🪼 Jellyfish, 🐡 Pufferfish, 🪸 Coral, 🐬 Dolphin, 🦑 Squid""",
        _hat("🐚"),
        Studio.OCEAN,
    ),
    _page(
        "woods",
        "In the woods",
        Theme.ANIMALS,
        """🦊 Fox, 🐸 Frog, 🐻 Bear, 🐦 Bird, 🦔 Hedgehog, 🦇 Bat, 🦨 Skunk, 🐿️ Squirrel, 🦉 Owl, 🐺 Wolf,
        🦌 Deer, 🦅 Eagle, 🦢 Swan, 🐀 Rat, 🪶 Feather, 🪽 Wings""",
        _avatar("🐺"),
    ),
    _page(
        "crawlies",
        "Creepy-crawlies",
        Theme.ANIMALS,
        """🐞 Ladybird, 🕷️ Spider, 🐌 Snail, 🪱 Worm, 🦋 Butterfly, 🐜 Ant, 🐝 Bee, 🪰 Fly, 🐛 Caterpillar,
        🦎 Lizard, 🪲 Beetle, 🕸️ Cobweb, 🦗 Grasshopper, 🪳 Cockroach, 🦂 Scorpion, 🦟 Mosquito""",
        _hat("🐌"),
    ),
    _page(
        "treats",
        "Treats",
        Theme.FOOD,
        """🍩 Doughnut, 🎂 Cake, 🍫 Chocolate, 🍬 Sweets, 🍦 Ice cream, 🍪 Biscuit, 🥞 Pancakes, 🍿 Popcorn,
        🧁 Cupcake, 🍭 Lollipop, 🍯 Honey, 🥛 Milk, ☕ Hot drink, 🧃 Juice, 🥐 Croissant, 🥧 Pie, 🥜 Nuts,
        🥤 Fizzy drink, 🧇 Waffles, 🥯 Bagel""",
        _hat("🧁"),
        Studio.SWEETS,
    ),
    _page(
        "fruit",
        "Fruit and veg",
        Theme.FOOD,
        """🍓 Strawberry, 🍌 Banana, 🍎 Apple, 🥕 Carrot, 🥦 Broccoli, 🥔 Potato, 🍉 Watermelon, 🍍 Pineapple,
        🫛 Peas, 🥥 Coconut, 🍊 Orange, 🍇 Grapes, 🌽 Sweetcorn, 🍒 Cherry, 🫐 Blueberries, 🍅 Tomato,
        🌶️ Chilli, 🥬 Lettuce, 🥒 Cucumber, 🧄 Garlic, 🧅 Onion, 🍋 Lemon, 🍐 Pear, 🫑 Pepper""",
        _hat("🍍"),
    ),
    _page(
        "dinner",
        "Dinner time",
        Theme.FOOD,
        """🍔 Burger, 🍕 Pizza, 🥚 Egg, 🧀 Cheese, 🍝 Spaghetti, 🥪 Sandwich, 🍞 Bread, 🌭 Hot dog, 🍟 Chips,
        🫘 Beans, 🍗 Chicken, 🥣 Cereal, 🥩 Steak, 🥗 Salad, 🫒 Olives, 🍲 Soup, 🥖 Baguette, 🥓 Bacon,
        🍜 Noodles, 🍛 Curry, 🍚 Rice, 🍱 Lunch box, 🍽️ Eat""",
        _avatar("🍕"),
    ),
    _page(
        "vehicles",
        "Things that go",
        Theme.THINGS_THAT_GO,
        """🚗 Car, 🚲 Bike, 🚌 Bus, 🚀 Rocket, 🚂 Train, 🚜 Tractor, 🚁 Helicopter, 🛹 Skateboard,
        🏍️ Motorbike, 🛼 Roller skates, 🛴 Scooter, ⛵ Boat, ✈️ Plane, 🚕 Taxi, 🛒 Trolley, 🚒 Fire engine,
        🏎️ Racing car, 🚚 Lorry, 🛶 Canoe, 🚤 Speedboat, 🛞 Wheel, 🚓 Police car, 🚑 Ambulance, 🚐 Van""",
        _avatar("🚂"),
    ),
    _page(
        "make-believe",
        "Make-believe",
        Theme.MAKE_BELIEVE,
        """🦄 Unicorn, 🤖 Robot, 🏰 Castle, 🐉 Dragon, 🦸 Superhero, 🧚 Fairy, 👻 Ghost, 👽 Alien, 👾 Monster,
        👸 Princess, 🧜‍♀️ Mermaid, 🪄 Wand, 🎅 Santa, 🧪 Potion, 🧞 Genie, 🦖 Dinosaur, 🧙‍♂️ Wizard, 🧌 Troll,
        🧙‍♀️ Witch, 🧛 Vampire, 🤴 Prince, 🥷 Ninja""",
        _avatar("🧛"),
        Studio.CASTLE,
    ),
    _page(
        "treasure",
        "Treasure hunt",
        Theme.MAKE_BELIEVE,
        """💎 Diamond, 🪙 Gold, 💰 Money, 🦴 Bone, 💍 Ring, 🔑 Keys, 🗺️ Map, 🛟 Life ring, 🌴 Palm, 🛡️ Shield,
        🔦 Torch, 🚩 Flag, 🏺 Vase, ⚓ Anchor, 🏴‍☠️ Pirate flag, 🏝️ Island, 🧭 Compass, 🪢 Rope,
        🔍 Magnifying glass, 🕳️ Hole""",
        _hat("🏴‍☠️"),
    ),
    _page(
        "party",
        "Party time",
        Theme.PLAY,
        """🎈 Balloon, 🥁 Drum, 🎺 Trumpet, 🎹 Piano, 🎸 Guitar, 🎃 Pumpkin, 🎁 Presents, 🎢 Roller coaster,
        💃 Dancing, 🎡 Big wheel, 🤡 Clown, 🎪 Circus, 🪇 Maracas, 🎧 Headphones, 🎄 Christmas, 🔔 Bell,
        🎵 Music, 🎆 Fireworks, 🎻 Violin, 🎤 Sing, ✨ Glitter, 🤹 Juggling, 🎠 Merry-go-round,
        🎷 Saxophone""",
        _avatar("🎃"),
        Studio.CIRCUS,
    ),
    _page(
        "toys",
        "Toys and games",
        Theme.PLAY,
        """🧸 Teddy bear, 📦 Box, 🪣 Bucket, 🎮 Video games, 🪁 Kite, 🫧 Bubbles, 🛝 Slide, 🖍️ Crayons,
        🎨 Painting, 🎲 Dice, 🧩 Jigsaw, 🧲 Magnet, 🧶 Wool, 🪀 Yo-yo, 🎯 Darts, 🧱 Brick, 🃏 Cards""",
        _hat("🪣"),
    ),
    _page(
        "sport",
        "Sport",
        Theme.PLAY,
        """⚽ Football, 🏊 Swimming, 🎾 Tennis, 🏀 Basketball, 🛷 Sledge, 🏆 Trophy, 🩰 Ballet shoes,
        🥽 Goggles, 💪 Muscles, 🥇 Medal, 🏉 Rugby, 🎿 Skis, 🤸 Gymnastics, ⛸️ Ice skates, ⛳ Golf,
        🤿 Snorkel, ⛷️ Skiing, 🏃 Running""",
        _avatar("⚽"),
    ),
    _page(
        "sky",
        "Sky and space",
        Theme.OUTDOORS,
        """🌈 Rainbow, ⭐ Star, ☀️ Sun, ☂️ Umbrella, ☁️ Cloud, ⛄ Snowman, 🌙 Moon, 🧊 Ice, ❄️ Snow, 💧 Water,
        🧑‍🚀 Astronaut, 🛸 Flying saucer, 🪐 Planet, 🌍 Earth, 🔭 Telescope, 🌧️ Rain, ⚡ Lightning, ⛈️ Thunder,
        🌬️ Wind, 💦 Puddles, 🌅 Get up early""",
        _hat("⭐"),
        Studio.SPACE,
    ),
    _page(
        "outdoors",
        "Out and about",
        Theme.OUTDOORS,
        """🌳 Tree, 💐 Flowers, 🌵 Cactus, 🪨 Rock, 🌋 Volcano, 🌹 Rose, 🍂 Leaves, 🌸 Flower, 🍄 Mushroom,
        🔥 Fire, 🌻 Sunflower, 🏖️ Beach, 🪵 Log, ⛺ Tent, 🌊 Sea, 🍃 Leaf, 🌰 Nut, 🏔️ Mountain, 🪴 Plant,
        🌷 Tulip, 🌼 Daisy, 🌉 Bridge, 🗼 Tower, 🏪 Shop""",
        _hat("🌻"),
    ),
    _page(
        "clothes",
        "Dressing up",
        Theme.CLOTHES,
        """👑 Crown, 🧦 Socks, 👟 Shoes, 🥾 Boots, 🎩 Top hat, 🕶️ Sunglasses, 🧣 Scarf, 🩲 Pants, 👗 Dress,
        👒 Sun hat, 🧢 Cap, 🧤 Gloves, 🧥 Coat, 🎀 Bow, 👠 High heels, 👕 T-shirt, 👓 Glasses, 🩱 Swimsuit,
        🩳 Shorts, 👔 Tie, 🩴 Flip-flops, ⛑️ Helmet, 👖 Trousers, 👜 Handbag""",
        _hat("🎀"),
    ),
    _page(
        "home",
        "At home",
        Theme.HOME,
        """🏠 House, 🚽 Toilet, 📺 TV, 🛏️ Bed, 🛁 Bath, 🧹 Broom, 🪥 Toothbrush, 🛋️ Sofa, 🗑️ Bin, 🫖 Teapot,
        💩 Poo, 🧼 Soap, 💡 Light bulb, 🪑 Chair, ⏰ Alarm clock, 🥄 Spoon, 🧻 Toilet roll, 🕯️ Candle,
        🖼️ Picture, 🚪 Door, 🧽 Sponge, 🪟 Window, 🪞 Mirror, 🚿 Shower""",
        _hat("🫖"),
    ),
    _page(
        "bits",
        "Bits and bobs",
        Theme.HOME,
        """🎒 Rucksack, 📱 Phone, 📝 Homework, 📚 Books, ✏️ Pencil, 🪜 Ladder, 🔋 Battery, 📷 Camera,
        💻 Computer, 🔨 Hammer, 🩹 Plaster, 🪭 Fan, ✂️ Scissors, 💌 Card, 🚨 Siren, 📖 Reading, 📰 Newspaper,
        📄 Paper, 🧳 Suitcase, 🔧 Spanner, 📔 Diary, 📌 Pin, ⌚ Watch, 🔩 Nuts and bolts""",
        _hat("📚"),
    ),
    _page(
        "people",
        "People",
        Theme.PEOPLE,
        """👶 Baby, 👵 Granny, 🧑‍🤝‍🧑 Friends, 👩 Mum, 🧑‍🏫 Teacher, 🧑‍🍳 Chef, 🧑‍🚒 Firefighter, 👮 Police,
        🕵️ Detective, 🫂 Hug, 🦶 Foot, 👁️ Eye, 🦷 Tooth, 👃 Nose, ✋ Hand, 👴 Grandad, 👨 Dad, 👧 Girl,
        🧑‍🎨 Artist, 🧍 Person, 🦵 Leg, ☝️ Finger, 👂 Ears, 🗣️ Shouting""",
        _avatar("🕵️"),
    ),
    _page(
        "faces",
        "Faces and colours",
        Theme.PEOPLE,
        """😀 Happy, ❤️ Heart, 😴 Sleep, 🔵 Blue, 🔴 Red, 😢 Sad, 😠 Angry, 🟣 Purple, 🟢 Green, 🤩 Excited,
        💛 Yellow, 😎 Cool, 🥸 Disguise, ⚪ White, 🟤 Brown, 🤪 Silly, 🙂 Smiley face, 😮 Surprised,
        😂 Jokes""",
        _avatar("😎"),
    ),
)

# The first of each is a sticker, and the others count as it: they are the same answer, drawn another way.
_LOOK_ALIKES = """
    🐒 🐵, 🐅 🐯, 🐪 🐫, 🐄 🐮, 🐈 🐱 🐈‍⬛, 🐕 🐶, 🐖 🐷, 🐁 🐭, 🐎 🐴, 🐑 🐏, 🐔 🐓, 🐰 🐇, 🐥 🐤, 🐳 🐋,
    🎂 🍰, 🍦 🍨, 🥛 🍼, 🍎 🍏, 🥚 🍳, 🐉 🐲, 🦸 🦸‍♀️ 🦸‍♂️, 🧙‍♂️ 🧙, 💰 💵, ☀️ 🌞, 🌙 🌛, ⛄ ☃️, 💧 🚰,
    ⛈️ 🌩️, 🌳 🌲, 🌸 🪻, 🍄 🍄‍🟫, ⛺ 🏕️, 🏔️ ⛰️, 🪴 🌿 🌱, 🥾 👢, 📚 📕, ❤️ 💔, 🔵 💙, 🟣 💜, 🟢 💚
"""
LOOK_ALIKES = {other: first for first, *others in map(str.split, _LOOK_ALIKES.split(",")) for other in others}
