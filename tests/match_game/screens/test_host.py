"""The host acts out every occasion, and holds still with less motion."""

import pygame
import pytest

from game.match_game.art.decor import CLASSIC
from game.match_game.host_lines import LINES, Cue
from game.match_game.screens.studio.host import Host
from game.match_game.screens.studio.host_acts import STAND
from game.ui.painter import canvas

REACH = pygame.Rect(160, 110, 280, 360)  # round a face of 100 pixels at (300, 300)


@pytest.fixture
def host(rig):
    return Host(rig.app.settings, rig.app.audio, 1, CLASSIC)


def painted(host):
    sheet = canvas((600, 600))
    host.paint(sheet, (300, 300), 100, 0)
    return sheet.surface


def frames(host, count=12):
    for _ in range(count):
        host.update(0.11)
        yield painted(host)


def different(images):
    return len({pygame.image.tobytes(image, "RGBA") for image in images})


def test_each_occasion_has_an_act_that_moves_within_reach_and_then_ends(host):
    for occasion in LINES:
        host.react(occasion)
        assert host.act is not STAND
        seen = list(frames(host))
        assert different(seen) > 2
        reach = REACH.unionall([each.get_bounding_rect(128) for each in seen])
        assert reach == REACH, occasion
        host.update(3)
        assert host.act is STAND


def test_with_less_motion_an_act_is_one_pose(rig, host):
    rig.app.settings.reduced_motion = True
    standing = list(frames(host, 3))
    host.react(Cue.PEOPLE_MATCH)
    acting = list(frames(host))
    assert (different(standing), different(acting), different(standing + acting)) == (1, 1, 2)
