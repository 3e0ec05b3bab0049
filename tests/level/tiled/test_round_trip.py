import contextlib
import dataclasses
import math
import re
from typing import Annotated, Literal, get_args, get_origin
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.cli.export import export
from game.errors import UserError
from game.level.bosses import Boss
from game.level.catalogue import campaign, examples, find_level
from game.level.formats.doubts import warnings
from game.level.formats.fields import schema
from game.level.formats.files import load_level
from game.level.formats.signal_names import read_sends
from game.level.formats.tiled.object_shapes import TILE
from game.level.formats.tiled.parsing.json_form import to_json
from game.level.formats.tiled.parsing.xml_form import to_xml
from game.level.formats.tiled.writer import map_of
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.generator.generate import generate
from game.level.grid import Grid
from game.level.kinds import KINDS
from game.level.machines import Drain, Spout, Timer, Wheel
from game.level.model import LIGHTS, SEEDED_WORLDS, SIZES, WORLDS, Level, Recipe
from game.level.things import Hint, Kin, Planet, Rock, Signal, When
from game.render.palettes import PALETTES
from game.replay.script import parse_script
from game.replay.trace import trace_line
from game.sim.run import Run
from tests.level.tiled.maps import run_tiled, saved_by_tiled

SCRIPT = parse_script("40 right\n15 right jump grow\n25 right melt", "script").commands


def seeded(world, length=200):
    return dataclasses.replace(generate(Recipe("pudding", world, 4, length)), recipe=None)


def trace(level):
    run = Run(level)
    return [trace_line(run, run.step(command)) for command in SCRIPT]


def round_tiled(level, folder):
    """Our .tmx saved again as .tmj, and our .tmj as .tmx."""
    for ours, theirs in ((".tmx", ".tmj"), (".tmj", ".tmx")):
        export(level, folder / f"a{ours}", overwrite=True)
        yield load_level(saved_by_tiled(folder / f"a{ours}", theirs))


def assert_same(found, level):
    expected = dataclasses.replace(level, notices=warnings(level))
    assert repr(found) == repr(expected)  # which also tells 0 from 0.0, and shows any other notice
    assert level_to_toml(found) == level_to_toml(level)


@pytest.mark.parametrize("world", SEEDED_WORLDS)
def test_a_seed_plays_the_same_after_tiled_has_saved_it(world, tmp_path):
    level = seeded(world)
    for found in round_tiled(level, tmp_path):
        assert_same(found, level)
    assert trace(found) == trace(level)


@pytest.mark.parametrize("name", [*campaign(), *examples()])
def test_a_level_of_the_game_is_the_same_after_tiled_has_saved_it(name, tmp_path):
    for found in round_tiled(find_level(name), tmp_path):
        assert_same(found, find_level(name))


def name_in(text):
    with contextlib.suppress(ValueError):
        return read_sends(text)


SIGNALS = (
    st.text(st.characters() | st.sampled_from("[]'\"<&1e. "), max_size=6).map(name_in).filter(bool)
)


def values_of(wanted):
    if wanted == Signal:
        return SIGNALS
    if wanted == When:
        awaited = st.dictionaries(SIGNALS, st.sampled_from(("", "!")), max_size=3)
        return awaited.map(lambda marks: tuple(mark + name for name, mark in marks.items()))
    if type(None) in get_args(wanted):
        return st.none() | values_of(get_args(wanted)[0])
    if get_origin(wanted) is Literal:
        return st.sampled_from(get_args(wanted))
    if get_origin(wanted) is not Annotated:
        return st.booleans() if wanted is bool else st.text(max_size=12)
    kind, span = get_args(wanted)
    return (
        st.integers(span.low, min(span.high, 50)) if kind is int else st.floats(span.low, span.high)
    )


