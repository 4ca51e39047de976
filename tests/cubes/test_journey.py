import json

import pytest

from game.cubes.journey.progress import Journeys, Progress
from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import GATES, PUZZLE_STOPS, STOPS, SURPRISE
from game.cubes.journey.travellers import Travellers
from game.cubes.rivals import MEDALS
from game.party.family import Family
from game.party.players import PEOPLE, Player
from game.storage.files import flush
from game.storage.store import Store


def alone(solved, medals=0):
    return Travellers((Progress((1,) * solved),), frozenset(medal.key for medal in MEDALS[:medals]))


def test_every_puzzle_has_a_stop_and_each_rival_follows_ten():
    assert [stop.puzzle for stop in PUZZLE_STOPS] == [*range(len(journey_puzzles()))]
    assert [STOPS[gate.index - 1].puzzle + 1 for gate in GATES] == [10, 20, 30, 40, 50, 60]


def test_any_finish_goes_on_and_a_gate_bars_the_way_until_its_medal_is_held():
    assert [alone(solved).furthest for solved in (0, 9, 10)] == [STOPS[0], PUZZLE_STOPS[9], GATES[0]]
    assert alone(10, medals=1).furthest == PUZZLE_STOPS[10]


def test_medals_from_before_the_journey_open_their_gates_but_solve_no_puzzle():
    assert alone(0, medals=6).furthest == STOPS[0]
    assert alone(20, medals=6).after(PUZZLE_STOPS[19]) == PUZZLE_STOPS[20]


def test_the_surprises_come_with_the_sixtieth_puzzle():
    assert alone(59, medals=5).furthest < SURPRISE == alone(60, medals=5).furthest
    assert (alone(60, medals=5).start, alone(60, medals=6).start) == (GATES[-1], SURPRISE)


def test_two_start_with_the_one_behind_and_can_go_as_far_as_the_one_ahead():
    both = Travellers((Progress((3,) * 8), Progress((2,))))
    assert (both.start, both.furthest) == (STOPS[1], STOPS[8])
    assert [both.stars_at(stop) for stop in STOPS[:2]] == [2, 0]


def test_a_worse_go_takes_no_star_away():
    progress = Progress().after(STOPS[2], 1, 3).after(STOPS[2], 1, 1).after(STOPS[0], 1, 2)
    assert (progress.stars, progress.total) == ((2, 0, 3), 5)


def test_the_level_begins_at_the_highest_par_mastered_and_follows_the_surprises():
    up_to_4 = Progress(tuple(3 if each.par <= 4 else 1 for each in journey_puzzles()))
    assert [each.level for each in (Progress((1,) * 60), up_to_4, Progress((3,) * 60))] == [2, 4, 6]
    assert [up_to_4.after(SURPRISE, 4, stars).level for stars in (1, 2, 3)] == [3, 4, 5]
    assert (up_to_4.after(SURPRISE, 6, 3).level, up_to_4.after(SURPRISE, 2, 1).level) == (6, 2)


def test_stars_are_kept_by_id_merged_and_removed_with_their_player_and_a_guests_are_not_stored(home):
    family, journeys = Family(store := Store(home)), Journeys(store)
    family.add_follower(journeys)
    for id, avatar in zip("abc", "🦖🚀🦄", strict=True):
        family.remember(Player(id, avatar, id=id))
    journeys.note(["a", "c", PEOPLE[0].id], STOPS[0], 1, 3)
    journeys.note(["b"], STOPS[0], 1, 1)
    journeys.note(["b"], STOPS[1], 1, 2)
    family.merge("a", "b")
    family.remove("c")
    flush()
    assert journeys.of(PEOPLE[0].id).stars == (3,)
    assert list(json.loads((home / "journeys.json").read_bytes())["data"]) == ["a"]
    assert Journeys(Store(home)).of("a").stars == (3, 2)


@pytest.mark.parametrize("damaged", [{"stars": [4]}, {"stars": [1] * 61}, {"surprise_par": 7}, "stars"])
def test_an_impossible_journey_is_set_aside_alone(home, damaged):
    home.mkdir(exist_ok=True)
    (home / "journeys.json").write_text(
        json.dumps({"format": 3, "data": {"a": damaged, "b": {"stars": [2]}}})
    )
    journeys = Journeys(store := Store(home))
    assert (journeys.of("a"), journeys.of("b").stars, len(store.problems)) == (Progress(), (2,), 1)
