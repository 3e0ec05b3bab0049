"""The toy legs of a route, away from level ground."""

from dataclasses import replace

import pytest
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.things import Beetle, Block, Hint, Planet, Swing
from game.pilot.legs import toys
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.step import step
from tests.scenes import cosmos, hold, level_from, unprotected

SPACE = Level("Test", "orbit", Grid(()), goal=(99, 0))
CUBE = Shape(((-5, -5), (5, -5), (5, 5), (-5, 5)), field=8)
HILL = Shape(((8, 0), (8, 1), (18, 7), (28, 1), (28, 0)), smooth=True, corners=(1, 2, 4, 5))
LAND = level_from("..S\n" + "#" * 40, shapes=(HILL,))
DODGES = {
    "planet": (
        replace(SPACE, things=(Planet(0, 0, 5), Beetle(0, -5, 3)), start=(5.9, 0)),
        (-5, -2.5),
    ),
    "cube": (replace(SPACE, things=(Beetle(5, -1, 3),), shapes=(CUBE,), start=(2, 5.9)), (2, -5.7)),
    "uphill": (replace(LAND, things=(Beetle(13, 4.7, 4),)), (21, 7)),
    "downhill": (replace(LAND, things=(Beetle(23, 4.7, 4),)), (32, 1.7)),
}


def follow(world, leg, to):
    """Returns the events."""
    commands = zip(range(400), leg(world, world.leader, Hint(*to)), strict=False)
    return [event.kind for _, command in commands for event in step(world, command)]


@pytest.mark.parametrize("wait", [20, 65, 110])
@pytest.mark.parametrize("place", DODGES)
def test_a_beetle_is_dodged(place, wait):
    level, to = DODGES[place]
    world = unprotected(build_world(level))
    hold(world, IDLE, wait)
    events = follow(world, toys.dodge, to)
    assert "jump" in events
    assert "die" not in events
    assert (world.leader.centre - to).length < 3.5


def test_a_block_is_slammed_on_the_underside_of_a_planet():
    world = cosmos(Planet(0, 0, 6), Block(0, -7, 4), start=(0, -8.8), settle=20)
    assert "break" in follow(world, toys.slam, (0, -6.7))
    assert world.leader.centre.length < 7


def test_a_swing_is_ridden_on_the_side_of_a_planet():
    home, to = Planet(0, 0, 6, falloff="none"), Vec2d(6.7, 0).rotated_degrees(-12)
    world = cosmos(home, Swing(16, 0, 6, 25), angle=12, settle=5)
    assert "stick" in follow(world, toys.swing, to)
    assert (world.leader.centre - to).length < 1.5
