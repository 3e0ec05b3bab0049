"""Soft bodies in a level file. What only Tiled has is in `tiled/test_softs.py`."""

import dataclasses
import math

import numpy as np
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.fields import schema
from game.level.formats.files import load_level
from game.level.formats.tiled.parsing.json_form import to_json
from game.level.formats.tiled.parsing.xml_form import to_xml
from game.level.formats.tiled.writer import map_of
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.grid import Grid
from game.level.model import Level
from game.level.softs.mould import ground_near, mould_of
from game.level.softs.soft import Soft
from game.replay.file import ReplayFile, replay_text
from game.replay.recording import record
from tests.level.outcomes import outcome_of
from tests.level.tiled.test_round_trip import assert_same, round_tiled, values_of
from tests.scenes import RIGHT

TEXT = """format = 2
map = '''
..............................
.......................#......
..............................
.S.................C........G.
##############################
'''
[[soft]]
points = [[4, 1], [8, 1], [8, 3], [4, 3]]

[[soft]]
look = "leaf"
smooth = true
firmness = 0.25
pins = [[10, 6]]
points = [
    [10, 6], [13, 5],
    [16, 6], [13, 7], [10, 6],
]
"""
LEVEL = parse_level(TEXT, "a")
BOX, PINS = "[[4, 1], [8, 1], [8, 3], [4, 3]]", "[[10, 6]]"


def box(left, bottom, right, top, more=""):
    return f"{[[left, bottom], [right, bottom], [right, top], [left, top]]}\n{more}"


def table(kind, **keys):
    return f"[[{kind}]]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items())


def test_softs_are_read_in_order_and_a_repeated_point_is_dropped():
    leaf = (10, 6), (13, 5), (16, 6), (13, 7)
    assert LEVEL.softs == (
        Soft(((4, 1), (8, 1), (8, 3), (4, 3))),
        Soft(leaf, smooth=True, look="leaf", firmness=0.25, pins=((10, 6),)),
    )
    assert LEVEL.notices == ()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 2", "format = 1", "line 9: 'soft' needs a later format; write format = 2"),
        ("[[soft]]", "[[softs]]", "line 9: unknown key 'softs'; did you mean 'soft'"),
        (PINS, "[[10, 9]]", r"line 16: soft 2: the pin at \[10, 9\] is 2.\d tiles from the skin"),
        (PINS, "[10, 6]", r"line 16: soft 2: .* its own brackets, as in pins = \[\[3, 4\]\]"),
        (PINS, "true", "line 16: soft 2: pins must be a list"),
        (PINS, str([[10, 6]] * 161), "line 16: soft 2: pins is longer than 160 items"),
        ("pins", "pin", "line 16: soft 2: unknown key 'pin'; did you mean 'pins'"),
        ("0.25", "50", "line 15: soft 2: firmness must be .* 0 to 1, not 50; for 50%, write 0.5"),
        ("firmness", "X", "line 15: soft 2: a soft has no 'x'; its points are places on the map"),
        ("firmness", "radius", "line 15: soft 2: a soft has no 'radius'"),
        ('"leaf"', '"baloon"', "line 13: soft 2: look cannot be 'baloon'; did you mean 'balloon'"),
        (BOX, "[[4, 1], [8, 3], [8, 1], [4, 3]]", "line 10: soft 1: the outline crosses"),
        (BOX, box(4, 1, 4.5, 1.5), "line 10: soft 1: it is smaller than 0.5 square tiles"),
        (BOX, box(4, 1, 6, 101), "line 10: soft 1: it has 204 tiles of outline; the limit is 200"),
        (BOX, box(0.5, 1, 4, 3), "line 6, column 2: the start is inside soft 1"),
        (BOX, box(26, 1, 30, 3), "line 6, column 29: the goal is inside soft 1"),
        (BOX, f"{BOX}\n{table('kin', x=5, y=2)}", "line 11: kin 1: its middle is inside soft 1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_line_and_cause(old, new, message):
    with pytest.raises(UserError, match=f"^a, {message}"):
        parse_level(TEXT.replace(old, new), "a")


def free_beads(level):
    """Of the first soft. Those of a root lie in the ground."""
    mould = mould_of(level.softs[0], ground_near(level, level.softs[0]))
    return np.delete(mould.ring, mould.held, axis=0)


ROOTED = "pins = [[6, 1]]"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (box(4, 0.6, 8, 2.6), r"20% of it starts in the ground, near \[6.0, 0.8\]; .* 15% does"),
        (box(4, 0.2, 8, 2.2, ROOTED), "40% of it starts in the ground, .* at most 35% does"),
        (box(4, 0, 8, 1), "100% of it starts in the ground"),
        (box(4, 4, 8, 8, table("planet", x=6, y=8, radius=2)), "40% of it starts in planet 1"),
        (box(19, 3.2, 28, 3.8), r"the ground cuts it in two near \[23.5, 3.5\]"),
        (box(21, 1.5, 26, 6), r"it closes round the ground near \[23.5, 3.5\]"),
        (box(3, 3, 9, 9, table("planet", x=6, y=6, radius=1)), "it closes round planet 1"),
        (box(29, 4, 33, 6), r"it lies outside the map, near \[31.5, 5.0\]"),
        (box(-9, 4, -5, 6), "it lies outside the map"),
        (box(4, -6, 8, -3), "it lies outside the map"),
        (box(18, 1, 21, 3), r"it covers the flag near \[19.5, 1.5\]"),
    ],
    ids=lambda value: value[:30],
)
def test_a_body_with_no_room_is_told_where_and_what_to_do(body, message):
    with pytest.raises(UserError, match=f"^a, line 10: soft 1: {message}"):
        parse_level(TEXT.replace(BOX, body), "a")


