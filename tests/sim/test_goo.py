"""The soft body's rows of the feel table in docs/physics.md, and what size changes."""

import functools

import numpy as np
import pytest

from game.level.things import Block, Raft, Seesaw
from game.sim.command import IDLE, Command
from game.sim.step import step
from game.sim.tuning import FIRM, TODAY
from tests.scenes import (
    JUMP,
    MELT,
    RIGHT,
    area_of,
    hold,
    plain,
    pond,
    surface_of,
    throw,
    watch,
    world_from,
    x_of,
    y_of,
)

STICK, OOZE = Command(stick=True), Command(x=1, melt=True)
POST = "....S\n" + "....#....\n" * 6 + "#" * 9
POST_TOP = 7
TUNNEL = "..............######\n" * 8 + "......S\n" + "#" * 40
EACH_SIZE = pytest.mark.parametrize("size", [1, 2, 3, 4, 8])


def ring_size(world):
    return np.ptp(world.leader.body.ring, axis=0)


def lean_of(world):
    """Positive when its top is to the right of its foot."""
    x, y = (world.leader.body.ring - world.leader.body.ring.mean(axis=0)).T
    return float((x * y).sum() / (y * y).sum())


class Jump:
    """A full jump from rest. `heights` follow the landing, as shares of the resting one."""

    def __init__(self, size, tuning):
        world = plain(size=size, tuning=tuning, settle=150)
        resting, floor = ring_size(world)[1], y_of(world)
        ticks = watch(world, JUMP, 340, lambda w: (*ring_size(w), y_of(w), bool(w.leader.support)))
        widths, heights, ys, is_down = np.array(ticks).T
        landing = 5 + is_down[5:].argmax()
        self.rise, self.resting = ys.max() - floor, resting
        self.tall_ticks = (heights / widths > 1.3)[:landing].sum()
        self.heights = heights[landing:] / resting
        self.lowest = self.heights.argmin()
        self.low_ticks = (self.heights[: self.lowest + 20] < 0.85).sum()
        self.moving_ticks = (np.abs(self.heights - 1) > 0.01).nonzero()[0][-1]
        # Each spell under its resting height, after the first: when, and how low.
        is_under = self.heights < 1
        spells = np.split(np.arange(len(is_under)), np.diff(is_under).nonzero()[0] + 1)
        lows = [spell[self.heights[spell].argmin()] for spell in spells]
        self.dips = [tick for tick in lows if tick > self.lowest and self.heights[tick] <= 0.9]


@functools.cache
def full_jump(size=1, tuning=TODAY):
    return Jump(size, tuning)


def hang_over_post(offset=0.0, tuning=TODAY):
    """How far under the post's top each end of the melted ring hangs."""
    world = world_from(POST, tuning, settle=0)
    throw(world, (4.5 + offset, POST_TOP + 0.9))
    hold(world, IDLE, 40)
    hold(world, MELT, 90)
    ring = world.leader.body.ring
    assert y_of(world) > POST_TOP
    return [POST_TOP - ring[side, 1].min() for side in (ring[:, 0] < 4.5, ring[:, 0] > 4.5)]


def test_a_landing_squashes_it_flat_and_it_is_slow_to_rise():
    jump = full_jump()
    assert jump.heights.min() <= 0.45
    assert jump.low_ticks >= 10
    assert full_jump(tuning=FIRM).heights.min() > 0.55


def test_it_wobbles_on_and_then_is_still():
    assert len(full_jump().dips) >= 2
    assert full_jump().moving_ticks <= 150


def test_it_stretches_in_the_air():
    assert full_jump().tall_ticks >= 6 > full_jump(tuning=FIRM).tall_ticks


def test_it_lollops_and_never_leaves_the_ground_or_its_pace():
    world = plain()
    resting = ring_size(world)[1]
    hold(world, RIGHT, 60)
    ticks = watch(world, RIGHT, 120, lambda w: (ring_size(w)[1], w.leader.velocity.x))
    heights, speeds = np.array(ticks).T
    assert np.ptp(heights) > 0.3 * resting
    assert speeds == pytest.approx(10, abs=0.05)
    assert all(watch(world, RIGHT, 60, lambda w: w.leader.support))


def test_it_leans_into_a_start_and_back_from_a_stop():
    world = plain()
    assert max(watch(world, RIGHT, 20, lean_of)) > 0.3
    hold(world, RIGHT, 60)
    assert min(watch(world, IDLE, 25, lean_of)) < -0.15


@pytest.mark.parametrize("offset", [0, 0.05])
def test_melted_on_a_post_both_ends_hang(offset):
    assert min(hang_over_post(offset)) >= 0.5


def test_it_moulds_to_a_corner():
    def gap_to_corner(tuning):
        world = world_from(("." * 14 + "#\n") * 4 + "..........S...#\n" + "#" * 15, tuning)
        hold(world, RIGHT, 120)
        return np.hypot(*(world.leader.body.ring - (14, 1)).T).min() - world.leader.body.bead_radius

    assert gap_to_corner(TODAY) < 0.12 < gap_to_corner(FIRM)


