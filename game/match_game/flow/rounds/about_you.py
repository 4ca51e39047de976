"""One player picks what is true of them, and the others guess."""

from game.match_game.flow.rounds.look import Look, Role, Roles, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind

ABOUT_YOU = Round(
    "About you",
    look=Look(
        StageKind.SIDES,
        ("🙋", "❓", "🔮"),
        "About you! One picks what is true, and the other guesses.",
        Roles(Role("About me", "🙋", "This one is about you."), Role("Guess", "🔮", "You guess.")),
    ),
    questions=exactly(4),
    wanted=Wanted((Kind.ABOUT,), answers=4),
    answering=OnTiles(4),
    has_leader=True,
    points=(10,),
)
