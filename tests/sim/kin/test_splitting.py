"""The split button: bursting, leaving one behind, and calling."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.things import Ledge, Planet
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Role
from game.sim.step import step
from game.sim.tuning import FIRM
from tests.roaming import troubles
from tests.scenes import (
    JUMP,
    LEFT,
    RIGHT,
    cosmos,
    hold,
    level_from,
    members_in,
    plain,
    pond,
    throw,
    unprotected,
    world_from,
    x_of,
)

SPLIT, LEAVE = Command(split=True), Command(y=-1, split=True)
OOZE = Command(x=1, melt=True)


def tap(world, command=SPLIT, then=40):
    return hold(world, command, 3) + hold(world, IDLE, then)


def sizes_in(world):
    return [jelly.size for jelly in world.jellies]


def split_apart(picture, place):
    """A leader where it started, and one follower at the place."""
    world = unprotected(world_from(picture, size=2))
    tap(world)
    world.jellies[1].body.place(Vec2d(*place))
    return world, world.jellies[1]


@pytest.mark.parametrize("size", [2, 5, 8])
def test_a_tap_bursts_and_a_hold_gathers(size):
    world = plain(size=size)
    assert tap(world).count("split") == 1
    assert sizes_in(world) == [1] * size
    assert "merge" not in hold(world, RIGHT, 30) + hold(world, LEFT, 30)
    assert hold(world, SPLIT, 90).count("merge") == size - 1
    assert "split" not in hold(world, IDLE, 5)
    assert sizes_in(world) == [size]


@pytest.mark.parametrize("command", [SPLIT, LEAVE])
def test_at_size_1_the_button_does_nothing(command):
    assert tap(plain(), command) + hold(plain(), command, 60) == []


def test_the_first_release_s_body_has_no_kin():
    assert sizes_in(build_world(level_from("S\n###", size=4), FIRM)) == [1]


def test_all_the_pieces_obey_and_keep_together():
    world = plain(200, size=8)
    tap(world)
    for _ in range(5):
        hold(world, RIGHT, 40)
        events = hold(world, Command(x=1, jump=True), 40)
    assert events.count("jump") == 8
    assert all(abs(jelly.centre.x - x_of(world)) < 14 for jelly in world.jellies)
    assert x_of(world) == pytest.approx(10.5 + 400 / 6, abs=3)


def test_a_burst_in_the_air_keeps_its_speed():
    world = plain(size=4)
    throw(world, (20, 30), (15, 0))
    tap(world, then=1)
    assert sum(jelly.velocity.x for jelly in world.jellies) / 4 == pytest.approx(15, abs=2)


@pytest.mark.parametrize("size", [2, 8])
@pytest.mark.parametrize("delay", [2, 12])
def test_a_burst_is_neither_a_dash_nor_a_second_jump(size, delay):
    def leap(bursts):
        world, highest = plain(size=size), 0
        hold(world, RIGHT, 20)
        for tick in range(45):
            step(world, Command(x=1, jump=True, split=bursts and tick == delay))
            highest = max(highest, *(jelly.body.ring[:, 1].max() for jelly in world.jellies))
        return x_of(world), highest

    (whole_x, whole_top), (x, top) = leap(False), leap(True)
    assert x < whole_x + 1
    assert top < whole_top + 2


@pytest.mark.parametrize("delay", range(2, 6))
def test_no_piece_falls_through_a_ledge(delay):
    world = plain(size=2, things=(Ledge(30, 5, 16),))
    throw(world, (30, 10))
    while "land" not in hold(world, IDLE, 1):
        pass
    hold(world, SPLIT, delay)
    hold(world, IDLE, 60)
    assert [jelly.centre.y > 5 for jelly in world.jellies] == [True, True]


def test_a_crowd_tumbles_through_a_gap_that_stops_the_whole():
    world = world_from(("." * 16 + "######\n") * 9 + "......S\n" + "#" * 80, size=8)
    hold(world, OOZE, 150)
    assert x_of(world) < 16
    tap(world)
    hold(world, OOZE, 330)
    assert all(jelly.alive and jelly.centre.x > 22 for jelly in world.jellies)


def test_one_stands_and_jumps_on_another():
    world, piece = split_apart("." * 10 + "S\n" + "#" * 40, (30, 1.9))
    piece.role = Role.SITTING
    piece.shy_ticks = 999
    throw(world, (30, 3.6))
    hold(world, IDLE, 120)
    assert world.leader.support
    assert world.leader.centre.y > piece.centre.y + 0.8
    assert "jump" in hold(world, JUMP, 2)


def test_pieces_stick_swim_and_orbit():
    world = world_from(
        ("." * 20 + "#\n") * 40 + "." * 10 + "S" + "." * 9 + "#\n" + "#" * 21, size=4
    )
    tap(world)
    hold(world, Command(x=1, stick=True), 240)
    assert all(jelly.stuck and jelly.centre.y > 4 for jelly in world.jellies)

    world = pond(size=4)
    throw(world, (16, 9))
    tap(world, then=180)
    assert [jelly.afloat or bool(jelly.support) for jelly in world.jellies] == [True] * 4
    hold(world, Command(melt=True), 120)
    assert all(jelly.centre.y < 4 for jelly in world.jellies)

    world = cosmos(Planet(0, 0, 6), size=4)
    tap(world, then=90)
    hold(world, RIGHT, 120)
    assert all(jelly.planet and jelly.centre.y < 0 for jelly in world.jellies)
    hold(world, SPLIT, 150)
    assert sizes_in(world) == [4]


@pytest.mark.parametrize("fetch", [SPLIT, LEFT], ids=["called", "touched"])
def test_one_that_is_left_sits_until_it_is_fetched(fetch):
    world = plain(size=3)
    assert "split" in tap(world, LEAVE, then=200)
    sitter, place = world.jellies[1], world.jellies[1].centre
    hold(world, Command(x=1, jump=True), 40)
    assert sizes_in(world) == [2, 1]
    assert sitter.centre == pytest.approx(place, abs=0.05)
    hold(world, fetch, 90)
    assert sizes_in(world) == [3]


def test_many_can_be_left_from_one_spot():
    world = plain(size=6)
    for _ in range(5):
        tap(world, LEAVE, then=24)
    hold(world, IDLE, 120)
    assert sizes_in(world) == [1] * 6


def test_one_is_not_left_over_a_pit():
    world = world_from("." * 11 + "S\n" + "." * 10 + "#" * 20, size=2)
    assert "float" not in tap(world, LEAVE, then=90)
    assert world.jellies[1].centre.x > x_of(world)


def test_in_a_crowd_the_nearest_piece_is_left():
    world = plain(size=3)
    tap(world)
    tap(world, LEAVE, then=1)
    assert [jelly.role for jelly in world.jellies].count(Role.SITTING) == 1


def test_a_call_that_cannot_reach_brings_it_in_a_bubble():
    world, _ = split_apart(
        ".....S.............#####\n" + "#" * 20 + "...#\n" + "#" * 20 + "...#\n" + "#" * 24,
        (21.5, 1.9),
    )
    assert "float" not in hold(world, SPLIT, 100)
    assert "float" in hold(world, SPLIT, 60)
    hold(world, IDLE, 90)
    assert sizes_in(world) == [2]


@pytest.mark.parametrize("place", [(45, 3), (24.5, 3)], ids=["pit", "spikes"])
def test_a_piece_that_comes_to_grief_floats_back_and_costs_no_life(place):
    world, _ = split_apart("." * 10 + "S" + "." * 12 + "^^^\n" + "#" * 30 + "." * 30, place)
    events = hold(world, IDLE, 200)
    assert [kind for kind in events if kind in ("hurt", "die", "merge")] == ["hurt", "merge"]


def test_harm_to_the_leader_of_a_crowd_costs_it_a_follower():
    world, piece = split_apart("." * 10 + "S" + "." * 12 + "^^^\n" + "#" * 60, (3, 1.9))
    throw(world, (24.5, 3))
    assert "hurt" in hold(world, IDLE, 30)
    assert (piece.role, piece.player.number, world.progress.deaths) == (Role.LOST, 0, 0)


def test_the_leader_s_fall_brings_everyone_back_whole_for_one_life():
    world = unprotected(world_from("." * 10 + "S\n" + "#" * 20 + "." * 20, size=5))
    tap(world)
    throw(world, (35, 2))
    assert hold(world, IDLE, 90).count("die") == world.progress.deaths == 1
    assert sizes_in(world) == [5]


_PRESSES = st.builds(
    Command,
    x=st.sampled_from((-1, 0, 1)),
    y=st.sampled_from((-1, 0)),
    jump=st.booleans(),
    melt=st.booleans(),
    split=st.booleans(),
)


@settings(max_examples=10)
@given(
    st.integers(2, 8), st.lists(st.tuples(_PRESSES, st.integers(1, 30)), min_size=10, max_size=16)
)
def test_sizes_add_up_and_no_centre_is_in_the_ground(size, presses):
    picture = ("." * 14 + "####\n") * 5 + "^......S\n" + "#" * 20 + "..##"
    world = world_from(picture, size=size, settle=0)
    for command, ticks in presses:
        for _ in range(ticks):
            step(world, command)
            assert members_in(world) == list(range(size))
        assert "centre buried" not in [name for name, _ in troubles(world)]
