"""Pools among shapes, and what a frame of any pool costs."""

import numpy as np
import pytest
import shapely
from pymunk import Vec2d

from game.level.ground.shapes import Shape
from game.level.ground.terrain import Terrain
from game.render.colours import NIGHT
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.world.water.drawer import WaterDrawer
from game.sim.command import Command
from tests.bowls import bowl, level_with
from tests.render.studio import HEIGHT, WIDTH, drawn, lightness


def slab(left, bottom, right, top, **more):
    return Shape(((left, bottom), (right, bottom), (right, top), (left, top)), **more)


BEACH = Shape(((8, 1), (8, 19), (24, 14), (30, 12), (36, 19), (40, 19), (40, 1)))
BASINS = {  # the shapes, and where the water is drawn
    "a thin bowl in the air": ([bowl(smooth=True, wall=0.2)], (24, 19)),
    "a wall between wet and dry": (
        [bowl(), Shape(((22, 10), (22.3, 10), (27.3, 21), (27, 21)))],
        (20, 17),
    ),
    "a dry cave under a beach": ([BEACH, slab(12, 12, 20, 14.9, cut=True)], (28, 17)),
    "the map's side": ([slab(28, 1, 32.5, 19), slab(32, 1, 48, 9)], (40, 17)),
    "an overhang": ([BEACH, Shape(((22, 18.6), (27, 16), (29, 20), (22, 20)))], (31, 17)),
}


def looking_at(studio, x, y, angle=0.0):
    """Returns the place in the world of every pixel."""
    studio.aim(CameraView(x, y, 18, angle))
    rows, columns = np.mgrid[:HEIGHT, :WIDTH] + 0.5
    places = (columns - WIDTH / 2 + 1j * (rows - HEIGHT / 2)) * np.exp(1j * angle) * 18 / HEIGHT
    return places.real + x, places.imag + y


def painted_by_water(studio, monkeypatch):
    picture = studio.picture()
    with monkeypatch.context() as patch:
        for name in ("draw_behind", "draw_in_front"):
            patch.setattr(WaterDrawer, name, lambda *_: None)
        return np.abs(studio.picture() - picture).max(axis=2) > 0


@pytest.mark.parametrize("name", BASINS)
def test_water_shows_up_to_its_shore_and_never_in_dry_air(studio, monkeypatch, name):
    shapes, source = BASINS[name]
    studio.load(level_with(shapes, [source]))
    (pool,) = studio.world.water.pools
    water, level = pool.basin.water, pool.basin.level
    ground = studio.world.level.terrain.within((0, 0, 48, 30))
    ground = ground.union(shapely.box(48, 0, 50, 30))  # the side wall
    left, _, right, _ = water.bounds
    assert water.area < 300
    crests = shapely.box(left - 0.3, water.bounds[3], right + 0.3, level + 1.4)
    for column in range(0, len(pool.columns), 9):
        pool.columns.dent(column, 3, 0.25 * (-1) ** column)
    studio.world.water.note_stirred(pool)
    studio.play(6)
    assert np.ptp(pool.columns.height) > 0.5
    for is_high_contrast, angle in (False, 0.0), (True, 0.0), (True, 0.6):
        studio.style.high_contrast = is_high_contrast
        x, y = looking_at(studio, (left + right) / 2, 15, angle)
        painted = painted_by_water(studio, monkeypatch)
        assert not painted[
            ~shapely.contains_xy(shapely.union_all([water, crests, ground]), x, y)
        ].any()
        if is_high_contrast:  # with no plants in the way
            is_deep = pool.depths_at(x.ravel(), y.ravel())[0].reshape(x.shape) > 0.3
            is_deep &= y < level
            assert painted[is_deep & shapely.contains_xy(water.buffer(-0.33), x, y)].all()
            is_bare = np.abs(studio.picture() - NIGHT[:3]).max(axis=2) < 0.02
            by_bank = shapely.contains_xy(water.buffer(0.1), x, y) & (y < level - 0.9)
            assert not is_bare[is_deep | by_bank].any()  # what water leaves out, the land fills


def test_a_pool_among_shapes_has_the_reef_of_one_among_cells(studio):
    walls = [slab(9, 4, 39, 18), slab(9.2, 4.2, 38.8, 19, cut=True)]
    rows = ["." * 48] * 8 + ["." * 8 + "#" + "~" * 30 + "#"] * 14 + ["#" * 48] * 4
    pictures = []
    for level in (
        level_with(walls, [(24, 17)]),
        drawn("\n".join(rows), "lagoon", start=(2, 9), goal=(46, 90)),
    ):
        looking_at(studio.load(level), 24, 12)
        pictures.append(studio.picture()[studio.within(14, 9, 34, 18)])
    assert np.ptp(lightness(pictures[0][: len(pictures[0]) // 3])) > 0.05
    assert np.abs(pictures[0] - pictures[1]).max() < 0.02


def test_a_crest_comes_down_onto_a_beach_and_climbs_a_cliff(studio, monkeypatch):
    studio.style.high_contrast = True
    studio.load(level_with([BEACH, slab(30, 5, 40, 23)], [(28, 17)]))
    (pool,) = studio.world.water.pools
    pool.columns.height[:] = 1.0
    looking_at(studio, 23, 15)
    painted, shore = painted_by_water(studio, monkeypatch), pool.basin.water.bounds[0]
    assert not painted[studio.within(shore - 1, 18.55, shore + 0.5, 20)].any()
    assert painted[studio.within(29, 18, 29.8, 18.9)].all()


@pytest.mark.parametrize("is_shaped", [False, True])
def test_a_frame_of_a_wide_pool_costs_no_more_than_one_of_a_narrow(studio, monkeypatch, is_shaped):
    def work(width):
        bed = [(x, 1.5 + x % 3 / 2) for x in range(width + 1)]
        shapes = (Shape((*bed, (width, 0), (0, 0))),) * is_shaped
        rows = ["~" * width] * 4 + ["#" * width]
        level = drawn("\n".join(rows), "lagoon", start=(40, 6), goal=(2, 60), shapes=shapes)
        studio.load(level).stage.move_jelly(Vec2d(40, 6))
        studio.play(2, Command(pointer=(45, 5)))
        sizes = []
        with monkeypatch.context() as patch:
            within, triangles = Terrain.within, Canvas.triangles
            patch.setattr(Terrain, "within", lambda s, box: sizes.append(99) or within(s, box))
            patch.setattr(Canvas, "triangles", lambda s, v: sizes.append(len(v)) or triangles(s, v))
            patch.setattr(studio.world.water.pools[0], "surface", None)  # which is of all of it
            studio.picture()
        return sum(sizes)

    assert work(900) < 1.1 * work(120)
