"""The levels that need two."""

import functools
from dataclasses import replace

import pytest

from game.level.catalogue import together_ids, together_level
from game.level.things import Star
from game.pilot.solve import solve, verdict
from game.sim.tuning import TICK
from tests.pilot import proofs

SECONDS = 45, 90  # for two pilots, who are quicker than people
every_level = pytest.mark.parametrize("level_id", together_ids())


def some_in_ci(*level_ids):
    marks = {each: () if each in level_ids else pytest.mark.long for each in together_ids()}
    cases = [pytest.param(each, marks=mark) for each, mark in marks.items()]
    return pytest.mark.parametrize("level_id", cases)


toured = some_in_ci("together-1", "together-3", "together-4")


@functools.cache
def tour_of(level_id):
    return proofs.tour(together_level(level_id))


def for_one(level, part):
    """With one pilot's route, and no waiting for the other: only the level can stop it."""
    legs = (leg for leg in level.route if leg.player in (0, part) and leg.do != "meet")
    return replace(level, players=1, route=tuple(replace(leg, player=0) for leg in legs))


@every_level
def test_it_is_for_two_and_has_three_stars_and_no_notice(level_id):
    level = together_level(level_id)
    assert (level.players, len(level.all(Star)), level.notices) == (2, 3, ())


@toured
def test_two_win_in_good_time_with_no_return_to_a_flag_and_pass_no_star(level_id):
    run = tour_of(level_id).run
    progress = run.world.progress
    assert run.won, verdict(run)
    assert (progress.deaths, sorted(progress.arrivals)) == (0, [1, 2])
    assert SECONDS[0] <= run.world.tick * TICK <= SECONDS[1]
    assert not progress.stars_taken


@toured
def test_they_take_flags_often_and_see_no_frame_of_blank_soil(level_id):
    tour = tour_of(level_id)
    assert tour.longest_stretch < proofs.standard_of(level_id).longest_stretch
    assert max(tour.soils) <= proofs.MOST_SOIL


@pytest.mark.parametrize("part", [1, 2])
@some_in_ci("together-2")  # since a pilot is slow to give up
def test_one_alone_fails_by_either_route(level_id, part):
    run = solve(for_one(together_level(level_id), part))
    assert (len(run.world.players), run.won) == (1, False)


@pytest.mark.long
@every_level
def test_holding_right_and_jumping_does_not_win(level_id):
    assert not proofs.holding_right(together_level(level_id)).won


@pytest.mark.long
@every_level
def test_two_can_bring_home_all_stars_and_kin_in_one_run(level_id):
    run = solve(together_level(level_id), for_stars=True)
    assert run.won, verdict(run)
    assert len(run.world.progress.stars_taken) == 3
    assert len(run.world.progress.kin_home) == run.world.level.kin_count


@pytest.mark.long
@pytest.mark.parametrize("late", proofs.STANDARDS["ordinary"].late_tries)
@every_level
def test_it_forgives_late_reactions(level_id, late):
    run = solve(together_level(level_id), late=late)
    assert run.won, verdict(run)


@pytest.mark.long
@every_level
def test_four_win(level_id):
    run = solve(together_level(level_id), players=4)
    assert run.won, verdict(run)
    assert run.world.progress.most_players == 4
