import dataclasses

import pytest

from game.cli.export import export
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.formats.versions import version_for
from game.level.grid import Cell
from game.replay.script import parse_script
from game.sim.run import Run
from tests.level.tiled.maps import PLAIN_TILESET, layer, load, objects, properties, thing, tmx
from tests.scenes import trace_of

STANDING = "S.~~...G", "########"
EVEN = "S......G", "#~#~####", "#~~~####", "########"
UNEVEN = "S......G", "#~#.####", "#~~~####", "########"


def read(rows, version):
    return parse_level(f"format = {version}\nmap = '''\n" + "\n".join(rows) + "\n'''", "a")


def in_tiled(folder, rows, *more, **keys):
    return load(folder, tmx(properties(**keys), layer(*rows), *more, size=(8, len(rows))))


def test_format_1_refuses_a_leak_and_says_what_would_let_it_run(tmp_path):
    with pytest.raises(UserError, match=r"line 3, column 3: .* beside it .* write format = 2 at"):
        read(STANDING, 1)
    for keys in {"format": 1}, {}:
        with pytest.raises(UserError, match=r"tile 2, 0: .* beside it; .* set format to 2"):
            in_tiled(tmp_path, STANDING, **keys)


@pytest.mark.parametrize(
    ("rows", "version", "runs", "as_drawn"),
    [
        (STANDING, 2, True, False),
        (EVEN, 2, False, False),
        (UNEVEN, 2, True, True),
        (UNEVEN, 1, False, False),
    ],
)
def test_water_runs_only_where_it_can_and_so_it_stays(tmp_path, rows, version, runs, as_drawn):
    level = dataclasses.replace(read(rows, version), name="map")
    assert (level.water_runs, level.water_as_drawn, version_for(level)) == (
        runs,
        as_drawn,
        1 + runs,
    )
    assert in_tiled(tmp_path, rows, format=version) == level
    for name in "a.toml", "a.tmx", "a.tmj":
        export(level, tmp_path / name)
        assert load_level(tmp_path / name) == level


@pytest.mark.parametrize("name", ["a.toml", "a.tmx"])
def test_an_old_uneven_pool_plays_the_same_when_its_level_comes_to_need_format_2(tmp_path, name):
    def trace(level):
        run = Run(level)
        return [trace_of(run, run.step(each)) for each in parse_script("40 right", "a").commands]

    level = dataclasses.replace(read(UNEVEN, 1), size=2)
    export(level, tmp_path / name)
    found = load_level(tmp_path / name)
    assert found.grid.rows == EVEN[::-1]
    assert trace(found) == trace(level)


def test_a_map_with_no_format_and_a_spout_is_the_same_once_exported(tmp_path):
    level = in_tiled(tmp_path, UNEVEN, objects(thing('type="spout" x="200" y="0"')))
    assert parse_level(level_to_toml(level), "a") == level


def test_another_game_s_water_never_runs(tmp_path):
    rows = "..~~....", "..~~....", "........"
    layers = layer(*["." * 8] * 2, "#" * 8), layer(*rows, name="Water")
    level = load(tmp_path, tmx(*layers, size=(8, 3), tileset=PLAIN_TILESET))
    assert not any(level.grid.find(Cell.WATER))
    assert any("left out the water" in notice for notice in level.notices)
