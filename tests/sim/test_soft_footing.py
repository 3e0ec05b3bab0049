"""The jelly on soft things: it steers as on rock, and they push back."""

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Checkpoint
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.rules.dying import harm
from game.sim.step import step
from game.sim.tuning import TODAY
from tests.roaming import troubles
from tests.scenes import JUMP, MELT, RIGHT, hold, throw, unprotected, watch, x_of, y_of
from tests.sim.softs import among, ball, hill, leaf, slab, stalk, trampoline

STICK = Command(stick=True)
# Each with the height of its top at x = 20.
FLOORS = {
    "hill": (hill(20), 4.5),
    "slack hill": (hill(20, firmness=0), 4.5),
    "leaf": (leaf(16, 9), 9.6),
    "trampoline": (trampoline(20, 9), 9),
    "fruit": (ball(20, 3.5, 2.5, look="fruit"), 6),
    "slab": (slab(16, 1, 24, 3), 3),
}


def standing_on(name, size):
    spec, top = FLOORS[name]
    world = among(spec, size=size, settle=0)
    throw(world, (20, top + 0.85 * size**0.5))
    hold(world, IDLE, 240)
    assert world.leader.support.soft
    return world


def dent_of(world):
    (soft,) = world.softs
    return np.abs(soft.ring - soft.mould.ring)[:, 1].max()


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("name", FLOORS)
def test_it_stands_without_creeping_and_jumps_as_high_as_from_rock(name, size):
    world = standing_on(name, size)
    assert np.ptp(watch(world, IDLE, 60, x_of)) < 0.03
    start = y_of(world)
    assert max(watch(world, JUMP, 40, y_of)) - start == pytest.approx(3.76, abs=0.08)


@pytest.mark.parametrize("name", ["hill", "leaf"])
def test_it_gives_by_the_jellys_size(name):
    small, middling, big = (dent_of(standing_on(name, size)) for size in (1, 3, 8))
    assert 0.3 < small < middling - 0.4 < big - 0.8


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize("firmness", [0.25, 1])
def test_it_runs_starts_and_stops_on_pudding_much_as_on_rock(firmness, size):
    world = among(slab(8, 1, 60, 4, pins=((30, 1),), firmness=firmness), size=size, settle=0)
    throw(world, (14, 4 + 0.85 * size**0.5))
    hold(world, IDLE, 150)
    speeds = watch(world, RIGHT, 120, lambda w: w.leader.velocity.x)
    assert speeds[14] > 8
    assert 9 < np.mean(speeds[20:]) < 11
    place = x_of(world)
    hold(world, IDLE, 90)
    assert abs(x_of(world) - place) < 1.2


@pytest.mark.parametrize("size", [1, 3, 8])
def test_it_runs_over_a_hill_with_no_jump(size):
    world = among(hill(20), size=size)
    assert max(watch(world, RIGHT, 200, y_of)) > 4
    assert x_of(world) > 29


def test_a_landing_sends_a_ripple_along_a_pudding():
    world = among(slab(8, 1, 40, 4, pins=((30, 1),)))
    (soft,) = world.softs
    beads = [np.linalg.norm(soft.ring - (x, 3.7), axis=1).argmin() for x in (20.5, 23.5, 37)]
    throw(world, (18, 9))
    heights = np.array(watch(world, IDLE, 90, lambda _: (soft.ring - soft.mould.ring)[beads, 1]))
    near, far = (heights[:, :2] - heights[:, 2:]).T  # less the swell, which is everywhere at once
    assert (far < -0.02).argmax() > (near < -0.02).argmax() + 5 > 5


def test_a_slam_counts_squelches_and_goes_deeper_than_a_landing():
    def dropped(command):
        world = among(hill(20))
        throw(world, (20, 10))
        events, dents = [], []
        for _ in range(40):
            events += hold(world, command, 1)
            dents.append(dent_of(world))
        return events, max(dents)

    (slam, deep), (landing, shallow) = dropped(MELT), dropped(IDLE)
    assert {"slam", "squelch"} <= set(slam)
    assert ("slam" in landing, landing.count("squelch")) == (False, 1)
    assert deep > shallow


