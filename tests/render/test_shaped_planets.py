"""The fields of planets of any shape."""

import numpy as np
import pytest
import shapely

from game.level.ground.shapes import Shape
from game.render.gfx import mesh
from game.render.world.planets import auras
from game.render.world.planets.shaped_auras import ShapedAuras, _Patch
from tests.render.studio import drawn, lightness
from tests.render.test_water import looking_at, slab

RING = (
    Shape(tuple(map(tuple, mesh.circle(12) * 8)), smooth=True, field=2),
    Shape(tuple(map(tuple, mesh.circle(12) * 6)), smooth=True, cut=True),
)


def space(*shapes, start):
    return drawn("", "orbit", start=start, goal=(0, 90), shapes=shapes)


def added_by_fields(studio, monkeypatch):
    """How much lighter each pixel is for them, without the motes."""
    with monkeypatch.context() as patch:
        patch.setattr(auras, "draw_motes", lambda *_: None)
        picture = studio.picture()
        patch.setattr(ShapedAuras, "draw", lambda *_: [])
        return lightness(picture - studio.picture())


def test_a_ring_has_a_rim_and_a_glow_inside_and_out(studio, monkeypatch):
    studio.load(space(*RING, start=(0, 9)))
    radius = np.hypot(*looking_at(studio, 3, -2))
    added = added_by_fields(studio, monkeypatch)
    for ring in (4.03, 5.6, 8.4, 9.97):
        assert np.percentile(added[np.abs(radius - ring) < 0.02], 15) > 0.02, ring
    for low, high in (0, 3.85), (4.3, 4.7), (9.3, 9.7), (10.15, 20):
        assert not added[(low < radius) & (radius < high)].any(), low


def test_the_rim_of_the_leaders_planet_is_the_brighter(studio, monkeypatch):
    cubes = slab(-10, -2, -6, 2, field=3), slab(6, -2, 10, 2, field=3)
    for side in (-1, 1):
        studio.load(space(*cubes, start=(8 * side, 3))).play(5)
        x, y = looking_at(studio, 0, 0)
        added = added_by_fields(studio, monkeypatch)
        own, other = (added[(abs(x - 8 * way) < 2) & (y < -4)].max() for way in (side, -side))
        assert own > 2 * other > 0


def test_a_rim_is_drawn_only_where_the_pull_ends(studio, monkeypatch):
    cubes = slab(-8, -2, -4, 2, field=6), slab(4, -2, 8, 2, field=6)
    studio.load(space(*cubes, start=(-6, 3)))
    x, y = looking_at(studio, 0, 0)
    added = added_by_fields(studio, monkeypatch)
    assert not added[(abs(x) < 2.5) & (abs(y) < 6)].any()
    for side in -1, 1:
        assert added[(abs(x - 2 * side) < 0.2) & (y < -6)].max() > 0.02


def test_motes_fall_the_way_that_the_field_pulls(studio, monkeypatch):
    seen = []
    monkeypatch.setattr(auras, "draw_motes", lambda frame, falls: seen.append(falls))
    ring = Shape(RING[0].points, smooth=True, field=9), RING[1]
    studio.load(space(*ring, slab(12, -4, 15, 4, field=9), start=(0, 9)))
    looking_at(studio, 3, 0)
    studio.picture()
    x, y, angle, height, _ = seen[0].T
    starts = shapely.points(x + np.cos(angle) * height, y + np.sin(angle) * height)
    ground = shapely.union_all([pull.ground for pull in studio.world.level.terrain.pulls])
    assert shapely.distance(ground, starts) == pytest.approx(height, rel=0.06, abs=0.03)
    assert (np.hypot(x, y) < 7).sum() > 10
    assert height.max() == 8


def test_a_vast_planet_is_worked_out_only_in_view_and_shows_no_seam(studio, monkeypatch):
    made, make = [], _Patch.__init__
    monkeypatch.setattr(_Patch, "__init__", lambda *args: made.append(1) or make(*args))
    studio.load(space(slab(0, -300, 2000, 0, field=5), start=(90, 1)))
    looking_at(studio, 90, 0)
    studio.stage.scene.inhabitants.shown = []  # they stand in front of the glow
    for studio.style.rich in (False, True):
        added = added_by_fields(studio, monkeypatch)
        for y in (0.6, 3, 4.95):
            assert (
                np.ptp(
                    added[studio.within(82, y, 88, y + 0.05) | studio.within(92, y, 98, y + 0.05)]
                )
                < 0.04
            )
        assert added[studio.within(82, 4.9, 98, 4.95)].min() > 0.02
    assert len(made) <= 4
