"""Buoyancy and drag on loose bodies. The jelly's own dealings with water are in `swimming`."""

import numpy as np
from pymunk import Vec2d

from game.sim.planets.gravity import field_at
from game.sim.tuning import TICK
from game.sim.water.contact import LOOK_AHEAD, Immersion, immerse
from game.sim.water.pools import Pool
from game.sim.water.splashes import splash_if_crossing
from game.sim.water.state import Floater, Triple
from game.sim.world import World

_AT_REST = 0.003  # tiles and radians
_TICKS_TO_DOZE = 30
_QUARTER_TURN = np.array([[-1.0], [1.0]])  # (y, x) times this is (x, y) turned counter-clockwise


def float_bodies(world: World) -> None:
    water, physics = world.water, world.physics
    if not (water.pools and len(water.awake)):
        return
    reached = water.reached(physics.state)
    for index in water.idle_ticks.keys() - reached.keys():
        del water.idle_ticks[index]
        physics.steady[water.rows[index]] = 0.0
    for index, pools in reached.items():
        floater, row = water.floaters[index], water.rows.item(index)
        state = physics.state[row].tolist()
        is_idle = not _has_moved(floater, state) and all(pool.columns.calm for pool in pools)
        idle = water.idle_ticks[index] = water.idle_ticks.get(index, 0) + 1 if is_idle else 0
        if idle == _TICKS_TO_DOZE:
            _doze(world, floater, row)
        elif idle < _TICKS_TO_DOZE:
            ax = ay = turn = 0.0
            for pool in pools:
                x, y, spin = _float(world, pool, floater, state)
                ax, ay, turn = ax + x, ay + y, turn + spin
            physics.steady[row] = ax, ay, turn


def _has_moved(floater: Floater, state: list[float]) -> bool:
    """Since it was last seen to, so that a slow drift counts in the end."""
    (x, y, angle, *_), (last_x, last_y, last_angle) = state, floater.last_pose
    if moved := max(abs(x - last_x), abs(y - last_y), abs(angle - last_angle)) > _AT_REST:
        floater.last_pose = x, y, angle
    return moved


def _doze(world: World, floater: Floater, row: int) -> None:
    """A body at rest on calm water is held there by a fixed force, and costs nothing more."""
    lift = -field_at(world, floater.body.position)
    if (lift - tuple(world.physics.steady[row, :2])).length < 0.05 * lift.length:
        world.physics.steady[row] = *lift, 0.0
        floater.body.velocity, floater.body.angular_velocity = (0.0, 0.0), 0.0


def _float(world: World, pool: Pool, floater: Floater, state: list[float]) -> Triple:
    """The body's acceleration along x and y, and of its spin."""
    hull = floater.hull
    x, y, _, vx, vy, spin = state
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
    if wet is None:
        return 0.0, 0.0, 0.0
    return _accelerations(world, floater, wet, gravity, velocity - pool.velocity, spin)


def _accelerations(
    world: World, floater: Floater, wet: Immersion, gravity: Vec2d, velocity: Vec2d, spin: float
) -> Triple:
    tuning, body = world.tuning.water, floater.body
    mass, moment = body.mass, body.moment
    lift_x, lift_y = -gravity.x * wet.area, -gravity.y * wet.area  # water has a density of 1
    drag = (tuning.drag + tuning.speed_drag * velocity.length) * wet.area / mass
    spin_drag = tuning.spin_drag * wet.spread / moment
    # As shares of the speed lost in a tick, kept under 1 so that a light body cannot overshoot.
    slowing, unwinding = drag / (1 + drag * TICK), spin_drag / (1 + spin_drag * TICK)
    righting = wet.centre.cross((lift_x, lift_y)) / moment if floater.hull.turns else 0.0
    return (
        lift_x / mass - velocity.x * slowing,
        lift_y / mass - velocity.y * slowing,
        righting - spin * unwinding,
    )
