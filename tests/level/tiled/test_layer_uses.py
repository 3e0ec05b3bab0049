"""Saying what a layer is, by a flag or by a property of the map."""

import pytest

from game.cli.main import main
from game.level.formats.files import LevelFile, load_level
from tests.level.tiled.maps import PLAIN_TILESET, layer, objects, thing, tmx

PARTS = (
    layer("........", "...##...", "........", name="Walls"),
    layer("........", "........", "########", name="Tile Layer 2"),
    f'<group name="Fruit">{layer("...#....", name="Ground")}</group>',
    objects(thing('name="stone" x="220" y="20"'), name="Cacti"),
)
SAID = ("walls=scenery", "Tile Layer 2 = ground", "Fruit=Coins", "Cacti=spikes")


def saved(folder, layers=None):
    listed = f'<properties><property name="layers" value="{layers}"/></properties>' * bool(layers)
    (folder / "map.tmx").write_text(tmx(listed, *PARTS, size=(8, 3), tileset=PLAIN_TILESET))
    return folder / "map.tmx"


def test_the_flag_and_the_property_give_one_level(tmp_path):
    flags = [word for text in SAID for word in ("--layer", text)]
    words = ["export", "--level", str(saved(tmp_path)), *flags, "-o", str(tmp_path / "a.toml")]
    assert main(words) == 0
    level = load_level(saved(tmp_path, ", ".join(SAID)))
    assert level == load_level(tmp_path / "a.toml")
    assert level.grid.rows == ("########", "S......G", "...*.^..")
    assert not any(notice.startswith("guessed") for notice in level.notices)


def test_the_flag_outranks_the_property(tmp_path):
    level = LevelFile(saved(tmp_path, ", ".join(SAID)), ("Walls=ice",)).load()
    assert level.grid.rows[1][3:5] == "=="


def test_a_mistake_in_the_property_gets_a_notice(tmp_path):
    level = load_level(saved(tmp_path, "Wals=scenery"))
    assert "no layer is called 'wals'; did you mean 'walls'?" in level.notices[0]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--layer", "Wals=ground"], "no layer is called 'wals'; did you mean 'walls'?"),
        (["--layer", "Walls=grond"], "'Walls=grond' is not NAME=USE; did you mean 'ground'?"),
        (["--layer", "Walls"], "'Walls' is not NAME=USE; use one of: scenery, spikes"),
        (["--layer", "Walls=ground", "--level", "meadow-1"], "so it needs one as --level"),
    ],
)
def test_a_mistake_in_the_flag_is_refused(tmp_path, capsys, flags, message):
    assert main(["solve", "--level", str(saved(tmp_path)), *flags]) == 2
    assert message in capsys.readouterr().err
