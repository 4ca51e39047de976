"""Before its results, a show replays its best moment and says who thought most alike."""

from collections.abc import Callable
from functools import partial

from game.match_game.flow.moments import best_moment, most_alike
from game.match_game.screens.reveal.looking_back.alike import MostAlike
from game.match_game.screens.reveal.looking_back.replay import Replay
from game.match_game.screens.studio.studio import Studio

LookingBack = Replay | MostAlike


def queue_looking_back(studio: Studio, show: Callable[[LookingBack], object]) -> None:
    """`show` is given each part as it begins. One press skips a part."""
    parts: list[LookingBack] = []
    if moment := best_moment(studio.view):
        parts.append(Replay(studio, moment))
    if alike := most_alike(studio.view):
        parts.append(MostAlike(studio, alike))
    for part in parts:
        studio.timeline.then(partial(show, part))
        studio.timeline.add(
            part.beat, studio.scene.to_read(part.seconds), part.begin, skippable=True, grace=0.6
        )
