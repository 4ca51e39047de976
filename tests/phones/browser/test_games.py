from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.computer import advise
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import built_in_stages
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.questions import all_questions
from game.rules.cubes.board import HouseRules
from game.rules.cubes.grid import SLOTS, mirror
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.title.title import Title
from tests.support.cube_play import near_a_line, opened, settle
from tests.support.cube_positions import position
from tests.support.match_phones import open_game, start
from tests.support.match_play import FRUIT, pick, seated_pads
from tests.support.one_press import hurry
from tests.support.results import see_results

_POOR_BADGES = """() => [...document.querySelectorAll(".grid .badge:not([hidden])")].filter((badge) => {
    badge.style.pointerEvents = "auto";
    const { left, top, width, height } = badge.getBoundingClientRect();
    const corner = document.elementFromPoint(left + 0.8 * width, top + 0.2 * height);
    return corner !== badge || Math.min(width, height) < 0.5 * badge.parentElement.offsetHeight;
}).map((badge) => badge.dataset.picture)"""
_LEAST_MARGIN = """() => Math.min(...[...document.querySelectorAll(".buttons .label")].map(
    (label) => label.parentElement.getBoundingClientRect().right - label.getBoundingClientRect().right))"""


@pytest.fixture(autouse=True)
def title(rig):
    rig.stack.push(Title(rig.couch))


@pytest.fixture
def phones(new_phone):
    both = [new_phone(), new_phone()]
    for phone, name in zip(both, ("Nana", "<i>Jo"), strict=True):
        phone.sit_down(name)
    return both


@pytest.mark.every_browser
def test_two_phones_and_two_pads_play_a_whole_team_game(rig, phones):
    hurry(rig)
    pads = seated_pads(rig, 2)
    scene = open_game(rig, Mode.TEAM, all_questions(), answer_by=AnswerBy.PICK)
    asked = 0
    while True:
        rig.until(lambda: rig.top is not scene or (scene.on_tv.takes_answers and scene.view.still_answering))
        if rig.top is not scene:
            break
        asked += 1
        question = scene.state.current.question
        best = question.answers[0].text
        for phone in phones:
            phone.catch_up()
            assert phone.faults_of_layout() == []
        phones[0].tap(best)
        if phones[1].page.is_visible("#text"):
            phones[1].type(best)
            phones[1].tap("Send")
        else:
            phones[1].tap(best)
        phones[1].until(lambda: scene.state.current.hands[1])
        assert scene.state.current.boards[:2] == (best, best)
        for rank, pad in enumerate(pads):
            pick(rig, pad, rank)
        rig.until(lambda: not scene.on_tv.takes_answers)
    assert asked > 1 and 0 in scene.state.winners
    see_results(rig)
    for phone in phones:
        phone.until_it_says(rig.top.outcome.headline)
        phone.until(phone.choice("Play again").is_visible)


@pytest.mark.every_browser
def test_a_word_outlives_a_reload_and_counts_at_times_up_without_being_sent(rig, phones):
    scene = start(rig, answer_by=AnswerBy.WRITE)
    writer, other = phones
    writer.type("<b>ban")
    writer.page.reload()
    writer.until_shown("#text")
    assert writer.page.input_value("#text") == "<b>ban" and writer.page.inner_text("#you") == "Nana"
    writer.type("ana")
    writer.until(lambda: scene.state.current.boards[0] == "<b>banana")
    other.catch_up()
    assert "ban" not in other.page.inner_text("body")
    rig.until(lambda: scene.state.phase is not Phase.ANSWERING)
    rig.until(lambda: {0, 1} <= set(scene.on_tv.turned))
    other.until_it_says("Nana: <b>banana")
    writer.until_it_says("<i>Jo: No answer")


def test_the_question_and_the_box_stay_in_sight_above_a_keyboard(rig, phones):
    longest = max((each for each in all_questions() if len(each.answers) > 4), key=lambda it: len(it.text))
    start(rig, Mode.TEAM, [longest], answer_by=AnswerBy.WRITE)
    phone = phones[0]
    phone.type("jam")
    for size in ((320, 240), (375, 330), (667, 150)):
        phone.resize(size)
        for part in ("#title", "#clock", "#text", "#send"):
            box = phone.page.locator(part).bounding_box()
            assert box["y"] >= 0 and box["y"] + box["height"] <= size[1], (size, part)


