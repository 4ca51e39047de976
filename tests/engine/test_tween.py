import pytest

from game.engine.tween import Timeline, Tween, overshoot
from game.storage.settings import Settings


def test_a_tween_follows_the_settings_as_they_change():
    settings = Settings()
    tween = Tween(settings, 1)
    tween.start()
    tween.update(0.1)
    assert tween.shake(10) == 9
    settings.speed, settings.reduced_motion = 2, True
    tween.update(0.1)
    assert tween.t == pytest.approx(0.3)
    assert (tween.shake(10), tween.hop(10)) == (0, 0)


def test_beats_begin_in_order_and_lose_no_time():
    timeline, begun = Timeline(Settings()), []
    timeline.add("a", 0.2, lambda: begun.append("a"))
    timeline.then(lambda: begun.append("between"))
    timeline.add("b", 1, lambda: begun.append("b"))
    timeline.update(0.5)
    assert begun == ["a", "between", "b"]
    assert (timeline.name, timeline.t) == ("b", pytest.approx(0.3))


def test_only_a_skippable_beat_that_has_been_seen_is_skipped():
    timeline = Timeline(Settings())
    timeline.add("cheer", 5, skippable=True)
    timeline.add("push", 5)
    assert not timeline.skip()
    timeline.update(1)
    assert timeline.skip()
    timeline.update(1)
    assert not timeline.skip()
    assert timeline.name == "push"


def test_what_pops_up_is_nothing_at_first_and_whole_at_last():
    assert (overshoot(0), overshoot(1)) == (0, 1)
