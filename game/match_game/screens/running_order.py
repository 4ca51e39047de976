"""The beats of a question's show, and how long each lasts. The scene adds what follows them."""

from functools import partial
from typing import TYPE_CHECKING

from game.match_game.flow import Mode, Result, Way
from game.match_game.screens.lesson import LOOP_SECONDS
from game.match_game.screens.reveal import Reveal
from game.match_game.screens.verdict import verdict
from game.match_game.voice_lines import Call

if TYPE_CHECKING:
    from game.match_game.screens.scene import MatchScene


def queue_question(scene: "MatchScene") -> None:
    add, current, voice = scene.timeline.add, scene.state.current, scene.audio.voice
    if scene.state.asked == 1 + scene.state.options.practice and scene.devices:
        goal = Call.TEAM_GOAL if scene.state.options.mode is Mode.TEAM else Call.SINGLES_GOAL
        add("goal", scene.to_read(2.6), partial(scene.announce, "pop", goal), skippable=True)
    seconds = max(1.6 + len(scene.reading.words) / 30, voice.seconds(*scene.reading.lines))
    add("question", scene.to_read(seconds), scene.read_aloud, skippable=True)
    if current.practice:
        add("lesson", scene.to_read(2 * LOOP_SECONDS), partial(voice.say, Call.LESSON), skippable=True)


def queue_boards(scene: "MatchScene", reveal: Reveal) -> None:
    """Answers that came from no wall are put to the players before they are scored."""
    reveal.queue()
    current = scene.state.current
    on_the_wall = {None, *(answer.text for answer in current.wall if answer)}
    if current.way is not Way.PAPER and not set(current.boards) <= on_the_wall:
        asking = partial(reveal.say, "Is that right?", "🤔")
        scene.timeline.add("agree", scene.to_read(20 if scene.mc_menu.mc else 7), asking, skippable=True)


def queue_score(scene: "MatchScene", reveal: Reveal, result: Result) -> None:
    reveal.say(*verdict(scene.state, result, scene.seats))
    scene.scoreboard.begin(result)
    add = scene.timeline.add
    if scene.state.current.practice:
        scene.couch.practised |= {member.player.avatar for member in scene.seats if member.device}
        scene.audio.voice.say(Call.FOR_REAL)
    elif result.wash_out:
        add("wash-out", 2.2, partial(scene.announce, "wash_out", Call.WASH_OUT), skippable=True)
    elif any(result.changes):
        add("scoring", 2.0, partial(scene.audio.play, "point"), skippable=True)
    else:
        reveal.shrug()
        scene.audio.play("triple" if result.collectors else "no_match")
    add("scores", scene.to_read(1.2 if any(result.changes) or result.wash_out else 2.4), skippable=True)
