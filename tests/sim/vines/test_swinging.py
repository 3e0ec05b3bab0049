"""A jelly on a vine."""

from dataclasses import replace

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.things import Kin, Ledge, Planet, Platform, Vine
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.kin.pieces import set_adrift
from game.sim.rules.dying import harm, kill
from game.sim.step import step
from game.sim.toys.catalogue import remove_toy
from game.sim.tuning import FIRM
from tests.scenes import cosmos, hold, speed_of, throw, watch, x_of, y_of
from tests.vines import DOWN, STICK, UP, hall, holding, length_of, pumping

VINE = Vine(30, 30, 12)
LEAP = Command(jump=True, stick=True)
sizes = pytest.mark.parametrize("size", [1, 4, 8])


def hanging(size=1, **fields):
    return holding(VINE, at=(30, 21), size=size, ticks=30, **fields)


def in_full_swing(size=1):
    """At the bottom, going right."""
    world = holding(VINE, at=(29, 21), velocity=(16, 0), size=size, ticks=3)
    assert world.leader.grip
    return world


@sizes
def test_a_catch_keeps_its_speed_as_a_swing_that_dies_slowly(size):
    world = holding(VINE, at=(27, 21), velocity=(12, 3), size=size, ticks=0)
    assert hold(world, STICK, 20).count("grab") == 1
    xs = np.array(watch(world, STICK, 200, x_of)) - 30
    assert 4.3 < xs[:90].max() < 6.5
    assert xs[:90].max() * 0.75 < -xs.min() < xs[:90].max()


@pytest.mark.parametrize(("gap", "is_caught"), [(1.5, True), (1.9, False)])
def test_a_press_catches_it_from_well_outside_the_skin(gap, is_caught):
    assert bool(holding(VINE, at=(30 - gap, 21), ticks=1).leader.grip) == is_caught


def test_it_cannot_be_caught_through_a_wall():
    world = holding(Vine(31.2, 30, 12), at=(29.7, 21), boxes=[(30, 2, 31, 28, "=")], ticks=5)
    assert not world.leader.grip


@sizes
def test_it_climbs_at_once_at_its_crawling_speed_and_stops_dead(size):
    world = hanging(size)
    rises = watch(world, UP, 30, lambda world: world.leader.velocity.y)
    assert rises[0] > 1
    assert rises[6:] == pytest.approx([6.5] * 24, abs=0.2)
    for command in (UP, DOWN):
        hold(world, command, 20)
        before = y_of(world)
        ys = watch(world, STICK, 40, y_of)
        assert abs(ys[-1] - before) < 0.35
        assert np.ptp(ys[5:]) < 0.02


def test_climbing_down_ends_at_the_tip():
    world = hanging()
    hold(world, DOWN, 90)
    assert world.leader.grip.along == 12
    assert y_of(world) == pytest.approx(17.55, abs=0.05)


@sizes
def test_pumping_reaches_its_limit_in_two_swings_and_nothing_stretches(size):
    world, peaks, lengths = hanging(size), [], []
    rest = y_of(world)
    for _ in range(500):
        step(world, pumping(world))
        peaks.append(y_of(world) - rest)
        lengths.append(length_of(world.vines.all[0]))
        assert world.leader.grip.slack[0] > -0.02
    assert 4 < max(peaks[:200]) <= max(peaks) < 4.6
    assert max(lengths) < 12.01


def test_it_kinks_at_the_hand_and_the_tail_trails():
    world = in_full_swing()
    hold(world, STICK, 8)
    vine = world.vines.all[0]
    hand = vine.rope.point_at(world.leader.grip.along)
    assert (hand - vine.root).length == pytest.approx(world.leader.grip.along, abs=0.15)
    assert (hand - vine.root).get_angle_degrees_between(vine.tip - hand) < -25


@sizes
@pytest.mark.parametrize("late", [0, 6])
def test_a_leap_is_a_whole_jump_with_the_swings_speed_even_just_after_letting_go(size, late):
    world = in_full_swing(size)
    hold(world, IDLE, late)
    start, speed = y_of(world), world.leader.velocity.x
    assert "jump" in hold(world, Command(jump=True), 1)
    assert max(watch(world, Command(jump=True), 35, y_of)) - start > 3.5
    assert world.leader.velocity.x == pytest.approx(speed, abs=0.3)
    assert speed > 15


def test_a_leap_on_the_upswing_goes_higher():
    world = in_full_swing()
    hold(world, STICK, 15)
    start = y_of(world)
    assert max(watch(world, LEAP, 45, y_of)) - start > 6


def test_letting_go_keeps_its_speed_and_a_jump_soon_stops_working():
    world = holding(VINE, at=(29.5, 21), velocity=(7, 0), ticks=2)
    speed = world.leader.velocity.x
    hold(world, IDLE, 12)
    assert "jump" not in hold(world, Command(jump=True), 10)
    assert world.leader.velocity.x == pytest.approx(speed, abs=0.2)


@sizes
def test_with_stick_held_it_passes_the_vine_that_it_left_and_catches_the_next(size):
    world = holding(VINE, Vine(42, 30, 12), at=(29, 21), velocity=(12, 0), size=size, ticks=12)
    assert hold(world, replace(LEAP, x=1), 60).count("grab") == 1
    assert world.leader.grip.vine.spec.x == 42


def test_a_jump_straight_up_catches_it_again_at_the_top():
    world = hanging()
    start = y_of(world)
    assert "grab" not in hold(world, LEAP, 22)
    assert "grab" in hold(world, LEAP, 20)
    assert y_of(world) - start > 3.3