@st.composite
def things_of(draw, kind):
    if kind is Kin:
        return Kin(draw(st.floats(0, 4)), draw(st.floats(5, 9)))  # clear of the ground
    values = {key: draw(values_of(wanted)) for key, wanted in schema(kind)[0].items()}
    if kind is Planet:
        radii = ("min_radius", "radius", "max_radius")
        values |= zip(radii, sorted(values[key] for key in radii), strict=True)
        values["y"] = -300 - abs(values["y"]) / 2  # clear of the start
    try:
        return kind(**values)
    except ValueError:  # too fast
        slow = {"spin": 1 / 3} if kind is Wheel else {"period": 600.0}
        if kind is Planet:
            slow |= {"orbit_x": values["x"] / 1.001, "orbit_y": values["y"] + 1 / 3}
        return kind(**values | slow)


@st.composite
def levels(draw):
    world = draw(st.sampled_from(WORLDS))
    row = st.text(".#=/\\^C*", min_size=4, max_size=4)
    rows = draw(st.lists(row, max_size=3))
    has_map = world != "orbit" or rows
    things = [draw(things_of(Planet)), *draw(st.lists(any_thing, max_size=6))]
    bosses = [thing for thing in things if isinstance(thing, Boss)]
    things = [thing for thing in things if thing not in bosses] + bosses[:1]
    down = bool(has_map) and draw(st.booleans())
    if world == "orbit" and not down:
        things = [thing for thing in things if not isinstance(thing, Spout | Drain)]
    goal_when = draw(st.just(()) | values_of(When))
    awaited = [*goal_when, *(name for thing in things for name in getattr(thing, "when", ()))]
    things += [Timer(0, 0, name.removeprefix("!")) for name in awaited]
    ends = st.tuples(st.floats(0, 4), st.floats(5, 9))
    return Level(
        name=draw(st.text(max_size=20)),
        world=world,
        grid=Grid((*rows, "....") if has_map else ()),
        things=tuple(things),
        route=tuple(draw(st.lists(things_of(Hint), max_size=3))),
        waves=draw(st.floats(0, 1)),
        start=draw(ends),
        goal=draw(ends),
        light=draw(st.sampled_from(LIGHTS)),
        down=down,
        goal_when=goal_when,
        size=draw(st.just(1) | st.sampled_from(SIZES)),
    )


any_thing = st.sampled_from(list(KINDS.values())).flatmap(things_of)


