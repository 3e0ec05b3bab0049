import numpy as np
import pytest

from game.level.catalogue import find_level
from game.level.things import Planet
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import JUMP, RIGHT, cosmos, hold, level_from, throw, world_from

HIGH_PLAIN = "." * 40 + "S\n" + "#" * 200 + "\n" * 40 + "#" * 200


def views(world, camera, command, ticks):
    seen = []
    for _ in range(ticks):
        camera.follow(world, step(world, command))
        view = camera.view(1.0)
        seen.append((view.x, view.y, *world.leader.centre, view.height))
    return np.array(seen)


def test_it_holds_still_through_a_jump_and_its_wobble():
    world = world_from(HIGH_PLAIN)
    seen = views(world, FollowCamera(world, Style()), JUMP, 150)
    assert np.ptp(seen[:, 3]) > 3
    assert np.ptp(seen[:, :2], axis=0).max() < 0.01


def test_it_looks_ahead_without_jerking():
    world = world_from(HIGH_PLAIN)
    seen = views(world, FollowCamera(world, Style()), RIGHT, 200)
    assert seen[-1, 0] - seen[-1, 2] > 3
    assert np.abs(np.diff(seen[:, 0], 2)).max() < 0.02


def test_it_pulls_back_and_looks_down_a_fast_slope_and_never_loses_the_jelly():
    world = build_world(find_level("example-loop"))
    camera = FollowCamera(world, Style())
    seen = [
        views(world, camera, Command(x=1, melt=melt), n) for melt, n in ((True, 190), (False, 200))
    ]
    x, y, jelly_x, jelly_y, height = np.concatenate(seen).T
    assert height.max() > 1.25 * height[0]
    assert (jelly_y - y).max() > 0
    assert (np.abs(jelly_y - y) < height / 2 - 2).all()
    assert (np.abs(jelly_x - x) < height * 8 / 9 - 2).all()


def test_it_shows_what_is_below_in_a_long_fall():
    world = world_from(HIGH_PLAIN)
    throw(world, (40, 38))
    seen = views(world, FollowCamera(world, Style()), IDLE, 75)
    assert (seen[:, 3] - (seen[:, 1] - 9)).min() > 4


def test_it_shows_the_planet_overhead_even_away_from_the_goal():
    home, onward = Planet(0, 0, 12, field=20), Planet(40, 0, 4, field=8)
    world = cosmos(home, onward, Planet(0, 29, 4, field=8), settle=10)
    assert FollowCamera(world, Style()).view(1.0).sees(0, 26.5, 0)


def grown(size):
    world = build_world(level_from(HIGH_PLAIN, size=size))
    hold(world, IDLE, 120)
    return world


def test_it_stands_back_from_a_big_jelly_and_holds_still_through_its_wobble():
    small, big = (views(w, FollowCamera(w, Style()), JUMP, 150) for w in map(grown, (1, 8)))
    assert big[0, 4] > 1.3 * small[0, 4]
    assert big[0, 3] - big[:, 3].min() > 0.2  # it has squashed
    for seen in (small, big):
        assert np.ptp(seen[:, 1]) < 0.01


@pytest.mark.parametrize("y", [0, -1], ids=["burst", "leave"])
def test_it_is_not_jolted_by_a_split_or_a_merge(y):
    world = grown(8)
    camera = FollowCamera(world, Style())
    parted = views(world, camera, Command(y=y, split=True), 2), views(world, camera, IDLE, 60)
    assert len(world.jellies) > 1
    seen = np.concatenate((*parted, views(world, camera, Command(split=True), 150)))
    assert world.leader.size == 8
    assert np.ptp(seen[:, 1]) < 0.5
    assert np.abs(np.diff(seen[:, (0, 1, 4)], 2, axis=0)).max() < 0.03
