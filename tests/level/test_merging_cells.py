"""A terrain merges cells by runs or one by one, whichever is quicker."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.grid import Grid
from game.level.ground import terrain
from game.level.ground.terrain import Terrain

ROWS = st.lists(st.text(".#=/\\", min_size=7, max_size=7), min_size=1, max_size=7)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(ROWS)
def test_both_ways_give_the_same_outlines(rows):
    merged = []
    for cells_to_a_run in 0, 99:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(terrain, "_CELLS_TO_A_RUN", cells_to_a_run)
            merged.append(Terrain(Grid(tuple(rows))).within((-1, -1, 8, 8)).normalize())
    assert merged[1].is_valid
    assert merged[0].equals_exact(merged[1], 0)


def test_what_a_terrain_has_worked_out_is_not_pickled():
    ground = Terrain(Grid(("##", "./")))
    fresh = pickle.dumps(ground)
    ground.within((0, 0, 2, 2))
    assert pickle.dumps(ground) == fresh
