"""Objects of the type `shape`, and toys that are turned."""

import dataclasses
import math
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image

from game.cli.export import export
from game.errors import UserError
from game.level.basins import wet_cells
from game.level.formats.files import load_level
from game.level.grid import Cell, Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.things import Checkpoint, Crate, Ledge, Mushroom, Swing
from game.sim.build import build_world
from game.sim.command import Command
from tests.level.tiled.maps import (
    FIELD,
    PLAIN_TILESET,
    layer,
    load,
    objects,
    properties,
    run_tiled,
    saved_by_tiled,
    thing,
    tmx,
)
from tests.level.tiled.test_round_trip import assert_same, edited, round_tiled
from tests.scenes import hold

BLANK = ("." * 20,) * 10
HILL = (0, 0), (20, 0), (20, 3), (14, 2), (7, 4), (0, 2.3)
WEDGE = (4, 1), (8, 1), (8, 3.5)


def drawn(points, form="polygon", kind='type="shape"', **keys):
    """From a level's own points, in a map that is ten tiles high."""
    text = " ".join(f"{x * 40:g},{400 - y * 40:g}" for x, y in points)
    return thing(f'id="7" {kind}', f'<{form} points="{text}"/>', **keys)


def boxed(left, top, width, height, inside="", rotation=0, **keys):
    box = f'x="{left * 40}" y="{400 - top * 40}" width="{width * 40}" height="{height * 40}"'
    return thing(f'id="7" type="shape" {box} rotation="{rotation}"', inside, **keys)


def with_shapes(folder, *items, rows=FIELD, **header):
    return load(folder, tmx(properties(**header), layer(*rows), objects(*items)))


def ground_of(level):
    return shapely.union_all([shape.polygon for shape in level.shapes])


def test_polygons_and_rectangles_keep_their_order_and_properties(tmp_path):
    first = objects(drawn(WEDGE, Smooth="True", corners="3, 1", surface="slick", field="4.5"))
    second = objects(boxed(10, 5, 4, 2, rotation=90, cut="true"), more='offsetx="40"')
    level = load(tmp_path, tmx(layer(*FIELD), first, second))
    assert level.shapes == (
        Shape(WEDGE, smooth=True, corners=(1, 3), surface="slick", field=4.5),
        Shape(((11, 5), (11, 1), (9, 1), (9, 5)), cut=True),
    )
    assert [notice.partition(";")[0] for notice in level.notices] == ["shape 2 cuts nothing"]
    assert load_level(saved_by_tiled(tmp_path / "map.tmx", ".tmj")).shapes == level.shapes


@pytest.mark.parametrize("text", ["1 3", "[1,3]", "1; 3,", " 3.0, 1, 1"])
def test_corners_as_people_type_them(text, tmp_path):
    assert with_shapes(tmp_path, drawn(WEDGE, corners=text)).shapes[0].corners == (1, 3)


@pytest.mark.parametrize(("width", "height"), [(2, 2), (90, 90), (6, 3), (40, 2), (1, 300)])
def test_an_ellipse_is_a_true_one_even_when_turned(width, height, tmp_path):
    (shape,) = with_shapes(tmp_path, boxed(400, 5, width, height, "<ellipse/>", 30)).shapes
    turns = np.linspace(0, math.tau, 2000)
    true = shapely.Polygon(np.c_[(1 + np.cos(turns)) * width / 2, (np.sin(turns) - 1) * height / 2])
    true = shapely.affinity.translate(shapely.affinity.rotate(true, -30, (0, 0)), 400, 5)
    assert shape.smooth
    assert shape.polygon.hausdorff_distance(true) < 0.025


def test_a_capsule_has_round_ends_and_straight_sides(tmp_path):
    level = with_shapes(
        tmp_path, boxed(4, 8, 10, 4, "<capsule/>"), boxed(30, 8, 2, 2, "<capsule/>")
    )
    true = shapely.LineString([(6, 6), (12, 6)]).buffer(2) | shapely.Point(31, 7).buffer(1)
    assert (ground_of(level).hausdorff_distance(true) < 0.02, level.notices) == (True, ())


def test_a_polyline_whose_ends_meet_is_closed(tmp_path):
    level = with_shapes(tmp_path, drawn((*WEDGE, (4.1, 1.1)), "polyline", corners="4"))
    assert level.shapes == (Shape(WEDGE, corners=(1,)),)


