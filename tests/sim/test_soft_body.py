import arcade
import numpy as np
import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.softbody import knots
from tests.scenes import area_of, is_crossed, plain
from tests.stress import long_run, trial


@pytest.mark.parametrize("beads", [8, 22, 32])
def test_springs_join_the_core_to_each_bead_and_the_ring_all_round(beads):
    world = plain(beads=beads, settle=0)
    assert isinstance(world.physics.engine, arcade.PymunkPhysicsEngine)
    links = world.physics.engine.space.constraints
    joined = {frozenset((c.a, c.b)) for c in links if isinstance(c, pymunk.DampedSpring)}
    ring, core = [bead.body for bead in world.jelly.body.beads], world.jelly.body.core.body
    pairs = [(other, ring[i]) for i in range(beads) for other in (core, ring[i - 1])]
    assert joined == set(map(frozenset, pairs))
    assert area_of(world) > 0  # counter-clockwise


@pytest.mark.parametrize(("beads", "seeds"), [(22, range(30)), (8, range(6)), (32, range(6))])
def test_throws_squeezes_and_mashing_do_no_harm(beads, seeds):
    assert [(seed, damage) for seed in seeds if (damage := trial(seed, beads)).failed] == []


def test_a_long_run_leaves_it_as_it_was():
    assert not long_run(seconds=60).failed


@given(st.permutations(range(22)))
def test_any_knot_comes_undone(order):
    world = plain(settle=0)
    body = world.jelly.body
    for bead, place in zip(body.beads, body.ring[order].tolist(), strict=True):
        bead.body.position = place
    world.physics.read()
    places = sorted(body.ring.tolist())
    assert knots.is_crossed(body.ring) == is_crossed(world)
    body.untie()
    body.untie()
    assert not is_crossed(world)
    assert np.allclose(sorted(body.ring.tolist()), places)
