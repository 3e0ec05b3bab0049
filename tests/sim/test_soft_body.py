import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.seeds import Dice
from game.sim.physics.materials import JELLY_CATEGORIES
from game.sim.softbody import knots
from game.sim.softbody.cored import CoredBody
from game.sim.softbody.outline import Form, Outline
from game.sim.softbody.penetration import untie
from game.sim.step import step
from game.sim.tuning import FIRM, GOO
from game.sim.tuning.body import BodyTuning
from tests.scenes import (
    MELT,
    area_of,
    firm_with,
    hold,
    is_crossed,
    plain,
    throw,
    world_from,
)
from tests.stress import long_run, mashing, trial


def round_body(world, beads, at):
    outline, group = Outline.round(beads, 1.5, 0.175), world.soft_bodies.new_group()
    body = CoredBody(world.physics, outline, BodyTuning(), JELLY_CATEGORIES[-1], group)
    world.soft_bodies.add(body).place(Vec2d(*at))
    return body


@pytest.mark.parametrize("beads", [8, 22, 32])
def test_the_springs_alone_carry_a_blow_round_the_ring_and_rebound(beads):
    world = plain(tuning=firm_with(beads), settle=0)
    body = world.leader.body
    body.place(Vec2d(20, 20))
    resting, seen = body.ring[0, 0] - body.core.body.position.x, []
    body.beads[0].body.velocity = -2, 0  # too gently to reach any joint's limit
    for _ in range(60):
        world.physics.substep()  # with none of the forces that keep its shape
        seen.append(body.ring[0, 0] - body.core.body.position.x - resting)
    assert min(seen) < -0.02
    assert max(seen) > 0.005
    assert body.beads[beads // 2].body.velocity.length > 0.001


@settings(max_examples=12)
@given(st.lists(st.integers(8, 40), max_size=4), st.integers(0, 99))
def test_a_body_moves_to_the_bit_as_it_would_alone(others, seed):
    def flight(counts):
        world = plain(settle=0)
        for index, beads in enumerate(counts):
            round_body(world, beads, (40 + 8 * index, 300)).set_form(Form(1.3, 0.6, softness=0.5))
        throw(world, (10, 300))
        for command in mashing(Dice("alone", seed), 40):
            step(world, command)
        return world.leader.body.ring.tobytes()

    assert flight(others) == flight([])


@pytest.mark.parametrize(
    ("tuning", "trials"),
    [(GOO, 15), (FIRM, 6), (firm_with(8), 3), (firm_with(32), 3)],
    ids=["goo", "firm", "firm 8", "firm 32"],
)
def test_throws_squeezes_and_mashing_do_no_harm(tuning, trials):
    damages = {seed: trial(seed, tuning) for seed in range(trials)}
    assert {seed: damage for seed, damage in damages.items() if damage.failed} == {}


def test_a_long_run_leaves_it_as_it_was():
    assert not long_run(seconds=60).failed


@pytest.mark.parametrize("tuning", [FIRM, GOO], ids=["firm", "goo"])
@given(data=st.data())
def test_any_knot_comes_undone(tuning, data):
    world = plain(settle=0, tuning=tuning)
    order = data.draw(st.permutations(range(tuning.body.beads)))
    body = world.leader.body
    for bead, place in zip(body.beads, body.ring[order].tolist(), strict=True):
        bead.body.position = place
    world.physics.read()
    places = sorted(body.ring.tolist())
    assert knots.is_crossed(body.ring) == is_crossed(world)
    untie(world, body)
    untie(world, body)
    assert not is_crossed(world)
    assert area_of(world) > 0
    assert np.allclose(sorted(body.ring.tolist()), places)


def test_a_knot_in_a_draped_body_is_undone_where_it_lies():
    world = world_from("....S\n" + "....#....\n" * 6)
    hold(world, MELT, 60)
    ring = world.leader.body.ring.copy()
    knotted = ring[[0, 3, 2, 1, *range(4, len(ring))]]
    assert knots.is_crossed(knotted)
    assert np.array_equal(knotted[knots.unlooped_order(knotted)], ring)


def test_a_ring_that_loops_twice_round_its_middle_is_crossed():
    # Three half turns in its first half and one in its second, so that bead 13 is opposite bead 0.
    halves = np.linspace(0, 3 * np.pi, 14)[:-1], np.linspace(3 * np.pi, 4 * np.pi, 14)[:-1]
    angles = np.concatenate(halves)
    radii = 2 + np.sin(angles / 2 + 0.1) / 2
    assert knots.is_crossed(np.column_stack((radii * np.cos(angles), radii * np.sin(angles))))
