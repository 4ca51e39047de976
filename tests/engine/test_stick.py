"""How far a stick must lean."""

import pygame
import pytest

from tests.support.listening import listen


@pytest.mark.parametrize(("setting", "moves"), [(0.45, [1, 1, 1]), (0.6, [0, 1, 1]), (0.85, [0, 0, 1])])
def test_the_stick_setting_says_how_far_a_push_is(rig, setting, moves):
    rig.app.settings.stick_push = setting
    heard, pad, counts = listen(rig), rig.plug(), []
    for lean in (0.5, 0.7, 1.0):
        for value in (0, lean):
            pad.axis(pygame.CONTROLLER_AXIS_LEFTX, value)
            rig.wait(0.2)
        counts.append(len(heard))
        heard.clear()
    assert counts == moves
