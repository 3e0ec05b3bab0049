import pytest

from game.level.catalogue import campaign_ids, campaign_level
from game.level.things import Star
from game.pilot.solve import solve, verdict
from game.sim.tuning import TICK
from tests.pilot import proofs

EXAMS = [*campaign_ids("jungle"), *campaign_ids("grotto")]
every_level = pytest.mark.parametrize("level_id", campaign_ids())
every_exam = pytest.mark.parametrize("level_id", EXAMS)


def every_second_in_ci(level_ids):
    """There is no time there to play them all."""
    marks = pytest.mark.long, ()
    cases = [pytest.param(each, marks=marks[n % 2]) for n, each in enumerate(level_ids)]
    return pytest.mark.parametrize("level_id", cases)


def assert_won_cleanly(run):
    assert run.won, verdict(run)
    assert run.world.progress.deaths == 0
    assert not run.world.progress.stars_taken


@every_second_in_ci(each for each in campaign_ids() if each not in EXAMS)
def test_the_main_route_wins_in_good_time_and_passes_no_star(level_id):
    run = solve(campaign_level(level_id))
    assert_won_cleanly(run)
    assert 25 <= run.world.tick * TICK <= 100  # a pilot is quicker than a person


@every_second_in_ci(EXAMS)
def test_a_longer_route_does_too_with_flags_often_and_no_frame_of_blank_soil(level_id):
    tour = proofs.tour(campaign_level(level_id))
    assert_won_cleanly(tour.run)
    assert proofs.SECONDS[0] <= tour.run.world.tick * TICK <= proofs.SECONDS[1]
    assert tour.longest_stretch < proofs.LONGEST_STRETCH
    assert max(tour.soils) <= proofs.MOST_SOIL


@every_exam
def test_the_route_fails_without_what_its_level_is_about(level_id):
    assert not proofs.played_without(campaign_level(level_id), proofs.NEEDS[level_id]).won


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
    [(each, n) for each in campaign_ids() for n in (proofs.LATE_TRIES if each in EXAMS else [1])],
)
def test_the_main_route_forgives_late_reactions(level_id, late):
    run = solve(campaign_level(level_id), late=late)
    assert run.won, verdict(run)
