"""Shapes with a field."""

import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.ground.shapes import Shape
from game.level.seeds import Dice
from game.level.things import Checkpoint, Planet, Rock
from game.sim.command import IDLE, Command
from game.sim.planets.foresight import jelly_path
from game.sim.planets.gravity import field_at
from tests.scenes import JUMP, MELT, RIGHT, hold, speed_of, throw, watch
from tests.sim.curves import blob, box, disc, shaped

CUBE = (box(-5, -5, 5, 5, field=6),)
CAPSULE = box(-6, -3, 6, 3, field=6), disc(-6, 0, 3, field=6), disc(6, 0, 3, field=6)
CRESCENT = disc(0, 0, 9, field=6), disc(5, 0, 7.5, cut=True)
RING = disc(0, 0, 11, field=6), disc(0, 0, 8, cut=True)
ROOM = box(-11, -11, 11, 11, field=9), box(-7, -7, 7, 7, cut=True)
# Each with a place to stand.
PLANETS = {
    "cube": (CUBE, (0, 5)),
    "capsule": (CAPSULE, (0, 3)),
    "crescent": (CRESCENT, (-9, 0)),
    "inside a ring": (RING, (0, -8)),
    "inside a square": (ROOM, (0, -7)),
}


def on(shapes, foot, size=1, settle=60, **more):
    world = shaped(*shapes, start=(99, 99), world="orbit", size=size, settle=0, **more)
    up = world.sky.shaped[0].up_at(Vec2d(*foot))
    world.progress.start = Vec2d(*foot) + up * 0.9 * math.sqrt(size)
    throw(world, world.progress.start)
    world.ground.cover(foot)
    hold(world, IDLE, settle)
    return world


def down_of(world):
    return world.leader.down.angle


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize("name", PLANETS)
def test_it_runs_right_round_and_down_turns_one_way_without_a_jerk(name, size):
    world = on(*PLANETS[name], size)
    hold(world, RIGHT, 15)
    seen = watch(world, RIGHT, 520, lambda w: (down_of(w), speed_of(w), bool(w.leader.support)))
    downs, speeds, held = np.array(seen).T
    turns = np.diff(np.unwrap(downs))
    assert abs(turns.sum()) > math.tau * 0.9
    assert np.abs(turns).max() < 0.31
    assert held.mean() > 0.97
    assert 9 < np.median(speeds) < 11
    if name != "crescent":  # whose inside turns the other way
        assert (turns * np.sign(turns.sum())).min() > -0.03


@pytest.mark.parametrize("size", [1, 3, 8])
@pytest.mark.parametrize("degrees", [22, 40])
def test_it_is_not_hooked_on_a_sharp_tip(size, degrees):
    slope = math.tan(math.radians(degrees / 2))
    wedge = Shape(((-20, 20 * slope), (0, 0), (-20, -20 * slope)), field=6)
    world = on((wedge,), (-6, 6 * slope), size, settle=30)
    hold(world, RIGHT, 130)
    assert world.leader.centre.x < -6
    assert world.leader.centre.y < 0


@pytest.mark.parametrize("name", PLANETS)
def test_it_stands_still_and_jumps_as_high_as_on_a_round_planet(name):
    world = on(*PLANETS[name], settle=150)
    place, planet = world.leader.centre, world.sky.shaped[0]
    hold(world, IDLE, 60)
    assert (world.leader.centre - place).length < 0.02
    heights = watch(world, JUMP, 100, lambda w: planet.height_of(w.leader.centre))
    assert max(heights) - planet.height_of(place) == pytest.approx(4.05, abs=0.25)
    assert (world.leader.centre - place).length < 0.7


@pytest.mark.parametrize(("size", "height"), [(1, 1.7), (1, 2.2), (4, 3.2), (8, 4.2)])
@pytest.mark.parametrize("command", [IDLE, RIGHT, MELT])
def test_down_never_flickers_in_a_tunnel_that_it_barely_fits(size, height, command):
    tunnel = box(-40, -8, 40, 8, field=5), box(-38, 0, 38, height, cut=True)
    world = on(tunnel, (-20, 0), size, settle=0)
    throw(world, (-20, height / 2 - 0.15))
    hold(world, IDLE, 20)
    assert np.ptp(np.unwrap(watch(world, command, 200, down_of))) < 0.3


