"""A toy's `angle` in a level file."""

import pytest

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.things import Mushroom

TEXT = """format = 2
map = '''
S..G
####
'''
[[mushroom]]
x = 2
y = 1
"""


def test_an_angle_needs_format_2_and_the_message_names_its_line():
    with pytest.raises(UserError, match="line 9: mushroom 1: 'angle' needs a later format"):
        parse_level(TEXT.replace("format = 2", "format = 1") + "angle = 0", "a")


def test_only_a_level_that_gives_an_angle_is_written_as_format_2():
    free, level = parse_level(TEXT, "a"), parse_level(TEXT + "angle = 0", "a")
    swing = parse_level(TEXT.replace("mushroom", "swing") + "angle = 20", "a")
    assert [level_to_toml(each)[:10] for each in (free, swing)] == ["format = 1"] * 2
    assert level_to_toml(level).startswith("format = 2")
    assert parse_level(level_to_toml(level), "a") == level
    assert fingerprint(level) != fingerprint(free)


def test_an_angle_is_kept_as_a_file_would_give_it_back():
    assert [repr(Mushroom(0, 0, angle=a).angle) for a in (-0.0, 30, None)] == [
        "0.0",
        "30.0",
        "None",
    ]
