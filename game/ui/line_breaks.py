"""Where a line may end in writing that has no spaces."""

import re

_WIDE = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．：；？！）］｝〉》」』】〕〗・ー々〜～…”’,.:;?!)\\]%"
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u3099\u309a\ufe00-\ufe0f\u200d "
)
_NEVER_LAST = "（［｛〈《「『【〔〖“‘(\\["
_CHINESE_OR_JAPANESE = f"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
# Only a dictionary knows where their words end, but these vowels always begin or end a syllable.
_THAI_OR_LAO = "(?=[เ-ไເ-ໄ])|(?<=[ะำๆະຳ])(?=[ก-ฮກ-ຮ](?!์))"
_BREAK = re.compile(f"(?<=.)(?=.)(?:{_CHINESE_OR_JAPANESE}|{_THAI_OR_LAO}|(?<=[\u200b་။]))")


def unbroken_parts(word: str) -> list[str]:
    return [word] if word.isascii() else _BREAK.split(word)
