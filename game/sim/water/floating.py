"""Buoyancy and drag on loose bodies. A jelly's own dealings with water are in `swimming`."""

import numpy as np
from pymunk import Vec2d

from game.sim.physics.engine import Floats
from game.sim.physics.loose import Hull, LooseBody
from game.sim.planets.gravity import field_at
from game.sim.tuning import TICK
from game.sim.water.contact import FORCE_LEAD, immerse
from game.sim.water.pools import Pool
from game.sim.water.splashes import Mover, splash_if_crossing
from game.sim.water.state import Floater, Triple
from game.sim.world import World

_QUARTER_TURN = np.array([[-1.0], [1.0]])  # (y, x) times this is (x, y) turned counter-clockwise


def float_bodies(world: World) -> None:
    water, physics, tuning = world.water, world.physics, world.tuning.water
    if not (water.pools and world.loose.awake.bodies):
        return
    reached = water.reached(world.loose.awake, physics.state)
    for loose in water.idle_ticks.keys() - reached.keys():
        del water.idle_ticks[loose]
        physics.lasting_acceleration[loose.row] = 0.0
    for loose, pools in reached.items():
        state = physics.state[loose.row].tolist()
        has_moved = _has_moved(water.floaters[loose], state, tuning.doze_distance)
        is_idle = not has_moved and all(pool.is_calm_near(state[0]) for pool in pools)
        idle = water.idle_ticks[loose] = water.idle_ticks.get(loose, 0) + 1 if is_idle else 0
        if idle == tuning.doze_ticks:
            _doze(world, loose)
        elif idle < tuning.doze_ticks:
            ax = ay = turn = 0.0
            for pool in pools:
                x, y, spin = _float(world, pool, loose, state)
                ax, ay, turn = ax + x, ay + y, turn + spin
            physics.lasting_acceleration[loose.row] = ax, ay, turn


def _has_moved(floater: Floater, state: list[float], least: float) -> bool:
    """Since it was last seen to, so that a slow drift counts in the end."""
    (x, y, angle, *_), (last_x, last_y, last_angle) = state, floater.last_pose
    if moved := max(abs(x - last_x), abs(y - last_y), abs(angle - last_angle)) > least:
        floater.last_pose = x, y, angle
    return moved


def _doze(world: World, loose: LooseBody) -> None:
    """A body at rest on calm water is held there by a fixed force, and costs nothing more."""
    lift = -field_at(world, loose.body.position)
    held = world.physics.lasting_acceleration[loose.row]
    if (lift - tuple(held[:2])).length < world.tuning.water.doze_balance * lift.length:
        held[:] = *lift, 0.0
        loose.body.velocity, loose.body.angular_velocity = (0.0, 0.0), 0.0


def _float(world: World, pool: Pool, loose: LooseBody, state: list[float]) -> Triple:
    """The body's acceleration along x and y, and of its spin."""
    hull, shares = loose.hull, world.water.floaters[loose].wet
    x, y, _, vx, vy, spin = state
    centre, velocity = Vec2d(x, y), Vec2d(vx, vy)
    offsets = hull.patches
    if hull.turns:
        cos, sin = loose.body.rotation_vector
        ahead = spin * FORCE_LEAD
        cos, sin = cos - sin * ahead, sin + cos * ahead
        offsets = offsets * cos + offsets[::-1] * _QUARTER_TURN * sin
    inertia = loose.body.mass, loose.body.moment
    return float_hull(world, pool, hull, offsets, shares, (centre, velocity, spin), inertia)


def float_hull(
    world: World,
    pool: Pool,
    hull: Hull,
    offsets: Floats,
    shares: dict[Pool, float],
    motion: tuple[Vec2d, Vec2d, float],
    inertia: tuple[float, float],
) -> Triple:
    """The same for any body, from its centre, velocity and spin, and its mass and moment.

    `offsets` are its patches as it is now turned, and `shares` is kept up with how wet it is.
    """
    (centre, velocity, spin), (mass, moment), tuning = motion, inertia, world.tuning.water
    gravity = field_at(world, centre)
    wet = immerse(world, pool, hull, offsets, centre, velocity, -gravity.normalized())
    share = wet.share if wet else 0.0
    mover = Mover(centre, velocity, hull.radius)
    splash_if_crossing(world, pool, mover, shares.get(pool, 0.0), share)
    shares[pool] = share
    pelted = pelting(world, pool, mover, mass)
    if wet is None:
        return pelted.x, pelted.y, 0.0
    velocity -= wet.velocity
    lift_x, lift_y = -gravity.x * wet.area, -gravity.y * wet.area  # water has a density of 1
    drag = (tuning.drag + tuning.speed_drag * velocity.length) * wet.area / mass
    spin_drag = tuning.spin_drag * wet.spread / moment
    # As shares of the speed lost in a tick, kept under 1 so that a light body cannot overshoot.
    slowing, unwinding = drag / (1 + drag * TICK), spin_drag / (1 + spin_drag * TICK)
    righting = wet.centre.cross((lift_x, lift_y)) / moment if hull.turns else 0.0
    return (
        lift_x / mass - velocity.x * slowing + pelted.x,
        lift_y / mass - velocity.y * slowing + pelted.y,
        righting - spin * unwinding,
    )


def pelting(world: World, pool: Pool, mover: Mover, mass: float) -> Vec2d:
    """Its acceleration by falling water."""
    push = pool.downpour(mover.centre, mover.radius, mover.velocity) / mass
    hardest = world.tuning.flow.hardest_pelting
    return push if push.length <= hardest else push * (hardest / push.length)
