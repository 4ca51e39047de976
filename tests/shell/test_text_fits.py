"""Walks every screen at both text sizes, with the longest names, questions and answers."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import platformdirs
import pygame
import pytest

from game.cubes import flow
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import PUZZLE_STOPS, SURPRISE
from game.cubes.rivals import RIVALS
from game.cubes.screens.how_to_play.pages import ALL_PAGES
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.lesson.script import Step
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.screens.play.hinting import HintCall
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.rival_match import challenge
from game.cubes.screens.rival_show import ending
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.screens.set_up.stage_wait import StageWait
from game.cubes.screens.table.marks import LOCK_REASONS
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call
from game.engine.input.actions import MOUSE, Button
from game.engine.input.keyboard import KEYS
from game.engine.stack import Scene
from game.engine.wording import every_wording
from game.match_game import flow as match
from game.match_game.card_box import CardBox
from game.match_game.decks import Deck
from game.match_game.decks.deck import LONGEST_QUESTION
from game.match_game.editing.draft import LONGEST_NAME as LONGEST_DECK_NAME
from game.match_game.flow import AnswerBy, Mode, Options
from game.match_game.flow.show.standing import questions_before
from game.match_game.library import Library
from game.match_game.questions import all_questions
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.reveal.links_consent import LinksConsent
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.editions import Editions
from game.match_game.screens.set_up.questions_page import QuestionsPage
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.screens.set_up.waiting_for_decks import WaitingForDecks
from game.match_game.seating import seats_of
from game.party.family import Family
from game.party.players import LONGEST_NAME, PEOPLE
from game.party.stickers import Stickers
from game.resources import album
from game.rules.awards import Deed, Feat
from game.rules.cubes.grid import SLOTS
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.show import MOST_LAMPS
from game.rules.match_game.writing import LONGEST_ANSWER
from game.rules.stickers.page import Sticker
from game.rules.stickers.pages import PAGES
from game.shell.grown_ups.screen import GrownUps
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.taking_seats import claim_seat
from game.shell.menu import MenuScreen
from game.shell.menus.choose import Choose
from game.shell.menus.phone_invitation import NOBODY_CAME, invite_phones
from game.shell.menus.saved_game_list import SavedGameList
from game.shell.name_box import fits
from game.shell.photos.album_screen import AlbumScreen
from game.shell.photos.arrivals import add_photo
from game.shell.photos.importing import Importing
from game.shell.playing.how_to_play import HowToPlay
from game.shell.playing.results import Haul, Outcome, Standing
from game.shell.playing.results.tally import add_to_tally
from game.shell.recovery import Oops
from game.shell.screen_choice import ScreenChoice
from game.shell.sticker_book.screen import StickerBook
from game.shell.title.attract import Attract
from game.shell.title.continuing import continue_game
from game.shell.title.title import Title
from game.storage.settings import LARGE_TEXT
from game.storage.store import Store
from game.ui.painter import Painter
from game.ui.palette import GOLD
from tests.support import corners, cube_play, grown_ups, match_phones, match_play
from tests.support.dropping import drop, finish_reading, pass_over_drops, save
from tests.support.family_decks import as_text
from tests.support.journey import solve, waste_a_push
from tests.support.listening import XBOX_PAD, plug_joystick, work
from tests.support.masher import every_screen
from tests.support.phone import Phone, seat_phone, wait_for
from tests.support.photographs import save_photos
from tests.support.photographs import settle as settle_photos
from tests.support.proofreader import Proofreader
from tests.support.results import page, win_tonight
from tests.support.rig import device_of
from tests.support.stickers import fifty_players, fill_the_album
from tools.voice.lines import all_lines

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH
NAME = "Wilhelmina"
WORDY = "Name something wonderful which grandmothers, wombats and mammoths would welcome when swimming " * 3
ANSWERS = [f"{letter}ammoth woolly mushrooms"[:LONGEST_ANSWER] for letter in "MWBCDGHKNOPQRSTU"]
LONGEST = Question(
    WORDY[:LONGEST_QUESTION], tuple(Answer(text, "🍄" if n % 2 else None) for n, text in enumerate(ANSWERS))
)


class Walk:
    def __init__(self, rig, proofreader, pads):
        self.rig, self.couch, self.proofreader, self.pads = rig, rig.couch, proofreader, pads
        self.pad = pads[0]

    def look(self, seconds=0.5):
        screen = self.rig.top
        self.rig.wait(seconds)
        if self.rig.top is not screen:  # one that came up meanwhile must settle too
            self.rig.wait(0.5)
        self.proofreader.look()

    def press(self, *buttons):
        for button in buttons:
            self.rig.press(self.pad, button)
            self.look()

    def every_row(self):
        for _ in self.rig.top.rows():
            seen = set()
            while (value := getattr(self.rig.top.row, "value", None)) not in seen:
                seen.add(value)
                self.look(0.3)
                if value is not None:
                    self.rig.press(self.pad, Button.RIGHT)
            self.rig.press(self.pad, Button.DOWN)

    def results(self):
        """Looks at each part of them, once it has settled."""
        rig = self.rig
        self.until(lambda: rig.top.phase == "results")
        timeline = rig.top.timeline
        while timeline.busy:
            part = timeline.name
            rig.until(lambda: not timeline.busy or timeline.seconds_left < 0.1)
            self.proofreader.look()
            rig.until(lambda part=part: timeline.name is not part)
        self.look()

    def home(self):
        self.rig.stack.reset(Title(self.couch))

    def until(self, condition):
        """Looks at each phase on the way, once it has settled."""
        phase, frames = None, 0
        for _ in range(20_000):
            if condition():
                return
            self.rig.frame()
            frames = frames + 1 if self.rig.top.phase == phase else 0
            phase = self.rig.top.phase
            if frames == round(0.75 * self.rig.rate):
                self.proofreader.look()
        raise AssertionError(f"still in {phase}")


def menus(walk):
    rig, couch = walk.rig, walk.couch
    for pair in pairwise(couch.party.family.players):
        ids = tuple(sorted(player.id for player in pair))
        couch.party.family.record([Deed(f, ids if f is Feat.MATCH else ids[:1]) for f in Feat] * 1000)
    corners.a_line(rig)
    walk.home()
    walk.look(2)
    walk.press(B, B, Button.SELECT)
    walk.every_row()
    rig.choose(walk.pad, "Stickers")
    walk.press(Button.DOWN, B)
    rig.choose(walk.pad, "Grown-ups")
    walk.press(Y)
    rig.confirm(walk.pad)
    walk.press(A, A, Button.DOWN, *[Button.LEFT] * 5, *[Button.RIGHT] * 5)
    walk.press(Button.DOWN, *[Button.RIGHT] * len(rig.top.pages()))
    for label, presses in (("Credits", (Button.DOWN, A, A, B)), ("Open our folder", ())):
        grown_ups.open_tile(rig, walk.pad, label)
        walk.look()
        walk.press(*presses, B)
    grown_ups.open_tile(rig, walk.pad, "Settings")
    rig.focus(walk.pad, "Change buttons")
    walk.press(A, A, Button.UP)
    rig.wait(9)
    walk.press(B, Button.DOWN, A)
    walk.until(lambda: rig.top.phase == "settings")
    scale = rig.app.settings.text_scale
    for _ in rig.top.rows():
        walk.press(Button.DOWN)
    assert rig.app.settings.text_scale == scale
    rig.stack.push(ScreenChoice(couch))
    walk.look()
    walk.home()
    work(rig, stick := plug_joystick(rig), 0)
    walk.look()
    rig.unplug(stick)
    walk.home()
    rig.stack.push(Oops(couch, Path("/a/long/way/down" * 12)))
    walk.look()
    for turn in range(2):
        rig.stack.replace(Attract(couch, turn))
        walk.look(2.5)
    rig.stack.replace(WaitingForDecks(couch, lambda: Title(couch)))
    walk.proofreader.look()
    walk.home()
    saved = couch.saves.interrupted[1]
    crowd = tuple(replace(saved.seats[0], id=each.name) for each in PEOPLE[:7])
    for count in (2, 7):
        couch.saves.keep(f"crowd of {count}", replace(saved, seats=crowd[:count], played_at=2 * 10**9))
    for screen in (Choose(couch), SavedGameList(couch)):
        rig.stack.push(screen)
        walk.look()
    for count in (2, 7):
        couch.saves.forget(f"crowd of {count}")
    walk.home()
    continue_game(couch, *couch.saves.newest_first[0])
    walk.proofreader.look()
    walk.look()


def the_family(walk):
    rig, family = walk.rig, walk.couch.party.family
    before = family.players
    grown_ups.fill_family(rig, 50, NAME)
    family.record([Deed(feat, (each.id,)) for feat in (Feat.WIN, Feat.GAME) for each in before] * 1000)
    grown_ups.by_pad(rig, walk.pad, "The family")
    walk.press(Button.RB, Button.LB, A)
    walk.every_row()
    walk.press(A, Button.START, Button.DOWN, A, A, B, B, Button.DOWN, A)
    for player in family.players[len(before) :]:
        family.remove(player.id)


def faces(walk):
    """Each size of gallery, under more and more cards."""
    rig = walk.rig
    for size in (1, 6, 12, 30, 50):
        walk.home()
        with patch.object(walk.couch.party, "family", family := Family(Store(Path("none"), read_only=True))):
            grown_ups.fill_family(rig, size, NAME)
            family.give_medal(family.players[0].id, "medal", "🎩")
            rig.stack.push(lobby := Lobby(walk.couch))
            for device in (*KEYS, *map(device_of, walk.pads), MOUSE):
                lobby.join(device)
                walk.look(0.4)
            walk.press(Button.LEFT, A, Y, Button.RB, Button.LEFT, Button.LEFT, X, A)
    walk.home()
    corners.late_arrival(rig)
    walk.look()


def lobby_and_set_ups(walk):
    rig = walk.rig
    rig.stack.push(Lobby(walk.couch))
    walk.look()
    walk.press(
        A, A, Button.LEFT, Y, Y, X, Button.SELECT, A, Button.START, Button.RB, Button.RIGHT, Button.RIGHT, A
    )
    rig.key(pygame.KSCAN_SPACE)
    walk.look()
    rig.key(pygame.KSCAN_RIGHT, pygame.KSCAN_RIGHT, pygame.KSCAN_SPACE)
    for pad in walk.pads[1:]:
        rig.seat(pad)
    for device in KEYS:
        walk.couch.party.holder(device) or walk.rig.join(device)
    rig.stack.pop_until(lambda scene: isinstance(scene, Lobby))
    walk.press(Y, A)
    rig.top.gathering.write_name(walk.couch.party.people[-1])
    walk.look()
    for setup in (CubeSetup, MatchSetup):
        walk.home()
        corners.open_screens(rig, sharer=True)
        walk.look()
        rig.stack.push(setup(walk.couch))
        walk.every_row()
        match_play.more_options(rig, walk.pad)
        walk.every_row()
        rig.choose(walk.pad, "Game")
        walk.every_row()
    walk.home()
    corners.chosen(rig, CubeSetup, "Choose a stage")
    walk.press(Button.RIGHT, Button.RIGHT, Button.RIGHT, Button.DOWN, A)
    walk.couch.shared(CardBox).bar(LONGEST, ANSWERS[0])
    for corner in (corners.dropped_files, corners.own_deck, corners.barred_words):
        walk.home()
        corner(rig)
        walk.look()
        if corner is corners.dropped_files:
            pass_over_drops(rig)
    walk.press(Button.DOWN, A)
    walk.home()
    corners.open_screens(rig, GrownUps, QuestionsPage)
    walk.every_row()
    walk.press(A)
    walk.press(*[Button.RIGHT] * 15, Y)


def dropped_files(walk):
    rig, desktop = walk.rig, walk.couch.store.folder / "desktop"
    rows = [[LONGEST.text, *ANSWERS], ["Who here snores?"], ["Name a friend"], ["Name a pet", "Dog", "Cat"]]
    for more in ([], [["Name a toy"]]):
        drop(rig, save(desktop, "Cousins and all their friends.csv", as_text(rows + more)))
        walk.look()
        walk.press(Button.DOWN, X, B, Y, Button.DOWN, A, *[Button.RIGHT] * 5, Button.DOWN, A, Y)
        finish_reading(rig)
        walk.press(*[A] * (1 + len(more)))
        finish_reading(rig)
        walk.look()
        walk.press(B)
    drop(rig, desktop / "gone.csv")
    walk.look()
    walk.press(B)
    doubted = f"{LONGEST.text[:60]},{ANSWERS[0]},{ANSWERS[1].upper()}\nName a pet,Crème,HOME\n"
    path = save(walk.couch.shared(Library).folder, "Our mammoth quiz.csv", "")
    path.write_bytes(doubted.encode("cp1252"))
    corners.open_screens(rig, Editions)
    rig.wait(1.1)
    finish_reading(rig)
    rig.top.focus.put([getattr(card, "path", None) for card in rig.top.cards].index(path), rig.top.grid)
    walk.look()
    rig.press(walk.pad, A)
    finish_reading(rig)
    walk.look(1)
    walk.press(X, B, B, Button.RB, A, B, Button.RB, Button.DOWN, A)
    rig.confirm(walk.pad)
    finish_reading(rig)
    walk.look()


def pause(walk, game):
    walk.press(Button.START)
    walk.rig.choose(walk.pad, "How to play")
    walk.look()
    walk.press(*[A] * len(game.pages), B)


def cubes(walk):
    rig = walk.rig
    rig.stack.push(HowToPlay(walk.couch, ALL_PAGES))
    walk.look()
    walk.press(*[A] * len(ALL_PAGES))
    corners.help_offer(rig)
    walk.look(1)
    walk.press(A)
    walk.home()
    corners.lesson_offer(rig)
    walk.look(1)
    rig.press(walk.pad, A)
    lesson = rig.top
    while rig.top is lesson:
        cube_play.settle(rig, lesson)
        walk.look(1.5)
        if rig.top is lesson and lesson.button:
            rig.press(walk.pads[lesson.cue.seat], lesson.button)
    for index, stage in enumerate(built_in_stages()):
        walk.home()
        seats = corners.open_screens(rig, CubeSetup).seats
        state, slot, face = cube_play.near_a_line(snatch=index % 2, tournament=index > 1, target=6)
        state = replace(state, scores=(5, 5) if index > 1 else (0, 0))
        rig.stack.push(game := CubeScene(walk.couch, seats, stage, state))
        cube_play.settle(rig, game)
        if game.peeks:
            walk.press(A)
            walk.until(lambda game=game: game.phase == "peek-ready")
            walk.look()
            rig.hold(walk.pad, A)
            walk.look()
            rig.hold(walk.pad, A, down=False)
            walk.look()
            walk.press(A)
            rig.press(walk.pads[1], B)
        walk.press(Y, Button.SELECT)
        cube_play.aim(rig, game, walk.pad, slot, face)
        rig.press(walk.pad, A)
        walk.results()
    rig.stack.replace(game := CubeScene(walk.couch, seats, stage, flow.new_game(flow.Options(), 1)))
    walk.look(2)
    pause(walk, game)
    while game.state.deals == 1 and rig.top is game:
        now, seat = game.state.match, game.state.to_act
        free = (flow.Push(seat, slot, 0) for slot in SLOTS if slot not in now.locks(seat, 0))
        game.step(next(free) if now.held else flow.Open(seat))
        walk.until(lambda: not game.show.timeline.busy)
        if game.state.match.pushes in (2, 17, 52):
            walk.look(0)
    rig.unplug(walk.pads[1])
    walk.look()


def help_at_the_cubes(walk):
    """Every note that can lie under the rack, the lit slots, and the question about a four."""
    rig = walk.rig
    corners.lit_slots(rig, step=3)
    game = rig.top
    game.step(flow.Open(0))
    game.step(flow.Push(1, 12, 0))
    cube_play.settle(rig, game)
    walk.press(Button.RIGHT, Y, Y)
    reasons = [each for each in HintCall if "! " in each and each is not HintCall.NONE_LEFT]
    for words in (*reasons, Call.REPLAY_FAR_SIDE):
        game.aim.hint = replace(game.aim.hint, words=words)
        walk.look(0)
    for words in (HintCall.NONE_LEFT, *LOCK_REASONS.values(), *(it for s in Step for it in every_wording(s))):
        game.guide.say("💡", words)
        walk.look(0)
    walk.home()
    corners.own_four(rig)
    walk.look(1.5)
    walk.press(A)


def cubes_in_sides(walk):
    """The most people, in a tournament. Then one alone on the set-up screen."""
    rig, party = walk.rig, walk.couch.party
    corners.open_screens(rig)
    while party.add_sharer(device_of(walk.pad), next(iter(party.absent), None)):
        pass
    for member in party.people:
        member.player = replace(member.player, name=NAME, little_one=False)
    rig.stack.push(setup := CubeSetup(walk.couch))
    walk.look()
    options = flow.Options(tournament=True, target=6, own_steps=(0,) * len(setup.seats))
    rig.stack.push(game := CubeScene(walk.couch, setup.seats, setup.stage, flow.new_game(options, 1)))
    walk.until(lambda: game.phase == "choosing")
    walk.look()
    state, slot, face = cube_play.near_a_line(**vars(options))
    game.state = replace(state, scores=(5, 5))
    walk.press(X, B)
    game.step(flow.Push(0, slot, face))
    walk.results()
    walk.home()
    corners.open_screens(rig, CubeSetup, pads=1)
    walk.look()


def cubes_on_phones(walk):
    rig = walk.rig
    corners.open_screens(rig, pads=0)
    phones = [seat_phone(rig) for _ in range(2)]
    rig.stack.push(setup := CubeSetup(walk.couch))
    walk.look()
    rig.stack.push(Tutorial(walk.couch, setup.seats, setup.stage, flow.Options(secret_sides=True)))
    walk.until(lambda: rig.top.phase == "learn-aim")
    walk.look()
    options = flow.Options(tournament=True, choose_cards=True, secret_sides=True)
    rig.stack.replace(game := CubeScene(walk.couch, setup.seats, setup.stage, flow.new_game(options, 1)))
    walk.until(lambda: game.phase == "choosing")
    walk.look()
    for phone in phones:
        phone.tap(phone.labels[0])
    walk.look()
    game.state, slot, face = cube_play.near_a_line(tournament=True, secret_sides=True)
    walk.look()
    game.step(flow.Push(0, slot, face))
    walk.until(lambda: game.phase == "verdict")
    walk.until(lambda: game.phase == "opening")
    for device in (Phone(walk.rig).device, device_of(walk.pad)):
        claim_seat(walk.couch, game.seats[1], device)
        walk.look(1)
        walk.rig.confirm(walk.pad)
    walk.look(1)
    for phone in phones:
        phone.sleep()
    walk.couch.phones.switch_off()


def journey(walk):
    rig, pads = walk.rig, walk.pads
    lessons = [stop for stop in PUZZLE_STOPS if journey_puzzles()[stop.puzzle].teaches]
    for stop in lessons:
        walk.home()
        scene = corners.puzzle(rig, stop, pads=2)
        walk.until(lambda scene=scene: scene.phase == "puzzle")
        walk.look(0.1)
        if stop is lessons[0]:
            rig.press(pads[1 - scene.turn.pusher], A)
            walk.look(0.1)
            waste_a_push(rig, pads[scene.turn.pusher])
            walk.look(0.1)
    solve(rig, *pads)
    walk.look(0.1)
    walk.home()
    scene = corners.puzzle(rig, SURPRISE)
    while scene.attempt.stars > 1:
        waste_a_push(rig, walk.pad)
        walk.look(0.1)
    walk.press(Y, Y)
    pause(walk, scene)
    walk.couch.last_game = True
    solve(rig, walk.pad)
    walk.results()
    walk.couch.last_game = False
    walk.home()
    corners.open_screens(rig, CubeSetup, pads=2)
    walk.every_row()
    rig.stack.push(JourneyMap(walk.couch))
    walk.look()
    walk.press(Y, *[Button.RB] * 5, *[Button.LB] * 5)
    walk.home()
    corners.journey(rig)
    walk.look()
    for snatch in (True, False):
        walk.press(A)
        cube_play.finish_line(rig, rig.top, walk.pad, snatch)
        walk.results()
    walk.press(A)
    walk.look(2)
    walk.press(B, B, B)


def rivals(walk):
    """Each rival's introduction and remarks, and the ending."""
    rig = walk.rig
    corners.rival(rig)
    for place, rival in enumerate(RIVALS):
        rig.stack.replace(scene := challenge(walk.couch, walk.couch.party.people, place, lambda: rig.top))
        rig.until(lambda: rig.top.phase == "introduction")
        walk.look(0)
        cube_play.settle(rig, scene)
        for remark in (rival.true_to_habit, rival.caught_out):
            scene.guide.say(remark.face, remark.words)
            walk.look(0)
    cube_play.finish_line(rig, scene, walk.pad)
    for beat in ending.BEATS:
        rig.until(lambda beat=beat: scene.phase == beat)
        walk.look(1)


