"""What a show looks back on."""

from dataclasses import replace

from game.match_game.flow import ShowRound
from game.match_game.flow.moments import Merit, best_moment, most_alike
from game.rules.match_game.questions import Answer, Placement, Question
from tests.support.rounds import MATCH, MISS, finale, played, show

HATS = Question(
    "Name a hat",
    (Answer("Cap", "🧢"), Answer("Crown", "👑"), Answer("Top hat", "🎩"), Answer("Sun hat", "👒")),
    picture="🦒",
    placement=Placement.ON,
)


def chosen(state):
    moment = best_moment(state)
    return moment.merit, moment.played.number


def test_a_win_on_the_last_heart_replays_its_lamp():
    assert chosen(played(finale(), MATCH, MISS, MATCH, MATCH)) == (Merit.WINNING_LAMP, 8)


def test_an_easy_win_replays_the_match_that_is_funniest_to_see():
    state = played(played(played(finale(), MATCH), MATCH, question=HATS), MATCH)
    assert chosen(state) == (Merit.BEST_MATCH, 6)


def test_a_loss_replays_the_silliest_pile():
    state = played(played(finale(), MATCH, MISS), MISS, question=HATS)
    assert chosen(state) == (Merit.SILLIEST_PILE, 7)


def test_a_crowd_that_matched_is_replayed_even_after_a_loss():
    state = played(show(people=4), (0, 1, 2, 3), (0, 0, 1, 2), (1, 1, 1, 0), (0, 1, 2, 3))
    assert chosen(state) == (Merit.BEST_MATCH, 3)


def test_the_two_with_most_matches_thought_most_alike_whether_or_not_they_scored():
    state = played(show(people=5), (0, 0, 0, 1, 1), (0, 1, 2, 3, 3), (0, 1, 2, 3, None))
    alike = most_alike(state)
    assert (alike.seats, [each.text for each in alike.matches], alike.tries) == (
        (3, 4),
        ["Banana", "Grape"],
        2,
    )


def test_keep_apart_is_neither_a_match_nor_a_pile():
    state = played(show(ShowRound.KEEP_APART), MATCH, MISS)
    assert (best_moment(state), most_alike(state)) == (None, None)


def test_there_is_nothing_to_replay_if_nobody_answered_or_no_history_was_kept():
    assert best_moment(played(finale(), (None, None), (0, None))) is None
    assert best_moment(replace(played(finale(), MISS), history=())) is None
