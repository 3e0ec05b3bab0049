import functools

import pytest

from game.level.catalogue import campaign
from game.level.things import Star
from game.pilot.solve import solve, verdict
from game.sim.tuning import TICK

every_level = pytest.mark.parametrize("level_id", campaign())


@functools.cache
def quick_run(level_id):
    return solve(campaign()[level_id])


@every_level
def test_the_main_route_wins_in_good_time_and_passes_no_star(level_id):
    run = quick_run(level_id)
    assert run.won, verdict(run)
    assert run.world.progress.deaths == 0
    assert 25 <= run.world.tick * TICK <= 100  # a pilot is quicker than a person
    assert not run.world.progress.stars_taken


@every_level
def test_all_three_stars_can_be_taken_in_one_run(level_id):
    level = campaign()[level_id]
    run = solve(level, for_stars=True)
    assert run.won, verdict(run)
    assert len(level.all(Star)) == len(run.world.progress.stars_taken) == 3


@every_level
def test_the_main_route_forgives_late_reactions(level_id):
    run = solve(campaign()[level_id], late=1)
    assert run.won, verdict(run)
