"""The Show and Panel, played with pads."""

import zlib
from contextlib import closing
from functools import partial
from itertools import pairwise

import pytest

from game.engine.input.actions import Button
from game.engine.wording import word
from game.match_game.flow import Mode, Phase, go_of
from game.match_game.host_lines import LINES, Cue
from game.match_game.screens.studio.skipping import QUIET_WHILE_READING
from game.match_game.voice_lines import Call
from game.rules.match_game.questions import Answer, Question
from tests.support import match_play
from tests.support.one_press import (
    await_pick,
    hurry,
    on_show,
    open_show,
    pick,
    play_out,
    play_question,
    sit,
    start,
)
from tests.support.restart import carry_on, restart
from tests.support.rig import Rig, device_of
from tools.shows.panel import most_loved

A = Button.SOUTH
MATCH, MISS = (0, 0), (0, -1)
HOST_LINES = {line for lines in LINES.values() for line in lines}
BOTH = pytest.mark.parametrize("mode", [Mode.SHOW, Mode.PANEL])


def test_six_people_who_keep_matching_hear_no_line_twice_running(rig):
    pads = sit(rig, 6)
    scene, by_question = match_play.start(rig, Mode.SINGLES), []
    for ranks in [(0, 0, 1, 1, 2, 2)] * 2 + [(0, 0, 0, 1, 1, 1)] * 2:
        rig.until(lambda: scene.state.phase is Phase.ANSWERING)
        rig.said.clear()
        for pad, rank in zip(pads, ranks, strict=True):
            match_play.pick(rig, pad, rank)
        rig.until(lambda: scene.state.phase is Phase.SCORED)
        by_question.append([line for line in rig.said if line in HOST_LINES])
        rig.until(lambda: scene.state.phase is Phase.READING or rig.top is not scene)
        if rig.top is not scene:  # one answer was the favourite twice, so the game offers to bar it
            rig.choose(pads[0], "No, keep it")
    assert all(len(lines) >= 3 for lines in by_question)
    assert all(len(set(one + other)) == len(one + other) for one, other in pairwise(by_question))


def most_loved_rank(scene):
    return on_show(scene).index(most_loved(go_of(scene.state), scene.state.chance("test")))


def test_one_player_wins_a_medal_from_the_panel_and_sees_their_best(rig, written):
    pads = sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    (score,) = play_out(rig, pads, lambda number: (most_loved_rank(scene),)).scores
    assert score >= 15 and rig.top.outcome.winners == ["Dino"]
    assert [won for _, won in rig.top.outcome.prizes] == [True, score >= 21, score >= 25]
    assert rig.couch.party.family.of(rig.couch.party.people[0].player.id).feats["medal"] == 1
    assert rig.said.count("Now for double points!") == 1
    start(rig, Mode.PANEL)
    assert f"Your best: {score}" in written()


def test_the_rival_who_minds_the_tastes_beats_the_other(rig):
    pads = sit(rig, 2)
    scene = start(rig, Mode.PANEL)
    first, second = play_out(rig, pads, lambda _: (most_loved_rank(scene) - 1, most_loved_rank(scene))).scores
    assert first < second and rig.top.outcome.winners == ["Rocket"]


def watch(mode, presses, friend, folder, monkeypatch):
    """Every frame's pixels, sounds, speech and rumbles until the first card turns, and the first pick."""
    monkeypatch.setenv("COUCH_MATCH_HOME", str(folder))  # with no memory of the other game's question
    monkeypatch.setattr("game.engine.audio.system_voice.command", lambda wave: None)
    with closing(Rig()) as rig:
        rig.app.settings.voice_volume = 0
        pads = sit(rig, 2)
        scene = start(rig, mode, seconds=1.5)
        rig.until(lambda: not rig.app.audio.voice.speaking)
        holders, rumbles, frames = [seat.device for seat in scene.seats], [], []
        rig.app.controls.rumble = lambda device, *how: rumbles.append((holders.index(device), *how))

        def frame(dt=0.3):
            rig.app.update(dt)
            if scene.phase != "reveal":
                frames.append((zlib.crc32(rig.draw().get_buffer()), *rig.sounds, *rig.said, *rumbles))

        rig.frame = frame
        for rank in presses:
            rig.press(pads[0], *[Button.RB] * scene.state.current.hands[0])
            pick(rig, pads[0], 0, rank)
        if friend:
            pick(rig, pads[1], 1, 0)
        rig.until(lambda: scene.phase == "reveal", 10)
        return frames, scene.state.current.boards[0]


