"""One player picks what is true of them, and the others guess."""

from game.match_game.flow.rounds.look import Entrance, Look, Role, Roles, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted
from game.rules.match_game.questions import Kind, Pool

ABOUT_YOU = Round(
    "About you",
    look=Look(
        StageKind.SHOW,
        "About you! One picks what is true. Can you guess it?",
        Roles(Role("About me", "🙋", "This one is about you."), Role("Guess", "🔮", "You guess.")),
        colour=(112, 60, 208),
        emblem="🔮",
        entrance=Entrance.TURN_OVER,
        skits=(Skit(("🐱", "🐶", "🐰"), ("🐶", "🐶")),),
    ),
    questions=lambda options: max(4, len(options.seats)),
    wanted=Wanted(Pool.ABOUT_YOU, (Kind.ABOUT,)),
    answering=OnTiles(4),
    has_leader=True,
    points=10,
)
