"""Every start and return is in the open, on the flag's side, with a second of control."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.catalogue import campaign_level
from game.level.things import Beetle, Block, Crate, Mushroom, Planet, Platform, Swing
from game.replay.script import load_script
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import RIGHT, cosmos, hold, throw, watch, world_from, x_of, y_of
from tests.sim.flags import RETRY, seeded

SECOND = 60
GROW = Command(grow=True)
FIELD = "..........S..................\n" + ("#" * 29 + "\n") * 8  # the flag is at (10.5, 8)


def retry(world):
    """Up to the tick of the return."""
    step(world, RETRY)
    while not world.leader.alive:
        step(world, IDLE)


def room_round(world):
    jelly = world.leader
    return world.physics.space.point_query_nearest(jelly.centre, 99, jelly.footholds).distance


@given(st.integers(0, 10**6))
def test_whatever_lies_round_a_flag_each_return_is_fair(seed):
    level, is_on_flags_side, commands = seeded(seed)
    world = build_world(level)
    formed_at, has_steered, returns = 0, False, 0
    assert is_on_flags_side(*world.leader.centre)
    for command in commands:
        kinds = [event.kind for event in step(world, command)]
        has_steered |= command.is_steering
        if "die" in kinds and not (command.retry or has_steered):
            assert world.tick - formed_at >= SECOND
        if "respawn" in kinds:
            formed_at, has_steered, returns = world.tick, command.is_steering, returns + 1
        if {"respawn", "rescue"} & set(kinds):
            assert is_on_flags_side(*world.leader.centre)
            assert room_round(world) > 0
    assert returns


def test_a_crate_pushed_onto_the_flag_goes_back_before_the_jelly_returns():
    world = build_world(campaign_level("lagoon-7"))
    script = load_script(Path(__file__).with_name("crate-onto-flag.txt"))
    kinds = [event.kind for command in script.commands for event in step(world, command)]
    assert kinds.count("respawn") == 1
    assert y_of(world) == pytest.approx(19.7, abs=0.2)


@pytest.mark.parametrize(
    "toy",
    [
        Crate(10.5, 9),
        Crate(10.5, 10, size=4, density=20),
        Block(10.5, 9),
        Platform(10.5, 9.5, width=4, height=3, dx=-6, period=4),
    ],
    ids=repr,
)
def test_a_toy_that_begins_on_the_start_leaves_the_jelly_above_ground(toy):
    world = world_from(FIELD, things=(toy,), settle=0)
    for _ in range(2):
        assert room_round(world) > 0.6
        assert min(watch(world, IDLE, 120, y_of)) > 8
        retry(world)
    assert world.progress.deaths == 2


def test_a_platform_that_comes_to_the_flag_never_puts_the_jelly_under_it():
    ram = Platform(16.5, 9.5, width=4, height=3, dx=-6, period=4)
    for wait in range(60, 150, 10):
        world = world_from(FIELD, things=(ram,), settle=wait)
        retry(world)
        assert min(watch(world, IDLE, SECOND, y_of)) > 8
        assert world.progress.deaths == 1


def test_a_beetle_on_the_flag_kills_nobody_who_waits():
    world = world_from(FIELD, things=(Beetle(10.5, 8, width=2, speed=1),), settle=0)
    assert "die" not in hold(world, IDLE, 600)
    retry(world)
    assert "die" not in hold(world, IDLE, 600)


def test_a_sun_grown_over_the_start_shrinks_back():
    sun = Planet(10, 0, 3, min_radius=1, max_radius=12, surface="sun")
    world = cosmos(Planet(0, 0, 3), sun, angle=0)
    while "die" not in hold(world, GROW, 1):
        assert world.tick < 1000
    assert hold(world, IDLE, 400).count("die") == 0
    assert world.sky.planets[1].radius == 3


def test_the_block_that_a_flag_stands_on_is_mended():
    picture = "\n" * 6 + ".....S.....\n####...####"
    world = world_from(picture, things=(Block(5.5, 0.5, width=3, height=1),))
    kinds = hold(world, Command(jump=True), 25) + hold(world, Command(melt=True), 60)
    assert [kind for kind in kinds if kind in ("break", "die")] == ["break", "die"]
    assert "die" not in hold(world, IDLE, 300)
    assert (x_of(world), y_of(world)) == pytest.approx((5.5, 1.7), abs=0.2)


def test_a_start_in_a_low_tunnel_stays_in_it():
    world = world_from("###########\n.....S.....\n###########\n###########", settle=120)
    assert 2 < y_of(world) < 3
    assert world.progress.deaths == 0


def test_the_bubble_lasts_a_second_for_a_jelly_that_waits():
    world = world_from(FIELD, settle=0)
    assert sum(watch(world, IDLE, 90, lambda w: w.leader.bubble is not None)) == SECOND - 1


def test_where_all_is_calm_the_bubble_pops_on_setting_off():
    world = world_from(FIELD, settle=5)
    assert world.leader.bubble
    step(world, RIGHT)
    assert world.leader.bubble is None


def test_where_danger_is_about_the_jelly_can_roll_through_it_for_a_second():
    world = world_from(FIELD, things=(Beetle(13, 8, width=8, speed=1),), settle=0)
    assert "die" not in hold(world, RIGHT, SECOND - 1)
    assert x_of(world) > 15


@pytest.mark.parametrize(
    "picture", [".....S." + "^" * 20 + "\n" + "#" * 27, ".....S\n######" + "." * 30]
)
def test_a_key_held_through_a_death_gets_one_second_and_no_more(picture):
    world = world_from(picture)
    events = [(event.kind, world.tick) for _ in range(450) for event in step(world, RIGHT)]
    returns, deaths = ([t for kind, t in events if kind == name] for name in ("respawn", "die"))
    lives = [died - born for born, died in zip(returns, deaths[1:], strict=False)]
    assert len(lives) >= 2
    assert all(SECOND <= life < 2 * SECOND for life in lives)
    assert not world.progress.deadly_flags


def test_a_mushroom_on_the_flag_throws_nobody_at_spikes():
    picture = "#" * 21 + "\n.........^^^.........\n" + ".\n" * 3 + FIELD
    world = world_from(picture, things=(Mushroom(10.5, 8, bounce=8),), settle=0)
    for _ in range(2):
        assert "die" not in hold(world, IDLE, 400)
        retry(world)


def test_the_bubble_outlasts_setting_off_where_a_swing_will_pass():
    world = world_from(FIELD, things=(Swing(10.5, 17, 8, 60),), settle=0)
    hold(world, RIGHT, 5)
    assert world.leader.bubble


def test_a_planet_shrunk_from_under_the_start_grows_back():
    home = Planet(0, 0, 12, min_radius=1, max_radius=12)
    world = cosmos(home, Planet(0, 22, 3, surface="sun"))
    hold(world, Command(shrink=True), 400)
    assert world.sky.planets[0].radius < 3
    retry(world)
    assert "die" not in hold(world, IDLE, 300)
    assert world.sky.planets[0].radius == 12


def test_a_block_broken_in_a_cave_under_the_flag_stays_broken():
    picture = ".....S.....\n###########\n" + ".\n" * 10 + "###########"
    world = world_from(picture, things=(Block(5.5, 2), Crate(5.5, 13, density=20)), settle=0)
    cellar = next(toy for toy in world.toys if isinstance(toy.spec, Block))
    hold(world, IDLE, SECOND)
    throw(world, (5.5, 9))
    assert "break" in hold(world, Command(melt=True), 40)
    retry(world)
    assert cellar.is_broken


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("depth", [-0.004, 0.0, 0.004, 0.01, 0.02, 0.03])
def test_a_start_that_a_planet_only_just_covers_is_moved_outside_it(depth, size):
    world = cosmos(Planet(0, 0, 5), size=size)
    world.progress.start, world.progress.checkpoint = Vec2d(0, depth - 5), None
    retry(world)
    assert world.leader.centre.y < -5.5