def sticker_book(walk):
    """It is empty, and then full, with fifty players."""
    rig = walk.rig
    for _ in range(2):
        rig.stack.push(book := StickerBook(walk.couch))
        for _ in book.spreads:
            rig.press(walk.pad, Button.RB)
            rig.frame(1.0)
            walk.look(0)
            for index, item in enumerate(book.spread.items):
                book.focus.put(2 + index)  # past the two arrows
                walk.look(1 / 60) if len(item.name) > 13 else rig.frame()
        fill_the_album(walk.couch, ANSWERS[0])
        fifty_players(rig, NAME, times=1000)


def questions(walk, way, mode, keys):
    rig, party = walk.rig, walk.couch.party
    corners.open_screens(rig)
    for device in KEYS if keys else ():
        party.join(device)
    party.add_sharer(device_of(walk.pad))
    party.add_sharer(device_of(walk.pad))
    party.mc = party.holder(device_of(walk.pads[2]))
    for word in ANSWERS[-3:]:
        walk.couch.shared(CardBox).bar(LONGEST, word)
    seats = party.filled(6)
    if way is AnswerBy.WRITE:  # one chooses a picture, and the next spells
        for seat, member in enumerate(seats[:2]):
            member.player = replace(member.player, little_one=not seat)
    options = Options(mode, seats_of(seats), 30.0, 10, 1, way is AnswerBy.PICK, way)
    rig.stack.push(
        game := MatchScene(
            walk.couch, seats, match.new_game(options, 1), [LONGEST], lambda: None, mc=party.mc
        )
    )
    pause(walk, game)
    for _ in range(1 + options.practice):
        walk.until(lambda: game.phase in ("answering", "practice", "next-turn"))
        walk.press(Button.SELECT, B, A)
        people = [seat for seat, sitter in enumerate(options.seats) if not sitter.computer]
        current = game.state.current
        text = current.wall and next(filter(None, current.wall)).text
        for seat in people if way is not AnswerBy.PAPER else ():
            walk.look(0)
            if way is AnswerBy.WRITE or options.seats[seat].sharer:
                walk.until(lambda seat=seat: seat in [turn.seat for turn in game.state.open_turns])
                walk.look()
                if not next(turn for turn in game.state.open_turns if turn.seat == seat).begun:
                    game.step(match.BeginTurn(seat))
            if way is AnswerBy.WRITE:
                game.answering.writing.keyboard(seat).text = ANSWERS[0][:-1]
                walk.look()
                game.step(match.Write(seat, ANSWERS[0][: -1 - seat % 2], True))
            else:
                game.step(match.Pick(seat, [a and a.text for a in current.wall].index(text)))
        if way is AnswerBy.PAPER:
            walk.until(lambda: game.phase == "read-out")
            walk.look()
            match_play.show_papers(rig, walk.pad)
        walk.until(lambda: game.phase in ("agree", "settle", "scores"))
        if game.phase != "scores":
            rig.press(walk.pads[2], *[Y] * (game.phase == "agree"), A, Button.RIGHT)
            walk.look()
            rig.stack.push(LinksConsent(walk.couch, game.view, "", party.players[:5], lambda agreed: None))
            walk.look()
            rig.frame(12)
            walk.look()
            rig.press(walk.pads[2], B, A, Y)
        walk.until(lambda: game.phase == "scores")
        walk.press(Button.SELECT)
        rig.choose(walk.pad, "Other than…")
        walk.look()
        walk.press(Button.DOWN, A)
        rig.press(walk.pad, B)
    walk.until(lambda: rig.top is not game or game.phase == "question")
    if rig.top.phase == "dialog":  # everybody gave one answer, so the game offers to bar it
        walk.look()
        rig.stack.pop()
        walk.until(lambda: rig.top is not game or game.phase == "question")
    if rig.top is game:
        walk.until(lambda: game.phase != "question")
        walk.look(1)
    else:
        walk.results()


