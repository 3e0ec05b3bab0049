import dataclasses
import gzip
import json
import os
import struct
import zlib

import pytest

from game.cli.export import export
from game.errors import UserError
from game.level.bosses import BOSS_PARTS
from game.level.creatures import CREATURES
from game.level.formats.fields import schema
from game.level.formats.files import load_level
from game.level.formats.tiled.parsing.tilesets import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.kinds import KINDS
from game.level.machines import MACHINES
from game.level.things import (
    Block,
    Crate,
    Hint,
    Landmark,
    Ledge,
    Mushroom,
    Planet,
    Platform,
    Raft,
    Rock,
    Star,
    Vine,
)
from game.sim.build import build_world
from tests.level.tiled.maps import (
    FIELD,
    OWN_TILESET,
    ROWS,
    layer,
    load,
    objects,
    packed_layer,
    properties,
    saved_by_tiled,
    thing,
    tmx,
)

RAW = struct.pack("<8I", 9, 0, 7, 10, 1, 3, 4, 1)
INFINITE = 'orientation="orthogonal" infinite="1"'


@pytest.fixture
def folder(tmp_path):
    """With the game's tileset in it."""
    export(parse_level("format = 1\nmap = 'SG'", "a"), tmp_path / "first.tmx")
    return tmp_path


def both_ways(folder, text):
    """The level, after checking that Tiled's own XML and JSON for it give the same one."""
    level = load(folder, text)
    for suffix in (".tmx", ".tmj"):
        saved = load_level(saved_by_tiled(folder / "map.tmx", suffix))
        assert dataclasses.replace(saved, name=level.name) == level
    return level


def with_objects(folder, *items):
    return load(folder, tmx(layer(*FIELD), objects(*items)))


