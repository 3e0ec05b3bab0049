import dataclasses
import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.generator.generate import generate
from game.level.grid import Grid
from game.level.model import SEEDED_WORLDS, Level, Recipe
from game.level.things import Rock
from game.sim.build import build_world
from tests.level.outcomes import outcome_of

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


@given(st.text(max_size=30), st.sampled_from(SEEDED_WORLDS))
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
        TEXT.encode("utf-16-le"),
        TEXT.replace("meadow", "\uff4deadow").encode(),
        TEXT.replace("\\", "\\\\").replace("'''", '"""').encode(),
    ],
    ids=[
        "bom",
        "notepad",
        "trailing",
        "indented",
        "blank",
        "capitals",
        "no-bom",
        "wide",
        "escaped",
    ],
)
def test_files_as_people_save_them(data, tmp_path):
    (tmp_path / "ü.TOML").write_bytes(data)
    assert load_level(tmp_path / "ü.TOML") == parse_level(TEXT, "a")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "", "a: 'format' is missing"),
        ("format = 1", "format = 3", "line 1: format 3 needs a newer"),
        ("format = 1", "format = true", "line 1: format must be a whole number from 1 to 2"),
        ("name", "nmae", "line 2: unknown key 'nmae'; did you mean 'name'"),
        ('"meadow"', '"medow"', "line 3: .*did you mean 'meadow'"),
        ("./#", "?/#", r"line 6, column 4: unknown cell '\?'"),
        ("*", "S", "line 5, column 5: the map has more than one start"),
        (" G", "", "no goal"),
        ("5.5", "5,5", "line 12, column 6: not valid TOML"),
        ("5.5", "nan", "line 12: sign 1: y must be a number"),
        ("y = 5.5", "", "line 10: sign 1: 'y' is missing"),
        ("[[sign]]", "[sign]", "line 10: write each sign under"),
        ("5.5", "5,5", "write decimals with a point"),
        ("5.5", '"5.5"', "line 12: sign 1: y must be .*; take away the quotes"),
        ('"meadow"', "meadow", "line 3, .*put words in quotes"),
        ('"meadow"', "\u201cmeadow\u201d", "line 3, .*use straight quotes"),
        ("format = 1", "```toml", "line 1, .*delete the ``` lines"),
        (TEXT, " \n", "^a: the file is empty"),
        ("y = 5.5", "y = 5.5\nwaves = 1", "line 13: .*'waves' belongs to the level; move it"),
        ("#\n'''", "#", "line 4: .*this ''' is never closed"),
        ("S", "s", "line 6, column 3: unknown cell 's'; did you mean 'S'"),
        ("    *", "\t*", "line 5, column 1: .*for air, use a dot"),
        ("    *\n..S.", "  # *\n.#S#", "line 6, column 3: the start is inside the ground"),
        (
            "..S./#\\ G\n#########\n'''",
            "G\n#\n'''\nstart = [0.5, 0.5]",
            "line 9: .*inside the ground",
        ),
        ("..S./#\\ G\n#########\n'''", "G\n#\n'''\nstart = [-3, 5]", "line 9: .*outside the map"),
        ("[[sign]]", "[[planet]]\nx = 2\ny = 0\nradius = 3\n[[sign]]", "start is inside planet 1"),
        ("[[sign]]", "[[planet]]\nx = 2\ny = 9\nradius = nan\n[[sign]]", "line 13: .*radius must"),
        ("5.5", "0x" + "f" * 300, "line 12: sign 1: y must be a number"),
        ("    *", "." * 700_000, "the limit is 2,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_place_and_cause(old, new, message):
    with pytest.raises(UserError, match=message):
        parse_level(TEXT.replace(old, new), "a")


@pytest.mark.parametrize("row", ["S.G/\\", "S/\\.G"])
def test_a_ramp_in_double_quotes_is_not_taken_for_an_escape(row):
    with pytest.raises(UserError, match=r"line 3.*put the map between ''' marks"):
        parse_level(f'format = 1\nmap = """\n{row}\n#####\n"""', "a")


def test_a_map_indented_with_both_tabs_and_spaces_is_refused():
    with pytest.raises(UserError, match=r"line 4.*both tabs and spaces"):
        parse_level("format = 1\nmap = '''\n\tS.G\n    ###\n'''", "a")


def test_a_start_on_any_floor_wall_ramp_or_corner_plays_or_is_refused():
    played = 0
    for x, y in itertools.product(range(11), range(2, 9)):
        text = f"format = 1\nstart = [{x / 2}, {y / 2}]\nmap = '''\n#.#.G\n.#...\n/#\\/.\n#####'''"
        level, message = outcome_of(lambda text=text: parse_level(text, "a"))
        if not level:
            assert message == "a, line 2: the start is inside the ground"
        else:
            assert parse_level(level_to_toml(level), "a") == level
            assert math.dist(build_world(level).leader.centre, level.start) < 3
            played += 1
    assert played > 60


def test_equal_levels_give_the_same_text():
    whole, real = (
        Level("a", "orbit", Grid(()), (Rock(zero, 1),), start=(zero, 2), goal=(5, 2))
        for zero in (0, -0.0)
    )
    again = parse_level(level_to_toml(whole), "a")
    assert level_to_toml(whole) == level_to_toml(real) == level_to_toml(again)
    assert repr(whole) == repr(real) == repr(again)


def test_a_file_name_that_is_not_text_still_gives_a_name_that_can_be_saved():
    level = parse_level("format = 1\nmap = 'SG'", "a", default_name="caf\udce9" + "x" * 300)
    assert parse_level(level_to_toml(level).encode().decode(), "a") == level


@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text("[]{}=,.'\"\n 1Sx\\-e", max_size=4))
def test_any_damage_gives_a_level_or_a_message(at, removed, added):
    level, message = outcome_of(lambda: parse_level(TEXT[:at] + added + TEXT[at + removed :], "a"))
    if level:
        assert level.grid.width > 0
        assert parse_level(level_to_toml(level), "a") == level
    else:
        assert message.startswith(("a: ", "a, "))


@pytest.mark.parametrize(
    ("planet", "speed"),
    [
        ("radius = 150\nspin = -175", 458),
        ("radius = 4\nmin_radius = 4\nmax_radius = 20\nspin = 90", 31),
        ("radius = 7\nspin = 180", None),
    ],
)
def test_a_planet_whose_surface_whirls_gets_a_notice(planet, speed):
    ends = 'format = 1\nworld = "orbit"\nstart = [0, 160]\ngoal = [0, -160]\n'
    notices = parse_level(f"{ends}[[planet]]\nx = 0\ny = 0\n{planet}", "mine.toml").notices
    assert len(notices) == bool(speed)
    assert all(f"planet 1 at up to {speed} tiles a second" in notice for notice in notices)
