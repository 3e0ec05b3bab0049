"""Buoyancy and drag on loose bodies. The jelly's own dealings with water are in `swimming`."""

import numpy as np
from pymunk import Vec2d

from game.sim.gravity import field_at
from game.sim.physics import Floats
from game.sim.tuning import TICK
from game.sim.water.contact import LOOK_AHEAD, Immersion, immerse
from game.sim.water.pools import Pool
from game.sim.water.splashes import splash_if_crossing
from game.sim.water.state import Floater, Water
from game.sim.world import World

_AT_REST = 0.003  # tiles and radians
_TICKS_TO_DOZE = 30
_QUARTER_TURN = np.array([[-1.0], [1.0]])  # (y, x) times this is (x, y) turned counter-clockwise


def float_bodies(world: World) -> None:
    water, physics = world.water, world.physics
    if not (water.pools and len(water.awake)):
        return
    awake, rows = water.awake, water.rows[water.awake]
    state = physics.state.take(rows, 0)
    wettable = _touching(water, state, water.radii[awake])
    moved = np.abs(state[:, :3] - water.last_poses.take(awake, 0)) > _AT_REST
    stirring = moved[:, 0] | moved[:, 1] | moved[:, 2]
    water.last_poses[awake[stirring]] = state[stirring, :3]
    for place, pool in wettable:
        stirring[place] |= not pool.columns.calm
    water.idle_ticks[awake] = idle = (water.idle_ticks[awake] + 1) * ~stirring
    for index in awake[idle == _TICKS_TO_DOZE].tolist():
        _doze(world, water.floaters[index], int(water.rows[index]))
    physics.steady[rows[idle < _TICKS_TO_DOZE]] = 0.0
    for place, pool in wettable:
        if idle[place] < _TICKS_TO_DOZE:
            _float(world, pool, water.floaters[awake[place]], int(rows[place]))


def _doze(world: World, floater: Floater, row: int) -> None:
    """A body at rest on calm water is held there by a fixed force, and costs nothing more."""
    lift = -field_at(world, floater.body.position)
    if (lift - tuple(world.physics.steady[row, :2])).length < 0.05 * lift.length:
        world.physics.steady[row] = *lift, 0.0
        floater.body.velocity, floater.body.angular_velocity = (0.0, 0.0), 0.0


def _touching(water: Water, state: Floats, radii: Floats) -> list[tuple[int, Pool]]:
    """Each of these bodies, by its place among them, with each pool that could reach it."""
    x, y, reach = state[:, 0], state[:, 1], radii + 0.5
    left, bottom, right, top = water.bounds.T[:, :, None]
    near = (x + reach > left) & (x - reach < right) & (y + reach > bottom) & (y - reach < top)
    pools, places = (part.tolist() for part in near.nonzero())
    return [(place, water.pools[pool]) for place, pool in sorted(zip(places, pools, strict=True))]


def _float(world: World, pool: Pool, floater: Floater, row: int) -> None:
    hull = floater.hull
    x, y, _, vx, vy, spin = world.physics.state[row].tolist()
    centre, velocity = Vec2d(x, y), Vec2d(vx, vy)
    offsets = hull.patches
    if hull.turns:
        cos, sin = floater.body.rotation_vector
        ahead = spin * LOOK_AHEAD
        cos, sin = cos - sin * ahead, sin + cos * ahead
        offsets = offsets * cos + offsets[::-1] * _QUARTER_TURN * sin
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
