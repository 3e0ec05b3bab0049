import numpy as np

from game.level.things import Planet
from game.render.style import Style
from game.render.world.follow_camera import FollowCamera
from game.sim.command import IDLE
from game.sim.step import step
from tests.scenes import JUMP, RIGHT, cosmos, throw, world_from

HIGH_PLAIN = "." * 40 + "S\n" + "#" * 200 + "\n" * 40 + "#" * 200


def views(world, camera, command, ticks):
    seen = []
    for _ in range(ticks):
        camera.follow(world, step(world, command))
        view = camera.view(1.0)
        seen.append((view.x, view.y, *world.leader.centre))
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


def test_it_shows_what_is_below_in_a_long_fall():
    world = world_from(HIGH_PLAIN)
    throw(world, (40, 38))
    seen = views(world, FollowCamera(world, Style()), IDLE, 75)
    assert (seen[:, 3] - (seen[:, 1] - 9)).min() > 4


def test_it_shows_the_planet_overhead_even_away_from_the_goal():
    home, onward = Planet(0, 0, 12, field=20), Planet(40, 0, 4, field=8)
    world = cosmos(home, onward, Planet(0, 29, 4, field=8), settle=10)
    assert FollowCamera(world, Style()).view(1.0).sees(0, 26.5, 0)
