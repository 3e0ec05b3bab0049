"""Water among shapes."""

import itertools
from dataclasses import replace

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.basins import basins
from game.level.formats.toml_format import parse_level
from game.level.grid import Grid
from game.level.ground.regions import pieces
from game.level.ground.shapes import Shape
from game.level.ground.terrain import Terrain
from game.level.things import Block
from game.level.waterways.layout import waterways_of
from tests.bowls import BOWLS, WIDTH, bowl, level_with


def held_by(shape, top):
    """Worked out whole, and not as the game does."""
    air = pieces(shapely.box(0, 0, WIDTH, top - 1e-9).difference(shape.polygon))
    return shapely.union_all([part for part in air if part.bounds[1] > 1])


def pools(shapes, wet, **more):
    return basins(level_with(shapes, wet, **more).terrain)


@given(BOWLS, st.integers(17, 20))
def test_water_is_all_the_air_under_its_level(shape, top):
    (pool,) = pools([shape], [(24, top - 1)])
    wanted = held_by(shape, top)
    assert pool.level == top
    assert pool.water.symmetric_difference(wanted).area < 0.01
    for x, y in itertools.product(range(8, 40), range(6, 20)):
        share = wanted.intersection(shapely.box(x, y, x + 1, y + 1)).area
        assert (x, y) in pool.cells if share > 0.01 else share or (x, y) not in pool.cells
    surface = wanted.intersection(shapely.LineString([(0, top - 1e-3), (WIDTH, top - 1e-3)]))
    assert sum(right - left for left, right in pool.runs) == pytest.approx(surface.length, abs=0.3)


@settings(max_examples=25)
@given(BOWLS, st.randoms(use_true_random=False, note_method_calls=False), st.floats(0, 1))
def test_water_drawn_sloppily_fills_the_same_basin(shape, dice, share):
    (tidy,) = pools([shape], [(24, 17)])
    filled = held_by(shape, 18).union(shape.polygon).buffer(0)
    cells = list(itertools.product(range(WIDTH), range(18)))
    near = [(x, y) for x, y in cells if shapely.contains_xy(filled, x + 0.5, y + 0.5)]
    marks = [(x, y) for x, y in near if y % 2]
    scattered = dice.sample(marks, int(len(marks) * share / 2))
    patchy = [(x, y) for x, y in near if x % 2 or y % 2 or dice.random() < share]
    for wet in scattered, patchy:
        (sloppy,) = pools([shape], [(24, 17), *wet])
        assert (sloppy.cells, sloppy.runs) == (tidy.cells, tidy.runs)


@pytest.mark.parametrize("width", [1, 3])
def test_a_body_of_water_far_from_its_shore_is_not_filled_out_but_runs(width):
    level = level_with([bowl()], list(itertools.product(range(23, 23 + width), range(15, 18))))
    assert level.water_runs
    assert level.still_pools == ()


def test_a_thin_wall_parts_two_pools_at_their_own_levels():
    wall = Shape(((24.4, 10), (24.6, 10), (24.6, 21), (24.4, 21)))
    left, right = pools([bowl(), wall], [(20, 18), (27, 15)])
    assert (left.level, right.level) == (19, 16)
    assert left.water.bounds[2] == pytest.approx(24.4)
    assert right.water.bounds[0] == pytest.approx(24.6)


def test_water_under_an_overhang_has_no_surface_there():
    rock = Shape(((22, 16), (26, 16), (26, 22), (22, 22)))
    (pool,) = pools([bowl(), rock], [(19, 17)])
    assert [pool.runs[0][1], pool.runs[1][0]] == [22, 26]
    assert pool.water.contains(shapely.Point(24, 15.9))


def test_water_drawn_in_a_shape_or_in_a_crack_between_two_is_left_out():
    halves = (
        Shape(((left, 5), (right, 5), (right, 9), (left, 9)))
        for left, right in ((10, 14.49), (14.51, 19))
    )
    assert pools(halves, [(12, 7), (14, 7)]) == ()


def test_water_in_the_last_row_stays_there_with_a_shape_in_it_or_without():
    wet = list(itertools.product(range(WIDTH), range(2)))
    (plain,), (shaped,) = (
        pools(shapes, wet, floor=0) for shapes in ([], [Shape(((5, 1.5), (9, 1.5), (7, 4)))])
    )
    assert (shaped.level, shaped.cells) == (plain.level, plain.cells)


@pytest.mark.parametrize(
    "hole",
    ["[[23, 8], [23.2, 8], [23.2, 13], [23, 13]]", "[[12, 17.9], [18, 17.9], [18, 22], [12, 22]]"],
    ids=["in the bed", "in the lip"],
)
def test_a_mark_that_nothing_holds_gets_a_notice(hole):
    rows = level_with([], [(24, 17), (25, 17), (24, 15)], floor=0).grid.rows[::-1]
    text = "format = 2\nstart = [24, 22]\ngoal = [30, 22]\nmap = '''\n" + "\n".join(rows)
    text += f"\n'''\n[[shape]]\npoints = {[list(point) for point in bowl().points]}\n"
    assert not parse_level(text, "a").notices
    level = parse_level(f"{text}[[shape]]\ncut = true\npoints = {hole}", "a")
    assert level.notices == (
        "the water at [24, 17] fills no hollow; it would run out of the bottom",
    )


def test_one_line_of_water_through_many_valleys_is_worked_out_once(monkeypatch):
    boxes, within = [], Terrain.within
    monkeypatch.setattr(Terrain, "within", lambda self, box: boxes.append(box) or within(self, box))
    tops = [(x, 2 if x % 8 else 7) for x in range(0, 321, 4)]
    grid = Grid((*["." * 320] * 4, "~" * 320))
    assert len(basins(Terrain(grid, (Shape((*tops, (320, 0), (0, 0))),)))) == 40
    assert len(boxes) == 20


def test_a_mark_fills_only_as_far_as_a_block():
    level = replace(level_with([bowl()], [(20, 17)]), things=(Block(24, 15, 2, 10),))
    assert level.water_runs
    waterways = waterways_of(level)
    assert waterways.network.x[waterways.volume > 0].max() < 24
