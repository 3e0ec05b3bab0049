"""Maps that were not made for this game, among them those that ship inside arcade."""

import json

import pytest
from arcade.resources import resolve

from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.limits import MAX_SIGNS
from game.level.things import Beetle, Ledge, Platform
from game.pilot.solve import solve
from game.sim.build import build_world
from game.sim.command import Command
from tests.level.tiled.maps import PLAIN_TILESET, layer, load, objects, thing, tmx
from tests.scenes import hold

SHIPPED = resolve(":resources:tiled_maps/map.json").parent
MAPS = [p.name for p in sorted(SHIPPED.glob("*.json")) if "layers" in json.loads(p.read_text())]
FLOOR = (*["." * 20] * 7, "#" * 20)
ADVICE = "to say what a layer is: --layer NAME=ground, or the map property 'layers'"


def other(folder, *parts, size, tileset=PLAIN_TILESET):
    return load(folder, tmx(*parts, size=size, tileset=tileset))


def field(folder, *parts, rows=FLOOR, **options):
    return other(folder, layer(*rows), *parts, size=(len(rows[0]), len(rows)), **options)


def told(level, word):
    (notice,) = (notice for notice in level.notices if word in notice)
    return notice


def stands_safely(level, ticks=120):
    return not {"die", "win"} & set(hold(build_world(level), Command(), ticks))


@pytest.mark.parametrize("name", MAPS)
def test_each_of_arcade_s_maps_has_a_safe_start(name):
    level = load_level(SHIPPED / name)
    assert "no start: placed at the left end" in level.notices
    assert parse_level(level_to_toml(level), "a") == level
    assert stands_safely(level, 30)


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
    assert "ledge from layer 'Ladders'" in told(level, "guessed")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Platforms", "#"),
        ("WALLS_2", "#"),
        ("Coins", "*"),
        ("Don't Touch", "^"),
        ("Player Death Zones", "^"),
        ("Ice", "="),
        ("BackGround", "."),
        ("Notice board", "."),
        ("NoCollision", "."),
        ("non-solid walls", "."),
    ],
)
def test_a_layer_s_name_says_what_it_is(tmp_path, name, cell):
    level = other(tmp_path, layer(".....", "#####"), layer("..#..", name=name), size=(5, 2))
    assert level.grid.rows[1] == f"S.{cell}.G"
    assert told(level, name).startswith("left out" if cell == "." else "guessed")


def test_a_triangular_collider_makes_a_ramp(tmp_path):
    shape = '<objectgroup><object><polygon points="0,0 0,40 38,39"/></object></objectgroup>'
    tileset = PLAIN_TILESET.replace("/>", f'><tile id="1">{shape}</tile></tileset>')
    level = other(tmp_path, layer("..=..", "#####"), size=(5, 2), tileset=tileset)
    assert level.grid.rows[1] == "S.\\.G"


def test_a_picture_named_as_a_slope_makes_a_ramp(tmp_path):
    tile = '<tile id="1"><image source="art/grassHill_right.png"/></tile>'
    tileset = PLAIN_TILESET.replace("/>", f">{tile}</tileset>")
    level = other(tmp_path, layer("..=..", "#####"), size=(5, 2), tileset=tileset)
    assert level.grid.rows[1] == "S./.G"


def test_a_ladder_is_ledges_a_jump_apart(tmp_path):
    level = field(tmp_path, layer(*["." * 9 + "#"] * 7, name="Ladders"))
    assert level.things == (Ledge(9.5, 8, 1.5), Ledge(9.5, 5, 1.5))


def test_a_platform_with_a_speed_and_no_bounds_travels_that_way(tmp_path):
    lift = thing('x="400" y="160" width="120" height="20"', change_x=-2, change_y=0)
    (platform,) = field(tmp_path, objects(lift, name="Moving Platforms")).things
    assert (platform.x, platform.dx, platform.dy) == (11.5, -3, 0)


def test_the_ends_go_in_one_open_space_and_clear_of_spikes(tmp_path):
    rows = ("#############", "#..#........#", "#..#........#", "#############")
    spikes = layer("." * 13, "." * 13, "....#........", name="Lava")
    level = other(tmp_path, layer(*rows), spikes, size=(13, 4))
    assert level.grid.rows[1] == "#..#^..S..G.#"


def test_a_missing_goal_goes_far_from_the_start(tmp_path):
    player = objects(thing('name="Player" x="180" y="20"'))
    level = other(tmp_path, layer(".....", "#####"), player, size=(5, 2))
    assert (level.start, level.grid.rows[1]) == ((4.5, 1.5), "G....")
    assert "no goal: placed at the left end" in level.notices


