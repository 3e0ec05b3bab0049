"""The pitcher, in the real physics."""

import itertools

import pytest
from pymunk import Vec2d

from game.level.creatures import Pitcher
from game.level.things import Block, Planet, Vine
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import Mood
from game.sim.creatures.kinds import creatures_in
from game.sim.creatures.pitcher import flight
from game.sim.rules.surroundings import Surroundings
from game.sim.step import step
from game.sim.toys.catalogue import add_toys
from tests.scenes import JUMP, RIGHT, cosmos, hold, level_from, members_in, watch, x_of
from tests.sim.habitats import SIZES, burst, creature, field, until


def gulped(size=1, **keys):
    world = field(Pitcher(24, 1, **keys), size=size)
    until(world, IDLE, lambda: world.leader.hold)
    return world


def shot(world, ticks):
    until(world, IDLE, lambda: not world.leader.hold)
    return watch(world, IDLE, ticks, lambda world: world.leader.centre)


@pytest.mark.parametrize("size", SIZES)
def test_it_gapes_for_half_a_second_and_then_gulps_a_jelly_that_runs_by(size):
    world = field(Pitcher(40, 1), size=size)
    until(world, RIGHT, lambda: creature(world).mood is Mood.WARNING)
    assert until(world, RIGHT, lambda: creature(world).mood is Mood.ACTING) == 30
    until(world, RIGHT, lambda: world.leader.hold, most=60)
    hold(world, RIGHT, 30)
    assert world.leader.centre.get_distance((40, 3.5)) < 0.01


@pytest.mark.parametrize("size", SIZES)
def test_a_jelly_that_sticks_crawls_past(size):
    world = field(Pitcher(30, 1), size=size)
    events = hold(world, Command(x=1, stick=True), 200)
    assert "act" in events
    assert "seize" not in events
    assert x_of(world) > 38


@pytest.mark.parametrize(("aim", "power"), [(-35, 26), (0, 40), (60, 30), (-80, 40)])
def test_the_flight_is_the_same_at_every_size_and_is_the_one_shown(aim, power):
    worlds = [gulped(size, aim=aim, power=power) for size in SIZES]
    toy = creature(worlds[0])
    shown = list(flight(worlds[0], toy, toy.aim_after(0), 1))
    aloft = [place for place in shown if place.y > 4.2][:50]  # where size 8 is clear of the ground
    first, *others = flights = [shot(world, min(60, len(shown))) for world in worlds]
    for flown in flights:
        for place in aloft[2:]:
            assert min(place.get_distance(each) for each in flown) < 0.35
    gaps = (a.get_distance(b) for path in others for a, b in zip(first[:14], path, strict=False))
    assert max(gaps) < 0.02


def test_the_defaults_carry_as_far_as_the_reference_says():
    world = gulped()
    shot(world, 1)
    until(world, IDLE, lambda: world.leader.support)
    assert x_of(world) - 24 == pytest.approx(15, abs=0.5)


def test_it_spits_by_itself_or_as_soon_as_jump_is_pressed():
    world = gulped(wait=2)
    assert until(world, IDLE, lambda: not world.leader.hold) == 120
    world = gulped(wait=2)
    hold(world, IDLE, 50)
    assert until(world, JUMP, lambda: not world.leader.hold) == 1


def test_the_moment_of_the_press_picks_the_way_of_one_that_sways():
    def landing(ticks):
        world = gulped(aim=0, sway=30)
        hold(world, IDLE, ticks)
        hold(world, JUMP, 1)
        return shot(world, 50)[-1].x - 24

    assert landing(112) < -9
    assert landing(217) > 9


@pytest.mark.parametrize(("size", "left", "deaths"), [(1, 1, 1), (3, 2, 0)])
def test_one_that_stings_harms_only_a_jelly_that_waits(size, left, deaths):
    world = gulped(size, stings=True)
    assert creature(world).is_dangerous
    hold(world, IDLE, 80)
    assert (world.leader.size, world.progress.deaths) == (left, deaths)
    world = gulped(size, stings=True)
    hold(world, JUMP, 80)
    assert (world.leader.size, world.progress.deaths) == (size, 0)


