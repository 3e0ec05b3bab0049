"""Small worlds to test in, and ways to measure the jelly."""

import json
import textwrap
from dataclasses import replace

import numpy as np
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.replay.trace import trace_line
from game.sim.build import build_world
from game.sim.command import Command
from game.sim.step import step
from game.sim.tuning import FIRM, TODAY

RIGHT, LEFT, JUMP, MELT = Command(x=1), Command(x=-1), Command(jump=True), Command(melt=True)


def level_from(picture, **fields):
    """A level from a map. One with no goal gets it out of reach, far overhead."""
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    if "G" not in picture:
        rows = ["G", *[""] * 40, *rows]
    width = max(map(len, rows))
    grid = Grid(tuple(row.ljust(width, ".") for row in reversed(rows)))
    return Level("Test", "meadow", grid, **fields)


def firm_with(beads):
    """The first release's body, which works with a ring of any count."""
    return replace(FIRM, body=replace(FIRM.body, beads=beads))


def world_from(picture, tuning=TODAY, settle=60, **fields):
    world = build_world(level_from(picture, **fields), tuning)
    hold(world, Command(), settle)
    return world


def plain(width=120, **options):
    return world_from("." * 10 + "S\n" + "#" * width, **options)


def unprotected(world):
    """As if the second of safety after its start were over."""
    world.leader.bubble = None
    return world


def hold(world, command, ticks):
    """Hold a command, and return the names of the events."""
    return [event.kind for _ in range(ticks) for event in step(world, command)]


def watch(world, command, ticks, measure):
    """Hold a command, and return a measure of the world after each tick."""
    values = []
    for _ in range(ticks):
        step(world, command)
        values.append(measure(world))
    return values


def throw(world, position, velocity=(0, 0)):
    jelly = world.leader
    jelly.body.place(Vec2d(*position), Vec2d(*velocity))
    jelly.let_go()


def x_of(world):
    return world.leader.centre.x


def y_of(world):
    return world.leader.centre.y


def speed_of(world):
    return world.leader.velocity.length


def size_of(world):
    """Width and height, to the skin."""
    body = world.leader.body
    return np.ptp(body.ring, axis=0) + 2 * body.bead_radius


def area_of(world):
    x, y = world.leader.body.ring.T
    return float((x * np.roll(y, -1) - y * np.roll(x, -1)).sum() / 2)


def is_crossed(world, jelly=None):
    """Whether any two edges of the ring cross."""
    start = (jelly or world.leader).body.ring
    edge = np.concatenate((start[1:], start[:1])) - start
    to_start = start[None] - start[:, None]
    side = edge[:, None, 0] * to_start[..., 1] - edge[:, None, 1] * to_start[..., 0]
    straddles = side * np.roll(side, -1, axis=1) < -1e-12
    return bool((straddles & straddles.T).any())


def is_inside(jelly, other):
    """Whether the other's ring winds round any of its beads. Not by the game's own method."""
    ring, beads = other.body.ring, jelly.body.ring
    if (beads.min(0) > ring.max(0)).any() or (beads.max(0) < ring.min(0)).any():
        return False
    spokes = (ring @ (1, 1j))[None] - (beads @ (1, 1j))[:, None]
    turns = np.angle(np.roll(spokes, -1, axis=1) * spokes.conj()).sum(axis=1)
    return bool((np.abs(turns) > np.pi).any())


def members_in(world):
    return sorted(each for jelly in (*world.jellies, *world.paused_kin) for each in jelly.members)


def pond(width=20, depth=8, bank=0, **options):
    """The surface is at y = depth + 1, from x = 6. The far bank is `bank` tiles above it."""
    above = ["." * (6 + width) + "#" * 12 * (row < bank) for row in reversed(range(max(1, bank)))]
    above[-1] = "..S" + above[-1][3:]
    rows = [*above, *["#" * 6 + "~" * width + "#" * 12] * depth, "#" * (width + 18)]
    return world_from("\n".join(rows), **options)


def surface_of(world, pool=0):
    return world.water.pools[pool].columns.height.copy()


def cosmos(*things, start=None, angle=90, settle=90, size=1):
    """An orbit level, by default with the jelly standing on the first planet at an angle."""
    if start is None:
        home = things[0]
        start = Vec2d(home.radius + home.ocean + 0.8, 0).rotated_degrees(angle) + (home.x, home.y)
    level = Level("Test", "orbit", Grid(()), things, start=tuple(start), goal=(999, 0), size=size)
    world = build_world(level)
    hold(world, Command(), settle)
    return world


def height_of(world, planet=0):
    return world.sky.planets[planet].height_of(world.leader.centre)


def trace_of(run, events):
    """A tick's line, as its reader gets it."""
    return json.loads(trace_line(run, events))