def energy_of(world):
    """Of motion, and of the height of all that falls. What a dent stores is left out."""
    (soft,), jelly, moves = world.softs, world.leader, TODAY.moves
    weights = soft.mass * soft.is_free, jelly.body.mass * moves.melted_weight
    total = np.dot(weights, (soft.centre.y, jelly.centre.y)) * moves.gravity
    for body in (jelly.body, *world.softs.bodies):
        total += np.square(world.physics.velocity[body.rows]).sum(axis=1) @ body.masses / 2
    return total


@pytest.mark.parametrize("size", [1, 4, 8])
@pytest.mark.parametrize("name", FLOORS)
def test_the_hardest_slam_swallows_nothing_and_gains_no_energy(name, size):
    spec, top = FLOORS[name]
    world = among(spec, size=size, settle=0)
    throw(world, (20.3, 60))
    hold(world, MELT, 10)
    throw(world, (20.3, top + 3), (0, -30))
    before, streak = energy_of(world), 0
    for _ in range(120):
        step(world, MELT)
        streak = streak + 1 if list(troubles(world)) else 0
        assert streak <= 3
        assert energy_of(world) <= before * 1.001
    assert world.progress.deaths == 0


def peaks_of(heights):
    return [b for a, b, c in zip(heights, heights[1:], heights[2:], strict=False) if a < b >= c]


@pytest.mark.parametrize("size", [1, 8])
def test_bouncing_dies_away_by_itself_and_grows_to_a_limit_with_jump_held(size):
    def peaks(command, ticks):
        world = among(trampoline(20, 6, 9), size=size)
        throw(world, (20, 11 + size**0.5))
        return [peak - 6 - size**0.5 for peak in peaks_of(watch(world, command, ticks, y_of))]

    idle, pumped = peaks(IDLE, 400), peaks(JUMP, 800)
    assert 4.5 > idle[0] > idle[1] > idle[2] > 1
    assert idle[-1] < 1
    assert pumped[0] > 6
    assert 10 < pumped[-1] <= max(pumped) < 13  # 0.75 of the fastest fall, a jump, and its tail


@pytest.mark.parametrize("size", [1, 3])
def test_staying_melted_does_not_pump_a_trampoline(size):
    world = among(trampoline(20, 6, 12), size=size)
    throw(world, (20, 13))
    heights = watch(world, MELT, 400, y_of)
    assert max(heights[30:]) < 12
    assert max(heights[-60:]) < 8


@pytest.mark.parametrize("density", [0.6, 3])
@pytest.mark.parametrize("melt", [False, True])
def test_it_can_wriggle_out_from_under_a_heavy_one(melt, density):
    world = among(
        slab(10, 4, 24, 9, density=density), picture="." * 16 + "S\n" + "#" * 60, settle=120
    )
    hold(world, Command(x=1, melt=melt), 300)
    assert x_of(world) > world.softs.all[0].skin[:, 0].max()
    assert world.progress.deaths == 0


def test_a_stalk_whips_and_a_stuck_jelly_rides_it():
    world = among(stalk(12))
    (soft,) = world.softs
    tip = soft.ring[:, 1].argmax()
    throw(world, (9, 7.5), (20, 3))
    hold(world, Command(x=1, stick=True), 8)
    seen = watch(world, STICK, 100, lambda w: (soft.ring[tip, 0] - 12, w.leader.stuck))
    sways, stuck = np.transpose(seen)
    assert sways.max() > 1
    assert sways[sways.argmax() :].min() < -0.3
    assert stuck.all()


@pytest.mark.parametrize("size", [1, 7])
@pytest.mark.parametrize("spec", [trampoline(20, 14, 4, firmness=1), leaf(18, 14, 5)])
def test_it_crawls_round_and_round_a_thin_one_without_being_hooked(spec, size):
    world = among(spec, size=size)
    throw(world, (20, 14.5 + size**0.5))
    hold(world, STICK, 40)
    crawling, streak, heights = Command(x=1, stick=True), 0, []
    for _ in range(300):
        step(world, crawling)
        streak = streak + 1 if list(troubles(world)) else 0
        assert streak <= 3
        heights.append(y_of(world))
    assert min(heights) < max(heights) - 1.5


