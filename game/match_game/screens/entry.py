"""The ways into The Match Game's screens, for its registration."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Device
from game.engine.wording import word
from game.match_game.art.decor import DECORS
from game.match_game.decks import built_in_decks
from game.match_game.editing.picture_search import every_emoji
from game.match_game.editing.starters import STARTERS
from game.match_game.flow import WAYS, Mode, Options, Phase, State
from game.match_game.host_lines import LINES
from game.match_game.library import Library, built_in_editions
from game.match_game.panellists import panel_lines, panellists
from game.match_game.pools import creatures
from game.match_game.questions import all_questions, warm_up
from game.match_game.records import Records
from game.match_game.screens.editor.play_offer import PlayOffer
from game.match_game.screens.pages import ALL_PAGES
from game.match_game.screens.reveal.looking_back.alike import MOST_MATCHES
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.dropping.drops import Drops
from game.match_game.screens.set_up.play_now import play_deck_now
from game.match_game.screens.set_up.questions_page import questions_offer
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.screens.set_up.waiting_for_decks import WaitingForDecks
from game.match_game.screens.studio.choice import chosen_studio, move_to_new_studio, paint_reward
from game.match_game.seating import begin_game, seats_of
from game.match_game.stored import MatchChoices, MatchPosition
from game.match_game.voice_lines import (
    LAMP_LINES,
    MEDAL_LINES,
    NEAR_MEDAL_LINES,
    STAR_LINES,
    reading,
)
from game.match_game.words import completions
from game.party.players import PEOPLE, Member
from game.rules import judge
from game.rules.match_game.panel import MEDALS_AT, PANELLISTS
from game.rules.match_game.scoring import SHORT_GAME
from game.rules.stickers.page import RewardKind
from game.shell.couch import Couch, GameScreens
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD

_DEMO_PACE = 2.5
_DEMOS = {  # the way to play, and how many computer players stand for people
    "pair": (Mode.SHOW, 2),
    "family": (Mode.SHOW, 4),
    "panel": (Mode.PANEL, 2),
    "team": (Mode.TEAM, 0),
    "singles": (Mode.SINGLES, 0),
}


def _paint_cover(paint: Painter, area: pygame.Rect, seconds: float) -> None:
    for side, avatar in ((-1, "🦖"), (1, "🦄")):
        board = pygame.Rect(0, 0, 220, 220)
        board.center = (area.centerx + side * 190, round(area.top + 160 + paint.sway(seconds, 1.6, 8)))
        paint.panel(board, CREAM)
        paint.picture("🍓", board.center, 150)
        paint.picture(avatar, (board.centerx, area.bottom - 80), 124)
    paint.text("=", (area.centerx - 70, area.top + 70, 140, 180), 140, GOLD)


def demo_game(couch: Couch, name: str, pace: float = _DEMO_PACE) -> MatchScene:
    """Computer players play in a hurry."""
    mode, people = _DEMOS[name]
    members = [Member(replace(player, computer=True)) for player in PEOPLE[:people]]
    if mode is not Mode.SHOW:
        members += panellists(couch.new_seed())
    options = Options(mode, seats_of(members), target=SHORT_GAME)
    state = begin_game(options, members, couch.shared(Records), couch.new_seed())
    return MatchScene(couch, members, state, all_questions(), partial(demo_game, couch, name), pace=pace)


def _secrets_shown(position: MatchPosition, seats: Sequence[Member], taken: Member, device: Device) -> str:
    """Those who share a device go with its holder, and so do their answers."""
    state = position.state
    if state.phase is not Phase.ANSWERING:
        return ""
    for seat, board in zip(seats, state.current.boards, strict=True):
        shares = not taken.sharer and (seat.device, seat.lost_device) == (taken.device, taken.lost_device)
        if board and (seat is taken or shares):
            return f"Whoever takes the seat may see {seat.player.name}'s secret answer, and change it."
    return ""


def _resume(
    couch: Couch, seats: list[Member], mc: Member | None, saved: MatchPosition, key: str
) -> list[Screen]:
    library = couch.shared(Library)

    def game(state: State, key: str | None = None) -> Screen:
        if library.busy:
            return WaitingForDecks(couch, partial(game, state, key))
        questions = library.questions_of(saved.deck)
        decor = chosen_studio(couch.choices.last(MatchChoices), couch.stickers)
        return MatchScene(
            couch, seats, state, questions, rematch, mc=mc, key=key, deck=saved.deck, decor=decor
        )

    def rematch() -> Screen:
        choices = couch.choices.last(MatchChoices)
        move_to_new_studio(choices, couch.stickers)
        couch.choices.keep(choices)
        if saved.state.options.mode is Mode.PANEL:
            seats[-PANELLISTS:] = panellists(couch.new_seed(), last=seats)
        only = library.questions_of(saved.deck) if saved.deck else ()
        options = replace(saved.state.options, seats=seats_of(seats), practice=False, medals_at=MEDALS_AT)
        return game(begin_game(options, seats, couch.shared(Records), couch.new_seed(), only))

    return [game(saved.state, key)]


def _start(couch: Couch) -> None:
    library, drops = couch.shared(Library), Drops(couch)
    library.reread()
    couch.shared(PlayOffer).play = partial(play_deck_now, couch)
    couch.app.on_drop = drops.take
    couch.each_frame += [lambda dt: library.update(), drops.update]


def _read_ahead() -> None:
    built_in_editions()
    warm_up()
    judge.warm_up()
    judge.same_answer("poler bare", "teddy bear")  # or its patterns are compiled during the first reveal
    completions.warm_up()
    every_emoji()


def voice_lines() -> Iterator[str]:
    yield from (*STAR_LINES, *LAMP_LINES, *MEDAL_LINES, *NEAR_MEDAL_LINES)
    yield from (line for lines in LINES.values() for line in lines)
    yield from (line for way in WAYS.values() for each in way.rounds for line in each.look.lines)
    yield from (word(decor.name) for decor in DECORS.values())
    yield from panel_lines()
    yield from (page.words for page in ALL_PAGES)
    yield from (word(words) for starter in STARTERS.values() for words in (starter.example, starter.ask))
    yield from (word(deck.name) for deck in built_in_decks())
    yield from (word(str(count + 1)) for count in range(MOST_MATCHES))
    yield from (word(creature.name) for creature in creatures())
    for question in (*all_questions(), *(each for creature in creatures() for each in creature.questions)):
        yield reading(question)
        yield from map(word, question.known)


SCREENS = GameScreens(
    paint_cover=_paint_cover,
    setup=MatchSetup,
    resume=_resume,
    secrets_shown=_secrets_shown,
    demo=demo_game,
    attract=partial(demo_game, name="pair", pace=1.4),
    start=_start,
    paint_reward={RewardKind.STUDIO: paint_reward},
    read_ahead=_read_ahead,
    for_grown_ups=lambda couch: [questions_offer(couch)],
)