@pytest.mark.parametrize(
    "body",
    [box(4, 0.8, 8, 2.8), box(4, 0.4, 8, 2.4, ROOTED), box(-0.4, 4, 4, 6), box(26, 40, 30.4, 44)],
    ids=["dipping", "rooted", "in the left wall", "high in the right wall"],
)
def test_a_small_overlap_is_trimmed(body):
    level = parse_level(TEXT.replace(BOX, body), "a")
    x, y = free_beads(level).T
    assert 0.15 < x.min() < x.max() < 29.85
    assert y.min() > 0.99


@pytest.mark.parametrize(
    ("other", "is_refused"),
    [
        (box(8, 1, 10, 3), False),
        (box(7.8, 1, 11, 3), False),
        (box(7.6, 1, 12, 3), True),
        (box(7.5, 2.5, 12, 4.5), True),
        (box(4, 1, 8, 3), True),
        (box(5, 1.5, 7, 1.8), True),
        (box(3, 2, 19, 2.2), True),
    ],
    ids=["touching", "pressing", "sunk", "deep", "twice", "inside", "across"],
)
def test_softs_may_press_on_each_other_but_not_overlap(other, is_refused):
    _, message = outcome_of(lambda: parse_level(f"{TEXT}[[soft]]\npoints = {other}", "a"))
    assert (message or "").startswith("a, line 22: soft 3: it overlaps soft 1 near") == is_refused
    assert bool(message) == is_refused


@pytest.mark.parametrize(
    ("more", "notice"),
    [
        (table("planet", x=7, y=6, radius=2.5, spin=9), "soft 2 is pinned by a planet that moves"),
        (table("planet", x=7, y=6, radius=2.5), None),
        (table("planet", x=7, y=16, radius=2.5, spin=9), None),
        (
            "field = 4\nwaits = true",
            "soft 2 is kept in place by its field or its pins, so waits",
        ),
        ("waits = true", None),
        (table("soft", points=box(4, 9, 8, 12), look="'planet'"), "soft 3 looks like a planet"),
        (table("crate", x=6, y=2), "a crate is inside a soft, at [6, 2]"),
        (table("crate", x=6, y=4), None),
        (table("star", x=13, y=6), "a star is inside a soft, at [13, 6]"),
        (table("star", x=6, y=2), None),
    ],
)
def test_what_is_hardly_meant_gets_a_notice(more, notice):
    notices = parse_level(TEXT + more, "a").notices
    assert [each.startswith(notice or "") for each in notices] == [True] * bool(notice)


def test_a_checkpoint_may_belong_to_a_soft_planet():
    flag = table("checkpoint", x=13, y=8)
    assert len(parse_level(f"{TEXT}field = 5\n{flag}", "a").pulls) == 1
    with pytest.raises(UserError, match="belongs to a planet, and there is none"):
        parse_level(TEXT + flag, "a")


def test_only_a_level_with_softs_is_written_as_format_2():
    levels = LEVEL, dataclasses.replace(LEVEL, softs=())
    assert [level_to_toml(level)[:10] for level in levels] == ["format = 2", "format = 1"]


