"""Keeping up: splats, stragglers, riders and the return to a flag."""

import pytest

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Crate, Hint, Kin, Planet
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.run import Run
from game.sim.step import step
from tests.scenes import JUMP, LEFT, RIGHT, level_from
from tests.sim.party.sofa import FLOOR, RETRY, START, heard, together

THORNS = START + "." * 19 + "^^\n" + "#" * 120
PIT = START + "\n" + "#" * 30 + "." * 60 + "#" * 30


def test_a_splatted_player_floats_to_the_friend_and_the_world_is_not_put_back():
    world, pusher, other = together((47, 1.9), (26, 1.9), picture=THORNS, things=(Crate(50, 2),))
    events = heard(world, 40, RIGHT, RIGHT) + heard(world, 150, IDLE, IDLE)
    assert events == [("die", 2), ("float", 2), ("pop", 2)]
    assert other.support
    assert 1 < pusher.centre.x - other.centre.x < 4
    assert world.toys[0].center_x > 51
    assert world.progress.deaths == 0


def test_only_when_all_are_out_does_everyone_return_to_the_flag():
    world, *leaders = together(
        (27, 1.9), (22, 1.9), (60, 1.9), picture=THORNS, things=(Crate(63, 2),)
    )
    heard(world, 30, IDLE, IDLE, RIGHT)
    events = heard(world, 1, IDLE, IDLE, RETRY) + heard(world, 60, RIGHT, RIGHT, IDLE)
    events += heard(world, 60, IDLE, IDLE, IDLE)
    assert events[:2] == [("float", 3), ("die", 1)]
    assert events[-4:] == [("die", 2), ("respawn", 1), ("respawn", 2), ("respawn", 3)]
    assert [round(each.centre.x) for each in leaders] == [10, 8, 6]
    assert all(each.support for each in leaders)
    assert (world.progress.deaths, round(world.toys[0].center_x)) == (1, 63)


def test_whoever_is_left_behind_is_fetched_and_the_one_in_front_never_is():
    world, idler, runner = together((20, 1.9), (50, 1.9))
    assert heard(world, 70, IDLE, RIGHT) == []
    assert heard(world, 60, IDLE, RIGHT) == [("float", 1)]
    assert heard(world, 130, IDLE, IDLE) == [("pop", 1)]
    assert world.front is runner
    assert (idler.centre - runner.centre).length < 4


def test_the_front_is_judged_along_the_route_and_not_by_nearness_to_the_goal():
    route = Hint(10, 30), Hint(80, 30), Hint(80, 2), Hint(20, 2), Hint(20, 40)
    world, _, second = together((75, 1.9), (25, 1.9), route=route)
    assert heard(world, 50, IDLE, IDLE) == [("float", 1)]
    assert world.front is second


def test_the_way_back_along_a_route_is_not_taken_for_the_way_out_by_one_who_joins():
    route = Hint(10, 4), Hint(75, 4), Hint(75, 2), Hint(5, 2), Hint(5, 40)
    world, runner = together((75, 1.9), route=route)
    heard(world, 240, LEFT)
    heard(world, 90, IDLE, IDLE)
    heard(world, 40, LEFT, IDLE)
    assert world.front is runner


def test_nor_is_the_way_out_taken_for_the_way_back_after_a_return():
    route = Hint(10, 2), Hint(75, 2), Hint(75, 3), Hint(5, 3), Hint(5, 40)
    world, *leaders = together((20, 1.9), (17, 1.9), route=route)
    world.progress.reached = 125  # they are on the way back
    heard(world, 35, RETRY, RETRY)
    heard(world, 40, RIGHT, RIGHT)
    assert world.front is max(leaders, key=lambda each: each.centre.x)


def test_one_who_falls_down_a_pit_takes_nobody_along():
    world, *_ = together((10, 1.9), (70, 30), picture=PIT)
    assert heard(world, 130, IDLE, IDLE) == [("die", 2), ("float", 2)]


def test_a_rider_is_carried_over_thorns_until_it_presses_jump():
    world, carrier, rider = together((20, 1.9), (17, 1.9), picture=THORNS)
    events = heard(world, 1, IDLE, RETRY) + heard(world, 200, Command(x=1, shield=True), LEFT)
    assert events + heard(world, 60, IDLE, IDLE) == [("float", 2)]
    assert (rider.centre - carrier.centre).length < 4
    assert heard(world, 40, IDLE, JUMP) == [("pop", 2)]


