"""Fans, conveyors and wheels show what they do."""

import numpy as np
import pytest

from game.level.machines import Conveyor, Fan, Gate, Wheel
from game.render.style import Style
from tests.render.studio import drawn

ROOM = "....S.............G\n" + ("#" * 19 + "\n") * 3


def changed_by(studio, thing, *others):
    """The pixels that it makes a difference to."""
    pictures = []
    for things in (others, (thing, *others)):
        studio.load(drawn(ROOM, things=things)).play(20)
        pictures.append(studio.picture())
    return np.abs(pictures[0] - pictures[1]).max(axis=2) > 0.1


@pytest.mark.parametrize("style", [Style(), Style(high_contrast=True, reduced_motion=True)])
def test_streaks_show_how_far_a_wind_gets(studio, style):
    studio.style = style
    streaks = changed_by(studio, Fan(11, 3, reach=8))
    assert (streaks & studio.within(9, 8.5, 13, 11)).any()
    assert not (streaks & studio.within(9, 11.5, 13, 20)).any()
    streaks = changed_by(studio, Fan(11, 3, reach=8), Gate(11, 7.5, 5, 1))
    assert (streaks & studio.within(9, 5, 13, 7)).any()
    assert not (streaks & studio.within(9, 8.5, 13, 11)).any()


def test_a_conveyor_that_is_laid_in_the_floor_is_seen(studio):
    assert changed_by(studio, Conveyor(11, 3))[studio.within(8, 2.2, 14, 2.9)].mean() > 0.8


@pytest.mark.parametrize("look", ["mill", "sails"])
def test_a_wheel_stands_on_the_ground(studio, look):
    assert changed_by(studio, Wheel(11, 9, 3, look=look))[studio.within(8, 4, 14, 5)].mean() > 0.1
