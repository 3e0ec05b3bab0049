"""The autopilot on fans, conveyors and wheels, with hands on time and hands that are late."""

import itertools

import pytest

from game.level.machines import Conveyor, Fan, Timer, Wheel
from game.level.things import Hint
from game.pilot.legs.movers import hover
from game.pilot.solve import solve
from game.sim.command import Command
from game.sim.step import step
from tests.scenes import hold, level_from, throw, world_from


def cliff(x, height):
    face = ["." * x + "#" * 12] * (height - 1)
    return "\n".join(["." * (x + 7) + "G", *face, "....S".ljust(x, ".") + "#" * 12, "#" * (x + 12)])


GAP = "....S" + "." * 24 + "G\n" + ("#" * 10 + "." * 14 + "#" * 8 + "\n") * 6
TRIALS = {
    "fan": (cliff(18, 7), 1, [Fan(14, 1)], [Hint(21, 8.6, "hover")]),
    "heavy on a fan": (cliff(18, 5), 8, [Fan(14, 1, reach=24)], [Hint(21, 7, "hover")]),
    "a row of fans": (
        GAP,
        1,
        [Fan(12, 1), Fan(19, 1)],
        [Hint(19, 8, "hover"), Hint(26, 6.6, "hover")],
    ),
    "against a belt": (GAP, 1, [Conveyor(17, 6, 14, -6)], []),
    "under a belt": (
        GAP,
        1,
        [Conveyor(17, 10.5, 24, -5)],
        [Hint(7, 7, "stand"), Hint(7, 8.5, "kick"), Hint(26, 9, "ride", 1), Hint(27, 7, "drop")],
    ),
    "mill": (cliff(23, 8), 2, [Wheel(17, 8, spin=-35)], [Hint(26, 9.6, "mill")]),
    "mill, the long way": (cliff(23, 8), 1, [Wheel(17, 8, spin=35)], [Hint(26, 9.6, "mill")]),
    "sails": (cliff(24, 10), 1, [Wheel(17, 9, 5, 4, "sails", -35)], [Hint(27, 11.6, "mill")]),
}


@pytest.mark.parametrize("late", [None, 1])
@pytest.mark.parametrize("trial", TRIALS)
def test_it_gets_there(trial, late):
    picture, size, things, route = TRIALS[trial]
    level = level_from(picture, size=size, things=tuple(things), route=tuple(route))
    run = solve(level, late=late)
    assert run.won
    assert run.world.tick < 900


def hovers_onto_the_cliff(world, ticks):
    for command in itertools.islice(hover(world, world.leader, Hint(21, 8.6, "hover")), ticks):
        step(world, command)
    return world.leader.support and world.leader.centre.x > 17 and world.leader.centre.y > 8


def test_it_steers_off_a_wind_that_it_is_already_at_the_top_of():
    world = world_from(cliff(18, 7), things=(Fan(14, 1),))
    throw(world, (14, 8))
    hold(world, Command(), 360)
    assert hovers_onto_the_cliff(world, 240)


def test_it_takes_the_fan_that_it_stands_on_though_a_shorter_wind_is_nearer():
    things = Fan(14, 1, when=("on",)), Timer(2, 2, "on", seconds=60, delay=2), Fan(10, 1, reach=3)
    world = world_from(cliff(18, 7), things=things)
    throw(world, (14, 1.6))
    hold(world, Command(), 20)
    assert hovers_onto_the_cliff(world, 420)
