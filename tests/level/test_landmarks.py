"""A landmark is only a picture."""

from dataclasses import replace

import pytest

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Landmark
from game.sim.build import build_world

PLAIN = Level("Plain", "meadow", Grid(("########", ".S....G.", "........")))
MARKED = replace(PLAIN, things=(Landmark(4, 1, "fruit-tree", 20, flip=True, buried=True),))


def test_a_landmark_changes_neither_records_nor_the_world():
    assert fingerprint(MARKED) == fingerprint(PLAIN)
    assert not build_world(MARKED).toys


def test_a_landmark_needs_format_2():
    text = level_to_toml(MARKED)
    assert parse_level(text, "a") == MARKED
    with pytest.raises(UserError, match="'landmark' needs a later format"):
        parse_level(text.replace("format = 2", "format = 1"), "a")
