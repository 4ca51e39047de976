"""The ways into Top Trumps Match's screens, for its registration."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.cast import with_cast
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import GATES, PUZZLE_STOPS
from game.cubes.photo_set import characters
from game.cubes.rivals import RIVALS
from game.cubes.screens.how_to_play.pages import ALL_PAGES
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.new_cubes import paint_reward
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.puzzle.scene import PuzzleScene
from game.cubes.screens.rival_match import RivalMatch
from game.cubes.screens.set_up.screen import GAMES, CubeSetup
from game.cubes.screens.set_up.stage_picker import missing_stage
from game.cubes.screens.set_up.stage_wait import on_stage
from game.cubes.seating import secrets_shown
from game.cubes.stages import Stage, built_in_stages, find_stage
from game.cubes.stored import CubeChoices, CubePosition
from game.cubes.voice_lines import STARS
from game.engine.wording import word
from game.party.players import COMPUTERS, Member
from game.rules.stickers.page import RewardKind
from game.shell.couch import Couch, GameScreens, PhotoGame
from game.shell.screen import Screen
from game.shell.title.logo import MASCOTS, paint_hopping_cube
from game.ui import cube_art
from game.ui.painter import Painter


def _paint_cover(paint: Painter, area: pygame.Rect, seconds: float) -> None:
    paint_hopping_cube(paint, (area.centerx, area.top + 160), 160, seconds)
    for index in range(5):
        y = area.bottom - 80 - abs(paint.sway(seconds - index * 0.1, 1.6, 10))
        paint.sprite(cube_art.tile(MASCOTS[2], 112), (area.centerx + (index - 2) * 124, y))


def demo_game(couch: Couch, tournament: bool) -> CubeScene:
    seed = couch.new_seed()
    stages = built_in_stages()
    state = flow.new_game(flow.Options(tournament), seed)
    return CubeScene(couch, [Member(player) for player in COMPUTERS[:2]], stages[seed % len(stages)], state)


def demo_puzzle(couch: Couch) -> PuzzleScene:
    stop = PUZZLE_STOPS[couch.new_seed() % len(PUZZLE_STOPS)]
    puzzle, stage = journey_puzzles()[stop.puzzle], find_stage(RIVALS[stop.land].stage)
    return PuzzleScene(couch, [Member(COMPUTERS[0])], stop, puzzle, stage, lambda solved: demo_puzzle(couch))


def _demo(couch: Couch, name: str) -> Screen:
    return demo_puzzle(couch) if name == "puzzle" else demo_game(couch, tournament=name == "tournament")


def _resume(
    couch: Couch, seats: list[Member], mc: Member | None, saved: CubePosition, key: str
) -> list[Screen]:
    if saved.rival is not None:
        stage = with_cast(find_stage(RIVALS[saved.rival].stage), saved.photos, saved.page)
        onward = partial(JourneyMap, couch, GATES[saved.rival])
        return [RivalMatch(couch, seats, saved.rival, saved.state, onward, key, stage)]

    def screens(stage: Stage) -> list[Screen]:
        game = CubeScene(
            couch, seats, with_cast(stage, saved.photos, saved.page), saved.state, key, saved.stage
        )
        return [game] if saved.stage in ("", stage.key) else [game, missing_stage(couch, saved.stage, stage)]

    return [*on_stage(couch, saved.stage, screens)]


def _setup(couch: Couch) -> Screen:
    return on_stage(couch, couch.choices.last(CubeChoices).stage, lambda stage: [CubeSetup(couch, stage)])[0]


def _setup_with_photos(couch: Couch) -> Screen:
    couch.choices.keep(replace(couch.choices.last(CubeChoices), photos_off=()))
    return _setup(couch)


def voice_lines() -> Iterator[str]:
    yield from STARS
    yield from (word(name) for _, name in GAMES)
    yield from (page.words for page in ALL_PAGES)
    yield from (line for rival in RIVALS for line in rival.lines)
    yield from (word(stage.title) for stage in built_in_stages())
    yield from (word(character.name) for stage in built_in_stages() for character in stage.characters)
    yield from (word(f"{player.name} ({player.level.value})") for player in COMPUTERS)


SCREENS = GameScreens(
    paint_cover=_paint_cover,
    setup=_setup,
    photos=PhotoGame(characters, _setup_with_photos),
    paint_reward={RewardKind.CUBE_SET: paint_reward},
    resume=_resume,
    secrets_shown=secrets_shown,
    demo=_demo,
    attract=lambda couch: demo_game(couch, tournament=False),
    read_ahead=lambda: (built_in_stages(), journey_puzzles()),
)
