"""Prints the measured column of the feel table in docs/physics.md."""

import os

os.environ["PYGLET_AUDIO"] = "silent"  # before arcade is imported

from collections.abc import Iterator

import numpy as np

from game.sim.command import IDLE
from game.sim.tuning import TICK, TODAY
from tests.scenes import JUMP, RIGHT, hold, plain, size_of, speed_of, throw, watch, world_from, x_of
from tests.sim.test_feel import OOZE, RUN_JUMP, SLOPE, jump_height, jumps_mid_wobble, vx_of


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
    world = plain(settle=120)
    resting = size_of(world)[1]
    hold(world, JUMP, 40)
    heights = np.array(watch(world, IDLE, 160, lambda w: size_of(w)[1])) / resting
    moving = (np.abs(heights - 1) > 0.01).nonzero()[0][-1] - heights.argmin()
    yield "Squash on landing", f"{heights.min():.0%}, still to 1% after {moving * TICK:.2f} s"
    world = world_from("..S.....^....\n#############")
    while world.leader.alive:
        hold(world, RIGHT, 1)
    yield "Death to control", seconds_until(np.array(watch(world, RIGHT, 60, vx_of)) > 1)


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
    for measures in (running, jumping, falling):
        for name, value in measures():
            print(f"{name:42}{value}")
