"""The campaign's resizing puzzles hold a jelly that does not resize."""

from dataclasses import replace
from itertools import islice

import pytest
from pymunk import Vec2d

from game.level.catalogue import campaign
from game.level.seeds import Dice
from game.level.things import Hint, Moon, Planet, Target
from game.pilot.legs.ground import slide
from game.pilot.legs.orbit import hop, linger
from game.pilot.solve import solve, verdict
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from tests.scenes import cosmos, hold, throw


@pytest.mark.parametrize("level_id", ["orbit-3", "orbit-5"])
def test_no_run_or_jump_leaves_the_first_planet_at_the_size_it_starts(level_id):
    world, dice = build_world(campaign()[level_id]), Dice("restless", level_id)
    first, second = world.sky.planets[:2]
    for _ in range(14):
        facing = first.up_at(second.centre).rotated_degrees(dice.between(-40, 40))
        throw(world, first.centre + facing * (first.radius + 0.8))
        hold(world, Command(x=dice.roll(-1, 1)), 12)
        assert "jump" in hold(world, Command(x=dice.roll(-1, 1), jump=True), 30)
        hold(world, Command(x=dice.roll(-1, 1), jump=True), 70)
        assert world.leader.planet is first


@pytest.mark.parametrize("index", range(3))
def test_a_moon_left_alone_lights_no_ring(index):
    level = campaign()["orbit-7"]
    world, moon = build_world(level), level.all(Moon)[index]
    pasture = world.sky.nearest(Vec2d(moon.x, moon.y))
    throw(world, pasture.centre + (0, pasture.radius + 0.8))
    hold(world, IDLE, 600)  # more than a lap of the slowest
    assert len(world.progress.shut_targets) == len(level.all(Target))


@pytest.mark.parametrize(
    ("for_stars", "late"),
    [
        pytest.param(False, 10, id="its planet is still shrinking when it should grow"),
        pytest.param(True, 4, id="a moon rolls by as it jumps"),
    ],
)
def test_the_shepherd_gets_home_though(for_stars, late):
    run = solve(campaign()["orbit-7"], for_stars, late)
    assert run.won, verdict(run)


def test_a_big_jelly_hops_clear_of_turning_thorns_and_keeps_clear():
    home = Planet(0, 0, 4.5, field=11.1, falloff="none")
    cog = replace(home, x=19, spin=-55, spikes=40, spikes_at=100, spike_arcs=2)
    world, heard = cosmos(home, cog, angle=0, size=8), set()
    for leg, to in (hop, Hint(19, 0)), (linger, Hint(25, 0)):
        for command in islice(leg(world, world.leader, to), 300):
            heard.update(hold(world, command, 1))
    assert world.leader.planet.spec is cog
    assert "hurt" not in heard


def test_a_slide_goes_the_shorter_way_round_a_planet():
    world, to = cosmos(Planet(0, 0, 6), angle=270), Hint(5.5, -3.5, size=1)
    for command in islice(slide(world, world.leader, to), 120):
        hold(world, command, 1)
    assert (world.leader.centre - (to.x, to.y)).length <= to.size