def longest_of_each_kind():
    pictured = tuple(Answer(text, "🍄") for text in ANSWERS)
    return [
        replace(LONGEST, picture="🦣"),
        replace(LONGEST, text=WORDY[: LONGEST_QUESTION - 1], answers=pictured),
        Question(f"Cake or {WORDY}"[:LONGEST_QUESTION], pictured[:2]),
        Question(f"Do you {WORDY}"[: LONGEST_QUESTION - 1] + "?", LONGEST.answers),
        Question(f"Who here {WORDY}"[: LONGEST_QUESTION - 1] + "?"),
    ]


def answer_one(walk, game):
    """Everybody answers the question that is on, and matches twice in three. It ends as the next is asked."""
    rig, asked = walk.rig, game.state.asked
    while game.state.phase in (match.Phase.READING, match.Phase.ANSWERING):
        walk.until(lambda: game.studio.takes_answers)
        walk.look(0)
        state, current = game.state, game.state.current
        turn = next((turn for turn in state.open_turns if not current.hands[turn.seat]), None)
        people = [seat for seat in state.still_answering if not state.options.seats[seat].computer]
        seat = turn.seat if turn else next(iter(people), None)
        rank = 0 if asked % 3 or seat is None else seat % 2
        if seat is None:
            rig.wait(0.6)
        elif turn and not turn.begun:
            game.step(match.BeginTurn(seat))
        elif wall := current.wall_of(seat):
            game.step(match.Pick(seat, wall.index(sorted(filter(None, wall), key=lambda it: it.text)[rank])))
        else:
            game.step(match.Write(seat, ANSWERS[rank], done=True))
    walk.until(lambda: rig.top is not game or game.state.asked > asked)