def test_melted_it_slides_down_and_off():
    world = hanging()
    hold(world, replace(STICK, melt=True), 10)
    assert world.leader.grip
    assert world.leader.velocity.y < -10
    hold(world, replace(STICK, melt=True), 15)
    assert not world.leader.grip


@sizes
@pytest.mark.parametrize(
    ("things", "boxes"),
    [
        ([Vine(30, 20, 12)], [(30, 2, 50, 20, "=")]),
        ([Vine(33, 20, 14)], [(30, 2, 50, 20)]),
        ([Vine(29, 20, 12), Ledge(29, 20, 6)], []),
    ],
    ids=["slick cliff", "over an edge", "ledge"],
)
def test_at_the_top_it_gets_onto_the_floor(things, boxes, size):
    world = holding(*things, at=(29.9 - 0.85 * size**0.5, 15), boxes=boxes, size=size, ticks=10)
    hold(world, UP, 110)
    hold(world, IDLE, 30)
    assert world.leader.support
    assert y_of(world) > 20.3


def test_at_the_top_it_sticks_to_the_ceiling_and_down_takes_the_vine_again():
    world = hanging(boxes=[(20, 30, 40, 33)])
    hold(world, UP, 120)
    assert world.leader.stuck
    assert not world.leader.grip
    hold(world, DOWN, 30)
    assert world.leader.grip
    assert y_of(world) < 27


def test_on_a_floor_it_runs_as_far_as_the_vine_goes_and_up_lifts_it():
    world = holding(Vine(30, 10, 10), at=(30, 2.8), ticks=30)
    hold(world, DOWN, 30)
    assert 31.5 < max(watch(world, replace(STICK, x=1), 90, x_of)) < 37
    hold(world, UP, 50)
    assert world.leader.grip
    assert y_of(world) > 5


def test_a_vine_bends_round_a_corner_and_the_swing_shortens():
    world = holding(VINE, at=(28, 19), velocity=(10, 0), boxes=[(30, 23, 40, 25)], ticks=0)
    hold(world, STICK, 20)
    pivots = watch(world, STICK, 30, lambda world: world.leader.grip.pivot)
    assert pivots[-1].get_distance((30, 23)) < 0.8


@sizes
def test_it_crawls_along_a_slung_vine_and_onto_the_far_side(size):
    banks = [(10, 2, 20, 20, "="), (36, 2, 60, 20, "=")]
    world = holding(Vine(20, 20, 17, dx=16), at=(28, 17), boxes=banks, size=size)
    assert speed_of(world) < 0.3
    hold(world, replace(STICK, x=1), 110)
    assert x_of(world) > 37
    assert y_of(world) > 20


@pytest.mark.parametrize("vine", [Vine(30, 30, 16), Vine(30, 25, 5), Vine(22, 23, dx=16)])
def test_a_burst_leaves_a_crowd_that_all_hold_on_and_stretch_nothing(vine):
    world = holding(vine, at=(30, 21), size=8, ticks=30)
    hold(world, replace(STICK, split=True), 2)
    hold(world, STICK, 60)
    for _ in range(100):
        step(world, pumping(world))
        assert length_of(world.vines.all[0]) < vine.full_length * 1.02
    assert [bool(jelly.grip) for jelly in world.jellies] == [True] * 8


@pytest.mark.parametrize("size", [2, 3, 8])
def test_a_burst_on_a_taut_vine_shoots_nobody_off_it(size):
    world = holding(Vine(22, 23, 2, dx=16), at=(30, 21), size=size, ticks=30)
    hold(world, replace(STICK, split=True), 2)
    rising = watch(world, STICK, 60, lambda world: max(j.velocity.y for j in world.jellies))
    assert max(rising) < 12
    assert all(jelly.grip for jelly in world.jellies)


def test_two_players_swing_each_other():
    world = build_world(hall(VINE), players=2)
    for jelly, y in zip(world.jellies, (24, 19), strict=True):
        jelly.body.place(Vec2d(30, y))
    for _ in range(40):
        step(world, STICK, replace(STICK, x=1))
    assert world.jellies[1].centre.x > world.jellies[0].centre.x > 30.5


def test_it_grows_without_losing_hold():
    world = holding(VINE, Kin(31, 24), at=(30, 21))
    assert world.leader.size == 2
    assert world.leader.grip


@pytest.mark.parametrize(
    "mishap", [kill, harm, set_adrift, lambda world, _: remove_toy(world, world.vines.all[0])]
)
def test_a_mishap_makes_it_let_go(mishap):
    world = hanging(2)
    mishap(world, world.leader)
    hold(world, STICK, 3)
    assert not world.leader.grip


def test_it_is_carried_by_a_platform_that_the_vine_hangs_from():
    world = holding(Vine(30, 19.6, 8), Platform(30, 20, 6, dx=12), at=(30, 13), ticks=180)
    assert world.leader.grip
    assert x_of(world) > 39


def test_it_can_climb_down_under_water_and_stay():
    pool = [(20, 2, 21, 12), (40, 2, 41, 12), (21, 2, 40, 12, "~")]
    world = holding(Vine(30, 18, 12), at=(30, 14), boxes=pool, ticks=10)
    hold(world, DOWN, 90)
    assert max(watch(world, STICK, 90, y_of)) < 6.5


def test_it_climbs_away_from_a_planet_and_is_not_lost_up_there():
    world = cosmos(Planet(0, 0, 5), Vine(14, 0, 8.5), angle=0)
    hold(world, UP, 50)
    hold(world, STICK, 400)
    assert x_of(world) > 9.5
    assert world.leader.grip


def test_the_first_releases_body_cannot_hold_one():
    world = build_world(hall(VINE), FIRM)
    throw(world, (30, 21))
    assert "grab" not in hold(world, STICK, 10)
