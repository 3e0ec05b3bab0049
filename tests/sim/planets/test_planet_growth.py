import numpy as np
import pytest

from game.level.things import Hint, Moon, Planet, Rock, Target
from game.pilot.legs.orbit import herd
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import area_of, cosmos, height_of, hold, is_crossed, throw, watch

GROW, SHRINK = Command(grow=True), Command(shrink=True)


def radius_of(world, index=0):
    return world.sky.planets[index].radius


def gaps(world):
    """From the planet to the jelly's skin and to each rock."""
    planet, body = world.sky.planets[0], world.leader.body
    skin = np.hypot(*body.ring.T).min() - body.bead_radius - planet.radius
    return [skin, *(planet.height_of(t.bodies[0].position) - t.spec.radius for t in world.toys)]


@pytest.mark.parametrize("way", [0, 1])
def test_what_rests_on_a_planet_rides_it_both_ways(way):
    world = cosmos(
        Planet(0, 0, 4, 2, 9), *([] if way else [Rock(4.5, 0), Rock(0, -5, 1)]), angle=170
    )
    for command, limit in ((Command(x=way, grow=True), 9), (Command(x=way, shrink=True), 2)):
        seen = np.array(watch(world, command, 220, lambda w: (radius_of(w), *gaps(w))))
        assert np.abs(seen[:, 1:]).max() < 0.1
        assert np.abs(np.diff(seen[:, 0])).max() < 0.04
        assert world.sky.planets[0].shape.radius == radius_of(world) == limit
        assert world.sky.strength[0, 0] / limit**2 == pytest.approx(8 * limit)
    assert max(watch(world, IDLE, 30, height_of)) < 1


@pytest.mark.parametrize(
    "command", [GROW, Command(grow=True, melt=True), Command(grow=True, stick=True)]
)
def test_a_squeeze_stops_the_growth_and_bursts_nothing(command):
    world = cosmos(Planet(0, 0, 4, 2, 9), Planet(0, 11, 3, field=3.5))
    area = area_of(world)
    assert not any(watch(world, command, 240, is_crossed))
    assert 5 < radius_of(world) <= 8
    hold(world, SHRINK, 90)
    hold(world, IDLE, 120)
    assert world.progress.deaths == 0
    assert area_of(world) == pytest.approx(area, rel=0.05)


def test_the_nearest_is_marked_unless_the_pointer_picks_another():
    world = cosmos(Planet(0, 0, 4), Planet(20, 0, 4, 2, 7, 8), Planet(40, 0, 4, 1, 7, 8))
    hold(world, GROW, 30)
    hold(world, Command(shrink=True, pointer=(43.9, 0)), 120)
    assert [radius_of(world, index) for index in range(3)] == pytest.approx([4, 5.1, 1], abs=0.15)


def test_shrinking_lets_a_moon_out_to_the_ring_that_opens_the_goal():
    world = cosmos(Planet(0, 0, 5, 3.6, 5.6), Moon(8.6, 0), Target(0, 12.5, 2.2))
    world.progress.goal = world.leader.centre
    assert hold(world, IDLE, 600) == []
    events = [
        event.kind
        for command in herd(world, world.leader, Hint(0, 12.5))
        for event in step(world, command)
    ]
    assert radius_of(world) < 5
    assert events[-2:] == ["target", "win"]


def test_a_crashed_moon_comes_back():
    world = cosmos(Planet(0, 0, 4, 2, 7), Moon(8.6, 0))
    hold(world, GROW, 60)
    assert "recall" in hold(world, IDLE, 300)


def test_resizing_bends_the_flight_of_the_jelly():
    def end(command):
        world = cosmos(Planet(0, 0, 4, 2, 7))
        throw(world, (0, 12), (6, 0))
        world.leader.hopping = False
        hold(world, command, 60)
        return world.leader.centre.length

    assert end(GROW) + 1 < end(IDLE) < end(SHRINK) - 0.5