def one_press(walk, mode, pads, sharer=False):
    """A whole game from its set-up screen."""
    rig = walk.rig
    setup = corners.open_screens(rig, MatchSetup, sharer=sharer, pads=pads)
    match_play.more_options(rig, walk.pad, mode)
    walk.every_row()
    state = match.new_game(setup.options, 1)
    rig.stack.push(game := MatchScene(walk.couch, setup.seats.line_up, state, longest_of_each_kind(), None))
    pause(walk, game)
    while rig.top is game:
        answer_one(walk, game)
    walk.results()
    walk.home()
    corners.open_screens(rig, MatchSetup, sharer=sharer, pads=pads)  # now with a best score
    walk.look()


def every_round(walk, people):
    """It plays the first question of each, and then a finale with the most lamps and hearts."""
    rounds = tuple(name for name in match.POOL if people > 2 or name is not match.ShowRound.WHO_HERE)
    game = corners.show(
        walk.rig, people, rounds, longest_of_each_kind(), KEYS if people == 6 else (), lamps=MOST_LAMPS
    )
    rate, walk.rig.rate = walk.rig.rate, 8  # so much play would be slow in small steps
    for name in (*rounds[1:], None):
        answer_one(walk, game)
        game.step(match.Skip())
        before = questions_before(game.state.options, name)
        game.state = replace(game.state, played=before, scores=(game.state.scores[0] + 150,))
        game.start_or_resume()
    while walk.rig.top is game:
        answer_one(walk, game)
    walk.rig.rate = rate


