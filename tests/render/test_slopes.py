"""Small things that must not take the ground to be level, or made of cells."""

import numpy as np
import pytest

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.ground.terrain import Terrain
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.props.hazards import spikes_at
from game.render.world.scenery.backdrop import _usual_height
from tests.render.studio import drawn
from tests.render.test_water import looking_at, slab

AIR = ("." * 60 + "\n") * 12
SLOPE = Shape(((0, 0), (60, 0), (60, 32), (0, 2)))  # it rises by a half


def test_the_horizon_is_as_high_over_shapes_as_over_the_same_cells():
    cells = Grid(("#" * 80,) * 9 + ("#" * 10 + "~" * 60 + "#" * 10,) * 6)
    bank = Shape(((0, 0), (80, 0), (80, 15), (70, 15), (70, 9), (10, 9), (10, 15), (0, 15)))
    one_drop = Grid(("." * 80,) * 14 + ("~".center(80, "."),))
    assert _usual_height(Terrain(cells)) == _usual_height(Terrain(one_drop, (bank,))) == 15
    assert _usual_height(Terrain(Grid(("." * 80,)), (bank,))) == 9


@pytest.mark.parametrize(("width", "height"), [(20_000, 100), (100, 20_000)])
def test_the_horizon_of_a_huge_map_is_found_from_a_sample(monkeypatch, width, height):
    counts, are_inside = [], Terrain.are_inside
    monkeypatch.setattr(
        Terrain, "are_inside", lambda *a: counts.append(a[1].size) or are_inside(*a)
    )
    assert _usual_height(Terrain(Grid(("#" * width,) * 30 + ("." * width,) * (height - 30)))) == 30
    assert sum(counts) <= width * height / 20


def test_spikes_are_urchins_only_on_the_wet_side_of_a_thin_wall():
    walls = slab(2.6, 0, 8.7, 6), slab(2.8, 1, 8.45, 7, cut=True)
    terrain = Terrain(Grid(("." * 12, "." * 12, "." * 12, "..^^.~..^...")), walls)
    names = [spikes_at(terrain, (x, 3))[0].name for x in (2, 3, 8)]
    assert names == ["spikes", "urchin", "urchin"]


def test_dust_flies_along_a_slope_and_not_into_it(studio):
    studio.load(drawn(AIR, start=(20, 13), goal=(50, 50), shapes=(SLOPE,))).play(20)
    particles, jelly = Particles(studio.world, studio.style), studio.world.leader
    particles.emit(jelly, bursts.FOR_EVENT["land"][0], jelly.centre)
    assert all(each.velocity.imag > each.velocity.real / 2 for each in particles._alive)


def test_the_overlay_draws_the_surface_that_the_jelly_touches(studio):
    studio.load(drawn(AIR, start=(20, 16), goal=(50, 50), shapes=(SLOPE,))).play(2)
    x, y = looking_at(studio, 20, 12)
    is_drawn = (
        studio.painting(lambda: studio.stage.scene.draw(1.0, None, debug=True)) != studio.picture()
    )
    height = y - 2 - x / 2
    assert (is_drawn.any(axis=2) & (np.abs(height) < 0.06)).any(axis=0).all()
    assert not is_drawn[height < -0.5].any()
