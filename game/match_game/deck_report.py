"""What `couch-match check` says of a deck."""

from collections.abc import Sequence
from pathlib import Path

from game.match_game.decks import Deck, DeckError, built_in_decks, read_deck
from game.match_game.decks.picture_tag import tag_for
from game.match_game.family_pictures import missing_photographs
from game.registration import Report
from game.rules.match_game.questions import Question


def report(path: Path | None) -> Report:
    """With no path, it is about the built-in decks."""
    try:
        decks = [read_deck(path)] if path else built_in_decks()
    except DeckError as error:
        return Report(fault=str(error))
    return Report(_decks_words(decks), _decks_json(decks), tuple(n for deck in decks for n in notes_on(deck)))


def notes_on(deck: Deck) -> list[str]:
    return [*filter(None, [missing_photographs(deck.pictures)]), *deck.notes]


def _decks_json(decks: Sequence[Deck]) -> dict[str, object]:
    return {
        "doubt": decks[0].doubt or None,
        "questions": [
            {
                "text": question.text,
                "answers": [answer.text for answer in question.answers],
                "kind": question.kind.value,
                "pictured": question.pictured,
                "picture": question.picture,
            }
            for deck in decks
            for question in deck.questions
        ],
    }


def _decks_words(decks: Sequence[Deck]) -> str:
    lines = []
    for deck in decks:
        lines.append(f"{deck.name}: a deck with {_questions(len(deck.questions))}")
        if not deck.built_in:
            lines += map(_question_words, deck.questions)
        lines += (f"Doubt: {doubt}" for _, doubt in deck.doubts)
        lines += (f"Note: {note}" for note in notes_on(deck))
    if len(decks) > 1:
        lines.append(f"{_questions(sum(len(deck.questions) for deck in decks))} in {len(decks)} decks")
    return "\n".join(lines)


def _questions(count: int) -> str:
    return f"{count:,} question{'s' * (count != 1)}"


def _question_words(question: Question) -> str:
    return "  " + " | ".join([f"{question.text} {tag_for(question)}".rstrip(), *question.known])