def built_in_extremes(walk):
    corners.open_screens(walk.rig)
    by_answer = max(all_questions(), key=lambda each: max(map(len, each.known), default=0))
    for question in (max(all_questions(), key=lambda each: len(each.text)), by_answer):
        match_play.start(walk.rig, questions=[question])
        walk.look(1)
        walk.rig.stack.pop()


def every_way(mode, keys):
    return [lambda walk, way=way: questions(walk, way, mode, keys) for way in AnswerBy]


def phone_writers(walk):
    rig, party = walk.rig, walk.couch.party
    match_phones.seated_phones(rig, 5)
    for with_a_pad in (False, True):
        for way in AnswerBy:
            game = match_phones.start(rig, questions=[LONGEST], answer_by=way)
            game.step(match.Write(0, ANSWERS[0], done=True))
            walk.look(1)
        if not with_a_pad:
            party.join(device_of(walk.pad))
            party.mc = party.join(device_of(walk.pads[1]))
    walk.couch.phones.switch_off()


def secret_pick(walk):
    corners.secret_pick(walk.rig, Mode.SINGLES)
    for place in ((960, 800), walk.rig.top.places[0].center, (960, 800)):
        walk.look()
        walk.rig.click(place)
    corners.secret_pick(walk.rig)
    walk.press(B)


