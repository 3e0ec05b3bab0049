import dataclasses

import pytest

from game.level.catalogue import campaign
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, WORLDS, Recipe
from game.pilot.solve import solve


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_seeded_levels_can_be_finished(world, difficulty):
    for seed in ("a", "b"):
        assert solve(generate(Recipe(seed, world, difficulty))).won, seed


def test_it_finds_a_way_with_no_hints():
    assert solve(dataclasses.replace(campaign()["meadow-1"], route=())).won
