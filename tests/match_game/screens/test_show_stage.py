"""What The Show's stage tells the room, round by round and in the finale."""

from itertools import combinations

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import POOL, WAYS, Mode, ShowRound, finale_of, go_of
from game.match_game.screens.layout import DESKS
from game.match_game.screens.stages.show.small_copy import symbols_for
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.players import READY
from game.match_game.voice_lines import LAMP_LINES, Call
from game.rules.match_game.questions import Answer
from game.shell.playing.flying_stickers import ALBUM
from game.shell.playing.results import Results
from game.ui.painter import Painter
from game.ui.palette import SAFE
from tests.support.contrast import contrast_with_white
from tests.support.one_press import await_pick, go_to_finale, open_show, pick, play_question, sit, start
from tests.support.rig import device_of

MATCH, MISS = (0, 0), (0, 1)
WITH_TILES = [name for name in POOL if name is not ShowRound.OWN_WORDS]


@pytest.fixture
def pictured(rig, monkeypatch):
    """Gives the pictures that are on the screen, each with its middle and its size."""
    seen, picture = [], Painter.picture

    def watched(paint, source, centre, size, scale=1, angle=0):
        if scale:
            seen.append((source, centre, size))
        picture(paint, source, centre, size, scale, angle)

    def look():
        seen.clear()
        rig.draw()
        return list(seen)

    monkeypatch.setattr(Painter, "picture", watched)
    return look


def count(pictures, emoji, at_least=0):
    return sum(source == emoji and size >= at_least for source, _, size in pictures)


def test_no_two_rounds_look_alike_and_white_words_can_be_read_on_each():
    looks = [each.look for each in WAYS[Mode.SHOW].rounds]
    for part in ("colour", "emblem", "entrance", "skits", "line"):
        assert len({getattr(look, part) for look in looks}) == len(looks), part
    assert all(contrast_with_white(look.colour) >= 4.5 for look in looks)


def test_each_round_opens_with_one_line_and_the_first_shows_how_to_keep_a_secret(rig, pictured):
    sit(rig, 3)
    rounds = (ShowRound.WHO_HERE, ShowRound.KEEP_APART)
    scene = open_show(rig, Mode.SHOW, rounds=rounds, seconds=1)
    rig.until(lambda: scene.phase == "secret")
    rig.wait(2)
    assert count(pictured(), "🤫") == 1 and count(pictured(), "🔒") == 2
    rig.until(lambda: scene.state.played == 3 and scene.phase == "goal")
    for prize, times in (("💥", 1), ("⭐", 2)):
        rig.until(lambda prize=prize, times=times: count(pictured(), prize) == times, 4)
    lines = [POOL[name].look.line for name in rounds]
    said = [line for line in rig.said if line in (*lines, Call.KEEP_SECRET)]
    assert said == [lines[0], Call.KEEP_SECRET, lines[1]]


@pytest.mark.parametrize("people", [2, 3, 6])
def test_the_question_has_its_picture_and_each_player_their_own_copy(rig, people, pictured):
    sit(rig, people)
    for name in (each for each in WITH_TILES if people > 2 or each is not ShowRound.WHO_HERE):
        scene = start(rig, Mode.SHOW, rounds=(name,))
        current, pictures = scene.state.current, pictured()
        assert count(pictures, current.question.picture, at_least=170) or name is ShowRound.MAKE_IT
        tiles = [tile for seat in range(people) for tile in scene.stage.tiles_of(seat)]
        assert len(tiles) == people * len(current.wall) and all(SAFE.contains(tile.rect) for tile in tiles)
        for tile in tiles:
            assert any(it == tile.answer.picture and tile.rect.collidepoint(at) for it, at, _ in pictures)
        assert not any(one.rect.collidepoint(other.rect.center) for one, other in combinations(tiles, 2))
        for answer in current.wall:
            assert count(pictures, answer.picture, at_least=110) >= (2 if people == 2 else 1)
        rig.stack.pop()


def square(centre, size):
    return pygame.Rect(0, 0, size, size).move_to(center=centre)


