"""Whatever you match, you keep: the pictures that a question wins for the album."""

from dataclasses import dataclass

from game.match_game.flow.captions import picture_on, taken_for
from game.match_game.flow.rounds.make_it import MAKE_IT
from game.match_game.flow.show.creature import creature_of
from game.match_game.flow.state import Progress
from game.match_game.flow.ways import go_of
from game.rules.match_game.questions import Kind


@dataclass(frozen=True)
class WonPicture:
    picture: str
    word: str  # that it stands for
    seat: int  # whose board shows it
    is_creature: bool = False  # that Make it has finished


def pictures_won(game: Progress) -> list[WonPicture]:
    """Lists one for each match that earns a sticker, and a finished creature, once the question is scored.

    Practice wins nothing, and nor does a question whose answers are the players themselves.
    """
    current, go = game.current, go_of(game)
    if current.result is None or current.practice or current.question.kind is Kind.WHO:
        return []
    won: list[WonPicture] = []
    for group in (group for group in current.groups if go.round.wins_sticker(go, group)):
        people_first = sorted(group, key=lambda seat: game.options.seats[seat].computer)
        for seat in people_first:
            if picture := picture_on(game, seat, [group]):
                word = taken_for(game, seat, [group]) or current.boards[seat] or ""
                won.append(WonPicture(picture, "" if word == picture else word, seat))
                break
    people = [seat for seat, who in enumerate(game.options.seats) if not who.computer]
    if people and go.round is MAKE_IT and (creature := creature_of(game)) and creature.finished:
        won.append(WonPicture(creature.picture, creature.name, people[0], is_creature=True))
    return won