def test_a_start_pinned_right_on_the_floor_stands_on_it(tmp_path):
    player = objects(thing('type="spawn" x="60" y="120"', "<point/>"))
    level = other(tmp_path, layer(*["." * 9] * 3, "#" * 9), player, size=(9, 4))
    world = build_world(level)
    assert level.start == pytest.approx((1.5, 1), abs=0.003)
    assert "die" not in hold(world, Command(), 30)
    assert world.leader.support
    assert world.leader.centre.y > 1.5


def test_a_tall_door_is_one_goal_and_of_two_doors_the_farther_is(tmp_path):
    ground = layer(".....", ".....", "#####")
    level = other(tmp_path, ground, layer("....#", "....#", name="Exit"), size=(5, 3))
    assert level.grid.rows[1:] == ("S...G", ".....")
    player = objects(thing('type="player" x="100" y="240"'))
    level = field(tmp_path, layer(*FLOOR[:6], "......#.........#...", name="Exit"), player)
    assert (level.goal, "G" in "".join(level.grid.rows)) == ((16.5, 1.5), False)
    assert "only one is used: of 2 goals" in level.notices


def test_all_that_is_left_out_is_told(tmp_path):
    level = other(
        tmp_path,
        '<properties><property name="music" value="a.ogg"/></properties>',
        layer(".....", "#####"),
        layer("..#..", name="Water"),
        layer(".....", "..#..", name="Coins"),
        '<imagelayer name="Sky"/>',
        objects(thing('type="lever"'), thing(""), thing('template="lost.tx"')),
        size=(5, 2),
        tileset='<tileset firstgid="1" source="lost.tsx"/>',
    )
    assert level.grid.rows == ("#####", "S...G")
    assert level.notices == (
        "missing tilesets, whose tiles go by layer: 'lost.tsx'",
        "left out as scenery: layer 'Sky'",
        "left out objects that cannot be read: its template 'lost.tx' is missing",
        "left out as unknown: layer 'Things', 'lever'",
        "left out properties: 'music'",
        "guessed: ground from layer 'Ground', water from layer 'Water', gem from layer 'Coins'",
        "left out what shares a cell, such as: the gem at 2, 1",
        "left out the water, which would not stay: this water has air beside it",
        "no start: placed at the left end",
        "no goal: placed at the right end",
        ADVICE,
    )


def test_more_objects_make_no_more_notices(tmp_path):
    def notices(count):
        kinds = ('type="lever{}"', 'type="ledge" width="1{}"', 'template="{}.tx"', 'type="player"')
        items = [thing(kind.format(n), **{f"p{n}": 1}) for n in range(count) for kind in kinds]
        return field(tmp_path, objects(*items)).notices

    assert len(notices(2)) == len(notices(150))
    assert max(map(len, notices(150))) < 1200
    assert any(notice.endswith("'lever19' and 130 more") for notice in notices(150))


@pytest.mark.parametrize(
    "parts",
    [
        (),
        (layer("*..*", name="Coins", gids={"*": 1}),),
        (layer("####", name="Lava"),),
        (objects(thing('type="coin" x="60" y="20"')),),
    ],
    ids=["empty", "coins", "lava", "objects"],
)
def test_a_map_with_nothing_to_stand_on_is_given_a_floor(tmp_path, parts):
    level = other(tmp_path, *parts, size=(4, 1))
    assert level.grid.rows[:2] == ("########", ".S....G.")
    assert "too little ground: a floor replaces the bottom rows" in level.notices


@pytest.mark.parametrize("name", ["Start", "Goal"])
def test_an_end_that_the_new_floor_covers_is_put_back(tmp_path, name):
    level = other(tmp_path, layer("#", ".", name=name), size=(1, 2))
    assert level.grid.rows[1].count("S") == level.grid.rows[1].count("G") == 1


def test_a_start_far_from_any_planet_is_moved_to_one(tmp_path):
    planet = thing('type="planet" x="700" y="100" width="160" height="160"')
    level = other(tmp_path, objects(planet, thing('type="player" x="-900"')), size=(20, 10))
    assert level.start == (19.5, 8.4)
    assert stands_safely(level)


def test_more_ladders_than_a_level_can_hold_are_left_out(tmp_path):
    ladders = layer(*["." * 10 + "#" * 5990] * 2, "." * 6000, name="Ladders")
    level = field(tmp_path, ladders, rows=("." * 6000,) * 2 + ("#" * 6000,))
    assert (level.things, told(level, "limit")) == ((), "left out, past a limit: layer 'Ladders'")


