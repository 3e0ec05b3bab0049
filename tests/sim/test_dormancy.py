"""Far things are paused, and nobody can tell."""

import dataclasses
from dataclasses import replace

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.things import Belt, Block, Bridge, Crate, Planet, Platform, Raft, Rock, Seesaw
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.planets.planet import place_at
from game.sim.step import step
from game.sim.tuning import FIRM, TICK
from game.sim.tuning.world import DormancyTuning, PartyTuning
from tests.scenes import RIGHT, cosmos, hold, level_from, plain, throw, watch, world_from

FAR = 300


def toy_of(world, kind):
    return next(toy for toy in world.toys if isinstance(toy.spec, kind))


def test_far_toys_leave_the_space_with_their_joints_and_come_back_whole():
    world = plain(400, things=(Bridge(FAR, 6), Seesaw(FAR + 40, 5)))
    space, bare = world.physics.space, plain().physics.space
    assert (len(space.bodies), len(space.constraints)) == (len(bare.bodies), len(bare.constraints))
    throw(world, (FAR, 8))
    hold(world, IDLE, 120)
    assert world.leader.support.body in toy_of(world, Bridge).bodies
    assert world.leader.centre.y > 4


def test_a_toy_is_awake_long_before_it_comes_into_view():
    world = plain(200, things=(Seesaw(120, 8),))
    seesaw = toy_of(world, Seesaw)
    gaps = watch(world, RIGHT, 400, lambda w: 0 if seesaw.awake else 120 - w.leader.centre.x)
    assert gaps[0] > 0
    assert gaps[-1] == 0
    assert min(filter(None, gaps)) > world.tuning.dormancy.sight[0]


def test_a_far_rock_flies_on_hits_what_is_in_its_way_and_pauses_only_at_rest():
    things = Rock(FAR - 60, 1.5, vx=40), Block(FAR, 3, 2, 4), Crate(FAR + 50, 12)
    world = plain(400, things=things, settle=300)
    rock, crate = toy_of(world, Rock), toy_of(world, Crate)
    assert FAR - 60 < rock.bodies[0].position.x < FAR - 1
    assert crate.bodies[0].position.y == pytest.approx(2, abs=0.02)
    assert not crate.awake


def test_a_crate_and_the_raft_under_it_pause_and_wake_together():
    picture = "..S\n" + ("#" * 150 + "~" * 20 + "#\n") * 5 + "#" * 171
    world = world_from(picture, things=(Raft(160, 6, width=8), Crate(160, 7.5, size=1.5)))
    raft, crate = toy_of(world, Raft), toy_of(world, Crate)
    for x in (*range(70, 110, 2), 5):
        throw(world, (x, 7))
        assert all(watch(world, IDLE, 30, lambda _: raft.awake == crate.awake))
    assert crate.bodies[0].position.y > raft.bodies[0].position.y + 1


def test_a_far_rock_keeps_its_orbit():
    far = Planet(FAR, 0, 4, field=20)
    world = cosmos(Planet(0, 0, 4, field=12), far, Rock(FAR + 8, 0, vy=8))
    rock = toy_of(world, Rock).bodies[0]
    places = np.array(watch(world, IDLE, 400, lambda _: rock.position - (FAR, 0)))
    assert np.hypot(*places.T) == pytest.approx(8, rel=0.01)
    assert np.ptp(places, axis=0) == pytest.approx(16, rel=0.01)


def test_a_paused_planet_keeps_its_timetable_and_its_belt():
    traveller = Planet(FAR, 40, 3, field=8, period=9, orbit_x=FAR + 6, orbit_y=40)
    things = traveller, Planet(FAR, 0, 4, field=20), Belt(FAR, 0, 9, count=30)
    world = cosmos(Planet(0, 0, 4, field=12), *things)
    assert world.sky.awake == world.sky.planets[:1]
    throw(world, (FAR, 4.9))
    hold(world, IDLE, 1)
    planet = world.sky.planets[1]
    assert (planet.centre - place_at(traveller, world.tick * TICK)).length < 1e-6
    assert planet.body.velocity.length < 5
    hold(world, IDLE, 120)
    assert all(7.5 < (b.position - Vec2d(FAR, 0)).length < 10.5 for b in world.toys[0].bodies)


def test_the_marked_planet_can_be_resized_from_any_distance():
    world = cosmos(Planet(0, 0, 4, field=12), Planet(FAR, 0, 4, 2, 7, field=12))
    hold(world, Command(grow=True), 120)
    assert world.sky.planets[1].radius == 7


def test_a_respawn_far_back_finds_its_footing_awake():
    world = world_from("\n".join(["..S", *["."] * 6, "#" * 400]), things=(Block(2.5, 6, 4, 2),))
    throw(world, (FAR, 2))
    hold(world, IDLE, 5)
    assert not world.toys[0].awake
    hold(world, Command(retry=True), 1)
    hold(world, IDLE, 60)
    assert world.leader.support.body is world.toys[0].body


@pytest.mark.parametrize(
    ("tuning", "pauses"),
    [(FIRM, False), (dataclasses.replace(FIRM, dormancy=DormancyTuning(sight=(64, 64))), True)],
    ids=["as first released", "on both axes"],
)
def test_what_is_far_overhead_pauses_until_the_jelly_climbs_to_it(tuning, pauses):
    things = Seesaw(12, FAR), Planet(12, 2 * FAR, 4, field=9)
    world = build_world(level_from("..S\n" + "#" * 30, things=things), tuning)
    hold(world, IDLE, 30)
    assert (world.toys[0].awake, bool(world.sky.awake)) == (not pauses, not pauses)
    throw(world, (12, FAR + 1.2))
    hold(world, IDLE, 15)
    assert world.leader.support.body is world.toys[0].body
    assert bool(world.sky.awake) != pauses


def test_toys_are_awake_and_at_work_near_each_player_and_paused_between_them():
    things = [Platform(x, 6, dx=5) for x in (12, FAR, 2 * FAR)]
    world = build_world(level_from("..S\n" + "#" * 700, things=things), players=2)
    world.jellies[1].body.place(Vec2d(2 * FAR, 2))
    world.tuning = replace(world.tuning, party=PartyTuning(astray_ticks=60))  # no bubble yet
    for _ in range(60):
        step(world, IDLE, IDLE)
    assert [toy.awake for toy in world.toys] == [True, False, True]
    assert [toy.center_x > toy.spec.x + 1 for toy in world.toys] == [True, False, True]