@pytest.mark.parametrize(
    ("mode", "one", "other", "friend"),
    [
        pytest.param(Mode.SHOW, [0], [1], True, id="a match and a miss"),
        pytest.param(Mode.SHOW, [2, 2], [0, 3], False, id="a change of mind, through Time's Up"),
        pytest.param(Mode.PANEL, [0], [3], True, id="rivals"),
    ],
)
def test_games_that_differ_only_in_a_pick_are_the_same_until_the_reveal(
    mode, one, other, friend, tmp_path, monkeypatch
):
    frames, board = watch(mode, one, friend, tmp_path / "one", monkeypatch)
    other_frames, other_board = watch(mode, other, friend, tmp_path / "other", monkeypatch)
    assert board and other_board and board != other_board
    assert frames == other_frames and "hand" in frames[-1]


@BOTH
def test_times_up_is_called_on_a_player_who_does_not_pick(rig, mode):
    pads = sit(rig, 2)
    scene = start(rig, mode, seconds=5)
    pick(rig, pads[0], 0, 0)
    rig.until(lambda: scene.phase == "times-up")
    rig.press(pads[1], A)
    rig.until(lambda: scene.state.played == 1)
    assert scene.state.current.boards[1] is None and scene.state.scores[-1] == 0
    assert rig.said.count(Call.TIMES_UP) == rig.sounds.count("buzzer") == 1


def test_quick_fire_has_six_seconds_after_the_reading(rig):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    for _ in range(8):
        play_question(rig, pads, MISS)
    rig.until(lambda: not rig.app.audio.voice.speaking)
    rig.wait(5.4)
    assert scene.phase == "hurry"
    rig.wait(0.8)
    assert scene.phase == "times-up"


@BOTH
def test_a_pause_and_a_lost_pad_stop_the_clock_and_keep_the_picks(rig, mode):
    one, two = sit(rig, 2)
    scene = start(rig, mode, seconds=10)
    pick(rig, one, 0, 0)
    rig.until(lambda: scene.state.current.elapsed > 1)
    rig.press(one, Button.START)
    paused = scene.state
    rig.wait(15)
    assert scene.state == paused
    rig.choose(one, "Resume")
    rig.unplug(two)
    assert rig.top.phase == "reconnect"
    lost = scene.state
    rig.wait(15)
    assert scene.state == lost and lost.current.elapsed > paused.current.elapsed
    two = rig.plug()
    rig.press(two, A)
    rig.until(lambda: rig.top is scene, 10)
    rig.wait(QUIET_WHILE_READING)
    pick(rig, two, 1, 0)
    assert scene.state.current.boards[:2] == (on_show(scene)[0].text,) * 2


@BOTH
@pytest.mark.parametrize("phase", [Phase.READING, Phase.ANSWERING, Phase.REVEAL, Phase.SCORED])
def test_continue_takes_up_a_question_and_scores_it_once(rig, mode, phase):
    pads = sit(rig, 2)
    before = open_show(rig, mode)
    await_pick(rig)
    pick(rig, pads[0], 0, 0)
    if phase is not Phase.ANSWERING:
        pick(rig, pads[1], 1, 0)
    if phase is Phase.READING:  # of the second question, since a game with no move is not kept
        rig.until(lambda: before.state.phase is phase)
    played, had = before.state.played, before.state.scores
    rig.until(lambda: before.state.phase is phase)
    restart(rig)
    hurry(rig)
    scene, pads = carry_on(rig)
    if phase is not Phase.SCORED:
        assert scene.state.current.question == before.state.current.question
        assert scene.state.current.wall_of(1) == before.state.current.wall_of(1)
    if phase in (Phase.READING, Phase.ANSWERING):
        await_pick(rig)
        rig.wait(QUIET_WHILE_READING)
        for seat in range(phase is Phase.ANSWERING, 2):
            pick(rig, pads[seat], seat, 0)
    rig.until(lambda: scene.state.asked == played + 2)
    boards = scene.state.unscored.asking.boards
    assert boards[0] == boards[1] == before.state.current.question.known[0]
    assert scene.state.played == played + 1
    won = 10 if mode is Mode.SHOW else boards[2:].count(boards[0])
    assert scene.state.scores == tuple(score + won for score in had)


