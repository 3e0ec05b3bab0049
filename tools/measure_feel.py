"""Prints the measured column of the feel table in docs/physics.md."""

import os

os.environ["PYGLET_AUDIO"] = "silent"  # before arcade is imported

from collections.abc import Iterator

import numpy as np

from game.sim.command import IDLE
from game.sim.tuning import TICK, TODAY
from tests.scenes import JUMP, RIGHT, hold, plain, size_of, speed_of, throw, watch, world_from, x_of
from tests.sim.test_feel import OOZE, RUN_JUMP, SLOPE, jump_height, jumps_mid_wobble, vx_of
from tests.sim.test_goo import full_jump, hang_over_post


def seconds_until(flags: np.ndarray) -> str:
    return f"{(flags.argmax() + 1) * TICK:.2f} s"


def running() -> Iterator[tuple[str, str]]:
    world = plain(settle=120)
    yield "At rest", "{:.2f} by {:.2f} tiles".format(*size_of(world))
    speeds = np.array(watch(world, RIGHT, 120, vx_of))
    yield "Speed after one tick", f"{speeds[0]:.1f} tiles/s"
    yield "Run", f"{speeds[-1]:.1f} tiles/s"
    yield "To 90% of that", seconds_until(speeds >= 0.9 * speeds[-1])
    yield (
        "To 10% on release",
        seconds_until(np.less(watch(world, IDLE, 60, vx_of), speeds[-1] / 10)),
    )
    for name, command in (("running", RIGHT), ("melted", OOZE)):
        world = world_from(SLOPE)
        while x_of(world) < 28:
            hold(world, command, 1)
        yield f"Ten tiles past a ten-tile slope, {name}", f"{vx_of(world):.1f} tiles/s"


def jumping() -> Iterator[tuple[str, str]]:
    heights = jumps_mid_wobble(TODAY)
    yield "Full jump", f"{min(heights):.2f} to {max(heights):.2f} tiles"
    yield "Tap of one tick", f"{jump_height(plain(), held=1):.2f} tiles"
    late = max(ticks for ticks in range(1, 15) if _jumps_late(ticks))
    yield "Latest jump after a ledge", f"{late * TICK:.2f} s"
    early = max(ticks for ticks in range(1, 15) if _jumps_early(ticks))
    yield "Earliest jump before landing", f"{early * TICK:.2f} s"


def falling() -> Iterator[tuple[str, str]]:
    world = plain()
    throw(world, (10, 35))
    yield "Top speed of a fall", f"{max(watch(world, IDLE, 130, speed_of)):.1f} tiles/s"
    world = world_from("..S.....^....\n#############")
    while world.leader.alive:
        hold(world, RIGHT, 1)
    yield "Death to control", seconds_until(np.array(watch(world, RIGHT, 60, vx_of)) > 1)


def wobbling() -> Iterator[tuple[str, str]]:
    for size in (1, 3, 8):
        jump, across = full_jump(size), size_of(plain(size=size, settle=150))
        dips = ", ".join(f"{jump.heights[tick]:.0%} at tick {tick}" for tick in jump.dips)
        yield f"Size {size}", f"{across[0]:.2f} by {across[1]:.2f}, and jumps {jump.rise:.2f} tiles"
        yield "  Landing", f"{jump.heights.min():.0%}, and under 85% for {jump.low_ticks} ticks"
        yield "  Further dips", f"{dips}; still to 1% after {jump.moving_ticks * TICK:.2f} s"
        yield "  Taller than wide by 1.3", f"{jump.tall_ticks} ticks"
    yield "Melted on a post, the ends hang", "{:.2f} and {:.2f} tiles".format(*hang_over_post())


def _jumps_late(ticks: int) -> bool:
    world = world_from("..S\n" + "########\n" * 12 + "#" * 40)
    while world.leader.support:
        hold(world, RIGHT, 1)
    hold(world, RIGHT, ticks - 1)
    return "jump" in hold(world, RUN_JUMP, 1)


def _jumps_early(ticks: int) -> bool:
    probe, world = plain(settle=0), plain(settle=0)
    for each in (probe, world):
        throw(each, (10, 8))
    landing = watch(probe, IDLE, 60, lambda w: w.leader.support is not None).index(True)
    hold(world, IDLE, landing - ticks)
    return "jump" in hold(world, JUMP, 30)


if __name__ == "__main__":
    for measures in (running, jumping, falling, wobbling):
        for name, value in measures():
            print(f"{name:42}{value}")
