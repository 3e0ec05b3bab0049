"""What tells a player that they are safe, in danger, at the edge or past the goal."""

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.things import Beetle
from game.render.gfx.cameras import CameraView
from game.render.ui.pointers import way_back
from tests.render.studio import drawn, lightness
from tests.scenes import RIGHT

FLOOR = ("#" * 80 + "\n") * 4
FIELD = "." * 20 + "S" + "." * 19 + "G\n" + FLOOR


def test_the_bubble_is_seen_for_as_long_as_it_lasts(studio):
    studio.load(drawn(FIELD, light="night"))
    brightest = []
    for ticks in (35, 45):
        studio.play(ticks)
        x, y = studio.world.leader.centre
        over_its_head = studio.within(x - 0.2, y + 1.2, x + 0.2, y + 1.5)
        brightest.append(lightness(studio.picture()[over_its_head]).max())
    assert brightest[0] > 0.7 > 0.5 > brightest[1]


def test_the_wall_at_the_end_of_the_map_shows_to_a_jelly_that_reaches_it(studio):
    studio.load(drawn(FIELD, light="night")).stage.move_jelly(Vec2d(66, 5))
    assert not studio.within(80, 0, 99, 99).any()
    studio.play(150, RIGHT)
    picture = lightness(studio.picture())
    wall, sky = (picture[studio.within(x, 6, x + 1, 7)].mean() for x in (80, 78))
    assert studio.within(81.5, 0, 99, 99).any()
    assert wall > sky + 0.2


@pytest.mark.parametrize(("world", "light"), [("meadow", "night"), ("orbit", "day")])
def test_a_beetle_stands_out_in_the_dark(studio, world, light):
    studio.load(drawn(FIELD, world, [Beetle(27, 4, speed=0)], light=light)).play(5)
    picture, (x, y) = lightness(studio.picture()), studio.places()
    distance = np.hypot(x - studio.world.toys[0].body.position.x, y - 4.6)
    shell, round_it = (y > 4.6) & (distance < 0.4), (y > 4.6) & (abs(distance - 0.95) < 0.1)
    assert np.median(picture[round_it]) > np.median(picture[shell]) + 0.3


@pytest.mark.parametrize(("x", "is_shown"), [(10, False), (39, False), (45, False), (70, True)])
def test_the_goal_is_pointed_to_only_when_it_is_behind_and_out_of_sight(studio, x, is_shown):
    studio.load(drawn(FIELD)).stage.move_jelly(Vec2d(x, 5))
    way, strength = way_back(studio.world, studio.view)
    assert strength == is_shown
    assert not is_shown or way.x < -0.9


def test_the_pointer_turns_with_the_camera(studio):
    studio.load(drawn(FIELD)).stage.move_jelly(Vec2d(70, 5))
    way, _ = way_back(studio.world, CameraView(70, 4.5, 18, np.pi / 2))
    assert tuple(way) == pytest.approx((0, 1), abs=0.05)
