"""A workbench for machines: a long floor, whose top is at y = 1."""

from pymunk import Vec2d

from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import hold, world_from

RETRY, LEAVE = Command(retry=True), Command(y=-1, split=True)


def floor(*things, length=60, flags=(), roof=0, settle=30, **fields):
    """The jelly starts at x = 10.5. A `roof` is at that height, from x = 15."""
    row = "".join("S" if x == 10 else "C" if x in flags else "." for x in range(length))
    above = ["." * 15 + "#" * (length - 15), *["."] * (roof - 2)] if roof else []
    return world_from(
        "\n".join([*above, row, "#" * length]), things=things, settle=settle, **fields
    )


def toy_of(world, kind, index=0):
    return [toy for toy in world.toys if isinstance(toy.spec, kind)][index]


def switches(world, command, ticks):
    """Hold a command, and return the names of the machines' events."""
    return [event.kind for _ in range(ticks) for event in step(world, command) if event.machine]


def go_to(world, x):
    """And stop there."""
    for _ in range(1500):
        if abs(short := x - world.leader.centre.x) < 0.2 and world.leader.velocity.length < 1:
            return
        step(world, Command(x=max(-1, min(1, short / 2))))
    raise AssertionError(f"it got only to {world.leader.centre}")


def retry(world):
    """Up to the tick in which it is back."""
    hold(world, RETRY, 1)
    while world.leader.is_gone:
        step(world, IDLE)


def leave_one(world):
    hold(world, LEAVE, 3)
    hold(world, IDLE, 30)


def move(world, toy, place):
    toy.body.position, toy.body.velocity = Vec2d(*place), (0, 0)
    world.physics.read_one(toy.body)
