"""Where a spell of mashing begins. Each starts on the title screen, and goes where chance seldom would."""

from functools import partial

import pygame

from game import background
from game.cubes import flow
from game.cubes.journey.stops import GATES, PUZZLE_STOPS, SURPRISE
from game.cubes.pairs import LOSSES_FOR_AN_OFFER, Pairs
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.lesson.offer import LessonOffer, note_offered
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.screens.play.scene import CubeScene, start_game
from game.cubes.screens.rival_match import challenge
from game.cubes.screens.set_up.screen import CubeSetup
from game.cubes.stages import built_in_stages
from game.engine.input.actions import MOUSE, Button
from game.match_game.card_box import CardBox
from game.match_game.flow import AnswerBy, Mode
from game.match_game.library import Library, built_in_editions
from game.match_game.screens.set_up.barred_list import BarredList
from game.match_game.screens.set_up.deck_file_menu import DeckFileMenu
from game.match_game.screens.set_up.editions import Editions
from game.match_game.screens.set_up.questions_page import QuestionsPage
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.seating import Practised
from game.match_game.stored import MatchChoices
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.controllers.controller_test import ControllerTest
from game.shell.controllers.remap import Remap
from game.shell.grown_ups.credits import Credits
from game.shell.grown_ups.family.player_page import PlayerPage, family_offer
from game.shell.grown_ups.screen import GrownUps
from game.shell.grown_ups.settings import SettingsScreen
from game.shell.lobby.gathering import CALM
from game.shell.lobby.lobby import Lobby
from game.shell.menus.choose import Choose
from game.shell.menus.phone_invitation import Invitation
from game.shell.photos.album_screen import AlbumScreen
from game.shell.screen_choice import ScreenChoice
from game.shell.sticker_book.screen import StickerBook
from game.shell.title.continuing import continue_game
from game.shell.title.title import LEFT_ALONE, Title
from tests.support.cube_play import near_a_line
from tests.support.dropping import BROKEN, COUSINS, finish_reading, save
from tests.support.grown_ups import fill_family
from tests.support.journey import come_as_far_as
from tests.support.listening import plug_joystick, work
from tests.support.match_play import FRUIT
from tests.support.one_press import open_show
from tests.support.phone import seat_phone, wait_for
from tests.support.results import page, win_tonight
from tests.support.rig import device_of
from tests.support.stickers import fifty_players, fill_the_album


def open_screens(rig, *screens, sharer=False, pads=None):
    """`pads` is how many of the pads take a seat, if not all."""
    rig.stack.push(Lobby(rig.couch))
    for pad in rig.pads[:pads]:
        rig.seat(pad)
    if sharer:
        rig.couch.party.add_sharer(device_of(rig.pads[0]), next(iter(rig.couch.party.absent), None))
    for screen in (Choose, *screens):
        rig.stack.push(screen(rig.couch))
    return rig.top


def cubes(rig, state):
    setup = open_screens(rig, CubeSetup)
    seats = setup.seats[: state.options.players]
    rig.stack.push(CubeScene(rig.couch, seats, built_in_stages()[1], state))


def lesson_offer(rig):
    setup = open_screens(rig, CubeSetup)
    options = flow.Options(tournament=True).helped(HelpingHand(1, 2))
    lesson = partial(Tutorial, rig.couch, setup.seats[:2], setup.stage, options, setup.start)
    rig.stack.push(LessonOffer(rig.couch, setup.seats[:2], lesson, setup.start))


def help_offer(rig):
    setup = open_screens(rig, CubeSetup)
    for _ in range(LOSSES_FOR_AN_OFFER):
        rig.couch.shared(Pairs).note_loss(setup.seats[:2], 0)
    rig.stack.push(start_game(rig.couch, setup.seats[:2], setup.stage, flow.Options(hammers=(2, 2))))


def a_line(rig, **options):
    state, slot, face = near_a_line(**options)
    cubes(rig, flow.step(state, flow.Push(0, slot, face))[0])


def lit_slots(rig, step=2):
    cubes(rig, flow.new_game(flow.Options(tournament=True, open_cards=True).helped(HelpingHand(0, step)), 3))


def own_four(rig):
    """A push that would break it has just been asked about."""
    cubes(rig, near_a_line()[0])
    game = rig.top
    game.show.timeline.clear()
    rig.frame()
    game.aim.slots[0], game.aim.face = 21, 2
    game.turn.finish(0)


