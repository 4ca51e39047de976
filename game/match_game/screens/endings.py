"""How each way to play ends: what the results say, and the records that it sets."""

from collections.abc import Callable, Sequence

from game.match_game.flow import Mode, stars_of
from game.match_game.records import Records
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.stages.panel.scores import MEDALS
from game.match_game.screens.studio.players import seat_colour
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import MEDAL_LINES, NEAR_MEDAL_LINES, Call
from game.rules.match_game import panel
from game.rules.match_game.scoring import TEAM_SIZE
from game.shell.playing.results import Haul, Outcome, Standing
from game.ui.words import counted

_MEDAL_HEADLINES = ("Good try!", "Bronze medal!", "Silver medal!", "Gold medal!")
_NEXT_MEDAL = ("Bronze is at {}.", "Silver is at {}.", "Gold is at {}.")
_NEARLY = 2  # points: one more match on a double question


def end_game(studio: Studio) -> Outcome:
    """Keeps any new record."""
    return _ENDINGS[studio.view.options.mode](studio)


def _standings(studio: Studio, scores: Sequence[str], team_size: int = 1) -> list[Standing]:
    view = studio.view
    return [
        Standing(studio.seats[seat], seat_colour(view, seat), seat in view.winners, score, seat // team_size)
        for seat, score in enumerate(scores)
    ]


def _who_wins(studio: Studio) -> str:
    winners = studio.view.winners
    return f"{studio.name(winners[0])} wins!" if len(winners) == 1 else f"{studio.names(winners)} win!"


def _note_record(studio: Studio, seats: Sequence[int], score: int) -> tuple[int | None, bool]:
    """Returns these players' best score before this game, and whether they have beaten it."""
    records, mode = studio.scene.couch.shared(Records), studio.view.options.mode
    members = [studio.seats[seat] for seat in seats]
    best = records.best(mode, members)
    records.note(mode, members, score)
    return best, best is not None and records.best(mode, members) != best


def _without_computers(standings: list[Standing]) -> list[Standing]:
    """They only made up the numbers, so the podium is the people's. A demo has nobody else to show."""
    return [each for each in standings if each.member.device or each.member.lost_device] or standings


def _teams(studio: Studio) -> Outcome:
    scores, winner = studio.view.scores, studio.view.winners[0] // TEAM_SIZE
    points = [f"{scores[seat // TEAM_SIZE]} points" for seat in range(len(studio.seats))]
    standings = _without_computers(_standings(studio, points, TEAM_SIZE))
    score = f"{max(scores)} points to {min(scores)}"
    if any(each.won for each in standings):
        return Outcome(f"{TEAM_NAMES[winner]} team wins!", score, standings)
    return Outcome(
        f"Well played, {TEAM_NAMES[1 - winner]} team!", f"{TEAM_NAMES[winner]} won by {score}", standings
    )


def _singles(studio: Studio) -> Outcome:
    view = studio.view
    chips = [counted(held, "chip") for held in view.scores]
    standings = _without_computers(_standings(studio, chips))
    if any(each.won for each in standings):
        return Outcome(_who_wins(studio), f"The most chips after {view.played} questions", standings)
    return Outcome(
        "Well played!", f"{studio.names(view.winners)} won with {chips[view.winners[0]]}", standings
    )


def _show(studio: Studio) -> Outcome:
    (score,) = studio.view.scores
    best, beaten = _note_record(studio, range(len(studio.seats)), score)
    if best is None:
        detail = "Can you beat that next time?"
    else:
        detail = f"Your best ever! It was {best}" if beaten else f"Your best is {best}. Can you beat it?"
    stars, won = stars_of(studio.view), bool(studio.view.winners)
    if not studio.view.options.lengths:  # a show of one deck is always for the fewest lamps
        studio.scene.couch.shared(Records).note_big_match(studio.seats, won)
    ending = Call.SHOW_WON if won else Call.ANOTHER_GO
    return Outcome(
        f"You win with {score} points!" if studio.view.winners else f"{score} points together!",
        detail,
        _standings(studio, [""] * len(studio.seats), team_size=len(studio.seats)),
        prizes=[("⭐", stars > rank) for rank in range(3)],
        lines=(ending, Call.NEW_BEST) if beaten else (ending,),
        haul=Haul("star", ("⭐",) * stars),
    )


def _panel(studio: Studio) -> Outcome:
    scores, medals_at = studio.view.scores, studio.view.options.medals_at
    records = [_note_record(studio, [seat], score) for seat, score in enumerate(scores)]
    medals = [panel.medal(score, medals_at) for score in scores]
    studio.scene.credit(0, [("medal", [seat]) for seat, medal in enumerate(medals) if medal])
    tallies = [
        f"{('', *MEDALS)[panel.medal(score, medals_at)]} {counted(score, 'point')}" for score in scores
    ]
    if len(scores) > 1:
        return Outcome(
            _who_wins(studio), f"{max(scores)} points to {min(scores)}", _standings(studio, tallies)
        )
    (score,), (medal,), ((best, beaten),) = scores, medals, records
    details = ["Your best ever!" if beaten else f"Your best is {max(score, best or 0)}."]
    lines = [MEDAL_LINES[medal - 1] if medal else Call.ANOTHER_GO]
    if medal < len(MEDALS):
        details.append(_NEXT_MEDAL[medal].format(medals_at[medal]))
        if medals_at[medal] - score <= _NEARLY:
            lines.insert(1 if medal else 0, NEAR_MEDAL_LINES[medal])
    return Outcome(
        _MEDAL_HEADLINES[medal],
        " ".join(details),
        _standings(studio, tallies),
        prizes=[(picture, medal > rank) for rank, picture in enumerate(MEDALS)],
        lines=[*lines, Call.NEW_BEST] if beaten else lines,
        haul=Haul("medal", MEDALS[:medal][-1:]),
    )


_ENDINGS: dict[Mode, Callable[[Studio], Outcome]] = {
    Mode.SHOW: _show,
    Mode.TEAM: _teams,
    Mode.PANEL: _panel,
    Mode.SINGLES: _singles,
}
