"""The search for traps finds one where there is one. `tools.find_traps` runs it on the campaign."""

from dataclasses import replace

import pytest

from game.level.catalogue import find_level
from game.level.things import Hint
from tests.pilot.traps import search
from tests.scenes import level_from

TOP = """
..S...................................G.
########################====....====####
########################====....====####
"""
WELL = "########################====....====####\n"
FLOOR = "########################====.C..====####\n" + "#" * 40


def with_well(depth):
    """A slick one, with a flag at its foot."""
    return level_from(TOP + WELL * depth + FLOOR)


@pytest.mark.long
def test_a_flag_at_the_foot_of_a_slick_well_is_a_trap_only_if_the_well_is_deep():
    shallow, deep = (
        replace(with_well(depth), route=(Hint(29.5, 1.7, "drop"),)) for depth in (0, 6)
    )
    assert not search(shallow, 0).trap
    assert search(deep, 0).trap.startswith("no way on from the flag at 30, 2")


def test_a_level_of_the_campaign_is_won_however_often_its_player_strays():
    found = search(find_level("meadow-1"), 0)
    assert not found.trap
    assert found.lapses >= 3
