"""Paints The Match Game: the studio, and whichever part of a question is on."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button, is_phone
from game.engine.tween import span
from game.match_game.flow import AnswerBy, Phase, View, way_of
from game.match_game.screens.beats import Beat
from game.match_game.screens.clock import paint_badge, paint_wait
from game.match_game.screens.contestants import paint_standing
from game.match_game.screens.layout import CLOCK, QUESTION, STAGE
from game.match_game.screens.lesson import LOOP_SECONDS, SHOWN_BOX, paint_lesson
from game.match_game.screens.reading import Reading
from game.match_game.screens.reveal import Reveal
from game.match_game.screens.show import Show
from game.match_game.screens.studio import paint_question, paint_sign, paint_studio, prepare_studio
from game.match_game.screens.wash_out import paint_wave
from game.match_game.screens.writers import paint_card
from game.ui.effects import draw_banner
from game.ui.painter import Painter
from game.ui.palette import CORAL
from game.ui.prompts import NEXT, Prompt, glyph


def paint_game(paint: Painter, show: Show, hosting: Sequence[Prompt]) -> None:
    state = show.view
    if show.beat in (Beat.GOAL, Beat.QUESTION) and show.timeline.elapsed > 0.5:
        _rehearse(paint, show)
    answering = not show.reveal and state.phase is Phase.ANSWERING and show.beat is not Beat.WALL
    at_rest = (answering and not show.beat) or (show.beat is Beat.TIMES_UP and not _between_turns(show))
    if at_rest and show.answers.shows_writers(state):
        _paint_writers(paint, show, hosting)
    elif at_rest and show.answers.shows_wall(state):
        _paint_wall(paint, show, hosting)
    else:
        _paint_part(paint, show, answering, hosting)
    show.confetti.draw(paint)
    if show.scene.devices:
        show.scene.show_prompts(paint, _prompts(show), show.scene.devices)


def _paint_part(paint: Painter, show: Show, answering: bool, hosting: Sequence[Prompt]) -> None:
    state = show.view
    boxes = show.answers.panels(state) if answering and not _between_turns(show) else ()
    paint_studio(paint, [*boxes, *show.scoreboard.fronts, *[QUESTION] * bool(answering or show.reveal)])
    label, reading = _label(state), show.reading
    if show.reveal:
        _paint_reveal(paint, show, show.reveal, label, reading)
    elif state.phase is Phase.READING:
        _paint_reading(paint, show, label, reading)
    else:
        _paint_answering(paint, show, label, reading, hosting)


def _paint_still(paint: Painter, show: Show, on_stage: object, paint_stage: Callable[[], object]) -> None:
    """All that stands still while people answer. `on_stage` is whatever `paint_stage` depends on."""
    state, answers = show.view, show.answers
    label, again, called = _label(state), _again(show), answers.called_at_desks(state)
    resting = {seat: show.contestants[seat].member.player for seat in answers.resting_desks(state)}

    def still() -> None:
        paint_studio(paint, [*answers.panels(state), QUESTION, *show.scoreboard.fronts])
        paint_question(paint, label, show.reading, 1, again)
        paint_stage()
        show.scoreboard.paint(paint, called)
        for seat in resting:
            show.contestants[seat].paint_resting(paint)

    desks = (show.scoreboard.shown, called, resting)
    show.still.paint(paint, (prepare_studio().done(), label, show.reading, again, on_stage, desks), still)


def _paint_wall(paint: Painter, show: Show, hosting: Sequence[Prompt]) -> None:
    state, scene, wall, layouts = show.view, show.scene, show.answers.wall, show.answers.layouts
    _paint_still(paint, show, (wall, layouts), partial(wall.paint, paint, layouts, 1))
    if state.current.practice:
        wall.paint_practice(paint, state, scene.seats, scene.seconds)
    if lit := scene.tile_reader.lit:
        wall.paint_lit(paint, lit)
    show.answers.paint_busy_desks(paint, state)
    _paint_time(paint, show, hosting)


def _paint_writers(paint: Painter, show: Show, hosting: Sequence[Prompt]) -> None:
    state, answers = show.view, show.answers
    cards = answers.writers.cards(state)
    _paint_still(paint, show, len(cards), partial(answers.writers.paint_stage, paint, cards))
    for place, writer in cards.values():
        show.still.paint_part(paint, place, writer, partial(paint_card, paint, place, writer))
    answers.writers.paint_signs(paint, cards, show.scene.seconds)
    answers.paint_busy_desks(paint, state)
    _paint_time(paint, show, hosting)


def _between_turns(show: Show) -> bool:
    """Time's Up is for those who have just been answering, so the next turn is not shown under it."""
    return show.beat is Beat.TIMES_UP and any(not turn.begun for turn in show.view.open_turns)


def _prompts(show: Show) -> Sequence[Prompt]:
    if show.settling:
        return show.settling.prompts
    main: Sequence[Prompt] = {
        Beat.QUESTION: [NEXT, Prompt(Button.LB, "Again", "🔊")],
        Beat.LESSON: [Prompt(Button.SOUTH, "Let's try!", "⏩")],
        Beat.AGREE: [
            Prompt(Button.SOUTH, "That's right", "👍"),
            Prompt(Button.NORTH, "Fix the matches", "🔗"),
        ],
    }.get(show.beat or Beat.SCORES, [NEXT] if show.timeline.skippable else [])
    return [*main, Prompt(Button.SELECT, "More"), Prompt(Button.START, "Pause")] if main else []


def _label(state: View) -> str:
    if state.current.practice:
        return "Practice"
    number = state.number
    limit = way_of(state).question_limit(state.options)
    return f"Question {number} of {limit}" if limit else f"Question {number}"


