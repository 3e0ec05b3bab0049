from dataclasses import replace

import numpy as np
import pytest

from game.level.things import Vine
from game.render.gfx.cameras import CameraView
from tests.scenes import RIGHT, throw
from tests.vines import STICK, hall

VIEW = CameraView(15, 9, 18)


@pytest.mark.parametrize("vine", [Vine(15, 14, 11), Vine(15, 6, 2), Vine(9, 12, 15, dx=12)])
def test_it_is_drawn_where_its_knots_are_at_rest_and_after_it_has_moved(studio, vine):
    studio.style.high_contrast = True  # for a plain backdrop
    studio.load(hall(vine)).aim(VIEW)
    for ticks in (1, 80, 420):
        studio.play(min(ticks, 80), RIGHT)
        studio.play(max(0, ticks - 80))
        picture = studio.picture()
        for knot in studio.world.vines.all[0].rope.knots[:-1]:
            if knot.place.get_distance(studio.world.leader.centre) > 2:
                near = studio.within(knot.x - 0.1, knot.y - 0.1, knot.x + 0.1, knot.y + 0.1)
                assert picture[near][:, 1].max() > 0.5


def test_with_reduced_motion_its_leaves_are_still(studio):
    def change():
        before = studio.picture()
        studio.play(30)
        return np.abs(studio.picture() - before)[studio.within(13, 6, 17, 14)].max()

    studio.style.high_contrast = True
    studio.load(hall(Vine(15, 14, 8))).aim(VIEW)
    assert change() > 0.1
    studio.style.reduced_motion = True
    assert change() == 0


def test_a_jelly_reaches_up_the_vine_that_it_holds(studio):
    studio.load(hall(Vine(15, 16, 10))).aim(VIEW)
    throw(studio.world, (15, 9))
    for command in (STICK, replace(STICK, y=1), STICK):
        studio.play(25, command)
    y = studio.world.leader.centre.y
    red, green, _ = studio.picture()[studio.within(14.9, y + 1.65, 15.1, y + 1.8)].mean(axis=0)
    assert red > green + 0.3
