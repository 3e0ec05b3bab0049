"""Maps that were not made for this game, among them those that ship inside arcade."""

import json

import pytest
from arcade.resources import resolve

from game.errors import UserError
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.things import Beetle, Ledge, Platform
from game.pilot.solve import solve
from game.sim.build import build_world
from game.sim.command import Command
from tests.level.tiled.maps import PLAIN_TILESET, layer, load, objects, thing, tmx
from tests.scenes import hold

SHIPPED = resolve(":resources:tiled_maps/map.json").parent
MAPS = [p.name for p in sorted(SHIPPED.glob("*.json")) if "layers" in json.loads(p.read_text())]


def other(folder, *parts, size, tileset=PLAIN_TILESET):
    return load(folder, tmx(*parts, size=size, tileset=tileset))


@pytest.mark.parametrize("name", MAPS)
def test_each_of_arcade_s_maps_has_a_safe_start(name):
    level = load_level(SHIPPED / name)
    assert "no start: placed at the left end" in level.notices
    assert parse_level(level_to_toml(level), "a") == level
    world = build_world(level)
    assert "die" not in hold(world, Command(), 30)
    assert world.leader.support or world.progress.won


def test_arcade_s_tutorial_map_is_read_tile_for_tile_and_can_be_won():
    layers = json.loads((SHIPPED / "map.json").read_text())["layers"]
    level = load_level(SHIPPED / "map.json")
    cells = "".join(reversed(level.grid.rows))
    for each in layers:
        cell = {"Platforms": "#", "Coins": "*"}[each["name"]]
        assert [found == cell for found in cells] == [gid > 0 for gid in each["data"]]
    assert solve(level).won


def test_hills_ladders_lifts_enemies_and_death_zones():
    level = load_level(SHIPPED / "map_with_ladders.json")
    assert [row[7:] for row in level.grid.rows[:2]] == ["#########^^^#", "/##*..*......"]
    assert [len(level.all(kind)) for kind in (Platform, Ledge, Beetle)] == [1, 2, 3]
    assert level.all(Platform)[0].dy == pytest.approx((580 - 150) / 128 - 1, abs=0.001)


def test_a_tileset_is_not_a_map():
    with pytest.raises(UserError, match="this is a tileset, not a map"):
        load_level(SHIPPED / "grass.json")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Platforms", "#"),
        ("WALLS_2", "#"),
        ("collisionLayer", "#"),
        ("Coins", "*"),
        ("Don't Touch", "^"),
        ("Player Death Zones", "^"),
        ("Ice", "="),
        ("BackGround", "."),
        ("Notice board", "."),
    ],
)
def test_a_layer_s_name_says_what_it_is(tmp_path, name, cell):
    level = other(tmp_path, layer(".....", "#####"), layer("..#..", name=name), size=(5, 2))
    assert level.grid.rows[1] == f"S.{cell}.G"
    assert any(name in notice for notice in level.notices) == (cell == ".")


def test_a_triangular_collider_makes_a_ramp(tmp_path):
    shape = '<objectgroup><object><polygon points="0,0 0,40 38,39"/></object></objectgroup>'
    tileset = PLAIN_TILESET.replace("/>", f'><tile id="1">{shape}</tile></tileset>')
    level = other(tmp_path, layer("..=..", "#####"), size=(5, 2), tileset=tileset)
    assert level.grid.rows[1] == "S.\\.G"


def test_the_ends_go_in_one_open_space_and_clear_of_spikes(tmp_path):
    rows = ("#############", "#..#........#", "#..#........#", "#############")
    spikes = layer("." * 13, "." * 13, "....#........", name="Lava")
    level = other(tmp_path, layer(*rows), spikes, size=(13, 4))
    assert level.grid.rows[1] == "#..#^..S..G.#"


def test_a_missing_goal_goes_far_from_the_start(tmp_path):
    player = objects(thing('name="Player" x="180" y="20"'))
    level = other(tmp_path, layer(".....", "#####"), player, size=(5, 2))
    assert (level.start, level.grid.rows[1]) == ((4.5, 1.5), "G....")
    assert level.notices == ("no goal: placed at the left end",)


def test_a_start_pinned_right_on_the_floor_stands_on_it(tmp_path):
    player = objects(thing('type="spawn" x="60" y="120"', "<point/>"))
    level = other(tmp_path, layer(*["." * 9] * 3, "#" * 9), player, size=(9, 4))
    world = build_world(level)
    assert level.start == pytest.approx((1.5, 1), abs=0.003)
    assert "die" not in hold(world, Command(), 30)
    assert world.leader.support
    assert world.leader.centre.y > 1.5


def test_a_tall_door_is_one_goal_and_two_doors_are_refused(tmp_path):
    ground = layer(".....", ".....", "#####")
    level = other(tmp_path, ground, layer("....#", "....#", name="Exit"), size=(5, 3))
    assert level.grid.rows[1:] == ("S...G", ".....")
    with pytest.raises(UserError, match="more than one goal"):
        other(tmp_path, ground, layer(".....", "#...#", name="Exit"), size=(5, 3))


def test_all_that_is_left_out_is_told(tmp_path):
    level = other(
        tmp_path,
        '<properties><property name="music" value="a.ogg"/></properties>',
        layer(".....", "#####"),
        layer("..#..", name="Water"),
        layer(".....", "..#..", name="Coins"),
        '<imagelayer name="Sky"/>',
        objects(thing('type="lever"'), thing("")),
        size=(5, 2),
        tileset='<tileset firstgid="1" source="lost.tsx"/>',
    )
    assert level.grid.rows == ("#####", "S...G")
    assert level.notices[2:] == (
        "left out the map's property 'music'",
        "tileset 'lost.tsx' is missing: going by layer names alone",
        "layer 'Sky': pictures are left out",
        "layer 'Coins': left out what shares a cell, such as the gem at 2, 1",
        "layer 'Things': left out objects of type 'lever'",
        "layer 'Things': left out objects that have no type",
        "left out the water; at 2, 0: this water has air beside it",
    )


def test_a_map_with_nothing_to_stand_on_is_refused(tmp_path):
    with pytest.raises(UserError, match="no start, and too little ground to put one on"):
        other(tmp_path, layer("*..*", name="Coins"), size=(4, 1))