def test_a_bubble_does_not_pop_beside_a_friend_who_clings_to_a_wall():
    picture = "#\n" * 30 + "#.........S\n" + "#" * 40
    world, climber, other = together((1.9, 20), (10, 1.9), picture=picture)
    cling = Command(stick=True)
    heard(world, 20, cling, RETRY)
    assert heard(world, 150, cling, JUMP) == []
    assert climber.stuck
    assert other.is_floating


def test_a_bubble_pops_on_the_side_that_has_a_floor():
    world, _, other = together((90.7, 1.9), (100, 1.9), picture=PIT)
    heard(world, 2, IDLE, RETRY)
    assert heard(world, 200, IDLE, JUMP) == [("pop", 2)]
    assert other.centre.x > 90


def test_a_bubble_pops_under_a_planet():
    level = Level("One", "orbit", Grid(()), (Planet(0, 0, 5),), start=(0, -5.9), goal=(999, 0))
    world = build_world(level, players=2)
    heard(world, 30, IDLE, RETRY)
    assert heard(world, 90, IDLE, JUMP) == [("pop", 2)]
    assert all(each.support and each.up.y < -0.7 for each in world.leaders)


def test_kin_belong_to_whoever_merged_them_and_ride_in_the_bubble():
    things = Kin(24, 2), Kin(44, 2), Kin(46, 2)
    world, first, second = together((20, 1.9), (40, 1.9), things=things)
    heard(world, 60, RIGHT, RIGHT)
    heard(world, 3, IDLE, Command(split=True))
    heard(world, 20, IDLE, IDLE)
    heard(world, 30, IDLE, RETRY)
    heard(world, 200, IDLE, JUMP)
    assert (first.members, sorted(second.members)) == ((0, 1), [0, 2, 3])


@pytest.mark.parametrize(("is_calling", "members"), [(True, (0, 1)), (False, (0,))])
def test_a_friend_takes_in_one_that_is_left_sitting_only_by_calling(is_calling, members):
    world, _, friend = together((20, 1.9), (14, 1.9), size=2)
    heard(world, 20, IDLE, IDLE)
    heard(world, 3, Command(y=-1, split=True), IDLE)
    heard(world, 2, IDLE, IDLE)
    heard(world, 90, RIGHT, Command(x=0.5, split=is_calling))
    assert friend.members == members


def test_a_carrier_who_calls_is_given_the_kin_of_a_rider_until_they_return_to_the_flag():
    world, rider, carrier = together((20, 1.9), (26, 1.9), size=4)
    heard(world, 90, RETRY, IDLE)
    assert (rider.size, carrier.size) == (4, 1)
    heard(world, 60, IDLE, Command(split=True))
    assert (rider.size, carrier.size, rider.is_floating) == (1, 4, True)
    assert 3 < (rider.centre - carrier.centre).length < 6
    heard(world, 40, IDLE, RETRY)
    assert (rider.size, carrier.size) == (4, 1)


def test_a_straggler_does_not_raise_an_earlier_flag_again():
    picture = "S".ljust(20) + "C".ljust(10) + "C".ljust(55) + "G\n" + "#" * 90
    world, *_ = together((15, 1.9), (3, 1.9), picture=picture)
    flags = heard(world, 150, RIGHT, RIGHT, kinds=["checkpoint"])
    assert flags == [("checkpoint", 1)] * 2
    assert world.progress.checkpoint == (30, 1)


@pytest.mark.parametrize(("first", "tick"), [(RIGHT, 60), (RETRY, 10)])
def test_it_takes_everybody_to_start_over(first, tick):
    run = Run(level_from(FLOOR), players=2)
    for _ in range(60):
        run.step(first, RETRY)
    assert (run.world.tick, run.world.seats) == (tick, [1, 2])
    assert run.rows == [(first, RETRY)] * 60


@pytest.mark.parametrize("x", [0, 1], ids=["on the spot", "onward"])
def test_a_bubble_pops_beside_a_friend_who_never_stops_hopping(x):
    world, hopper, other = together((20, 1.9), (17, 1.9))
    heard(world, 60, Command(x=x, jump=True), RETRY)
    for _ in range(150):
        is_pressing = hopper.leap or (hopper.support and not hopper.command.jump)
        step(world, Command(x=x, jump=bool(is_pressing)), JUMP)
    assert other.alive