@pytest.mark.parametrize(
    "data",
    [
        layer(*ROWS),
        packed_layer(RAW, (4, 2), ""),
        packed_layer(zlib.compress(RAW), (4, 2)),
        packed_layer(gzip.compress(RAW), (4, 2), "gzip"),
        '<layer name="a" width="4" height="2"><data>{}</data></layer>'.format(
            "".join(f'<tile gid="{gid}"/>' for gid in struct.unpack("<8I", RAW))
        ),
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_every_layer_format(folder, data):
    assert both_ways(folder, tmx(data, size=(4, 2))).grid.rows == ROWS[::-1]


def test_an_embedded_tileset(folder):
    level = load(folder, tmx(layer(*ROWS), size=(4, 2)))
    embedded = saved_by_tiled(folder / "map.tmx", ".json", "--embed-tilesets")
    (folder / "jellynaut-meadow.tsx").unlink()
    assert "tiles" in json.loads(embedded.read_text())["tilesets"][0]
    assert load_level(embedded).grid == level.grid


def test_flipped_tiles(folder):
    turned = {"a": 3 | FLIP_X, "b": 4 | FLIP_X | FLIP_DIAGONAL, "c": 3 | FLIP_Y, "d": 1 | FLIP_X}
    turned["e"] = 4 | FLIP_Y | FLIP_DIAGONAL  # a quarter turn to the left
    level = both_ways(folder, tmx(layer("S...G", "abcde", gids=turned), size=(5, 2)))
    assert level.grid.rows[0] == "\\###/"
    assert level.notices == ("upside-down ramps are plain ground: layer 'Ground'",)


def test_groups_add_up_their_offsets(folder):
    inner = layer("*", more='offsetx="40"') + objects(thing('id="1" type="rock" x="20" y="20"'))
    group = f'<group name="a" offsetx="80"><group name="b" offsety="120">{inner}</group></group>'
    level = both_ways(folder, tmx(layer(*FIELD), group))
    assert (level.grid.at(3, 6), level.things) == ("*", (Rock(2.5, 6.5),))


def test_an_infinite_map_is_cut_to_its_tiles(folder):
    chunks = (
        '<chunk x="-18" y="-4" width="2" height="2">9,0,1,1</chunk>'
        '<chunk x="-14" y="-4" width="2" height="2">0,10,1,1</chunk>'
    )
    data = f'<layer name="a" width="9" height="9"><data encoding="csv">{chunks}</data></layer>'
    rock = thing('id="1" type="rock" x="-600" y="-200"')
    level = both_ways(folder, tmx(data, objects(rock), more=INFINITE))
    assert (level.grid.rows, level.things) == (("##..##", "S....G"), (Rock(3, 3),))


def test_templates_give_what_an_object_does_not(folder):
    (folder / "parts").mkdir()
    rock = thing('type="rock" width="80" height="80"', "<ellipse/>", density=5, vx=1)
    (folder / "parts/rock.tx").write_text(f"<template>{rock}</template>")
    (folder / "parts/star.tx").write_text(
        '<template><tileset firstgid="5" source="../jellynaut-meadow.tsx"/>'
        '<object gid="15" width="40" height="40"/></template>'
    )
    items = (
        thing('id="1" template="parts/rock.tx" x="0" y="0"', vx=2),
        thing('id="2" template="parts/rock.tx" x="0" y="0" width="40" height="40"'),
        thing('id="3" template="parts/star.tx" x="40" y="40"'),
    )
    level = both_ways(folder, tmx(layer(*FIELD), objects(*items)))
    assert level.things == (Rock(1, 9, 1, 2, 0, 5), Rock(0.5, 9.5, 0.5, 1, 0, 5), Star(1.5, 9.5))


@pytest.mark.parametrize("attribute", ["type", "class", "name"])
@pytest.mark.parametrize("size", ["", 'width="83" height="61"'], ids=["point", "drawn"])
def test_an_object_needs_only_a_type(folder, attribute, size):
    kinds = [*KINDS, "route"]
    xs = dict.fromkeys(kinds, 400) | {"kin": 100}  # who may not be inside the planet
    needs = {kind: {"sends": "a"} for kind in KINDS if "sends" in schema(KINDS[kind])[1]}
    items = [
        thing(f'{attribute}="{kind.title()}" x="{xs[kind]}" y="100" {size}', **needs.get(kind, {}))
        for kind in kinds
    ]
    level = with_objects(folder, *items)
    if attribute == "name":  # which is enough for a later kind only in a later format
        later = {Vine, Landmark, *CREATURES.values(), *MACHINES.values(), *BOSS_PARTS.values()}
        assert later == {*KINDS.values()} - set(map(type, level.things))
        level = both_ways(folder, tmx(properties(format=2), layer(*FIELD), objects(*items)))
    assert [type(each) for each in (*level.things, *level.route)] == [*KINDS.values(), Hint]
    assert parse_level(level_to_toml(level), "a") == level
    assert len(build_world(level).toys) > 10


def test_an_object_with_no_type_takes_its_layer_s_or_is_noticed(folder):
    dot = thing('x="400" y="40"')
    groups = (objects(dot, name=name) for name in ("Planets", "Route", "Toys"))
    level = load(folder, tmx(layer(*FIELD), *groups))
    assert (level.things, level.route) == ((Planet(10, 9, 4),), (Hint(10, 9),))
    assert level.notices == ("left out as unknown: layer 'Toys'",)


def test_each_shape_holds_its_thing_as_it_looks(folder):
    box = 'x="200" y="200" width="160" height="40"'
    level = with_objects(
        folder,
        thing(f'type="platform" {box}', dx="3", Period=" 4.5"),
        thing(f'type="ledge" {box}'),
        thing('gid="12" x="200" y="360" width="80" height="40"'),
        thing('type="crate" x="200" y="200" width="80" height="80" rotation="90"'),
    )
    assert level.things == (
        Crate(4, 4, 2),
        Platform(7, 4.5, 4, 1, dx=3, period=4.5),
        Ledge(7, 5, 4),
        Mushroom(6, 1),
    )
    assert level.notices == (
        "these cannot be turned, so they lie level: object 0 (crate)",
        "to turn toys: set format to 2 in Map > Map Properties",
    )


def test_a_size_out_of_range_is_fitted_with_a_notice(folder):
    level = with_objects(folder, thing('id="4" type="platform" width="160" height="8"'))
    assert level.things[0].height == 0.5
    assert level.notices == ("sizes out of range: object 4 (platform): height 0.2 is now 0.5",)


def test_cells_can_be_drawn_as_shapes_and_things_painted_as_tiles(folder):
    items = (
        thing('type="ground" x="120" y="360"', '<polygon points="0,0 130,0 130,-130"/>'),
        thing('type="slick" x="280" y="325" width="80" height="5"'),
        thing('type="checkpoint" x="400" y="280" width="40" height="80"'),
    )
    stamps = layer("." * 20, "s" + "." * 19, gids={"s": 11})
    level = load(folder, tmx(layer(*FIELD), stamps, objects(*items)))
    assert [row[:12] for row in level.grid.rows[1:3]] == [".S.###.==.C.", "....##......"]
    assert level.things == (Star(0.5, 8.5),)


def test_the_route_goes_by_step_numbers_and_can_be_a_line(folder):
    level = with_objects(
        folder,
        thing('type="route" name="2" x="80" y="0"'),
        thing('type="route" x="120" y="0"', '<polyline points="0,0 40,40"/>', do="swim"),
        thing('type="route" name="1.5" x="40" y="0"', do="Jump"),
    )
    assert level.route == (
        Hint(1, 10, "jump"),
        Hint(2, 10),
        Hint(3, 10, "swim"),
        Hint(4, 9, "swim"),
    )


def test_a_map_of_planets_alone_is_an_orbit_level(folder):
    planets = (thing(f'type="planet" x="{x}" width="200" height="200"') for x in (0, 600))
    level = load(folder, tmx(objects(*planets), tileset=""))
    assert (level.world, level.grid.rows, level.things[1]) == ("orbit", (), Planet(17.5, 7.5, 2.5))
    assert (level.start, level.goal) == ((2.5, 10.9), (17.5, 10.9))


def test_a_tile_object_inherits_its_tile_s_type_and_properties(folder):
    listed = '<property name="moored" value="true"/><property name="density" value="0.5"/>'
    twice = '<property name="ID" value="1"/><property name="id" value="2"/>'
    tile = f'<tile id="0" type="raft"><properties>{listed}{twice}</properties></tile>'
    box = 'gid="20" x="40" y="80" width="160" height="40"'
    items = thing(f'id="1" {box}'), thing(f'id="2" {box}', density=2)
    items += (thing(f'id="3" type="block" {box}'),)
    tilesets = f'{OWN_TILESET}<tileset firstgid="20" name="boats">{tile}</tileset>'
    level = load(folder, tmx(layer(*FIELD), objects(*items), tileset=tilesets))
    rafts = Raft(3, 8.5, 4, 1, 0.5, moored=True), Raft(3, 8.5, 4, 1, 2, moored=True)
    assert (level.things, level.notices) == ((*rafts, Block(3, 8.5, 4, 1)), ())


def test_a_capsule_is_a_rectangle_with_a_notice(folder):
    capsule = thing('id="3" type="ground" x="160" y="280" width="120" height="40"', "<capsule/>")
    level = with_objects(folder, capsule)
    assert level.grid.rows[2][:8] == "....###."
    assert level.notices == ("capsules are taken as rectangles: object 3",)


def test_a_map_made_for_the_game_is_given_no_floor(folder):
    with pytest.raises(UserError, match="no start, and too little ground to put one on"):
        load(folder, tmx(layer("*..*"), size=(4, 1)))


GOOD = tmx(
    '<properties><property name="world" value="meadow"/></properties>',
    layer(*FIELD),
    objects(thing('id="7" type="rock" x="200" y="100" width="40" height="40"', density="1.5")),
)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("orthogonal", "isometric", "line 2: this map is 'isometric'; only orthogonal"),
        ("orthogonal", "hexagonal", "this map is 'hexagonal'"),
        ("orthogonal", "staggered", "this map is 'staggered isometric'"),
        ('"rock"', '"rcok"', "line 18: object 7: unknown type 'rcok'; did you mean 'rock'"),
        ("density", "densty", r"object 7 \(rock\): unknown property 'densty'; did you mean"),
        ('value="1.5"/>', 'value="1"/><property name="Density"/>', "'density' is given twice"),
        ("density", "radius", "radius comes from how it is drawn"),
        ("density", "exact", "'exact' has been changed"),
        ("1.5", "1,5", "line 18: .*not '1,5'; write decimals with a point"),
        ("1.5", "nan", "density must be a number from 0.05 to 20, not 'nan'"),
        ('x="200"', 'x="NaN"', "line 18: object 7: x must be a number, not 'NaN'"),
        ('"rock"', '"moon"', "unknown property 'density'"),
        ('"world"', '"wrold"', "unknown map property 'wrold'; did you mean 'world'"),
        ('"meadow"/>', '"medow"/>', "did you mean 'meadow'"),
        ('"world" value="meadow"', '"format" value="3"', "format 3 needs a newer"),
        ("9,0,0", "9,0,9", "tile 3, 8: the map has more than one start"),
        (
            "9,0,0",
            "9,0,5",
            "tile 3, 8: this water has air beside it; to let it run, set format to 2",
        ),
        ("9,0,0", "9,0,99", "tile 3, 8: unknown tile"),
        ("9,0,0", "9,0", "line 5: layer 'Ground': it holds 199 tiles, and its size calls for 200"),
        ("9,0,0", "9,0,x", "whole numbers"),
        ("9,0,0", "9,0,4294967297", "whole numbers"),
        (
            "</map>",
            layer(*["." * 20] * 8, ".#" + "." * 18) + "</map>",
            "start is inside the ground",
        ),
        ("</objectgroup>", '<object type="goal"/></objectgroup>', "more than one goal"),
        ("</objectgroup>", '<object template="a.tx"/></objectgroup>', "template 'a.tx' is missing"),
        ("</layer>", "</layr>", "line 16: not valid XML: mismatched tag"),
        ('"csv"', '"base64"', "not valid Base64"),
        (layer(*FIELD), packed_layer(b"a", compression="zstd"), "'zstd' compression is not supp"),
        (layer(*FIELD), packed_layer(b"abcd"), "its zlib data is damaged"),
        (layer(*FIELD), packed_layer(zlib.compress(bytes(800))[:-3]), "cut short"),
    ],
    ids=lambda value: value[:16],
)
def test_a_mistake_names_its_place_and_cause(folder, old, new, message):
    assert old in GOOD
    with pytest.raises(UserError, match=message):
        load(folder, GOOD.replace(old, new))


