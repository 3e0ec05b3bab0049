"""Objects of the types `soft` and `pin`."""

import dataclasses
import math
from xml.etree import ElementTree

import pytest

from game.cli.export import export
from game.errors import UserError
from game.level.grid import Cell, Grid
from game.level.model import Level
from game.level.softs.soft import Soft
from game.level.things import Checkpoint
from tests.level.tiled.maps import FIELD, PLAIN_TILESET, layer, load, objects, thing, tmx
from tests.level.tiled.test_round_trip import edited
from tests.level.tiled.test_shapes import BLANK, drawn, with_shapes

WEDGE = (4, 1), (8, 1), (8, 3.5)
BOX = (8, 3), (12, 3), (12, 1), (8, 1)


def soft(points, form="polygon", number=7, **keys):
    return drawn(points, form, 'type="soft"', **keys).replace('id="7"', f'id="{number}"')


def boxed(left, top, width, height, inside="", kind="soft", **keys):
    box = f'x="{left * 40}" y="{400 - top * 40}" width="{width * 40}" height="{height * 40}"'
    return thing(f'id="8" type="{kind}" {box}', inside, **keys)


def pin(x, y, kind="pin", **keys):
    return thing(f'id="9" type="{kind}" x="{x * 40}" y="{400 - y * 40}"', "<point/>", **keys)


def test_any_shape_makes_a_soft_with_its_properties_as_text(tmp_path):
    level = with_shapes(
        tmp_path,
        soft(WEDGE, Look=" Plug", firmness="0.5", density="", waits="True"),
        boxed(8, 3, 4, 2, bounce=1),
        boxed(4, 9, 4, 4, "<ellipse/>"),
        soft([(14, 2), (14, 8)], "polyline", thickness=2),
        boxed(8.5, 9, 4, 2, "<capsule/>"),
    )
    wedge, box, *rounded = level.softs
    assert wedge == Soft(WEDGE, look="plug", firmness=0.5, waits=True)
    assert box == Soft(BOX, bounce=1)
    areas = [4 * math.pi, 12 + math.pi, 4 + math.pi]
    assert [each.polygon.area for each in rounded] == pytest.approx(areas, rel=0.01)
    assert level.notices == ()


def test_a_pin_holds_the_nearest_skin_unless_it_names_another(tmp_path):
    pins = pin(8.5, 3.1), pin(4, 1), pin(8.5, 3, holds=7), boxed(11.5, 3, 1, 1, "<ellipse/>", "pin")
    level = with_shapes(tmp_path, *pins[:2], soft(WEDGE), boxed(8, 3, 4, 2), *pins[2:])
    assert [each.pins for each in level.softs] == [((4, 1), (8.5, 3)), ((8.5, 3.1), (12, 2.5))]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (pin(14, 3), r"9 \(pin\): it is 2.0 tiles from the skin of object 8 \(soft\); put it"),
        (pin(8, 3, holds=3), r"9 \(pin\): holds must be an object of the type soft, not 3"),
        (pin(8, 3, hold=8), r"9 \(pin\): unknown property 'hold'; did you mean 'holds'"),
        (pin(8, 3, exact=1), r"9 \(pin\): the property 'exact' has been changed"),
        (pin(8, 3) * 161, r"9 \(pin\): its soft has more pins than the limit of 160"),
        (pin(8, 3, "pins"), "9: unknown type 'pins'; did you mean 'pin'"),
        (pin(15, 5, "soft"), r"9 \(soft\): an outline needs 3 different points"),
        (pin(9, 2, "kin"), r"9 \(kin\): its middle is inside object 8 \(soft\)"),
        (soft(WEDGE, pins="4, 1"), r"7 \(soft\): a pin is not a property; put a point"),
        (soft(WEDGE, firmness="50"), r"7 \(soft\): firmness must be .* write 0.5"),
        (soft(WEDGE, density="0,5"), r"7 \(soft\): density must be .* decimals with a point"),
        (soft(WEDGE, cut="true"), r"7 \(soft\): unknown property 'cut'"),
        (soft(BOX), r"7 \(soft\): it overlaps object 8 \(soft\) near tile 10, 8;"),
        (soft([(3, 0), (6, 0), (3, 3)]), r"7 \(soft\): 56% of it .* ground, near tile 4, 9;"),
        (soft([(3, 4), (7, 4), (7, 8), (3, 8), (3, 4.6)], "polyline"), "7 .*draw a polygon"),
    ],
    ids=lambda value: "" if value.startswith("<") else value,
)
def test_a_mistake_names_its_object_and_line(item, message, tmp_path):
    with pytest.raises(UserError, match=f"map.tmx, line 19: object {message}"):
        with_shapes(tmp_path, boxed(8, 3, 4, 2), item)


