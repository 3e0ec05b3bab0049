"""The other senders and actors, and how signals join them."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.machines import Float, Gate, Lever, Timer, Zone
from game.level.things import Kin, Planet, Platform, Rock, Target
from game.sim.command import IDLE
from tests.scenes import LEFT, RIGHT, cosmos, hold, pond, throw, watch, x_of, y_of
from tests.sim.machines.bench import floor, switches, toy_of

HERE = Zone(10.5, 2, "here")


def ticks_on(world, name, ticks):
    return [
        tick
        for tick, on in watch(world, IDLE, ticks, lambda w: (w.tick, w.signals.on))
        if name in on
    ]


@pytest.mark.parametrize("size", [1, 8])
def test_a_lever_goes_the_way_that_it_is_rolled_through(size):
    world = floor(Lever(18, 1, "a"), Lever(18, 1, "kept", latch=True), size=size)
    assert switches(world, RIGHT, 90) == ["switch_on"] * 2
    assert switches(world, LEFT, 120) == ["switch_off"]
    assert world.signals.on == {"kept"}


@pytest.mark.parametrize("size", [1, 8])
def test_landing_on_a_lever_or_passing_over_it_does_nothing(size):
    world = floor(Lever(18, 1, "a"), Lever(18, 1, "b", on=True), size=size)
    throw(world, (18.2, 9))
    assert not switches(world, IDLE, 120)
    throw(world, (15, 7), (20, 0))
    assert not switches(world, RIGHT, 30)


def test_a_rock_throws_a_lever_too():
    world = floor(Lever(30, 1, "a", on=True, latch=True), Rock(35, 1.5, vx=-20))
    assert not world.signals.on


def test_a_zone_knows_only_players():
    world = floor(Zone(30, 2, "a"), Kin(30, 2), HERE)
    assert world.signals.on == {"here"}
    assert switches(world, RIGHT, 45) == ["switch_off"]


def test_a_float_is_not_fooled_by_ripples():
    world = pond(things=(Float(12, 9.03, "over"), Float(12, 8.97, "under")), waves=1.0, settle=0)
    throw(world, (12, 16))
    assert not switches(world, IDLE, 200)
    assert world.signals.on == {"under"}


def test_a_float_feels_an_ocean():
    floats = Float(0, -6, "under"), Float(0, -8, "over")
    assert cosmos(Planet(0, 0, 5, ocean=2), *floats, settle=5).signals.on == {"under"}


def test_a_clock_is_on_and_off_in_turn():
    world = floor(Timer(50, 5, "t", seconds=0.1, delay=0.2), settle=0)
    assert ticks_on(world, "t", 30) == [*range(12, 18), *range(24, 30)]


def test_a_timer_runs_from_the_end_of_its_signal():
    world = floor(HERE, Timer(50, 5, "t", ("here",), seconds=0.5), settle=60)
    assert toy_of(world, Timer).share_left == 1
    throw(world, (30, 2))
    assert len(ticks_on(world, "t", 60)) == 30


def test_a_timer_passes_on_a_short_signal_after_its_delay():
    world = floor(Zone(30, 2, "a"), Timer(50, 5, "t", ("a",), seconds=0.1, delay=0.5), settle=0)
    throw(world, (30, 2))
    hold(world, IDLE, 2)
    throw(world, (10, 2))
    assert ticks_on(world, "t", 60) == [*range(32, 38)]


def test_all_begins_settled_and_in_silence():
    gates = Gate(30, 3, when=("t",)), Gate(35, 3, when=("!here",)), Gate(40, 3, when=("!never",))
    timers = Timer(0, 5, "t", ("here",)), Timer(0, 5, "never", ("!t",))
    world = floor(HERE, *timers, *gates, Gate(45, 3), settle=0)
    assert [toy_of(world, Gate, n).openness for n in range(4)] == [1, 0, 1, 0]
    assert not switches(world, IDLE, 30)


def test_a_signal_that_forbids_itself_is_a_clock():
    world = floor(Timer(0, 5, "t", ("!t",), seconds=0.1))
    assert switches(world, IDLE, 30).count("switch_on") > 2


WORDS = st.lists(st.sampled_from(["a", "b", "c", "!a", "!b", "!c"]), max_size=3).map(tuple)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), WORDS), min_size=1, max_size=6), WORDS)
def test_in_any_tangle_an_actor_answers_the_tick_before(wiring, when):
    timers = [Timer(0, 5, sends, its_when, seconds=0.1) for sends, its_when in wiring]
    world = floor(*timers, Gate(30, 3, when=when), settle=0)
    for _ in range(20):
        on = world.signals.on
        hold(world, IDLE, 1)
        wanted = all(word[-1] in on if len(word) == 1 else word[-1] not in on for word in when)
        assert toy_of(world, Gate).is_powered == wanted


def test_a_platform_travels_only_while_its_signal_is_on_however_far_off():
    clock = Timer(0, 5, "t", seconds=1, delay=1)
    world = floor(clock, Platform(200, 5, dx=10, period=4, when=("t",)), length=250, settle=0)
    xs = watch(world, IDLE, 178, lambda world: toy_of(world, Platform).body.position.x)
    assert set(xs[:60]) == {200}
    assert xs[145] == xs[-1] == pytest.approx(205, abs=0.2)
    steps = [b - a for a, b in pairwise(xs)]
    assert max(abs(b - a) for a, b in pairwise(steps)) < 0.01


def test_a_lift_carries_a_jelly_up_and_waits_and_goes_home():
    lift = Platform(30, 1.4, dy=8, period=3, when=("aboard",), lift=True)
    world = floor(lift, Zone(30, 8, "aboard", 4, 12))
    throw(world, (30, 2.7))
    hold(world, IDLE, 150)
    assert (x_of(world), y_of(world)) == pytest.approx((30, 10.4), abs=0.2)
    assert not world.signals.busy
    throw(world, (10, 2))
    hold(world, IDLE, 110)
    assert toy_of(world, Platform).position == pytest.approx((30, 1.4))


def test_the_goal_waits_for_its_signal():
    world = floor(Lever(25, 1, "a", latch=True), goal=(18, 1.5), goal_when=("a",))
    assert "win" not in hold(world, RIGHT, 120)
    assert "win" in hold(world, LEFT, 120)


def test_a_target_that_sends_does_not_hold_the_goal():
    world = floor(Target(30, 3, sends="hit"), Rock(30, 12), settle=0)
    assert world.is_goal_open
    assert switches(world, IDLE, 90) == ["target", "switch_on"]