def test_a_crowd_goes_in_together_and_comes_out_leader_first_and_a_sting_kills_nobody():
    world = field(Pitcher(32, 1, stings=True), size=8)
    burst(world)
    until(world, RIGHT, lambda: len(creature(world).held) == 8)
    order = [e.jelly for _ in range(220) for e in step(world, IDLE) if e.kind == "release"]
    assert (order[0], len(set(order))) == (world.leader, 8)
    assert all(jelly.centre.x > 42 for jelly in world.jellies)
    assert world.progress.deaths == 0


def test_a_volley_keeps_its_speed_when_it_is_steered_onward():
    world = field(Pitcher(32, 1, aim=-45, power=38), size=3)
    burst(world)
    until(world, RIGHT, lambda: len(creature(world).held) == 3)
    until(world, IDLE, lambda: not world.leader.hold)
    hold(world, RIGHT, 40)
    assert world.leader.velocity.x > 22


def test_one_pitcher_catches_what_another_spits():
    world = field(Pitcher(24, 1), Pitcher(39, 1))
    until(world, IDLE, lambda: creatures_in(world)[1].held)
    shot(world, 70)
    assert x_of(world) > 52


def test_a_retry_gets_the_jelly_out():
    world = gulped(3, wait=10)
    hold(world, Command(retry=True), 1)
    hold(world, IDLE, 200)
    assert (world.leader.alive, world.leader.size, creature(world).mood) == (True, 3, "idle")
    assert members_in(world) == [0, 1, 2]


def test_a_jelly_is_not_kept_for_ever_if_the_belly_is_blocked():
    world = gulped()
    add_toys(world, [Block(24, 3.5)])
    events = hold(world, IDLE, 230)
    assert "release" not in events
    assert events.count("respawn") == 1
    assert world.leader.alive


@pytest.mark.parametrize(("size", "is_taken"), [(1, True), (8, False)])
def test_it_leaves_a_jelly_that_has_no_room_at_its_belly(size, is_taken):
    picture = "........###\n\n\n\n.....S\n" + "#" * 30
    world = build_world(level_from(picture, things=(Pitcher(9.5, 1),), size=size))
    assert ("seize" in hold(world, IDLE, 150)) == is_taken


def test_its_reach_is_no_shelter():
    world = field(Pitcher(24, 1))
    place, is_sheltered = Surroundings(world, world.leader, Vec2d(23, 2)).nearest_shelter(False)
    assert is_sheltered
    assert abs(place.x - 24) > 4.85


def test_the_arc_that_it_shows_bends_round_a_planet():
    world = cosmos(Planet(0, 0, 8), Pitcher(0, 8, aim=-50, power=18), angle=110, settle=0)
    until(world, IDLE, lambda: world.leader.hold)
    toy = creature(world)
    shown = list(itertools.islice(flight(world, toy, toy.aim_after(0), 3), 16))
    flown = shot(world, 50)
    assert max(min(place.get_distance(each) for each in flown) for place in shown) < 0.35


def test_a_jelly_that_holds_a_vine_is_not_sucked_off_it():
    world = field(Vine(20.5, 11, length=8), Pitcher(24, 1))
    events = hold(world, JUMP, 15) + hold(world, Command(stick=True), 120)
    assert ("act" in events, bool(world.leader.grip)) == (True, True)
    assert "seize" in hold(world, IDLE, 40)


def test_a_called_piece_gets_home_past_a_pitcher_that_keeps_throwing_it_back():
    world = field(Pitcher(30, 1, aim=-70, power=20), size=2)
    burst(world)
    piece = world.pieces_of(world.players[0])[1]
    piece.body.place(Vec2d(33, 2))
    until(world, IDLE, lambda: piece.hold)
    until(world, Command(split=True), lambda: world.leader.size == 2)