@pytest.mark.parametrize(
    ("item", "header", "message"),
    [
        (pin(4, 1), {}, r"\(pin\): the map has no soft for it to hold"),
        (soft(WEDGE), {"format": 1}, r"\(soft\): 'soft' needs a later format; write format = 2"),
        (boxed(0.5, 4, 3, 3), {}, r"tile 1, 8: the start is inside object 8 \(soft\)"),
    ],
    ids=["a lone pin", "format 1", "over the start"],
)
def test_a_mistake_in_the_map_as_a_whole(item, header, message, tmp_path):
    with pytest.raises(UserError, match=message):
        with_shapes(tmp_path, item, **header)


def test_only_a_type_makes_a_soft_in_a_map_that_never_had_them(tmp_path):
    named = drawn(WEDGE, kind='name="soft"'), drawn(BOX, kind=""), pin(4, 1, "")
    assert load(tmp_path, tmx(layer(*FIELD), objects(*named, name="Softs"))).softs == ()
    foreign = load(tmp_path, tmx(layer(*FIELD), objects(soft(WEDGE)), tileset=PLAIN_TILESET))
    assert foreign.softs == ()
    assert "to make soft bodies: set format to 2 in Map > Map Properties" in foreign.notices


def on_a_floor(*softs):
    grid = Grid(tuple(reversed(FIELD)))
    return Level("a", "meadow", grid, size=2, softs=softs)


def test_what_is_drawn_on_an_export_s_layer_needs_no_type(tmp_path):
    def draw(root):
        items = drawn(WEDGE, kind=""), pin(4, 1, "")
        root.find("objectgroup[@name='Softs']").extend(map(ElementTree.fromstring, items))

    assert edited(on_a_floor(), tmp_path, draw).softs == (Soft(WEDGE, pins=((4, 1),)),)


def test_dragging_a_pin_and_filling_in_a_blank_take_effect(tmp_path):
    before = Soft(WEDGE, pins=((4 + 1 / 3, 1), (8, 1 + 1 / 7)))

    def change(root):
        root.find(".//object[@type='pin']").set("x", "240")
        root.find(".//property[@name='firmness']").set("value", "0.9")

    after = dataclasses.replace(before, pins=((6, 1), before.pins[1]), firmness=0.9)
    assert edited(on_a_floor(before), tmp_path, change).softs == (after,)


def test_an_exported_pin_names_its_soft_only_where_two_are_near(tmp_path):
    export(on_a_floor(Soft(WEDGE), Soft(BOX, pins=((8, 2), (12, 2)))), tmp_path / "a.tmx")
    root = ElementTree.parse(tmp_path / "a.tmx")
    links = [pin.find(".//*[@name='holds']") for pin in root.findall(".//object[@type='pin']")]
    assert links[0].get("value") == root.findall(".//object[@type='soft']")[1].get("id")
    assert links[1] is None


def test_a_missing_start_and_goal_are_placed_clear_of_softs(tmp_path):
    level = with_shapes(tmp_path, boxed(0, 4, 5, 3), rows=(*BLANK[1:], "#" * 20))
    assert next(level.grid.find(Cell.START))[0] >= 6


def test_a_map_of_only_soft_planets_is_an_orbit_level(tmp_path):
    planets = boxed(0, 8, 4, 4, field=5), boxed(12, 8, 6, 6, "<ellipse/>", field=5)
    level = with_shapes(tmp_path, *planets, pin(15, 8.5, "checkpoint"), rows=BLANK)
    assert (level.world, level.things) == ("orbit", (Checkpoint(15, 8.5),))
    assert (level.start, level.goal) == ((2, 8.9), (15, 8.9))


def test_an_infinite_map_takes_in_its_softs(tmp_path):
    parts = layer(*FIELD), objects(boxed(24, 4, 4, 2))
    level = load(tmp_path, tmx(*parts, more='orientation="orthogonal" infinite="1"'))
    assert level.grid.width >= level.softs[0].polygon.bounds[2] == 28