@pytest.mark.parametrize(
    ("keys", "size", "thickness"),
    [({}, 1, 1), ({"cut": "true"}, 1, 3), ({"cut": "true"}, 4, 6), ({"thickness": 2.5}, 1, 2.5)],
)
def test_an_open_polyline_is_a_band_or_a_tunnel(keys, size, thickness, tmp_path):
    line = (30, 2), (40, 6), (50, 2)
    level = with_shapes(tmp_path, drawn(line, "polyline", **keys), size=size)
    assert (
        ground_of(level).hausdorff_distance(shapely.LineString(line).buffer(thickness / 2)) < 0.01
    )
    assert [shape.cut for shape in level.shapes] == ["cut" in keys]


def test_a_long_smooth_line_is_one_band_through_its_points(tmp_path):
    line = [(30 + 5 * step, round(5 + 3 * math.sin(step), 2)) for step in range(200)]
    level = with_shapes(tmp_path, drawn(line, "polyline", smooth="true"))
    band = ground_of(level)
    assert (band.geom_type, len(band.interiors)) == ("Polygon", 0)
    assert shapely.distance(band.exterior, shapely.points(line)) == pytest.approx(0.5, abs=0.01)
    assert band.length > shapely.LineString(line).buffer(0.5).length + 5


def test_a_line_that_curls_round_to_itself_leaves_its_middle_open(tmp_path):
    curl = (30, 2), (36, 2), (36, 8), (30, 8), (30, 2.6)
    terrain = with_shapes(tmp_path, drawn(curl, "polyline")).terrain
    assert (terrain.is_inside(30, 2.3), terrain.is_inside(33, 5)) == (True, False)


BOW = (4, 2), (9, 7), (9, 2), (4, 7)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (drawn(BOW), "the outline crosses or touches itself near tile 6, 5$"),
        (drawn(BOW, "polyline"), "the line crosses or touches itself"),
        (drawn(BOW[:2]), "an outline needs 3 different points or more, and this has 2"),
        (drawn(BOW[:1] * 2, "polyline"), "a line needs 2 different points"),
        (boxed(3, 3, 0, 0, "<point/>"), "an outline needs 3 different points"),
        (boxed(3, 3, 4, 0, "<ellipse/>"), "the outline encloses nothing"),
        (boxed(3, 3, 9e5, 9e5, "<ellipse/>"), "it has .* tiles of outline; the limit is 100,000"),
        (drawn([(0, 0), (9e5, 0)], "polyline"), "it has .* tiles of outline"),
        (boxed(3e6, 3, 1, 1), "item 1 of each of points must be a number from -1,000,000"),
        (boxed(3, 3, 2, 2, "<ellipse/>", corners=1), "a round shape has no corners"),
        (drawn(WEDGE, corners="4"), "there is no point 4"),
        (drawn(WEDGE, "polyline", corners="4"), "there is no point 4"),
        (drawn(WEDGE, corners="0"), "each of corners must be a whole number from 1"),
        (drawn(WEDGE, corners="1-3"), 'corners must be the numbers of points, as in "1, 4"'),
        (drawn(WEDGE, smoth="true"), "unknown property 'smoth'; did you mean 'smooth'"),
        (drawn(WEDGE, cut="yes"), "cut must be true or false"),
        (drawn(WEDGE, field="4,5"), "field must be .*write decimals with a point"),
        (drawn(WEDGE, surface="ice"), "surface cannot be 'ice'"),
        (drawn(WEDGE, thickness=2), "thickness is only for a polyline"),
        (drawn(WEDGE, exact="[1]"), "the property 'exact' has been changed"),
    ],
    ids=lambda value: "" if value.startswith("<") else value,
)
def test_a_mistake_names_its_object_and_line(item, message, tmp_path):
    with pytest.raises(UserError, match=rf"map.tmx, line 19: object 7 \(shape\): {message}"):
        with_shapes(tmp_path, boxed(30, 3, 1, 1).replace('"7"', '"6"'), item)


def test_water_spreads_through_a_shape_or_is_told_where_it_runs_out(tmp_path):
    rows = *FIELD[:7], "." * 9 + "~" + "." * 10, *FIELD[8:]
    level = with_shapes(tmp_path, drawn([(5, 4), (7, 1), (12, 1), (14, 4)], "polyline"), rows=rows)
    assert (11, 2) in wet_cells(level.terrain)
    with pytest.raises(
        UserError,
        match=r"tile 9, 7: this water is not held in; it runs out .* x = \d+; to let it run",
    ):
        with_shapes(tmp_path, boxed(3, 2, 2, 3, cut="true"), rows=rows)


