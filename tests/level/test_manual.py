"""The guide's examples work, and the reference says what the code does."""

import dataclasses
import math
import re
import shlex
from pathlib import Path
from typing import Annotated, get_args, get_origin

import pytest

from game.cli.main import main
from game.level import limits, model
from game.level.formats import soft_checks, toml_text
from game.level.formats.fields import schema
from game.level.formats.files import load_level
from game.level.formats.header import HEADER
from game.level.formats.tiled.converting.object_layers import TYPES
from game.level.formats.tiled.meanings import CELLS, WORDS
from game.level.formats.tiled.parsing import map_files, tiled_map
from game.level.formats.tiled.reader import PROPERTIES
from game.level.formats.toml_format import KEYS, parse_level
from game.level.grid import Cell
from game.level.ground.shapes import Shape
from game.level.kinds import KINDS
from game.level.softs.soft import AIR, FARTHEST_PIN, STUFF_OF, Soft
from game.level.things import Hint, Signal, Verb, When
from game.pilot.autopilot import LEGS
from game.pilot.solve import solve
from game.text_file import MAX_FILE_BYTES

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "making-levels.md").read_text(encoding="utf-8")
REFERENCE = (DOCS / "level-reference.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)(?=^#|\Z)", REFERENCE, re.DOTALL | re.MULTILINE)[1]


def rows(title):
    lines = re.findall(r"^\|(.*)\|$", section(title).replace("`", ""), re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")] for line in lines[2:]]


def first_column(title):
    return [name for row in rows(title) for name in row[0].split(", ")]


def described(wanted):
    if wanted in (Signal, When):
        return "a signal" if wanted == Signal else "signals"
    if type(None) in get_args(wanted):
        return described(get_args(wanted)[0])
    if get_origin(wanted) is Annotated:
        span = get_args(wanted)[1]
        return f"{span.low:,} " + ("upwards" if span.high == math.inf else f"to {span.high:,}")
    return {bool: "true, false", str: "text"}.get(wanted) or ", ".join(get_args(wanted))


def default_of(field):
    if field.default is dataclasses.MISSING:
        return "required"
    if field.default in (math.inf, "", ()) or field.name in ("min_radius", "max_radius"):
        return "none"
    return str(field.default).lower().removesuffix(".0")


@pytest.mark.parametrize("number", range(7))
def test_each_example_in_the_guide_can_be_won(number):
    assert len(EXAMPLES) == 7
    assert solve(parse_level(EXAMPLES[number], "guide")).won


def test_the_guide_s_commands_work_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text(EXAMPLES[1], encoding="utf-8")
    for line in re.findall(r"^jellynaut ((?:export|solve) .*)", GUIDE, re.MULTILINE):
        assert main(shlex.split(line)) == 0
    assert load_level(Path("converted.toml")) == load_level(Path("mine.tmx"))


def test_the_reference_has_every_cell_and_every_key_of_a_level():
    assert {row[0][0]: row[1] for row in rows("Cells")} == {Cell.AIR: "none"} | {
        cell: name for name, cell in CELLS.items()
    }
    assert first_column("The level") == [key for key in KEYS if key not in KINDS]
    values = {row[0]: row[1] for row in rows("The level")}
    assert all(values[key].startswith(described(wanted)) for key, wanted in HEADER.items())


def test_the_reference_has_every_kind_and_key_with_its_range_and_default():
    assert first_column("Objects") == list(KINDS)
    assert [row[:4] for row in rows("Keys")] == [
        ["" if index else name, key.name, described(schema(kind)[0][key.name]), default_of(key)]
        for name, kind in KINDS.items()
        for index, key in enumerate(dataclasses.fields(kind)[2:])
    ]


def test_the_reference_has_every_key_of_a_shape():
    keys = [row[0] for row in rows("Shapes") if len(row) == 4]
    assert keys == [field.name for field in dataclasses.fields(Shape)]


def test_the_reference_has_every_key_and_look_of_a_soft_body():
    keys = {row[0]: row[1:] for row in rows("Soft bodies") if len(row) == 4}
    assert list(keys) == [field.name for field in dataclasses.fields(Soft)]
    for key in keys.keys() - {"points", "corners", "pins"}:
        assert keys[key][0] == described(schema(Soft)[0][key])
    assert f"Under {AIR} it rises" in keys["density"][2]
    assert f"within {FARTHEST_PIN:g} tile" in keys["pins"][2]
    assert {look: tuple(map(float, stuff)) for look, *stuff in rows("Looks")} == STUFF_OF


def test_the_reference_has_the_room_and_the_beads_that_a_soft_body_takes():
    shares = f"{soft_checks.MOST_BURIED:.0%}", f"{soft_checks.MOST_BURIED_IF_PINNED:.0%}"
    for amount in (*shares, f"{soft_checks.DEEPEST_OVERLAP} tiles"):
        assert amount in section("Room for a soft body")
    ball = Soft(((2, 0), (0, 2), (-2, 0), (0, -2)), smooth=True)
    assert f"A ball of radius 2 has {ball.beads}." in section("Files and limits")


def test_the_reference_has_every_verb_and_each_has_a_leg():
    assert first_column("The route") == list(schema(Hint)[0])
    assert sorted(first_column("Verbs")) == sorted(get_args(Verb)) == sorted(LEGS)


def test_the_reference_has_every_tiled_type_property_and_word():
    assert sorted(first_column("Objects in Tiled")) == sorted(TYPES)
    assert all(f"`{name}`" in section("Map properties") for name in PROPERTIES)
    listed = [re.sub("[,']", "", row[0]) for row in rows("Maps from other games")]
    assert listed == list(WORDS.values())


def test_the_reference_has_every_limit():
    modules = (limits, model, toml_text, tiled_map, map_files)
    most = {k: v for module in modules for k, v in vars(module).items() if k.startswith("MAX_")}
    stated = [row[1] for row in rows("Files and limits")]
    sizes = MAX_FILE_BYTES, most.pop("MAX_MAP_BYTES")
    assert stated[:2] == [f"{size >> 20} MB" for size in sizes]
    assert all(f"{value:,}" in stated for value in most.values())
