import contextlib
import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.level.files import load_level
from game.level.generator.generate import generate
from game.level.model import WORLDS, Recipe
from game.level.toml_format import level_to_toml, parse_level

TEXT = """format = 1
name = "Crème"
world = "meadow"
map = '''
    *
..S./#\\ G
#########
'''

[[sign]]
x = 2
y = 5.5
text = "Hello"
"""


def test_rows_count_from_the_bottom_and_are_padded():
    level = parse_level(TEXT, "a")
    assert level.grid.rows == ("#########", "..S./#\\.G", "....*....")
    assert (level.name, level.things[0].y) == ("Crème", 5.5)


@given(st.text(max_size=30), st.sampled_from(WORLDS))
def test_an_export_reads_back_the_same(seed, world):
    level = generate(Recipe(seed, world, 4, 120))
    assert parse_level(level_to_toml(level), "a") == dataclasses.replace(level, recipe=None)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "  \n").encode(),
        TEXT.replace("\n", "\n\t").encode(),
        TEXT.replace("'''\n", "'''\n\n").encode(),
        TEXT.replace('world = "meadow"', 'World = "Meadow"').encode(),
    ],
    ids=["bom", "notepad", "trailing", "indented", "blank", "capitals"],
)
def test_files_as_people_save_them(data, tmp_path):
    (tmp_path / "ü.TOML").write_bytes(data)
    assert load_level(tmp_path / "ü.TOML") == parse_level(TEXT, "a")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "", "a: 'format' is missing"),
        ("format = 1", "format = 2", "line 1: format 2 needs a newer"),
        ("format = 1", "format = true", "line 1: format must be 1"),
        ("name", "nmae", "line 2: unknown key 'nmae'; did you mean 'name'"),
        ('"meadow"', '"medow"', "line 3: .*did you mean 'meadow'"),
        ("./#", "?/#", r"line 6, column 4: unknown cell '\?'"),
        ("*", "S", "line 5, column 5: the map has more than one start"),
        (" G", "", "no goal"),
        ("5.5", "5,5", "line 12, column 6: not valid TOML"),
        ("5.5", "nan", "line 12: sign 1: y must be a number"),
        ("y = 5.5", "", "line 10: sign 1: 'y' is missing"),
        ("[[sign]]", "[sign]", "line 10: write each sign under"),
        ("    *", "." * 700_000, "the limit is 2,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_place_and_cause(old, new, message):
    with pytest.raises(UserError, match=message):
        parse_level(TEXT.replace(old, new), "a")


@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text("[]{}=,.'\"\n 1Sx\\-e", max_size=4))
def test_any_damage_gives_a_level_or_a_message(at, removed, added):
    with contextlib.suppress(UserError):
        assert parse_level(TEXT[:at] + added + TEXT[at + removed :], "a").grid.width > 0