def editor(walk):
    rig = walk.rig
    grown_ups.by_pad(rig, walk.pad, "Questions")
    walk.every_row()
    walk.press(Button.DOWN, A)
    for kind in range(5):
        walk.press(X, *[Button.DOWN] * kind, A, Y)
        rig.stack.pop_until(lambda scene: isinstance(scene, DeckEditor))
    walk.press(X, Button.UP, A)
    rig.type("is next\n")
    walk.press(A, B, B, Button.DOWN, Button.DOWN, A)
    rig.type(WORDY[:LONGEST_DECK_NAME] + "\n")
    walk.press(B)
    finish_reading(rig)
    walk.every_row()
    walk.home()
    rig.stack.push(DeckEditor(walk.couch, Deck("Wordy", Path("Wordy.csv"), (LONGEST,))))
    walk.press(Button.DOWN, Button.UP, A, A, B, Y, Y, B, B, X, X, Button.SELECT)
    rig.type("x")  # the prompts now name the editor's keys
    walk.look()
    walk.press(Button.LEFT, A, B, Button.UP, A, B, Button.RB, X, Y, B, B)  # the second is too short a hold
    finish_reading(rig)


def photographs(walk):
    rig, couch, folder = walk.rig, walk.couch, platformdirs.user_pictures_path()
    rig.stack.push(AlbumScreen(couch))
    walk.look()
    paths = save_photos(folder, 17)
    paths[0].rename(folder / f"{NAME}.png")
    paths[1].rename(folder / f"{'a very long name ' * 9}.png")
    (folder / ("Wet weekends " * 12)).mkdir()
    (folder / "broken.jpg").write_text("no")
    add_photo(couch, folder)
    walk.proofreader.look()
    settle_photos(rig)
    walk.every_row()
    rig.choose(walk.pad, "Add them all")
    settle_photos(rig)
    walk.until(lambda: rig.top.phase == "notice")
    walk.look()
    walk.press(A)
    rig.wait(2)
    walk.every_row()
    rig.choose(walk.pad, "Add photographs")
    settle_photos(rig)
    walk.press(Button.RIGHT, A, Button.RB, Button.LB, Button.LEFT, A, B)
    settle_photos(rig)
    walk.until(lambda: rig.top.phase != "browser")
    while rig.top.phase == "notice":
        walk.press(A)
    rig.choose(walk.pad, "Frame and name")
    settle_photos(rig)
    walk.press(A, Y, Button.START, B, Button.LEFT, Button.RB, Button.LB, A)
    walk.every_row()
    rig.choose(walk.pad, "Remove it")
    walk.look()
    rig.stack.replace(StageWait(couch, "family/gone.tmx", lambda stage: [Title(couch)]))
    walk.proofreader.look()
    walk.home()
    corners.open_screens(rig, CubeSetup, pads=2)
    walk.every_row()
    for photo in album.photos():
        couch.shared(Importing).remove(photo)