def test_giant_fruit_is_rolled_and_not_slid():
    world = among(ball(12, 3.2, 2.2, look="fruit"))
    (soft,) = world.softs
    hold(world, RIGHT, 150)
    assert soft.centre.x > 19
    assert -soft.body.spin * 2.1 == pytest.approx(soft.velocity.x, rel=0.15)


def hanging(size):
    world = among(ball(12, 7, 2.2, look="balloon", waits=True), size=size)
    throw(world, (12, 2))
    hold(world, IDLE, 30)
    assert world.softs.all[0].centre.y == pytest.approx(7, abs=0.1)
    hold(world, Command(jump=True, stick=True), 20)
    hold(world, STICK, 100)
    return world


def test_a_balloon_waits_and_then_lifts_a_small_jelly_but_not_a_bigger_one():
    small, big = hanging(1), hanging(3)
    assert small.leader.stuck
    assert 2 < small.leader.velocity.y < 6
    assert max(watch(big, STICK, 60, y_of)) < 5 < y_of(small)
    hold(small, Command(x=1, stick=True), 90)
    assert small.leader.stuck
    assert x_of(small) > 15


def test_a_balloon_that_is_let_go_comes_back():
    world = hanging(1)
    throw(world, (25, 2))
    assert "recall" in hold(world, IDLE, 260)
    assert tuple(world.softs.all[0].centre) == pytest.approx((12, 7), abs=0.05)


@pytest.mark.parametrize(("command", "passes"), [(RIGHT, False), (Command(x=1, melt=True), True)])
def test_a_big_jelly_must_melt_to_squeeze_past_a_plug(command, passes):
    tunnel = "..........######\n" * 2 + "\n\n...S\n" + "#" * 60
    world = among(ball(13, 2.6, 1.75, look="plug", pins=((13, 4.3),)), picture=tunnel, size=4)
    hold(world, command, 240)
    assert (x_of(world) > 17, world.progress.deaths) == (passes, 0)


def test_a_near_miss_and_a_slam_nearby_set_it_wobbling():
    for start, velocity, command in ((10, 7.6), (30, 4), IDLE), ((30.5, 12), (0, -5), MELT):
        world = among(hill(20, 1))
        throw(world, start, velocity)
        assert max(watch(world, command, 36, dent_of)) > 0.06
        assert world.softs.all[0].touched_at < 0


@pytest.mark.parametrize("size", [1, 5])
def test_it_runs_right_round_a_soft_planet_and_takes_its_flag(size):
    planet = ball(0, 0, 6, field=9)
    things, start = (Checkpoint(0, -7),), (0, 6 + size**0.5)
    level = Level(
        "Test", "orbit", Grid(()), things, (), 0, start, (99, 0), size=size, softs=(planet,)
    )
    world = unprotected(build_world(level))
    hold(world, IDLE, 60)
    assert dent_of(world) > 0.15
    places = watch(world, RIGHT, 300, lambda w: w.leader.centre)
    assert np.unwrap([place.angle for place in places])[-1] < -1.5 * np.pi
    assert max(place.length for place in places) < 7 + size**0.5
    assert world.progress.checkpoint
    assert world.softs.all[0].centre.length < 0.5


def test_steering_round_a_small_springy_planet_does_not_spoil_the_bounce():
    planet = ball(0, 0, 4.5, field=11, bounce=0.8)
    level = Level("Test", "orbit", Grid(()), start=(0, 11), goal=(99, 0), softs=(planet,))
    world = build_world(level)
    heights = watch(world, Command(x=1, jump=True), 100, lambda w: w.leader.centre.length - 4.5)
    assert max(heights[50:]) > 6


def test_a_jelly_forms_beside_or_on_one_that_lies_over_its_flag():
    world = among(ball(12, 3.5, 2.5), settle=200)
    world.progress.start = Vec2d(12, 2)
    hold(world, Command(retry=True), 1)
    assert not any(watch(world, IDLE, 90, lambda w: list(troubles(w))))
    assert world.progress.deaths == 1


def test_harm_does_not_shake_a_jelly_off_its_balloon():
    world = hanging(2)
    assert harm(world, world.leader)
    assert world.leader.is_on_balloon
    hold(world, STICK, 30)
    assert (world.leader.is_on_balloon, world.leader.size) == (True, 1)