ART = layer(*FLOOR[:4], *["........#####......."] * 3, FLOOR[-1], name="floor")


@pytest.mark.parametrize(
    "collision",
    [
        layer(*FLOOR, name="collision"),
        layer(*FLOOR, name="collisionmap"),
        layer(*FLOOR, name="Player Colliders", more='visible="0"'),
        layer(*FLOOR, name="Foreground Collision"),
        layer(*FLOOR, name="Background 2", more='class="Collision"'),
        f'<group name="Collisions">{layer(*FLOOR, name="Walls")}</group>',
        objects(thing('name="bridge" y="280" width="800" height="40"'), name="collisionLayer"),
    ],
    ids=["name", "one word", "hidden", "foreground", "class", "group", "objects"],
)
def test_a_collision_layer_is_the_only_ground(tmp_path, collision):
    wall = objects(thing('type="wall" x="120" y="200" width="40" height="80"'))
    level = other(tmp_path, ART, collision, wall, size=(20, 8))
    assert level.grid.rows[:2] == ("#" * 20, ".S................G.")
    assert told(level, "only ground").endswith(": layer 'floor', 'wall'")


def test_water_drawn_over_the_ground_does_not_wash_it_away(tmp_path):
    sea = objects(thing('y="280" width="800" height="40"'), name="Water")
    level = field(tmp_path, sea, rows=(*FLOOR[:7], "########....########"))
    assert level.grid.rows[0] == "########~~~~########"


@pytest.mark.parametrize(
    ("marks", "is_start"),
    [
        (thing('type="spawn" {}'), True),
        (thing('name="Spawn Point" {}'), True),
        (thing('name="hero" type="spawn" {}'), True),
        (thing('type="spawn" x="600"') + thing('name="PlayerStart" {}'), True),
        (thing('name="boss_start" x="600"') + thing('name="player" {}'), True),
        (thing('name="apple" type="spawn" {}'), False),
        (thing('type="item_spawn" {}'), False),
        (thing('type="spawn" {}', item="apple"), False),
        (thing('type="spawner" {}'), False),
        (thing('type="coinSpawn" {}'), False),
    ],
)
def test_only_the_player_s_spawn_is_the_start(tmp_path, marks, is_start):
    level = field(tmp_path, objects(marks.format('x="300" y="220"')))
    assert level.start == ((7.5, 2.5) if is_start else None)


@pytest.mark.parametrize(
    ("name", "is_start"),
    [("Object Layer 1", True), ("Entities", True), ("Fruit", False), ("Items", False)],
)
def test_a_layer_s_name_may_say_what_is_spawned(tmp_path, name, is_start):
    level = field(tmp_path, objects(thing('type="spawn" x="300" y="220"'), name=name))
    assert level.start == ((7.5, 2.5) if is_start else None)


@pytest.mark.parametrize(
    ("x", "y", "column"),
    [(420, 40, 8), (100, 310, 2), (-900, 100, 0), (620, 100, 13), (100, -9000, 2)],
    ids=["over a pit", "in the ground", "off the map", "over spikes", "far above"],
)
def test_an_unsafe_start_is_moved_to_the_nearest_safe_ground(tmp_path, x, y, column):
    spikes = layer(*FLOOR[:6], "...............#....", name="Spikes")
    player = objects(thing(f'type="Player" x="{x}" y="{y}"'))
    level = field(tmp_path, spikes, player, rows=(*FLOOR[:7], "#########....#######"))
    assert (level.start, level.grid.rows[1].index("S")) == (None, column)
    assert "moved to safe ground: the start" in level.notices


def test_a_start_in_a_map_that_is_solid_throughout_goes_on_its_roof(tmp_path):
    solid = layer(*["#" * 20] * 8, name="Tile Layer 1")
    level = other(tmp_path, solid, objects(thing('type="Player" x="100" y="240"')), size=(20, 8))
    assert level.grid.rows[8] == "..S...............G."
    assert "ground from layer 'Tile Layer 1'" in told(level, "guessed")


def test_enemies_keep_clear_of_the_start(tmp_path):
    crabs = (thing(f'name="crab" x="{x}" y="260"') for x in (180, 260, 580))
    player = objects(thing('name="player" x="180" y="200"'))
    level = field(tmp_path, player, objects(*crabs, name="Enemies"))
    assert (level.start, level.things) == ((4.5, 3), (Beetle(14.5, 1, 4),))
    assert "left out, to keep the start clear: beetles near it" in level.notices
    assert stands_safely(level, 300)