@pytest.mark.parametrize("people", [3, 4, 6])
@pytest.mark.parametrize("name", [ShowRound.QUICK_FIRE, ShowRound.THINK_ALIKE])
def test_the_board_points_to_no_button_and_each_desk_has_large_pictures(rig, people, name, pictured):
    sit(rig, people)
    scene = start(rig, Mode.SHOW, rounds=(name,))
    rig.wait(1)
    wall, pictures = scene.state.current.wall, pictured()
    tiles = [tile.rect for seat in range(people) for tile in scene.stage.tiles_of(seat)]
    on_desks = [size for _, at, size in pictures if square(at, 1).collidelist(tiles) >= 0]
    assert len(on_desks) == len(tiles) and min(on_desks) >= 94
    answers, desks_top = {answer.picture for answer in wall}, min(tile.top for tile in tiles)
    board = [at for it, at, size in pictures if it in answers and size == 110 and at[1] < desks_top]
    columns, rows = ({at[axis] for at in board} for axis in (0, 1))
    assert (len(board), len(columns), len(rows)) == (len(wall), len(wall) // 2, 2)


@pytest.mark.parametrize(("people", "finale"), [(2, False), (6, False), (2, True)])
def test_a_bubble_leaves_its_players_name_to_be_read(rig, people, finale):
    sit(rig, people)
    scene = start(rig, Mode.SHOW, rounds=(ShowRound.THINK_ALIKE,))
    if finale:
        go_to_finale(rig, scene)
    name = rig.words()[scene.studio.name(0)]
    before = pygame.image.tobytes(rig.draw().subsurface(name), "RGB")
    for hint in Hint:
        scene.studio.gestures[0].bubble.show(hint)
        assert hint.value[1] in rig.words()
        assert pygame.image.tobytes(rig.draw().subsurface(name), "RGB") == before


def test_the_album_stays_below_the_desks(rig, pictured):
    sit(rig, 4)
    scene = start(rig, Mode.SHOW)
    scene.flying_stickers.launch("🐷", pygame.Rect(900, 400, 100, 100))
    rig.wait(2.2)
    (album,) = [square(at, size * 3 // 2) for it, at, size in pictured() if it == ALBUM]
    assert album.top >= DESKS.bottom - 4


def test_a_finale_tiles_picture_keeps_clear_of_its_mark(rig, pictured):
    sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_finale(rig, scene)
    rig.wait(1)
    pictures = pictured()
    for tile in scene.stage.tiles_of(0):
        (picture,) = [square(at, size) for _, at, size in pictures if tile.rect.collidepoint(at)]
        mark = square((0, 0), 52).move_to(topright=tile.rect.topright)
        assert picture.width >= 110 and tile.rect.contains(picture) and not picture.colliderect(mark)


def test_a_small_copy_tells_apart_answers_that_have_no_picture_of_their_own():
    answers = [Answer("Cat", "🐱"), Answer("Tom", "🐭"), Answer("Jerry", "🐭"), Answer("Biscuit")]
    symbols = symbols_for(answers)
    assert list(symbols) == answers[1:] and len(set(symbols.values())) == 3


def test_it_is_plain_who_leads_who_has_picked_and_who_is_waited_for(rig, pictured):
    pads = sit(rig, 3)
    rig.couch.party.add_sharer(device_of(pads[0]))
    scene = start(rig, Mode.SHOW, rounds=(ShowRound.ABOUT_YOU,))
    pick(rig, pads[1], 1, 0)
    desks = [
        scene.stage.tiles_of(seat)[0].rect.union(scene.stage.tiles_of(seat)[1].rect) for seat in range(4)
    ]

    def desks_under(x):
        return [seat for seat, desk in enumerate(desks) if desk.inflate(140, 0).left < x < desk.right + 70]

    assert desks_under(rig.words()["About me"].centerx) == [0]
    assert [rig.draw().get_at(desk.center)[:3] == READY for desk in desks] == [False, True, False, False]
    doing = {it: [] for it in "💭⏳"}
    for picture, (x, _), _ in pictured():
        doing.get(picture, []).extend(desks_under(x))
    assert doing == {"💭": [0, 2], "⏳": [3]}


def test_a_borrowed_pad_is_named(rig, written):
    pads = sit(rig, 2)
    for _ in range(2):
        rig.couch.party.add_sharer(device_of(pads[0]))
    scene = start(rig, Mode.SHOW)
    for seat, pad in enumerate(pads):
        pick(rig, pad, seat, 0)
    rig.until(lambda: scene.phase == "next-turn")
    assert {"Pass the pad to Unicorn", "Use Rocket's pad"} <= set(written())
    rig.wait(0.8)
    for seat, pad in enumerate(pads, 2):
        rig.press(pad, Button.NORTH)
        rig.wait(1.6)
        pick(rig, pad, seat, 0)
    assert len(set(scene.state.current.boards)) == 1


@pytest.mark.parametrize(("score", "stars"), [(0, 0), (1000, 3)])
def test_stars_turn_into_hearts_as_the_finale_opens(rig, score, stars, pictured):
    sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_finale(rig, scene, score)
    assert rig.sounds.count("point") == stars
    assert (Call.STARS_TO_HEARTS if stars else Call.TWO_HEARTS) in rig.said
    assert count(pictured(), "❤️", at_least=120) == 2 + stars


def test_only_the_two_who_are_up_have_tiles_and_the_studio_is_dark(rig, written):
    pads = sit(rig, 6)
    scene = start(rig, Mode.SHOW)
    corner = pygame.Rect(0, 100, 90, 700)
    lit = sum(pygame.transform.average_color(rig.draw(), corner)[:3])
    go_to_finale(rig, scene)
    play_question(rig, pads, MATCH)
    words = written()
    assert sum(pygame.transform.average_color(rig.draw(), corner)[:3]) < lit * 0.6
    assert [member.player.name in words for member in scene.seats] == [seat in (2, 3) for seat in range(6)]
    assert all(words.count(answer.text) == 2 for answer in scene.state.current.wall)
    assert rig.said[-4:-1] == ["Unicorn.", "Dragon.", Call.YOU_TWO]


def test_a_lamp_lights_and_a_heart_goes_only_after_the_drum_roll(rig, pictured):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_finale(rig, scene)
    for ranks, before, after in ((MATCH, (0, 2), (1, 2)), (MISS, (1, 2), (1, 1))):
        rig.sounds.clear()
        for seat in go_of(scene.state).players:
            pick(rig, pads[seat], seat, ranks[seat])
        rig.until(lambda: scene.phase == "scoring")
        assert "breath" in rig.sounds and not scene.on_tv.counted
        assert (count(pictured(), "💡"), count(pictured(), "❤️")) == before
        rig.until(lambda: scene.phase == "scores")
        assert (count(pictured(), "💡"), count(pictured(), "❤️")) == after
        await_pick(rig)
    assert [line for line in rig.said if line in (*LAMP_LINES, Call.LAST_HEART)] == [
        LAMP_LINES[0],
        Call.LAST_HEART,
    ]


@pytest.mark.parametrize(
    ("ranks", "words", "line"), [(MATCH, "You win!", Call.EVERY_LAMP), (MISS, "What a show!", Call.NO_HEARTS)]
)
def test_everybody_takes_the_curtain_call(rig, ranks, words, line, written):
    pads = sit(rig, 4)
    scene = start(rig, Mode.SHOW)
    go_to_finale(rig, scene)
    while not finale_of(scene.state).over:
        await_pick(rig)
        for seat, rank in zip(go_of(scene.state).players, ranks, strict=True):
            pick(rig, pads[seat], seat, rank)
        rig.until(lambda: scene.phase == "scores")
    rig.until(lambda: scene.phase == "curtain-call")
    rig.wait(1)
    assert {words, *(member.player.name for member in scene.seats)} <= set(written()) and rig.said[-1] == line
    rig.until(lambda: isinstance(rig.top, Results))