def test_a_map_of_format_1_is_told_what_to_write(tmp_path):
    with pytest.raises(
        UserError, match=r"\(shape\): 'shape' needs a later format; write format = 2"
    ):
        with_shapes(tmp_path, drawn(WEDGE), format=1)


@pytest.mark.parametrize("word", ["shape", "curve"])
def test_another_games_shapes_are_still_what_their_layer_says(word, tmp_path):
    def foreign(kind):
        wall, stray = (
            objects(drawn(HILL, kind=kind), name="Walls"),
            objects(drawn(WEDGE, kind=kind)),
        )
        return load(tmp_path, tmx(wall, stray, tileset=PLAIN_TILESET))

    level = foreign(f'type="{word}"')
    assert level == foreign(f'name="{word}"') == foreign('type="outline"')
    assert (level.shapes, level.grid.rows[0]) == ((), "#" * 20)
    assert any("set format to 2" in notice for notice in level.notices) == (word == "shape")


def test_a_name_makes_no_shape_but_a_layer_that_has_one_does(tmp_path):
    plain, named = drawn(WEDGE, kind=""), drawn(WEDGE, kind='name="shape"')
    level = load(tmp_path, tmx(layer(*FIELD), objects(plain, named, name="Shapes")))
    assert level.shapes == ()
    assert level.notices == ("left out as unknown: layer 'Shapes', 'shape'",)
    level = load(tmp_path, tmx(layer(*FIELD), objects(drawn(WEDGE), plain, name="Shapes")))
    assert level.shapes == (Shape(WEDGE),) * 2


@pytest.mark.parametrize(
    ("items", "rows"),
    [
        ([drawn(HILL, smooth="true", corners="1 2 3 6")], BLANK),
        ([drawn([(0, 2), (9, 1), (20, 3)], "polyline")], BLANK),
        ([boxed(1, 7, 18, 5, "<ellipse/>", cut="true")], ("#" * 20,) * 10),
        ([boxed(0, 4.3, 6, 4), boxed(15, 3, 6, 5, cut="true")], (*BLANK[1:], "#" * 20)),
    ],
    ids=["hill", "band", "cave", "buried and dug"],
)
def test_a_missing_start_and_goal_are_placed_on_shaped_ground(items, rows, tmp_path):
    level = with_shapes(tmp_path, *items, rows=rows)
    world = build_world(level)
    assert set(hold(world, Command(), 60)).isdisjoint({"die", "win"})
    goal = level.goal or next(level.grid.find(Cell.GOAL))
    assert world.jellies[0].support
    assert goal[0] - world.jellies[0].centre.x > 5
    assert level.terrain.first_seat((goal[0] + 0.5, goal[1] + 0.6), (goal[0] + 0.5, goal[1] - 1.2))
    assert [row.count("#") for row in level.grid.rows] == [row.count("#") for row in rows[::-1]]


def test_a_map_of_only_shapes_with_a_field_is_an_orbit_level(tmp_path):
    planets = boxed(0, 8, 4, 4, field=5), boxed(12, 8, 6, 6, "<ellipse/>", field=5)
    flag, cave = thing('type="checkpoint" x="600" y="60"'), boxed(14, 6, 2, 2, cut="true")
    level = with_shapes(tmp_path, *planets, cave, flag, rows=BLANK)
    assert (level.world, level.grid.rows, level.things) == ("orbit", (), (Checkpoint(15, 8.5),))
    assert (level.start, level.goal) == ((2, 8.9), (15, 8.9))
    assert with_shapes(tmp_path, planets[0], drawn(HILL), rows=BLANK).world == "meadow"


def test_an_infinite_map_takes_in_its_shapes(tmp_path):
    hill = objects(drawn([(x - 50, y + 30) for x, y in HILL]))
    level = load(tmp_path, tmx(hill, more='orientation="orthogonal" infinite="1"'))
    assert level.shapes[0].points[0] == (0, 1)
    assert "die" not in hold(build_world(level), Command(), 60)


def in_space(*shapes, things=()):
    return Level("a", "orbit", Grid(()), things, start=(0, 9e3), goal=(5, 9e3), shapes=shapes)


