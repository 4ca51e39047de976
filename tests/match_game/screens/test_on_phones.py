"""The Match Game, played from phones."""

import pytest

from game.match_game.flow import AnswerBy, Mode
from game.match_game.questions import all_questions
from tests.support.match_phones import open_game, seated_phones, tiles
from tests.support.one_press import hurry


@pytest.mark.parametrize(
    ("mode", "count", "answer_by"),
    [
        *((Mode.TEAM, 3, answer_by) for answer_by in AnswerBy),
        (Mode.SINGLES, 3, AnswerBy.WRITE),
        (Mode.PAIR, 2, AnswerBy.PICK),
        (Mode.PANEL, 1, AnswerBy.PICK),
    ],
)
def test_phones_alone_play_to_the_end_and_are_offered_a_rematch(rig, mode, count, answer_by):
    hurry(rig)
    phones = seated_phones(rig, count)
    scene = open_game(rig, mode, all_questions(), answer_by=answer_by, target=20, question_limit=1)
    while rig.top.phase != "results":
        if rig.top.phase == "dialog":
            phones[0].tap("No, keep it")
        for phone in phones if scene.on_tv.takes_answers and scene.view.still_answering else ():
            phone.write("jam") if phone.view["box"] else phone.tap(min(tiles(phone)))
        rig.frame()
    assert 0 in scene.state.winners or mode is Mode.PANEL
    assert not {"turn", "next-turn", "times-up", "settle"} & set(rig.phases)
    rig.wait(1)
    assert "Play again" in phones[0].labels