def test_down_turns_once_on_a_flight_across_a_hollow():
    world = on((disc(0, 0, 8, field=9), disc(0, 0, 4, cut=True)), (0, -4))
    turns = np.diff(np.unwrap(watch(world, JUMP, 150, down_of)))
    assert world.leader.centre.y > 3
    assert np.abs(turns).sum() == pytest.approx(math.pi, abs=0.5)
    assert np.abs(turns).max() < 0.31


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_the_pull_of_any_shape_is_smooth_and_leads_to_its_surface(seed):
    dice = Dice("pull", seed)
    world = shaped(blob(dice, 0, 0, 9, field=5), start=(99, 99), world="orbit", settle=0)
    planet, fields = world.sky.shaped[0], world.sky.shaped_fields
    points = [Vec2d(dice.between(-14, 14), dice.between(-14, 14)) for _ in range(60)]
    points = [point for point in points if planet.height_of(point) > 0.3]
    pulls, are_pulled = fields.pull_all(np.array(points).T, np.full(len(points), math.inf))
    for point, pull, is_pulled in zip(points, pulls.T, are_pulled, strict=True):
        height = (planet.nearest_to(point) - point).length
        assert field_at(world, point) == pytest.approx(tuple(pull))
        if height < 4.7:
            assert is_pulled
            assert (field_at(world, point + (0.02, 0.02)) - tuple(pull)).length < 5
            assert planet.height_of(point + Vec2d(*pull) / 128) < height + 0.1
        assert height < 5.2 or not is_pulled


@pytest.mark.parametrize(
    "other", [box(-4, 12, 4, 18, field=6), Planet(0, 16, 4, field=9), Planet(0, 15.5, 3.5, field=8)]
)
def test_it_hops_to_the_next_planet_and_back(other):
    is_shape = isinstance(other, Shape)
    world = on((*CUBE, *[other] * is_shape), (0, 5), things=(other,) * (not is_shape))
    for height in (11.4, 5.6):
        hold(world, JUMP, 90)
        hold(world, IDLE, 30)
        assert world.leader.centre.y == pytest.approx(height, abs=0.3)


def test_a_running_jump_round_a_corner_lands_where_the_dotted_line_says():
    world = on(CUBE, (-1, 5))
    hold(world, RIGHT, 25)
    hold(world, Command(x=1, jump=True), 10)
    end = jelly_path(world, world.leader, 120)[-1]
    while world.leader.support is None:
        hold(world, JUMP, 1)
    assert world.leader.centre.x > 4.5
    assert abs(complex(*world.leader.centre) - end) < 1


def test_rocks_fall_to_every_side_of_it():
    places = (9, 1), (-9, -1), (2, -9)
    world = on(CUBE, (0, 5), things=tuple(Rock(*place) for place in places), settle=120)
    rests = np.array([toy.body.position for toy in world.toys])
    assert rests == pytest.approx(np.array([(5.5, 1), (-5.5, -1), (2, -5.5)]), abs=0.05)


def test_its_field_shuts_out_the_ground_s_pull():
    world = shaped(box(0, 0, 200, 2), box(40, 9, 50, 14, field=4.5), start=(45, 3))
    hold(world, JUMP, 90)
    assert world.leader.centre.y == pytest.approx(8.4, abs=0.2)
    assert field_at(world, Vec2d(45, 4)) == (0, -46)


def test_it_returns_to_the_flag_that_it_has_passed_and_to_no_other():
    world = on(CUBE, (0, 5), things=(Checkpoint(2, -7), Checkpoint(-7, 0)))
    assert world.progress.checkpoint is None
    assert hold(world, RIGHT, 150).count("checkpoint") == 1
    assert "respawn" in hold(world, Command(retry=True), 1) + hold(world, IDLE, 90)
    assert (world.leader.centre - (2, -5.6)).length < 0.2


@settings(max_examples=25)
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 4, st.booleans()), min_size=2, max_size=4))
@example([(0, 0, 3, 0, False), (3, 0, 0, 1, True), (4, 0, 1, 0, False)])
def test_shapes_that_share_edges_make_planets_that_work(boxes):
    first, *rest = [(4 * x, 4 * y, 4 * (x + w + 1), 4 * (y + h + 1), c) for x, y, w, h, c in boxes]
    shapes = box(*first[:4], field=6), *(box(*sides, cut=cut) for *sides, cut in rest)
    world = shaped(*shapes, start=(-3, 1), world="orbit", things=(Checkpoint(-1, 1),), settle=2)
    assert len(world.sky.flags) == bool(world.sky.shaped)
    for planet in world.sky.shaped:
        assert planet.height_of(planet.nearest_to(Vec2d(50, 50))) == pytest.approx(0, abs=0.01)


def test_drifting_out_of_its_field_is_a_death():
    world = on(CUBE, (0, 5))
    throw(world, (0, 12), (0, 5))
    assert "die" in hold(world, IDLE, 100)