def test_the_largest_shape_keeps_every_digit_after_tiled_has_saved_it(tmp_path):
    turns = np.linspace(0, math.tau, 2000, endpoint=False).tolist()
    points = tuple((3000 * math.cos(turn) - 1e5 / 3, 900 * math.sin(turn)) for turn in turns)
    level = in_space(Shape(points, True, tuple(range(2, 2001, 2)), field=math.pi), Shape(WEDGE))
    for found in round_tiled(level, tmp_path):
        assert_same(found, level)


def test_flesh_is_still_flesh_after_tiled_has_saved_it(tmp_path):
    level = with_shapes(tmp_path, drawn(WEDGE, surface="Flesh"))
    assert level.shapes == (Shape(WEDGE, surface="flesh"),)
    for found in round_tiled(level, tmp_path):
        assert found.shapes == level.shapes


def test_moving_one_point_leaves_the_others_exact(tmp_path):
    shape = Shape(((1 / 3, 0), (9, 1 / 7), (4, 5 + 1 / 9)), smooth=True)

    def change(root):
        polygon = root.find(".//object[@type='shape']/polygon")
        polygon.set("points", polygon.get("points").rpartition(" ")[0] + " 0,-80")

    (found,) = edited(in_space(shape), tmp_path, change).shapes
    assert found == dataclasses.replace(shape, points=(*shape.points[:2], (0.3333, 2)))


def test_tiled_shows_the_curve_of_a_smooth_shape(tmp_path):
    ball = Shape(((5, 0), (0, 5), (-5, 0), (0, -5)), smooth=True)
    level = Level("a", "orbit", Grid(()), start=(0, 6), goal=(0, -6), shapes=(ball,))
    export(level, tmp_path / "a.tmx")
    run_tiled(tmp_path, "tmxrasterizer", tmp_path / "a.tmx", tmp_path / "a.png")
    picture = Image.open(tmp_path / "a.png").convert("RGBA")
    middle = np.array(picture.size) // 2
    assert picture.getpixel(tuple(middle + 130))[3] > 0 == picture.getpixel(tuple(middle + 150))[3]


def test_rotation_turns_a_toy_about_where_tiled_shows_it(tmp_path):
    box = 'x="200" y="200" width="160" height="40"'
    level = with_shapes(
        tmp_path,
        thing('type="crate" x="200" y="200" width="80" height="80" rotation="450"'),
        thing(f'type="ledge" {box} rotation="90"', angle=0),
        thing(f'type="ledge" {box}'),
        thing(f'id="5" type="swing" {box.replace("40", "80")} rotation="180"'),
        thing('gid="12" x="200" y="80" width="80" height="40" rotation="-180"'),
        format=2,
    )
    assert level.things == (
        Crate(4, 4, angle=-90),
        Ledge(5, 3, angle=-90),
        Ledge(7, 5),
        Swing(3, 7, 2),
        Mushroom(4, 8, angle=180),
    )
    assert level.notices == ("these cannot be turned, so they lie level: object 5 (swing)",)


def test_an_angle_is_exported_as_rotation_and_comes_back_exactly(tmp_path):
    angles = None, 0, 30, -360, 100 / 3, 1e-9
    toys = [kind(1 / 3, 2.5, angle=angle) for kind in (Ledge, Mushroom) for angle in angles]
    level = in_space(Shape(WEDGE), things=tuple(toys))
    for found in round_tiled(level, tmp_path):
        assert_same(found, level)
    ledges = ElementTree.parse(tmp_path / "a.tmx").findall(".//object[@type='ledge']")
    assert [ledge.get("rotation") for ledge in ledges] == ["0", "0", "-30", "360", "-33.3333", "0"]


@pytest.mark.parametrize("angle", [0, 45, 720])
def test_another_game_s_angle_is_left_out_as_it_always_was(tmp_path, angle):
    mover = thing(
        'id="1" type="platform" x="400" y="80" width="160" height="32"', dx=2, angle=angle
    )
    floor = layer(*["." * 20] * 7, "#" * 20)
    level = load(tmp_path, tmx(floor, objects(mover), size=(20, 8), tileset=PLAIN_TILESET))
    assert [(toy.dx, toy.angle) for toy in level.things] == [(2, None)]
    assert "left out properties: 'angle'" in level.notices
