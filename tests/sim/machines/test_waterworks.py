"""Machines and running water."""

import pytest
from pymunk import Vec2d

from game.level.machines import Drain, Float, Gate, Lever, Plate, Spout, Timer
from game.level.things import Block, Crate, Hint, Raft
from game.pilot.solve import solve
from game.replay.script import parse_script
from game.sim.command import IDLE
from game.sim.run import Run
from game.sim.tuning import TODAY
from tests.scenes import MELT, hold, level_from, throw, trace_of, world_from
from tests.sim.machines.bench import go_to, retry, switches, toy_of

BANK = "#" * 20
TANKS = "\n".join(["..S.....C", *[BANK + "~" * 8 + "." * 9 + "#"] * 5, "#" * 38])
SLUICE = Gate(28.5, 4, 1, 6, ("a",))


def depth_at(world, x):
    return max(0.0, world.water.stream.depth_at(Vec2d(x, 1.01))[0])


def dry_tank(*things, x=20, **options):
    rows = ["..S", *["#" * x + "." * 6 + "#"] * 6, "#" * (x + 7)]
    return world_from("\n".join(rows), things=things, **options)


def test_a_gate_holds_water_until_it_opens_and_a_retry_brings_all_of_it_back():
    world = world_from(TANKS, things=(SLUICE, Lever(12, 6, "a"), raft := Raft(24, 6.2)))
    go_to(world, 10)
    assert depth_at(world, 33) == 0
    go_to(world, 15)
    hold(world, IDLE, 200)
    assert depth_at(world, 33) > 1.5
    assert toy_of(world, Raft).body.position.y < 5
    retry(world)
    hold(world, IDLE, 60)
    assert (depth_at(world, 24), depth_at(world, 33)) == pytest.approx((5, 0), abs=0.2)
    assert toy_of(world, Raft).position == pytest.approx((raft.x, raft.y), abs=0.2)


def test_a_flag_that_is_taken_after_keeps_the_water_and_the_raft_down():
    world = world_from(TANKS, things=(SLUICE, Lever(1, 6, "a", on=True), Raft(24, 6.2)), settle=300)
    go_to(world, 10)
    retry(world)
    assert depth_at(world, 33) > 1.5
    assert toy_of(world, Raft).body.position.y < 4.5


def test_a_block_holds_water_until_it_breaks_and_again_after_a_retry():
    world = world_from(TANKS, things=(Block(29, 3.5, 2, 5),))
    throw(world, (29.5, 12))
    assert "break" in hold(world, MELT, 90)
    assert depth_at(world, 33) > 0.5
    retry(world)
    hold(world, IDLE, 60)
    assert depth_at(world, 33) == 0


def test_far_off_a_float_shuts_the_spout_that_fills_its_tank():
    things = Spout(203, 6.5, 8, ("!full",)), Float(201, 4, "full")
    world = dry_tank(*things, x=200, settle=0)
    assert switches(world, IDLE, 400) == ["switch_on", "stop"]
    assert 3 < depth_at(world, 201) < 4.3


def test_far_off_the_water_floats_a_crate_off_a_plate():
    things = Spout(205, 6.5, 8, ("t",)), Timer(0, 9, "t", seconds=2, delay=2)
    world = dry_tank(*things, Plate(202, 1, "a"), Crate(202, 2), x=200, settle=100)
    assert not toy_of(world, Crate).awake
    hold(world, IDLE, 130)
    assert world.signals.on == {"t"}


def test_a_drain_takes_water_only_while_it_is_on():
    things = SLUICE, Timer(0, 9, "t", seconds=1, delay=1), Drain(24, 1, 8, ("t",)), Lever(1, 6, "a")
    world = world_from(TANKS, things=things, settle=55)
    full = world.water.stream.volume
    hold(world, IDLE, 115)
    assert full - world.water.stream.volume == pytest.approx(8, abs=0.6)


def test_the_autopilot_waits_to_be_floated_up():
    rows = ["........G", *["=" + "." * 5 + "===="] * 7, "=..S..====", "#" * 10]
    route = Hint(3.5, 8.5, "drift"), Hint(7.5, 9.7, "jump")
    assert solve(level_from("\n".join(rows), things=(Spout(1.5, 8, 12),), route=route), late=1).won


def test_a_trace_gives_the_signals_and_a_bare_script_has_todays_body():
    level = level_from(TANKS, things=(SLUICE, Lever(1, 6, "b", True), Lever(1, 6, "a", True)))
    assert parse_script("5 right", "test", level).tuning == TODAY
    run = Run(level)
    trace = trace_of(run, run.step(IDLE))
    assert trace["signals"] == ["a", "b"]
    assert {"kind": "gate", "x": 28.5, "y": 4, "on": True, "openness": 1} in trace["machines"]
