"""Followers, on the smallest levels that show what they do."""

import pytest

from game.level.machines import Plate
from game.level.things import Crate, Hint, Kin
from game.pilot.crew import Crew
from game.pilot.solve import is_over, verdict
from game.sim.command import IDLE
from game.sim.events import EventKind
from game.sim.run import Run
from tests.scenes import level_from

FLAT = "." * 8 + "S" + "." * 60 + "G.\n" + "#" * 71


def play(level, players=2):
    """The run, which must win at the first try, and its events. No follower may touch the pilot."""
    run, events = Run(level, players=players), []
    crew, (lead, *others) = Crew(run.world), run.world.leaders
    while not is_over(run, crew):
        events += run.step(*crew.commands())
        assert all(lead.body.gap_between(o.body) > 0 for o in others if o.alive and lead.alive)
    assert (run.won, run.world.progress.deaths) == (True, 0), verdict(run)
    return run, events


def deeds_of(number, events):
    return [each.kind for each in events if each.jelly and each.jelly.player.number == number]


def test_they_jump_climb_and_swim_to_the_rocket_with_no_bubble():
    level = level_from(
        """
        ..........................######...................
        ..........................######...................
        ..........................######...................
        ..........................######...................
        ........S.................######.................G.
        ##############...#################~~~~~~~~~~#######
        ##############^^^#################~~~~~~~~~~#######
        ##############################################.####
        """,
        route=(
            *(Hint(13.5, 3.7), Hint(19, 3.7, "jump"), Hint(24, 3.7), Hint(28, 8.7, "climb")),
            *(Hint(36, 3), Hint(42, 3, "swim"), Hint(46, 3.7, "jump")),
        ),
    )
    run, events = play(level, 3)
    assert run.world.progress.arrivals == [1, 2, 3]
    assert EventKind.FLOAT not in (each.kind for each in events)


def test_one_waits_in_play_while_the_pilot_stands():
    run, events = play(level_from(FLAT, route=(Hint(20, 1.7, "stand", 2), Hint(66, 1.7))))
    assert (run.world.progress.arrivals, EventKind.FLOAT in deeds_of(2, events)) == ([1, 2], False)


def test_one_floats_out_of_the_way_of_a_pilot_who_turns_back_and_hops_out_behind_it():
    run, events = play(level_from(FLAT, route=(Hint(30, 1.7), Hint(10, 1.7), Hint(66, 1.7))))
    assert {EventKind.FLOAT, EventKind.POP} <= set(deeds_of(2, events))
    assert run.world.progress.arrivals == [1, 2]


def test_one_floats_over_a_plate_that_the_pilot_rolls_over():
    level = level_from(FLAT, things=(Plate(25, 1, sends="a"),), route=(Hint(66, 1.7),))
    run, are_on_it = Run(level, players=2), []
    crew, (_, follower) = Crew(run.world), run.world.leaders
    while not is_over(run, crew):
        run.step(*crew.commands())
        are_on_it.append(follower.alive and abs(follower.centre.x - 25) < 1.5)
    assert not any(are_on_it)
    assert run.world.progress.arrivals == [1, 2]


@pytest.mark.parametrize("thing", [Kin(2.5, 1.7), Crate(2.5, 1.6)])
def test_one_keeps_off_what_the_pilot_will_come_for(thing):
    """The pilot is held up at the start, so its route leads the follower straight there."""
    run = Run(level_from(FLAT, things=(thing,), route=(Hint(1, 1.7),)), players=2)
    world, crew = run.world, Crew(run.world)
    run.step(IDLE, IDLE)
    for _ in range(60):
        run.step(IDLE, crew.commands()[1])
    assert world.leaders[1].size == 1
    assert all(abs(toy.body.position.x - thing.x) < 0.01 for toy in world.toys)
