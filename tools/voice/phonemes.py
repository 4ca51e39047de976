"""How a line is pronounced, in the phonemes that Kokoro was trained on."""

import json
import re
from functools import cache
from importlib.resources import files

from misaki.espeak import EspeakFallback
from misaki.token import MToken

STRESS, LIGHT_STRESS = "ˈ", "ˌ"
# Words that eSpeak guesses wrongly, and words that the dictionary says in too American a way.
# A capital is one sound: A as in "day", I "sky", O "go", W "cow", Y "boy", and T the soft t of "water".
CORRECTIONS = {
    "aisha": "Iˈiʃə", "aluminium": "ˌæljəmˈɪniəm", "anna": "ˈænə", "ava": "ˈAvə", "basil": "bˈæzᵊl",
    "birmingham": "bˈɜɹmɪŋəm", "caleb": "kˈAləb", "camila": "kəmˈilə", "caramel": "kˈæɹəmˌɛl",
    "catch": "kˈæʧ", "cumin": "kjˈumɪn", "drawing": "dɹˈɔɪŋ", "eleanor": "ˈɛlənəɹ", "eli": "ˈilI",
    "evelyn": "ˈɛvəlɪn", "evie": "ˈivi", "herb": "hˈɜɹb", "herbs": "hˈɜɹbz", "isabelle": "ˈɪzəbˌɛl",
    "leah": "lˈiə", "lucas": "lˈukəs", "maisie": "mˈAzi", "maria": "məɹˈiə", "mobile": "mˈObˌIl",
    "olivia": "əlˈɪviə", "piranha": "pəɹˈɑnə", "piñata": "pinjˈɑTə", "priya": "pɹˈiə",
    "rapunzel": "ɹəpˈʌnzᵊl", "rosie": "ɹˈOzi", "spinosaurus": "spˌInəsˈɔɹəs", "tiara": "tiˈɑɹə",
    "tomato": "təmˈɑtO", "tomatoes": "təmˈɑtOz", "use": "jˈuz", "uses": "jˈuzᵻz", "vase": "vˈɑz",
    "yoghurt": "jˈɑɡəɹt", "zebra": "zˈɛbɹə", "zebras": "zˈɛbɹəz",
}  # fmt: skip


@cache
def _dictionary() -> dict[str, str]:
    """Misaki's words, less those that depend on their sentence: the short, unstressed and two-way ones."""
    entries = json.loads((files("misaki.data") / "us_gold.json").read_text("utf-8"))
    # Sorted, so that "polish" comes after "Polish" and replaces it.
    words = {word.lower(): entries[word] for word in sorted(entries) if len(word) > 3 and not word.isupper()}
    as_trained = str.maketrans("ɾʔ", "Tt")
    return {
        word: sounds.translate(as_trained)
        for word, sounds in words.items()
        if isinstance(sounds, str) and STRESS in sounds
    }


@cache
def _espeak() -> EspeakFallback:
    return EspeakFallback(british=False)


def _guess(text: str) -> str:
    sounds, _ = _espeak()(MToken(text, tag="", whitespace=""))
    return sounds.replace("ɹɹ", "ɹ")


def phonemes(line: str) -> str:
    """eSpeak reads the whole line, for its numbers and stresses, and the dictionary then mends each word."""
    text = re.sub("_+", "blank", line)
    sounds = _guess(text)
    for word in re.findall(r"[\w']+", text):
        if known := CORRECTIONS.get(word.lower()) or _dictionary().get(word.lower()):
            sounds = re.sub(rf"(?<!\w){re.escape(_guess(word))}(?!\w)", known, sounds)
    return sounds if STRESS in sounds else sounds.replace(LIGHT_STRESS, STRESS)
