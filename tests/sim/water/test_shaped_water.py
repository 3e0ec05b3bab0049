import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.ground.shapes import Shape
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.bowls import BOWLS, bowl, level_with
from tests.scenes import hold, surface_of, throw, watch, y_of


@settings(max_examples=15)
@given(BOWLS)
def test_there_is_depth_in_the_water_and_nowhere_else(shape):
    (pool,) = build_world(level_with([shape], [(24, 17)])).water.pools
    x, y = np.mgrid[5.003:43:0.13, 3.003:21:0.13].reshape(2, -1)
    depths = pool.depths_at(x, y)[0]
    is_wet = shapely.contains_xy(pool.basin.water, x, y)
    assert (depths > 0)[y < 17.99].tolist() == is_wet[y < 17.99].tolist()
    assert depths[is_wet] == pytest.approx(18 - y[is_wet])


@settings(max_examples=6)
@given(BOWLS, st.floats(-2, 2))
def test_the_jelly_floats_in_any_bowl(shape, aside):
    world = build_world(level_with([shape], [(24, 18)]))
    throw(world, (world.water.pools[0].basin.water.centroid.x + aside, 16.5))
    hold(world, IDLE, 200)
    assert world.leader.afloat
    assert y_of(world) == pytest.approx(19, abs=0.6)


def tank(wall):
    """With its left wall's outside at x = 20.1."""
    outside = Shape(((20.1, 1), (30, 1), (30, 12), (20.1, 12)))
    inside = Shape(((20.1 + wall, 1), (29, 1), (29, 13), (20.1 + wall, 13)), cut=True)
    return build_world(level_with([outside, inside], [(24, 10)]))


@pytest.mark.parametrize(("wall", "speed"), [(0.15, 8), (0.15, 25), (0.3, 40), (1, 40)])
@pytest.mark.parametrize("melt", [False, True])
def test_the_jelly_feels_no_water_through_a_wall(wall, speed, melt):
    for start in (16.0, 16.2, 16.4):
        world = tank(wall)
        throw(world, (start, 6), (speed, 0))
        seen = watch(
            world, Command(x=1, melt=melt), 45, lambda w: (w.leader.wet, w.leader.centre.x)
        )
        wettest, farthest = np.max(seen, axis=0)
        assert 19 < farthest < 20.1
        assert wettest == 0


def test_waves_stay_under_a_low_thin_roof():
    roof = Shape(((24, 18.35), (32, 18.35), (32, 18.55), (24, 18.55)))
    world = build_world(level_with([bowl(), roof], [(20, 17)]))
    (pool,) = world.water.pools
    is_roofed = np.abs(pool.surface(surface_of(world))[:, 0] - 28) < 4
    highest = surface_of(world)
    for tick in range(120):
        step(world, Command(pointer=(23, 17.5)) if tick % 2 else IDLE)
        highest = np.maximum(highest, surface_of(world))
    assert 0.2 < highest[is_roofed].max() < 0.4 < highest[~is_roofed].max()