def _paint_reading(paint: Painter, show: Show, label: str, reading: Reading) -> None:
    shown, state = show.timeline.elapsed, show.view
    if show.beat is Beat.LESSON:
        layouts = show.scene.layouts(show.scene.devices)
        layout = layouts[int(shown / LOOP_SECONDS) % len(layouts)]
        paint_question(paint, label, reading, span(shown, 0, 0.3))
        paint_badge(paint, "🎓")
        paint_lesson(paint, show.answers.wall.box(paint, SHOWN_BOX, (layout,)), layout, shown)
    elif show.beat is Beat.GOAL:
        goal = Reading(show.look.goal, (), ())
        paint_sign(paint, show.look.goal_label(state.options), goal, shown, 0, show.scene.seconds)
        paint.picture(show.look.picture, (170, 560), 220, angle=paint.sway(shown, 1.4, 8))
    elif show.beat is Beat.HAND_BACK:
        paint_sign(paint, label, Reading(show.hand_back, (), ()), shown, 0, show.scene.seconds)
        paint.picture("🎮", (170, 560), 220, angle=paint.sway(shown, 1.4, 8))
    elif show.beat is Beat.MATCH_POINT:
        paint_sign(paint, label, Reading(show.match_point, (), ()), shown, 0, show.scene.seconds)
        paint.picture("🏁", (170, 560), 220, angle=paint.sway(shown, 1.4, 8))
    else:
        no_wall = state.current.answer_by is not state.options.answer_by
        paint_sign(
            paint, "No wall: write this one!" if no_wall else label, reading, shown, 0, show.scene.seconds
        )
    if show.beat is not Beat.LESSON:
        show.scene.host.paint(paint, (1720, 570), 170, show.scene.seconds)
    show.scoreboard.paint(paint)
    paint_standing(paint, show.contestants, float(show.beat is not Beat.LESSON), (), show.scene.seconds)


def _rehearse(paint: Painter, show: Show) -> None:
    """While the question is read out, what follows it is made out of sight, a little in each frame."""
    state, answers = show.view, show.answers

    def around_the_wall(paint: Painter) -> None:
        paint_question(paint, _label(state), show.reading, 1, _again(show))
        answers.paint_desks(paint, state)
        if answers.shows_writers(state):
            answers.paint(paint, state, 1)
        if state.current.answer_by is AnswerBy.PICK or answers.shows_writers(state):
            answers.paint_prompts(paint, state, [])

    if not answers.prepare(paint, state):
        show.rehearsal.step(paint, around_the_wall)


def _again(show: Show) -> pygame.Surface | None:
    pressers = [device for device in show.scene.devices if not is_phone(device)]
    repeatable = pressers and all(show.answers.can_repeat(show.view, each) for each in pressers)
    return glyph(Button.LB, show.scene.layouts(show.scene.devices)[:1]) if repeatable else None


def _paint_answering(
    paint: Painter, show: Show, label: str, reading: Reading, hosting: Sequence[Prompt]
) -> None:
    state, timeline = show.view, show.timeline
    arrived = timeline.t if show.beat is Beat.WALL else 1.0
    if arrived < 0.5 and not state.current.practice:
        paint_sign(paint, label, reading, 1, 0.01 + 1.98 * arrived, show.scene.seconds)
    paint_question(paint, label, reading, 1 if state.current.practice else arrived, _again(show))
    if not _between_turns(show):
        show.answers.paint(paint, state, arrived)
    if (lit := show.scene.tile_reader.lit) and show.answers.shows_wall(state):
        show.answers.wall.paint_lit(paint, lit)
    show.scoreboard.paint(paint, show.answers.called_at_desks(state))
    show.answers.paint_desks(paint, state)
    _paint_time(paint, show, hosting)


def _paint_time(paint: Painter, show: Show, hosting: Sequence[Prompt]) -> None:
    """The clock and what to press, or else Time's Up."""
    state, timeline = show.view, show.timeline
    if show.beat is Beat.TIMES_UP:
        paint_badge(paint, "⏰")
        paint.dim(0.45 * span(timeline.elapsed, 0, 0.2))
        draw_banner(paint, timeline.elapsed, "Time's Up!", "⏰", colour=CORAL, centre_y=STAGE.centery)
    else:
        show.clock.paint(paint, state)
        if show.beat is not Beat.WALL:
            show.answers.offer_to_pointer(paint, state)
        show.answers.paint_prompts(paint, state, hosting if show.scene.devices else [])


def _paint_reveal(paint: Painter, show: Show, reveal: Reveal, label: str, reading: Reading) -> None:
    state, t = show.view, show.timeline.t
    paint_question(paint, label, reading, 1)
    show.scene.host.paint(paint, (CLOCK[0] - 10, CLOCK[1] + 50), 130, show.scene.seconds)
    reveal.paint(paint, show.scene.seconds)
    if show.beat is Beat.BOARDS_UP and state.current.wall and not paint.settings.reduced_motion:
        show.answers.wall.paint(paint, show.answers.layouts, 1 - span(t, 0, 0.6))
    show.scoreboard.paint(paint)
    paint_standing(paint, show.contestants, reveal.risen, reveal.happy, show.scene.seconds)
    if (left := show.seconds_to_object) is not None:
        paint_wait(paint, (STAGE.left + 300, STAGE.top + 62), left, t)
    if show.settling:
        show.settling.paint(paint, show.scene.seconds)
    if state.current.result:
        show.scoreboard.paint_changes(paint)
        show.scoreboard.paint_flights(paint)
    if show.beat is Beat.WASH_OUT:
        paint_wave(paint, t)
