"""The Show's reveal, its creature's bow and its look back, through the pads."""

from dataclasses import replace

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game import flow
from game.match_game.art.props import Card
from game.match_game.flow import Mode, Phase, ShowRound
from game.match_game.host_lines import LINES, Cue
from game.match_game.screens.reveal.looking_back import queue_looking_back
from game.match_game.screens.reveal.pile.pile import Pile
from game.match_game.voice_lines import Call
from game.party.players import LONGEST_NAME
from game.rules.match_game.questions import Answer, Placement, Question
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.playing.results import Results
from game.storage.settings import LARGE_TEXT
from tests.support.one_press import await_pick, go_to_question, pick, play_question, sit, start
from tests.support.proofreader import Proofreader

HATS = Question(
    "Name a hat",
    (Answer("Cap", "🧢"), Answer("Crown", "👑"), Answer("Top hat", "🎩"), Answer("Pants", "🩲")),
    picture="🦒",
    placement=Placement.ON,
)


def begin(rig, people, name=ShowRound.THINK_ALIKE, question=None):
    pads = sit(rig, people)
    return pads, start(rig, Mode.SHOW, [question] if question else None, rounds=(name,))


def pile_of(scene):
    return scene.stage.reveal.pile


def answer(rig, pads, ranks, until="scores"):
    for seat, rank in enumerate(ranks):
        pick(rig, pads[seat], seat, rank)
    rig.until(lambda: rig.top.phase == until)


def on_the_picture(pile: Pile):
    return {picks[0].prop: sorted(each.seat for each in picks) for picks in pile.groups.values()}


def test_answers_that_match_become_one_and_its_sticker_peels_off_there(rig):
    pads, scene = begin(rig, 4, question=HATS)
    answer(rig, pads, (0, 1, 0, 2))
    pile = pile_of(scene)
    assert pile.subject.picture == "🦒" and on_the_picture(pile) == {"🧢": [0, 2], "👑": [1], "🎩": [3]}
    (flight,), cap = scene.flying_stickers.flights, pile.place_of_group(0)
    assert flight.picture == "🧢" and cap.centre.distance_to(flight.start.center) < 2


def test_the_giraffe_gets_both_of_a_miss_and_the_host_says_what_is_seen(rig):
    pads, scene = begin(rig, 2, question=HATS)
    answer(rig, pads, (0, 3))
    pile = pile_of(scene)
    assert on_the_picture(pile) == {"🧢": [0], "🩲": [1]}
    assert pile.antic.cue in (Cue.TEETERING, Cue.SQUASHED) and rig.said[-1] in LINES[pile.antic.cue]


def test_until_the_last_answer_is_thrown_a_match_looks_like_a_miss(rig):
    pads, scene = begin(rig, 2, question=HATS)
    asked, seen = scene.state, []
    for last in (0, 3):
        scene.state = asked
        scene.start_or_resume()
        answer(rig, pads, (0, last), until="breath")
        pile = pile_of(scene)
        seen.append([(each.prop, each.size, tuple(each.centre)) for each in pile.arranged.things])
    assert seen[0] == seen[1] and len(seen[0]) == 1


def test_a_phone_is_told_no_answer_that_has_not_left_its_desk_even_when_the_reveal_is_skipped(rig):
    pads, scene = begin(rig, 6, question=HATS)
    answer(rig, pads, (0, 1, 2, 3, 0, 1), until="reveal")
    scene.studio.timeline.elapsed = 0.35
    rig.frame = lambda dt=0.01: rig.app.update(dt)
    assert any(map(pile_of(scene).is_waiting, range(6))) and not scene.on_tv.turned
    rig.press(pads[0], Button.SOUTH)
    assert len(scene.on_tv.turned) == 5 and not any(map(pile_of(scene).is_waiting, range(6)))


def test_a_familys_question_with_no_pictures_is_cards_on_a_seal(rig):
    plain = Question("Name a cousin", tuple(map(Answer, ("Zed", "Yan", "Xia", "Wim"))))
    pads, scene = begin(rig, 2, question=plain)
    answer(rig, pads, (0, 1))
    assert pile_of(scene).subject.picture == "🦭"
    assert on_the_picture(pile_of(scene)) == {Card("Zed"): [0], Card("Yan"): [1]}


def test_in_about_you_the_leader_wears_the_answers(rig):
    mine = replace(HATS, text="Which hat would you wear?", picture="🙂")
    _, scene = begin(rig, 2, ShowRound.ABOUT_YOU, mine)
    assert pile_of(scene).subject.picture == scene.seats[0].player.face


