"""What is drawn as solid is solid, and the other way about."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from game.level.basins import basins
from game.level.catalogue import find_level
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import LIGHTS, WORLDS, Level
from game.level.seeds import Dice
from game.render.colours import NIGHT, WHITE
from game.render.gfx.cameras import CameraView
from game.render.palettes import palette_of
from game.render.work import finished
from game.render.world.land.dressing.plants import plants
from game.render.world.land.ground import Ground
from game.render.world.land.masks import Window, boxes, grown
from game.render.world.land.plot import plot_of
from game.render.world.land.surface import surface_of
from game.render.world.land.surveying.survey import Survey
from game.render.world.planets.drawer import PlanetDrawer
from game.render.world.scenery import backdrop
from game.render.world.water.panes import panes_of
from tests.render.lands import blob, jumble
from tests.render.studio import drawn, lightness

ROUND = [(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 16, endpoint=False)]


def rubble(seed, cells):
    dice = Dice("rubble", seed)
    rows = ["".join(dice.pick(cells) for _ in range(26)) for _ in range(14)]
    return drawn("\n".join([*("....." + row for row in rows), "..S" + "." * 50 + "G", "#" * 54]))


def cells_of(level):
    return finished(Survey(level).cells(Window(0, 0, level.grid.width, level.grid.height)))


def solid_all_round(grid, x, y, reach):
    """Whether each point has ground all round it, and whether it has any."""
    cells = np.array([list(row) for row in grid.rows])
    found = []
    for dx, dy in [(0, 0), *ROUND]:
        at_x, at_y = x + dx * reach, y + dy * reach
        cell, across, up = cells[at_y.astype(int), at_x.astype(int)], at_x % 1, at_y % 1
        ramp = (cell == "/") & (up < across) | (cell == "\\") & (up < 1 - across)
        found.append((cell == "#") | (cell == "=") | ramp)
    return np.all(found, axis=0), np.any(found, axis=0)


@pytest.mark.parametrize(("seed", "cells"), [(1, "..#"), (2, ".###="), (3, "...##/\\")])
def test_the_land_has_no_holes_and_keeps_to_its_colliders(studio, seed, cells):
    level = rubble(seed, cells)
    studio.style.high_contrast = True  # so that all else is one colour
    is_land = np.abs(studio.load(level).picture() - NIGHT[:3]).max(axis=2) > 0.02
    area = studio.within(4.5, 0.5, 31.5, 15.5)
    x, y = (axis[area] for axis in studio.places())
    assert is_land[area][solid_all_round(level.grid, x, y, 0.12)[0]].all()
    near = [solid_all_round(level.grid, x, y, reach)[1] for reach in (0.15, 0.33)]
    assert not is_land[area][~np.any(near, axis=0)].any()


@pytest.mark.parametrize("world", ["meadow", "lagoon", "grotto"])
def test_skipping_hidden_scenery_changes_no_pixel(studio, world, monkeypatch):
    level = drawn(
        """
        ..........#########.....................
        ..........#########.....................
        ..........#########.....................
        ..S....................................G
        ####################~~~~~~##\\...........
        ####################~~~~~~###\\..........
        """
        + ("#" * 40 + "\n") * 7,
        world,
    )
    studio.load(level)
    thrifty, draw = studio.picture(), backdrop.Backdrop.draw
    monkeypatch.setattr(
        backdrop.Backdrop, "draw", lambda self, frame, _: draw(self, frame, (-999, -99, 999, 999))
    )
    assert (studio.picture() == thrifty).all()


def test_water_stays_in_its_pool(studio):
    level = drawn(
        """
        ..S.....................................G
        ..####~~~~~~~~~~~~~~#....................
        .....#~~#########~~~#....................
        .....#~~#.......#~~~#....................
        .....#~~#.......#~~~#....................
        ......##........#####....................
        """,
        "lagoon",
    )
    studio.style.high_contrast = True
    picture = studio.load(level).picture()
    assert np.abs(picture[studio.within(9.3, 0, 15.7, 2.7)] - NIGHT[:3]).max() < 0.01
    assert np.abs(picture[studio.within(8.25, 0.5, 8.5, 0.75)] - NIGHT[:3]).max() < 0.01
    assert picture[studio.within(6.3, 1.3, 7.7, 4.5)][:, 2].min() > 0.3


def test_large_panes_cover_a_pool_whose_corners_are_ramps_with_air_behind():
    rows = [
        "S..............G",
        *["#" + "~" * 14 + "#"] * 6,
        "#\\" + "~" * 12 + "/#",
        "." + "#" * 14 + ".",
    ]
    level = drawn("\n".join(rows))
    (pool,) = basins(level.terrain)
    panes = (shapely.box(*pane[:4]) for pane in panes_of(pool, level.grid))
    with_reef = shapely.union_all([pane for pane in panes if pane.area > 11])
    assert with_reef.covers(shapely.box(1, 2, 15, 7) | shapely.box(2, 1, 14, 2))


def test_water_is_one_colour_under_a_roof_and_beside_it(studio):
    pool = "~" * 20
    level = drawn(f"..S.........######{'.' * 20}G\n" + f"#####{pool}{'#' * 14}\n" * 2 + "#" * 39)
    picture = studio.load(level).picture()
    roofed, bare = (picture[studio.within(x, 1.9, x + 1, 2.1)] for x in (12, 10.5))
    assert np.abs(np.median(roofed, axis=0) - np.median(bare, axis=0)).max() < 0.03


def test_a_tunnel_is_a_cave_and_the_air_under_a_boulder_or_a_ledge_is_not():
    level = drawn(
        """
        ....############....######..........
        ....############....######..........
        ....############....######....####..
        .S.................................G
        ####################################
        """
    )
    assert np.flatnonzero(cells_of(level).caves[1]).tolist() == list(range(4, 16))


@pytest.mark.parametrize("name", ["meadow-6", "lagoon-2", "lagoon-8"])
def test_the_dark_of_a_cave_never_ends_in_a_level_line_under_an_overhang(name):
    cells = cells_of(find_level(name))
    inside = cells.caves & ~cells.wet
    is_roofed = np.flip(np.logical_or.accumulate(np.flip(cells.solid, 0)), 0)
    dim_sky = is_roofed & ~inside & ~cells.solid & ~cells.wet
    tops = inside[:-1] & dim_sky[1:]
    is_walled = grown(grown(grown(cells.solid & ~grown(dim_sky))))  # as a crack or a shaft is
    assert np.argwhere(tops & ~is_walled[:-1]).tolist() == []


@settings(max_examples=25)
@given(arrays(bool, st.tuples(st.integers(1, 40), st.integers(1, 40))))
def test_boxes_cover_each_cell_once(mask):
    count = np.zeros(mask.shape, int)
    for left, bottom, right, top, _ in boxes(mask):
        count[bottom:top, left:right] += 1
    assert (count == mask).all()


def test_no_earth_shows_over_the_turf_on_a_hilltop(studio):
    hill = "......../####\\........\n..S..../######\\.....G\n" + ("#" * 22 + "\n") * 4
    studio.load(drawn(hill))
    picture = studio.picture()[studio.within(8, 5.93, 14, 6.1)]
    earth = palette_of(studio.world.level).ground[:3]
    assert np.abs(picture - earth).max(axis=1).min() > 0.25


@pytest.mark.parametrize("seed", range(6))
def test_shapes_have_no_holes_and_keep_to_their_outlines(studio, monkeypatch, seed):
    monkeypatch.setattr(PlanetDrawer, "draw_fields", lambda *_: None)
    level = jumble(seed)
    studio.style.high_contrast = True
    picture = studio.load(level).aim(CameraView(32, 32, 22)).picture()
    is_land, (x, y) = np.abs(picture - NIGHT[:3]).max(axis=2) > 0.02, studio.places()
    ground = level.terrain.within((0, 10, 64, 54))
    assert 0.1 < is_land.mean() < 0.9
    # A sharp tip is drawn blunt, as its collider is, and the sharpest notch is filled in.
    assert is_land[shapely.contains_xy(ground.buffer(-0.14), x, y)].all()
    assert shapely.contains_xy(ground.buffer(0.33), x[is_land], y[is_land]).all()


def test_plants_are_rooted_on_slopes_and_hang_from_overhangs():
    level = drawn("S" + "." * 62 + "G", shapes=(blob(16, 18, 13),))
    plot = finished(plot_of(Survey(level), Window(0, 0, 32, 32)))
    rooted = [it for it in plants(plot, finished(surface_of(plot))) if not it.roam]
    outline = level.shapes[0].polygon.boundary
    assert max(outline.distance(shapely.Point(it.x, it.y)) for it in rooted) < 0.1
    assert {(it.y > 18, np.cos(it.angle) > 0) for it in rooted} == {(True, True), (False, False)}
    assert max(abs(it.x - 16) for it in rooted) > 7


def test_a_ring_with_a_field_is_bright_and_planted_inside_and_out(studio):
    ring = blob(16, 16, 10, field=5), blob(16, 16, 7, cut=True)
    level = Level("Ring", "orbit", Grid(()), start=(16, 27), goal=(90, 0), shapes=ring)
    picture = lightness(studio.load(level).aim(CameraView(16, 16, 24)).picture())
    x, y = studio.places()
    radius = np.hypot(x - 16, y - 16)
    space = np.median(picture[radius > 12])
    for crust in 7.2, 9.8:
        assert picture[np.abs(radius - crust) < 0.08].min() > space + 0.35
    assert np.median(picture[np.abs(radius - 8.5) < 0.3]) > space + 0.15

    plot = finished(plot_of(Survey(level), Window(0, 0, 32, 32)))
    places = set()
    for plant in plants(plot, finished(surface_of(plot))):
        out = complex(plant.x - 16, plant.y - 16)
        up = 1j * np.exp(1j * plant.angle) * (1 if abs(out) > 8.5 else -1)
        assert abs(up - out / abs(out)) < 0.1
        places.add((abs(out) > 8.5, out.imag > 0))
    assert len(places) == 4


@pytest.mark.parametrize(("field", "is_dark"), [(0, True), (5, False)])
def test_a_hollow_shape_is_a_cave_unless_it_is_a_planet(field, is_dark):
    shapes = blob(16, 16, 10, **{"field": field} if field else {}), blob(16, 16, 5, cut=True)
    cells = cells_of(drawn("\n".join(["." * 32] * 30 + ["SG", "#" * 32]), shapes=shapes))
    assert cells.caves[16, 16] == is_dark


def test_the_mouth_of_a_cave_is_a_few_flat_steps(studio, monkeypatch):
    monkeypatch.setattr(backdrop.Backdrop, "draw", lambda self, frame, _: frame.canvas.fill(WHITE))
    monkeypatch.setattr(Ground, "draw_plants", lambda *_: None)
    rows = ["." * 10 + "#" * 30] * 4 + ["." * 40] * 2 + ["S" + "." * 38 + "G", "#" * 40]
    grey = lightness(studio.load(drawn("\n".join(rows))).aim(CameraView(11, 3, 8)).picture())
    shades, counts = np.unique(grey[studio.within(9, 2, 13, 3)].round(2), return_counts=True)
    assert np.ptp(shades) > 0.6
    assert np.sort(counts)[-5:].sum() > 0.9 * counts.sum()


def test_a_loop_is_no_cave():
    ring = blob(16, 16, 10), blob(16, 16, 8, cut=True)
    assert not cells_of(
        drawn("\n".join(["." * 32] * 30 + ["SG", "#" * 32]), shapes=ring)
    ).caves.any()


def test_a_cavern_is_dark_however_high_its_roof():
    level = drawn("\n".join(["#" * 40] * 3 + ["#" + "." * 38 + "#"] * 400 + ["#SG" + "#" * 37]))
    assert cells_of(level).caves[2:400, 1:39].all()


def test_a_shape_carries_on_past_the_side_and_the_bottom_that_it_reaches(studio):
    bank = Shape(((0, 0), (12, 0), (12, 3), (0, 6.5)))
    studio.style.high_contrast = True
    studio.load(drawn("\n".join(["." * 50 + "SG", *["." * 45 + "#" * 7] * 9]), shapes=(bank,)))
    picture = studio.aim(CameraView(0, 0, 18)).picture()
    earth = palette_of(studio.world.level).ground
    is_land = np.abs(picture - NIGHT[:3]).max(axis=2) > 0.02
    assert is_land[studio.within(-99, -99, 0, 6.4)].all()
    assert is_land[studio.within(0, -99, 11.9, 0)].all()
    assert not is_land[studio.within(-99, 6.7, -3, 99) | studio.within(12.3, -99, 99, 99)].any()
    for join in (-0.3, -5, 0.3, 5), (-9, -0.3, 11, 0.3):  # no rind marks the map's edge
        assert lightness(picture[studio.within(*join)]).max() < lightness(earth) + 0.15


@pytest.mark.parametrize("light", LIGHTS)
@pytest.mark.parametrize("world", WORLDS)
def test_a_slick_wall_gleams_in_grey_and_a_rough_one_does_not(studio, world, light):
    rows = ["......==####"] * 10 + ["S.....######...G", "#" * 16]
    studio.load(drawn("\n".join(rows), world, light=light, down=True))
    grey = lightness(studio.aim(CameraView(9, 7, 12)).picture())
    slick, rough = (grey[studio.within(x, 3, x + 0.4, 11)] for x in (6.1, 11.5))
    assert np.quantile(slick, 0.9) > max(0.85, rough.max() + 0.25)
    assert np.quantile(slick, 0.9) > np.quantile(slick, 0.2) + 0.15


def test_flesh_is_red_beside_green_earth(studio):
    shapes = blob(10, 10, 4, surface="flesh"), blob(20, 10, 4)
    studio.load(drawn("\n".join(["." * 30] * 16 + ["SG", "#" * 30]), "jungle", shapes=shapes))
    picture = np.asarray(studio.aim(CameraView(15, 10, 14)).picture(), float)
    flesh, earth = (picture[studio.within(x - 2, 8, x + 2, 12)].reshape(-1, 3) for x in (10, 20))
    assert flesh[:, 0].mean() > 1.3 * flesh[:, 1].mean()
    assert earth[:, 0].mean() < earth[:, 1].mean()


def test_the_dark_in_a_thin_ring_ends_at_its_outline(studio, monkeypatch):
    monkeypatch.setattr(backdrop.Backdrop, "draw", lambda self, frame, _: frame.canvas.fill(WHITE))
    monkeypatch.setattr(Ground, "draw_plants", lambda *_: None)
    ring = blob(32, 32, 22), blob(32, 32, 20.9, cut=True)
    studio.load(drawn("\n".join(["." * 64] * 60 + ["SG", "#" * 64]), shapes=ring))
    grey, (x, y) = lightness(studio.aim(CameraView(32, 50, 18)).picture()), studio.places()
    radius = np.hypot(x - 32, y - 32)
    assert grey[radius < 20.6].max() < 0.35
    assert grey[radius > 22.3].min() > 0.99
