"""Buoyancy and drag on loose bodies. The jelly's own dealings with water are in `swimming`."""

import numpy as np
from pymunk import Vec2d

from game.sim.gravity import field_at
from game.sim.tuning import TICK
from game.sim.water.contact import LOOK_AHEAD, Immersion, immerse
from game.sim.water.pools import Pool
from game.sim.water.splashes import splash_if_crossing
from game.sim.water.state import Floater
from game.sim.world import World

_AT_REST = 0.003  # tiles and radians
_TICKS_TO_DOZE = 30


def float_bodies(world: World) -> None:
    water, physics = world.water, world.physics
    if not (water.pools and water.floaters):
        return
    state = physics.state[water.rows]
    stirring = (np.abs(state[:, :3] - water.last_poses) > _AT_REST).any(axis=1)
    water.last_poses[stirring] = state[stirring, :3]
    for pool in water.stirred:
        stirring |= _touching(np.array([pool.bounds]), state, water.radii)[:, 0]
    water.idle_ticks = np.where(stirring, 0, water.idle_ticks + 1)
    for index in (water.idle_ticks == _TICKS_TO_DOZE).nonzero()[0].tolist():
        _doze(world, water.floaters[index], int(water.rows[index]))
    active = (water.idle_ticks < _TICKS_TO_DOZE).nonzero()[0]
    if not len(active):
        return
    physics.steady[water.rows[active]] = 0.0
    near = _touching(water.bounds, state[active], water.radii[active])
    for place, pool_index in zip(*(part.tolist() for part in near.nonzero()), strict=True):
        index = active[place]
        _float(world, water.pools[pool_index], water.floaters[index], int(water.rows[index]))


def _doze(world: World, floater: Floater, row: int) -> None:
    """A body at rest on calm water is held there by a fixed force, and costs nothing more."""
    lift = -field_at(world, floater.body.position)
    if (lift - tuple(world.physics.steady[row, :2])).length < 0.05 * lift.length:
        world.physics.steady[row] = *lift, 0.0
        floater.body.velocity, floater.body.angular_velocity = (0.0, 0.0), 0.0


def _touching(bounds: np.ndarray, state: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """A row for each body and a column for each pool."""
    x, y, reach = state[:, :1], state[:, 1:2], radii[:, None] + 0.5
    left, bottom, right, top = bounds.T
    near: np.ndarray = (x > left - reach) & (x < right + reach)
    near &= (y > bottom - reach) & (y < top + reach)
    return near


def _float(world: World, pool: Pool, floater: Floater, row: int) -> None:
    hull = floater.hull
    x, y, _, vx, vy, spin = world.physics.state[row].tolist()
    centre, velocity = Vec2d(x, y), Vec2d(vx, vy)
    offsets = hull.patches
    if hull.turns:
        cos, sin = floater.body.rotation_vector
        ahead = spin * LOOK_AHEAD
        cos, sin = cos - sin * ahead, sin + cos * ahead
        offsets = offsets * cos + offsets[:, ::-1] * (-sin, sin)
    gravity = field_at(world, centre)
    wet = immerse(world, pool, hull, offsets, centre, velocity, -gravity.normalized())
    share = wet.share if wet else 0.0
    splash_if_crossing(
        world, pool, floater.wet.get(pool, 0.0), share, centre, velocity, hull.radius
    )
    floater.wet[pool] = share
    if wet:
        world.physics.steady[row] += _accelerations(
            world, floater, wet, gravity, velocity - pool.velocity, spin
        )


def _accelerations(
    world: World, floater: Floater, wet: Immersion, gravity: Vec2d, velocity: Vec2d, spin: float
) -> tuple[float, float, float]:
    tuning, body = world.tuning.water, floater.body
    lift = -gravity * wet.area  # water has a density of 1
    drag = tuning.drag + tuning.speed_drag * velocity.length
    # As shares of the speed lost in a tick, kept under 1 so that a light body cannot overshoot.
    slowing, unwinding = (
        amount / (1 + amount * TICK)
        for amount in (drag * wet.area / body.mass, tuning.spin_drag * wet.spread / body.moment)
    )
    x, y = lift / body.mass - velocity * slowing
    righting = wet.centre.cross(lift) / body.moment if floater.hull.turns else 0.0
    return x, y, righting - spin * unwinding