@settings(max_examples=40)
@given(levels())
def test_any_level_survives_every_format(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "any.tmx"
    assert_same(parse_level(level_to_toml(level), "a"), level)
    small = dataclasses.replace(level, grid=level.grid if level.grid.rows else Grid(("....",)))
    for encode in (to_xml, to_json):
        path.write_bytes(encode(map_of(small, "#000000")))
        assert_same(load_level(path), small)


@settings(max_examples=8)
@given(levels())
def test_any_level_survives_tiled(tmp_path_factory, level):
    for found in round_tiled(level, tmp_path_factory.mktemp("any")):
        assert_same(found, level)


def test_a_vast_field_and_places_halfway_between_two_roundings(tmp_path):
    gems = [KINDS["gem"](step / 7, 5.435546875 + step / 1024) for step in range(300)]
    things = (Planet(0.0, -300.0, 1.0, 1.0, 1.0, field=3.4e38), *gems)
    level = Level("", "orbit", Grid(()), things, start=(0.0, 5.0), goal=(0.0, 5.435546875))
    for found in round_tiled(level, tmp_path):
        assert_same(found, level)


def test_numbers_and_text_that_tiled_would_spoil(tmp_path):
    text = '<&> "a"\x00\n\ttë ]]> '
    things = (
        Planet(12345.678901, -math.pi, math.e, math.e, 7, spin=1 / 3),
        KINDS["sign"](1, 2, text),
    )
    level = Level(text, "orbit", Grid(()), things, start=(0.1 + 0.2, 9.0), goal=(5.0, 9.0))
    for found in round_tiled(level, tmp_path):
        assert_same(found, level)


def edited(level, folder, change):
    export(level, folder / "a.tmx")
    tree = ElementTree.parse(folder / "a.tmx")
    change(tree.getroot())
    tree.write(folder / "a.tmx")
    return load_level(saved_by_tiled(folder / "a.tmx", ".tmx"))


def test_moving_and_resizing_take_effect_and_leave_the_rest_exact(tmp_path):
    things = (Planet(1 / 3, 0, math.e, math.e, 7), Rock(9 + 1 / 3, 1 / 7))
    level = Level("a", "orbit", Grid(()), things, start=(0.0, 9.0), goal=(5.0, 9.0))

    def change(root):
        planet, rock = (root.find(f".//object[@type='{kind}']") for kind in ("planet", "rock"))
        planet.set("x", str(float(planet.get("x")) + 2 * TILE))
        rock.attrib |= {"width": "120", "height": "120"}

    planet, rock = edited(level, tmp_path, change).things
    assert planet == dataclasses.replace(things[0], x=2.3333)
    assert (rock.x, rock.y, rock.radius) == (10.3333, -0.8571, 1.5)


def test_painting_in_a_level_with_no_map_keeps_an_orbit_round_its_hub(tmp_path):
    things = (Planet(-20, 0, 3, period=9, orbit_x=-15, orbit_y=2),)
    level = Level("a", "orbit", Grid(()), things, start=(-20.0, 5.0), goal=(5.0, 9.0))

    def change(root):
        data = root.find(".//data")
        data.text = data.text.replace("0", "1", 1)

    found = edited(level, tmp_path, change)
    (planet,) = found.things
    assert found.grid.rows[-1].startswith("#.")
    assert (planet.orbit_x - planet.x, planet.orbit_y - planet.y) == (5, 2)
    assert (found.start[0] - planet.x, found.start[1] - planet.y) == (0, 5)


@pytest.mark.parametrize("world", WORLDS)
def test_tiled_draws_each_cell_with_its_own_picture(world, tmp_path):
    level = Level("a", world, Grid(("#=/\\.", "S...G")))
    export(level, tmp_path / "a.tmx")
    run_tiled(tmp_path, "tmxrasterizer", tmp_path / "a.tmx", tmp_path / "a.png")
    picture = Image.open(tmp_path / "a.png").convert("RGBA")
    ground = tuple(round(255 * part) for part in PALETTES[world, "day"].ground)
    feet = [picture.getpixel((x * TILE + 34, TILE + 24)) for x in range(5)]
    assert [foot == ground for foot in feet] == [True, False, True, False, False]
    assert [foot[3] > 0 for foot in feet] == [True, True, True, False, False]


def test_arcade_s_own_parser_reads_an_export(tmp_path):
    from pytiled_parser import parse_map, tiled_object

    level = seeded("orbit")
    for name in ("a.tmx", "a.tmj"):
        export(level, tmp_path / name)
        layers = {layer.name: layer for layer in parse_map(tmp_path / name).layers}
        planets = [each for each in layers["Planets"].tiled_objects if each.class_ == "planet"]
        assert {type(each) for each in planets} == {tiled_object.Ellipse}
        assert [each.size.width / TILE / 2 for each in planets] == pytest.approx(
            [planet.radius for planet in level.all(Planet)]
        )


def test_maps_share_a_tileset_and_nothing_is_replaced_unasked(tmp_path):
    level, tileset = seeded("meadow", 50), tmp_path / "jellynaut-meadow.tsx"
    export(level, tmp_path / "a.tmx")
    export(level, tmp_path / "b.TMX")
    with pytest.raises(UserError, match=r"a\.tmx: already exists; add --force"):
        export(level, tmp_path / "a.tmx")
    tileset.write_text("mine")
    with pytest.raises(UserError, match=re.escape(f"{tileset}: already exists")):
        export(level, tmp_path / "c.tmx")
    assert (tileset.read_text(), (tmp_path / "c.tmx").exists()) == ("mine", False)
    export(level, tmp_path / "c.tmx", overwrite=True)
    assert load_level(tmp_path / "c.tmx") == level


def test_a_map_sent_without_its_tileset_still_plays(tmp_path):
    export(seeded("lagoon"), tmp_path / "a.tmx")
    (tmp_path / "jellynaut-lagoon.tsx").unlink()
    assert_same(load_level(tmp_path / "a.tmx"), seeded("lagoon"))