@pytest.mark.parametrize(
    ("layer_name", "name", "kinds"),
    [
        ("Moving Objects", "saw", []),
        ("Moving Objects", "helicopter", []),
        ("Moving Platforms", "saw", []),
        ("Things", "moving_spike", []),
        ("Moving Objects", "platform", [Platform]),
        ("Moving Platforms", "cloud", [Platform]),
        ("Moving Enemies", "bat", [Beetle]),
    ],
)
def test_a_moving_thing_is_a_platform_only_if_it_is_called_one(tmp_path, layer_name, name, kinds):
    mover = thing(f'name="{name}" x="320" y="160" width="160" height="10"')
    level = field(tmp_path, objects(mover, name=layer_name))
    assert [type(each) for each in level.things] == kinds
    assert (f"left out as moving, but not platforms: {name!r}" in level.notices) == (not kinds)
    assert "^" not in "".join(level.grid.rows)


def test_a_moving_platform_s_path_is_no_platform(tmp_path):
    path = thing('x="400" y="100"', '<polyline points="0,0 200,0"/>')
    assert not field(tmp_path, objects(path, name="Moving Platforms")).things


def test_a_polyline_is_ground_along_its_whole_length(tmp_path):
    line = '<polyline points="0,0 240,0 400,-120 560,-120 680,0 800,0"/>'
    level = other(tmp_path, objects(thing('y="280"', line), name="Collision"), size=(20, 8))
    assert level.grid.rows[3::-1] == (
        ".........######.....",
        "........##....##....",
        ".S....###......##.G.",
        "#######.........####",
    )
    assert solve(level).won


@pytest.mark.parametrize(
    "shape",
    [
        thing('y="320"', '<polyline points="0,0 800,0"/>'),
        thing('y="290" width="802" height="3" rotation="-4"'),
        thing('y="290"', '<polygon points="0,0 800,-80 800,-76"/>'),
    ],
    ids=["on the bottom edge", "turned plank", "sliver"],
)
def test_thin_ground_has_no_gaps(tmp_path, shape):
    level = other(tmp_path, objects(shape, name="Ground"), size=(20, 8))
    assert all("#" in column for column in zip(*level.grid.rows, strict=True))
    assert not any("too little ground" in notice for notice in level.notices)


def test_an_infinite_map_grows_to_hold_ground_drawn_as_shapes(tmp_path):
    ground = objects(thing('x="-4000" y="880" width="390" height="70"'), name="Ground")
    text = tmx(ground, tileset="", more='orientation="orthogonal" infinite="1"')
    assert load(tmp_path, text).grid.rows[:2] == ("#" * 10, "#" * 10)


def test_names_that_are_ours_by_chance_do_no_harm(tmp_path):
    listed = {"ID": 1, "id": 2, "format": "png", "world": 3, "light": "night", "layers": 4}
    properties = "".join(f'<property name="{k}" value="{v}"/>' for k, v in listed.items())
    items = (
        thing('type="beetle" x="600" y="280"', speed=120),
        thing('type="target" x="400"'),
        thing('type="moon" x="500"'),
        thing('type="platform" x="320" y="160" width="120" height="40"', width=3),
        thing('type="rock" x="9e9"'),
    )
    level = field(tmp_path, f"<properties>{properties}</properties>", objects(*items))
    assert (level.world, level.light, level.things) == ("meadow", "night", (Beetle(15, 1),))
    assert level.grid.rows[3] == "........###........."
    assert "speed must be a number from 0 to 8" in told(level, "do not fit")
    assert "left out, with no planet to belong to: moons, targets" in level.notices


def test_what_is_past_a_level_s_limits_is_left_out(tmp_path):
    level = field(tmp_path, objects(*[thing('x="400"', "<text>Hi</text>")] * (MAX_SIGNS + 5)))
    assert len(level.things) == MAX_SIGNS
    assert "left out, past a limit: signs" in level.notices


def test_json_from_before_tiled_1_2(tmp_path):
    ground = {"type": "tilelayer", "name": "Ground", "width": 8, "height": 1}
    old = {"orientation": "orthogonal", "width": 8, "height": 1, "tilewidth": 8, "tileheight": 8}
    old["tilesets"] = [{"firstgid": 1, "name": "t", "tiles": {"1": {"image": "lava.png"}}}]
    old |= {"properties": {"light": "dawn"}, "layers": [ground | {"data": [1] * 7 + [2]}]}
    level = load(tmp_path, json.dumps(old), "old.json")
    assert (level.light, level.grid.rows[0]) == ("dawn", "#######^")
