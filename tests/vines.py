"""Levels with vines in them, and ways to take hold."""

import dataclasses
import itertools

from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Vine
from game.sim.build import build_world
from game.sim.command import Command
from game.sim.step import step
from tests.scenes import throw

STICK, UP, DOWN = Command(stick=True), Command(y=1, stick=True), Command(y=-1, stick=True)


def hall(*things, boxes=(), floor=(0, 0, 70, 2), start=(5, 4), goal=(68, 44), **fields):
    """70 tiles by 48. Each box is left, bottom, right and top, and then its cell if it is not #."""
    rows = [["."] * 70 for _ in range(48)]
    for left, bottom, right, top, *cell in (floor, *boxes):
        for row in rows[bottom:top]:
            row[left:right] = (cell or ["#"]) * (right - left)
    grid = Grid(tuple(map("".join, rows)))
    return Level(
        "Test", fields.pop("world", "meadow"), grid, things, start=start, goal=goal, **fields
    )


def holding(*things, at, velocity=(0, 0), ticks=60, **fields):
    """A world whose jelly has been put at a place, with Stick held."""
    world = build_world(hall(*things, **fields))
    world.leader.bubble = None
    throw(world, at, velocity)
    for _ in range(ticks):
        step(world, STICK)
    return world


def overgrown(dice, level):
    """With vines all along its route, hung and slung anyhow."""
    vines = []
    for hint in (dice.pick(level.route) for _ in range(14)):
        span = (dice.between(-12, 12), dice.between(-5, 5)) if dice.chance(0.3) else (0, 0)
        x, y = hint.x + dice.between(-1, 1) - span[0] / 2, hint.y + dice.between(0, 7)
        vines.append(Vine(x, y, dice.between(2, 16), *span))
    return dataclasses.replace(level, things=(*level.things, *vines))


def pumping(world):
    return Command(x=1 if world.leader.velocity.x >= 0 else -1, stick=True)


def length_of(vine):
    places = [Vec2d(knot.x, knot.y) for knot in vine.rope.knots]
    return sum((b - a).length for a, b in itertools.pairwise(places))
