"""Every level for one, and seeds, with followers."""

import pytest

from game.level.catalogue import campaign_ids, campaign_level
from game.level.generator.generate import generate
from game.level.model import SEEDED_WORLDS, Recipe
from tests.pilot import proofs

IN_CI = {("meadow-2", 2), ("orbit-1", 2)}


@pytest.mark.parametrize(
    ("level_id", "players"),
    [
        pytest.param(each, players, marks=() if (each, players) in IN_CI else pytest.mark.long)
        for each in campaign_ids()
        for players in (2, 4)
    ],
)
def test_a_level_of_the_campaign_is_won(level_id, players):
    outing = proofs.outing(campaign_level(level_id), players)
    assert outing.run.won, outing
    if (level_id, players) in IN_CI:  # these are plain; a balloon, say, is for one all the way
        assert outing.share_in_play > 0.8


@pytest.mark.parametrize(
    ("world", "length"),
    [("lagoon", 50), *(pytest.param(each, 300, marks=pytest.mark.long) for each in SEEDED_WORLDS)],
)
def test_a_seed_is_won_by_four(world, length):
    outing = proofs.outing(generate(Recipe("company", world, length=length)), 4)
    assert outing.run.won, outing
    assert outing.share_in_play > 0.3