def invitation(walk):
    rig, phones = walk.rig, walk.couch.phones
    phones.switch_off()
    invite_phones(walk.couch)
    walk.look(1)
    walk.press(B)
    with patch.object(phones, "only_address", None), patch("game.phones.addresses.private_addresses") as own:
        own.return_value = ["127.0.0.1"] * 2
        corners.invitation(rig)
        walk.look(NOBODY_CAME + 1)
        for platform in ("win32", "darwin", "linux"):
            with patch("game.shell.menus.phone_help.sys", platform=platform):
                rig.choose(walk.pad, "No phone yet?")
            walk.look()
            walk.press(*[Button.RIGHT] * (len(rig.top.pages) - 1), A)
        own.return_value = []
        rig.choose(walk.pad, "Try another address")
        wait_for(rig, lambda: phones.fault)
        walk.look()
        walk.every_row()
        own.return_value = ["127.0.0.1"] * 2
        rig.choose(walk.pad, "Try again")
        wait_for(rig, lambda: phones.listening)
    for _ in range(5):
        seat_phone(rig)
    Phone(rig)
    walk.look()
    walk.every_row()
    rig.choose(walk.pad, "No more phones")
    walk.look()
    rig.choose(walk.pad, "Remove a phone")
    walk.every_row()
    walk.press(B, B)
    phones.switch_off()
    walk.home()
    corners.lost_phone(rig)
    walk.look(2)
    walk.press(Y, B, B)
    walk.home()
    walk.look(2)
    phones.switch_off()


