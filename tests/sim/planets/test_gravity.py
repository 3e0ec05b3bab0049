import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.things import Belt, Planet, Rock
from game.sim.command import IDLE
from game.sim.planets import gravity
from game.sim.tuning import SUBSTEP
from tests.scenes import cosmos, hold

GM = 8 * 4**3  # of a planet with a radius of 4


def first_pull(*planets, at):
    world = cosmos(*planets, Rock(*at), settle=0)
    rock = world.toys[0].body
    before = rock.velocity
    hold(world, IDLE, 1)
    return (rock.velocity - before) * 60


def test_surface_pull_is_proportional_to_radius_and_falls_off_as_asked():
    assert first_pull(Planet(0, 0, 4), at=(8, 0)).x == pytest.approx(-8, rel=0.01)
    assert first_pull(Planet(0, 0, 8), at=(16, 0)).x == pytest.approx(-16, rel=0.01)
    assert first_pull(Planet(0, 0, 4, falloff="none"), at=(90, 0)).x == pytest.approx(-32)
    assert first_pull(Planet(0, 0, 4, field=7.9), at=(8, 0)) == (0, 0)


def test_pulls_add_up():
    a, b = Planet(0, 0, 4), Planet(20, 9, 3, falloff="none")
    apart = first_pull(a, at=(9, -5)) + first_pull(b, at=(9, -5))
    assert first_pull(a, b, at=(9, -5)) == pytest.approx(apart, rel=0.01)


@given(st.floats(-30, 30), st.floats(6, 30))
def test_the_batched_law_is_the_single_one(x, y):
    planets = (
        Planet(0, 0, 4),
        Planet(15, 0, 3, field=20.05, falloff="none"),
        Planet(-15, 0, 5, field=25.05),
    )
    world = cosmos(*planets, Rock(x, y), settle=0)
    gravity.pull_bodies(world)
    rows = world.toys[0].rows
    single = gravity.field_at(world, Vec2d(*world.physics.predicted_positions(rows[0])))
    assert world.physics.substep_acceleration[rows[0], :2] == pytest.approx(tuple(single))


def test_orbits_hold_for_100_periods_and_obey_kepler():
    distances = np.array([5.0, 7.0, 12.0])
    rocks = (Rock(d, 0, 0.3, vy=math.sqrt(GM / d)) for d in distances)
    world = cosmos(Planet(0, 0, 4), Planet(500, 0, 4, field=9), *rocks, start=(500, 4.8), settle=0)
    physics, track = world.physics, []
    world.leader.body.set_solid(False)
    periods = math.tau * np.sqrt(distances**3 / GM)
    for _ in range(round(100 * periods[0] / SUBSTEP)):
        gravity.pull_bodies(world)
        physics.substep()
        track.append(physics.position[world.loose.all.rows] @ (1, 1j))
    assert np.abs(np.abs(track) / distances - 1).max() < 0.01
    turns = np.unwrap(np.angle(track), axis=0)[-1] / math.tau
    assert len(track) * SUBSTEP / turns == pytest.approx(periods, rel=0.01)


def test_a_belt_of_hundreds_stays_a_belt():
    world = cosmos(Planet(0, 0, 5), Belt(0, 0, 14, 3, 300), settle=900)
    distances = np.hypot(*world.physics.position[world.toys[0].rows].T)
    assert len(distances) == 300
    assert np.abs(distances - 14).max() < 2
