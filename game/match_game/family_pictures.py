"""The family's own faces and photographs, on the answers that are named like them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.match_game.words.picture_names import picture_for, plain
from game.party.party import Party
from game.resources import album
from game.rules.match_game.questions import Answer, Question


def pictures_by_name(party: Party) -> dict[str, str]:
    """A photograph comes before a player of the same name."""
    players = [*party.family.players, *(member.player for member in party.people)]
    named = {plain(player.name): player.avatar for player in players}
    return named | {plain(photo.name): photo.picture for photo in album.photos() if photo.name}


def with_family_pictures(question: Question, named: Mapping[str, str]) -> Question:
    """A picture that somebody chose stays. No picture is given twice, since a child goes by them."""
    used, answers = {answer.picture for answer in question.answers}, []
    for answer in question.answers:
        own = named.get(plain(answer.text))
        if (
            own
            and own not in used
            and (answer.picture == picture_for(answer.text) or _is_missing(answer.picture))
        ):
            used.add(own)
            answers.append(Answer(answer.text, own))
        else:
            answers.append(answer)
    return replace(question, answers=tuple(answers))


def missing_photographs(pictures: Iterable[str | None]) -> str:
    """Says how many of these are not in the album, or nothing if all are."""
    count = sum(map(_is_missing, set(pictures)))
    needed = "a photograph that is" if count == 1 else f"{count:,} photographs that are"
    return f"This deck needs {needed} not here. Drop the original files on the game" if count else ""


def _is_missing(picture: str | None) -> bool:
    return picture is not None and album.is_photo(picture) and not album.find_photo(picture)
