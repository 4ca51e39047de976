from game import background
from game.match_game.flow import AnswerBy, Mode
from game.rules.judge.guesses import readings
from tests.support.match_phones import seated_phones, start
from tests.support.match_play import FRUIT


def test_misspelt_words_are_looked_up_before_times_up_needs_them(rig):
    rig.rate = 10
    phones = seated_phones(rig, 3)
    scene = start(rig, Mode.TEAM, (FRUIT,), answer_by=AnswerBy.WRITE)
    readings.cache_clear()
    phones[0].write("bananna")
    phones[1].write("banarna")
    rig.wait(1.2)
    background.judging.finish()
    looked_up = readings.cache_info().misses
    scene.call_time()
    assert (0, 1) in [group[:2] for group in scene.view.current.groups]
    assert readings.cache_info().misses == looked_up > 0