def test_a_mistake_in_json_names_its_line_too(folder):
    load(folder, GOOD)
    text = saved_by_tiled(folder / "map.tmx", ".tmj").read_text()
    line = text.count("\n", 0, text.index("{", text.index('"objects"'))) + 1
    with pytest.raises(UserError, match=f"a.tmj, line {line}: object 7: unknown type"):
        load(folder, text.replace('"rock"', '"rcok"'), "a.tmj")
    with pytest.raises(UserError, match="'x' is given twice"):
        load(folder, text.replace('"x":200', '"x":200, "x":1'), "a.tmj")
    with pytest.raises(UserError, match="line 1: not a Tiled map"):
        load(folder, '{"volume": 1}', "a.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_files_as_people_save_them(folder, encoding):
    (folder / "地図 é.TMX").write_bytes(("\n" + GOOD).replace("\n", " \r\n").encode(encoding))
    assert load_level(folder / "地図 é.TMX") == load(folder, GOOD, "地図 é.tmx")


def test_an_old_map_may_name_a_dtd_which_is_not_read(folder):
    (folder / "map.dtd").write_text("not a DTD at all")
    old = GOOD.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map ')
    assert load(folder, old) == load(folder, GOOD)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("pipe.tsx", "not an ordinary file"),
        ("folder.tsx", "not an ordinary file"),
        ("huge.tsx", "larger than the limit of 12 MB"),
        ("notes.txt", "not a tileset or a template"),
        ("notes.json", "not a Tiled file"),
        ("itself.xml", "is not a tileset"),
        ("file:notes.tsx", "nothing is fetched"),
    ],
)
def test_a_map_can_name_only_small_ordinary_tiled_files(folder, source, message):
    os.mkfifo(folder / "pipe.tsx")
    (folder / "folder.tsx").mkdir()
    with (folder / "huge.tsx").open("wb") as file:
        file.truncate(2**30)
    for name in ("notes.txt", "notes.json"):
        (folder / name).write_text("private")
    with pytest.raises(UserError, match=message) as refusal:
        load(folder, GOOD.replace("jellynaut-meadow.tsx", source), "itself.xml")
    assert "private" not in str(refusal.value)
