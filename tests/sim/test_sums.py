"""A run is the same on every version of Python."""

import builtins
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.level.model import SEEDED_WORLDS
from game.sim.physics.sums import RaggedSums, ordered_sum, total
from tests.roaming import roam


def test_floats_are_added_from_left_to_right():
    assert ordered_sum([1e16, 1.0, -1e16]) == 0.0


@given(st.lists(st.integers(1, 300), min_size=1, max_size=6))
def test_sums_in_a_batch_are_to_the_bit_what_each_is_alone(lengths):
    values = np.random.default_rng(lengths).normal(size=sum(lengths))
    runs = np.split(np.arange(len(values)), np.cumsum(lengths)[:-1])
    assert RaggedSums(runs).of(values).tolist() == [total(values[run]) for run in runs]


@pytest.mark.parametrize("world", SEEDED_WORLDS)
def test_the_simulation_never_gives_floats_to_the_builtin_sum(world, monkeypatch):
    plain_sum, callers = sum, set()

    def watched_sum(*arguments):
        result, caller = plain_sum(*arguments), sys._getframe(1).f_globals["__name__"]
        if type(result) is float and caller.startswith("game.sim"):
            callers.add(caller)
        return result

    monkeypatch.setattr(builtins, "sum", watched_sum)
    roam(world, seed=3, visits=2)
    assert not callers
