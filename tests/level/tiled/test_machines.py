import pytest

from game.errors import UserError
from game.level.formats.tiled.parsing.xml_form import to_xml
from game.level.formats.tiled.writer import map_of
from game.level.machines import MACHINES, Conveyor, Fan, Gate, Lever, Plate, Wheel, Zone
from game.level.things import Gem, Platform, Sign
from tests.level.tiled.maps import (
    FIELD,
    PLAIN_TILESET,
    layer,
    load,
    objects,
    properties,
    thing,
    tmx,
)

BOX, SPOT = 'x="320" y="200" width="160" height="160"', 'x="600" y="360"'


def own(*items, **keys):
    return tmx(properties(**{"format": 2} | keys), layer(*FIELD), objects(*items))


def lever(name):
    return thing(f'type="lever" {SPOT}', sends=name)


def test_a_machine_s_shape_gives_its_size_and_its_angle(tmp_path):
    items = [thing(f'type="{kind}" {BOX}', sends="a") for kind in ("plate", "zone")]
    items += [thing(f'type="{kind}" {BOX}') for kind in ("fan", "conveyor")]
    items += [thing(f'type="wheel" {BOX}', "<ellipse/>"), thing(f'type="gate" {BOX} rotation="90"')]
    assert load(tmp_path, own(*items)).things == (
        Plate(10, 1, "a", width=4),
        Zone(10, 3, "a", 4, 4),
        Gate(6, 3, 4, 4, angle=-90),
        Fan(10, 1, width=4, reach=4),
        Conveyor(10, 5, width=4),
        Wheel(10, 3, radius=2),
    )


@pytest.mark.parametrize("text", ["007, !1e3", "[&quot;007&quot;, '!1E3']", "007&#10;! 1e3"])
def test_a_list_is_text_and_a_name_stays_text(tmp_path, text):
    gate = thing(f'type="gate" {BOX}', when=text)
    level = load(tmp_path, own(gate, lever("007"), lever("1e3"), goal_when=text))
    assert level.all(Gate)[0].when == level.goal_when == ("007", "!1e3")
    assert [each.sends for each in level.all(Lever)] == ["007", "1e3"]


def test_a_when_that_nothing_sends_is_refused_with_its_object(tmp_path):
    text = own(lever("door"), thing(f'id="7" type="gate" {BOX}', when="dor"))
    line = text.count("\n", 0, text.index('id="7"')) + 1
    with pytest.raises(UserError, match=rf"line {line}: object 7 \(gate\): .* name is 'door'"):
        load(tmp_path, text)


@pytest.mark.parametrize(
    "text",
    [
        own(lever("a"), format=1),
        own(thing(f'type="target" {BOX}', sends="a"), format=1),
        own(goal_when="a", format=1),
    ],
    ids=["kind", "key", "goal"],
)
def test_format_1_has_no_machines(tmp_path, text):
    with pytest.raises(UserError, match="write format = 2 in Map > Map Properties"):
        load(tmp_path, text)


def test_an_export_of_format_1_has_no_key_that_an_older_game_would_refuse(tmp_path):
    level = load(tmp_path, own(*(thing(f'type="{kind}" {BOX}') for kind in ("platform", "target"))))
    text = to_xml(map_of(level, "#000000")).decode()
    assert [word for word in ("period", "when", "sends", "lift", "Machines") if word in text] == [
        "period"
    ]


@pytest.mark.parametrize("word", MACHINES)
def test_in_an_older_map_or_another_game_s_the_word_hides_nothing(tmp_path, word):
    gems = objects(thing(f'name="{word}" {BOX}'), name="Gems")
    older = tmx(properties(format=1), layer(*FIELD), gems)
    items = thing(f'type="{word}" {BOX}'), thing(f'name="{word}" {BOX}', "<text>Hi</text>")
    other = tmx(layer(*FIELD), objects(*items), tileset=PLAIN_TILESET)
    assert load(tmp_path, older).things == (Gem(10, 3),)
    assert load(tmp_path, other).things == (Sign(10, 3, "Hi"),)


def test_another_game_s_signals_are_left_out(tmp_path):
    items = thing(f'type="platform" {BOX}', dx=2, when="night", lift="true")
    text = tmx(properties(goal_when="won"), layer(*FIELD), objects(items), tileset=PLAIN_TILESET)
    level = load(tmp_path, text)
    assert (level.things, level.goal_when) == ((Platform(10, 3, 4, 4, dx=2),), ())
    assert "left out properties: 'goal_when', 'when', 'lift'" in level.notices
