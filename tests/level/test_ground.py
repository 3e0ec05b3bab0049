"""Shapes and cells as one terrain, on random outlines."""

import gc
import itertools
import math
import subprocess
import sys
import weakref

import numpy as np
import pymunk
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.basins import basins
from game.level.formats.toml_format import parse_level
from game.level.generator.hills import rolling_hills
from game.level.grid import Grid
from game.level.ground.curves import curve_through
from game.level.ground.regions import outlines, pieces
from game.level.ground.seats import foot_of
from game.level.ground.terrain import Terrain
from game.level.seeds import Dice
from game.sim.physics.chains import links_in
from game.sim.physics.edges import GroundEdge
from tests.sim.curves import blob

seeds = st.integers(0, 10**6)


def jumble(seed):
    dice = Dice("jumble", seed)
    grid = Grid(tuple("".join(dice.pick("....##=/\\") for _ in range(32)) for _ in range(8)))
    kinds = {}, {"cut": True}, {"surface": "slick"}
    places = ((dice.between(6, 26), dice.between(4, 26), dice.between(2, 9)) for _ in range(7))
    return Terrain(grid, tuple(blob(dice, *place, **dice.pick(kinds)) for place in places))


def painted(terrain, x, y):
    """What a point is, by laying the shapes on one at a time."""
    kind = terrain.grid.is_inside_ground(x, y) and terrain.grid.at(int(x), int(y)) != "=" and "rock"
    kind = kind or (terrain.grid.is_inside_ground(x, y) and "slick")
    for shape in terrain.shapes:
        if shapely.contains_xy(shape.polygon, x, y):
            kind = not shape.cut and shape.surface
    return kind


@settings(max_examples=15)
@given(seeds)
def test_each_shape_covers_or_carves_all_before_it(seed):
    terrain, points = jumble(seed), np.random.default_rng(seed).uniform(0, 32, (200, 2))
    kinds = [painted(terrain, *point) for point in points]
    found = [
        terrain.is_inside(*p) and ("slick" if terrain.is_slick(*p) else "rock") for p in points
    ]
    assert found == kinds
    assert terrain.are_inside(*points.T).tolist() == list(map(bool, kinds))
    ground = terrain.within((0, 0, 32, 32))
    assert ground.is_valid
    assert (shapely.contains_xy(ground, *points.T) != list(map(bool, kinds))).sum() <= 1  # a crack


@settings(max_examples=10)
@given(seeds)
def test_the_edges_of_neighbouring_chunks_cover_the_surface_and_no_air(seed):
    terrain, space = jumble(seed), pymunk.Space()
    for x, y in itertools.product(range(-16, 48, 16), repeat=2):
        links = links_in(terrain, (x, y, x + 16, y + 16))
        space.add(*(GroundEdge(space.static_body, link) for link in links))
    ground = terrain.within((-16, -16, 48, 48))
    surface = np.concatenate(list(outlines(ground.segmentize(0.4)))).tolist()
    hits = [space.point_query_nearest(point, 2, pymunk.ShapeFilter()) for point in surface]
    gaps = [hit.distance for hit in hits]
    links = [hit.shape.link for hit in hits if hit.distance < -0.02]
    assert all(np.allclose(link.before, np.negative(link.after)) for link in links)  # a blunted tip
    assert np.median(np.abs(gaps)) < 1e-4
    assert max(gaps) < 0.4  # the tip of a corner


def test_the_colliders_are_the_same_in_every_run():
    program = (
        "from tests.level.test_ground import *\n"
        "print([links_in(jumble(seed), (0, 0, 16, 16)) for seed in range(3)])"
    )
    other = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    here = [links_in(jumble(seed), (0, 0, 16, 16)) for seed in range(3)]
    assert other.stdout == f"{here}\n"


@settings(max_examples=25)
@given(seeds)
def test_a_curve_goes_through_its_points_and_is_the_same_either_way_round(seed):
    points = blob(Dice("curve", seed), 0, 0, 20).points
    curve, back = curve_through(points), curve_through(points[::-1])
    assert set(points) <= set(map(tuple, curve.tolist()))
    assert shapely.hausdorff_distance(shapely.LinearRing(curve), shapely.LinearRing(back)) < 1e-4


@pytest.mark.parametrize("count", [3, 4, 7, 30])
def test_points_on_a_circle_give_that_circle(count):
    turns = np.arange(count) * math.tau / count
    curve = curve_through(list(zip(8 * np.cos(turns), 8 * np.sin(turns), strict=True)))
    middles = (curve + np.roll(curve, 1, axis=0)) / 2
    assert np.hypot(*middles.T) == pytest.approx(8, abs=0.02)


@settings(max_examples=25)
@given(st.lists(st.floats(5, 25), min_size=2, max_size=12), st.floats(6, 15))
def test_rolling_hills_pass_through_their_heights(heights, spacing):
    terrain = Terrain(Grid(()), tuple(rolling_hills(heights, spacing, bottom=-5)))
    for index, height in list(enumerate(heights))[1:-1]:
        seat = terrain.first_seat((index * spacing, 40), (index * spacing, 0))
        assert seat.foot[1] == pytest.approx(height, abs=1e-3)


def test_hills_too_long_for_one_shape_are_still_one_smooth_strip():
    shapes = rolling_hills([10 + 2 * math.sin(step) for step in range(1300)], 6)
    assert len(shapes) == 2
    join = shapes[1].points[0][0]
    (ground,) = pieces(Terrain(Grid(()), tuple(shapes)).within((join - 20, 5, join + 40, 20)))
    (outline,) = outlines(ground)
    top = outline[outline[:, 1] > 6]
    slopes = np.angle(np.diff(top[top[:, 0].argsort()] @ (1, 1j)))
    assert np.abs(np.diff(slopes)).max() < 0.09


def test_nothing_keeps_the_terrain_of_a_level_that_has_been_edited():
    terrain = jumble(1)
    links_in(terrain, (0, 0, 16, 16)), foot_of(terrain, (9, 9)), basins(terrain)
    reference = weakref.ref(terrain)
    del terrain
    gc.collect()
    assert reference() is None


HILL = "[[shape]]\npoints = [[0, 0], [0, 5], [20, 5], [20, 0]]\n"
BOWL = "[[shape]]\ncut = true\npoints = [[8, 6], [10, 3], [12, 6]]\n"


def notices_of(body, row="." * 20):
    rows = "\n".join(["..S..............G..", "", "", row, ".", "."])
    return " ".join(parse_level(f"format = 2\nmap = '''\n{rows}\n'''\n{body}", "a").notices)


def test_what_shapes_bury_or_miss_gets_a_notice():
    assert notices_of(HILL + BOWL + "[[beetle]]\nx = 4\ny = 4.5") == ""
    assert "a beetle is inside the ground, at [4, 2]" in notices_of(HILL + "[[beetle]]\nx=4\ny=2")
    assert "a gem is inside the ground, at [2.5, 2.5]" in notices_of(HILL, "..*")
    assert "the water at [2, 2] is inside" in notices_of(HILL, "..~")
    assert "shape 1 cuts nothing" in notices_of(BOWL + HILL)
    deep = (HILL + BOWL).replace(", 0]", ", -9]").replace("[10, 3]", "[10, -3]")
    assert "below y = 0" in notices_of(deep)