def test_it_hangs_in_a_drip_and_peels_off():
    def widths_of_top_and_bottom():
        x, y = world.leader.body.ring.T
        third = np.ptp(y) / 3
        return np.ptp(x[y > y.max() - third]), np.ptp(x[y < y.min() + third])

    world = world_from("#" * 20 + "\n" * 5 + "..........S\n" + "#" * 20)
    hold(world, JUMP, 12)
    hold(world, Command(jump=True, stick=True), 30)
    hold(world, STICK, 120)
    width, height = ring_size(world)
    top, bottom = widths_of_top_and_bottom()
    assert world.leader.stuck
    assert height > 1.2 * width
    assert top > 1.3 * bottom
    start = y_of(world)
    hold(world, IDLE, 8)
    top, bottom = widths_of_top_and_bottom()
    assert y_of(world) < start - 0.3
    assert world.leader.body.ring[:, 1].max() > 5.6  # its tail is still at the ceiling
    assert bottom > 1.3 * top


@pytest.mark.parametrize("x", [5.4, 6, 6.6])
def test_melted_it_pours_down_a_two_wide_shaft_under_water(x):
    picture = "......S\n" + "#~~~~~~~~~~#\n" * 3 + "#####~~#####\n" * 6 + "#" * 12
    world = world_from(picture, settle=0)
    throw(world, (x, 10))
    hold(world, MELT, 180)
    assert y_of(world) < 3


@EACH_SIZE
def test_size_multiplies_area_and_weight_and_leaves_the_run_and_jump_alone(size):
    world, one = plain(size=size, settle=150), plain(settle=150)
    assert area_of(world) / area_of(one) == pytest.approx(size, rel=0.03)
    assert world.leader.body.mass == pytest.approx(size * one.leader.body.mass)
    assert full_jump(size).rise == pytest.approx(full_jump().rise, rel=0.03)
    speeds = watch(world, RIGHT, 60, lambda w: w.leader.velocity.x)
    assert speeds[0] > 1
    assert speeds[8:] == pytest.approx([10] * 52, abs=0.1)
    assert max(map(abs, watch(world, IDLE, 40, lambda w: w.leader.velocity.x)[11:])) < 1


def test_a_bigger_one_wobbles_more_slowly_and_deeply():
    jumps = [full_jump(size) for size in (1, 3, 8)]
    periods = [jump.dips[0] - jump.lowest for jump in jumps]
    depths = [(1 - jump.heights[jump.dips[0]]) * jump.resting for jump in jumps]
    assert periods == sorted(set(periods))
    assert periods[-1] > 1.4 * periods[0]
    assert depths == sorted(set(depths))


@EACH_SIZE
@pytest.mark.parametrize("speed", [0, 35])
def test_only_up_to_size_3_oozes_through_a_one_tile_gap(size, speed):
    world = world_from(TUNNEL, size=size)
    hold(world, MELT, 15)
    throw(world, (x_of(world), y_of(world)), (speed, 0))
    assert "die" not in hold(world, OOZE, 200)
    assert (x_of(world) > 20) == (size < 4)
    hold(world, Command(x=-1), 60)
    assert size < 4 or (x_of(world) < 9 and not world.leader.melted)


@EACH_SIZE
def test_only_up_to_size_3_pours_down_a_crack_and_none_is_trapped_in_it(size):
    world = world_from(".......S\n#######.#######" + "\n" * 6 + "#" * 15, size=size)
    assert "jump" in hold(world, JUMP, 3)
    hold(world, IDLE, 40)
    hold(world, MELT, 150)
    assert (y_of(world) < 3) == (size < 4)
    hold(world, IDLE, 40)
    assert "jump" in hold(world, JUMP, 3)


@pytest.mark.parametrize(("size", "breaks"), [(3, False), (4, True), (8, True)])
def test_a_big_one_breaks_blocks_with_a_plain_landing(size, breaks):
    world = plain(size=size, things=(Block(30, 2, 8, 2),))
    throw(world, (30, 3 + world.leader.scale))
    assert "break" not in hold(world, IDLE, 60)
    assert ("break" in hold(world, JUMP, 80)) == breaks


@pytest.mark.parametrize(("size", "sinks"), [(1, False), (8, True)])
def test_a_big_one_sinks_a_raft(size, sinks):
    world = pond(size=size, things=(Raft(16, 9.2, 6),))
    throw(world, (16, 9.7 + world.leader.scale))
    hold(world, IDLE, 60)
    assert (world.toys[0].center_y + 0.4 < 9) == sinks


def test_a_big_one_tips_a_seesaw_from_nearer_its_middle():
    def tilt(size):
        world = plain(size=size, things=(Seesaw(30, 4, 12),))
        throw(world, (30.4, 4.3 + world.leader.scale * 0.9))
        hold(world, IDLE, 90)
        return -world.toys[0].body.angle

    assert tilt(8) > 0.3 > 2 * tilt(1) > 0


def test_a_big_one_makes_a_bigger_splash():
    def splash(size):
        world = pond(size=size)
        throw(world, (16, 14))
        while not world.water.droplets:
            step(world, IDLE)
        return len(world.water.droplets), max(
            watch(world, IDLE, 30, lambda w: -surface_of(w).min())
        )

    assert all(big > 1.4 * small for big, small in zip(splash(8), splash(1), strict=True))
