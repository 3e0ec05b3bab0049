"""A vine by itself: how it lies, sways and rests."""

import numpy as np
import pytest
import shapely
from pymunk import Vec2d

from game.level.softs.soft import Soft
from game.level.things import Crate, Planet, Platform, Vine
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.step import step
from game.sim.toys.catalogue import add_toys, remove_toy
from game.sim.tuning import TICK
from game.sim.vines.rope import Rope
from tests.scenes import RIGHT, cosmos, hold, plain, throw, watch, x_of
from tests.vines import hall, holding, length_of, pumping


def knots_of(vine):
    return np.array([knot.place for knot in vine.rope.knots])


def only_vine(*things, **fields):
    world = build_world(hall(*things, **fields))
    return world, world.vines.all[0]


def test_a_jelly_passes_through_unhindered_and_it_sways_and_comes_to_rest():
    (world, vine), bare = only_vine(Vine(15, 12, 9.5)), build_world(hall())
    assert vine.is_resting
    assert hold(world, RIGHT, 90).count("rustle") == 1
    hold(bare, RIGHT, 90)
    assert x_of(world) == x_of(bare)
    tips = watch(world, IDLE, 420, lambda _: vine.tip.x - 15)
    assert max(tips) > 1
    assert min(tips) < -0.5
    assert vine.is_resting
    assert np.abs(knots_of(vine)[:, 0] - 15).max() < 0.08


@pytest.mark.parametrize("length", [3, 12, 24])
def test_let_go_in_full_swing_it_only_loses_energy(length):
    world = holding(Vine(35, 40, length), at=(35, 41.5 - length))
    vine = world.vines.all[0]
    for _ in range(200):
        step(world, pumping(world))
    throw(world, (5, 4))

    def energy(world):
        weight = world.tuning.moves.gravity
        return sum(
            k.place.get_distance((k.last_x, k.last_y)) ** 2 / TICK**2 / 2
            + weight * (k.y - 40 + k.along)
            for k in vine.rope.knots
        )

    energies = watch(world, IDLE, 300, energy)[::15]
    assert energies[0] > 5 * length
    assert max(np.diff(energies)) < energies[0] * 0.01
    assert energies[-1] < energies[0] * 0.05


def test_rooted_on_a_cliff_it_lies_to_the_edge_and_hangs_over():
    world, vine = only_vine(Vine(33, 20, 14), boxes=[(30, 2, 50, 20)])
    hold(world, IDLE, 200)
    assert not world.level.terrain.are_inside(*knots_of(vine).T).any()
    assert tuple(vine.tip) == pytest.approx((29.85, 9), abs=0.4)
    assert vine.is_resting


def test_it_drapes_on_a_soft_body_and_leaves_it_asleep():
    hill = Soft(((24, 2), (36, 2), (34, 6), (26, 6)), pins=((30, 2),))
    world, vine = only_vine(Vine(30, 12, 9), softs=(hill,))
    hold(world, IDLE, 200)
    (soft,) = world.softs
    skin = shapely.Polygon(soft.skin)
    assert not shapely.contains_xy(skin, *knots_of(vine).T).any()
    assert skin.distance(shapely.Point(vine.tip)) < 0.3
    assert vine.is_resting
    assert not soft.is_awake


def test_it_falls_when_what_it_lay_on_is_gone():
    world, vine = only_vine(Vine(30, 12, 9), Crate(30, 5, 6))
    hold(world, IDLE, 300)
    assert vine.is_resting
    assert abs(vine.tip.x - 30) > 3
    remove_toy(world, world.toys[0])
    hold(world, IDLE, 120)
    assert vine.tip.y < 4


def test_a_platform_sweeps_it_aside():
    world, vine = only_vine(Vine(25, 20, 12), Platform(15, 12, 4, dx=20, period=10))
    platform = next(iter(world.toys[0].body.shapes))
    depths = watch(
        world,
        IDLE,
        260,
        lambda _: min(platform.point_query(k.place).distance for k in vine.rope.knots),
    )
    assert 0 < min(depths) < 0.2


def test_water_drags_it():
    def sway(boxes):
        world, vine = only_vine(Vine(30, 12, 9), boxes=boxes)
        hold(world, IDLE, 1)
        vine.rouse()
        for knot in vine.rope.knots:
            knot.vx = knot.along
        return max(watch(world, IDLE, 60, lambda _: vine.tip.x - 30))

    assert sway([(20, 2, 21, 11), (40, 2, 41, 11), (21, 2, 40, 11, "~")]) < sway([]) * 0.6


@pytest.mark.parametrize(
    ("dx", "dy", "length"), [(16, 0, 2), (-12, 9, 20), (3, 0, 24), (0, -9, 12)]
)
def test_slung_it_keeps_its_ends_and_its_length_and_rests(dx, dy, length):
    world, vine = only_vine(spec := Vine(30, 30, length, dx, dy))
    hold(world, IDLE, 200)
    assert (vine.root, vine.tip) == ((30, 30), (30 + dx, 30 + dy))
    assert -0.05 < spec.full_length - length_of(vine) < vine.rope.link  # which a fold may take up
    assert vine.is_resting


@pytest.mark.parametrize("motion", [{}, {"spin": 15}, {"period": 60, "orbit_x": 10}])
def test_it_hangs_toward_a_planet_and_goes_with_it(motion):
    world = cosmos(Planet(0, 0, 5, **motion), Vine(-12, 0, 5), angle=0, settle=240)
    vine, centre = world.vines.all[0], world.sky.planets[0].centre
    assert (vine.root - centre).length == pytest.approx(12, abs=0.1)
    assert (vine.tip - centre).length == pytest.approx(7, abs=0.1)
    assert vine.is_resting != bool(motion)
    assert (vine.root.get_distance((-12, 0)) > 3) == bool(motion)


def test_one_that_is_buried_is_left_alone():
    world = holding(Vine(40, 12, 8), at=(28, 4), boxes=[(30, 2, 50, 20)])
    assert world.vines.all[0].is_buried
    assert not world.vines.in_sight


def test_those_at_rest_or_far_away_are_never_moved(monkeypatch):
    world = plain(900, things=[Vine(14 + 4 * n, 12, 6) for n in range(200)])
    moves = []
    monkeypatch.setattr(Rope, "move", lambda *arguments: moves.append(arguments))
    hold(world, RIGHT, 5)
    hold(world, IDLE, 100)
    assert not moves
    assert 5 < sum(vine.is_laid for vine in world.vines.all) < 20


def test_one_can_be_added_in_play():
    world = plain()
    (vine,) = add_toys(world, [Vine(20, 5, 9)])
    hold(world, IDLE, 20)
    assert vine.tip.y > 1
    assert (vine.root - Vec2d(20, 5)).length < 0.01


def test_one_on_a_platform_is_not_flung_about_when_a_jelly_comes_back_to_it():
    world = plain(200, things=(Vine(80, 19.6, 8), Platform(80, 20, dx=20, period=30)), settle=400)
    vine, platform = world.vines.all[0], world.toys[0]
    throw(world, (36, 2))
    assert max(watch(world, RIGHT, 90, lambda _: vine.rope.fastest)) < 10
    assert (vine.root - platform.body.position).length < 0.6
    assert vine.root.x > 88