def at_the_cubes(rig, **options):
    state = flow.new_game(flow.Options(secret_sides=True, **options), 5)
    rig.stack.push(scene := CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[0], state))
    settle(rig, scene)
    return scene


def push(rig, scene, phones):
    """Whoever's turn it is makes a good push, by tapping."""
    seat = scene.state.to_act
    phone = phones[seat]
    if scene.state.phase is flow.Phase.PUSHING:
        slot, face = advise(flow.view(scene.state, seat))
        phone.tap(phone.page.locator(".grid .choice").nth(mirror(slot, seat)))
        phone.tap(phone.page.locator(".strip .choice").nth(face))
    phone.tap(phone.page.locator(".buttons .choice").first)
    settle(rig, scene)


def test_two_phones_play_secret_sides_and_each_shows_only_its_own(rig, phones):
    hurry(rig)
    scene = at_the_cubes(rig)
    names = [each.name for each in built_in_stages()[0].characters]
    while rig.top is scene:
        for seat, phone in enumerate(phones):
            phone.catch_up()
            side = scene.state.match.side(seat)
            own = [side[mirror(place, seat)] for place in SLOTS]
            shown = phone.page.locator(".grid .label").all_text_contents()
            assert shown == ["Gap" if each is None else names[each] for each in own]
        push(rig, scene, phones)
    assert len(scene.state.winners) == 1
    see_results(rig)
    for phone in phones:
        phone.until_it_says(rig.top.outcome.headline)


def test_hammers_and_padlocks_are_large_and_uncovered_and_words_keep_off_their_buttons_edges(rig, phones):
    house, shields = HouseRules(), (None, (20, 21, 22, 23, 24))
    match = position(far=(20, 21, 22, 23), house=house, shields=shields, last_slots=(None, 16), pushes=2)
    state = replace(opened(tournament=True, hammers=(2, 2)), match=match, earlier=(match,))
    rig.stack.push(scene := CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[0], state))
    settle(rig, scene)
    phone = phones[0]
    phone.tap(phone.page.locator(".grid .choice").nth(21))
    phone.page.evaluate("document.fonts.ready")
    for size in phone.at_every_size():
        assert not phone.scrolls and phone.faults_of_layout() == [], size
        assert phone.page.evaluate(_POOR_BADGES) == [] and phone.page.evaluate(_LEAST_MARGIN) >= 3, size
    phone.resize((640, 360))
    assert not phone.scrolls and phone.page.locator(".strip .choice").first.bounding_box()["height"] >= 50


def test_the_grid_the_cube_the_cards_and_push_fit_every_screen_with_no_scrolling(rig, phones):
    scene = at_the_cubes(rig, tournament=True, choose_cards=False)
    for _ in range(3):
        push(rig, scene, phones)
    phone = phones[scene.state.to_act]
    phone.catch_up()
    assert phone.page.locator(".cards .choice").count() == 2 and phone.choice("Undo").is_visible()
    for size in phone.at_every_size():
        assert not phone.scrolls and phone.faults_of_layout() == [], size


def test_a_long_question_with_a_box_and_eight_tiles_fits_a_phone(rig, phones):
    question = replace(FRUIT, text="Name something a penguin would buy with its pocket money")
    start(rig, questions=[question])
    phones[0].tap("A")
    assert phones[0].choice("Stop and ask the host").is_visible()
    assert not phones[0].scrolls and phones[0].faults_of_layout() == []


def test_lit_slots_glow_and_the_question_about_a_four_fits(rig, phones):
    state = near_a_line(secret_sides=True, helping_hand=HelpingHand(0, 2))[0]
    rig.stack.push(scene := CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[0], state))
    settle(rig, scene)
    phone = phones[0]
    phone.tap("Hint")
    assert phone.page.locator(".grid .lit").count() == phone.page.locator(".grid :enabled").count() == 3
    scene.aim.slots[0], scene.aim.face = 21, 2
    scene.turn.finish(0)
    phone.until_it_says("break your four")
    for size in phone.at_every_size():
        assert not phone.scrolls and phone.faults_of_layout() == [], size
