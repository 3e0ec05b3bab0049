import numpy as np
import pytest

from game.level.things import Rock
from game.sim.command import IDLE, Command
from tests.scenes import JUMP, MELT, RIGHT, hold, plain, pond, throw, watch, world_from, x_of, y_of

TUNNEL = """
    ...........###...........
    ...........###...........
    ...........###...........
    ...........###...........
    ...........###...........
    ..S........###...........
    #####~~~~~~###~~~~~~#####
    #####~~~~~~###~~~~~~#####
    #####~~~~~~~~~~~~~~~#####
    #######~~~~~~~~~~~#######
    #########################
"""


def afloat(**options):
    world = pond(**options)
    throw(world, (20, options.get("depth", 8) + 1.2))
    hold(world, IDLE, 240)
    return world


def test_it_bobs_and_then_floats_half_under():
    world = pond()
    throw(world, (15, 13))
    heights = np.array(watch(world, IDLE, 400, y_of)) - 9
    assert heights.min() < -1
    assert heights[heights.argmin() :].max() > 0.2
    assert abs(heights[-1]) < 0.15


@pytest.mark.parametrize("depth", [1, 2, 3, 12])
@pytest.mark.parametrize("gap", [0.9, 3])
def test_it_jumps_from_rest_onto_a_bank_a_tile_above_the_water(depth, gap):
    world = afloat(depth=depth, bank=1)
    throw(world, (26 - gap, y_of(world)))
    hold(world, IDLE, 60)
    hold(world, Command(x=1, jump=True), 60)
    assert x_of(world) > 26.5
    assert y_of(world) > depth + 2


def test_only_melting_gets_it_under_a_wall():
    world = world_from(TUNNEL)
    assert len(world.water.pools) == 1
    hold(world, Command(x=1, y=-1), 300)
    assert x_of(world) < 11
    hold(world, Command(x=1, melt=True), 120)
    hold(world, IDLE, 200)
    assert x_of(world) > 14
    assert y_of(world) > 4.5


@pytest.mark.parametrize("depth", [3, 6, 15])
def test_letting_go_deep_down_beats_a_jump(depth):
    world = afloat(depth=depth)
    hold(world, MELT, 200)
    cork = max(watch(world, IDLE, 120, y_of)) - (depth + 1)
    assert cork > max(watch(plain(), JUMP, 60, y_of)) - 1 + 0.5


def test_it_never_drowns():
    world = afloat()
    assert "die" not in hold(world, MELT, 3600)
    assert y_of(world) < 2


@pytest.mark.parametrize(
    ("speed", "melted", "skips"), [(20, True, True), (5, True, False), (20, False, False)]
)
def test_fast_and_flat_it_skips(speed, melted, skips):
    world, command = pond(width=60), Command(x=1, melt=melted)
    hold(world, Command(melt=melted), 10)
    throw(world, (8, 9.9), (speed, 0))
    rising = np.array(watch(world, command, 70, lambda w: w.leader.velocity.y))
    assert (((rising[:-1] < 0) & (rising[1:] > 5)).sum() >= 3) == skips


@pytest.mark.parametrize("command", [IDLE, MELT, RIGHT])
def test_no_rock_gets_inside_it(command):
    rocks = tuple(
        Rock(10.5 + 0.13 * (i % 7 - 3), 4 + i, 0.1 + 0.05 * (i % 4), vy=-25) for i in range(24)
    )
    world = plain(things=rocks, settle=0)
    hold(world, command, 120)
    ring = world.leader.body.ring
    for toy in world.toys:
        spokes = ring - toy.bodies[0].position
        turns = np.unwrap(np.arctan2(*np.vstack((spokes, spokes[:1])).T))
        assert abs(turns[-1] - turns[0]) < 1