def stickers_and_rewards(walk):
    """It has an empty album of its own, since what it earns changes the set-up screens."""
    rig, couch = walk.rig, walk.couch
    households, couch.stickers = couch.stickers, Stickers(None)
    longest = max(PAGES, key=lambda page: len(page.title))
    corners.open_screens(rig, sharer=True)
    for _ in range(2):
        couch.party.add_sharer(device_of(walk.pad))
    people = couch.party.people
    extras = [Sticker(*each) for each in zip("🦡🦝🦣🦫🦏", ANSWERS, strict=False)]
    for won, team_size in ((extras, 3), ([*page("treats").stickers, *longest.stickers], 1), ((), 6), ((), 6)):
        rig.stack.push(MatchSetup(couch))
        finish_reading(rig)
        rig.stack.push(game := rig.top.start())
        game.seats[:] = people
        win_tonight(couch, won)
        for number in range(10):
            game.credit(number, [(Feat.MATCH, (0, 1)), *((Feat.ALONE, [seat]) for seat in range(5))])
        standings = [
            Standing(member, GOLD, seat < max(5 // team_size, team_size), "100 points", seat // team_size)
            for seat, member in enumerate(people)
        ]
        headline = f"{', '.join([NAME] * 4)} and {NAME} win!"
        outcome = Outcome(
            headline, "The most chips after 12 questions", standings, haul=Haul("star", ("⭐",) * 6)
        )
        if team_size == 1:
            add_to_tally(couch.tonight, outcome)
        game.finish(outcome, None)
        walk.results()
        couch.go_to_hub()
    rig.stack.push(CubeSetup(couch))
    walk.look(1.5)
    walk.press(A)
    fill_the_album(couch)
    walk.look(1.5)
    walk.press(B)
    walk.every_row()
    rig.stack.replace(MatchSetup(couch))
    walk.every_row()
    walk.home()
    corners.last_game(rig)
    walk.results()
    walk.press(A)
    walk.look(6)
    walk.press(A)
    couch.last_game, couch.asleep, couch.stickers = False, False, households


WALKS = [
    invitation,
    menus,
    the_family,
    lobby_and_set_ups,
    dropped_files,
    photographs,
    cubes,
    help_at_the_cubes,
    cubes_in_sides,
    cubes_on_phones,
    journey,
    phone_writers,
    secret_pick,
    built_in_extremes,
    partial(one_press, mode=Mode.SHOW, pads=1, sharer=True),
    *(partial(every_round, people=people) for people in (2, 4, 6)),
    partial(one_press, mode=Mode.PANEL, pads=1),
    partial(one_press, mode=Mode.PANEL, pads=2),
    *every_way(Mode.TEAM, True),
    *every_way(Mode.SINGLES, False),
    editor,
    stickers_and_rewards,
    sticker_book,
    rivals,
    faces,
]


def listen(rig, monkeypatch):
    """Gathers all that is said, and all that would be said to a player who waited or went down a menu."""
    said, voice = set(), rig.app.audio.voice
    for name, speak in (("say", voice.say), ("mention", voice.mention)):
        monkeypatch.setattr(voice, name, lambda *lines, speak=speak: (said.update(lines), speak(*lines)))

    def note_unsaid(dt):
        if rig.stack and (idle := rig.top.idle_line):
            said.update(idle.lines)
        if rig.stack and isinstance(rig.top, MenuScreen):
            said.update(line for row in rig.top.rows() for line in row.lines)

    rig.couch.each_frame.append(note_unsaid)
    return said


def unrecorded(said):
    own = [text.lower() for text in (NAME, WORDY[:40], "ammoth woolly", "Cousins")]
    missing = said - {*all_lines(), "A."}  # the word that `corners.barred_words` bars
    return sorted(line for line in missing if not any(text in line.lower() for text in own))


@pytest.mark.parametrize("scale", [1.0, LARGE_TEXT])
def test_no_text_is_cut_off_covered_small_or_at_the_edge(rig, monkeypatch, tmp_path, scale, pytestconfig):
    only = pytestconfig.getoption("--walks")
    assert len(NAME) == LONGEST_NAME and fits(NAME)
    rig.app.settings.text_scale = scale
    for player in PEOPLE:
        rig.couch.party.family.remember(replace(player, name=NAME, id=player.name))
    proofreader = Proofreader(rig, monkeypatch)
    said = listen(rig, monkeypatch)
    for steps in WALKS:
        if only and getattr(steps, "func", steps).__name__ not in only.split(","):
            continue
        while len(rig.pads) < 3:
            rig.plug(**XBOX_PAD)
        walk = Walk(rig, proofreader, list(rig.pads))
        walk.home()
        steps(walk)
    for number, picture in enumerate(proofreader.faults.values()):
        pygame.image.save(picture, tmp_path / f"{number}.png")
    assert not proofreader.faults, "\n".join([f"Pictures are in {tmp_path}", *proofreader.faults])
    assert only or proofreader.screens == every_screen()
    assert not unrecorded(said), "\n".join(["Not listed for recording:", *unrecorded(said)])


def test_the_proofreader_finds_each_kind_of_fault(rig, monkeypatch):
    class Sloppy(Scene):
        phase = "sloppy"

        def draw(self, screen):
            paint = Painter(screen, rig.app.settings)
            paint.text("far too many words for it", (500, 100, 100, 40), 40)
            paint.text("edge", (0, 500, 120, 60), 40)
            paint.text("tiny", (500, 300, 200, 60), 40, scale=0.5)
            for words in ("under", "over"):
                paint.text(words, (500, 500, 200, 60), 40)

    proofreader = Proofreader(rig, monkeypatch)
    rig.stack.push(Sloppy())
    proofreader.look()
    assert {fault.partition(" is ")[2] for fault in proofreader.faults} == {
        "cut off",
        "in the outer 5%",
        "too small",
        "over 'under'",
    }
