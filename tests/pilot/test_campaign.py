import pytest

from game.level.catalogue import campaign_ids, campaign_level
from game.level.things import Star
from game.pilot.solve import solve, verdict
from game.sim.tuning import TICK
from tests.pilot import proofs

FIRST_RELEASE = [f"{world}-{n}" for world in ("meadow", "lagoon", "orbit") for n in range(1, 9)]
EXAMS = [each for each in campaign_ids() if each not in FIRST_RELEASE]
# CI has no time to play them all.
IN_CI = {*FIRST_RELEASE[1::2], "jungle-2", "grotto-8", "jungle-bonus-1"}
every_level = pytest.mark.parametrize("level_id", campaign_ids())
every_exam = pytest.mark.parametrize("level_id", EXAMS)


def some_in_ci(level_ids):
    marks = {each: () if each in IN_CI else pytest.mark.long for each in level_ids}
    cases = [pytest.param(each, marks=mark) for each, mark in marks.items()]
    return pytest.mark.parametrize("level_id", cases)


def assert_won_cleanly(run):
    assert run.won, verdict(run)
    assert run.world.progress.deaths == 0
    assert not run.world.progress.stars_taken


@some_in_ci(FIRST_RELEASE)
def test_the_main_route_wins_in_good_time_and_passes_no_star(level_id):
    run = solve(campaign_level(level_id))
    assert_won_cleanly(run)
    assert 25 <= run.world.tick * TICK <= 100  # a pilot is quicker than a person


@some_in_ci(EXAMS)
def test_a_longer_route_does_too_with_flags_often_and_no_frame_of_blank_soil(level_id):
    tour = proofs.tour(campaign_level(level_id))
    assert_won_cleanly(tour.run)
    (least, most), longest_stretch, _ = proofs.standard_of(level_id)
    assert least <= tour.run.world.tick * TICK <= most
    assert tour.longest_stretch < longest_stretch
    assert max(tour.soils) <= proofs.MOST_SOIL


@some_in_ci(EXAMS)
def test_the_route_fails_without_what_its_level_is_about(level_id):
    assert not proofs.played_without(campaign_level(level_id), proofs.NEEDS[level_id]).won


def test_each_longer_level_is_about_something():
    assert sorted(proofs.NEEDS) == sorted(EXAMS)


@every_level
def test_it_has_three_stars_no_more_kin_than_a_jelly_holds_and_no_notice(level_id):
    level = campaign_level(level_id)
    assert (len(level.all(Star)), level.notices) == (3, ())
    assert level.kin_count <= 7


@pytest.mark.long
@every_exam
def test_holding_right_and_jumping_does_not_win(level_id):
    assert not proofs.holding_right(campaign_level(level_id)).won


@pytest.mark.long
@every_level
def test_all_stars_and_kin_can_be_brought_home_in_one_run(level_id):
    run = solve(campaign_level(level_id), for_stars=True)
    assert run.won, verdict(run)
    assert len(run.world.progress.stars_taken) == 3
    assert len(run.world.progress.kin_home) == run.world.level.kin_count


@pytest.mark.long
@pytest.mark.parametrize(
    ("level_id", "late"),
    [
        (each, late)
        for each in campaign_ids()
        for late in (proofs.standard_of(each).late_tries if each in EXAMS else [1])
    ],
)
def test_the_main_route_forgives_late_reactions(level_id, late):
    run = solve(campaign_level(level_id), late=late)
    assert run.won, verdict(run)
