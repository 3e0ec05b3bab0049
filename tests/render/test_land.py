"""What is drawn as solid is solid, and the other way about."""

import numpy as np
import pytest
from game.render.world.land.cells import Cells, grown
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from game.level.catalogue import find_level
from game.level.seeds import Dice
from game.render.colours import NIGHT
from game.render.palettes import palette_of
from game.render.world.land.contours import boxes
from game.render.world.land.hollows import caves
from game.render.world.scenery import backdrop
from tests.render.studio import drawn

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


@pytest.mark.parametrize("world", ["meadow", "lagoon"])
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
    monkeypatch.setattr(backdrop.Backdrop, "draw", lambda self, frame, _: draw(self, frame, -99))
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