def test_every_key_and_the_order_count_in_the_fingerprint():
    first, *rest = LEVEL.softs
    changes = {"points": ((4, 1), (8, 1), (8, 3.6)), "smooth": True, "corners": (2,)}
    changes |= {"look": "fruit", "firmness": 0, "density": 0, "bounce": 0, "pins": ((4, 1),)}
    changes |= {"waits": True, "field": 3}
    assert list(changes) == [field.name for field in dataclasses.fields(Soft)]
    lists = [(dataclasses.replace(first, **{key: value}), *rest) for key, value in changes.items()]
    lists += [(), LEVEL.softs, LEVEL.softs[::-1]]
    prints = {fingerprint(dataclasses.replace(LEVEL, softs=softs)) for softs in lists}
    assert len(prints) == len(lists)


def test_a_replay_carries_its_softs():
    text = replay_text(record(LEVEL, [RIGHT] * 5).replay())
    assert ReplayFile(text, "a").replay().level == LEVEL


@st.composite
def softs(draw, x):
    """Every point is in sight of the middle, so few cross themselves."""
    count, digits = draw(st.integers(3, 10)), draw(st.sampled_from([0, 2, 5, 17]))
    radii = draw(st.lists(st.floats(2, 6), min_size=count, max_size=count))
    turns = [math.tau * step / count for step in range(count)][:: draw(st.sampled_from([1, -1]))]
    points = tuple(
        (round(x + radius * math.cos(turn), digits), round(20 + radius * math.sin(turn), digits))
        for radius, turn in zip(radii, turns, strict=True)
    )
    near = st.tuples(st.sampled_from(points), st.floats(-0.7, 0.7), st.floats(-0.7, 0.7))
    keys = {key: values_of(schema(Soft)[0][key]) for key in _PLAIN_KEYS}
    keys["field"] |= st.just(0)
    keys["corners"] = st.lists(st.integers(1, count), max_size=3).map(tuple)
    pins = tuple((at[0] + dx, at[1] + dy) for at, dx, dy in draw(st.lists(near, max_size=3)))
    try:
        return Soft(points, pins=pins, **draw(st.fixed_dictionaries(keys)))
    except ValueError:
        return assume(False)


_PLAIN_KEYS = "smooth", "look", "firmness", "density", "bounce", "waits", "field"


@st.composite
def levels(draw):
    """Each soft is shifted up to the last, so that a pin may be nearer to another's skin."""
    found = [draw(softs(10))]
    for soft in draw(st.lists(softs(0), max_size=2)):
        shift = found[-1].polygon.bounds[2] - soft.polygon.bounds[0]
        points, pins = (tuple((x + shift, y) for x, y in it) for it in (soft.points, soft.pins))
        found.append(dataclasses.replace(soft, points=points, pins=pins))
    grid = draw(st.sampled_from([Grid(()), Grid(("#" * 60,))]))
    world = "meadow" if grid.rows else "orbit"
    return Level("a", world, grid, start=(1, 3), goal=(3, 3), softs=tuple(found))


@settings(max_examples=40)
@given(levels())
def test_any_softs_survive_every_format(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "softs.tmx"
    assert_same(parse_level(level_to_toml(level), "a"), level)
    for encode in (to_xml, to_json):
        path.write_bytes(encode(map_of(level, "#000000")))
        assert_same(load_level(path), level)


@settings(max_examples=5)
@given(levels())
def test_any_softs_survive_tiled(tmp_path_factory, level):
    for found in round_tiled(level, tmp_path_factory.mktemp("softs")):
        assert_same(found, level)


places = st.tuples(st.integers(18, 31) | st.floats(18, 31), st.integers(-1, 6) | st.floats(-1, 6))


@settings(max_examples=150)
@given(st.lists(places.map(list), min_size=3, max_size=5), st.booleans(), st.integers(0, 2))
def test_any_points_make_a_body_clear_of_the_ground_or_one_message(points, is_smooth, pins):
    keys = f"{points}\nsmooth = {str(is_smooth).lower()}\npins = {points[:pins]}"
    level, message = outcome_of(lambda: parse_level(TEXT.replace(BOX, keys), "a"))
    if level:
        ground = ground_near(level, level.softs[0]).buffer(-0.2)
        assert not shapely.contains_xy(ground, *free_beads(level).T).any()
    else:
        assert message.startswith("a, line ")