@BOTH
def test_two_children_share_one_pad(rig, mode, written):
    (pad,) = sit(rig, 1)
    rig.couch.party.add_sharer(device_of(pad))
    scene = start(rig, mode)
    pick(rig, pad, 0, 1)
    rig.until(lambda: scene.phase == "next-turn")
    rig.press(pad, Button.NORTH)  # still the first child's thumb
    rig.wait(0.8)
    assert "Pass the pad to Rocket" in written() and Call.PASS_PAD in rig.said
    rig.press(pad, Button.NORTH)
    rig.wait(QUIET_WHILE_READING)
    assert scene.state.current.boards[1] is None
    pick(rig, pad, 1, 2)
    rig.until(lambda: scene.state.phase is Phase.REVEAL, 5)
    assert list(scene.state.current.boards[:2]) == [answer.text for answer in on_show(scene)[1:3]]
    assert Call.HAND_BACK not in rig.said
    rig.until(lambda: scene.state.asked == 2 and scene.state.phase is Phase.ANSWERING)
    assert rig.said.count(Call.HAND_BACK) == 1


def test_the_screen_says_which_free_pad_a_waiting_player_takes(rig, written):
    pads = sit(rig, 2)
    for _ in range(2):
        rig.couch.party.add_sharer(device_of(pads[0]))
    scene = match_play.start(rig, Mode.SINGLES, 4)
    for pad in pads:
        match_play.pick(rig, pad, 0)
    rig.until(lambda: scene.phase == "next-turn")
    rig.wait(0.8)
    calls = [words for words in written() if words.endswith(("to pick!", "'s pad"))]
    assert calls == [
        "Unicorn's turn to pick!",
        "Use Dino's pad",
        "Dragon's turn to pick!",
        "Use Rocket's pad",
    ]
    for pad, rank in zip(pads, (1, 2), strict=True):
        rig.press(pad, A)
        match_play.pick(rig, pad, rank)
    assert scene.state.current.boards == ("A", "A", "B", "C")


@BOTH
def test_a_press_ends_every_beat(rig, mode):
    pads = sit(rig, 2)
    rig.frame = partial(rig.frame, 0.03)
    scene, skipped = open_show(rig, mode, seconds=2), set()
    while scene.state.asked < 2:
        timeline = scene.studio.timeline
        if timeline.busy and timeline.name != "wall":  # which keeps a skipping press from being a pick
            assert timeline.skippable, timeline.name
            beat, pops = timeline.name, rig.sounds.count("pop")
            rig.hold(pads[0], A)
            if rig.sounds.count("pop") > pops and timeline.elapsed <= 0.03:
                skipped.add(beat)
            rig.hold(pads[0], A, down=False)
        else:
            rig.frame()
    assert skipped >= {"goal", "times-up", "boards-up", "reveal", "breath", "scores"}


@pytest.mark.parametrize(
    ("mode", "people", "host_lines"), [(Mode.SHOW, 2, 0), (Mode.PANEL, 1, 1), (Mode.PANEL, 2, 0)]
)
def test_each_board_is_spoken_as_it_turns_and_the_last_waits_for_a_held_breath(rig, mode, people, host_lines):
    pads = sit(rig, people)
    scene = start(rig, mode)
    for seat, rank in enumerate(MISS[:people]):
        pick(rig, pads[seat], seat, rank)
    rig.until(lambda: scene.phase == "boards-up")
    rig.said.clear()
    rig.until(lambda: scene.phase == "breath")
    batches, boards = scene.stage.batches(scene.reveal.order), scene.state.current.boards
    assert len(scene.reveal.turned) == len(scene.seats) - len(batches[-1])
    rig.until(lambda: scene.phase == "scores")
    alike = [word(boards[each[0]]) for each in batches if len({boards[seat] for seat in each}) == 1]
    assert [line for line in rig.said if line in map(word, boards)] == alike
    assert sum(line in LINES[Cue.BREATH] for line in rig.said) == host_lines


@BOTH
def test_tiles_are_lit_and_spoken_one_by_one_on_request(rig, mode):
    pads = sit(rig, 2)
    scene = start(rig, mode)
    rig.wait(12)
    tiles = [word(tile.text) for tile in scene.state.current.wall]
    assert not set(tiles) & set(rig.said)
    rig.press(pads[1], Button.LB)
    for tile in scene.state.current.wall:
        rig.until(lambda tile=tile: scene.studio.tile_reader.lit == tile, 10)
        assert rig.said[-1] == word(tile.text)
    assert [line for line in rig.said if line in tiles] == tiles


def test_a_tile_with_no_picture_is_spoken_unasked(rig):
    sit(rig, 1)
    start(rig, Mode.PANEL, [Question("Name our pet", (Answer("Dog", "🐶"), Answer("Biscuit")))])
    rig.wait(15)
    assert "Biscuit." in rig.said and "Dog." not in rig.said
