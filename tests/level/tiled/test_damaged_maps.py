"""However a map is damaged, it gives a level or one message."""

import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.formats.files import load_level
from game.level.formats.tiled.converting.object_layers import TYPES
from game.level.formats.toml_format import level_to_toml, parse_level
from tests.level.outcomes import outcome_of
from tests.level.tiled.maps import (
    ROWS,
    layer,
    load,
    objects,
    packed_layer,
    saved_by_tiled,
    thing,
    tmx,
)


def level_or_message(path, text):
    path.write_text(text, encoding="utf-8")
    level, message = outcome_of(lambda: load_level(path))
    if level:  # whatever is accepted must be a level that a file can hold
        assert parse_level(level_to_toml(level), "a") == level
    else:
        assert message.startswith(str(path))


RICH = tmx(
    '<properties><property name="waves" value="0.5"/></properties>',
    f'<group name="g" offsetx="40">{layer(*ROWS)}</group>',
    packed_layer(zlib.compress(bytes(32)), (4, 2)),
    objects(
        thing('id="1" type="planet" x="9" y="900" width="80" height="80"', around=2, period=99),
        thing('id="2" type="ground" x="240"', '<polygon points="0,0 50,9 9,50"/>'),
        thing('id="3" gid="11" x="9" y="9"', exact="{}"),
        thing('id="4"', "<text>Hi</text>"),
    ),
    objects(thing('id="5" x="9"', change_x=1), name="Moving platforms"),
    objects(thing('id="6" x="50"'), name="Enemies"),
    size=(8, 2),
    tileset='<tileset firstgid="1" name="jellynaut" tilewidth="40" tileheight="40"/>',
)
ODD_TEXT = ["", "0", "-1", "0.5", "1e9", "-9e9", "1e999", "1e-320", "nan", "true", "a.tx", *TYPES]
ODD = st.sampled_from([*ODD_TEXT, None, True, -1, 0.5, 10**30, 1e308, [], [1], {}, [{}], "\ud800"])


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(ODD_TEXT)), min_size=1, max_size=3))
def test_any_values_in_xml_give_a_level_or_a_message(tmp_path_factory, changes):
    pieces = RICH.split('"')
    for index, value in changes:
        pieces[(2 * index + 1) % (len(pieces) - 1)] = value
    level_or_message(tmp_path_factory.getbasetemp() / "odd.tmx", '"'.join(pieces))


@given(st.integers(0, len(RICH)), st.integers(0, 40), st.text('<>/"&= 1,a\n', max_size=4))
def test_any_damage_to_xml_gives_a_level_or_a_message(tmp_path_factory, at, removed, added):
    text = RICH[:at] + added + RICH[at + removed :]
    level_or_message(tmp_path_factory.getbasetemp() / "odd.tmx", text)


@pytest.fixture(scope="module")
def rich_json(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rich")
    assert len(load(folder, RICH).things) == 5
    return saved_by_tiled(folder / "map.tmx", ".tmj").read_text()


def slots_of(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots_of(value[key])


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 999), ODD), min_size=1, max_size=3))
def test_any_values_in_json_give_a_level_or_a_message(tmp_path_factory, rich_json, changes):
    root = json.loads(rich_json)
    slots = list(slots_of(root))
    for index, value in changes:
        holder, key = slots[index % len(slots)]
        holder[key] = value
    level_or_message(tmp_path_factory.getbasetemp() / "odd.tmj", json.dumps(root))
