"""What a crew does when a pilot is splatted, or stuck, or left waiting."""

import pytest

from game.level.things import Crate, Hint
from game.pilot import patience
from game.pilot.crew import Crew
from game.pilot.solve import attempts, is_over, solve, verdict
from game.sim.command import Command
from game.sim.rules.dying import kill
from game.sim.run import Run
from tests.scenes import level_from

FLAGS = "." * 8 + "S" + "." * 11 + "C" + "." * 19 + "C" + "." * 28 + "G.\n" + "#" * 71
MEET = Hint(0, 0, "meet")


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(patience, "_SPELL", 120)


def play(run, crew, until=lambda: False):
    while not (is_over(run, crew) or until()):
        run.step(*crew.commands())
        assert run.world.tick < 2000


def test_when_the_pilot_is_splatted_all_go_back_and_followers_ride_to_the_next_flag():
    run = Run(level_from(FLAGS, route=(Hint(66, 1.7),)), players=3)
    world, crew, (lead, *others) = run.world, Crew(run.world), run.world.leaders
    play(run, crew, lambda: lead.centre.x > 34)
    assert all(each.alive for each in others)
    kill(world, lead)
    play(run, crew, lambda: lead.alive)
    assert (world.progress.deaths, round(lead.centre.x - 0.5)) == (1, 20)
    play(run, crew, lambda: lead.centre.x > 38)
    assert all(each.is_floating for each in others)
    play(run, crew)
    assert verdict(run).endswith("after going back to a flag once")
    assert len(world.progress.arrivals) > 1


def test_a_pilot_who_is_stuck_behind_what_a_friend_moved_goes_back_for_it_to_be_put_right():
    step = "\n".join(
        ["." * 48 + "G.", *["." * 36 + "=" * 14] * 4, "." * 8 + "S" + "." * 27 + "=" * 14]
    )
    route = Hint(29, 1.7), Hint(34, 3.7, "jump"), Hint(38, 6.7, "jump"), Hint(48, 6.7)
    level = level_from(f"{step}\n{'#' * 50}", things=(Crate(34.8, 2, 2, 2),), route=route)
    run = Run(level, players=2)
    run.world.toys[0].body.position = 2.0, 2.0
    play(run, Crew(run.world))
    assert (run.won, run.world.progress.deaths) == (True, 1)


def test_excuses_run_out():
    run = solve(level_from("......S" + "." * 20 + "G\n" + "#" * 10 + "." * 16 + "##"), players=2)
    assert (run.won, run.world.progress.deaths) == (False, 7)


def test_when_going_on_from_a_flag_fails_the_next_leg_is_tried():
    run = Run(level_from(FLAGS, route=(Hint(10, 1.7), Hint(24, 1.7), Hint(66, 1.7))), players=2)
    world, crew, lead = run.world, Crew(run.world), run.world.leader
    legs = []
    for _ in range(2):
        play(run, crew, lambda: lead.centre.x > 30)
        kill(world, lead)
        play(run, crew, lambda: lead.alive)
        legs.append(crew.pilots[0].leg)
    assert legs == [1, 2]


def test_if_followers_spoil_an_attempt_they_ride_through_another():
    tries = attempts(level_from(FLAGS), False, None, 2)
    next(tries)  # which is never won
    run, crew = next(tries)
    play(run, crew)
    assert run.world.progress.arrivals == [1]
    assert next(tries, None) is None


def test_two_pilots_go_back_together_and_the_one_behind_takes_up_its_route_at_the_flag():
    dawdle = Hint(4, 1.7, "stand", 1.5, player=2), Hint(12, 1.7, player=2)
    route = *dawdle, Hint(30, 1.7, "stand", player=2), Hint(34, 1.7, "stand", player=1), MEET
    run = Run(level_from(FLAGS, route=route, players=2), players=2)
    world, crew, (first, second) = run.world, Crew(run.world), run.world.leaders
    play(run, crew, lambda: first.centre.x > 24)
    assert second.centre.x < 6
    kill(world, first)
    while not (run.won or crew.gave_up):
        run.step(*crew.commands())
        assert not world.progress.deaths or second.is_gone or second.centre.x > 16
    assert (run.won, world.progress.deaths, sorted(world.progress.arrivals)) == (True, 1, [1, 2])


def test_it_gives_up_when_one_waits_for_a_partner_whose_bubble_never_pops():
    route = Hint(20, 1.7, player=2), MEET
    run = Run(level_from(FLAGS, route=route, players=2), players=2)
    run.step(Command(), Command(retry=True))
    crew = Crew(run.world)
    play(run, crew)
    assert crew.gave_up


def test_it_gives_up_when_one_waits_for_a_partner_who_is_stuck():
    route = Hint(4, 9, "rise", player=2), MEET
    assert "got stuck" in verdict(solve(level_from(FLAGS, route=route, players=2)))


def test_one_alone_gives_up_at_a_meeting():
    run = solve(level_from(FLAGS, route=(MEET,), players=2), players=1)
    assert (run.won, run.world.tick) == (False, 1)