@pytest.mark.parametrize(("ranks", "cue"), [((0, 0, 1), Cue.TUGGING), ((0, 1, 2), Cue.ONE_EACH)])
def test_in_keep_apart_those_who_grab_the_same_thing_tug_at_it(rig, ranks, cue):
    pads, scene = begin(rig, 3, ShowRound.KEEP_APART)
    answer(rig, pads, ranks)
    assert pile_of(scene).conclude(scene.state.current.result.collectors) is cue
    kept = [part.winner for part in pile_of(scene).parts[1:]]
    assert sorted(kept) == ([False, True] if cue is Cue.TUGGING else [True] * 3)


def test_the_creature_keeps_what_was_matched_and_bows_before_it_becomes_a_sticker(rig):
    pads, scene = begin(rig, 2, ShowRound.MAKE_IT)
    worn = play_question(rig, pads, (0, 0)).question.answers[0].picture
    play_question(rig, pads, (0, 1))
    answer(rig, pads, (1, 2), until="bow")
    pile, creature = pile_of(scene), flow.creature_of(scene.state)
    assert [each.prop for each in pile.arranged.things] == [worn] and creature.name in rig.words()
    assert creature.picture in rig.couch.stickers and not scene.flying_stickers.flights
    rig.until(lambda: scene.flying_stickers.flights)
    (flight,) = scene.flying_stickers.flights
    assert scene.phase == "bow" and pile.arranged.subject.box.collidepoint(flight.start.center)


def test_with_less_motion_a_pile_that_goes_wrong_holds_still(rig):
    rig.app.settings.reduced_motion = True
    pads, scene = begin(rig, 2, question=HATS)
    answer(rig, pads, (0, 3))
    frames = set()
    for _ in range(4):
        rig.frame()
        frames.add(pygame.image.tobytes(rig.draw().subsurface(pile_of(scene).area), "RGB"))
    assert len(frames) == 1


@pytest.mark.parametrize(("name", "most"), [(ShowRound.THINK_ALIKE, 10.0), (ShowRound.QUICK_FIRE, 6.0)])
def test_six_people_can_soon_pick_again(rig, name, most):
    """The seconds are simulated ones."""
    pads, scene = begin(rig, 6, name)
    frames = []
    for seat in range(6):
        pick(rig, pads[seat], seat, seat % 2)
    rig.rate, rig.frame = 20, lambda dt=0.05: (frames.append(dt), rig.app.update(dt))
    rig.until(lambda: scene.state.asked == 2 and scene.studio.takes_answers)
    assert sum(frames) <= most


def test_a_show_looks_back_before_its_results_and_a_press_skips_each_part(rig):
    pads, scene = begin(rig, 2)
    go_to_question(rig, scene, 5)
    for ranks in ((0, 0), (0,)):  # a question that runs out of time is counted too
        play_question(rig, pads, ranks)
    await_pick(rig)
    answer(rig, pads, (0, 1), until="replay")
    assert scene.state.phase is Phase.OVER and rig.said[-2:] == [Call.SEE_THAT_AGAIN, Call.SILLIEST_PILE]
    rig.wait(0.8)
    rig.press(pads[0], Button.SOUTH)
    assert scene.phase == "most-alike" and "You matched on 1 of 3 questions!" in rig.words()
    rig.wait(0.8)
    rig.press(pads[1], Button.SOUTH)
    assert isinstance(rig.top, Results)


@pytest.mark.parametrize("placement", Placement)
def test_the_longest_words_can_be_read_on_the_desks_the_cards_and_the_look_back(rig, monkeypatch, placement):
    rig.app.settings.text_scale = LARGE_TEXT
    words = tuple(Answer(f"{letter}ammoth woolly mushrooms"[:LONGEST_ANSWER]) for letter in "MWBC")
    pads, scene = begin(rig, 6, question=replace(HATS, answers=words, placement=placement))
    for member in scene.seats:
        member.player = replace(member.player, name="Wilhelmina"[:LONGEST_NAME])
    proofreader = Proofreader(rig, monkeypatch)
    answer(rig, pads, (0, 1, 0, 2, 3, 0))
    rig.wait(1.4)
    proofreader.look()
    scene.studio.timeline.clear()
    queue_looking_back(scene.studio, lambda part: setattr(scene, "looking_back", part))
    for phase in ("replay", "most-alike"):
        rig.until(lambda phase=phase: scene.phase == phase)
        rig.wait(3)
        proofreader.look()
    assert not list(proofreader.faults)
