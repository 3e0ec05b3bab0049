"""Each set piece by itself, in the real physics."""

import dataclasses
import functools
import itertools

import pytest

from game.level.generator.director import PlannedPiece
from game.level.generator.generate import builder_for
from game.level.generator.set_pieces.catalogue import PIECES, Trait
from game.level.grid import Cell
from game.level.model import Recipe
from game.level.things import Block, Crate, Hint, Planet
from game.pilot.autopilot import LEGS, Autopilot
from game.pilot.solve import verdict
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.level.generator.proving import NAMED, alone, play
from tests.scenes import LEFT, RIGHT, hold, throw, x_of, y_of

SKILLS = dict.fromkeys(("stick", "melt", "grow", "shrink"), False)


def having(trait):
    return pytest.mark.parametrize("name", [p.name for p in PIECES if trait in p.traits])


@functools.cache
def played(name):
    return play(alone(name))


@pytest.mark.parametrize("name", NAMED)
def test_a_piece_at_its_hardest_is_passed_in_its_time_by_its_gems_with_no_blind_leap(name):
    notes = played(name)
    assert notes.run.won, verdict(notes.run)
    assert notes.longest_stretch < NAMED[name].seconds + 2  # the start and the goal take that
    assert not notes.blind_leaps
    assert len(notes.run.world.progress.gems_taken) or Trait.FORK in NAMED[name].traits


@having(Trait.FORK)
def test_the_other_way_at_a_fork_pays_in_gems(name):
    detour = play(alone(name), detours=True)
    assert detour.run.won, verdict(detour.run)
    assert not detour.blind_leaps
    progress = detour.run.world.progress
    assert len(progress.gems_taken) >= len(played(name).run.world.progress.gems_taken) + 4


def tries_without_skills(level, ticks):
    """The autopilot with the buttons masked, and then running jumps from wherever it stops."""
    world = build_world(level)
    pilot = Autopilot(world)
    for _ in range(ticks):
        step(world, dataclasses.replace(pilot.command(), **SKILLS))
    for run_up in (0, 14, 26):
        hold(world, LEFT, run_up)
        hold(world, RIGHT, run_up // 3 + 1)
        hold(world, Command(x=1, jump=True), 26)
        hold(world, Command(x=1, y=-1), 34)
    return world


@having(Trait.SKILL)
def test_a_skill_piece_at_its_easiest_cannot_be_passed_without_the_skill(name):
    level = alone(name, heat=0.0)
    assert not tries_without_skills(level, 130 if level.has_down else 420).progress.won


@pytest.mark.parametrize(("aside", "steering"), [(20, -1), (45, 0), (20, 0), (80, 0)])
def test_a_running_jump_does_not_fly_past_a_planet_that_has_to_be_grown(aside, steering):
    world = build_world(alone("grow_to_reach", heat=0.0))
    home, small = world.sky.planets[:2]
    way = (small.centre - home.centre).normalized().rotated_degrees(aside)
    throw(world, home.centre + way * (home.radius + 0.75))
    hold(world, RIGHT, 19)
    hold(world, Command(x=1, jump=True), 15)
    hold(world, Command(x=steering, jump=True), 110)
    assert world.leader.planet in (home, small)


def test_those_tries_do_pass_a_piece_that_needs_no_skill():
    assert tries_without_skills(alone("steps"), 130).progress.won


def test_a_ferry_never_docks_inside_a_deep_field():
    builder = builder_for(Recipe("quay", "orbit"))
    for name in ("shrink_to_escape", "ferry"):
        builder.add(PlannedPiece(NAMED[name], 0.5, is_finale=True))
    planets = builder.finish().all(Planet)
    quay, _ = next(pair for pair in itertools.pairwise(planets) if pair[1].period)
    assert planets[3].field - planets[3].radius > 7
    assert quay.field - quay.radius <= 6


def follow(world, *hints):
    for hint in hints:
        for command in itertools.islice(LEGS[hint.do](world, world.leader, hint), 240):
            step(world, command)


def finishes(world, legs_done):
    world.level = dataclasses.replace(world.level, route=world.level.route[legs_done:])
    pilot = Autopilot(world)
    while not (world.progress.won or pilot.gave_up):
        step(world, pilot.command())
    return world.progress.won and not world.progress.deaths


def test_a_crate_pushed_the_wrong_way_can_be_pushed_back():
    world = build_world(level := alone("crate_step"))
    (crate,), body = level.all(Crate), world.toys[0].body
    throw(world, (crate.x + 3, crate.y))
    hold(world, LEFT, 120)
    assert body.position.x == pytest.approx(crate.x - 4, abs=0.3)  # the kerb stops it
    follow(world, Hint(crate.x - 7, crate.y + 0.7, "jump"))
    assert finishes(world, 0)


def test_a_floor_broken_at_one_end_can_still_be_got_through():
    world = build_world(level := alone("slam_floor"))
    first = level.all(Block)[0]
    throw(world, (first.x - 0.1, first.y + 4), (0, -10))
    hold(world, Command(melt=True), 10)
    hold(world, IDLE, 30)
    assert [toy.is_broken for toy in world.toys[:2]] == [True, False]
    assert finishes(world, 1)


@pytest.mark.parametrize("name", ["seesaws", "raft_crossing", "moving_platform", "lift"])
def test_water_under_a_toy_can_be_left(name):
    world = build_world(level := alone(name, world="lagoon"))
    bank, surface = max(level.grid.find(Cell.WATER))
    throw(world, (bank - 4, surface - 1))
    for _ in range(3):
        hold(world, RIGHT, 30)
        hold(world, Command(x=1, stick=True), 40 + 70 * (name == "lift"))
        hold(world, Command(x=1, jump=True), 20)
        if x_of(world) > bank + 1:
            return
    pytest.fail(f"held at {x_of(world)}, {y_of(world)}")
