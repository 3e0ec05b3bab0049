"""Nothing stays inside the jelly, and none of the jelly stays inside the ground."""

import numpy as np
from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.world import World

_NEAR = 1.3  # tiles; the farthest that the ring reaches from the centre
_CRASH = 12.0  # tiles/s of change in one tick
_TICKS_TO_SURFACE = 2  # in which the physics nearly always pushes a bead out by itself


def evict(world: World) -> None:
    """A small, fast body can slip between two beads within one substep. Put it back outside."""
    water, jelly = world.water, world.jelly
    if not len(water.awake):
        return
    state = world.physics.state.take(water.awake_rows, 0)
    dx, dy = state[:, 0] - jelly.centre.x, state[:, 1] - jelly.centre.y
    for index in water.awake[dx * dx + dy * dy < _NEAR * _NEAR].tolist():
        floater = water.floaters[index]
        offset = floater.body.position - jelly.centre
        spoke = _spoke_toward(jelly, offset)
        if offset.length < spoke.length - 0.03:
            way = jelly.up if spoke.dot(jelly.up) < 0 and jelly.support else spoke.normalized()
            skin = (jelly.body.leading_bead(way) - jelly.centre).dot(way) + jelly.body.bead_radius
            floater.body.position = jelly.centre + way * (skin + floater.hull.radius)
            floater.body.velocity = jelly.velocity + way * 3
            world.physics.read_one(floater.body)


def unbury(world: World) -> None:
    """A crash can drive a bead under the seam of two colliders, where neither pushes it up."""
    jelly, grid = world.jelly, world.level.grid
    has_crashed = (jelly.velocity - jelly.velocity_before).length > _CRASH
    jelly.ticks_since_crash = 0 if has_crashed else jelly.ticks_since_crash + 1
    if jelly.ticks_since_crash != _TICKS_TO_SURFACE or not grid.rows:
        return
    for bead, (x, y) in zip(jelly.body.beads, jelly.body.ring.tolist(), strict=True):
        if grid.is_inside_ground(x, y):
            inward = (Vec2d(x, y).interpolate_to(jelly.centre, n / 10) for n in range(1, 10))
            if place := next((p for p in inward if not grid.is_inside_ground(*p)), None):
                bead.body.position = place
                world.physics.read_one(bead.body)


def _spoke_toward(jelly: Jelly, offset: Vec2d) -> Vec2d:
    ring = jelly.body.ring
    x, y = ring[:, 0] - jelly.centre.x, ring[:, 1] - jelly.centre.y
    best = ((x * offset.x + y * offset.y) / (np.sqrt(x * x + y * y) + 1e-12)).argmax()
    return Vec2d(float(x[best]), float(y[best]))