def rewards(rig):
    """A game is about to end, and has filled whole pages."""
    a_line(rig)
    win_tonight(rig.couch, [*page("party").stickers, *page("toys").stickers])


def last_game(rig):
    a_line(rig)
    rig.couch.last_game = True


def questions(rig, way, mode, sharer):
    setup = open_screens(rig, MatchSetup, sharer=sharer)
    setup.choices = MatchChoices(answer_by=way, time=30.0, short_game=True)
    setup.mode = mode
    rig.stack.push(setup.start())


def one_press(rig, mode, pads, sharer=False):
    setup = open_screens(rig, MatchSetup, sharer=sharer, pads=pads)
    setup.mode = mode
    rig.stack.push(setup.start())


def show(rig, people, rounds, questions=None, keys=(), **options):
    """Two have a pad each. More have a pad for every two, and share them unless they have these `keys`."""
    open_screens(rig, pads=max(2, people // 2))
    party = rig.couch.party
    for device in keys:
        rig.join(device)
    for pad in rig.pads[: people - len(party.people)]:
        party.add_sharer(device_of(pad), next(iter(party.absent), None))
    return open_show(rig, Mode.SHOW, questions, rounds=rounds, **options)


def secret_pick(rig, mode=Mode.SHOW):
    """One pad and the mouse, whose player has asked to pick."""
    setup = open_screens(rig, MatchSetup, pads=1)
    rig.join(MOUSE)
    rig.couch.party_changed()
    rig.app.settings.own_pace = False  # which mashing may have turned on
    rig.couch.shared(Practised).add(rig.couch.party.people)
    setup.choices, setup.mode = MatchChoices(), mode
    finish_reading(rig)
    rig.couch.shared(Library).play_only(built_in_editions())  # a family's question may have no tiles
    rig.stack.push(setup.start())
    rig.until(lambda: rig.top.phase == "answering")
    rig.click((1700, 990))


def chosen(rig, setup, label):
    screen = open_screens(rig, setup)
    screen.choices.journey_for = ()
    for wanted in ("More options", label):
        next(row for row in screen.rows() if row.label == wanted).act()


def sides(rig):
    """The first pad is shared."""
    setup = open_screens(rig, CubeSetup, sharer=True)
    note_offered(rig.couch, rig.couch.party.people)
    setup.choices.rulebook, setup.choices.journey_for = False, ()
    rig.stack.push(setup.start())


def journey(rig, stop=GATES[-1], pads=1, sharer=False):
    """The map, for travellers who have come as far as this stop."""
    open_screens(rig, CubeSetup, pads=pads, sharer=sharer)
    note_offered(rig.couch, rig.couch.party.people)
    for member in rig.couch.party.people:
        come_as_far_as(rig.couch, member, stop)
    rig.stack.push(JourneyMap(rig.couch, stop, passed=False))
    return rig.top


def puzzle(rig, stop, pads=1, sharer=False):
    journey(rig, stop, pads, sharer)
    rig.press(rig.pads[0], Button.SOUTH)
    background.puzzles.finish()
    rig.frame()
    return rig.top


def rival(rig, place=0):
    """One person is about to meet this rival."""
    open_screens(rig, CubeSetup, pads=1)
    note_offered(rig.couch, rig.couch.party.people)
    rig.stack.push(challenge(rig.couch, rig.couch.party.people, place, partial(Title, rig.couch)))


def grown_ups_in_a_game(rig):
    a_line(rig)
    rig.top.pause()
    rig.couch.open_grown_ups()


def family(rig, row):
    """It starts on what this row of a player's page opens, in a family of fifty."""
    fill_family(rig, 50)
    open_screens(rig, GrownUps)
    family_offer(rig.couch).act()
    rig.stack.push(page := PlayerPage(rig.couch, rig.couch.party.family.players[0].id))
    next(each for each in page.rows() if each.label == row).act()


def full_sticker_book(rig):
    fill_the_album(rig.couch)
    fifty_players(rig)
    open_screens(rig, StickerBook)


def barred_words(rig):
    rig.couch.shared(CardBox).bar(FRUIT, "A")
    open_screens(rig, GrownUps, QuestionsPage, lambda couch: BarredList(couch, couch.shared(CardBox)))


def dropped_files(rig):
    setup = open_screens(rig, MatchSetup)
    for name, text in (("cousins.csv", COUSINS), ("broken.csv", BROKEN)):
        path = save(rig.couch.store.folder / "desktop", name, text)
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    rig.couch.shared(Library).reread()
    rig.stack.push(setup.start())
    finish_reading(rig)


def own_deck(rig):
    open_screens(rig, GrownUps, QuestionsPage, Editions)
    rig.press(rig.pads[0], Button.LEFT, Button.NORTH)
    finish_reading(rig)


def deck_file(rig):
    open_screens(rig, GrownUps, QuestionsPage, Editions)
    rig.stack.push(DeckFileMenu(rig.couch, save(rig.couch.store.folder / "decks", "Spare.csv", COUSINS)))


def editor(rig):
    open_screens(rig, GrownUps, QuestionsPage, Editions)
    rig.press(rig.pads[0], Button.SELECT, Button.SOUTH)


def saved_game(rig):
    a_line(rig)
    for key, game in rig.couch.saves.newest_first[:1]:
        continue_game(rig.couch, key, game)


def naming(rig):
    rig.press(rig.pads[0], Button.NORTH)
    rig.wait(CALM + 0.1)
    rig.press(rig.pads[0], *[Button.NORTH] * rig.top.gathering.shows_faces, Button.SELECT)


def faces(rig):
    """Everybody is looking for their own among fifty."""
    fill_family(rig, 50)
    rig.stack.push(lobby := Lobby(rig.couch))
    for pad in rig.pads:
        lobby.join(device_of(pad))


def late_arrival(rig):
    fill_family(rig, 50)
    open_screens(rig, pads=1)
    rig.press(rig.pads[1], Button.SOUTH)


def left_alone(rig):
    rig.wait(LEFT_ALONE + 3)


def unknown_pad(rig):
    stick = plug_joystick(rig)
    work(rig, stick, 0)
    rig.wait(0.5)
    rig.unplug(stick)


def invitation(rig):
    rig.stack.push(Lobby(rig.couch))
    rig.seat(rig.pads[0])
    rig.couch.phones.switch_on()
    rig.stack.push(Invitation(rig.couch))
    wait_for(rig, lambda: rig.couch.phones.listening)


def lost_phone(rig):
    open_screens(rig, pads=1)
    phone = seat_phone(rig)
    phone.sleep()
    rig.app.controls.phones.discard(phone.device)  # as when it has stayed away on its turn
    rig.stack.push(CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[1], near_a_line()[0]))
    rig.until(lambda: rig.top.phase == "reconnect")


CORNERS = [
    *[lambda rig: None] * 4,
    *[partial(open_screens, sharer=sharer) for sharer in (False, True)],
    *[
        partial(cubes, state=flow.new_game(flow.Options(tournament=each, choose_cards=False), 3))
        for each in (False, True)
    ],
    partial(a_line, snatch=True),
    lit_slots,
    own_four,
    rewards,
    last_game,
    partial(a_line, tournament=True),
    *[
        partial(questions, way=way, mode=mode, sharer=mode is Mode.SINGLES)
        for way in AnswerBy
        for mode in (Mode.TEAM, Mode.SINGLES)
    ],
    *[partial(one_press, mode=Mode.PANEL, pads=pads) for pads in (1, 2)],
    partial(one_press, mode=Mode.SHOW, pads=2),
    partial(one_press, mode=Mode.SHOW, pads=1, sharer=True),
    secret_pick,
    lesson_offer,
    help_offer,
    sides,
    *[partial(chosen, setup=CubeSetup, label=label) for label in ("Learn to play", "Choose a stage")],
    *[
        lambda rig, screen=screen: rig.stack.push(screen(rig.couch))
        for screen in (GrownUps, SettingsScreen, Credits, Remap, ControllerTest, AlbumScreen, ScreenChoice)
    ],
    journey,
    partial(journey, stop=PUZZLE_STOPS[9], pads=2),
    partial(puzzle, stop=PUZZLE_STOPS[4], sharer=True),
    partial(puzzle, stop=SURPRISE, pads=2),
    full_sticker_book,
    grown_ups_in_a_game,
    rival,
    *[partial(family, row=row) for row in ("Rename", "Merge with another", "Remove")],
    barred_words,
    naming,
    faces,
    late_arrival,
    left_alone,
    dropped_files,
    own_deck,
    deck_file,
    editor,
    *[saved_game] * 2,
    unknown_pad,
    invitation,
    lost_phone,
]
