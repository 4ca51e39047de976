"""Whether written answers are the same, as a kind parent would see it. See docs/developing/judge.md."""

from game.rules.judge.lexicon import common_words, warm_up
from game.rules.judge.text import identical
from game.rules.judge.verdict import answers_match, group_answers, meaning, same_answer

__all__ = ["answers_match", "common_words", "group_answers", "identical", "meaning", "same_answer", "warm_up"]
