"""Paints The Match Game: the studio, and whichever part of a question is on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from game.engine.input.actions import Button
from game.engine.tween import span
from game.match_game.flow import Mode, Phase, State, Way
from game.match_game.screens.clock import paint_badge
from game.match_game.screens.contestants import paint_standing
from game.match_game.screens.layout import STAGE
from game.match_game.screens.lesson import LOOP_SECONDS, SHOWN_BOX, paint_lesson
from game.match_game.screens.reading import Reading
from game.match_game.screens.reveal import Reveal
from game.match_game.screens.studio import paint_question, paint_sign, studio
from game.match_game.screens.wall_art import ARROWS, box_rect
from game.match_game.screens.wash_out import paint_wave
from game.match_game.voice_lines import Call
from game.ui.effects import draw_banner
from game.ui.painter import Painter
from game.ui.palette import CORAL
from game.ui.panels import draw_behind
from game.ui.prompts import NEXT, Prompt, glyph

if TYPE_CHECKING:
    from game.match_game.screens.scene import MatchScene

_BOXES = [box_rect(box) for box in range(len(ARROWS))]


def paint_game(paint: Painter, scene: "MatchScene") -> None:
    state = scene.state
    answering = not scene.reveal and state.phase is Phase.ANSWERING and scene.phase != "wall"
    draw_behind(paint.surface, studio(), _BOXES if answering and scene.answers.shows_wall(state) else ())
    label, reading = _label(state), scene.reading
    if scene.reveal:
        _paint_reveal(paint, scene, scene.reveal, label, reading)
    elif state.phase is Phase.READING:
        _paint_reading(paint, scene, label, reading)
    else:
        _paint_answering(paint, scene, label, reading)
    scene.confetti.draw(paint)
    if scene.devices:
        scene.show_prompts(paint, _prompts(scene), scene.devices)


def _prompts(scene: "MatchScene") -> Sequence[Prompt]:
    if scene.settling:
        return scene.settling.prompts
    main = {
        "question": [NEXT, Prompt(Button.LB, "Again", "🔊")],
        "lesson": [Prompt(Button.SOUTH, "Let's try!", "⏩")],
        "agree": [Prompt(Button.SOUTH, "That's right", "👍"), Prompt(Button.NORTH, "Fix the matches", "🔗")],
    }.get(scene.phase, [NEXT] if scene.timeline.skippable else [])
    return [*main, Prompt(Button.SELECT, "More"), Prompt(Button.START, "Pause")] if main else []


def _label(state: State) -> str:
    if state.current.practice:
        return "Practice"
    number = state.played + (state.current.result is None)
    limit = state.options.question_limit if state.options.mode is Mode.SINGLES else None
    return f"Question {number} of {limit}" if limit else f"Question {number}"


def _paint_reading(paint: Painter, scene: "MatchScene", label: str, reading: Reading) -> None:
    shown, state = scene.timeline.elapsed, scene.state
    if scene.phase == "lesson":
        layouts = scene.layouts(scene.devices)
        layout = layouts[int(shown / LOOP_SECONDS) % len(layouts)]
        paint_question(paint, label, reading, span(shown, 0, 0.3))
        paint_badge(paint, "🎓")
        paint_lesson(paint, scene.answers.wall.box(paint, SHOWN_BOX, (layout,)), layout, shown)
    elif scene.phase == "goal":
        teams = state.options.mode is Mode.TEAM
        goal = Reading(Call.TEAM_GOAL if teams else Call.SINGLES_GOAL, (), ())
        paint_sign(
            paint, f"First to {state.options.target}" if teams else "Singles", goal, shown, 0, scene.seconds
        )
    else:
        no_wall = state.current.way is not state.options.way
        paint_sign(paint, "No wall: write this one!" if no_wall else label, reading, shown, 0, scene.seconds)
        _rehearse(paint, scene, label, reading)
    scene.scoreboard.paint(paint)
    paint_standing(paint, scene.contestants, float(scene.phase != "lesson"), (), scene.seconds)


def _rehearse(paint: Painter, scene: "MatchScene", label: str, reading: Reading) -> None:
    """While the question is read out, what follows it is made out of sight, a little in each frame."""
    shown = scene.timeline.elapsed
    if 0.5 < shown < 0.6:
        paint_question(paint.on(pygame.Surface((1, 1))), label, reading, 1, _again(scene))
    elif shown > 0.6 and scene.state.current.way is Way.PICK:
        scene.answers.wall.prepare(paint, scene.layouts(scene.devices))


def _again(scene: "MatchScene") -> pygame.Surface | None:
    repeatable = scene.devices and all(map(scene.can_repeat, scene.devices))
    return glyph(Button.LB, scene.layouts(scene.devices)[:1]) if repeatable else None


def _paint_answering(paint: Painter, scene: "MatchScene", label: str, reading: Reading) -> None:
    state, timeline = scene.state, scene.timeline
    arrived = timeline.t if scene.phase == "wall" else 1.0
    if arrived < 0.5 and not state.current.practice:
        paint_sign(paint, label, reading, 1, 0.01 + 1.98 * arrived, scene.seconds)
    paint_question(paint, label, reading, 1 if state.current.practice else arrived, _again(scene))
    scene.answers.paint(paint, state, arrived)
    scene.scoreboard.paint(paint)
    scene.answers.paint_desks(paint, state)
    scene.clock.paint(paint, state)
    if scene.phase == "times-up":
        paint.dim(0.45 * span(timeline.elapsed, 0, 0.2))
        draw_banner(paint, timeline.elapsed, "Time's Up!", "⏰", colour=CORAL, centre_y=STAGE.centery)
    else:
        scene.answers.paint_prompts(paint, state, scene.mc_menu.prompts if scene.devices else [])


def _paint_reveal(paint: Painter, scene: "MatchScene", reveal: Reveal, label: str, reading: Reading) -> None:
    state, t = scene.state, scene.timeline.t
    paint_question(paint, label, reading, 1)
    paint_badge(paint, scene.mc_menu.mc.player.avatar if scene.mc_menu.mc else "🎤")
    reveal.paint(paint, scene.seconds)
    if scene.phase == "boards-up" and state.current.wall and not paint.settings.reduced_motion:
        scene.answers.wall.paint(paint, scene.layouts(scene.devices), 1 - span(t, 0, 0.6))
    scene.scoreboard.paint(paint)
    paint_standing(paint, scene.contestants, reveal.risen, reveal.happy, scene.seconds)
    if scene.settling:
        scene.settling.paint(paint, scene.seconds)
    if state.phase is not Phase.REVEAL:
        scene.scoreboard.paint_changes(paint)
        scene.scoreboard.paint_flights(paint)
    if scene.phase == "wash-out":
        paint_wave(paint, t)
