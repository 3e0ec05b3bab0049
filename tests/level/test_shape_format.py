"""Shapes in a level file. What only Tiled has is in `tiled/test_shapes.py`."""

import dataclasses
import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.files import load_level
from game.level.formats.tiled.parsing.json_form import to_json
from game.level.formats.tiled.parsing.xml_form import to_xml
from game.level.formats.tiled.writer import map_of
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.replay.file import ReplayFile, replay_text
from game.replay.recording import record
from game.replay.verify import objection_to
from tests.level.outcomes import outcome_of
from tests.level.tiled.test_round_trip import assert_same, round_tiled
from tests.scenes import RIGHT

TEXT = """format = 2
map = '''
.S.................G
####################
'''
[[shape]]
points = [[4, 1], [8, 1], [8, 3.5]]

[[shape]]
smooth = true
corners = [1]
surface = "slick"
points = [
    [10, 1], [13, 3],
    [16, 1], [13, 0.5],
]
[[shape]]
cut = true
field = 4
points = [[5, 0.5], [6, 0.5], [6, 2], [5, 0.5]]
"""
LEVEL = parse_level(TEXT, "a")
WEDGE = "[[4, 1], [8, 1], [8, 3.5]]"


def test_shapes_are_read_in_order_and_a_repeated_point_is_dropped():
    assert LEVEL.shapes == (
        Shape(((4, 1), (8, 1), (8, 3.5))),
        Shape(((10, 1), (13, 3), (16, 1), (13, 0.5)), smooth=True, corners=(1,), surface="slick"),
        Shape(((5, 0.5), (6, 0.5), (6, 2)), cut=True, field=4),
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            WEDGE,
            "[[4, 1], [8, 3], [8, 1], [4, 3]]",
            r"line 7: shape 1: .* itself near \[6.0, 2.0\]",
        ),
        (WEDGE, "[[4, 1], [8, 1], [4, 1]]", "line 7: shape 1: .* 3 different points .* has 2"),
        (WEDGE, "[]", "line 7: shape 1: .* 3 different points .* has 0"),
        (WEDGE, "[[4, 1], [8, 1], [9, 1]]", "line 7: shape 1: the outline encloses nothing"),
        (WEDGE, "[[4, 1], [8, 1], [9, 9e4]]", "line 7: shape 1: .* the limit is 100,000"),
        (WEDGE, "[4, 1, 8, 1, 8, 3]", "line 7: shape 1: each of points must be a list, not 4"),
        (WEDGE, str([[1, 2]] * 2001), "line 7: shape 1: points is longer than 2,000 items"),
        (f"points = {WEDGE}", "", "line 6: shape 1: 'points' is missing"),
        ("[16, 1]", "[16, 1, 2]", "line 13: shape 2: each of points must be a list of 2"),
        ("[16, 1]", "[16, nan]", "line 13: shape 2: item 2 of each of points must be a number"),
        ("[13, 3],", "[13, 3], [13, 0.6], [13.1, 0.6], [13.1, 3],", "line 13: shape 2: the curve"),
        ("[16, 1]", "(16, 1)", "line 15, column 5: .* each point in square brackets"),
        ("[16, 1],", "[16, 1]", "line 15, column 13: .* put a comma between points"),
        ("[13, 0.5]", "[13, .5]", "line 15, column 19: .* start a number with a digit"),
        ("corners = [1]", "corners = [5]", "line 11: shape 2: there is no point 5"),
        ("corners = [1]", "corners = [0]", "line 11: shape 2: each of corners must be .* from 1"),
        ('"slick"', '"sun"', "line 12: shape 2: surface cannot be 'sun'"),
        ("smooth = true", "smoth = true", "line 10: shape 2: unknown key 'smoth'; did you mean"),
        ("cut = true", "cut = 1", "line 18: shape 3: cut must be true or false"),
        ("field = 4", "field = 201", "line 19: shape 3: field must be a number from 0.5 to 200"),
        ("field = 4", "world = 'orbit'", "line 19: shape 3: 'world' belongs to the level"),
        ("format = 2", "format = 1", "line 6: 'shape' needs a later format; write format = 2"),
        (WEDGE, "[[0, 1], [8, 1], [0, 5]]", "line 3, column 2: the start is inside the ground"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_line_and_cause(old, new, message):
    with pytest.raises(UserError, match=f"^a, {message}"):
        parse_level(TEXT.replace(old, new), "a")


def test_only_a_level_with_shapes_is_written_as_format_2():
    levels = LEVEL, dataclasses.replace(LEVEL, shapes=())
    assert [level_to_toml(level)[:10] for level in levels] == ["format = 2", "format = 1"]


def test_every_key_and_the_order_count_in_the_fingerprint():
    first, *rest = LEVEL.shapes
    changes = {"points": ((4, 1), (8, 1), (8, 3.6)), "smooth": True, "corners": (2,)}
    changes |= {"surface": "slick", "cut": True, "field": 3}
    assert list(changes) == [field.name for field in dataclasses.fields(Shape)]
    lists = [(dataclasses.replace(first, **{key: value}), *rest) for key, value in changes.items()]
    lists += [(), LEVEL.shapes, LEVEL.shapes[::-1]]
    prints = {fingerprint(dataclasses.replace(LEVEL, shapes=shapes)) for shapes in lists}
    assert len(prints) == len(lists)


def test_the_fingerprints_of_levels_with_no_shapes_are_those_of_the_first_release():
    plain = dataclasses.replace(LEVEL, shapes=())
    assert fingerprint(plain) == "39221d4cd292e9a4"


def test_a_replay_carries_its_shapes_and_is_true_only_to_them():
    level = dataclasses.replace(LEVEL, shapes=(Shape(((4, 1), (11, 1), (7, 2 + 1 / 3))),))
    text = replay_text(record(level, [RIGHT] * 300).replay())
    file = ReplayFile(text, "a")
    assert file.replay().level == level
    assert objection_to(file.replay(), file.claimed_ticks) is None
    flattened = ReplayFile(text.replace(str(2 + 1 / 3), "1.2"), "a")
    assert objection_to(flattened.replay(), flattened.claimed_ticks)


@st.composite
def shapes(draw):
    """Every point is in sight of the middle, so few cross themselves."""
    count, digits = draw(st.integers(3, 14)), draw(st.sampled_from([0, 2, 5, 17]))
    x, y = draw(st.floats(-9e5, 9e5) | st.floats(-30, 30)), draw(st.floats(-300, -100))
    radii = draw(st.lists(st.floats(2, 40), min_size=count, max_size=count))
    turns = [math.tau * step / count for step in range(count)][:: draw(st.sampled_from([1, -1]))]
    points = tuple(
        (round(x + radius * math.cos(turn), digits), round(y + radius * math.sin(turn), digits))
        for radius, turn in zip(radii, turns, strict=True)
    )
    keys = {
        "smooth": st.booleans(),
        "corners": st.lists(st.integers(1, count), max_size=3).map(tuple),
        "surface": st.sampled_from(["rock", "slick", "flesh"]),
        "cut": st.booleans(),
        "field": st.just(0) | st.floats(0.5, 200),
    }
    try:
        return Shape(points, **draw(st.fixed_dictionaries(keys)))
    except ValueError:
        return assume(False)


def levels(grids):
    def level(grid, some):
        world = "meadow" if grid.rows else "orbit"
        return Level("a", world, grid, start=(1, 3), goal=(3, 3), shapes=tuple(some))

    return st.builds(level, st.sampled_from(grids), st.lists(shapes(), min_size=1, max_size=4))


@settings(max_examples=40)
@given(levels([Grid(("####",))]))
def test_any_outline_survives_every_format(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "shapes.tmx"
    assert_same(parse_level(level_to_toml(level), "a"), level)
    for encode in (to_xml, to_json):
        path.write_bytes(encode(map_of(level, "#000000")))
        assert_same(load_level(path), level)


@settings(max_examples=5)
@given(levels([Grid(()), Grid(("####",))]))
def test_any_outline_survives_tiled(tmp_path_factory, level):
    for found in round_tiled(level, tmp_path_factory.mktemp("shapes")):
        assert_same(found, level)


places = st.integers(30, 34) | st.floats(30, 40)


@settings(max_examples=150)
@given(st.lists(st.lists(places, min_size=2, max_size=2), max_size=8), st.booleans())
def test_any_points_make_ground_or_one_message_with_their_line(points, is_smooth):
    text = TEXT.replace(WEDGE, f"{points}\nsmooth = {str(is_smooth).lower()}")
    level, message = outcome_of(lambda: parse_level(text, "a"))
    if level:
        polygon = level.shapes[0].polygon
        assert level.terrain.is_inside(*polygon.representative_point().coords[0])
    else:
        assert message.startswith("a, line 7: shape 1: ")
