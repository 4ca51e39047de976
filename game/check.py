"""`couch-match check`: says what a stage or a deck holds, or what is wrong with it. Needs no display."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cubes.stages import SUFFIXES, Stage, StageError, read_stage
from game.match_game.decks import Deck, DeckError, built_in_decks, read_deck
from game.output import print_line
from game.resources.pictures import ImageFile
from game.rules.questions import Question


def check(path: Path | None, as_json: bool) -> int:
    """Prints the report and returns the exit status."""
    try:
        if path and path.suffix.lower() in SUFFIXES:
            stage = read_stage(path)
            report = json.dumps(_stage_json(stage)) if as_json else _stage_words(stage)
        else:
            decks = [read_deck(path)] if path else built_in_decks()
            report = json.dumps(_decks_json(decks)) if as_json else _decks_words(decks)
            if as_json:
                for note in (note for deck in decks for note in deck.notes):
                    print(f"Note: {note}", file=sys.stderr)
    except (StageError, DeckError) as error:
        print(f"couch-match: {error}", file=sys.stderr)
        return 1
    print_line(report)
    return 0


def _source(picture: str | ImageFile) -> tuple[str, str]:
    return ("emoji", picture) if isinstance(picture, str) else ("image", str(picture.path))


def _stage_json(stage: Stage) -> dict[str, object]:
    return {
        "title": stage.title,
        "characters": [dict([("name", each.name), _source(each.picture)]) for each in stage.characters],
        "tiles": len(stage.scenery),
        "animated_tiles": sum(piece.animated for piece in stage.scenery),
    }


def _stage_words(stage: Stage) -> str:
    moving = sum(piece.animated for piece in stage.scenery)
    tiles = f"{len(stage.scenery)} tiles ({moving} animated)"
    heading = f"{stage.title}: a stage with {tiles} and {len(stage.characters)} characters"
    return "\n".join([heading, *(f"  {each.name}: {_source(each.picture)[1]}" for each in stage.characters)])


def _decks_json(decks: Sequence[Deck]) -> dict[str, object]:
    return {
        "questions": [
            {"text": question.text, "answers": [answer.text for answer in question.answers]}
            for deck in decks
            for question in deck.questions
        ]
    }


def _decks_words(decks: Sequence[Deck]) -> str:
    lines = []
    for deck in decks:
        lines.append(f"{deck.name}: a deck with {_questions(len(deck.questions))}")
        if not deck.built_in:
            lines += map(_question_words, deck.questions)
        lines += (f"Note: {note}" for note in deck.notes)
    if len(decks) > 1:
        lines.append(f"{_questions(sum(len(deck.questions) for deck in decks))} in {len(decks)} decks")
    return "\n".join(lines)


def _questions(count: int) -> str:
    return f"{count:,} question{'s' * (count != 1)}"


def _question_words(question: Question) -> str:
    return "  " + " | ".join([question.text, *question.known])
