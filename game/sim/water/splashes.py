"""Craters, droplets and waves, and the stepping of every surface that they have stirred."""

import math

import numpy as np
from pymunk import Vec2d

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.planets.gravity import field_at
from game.sim.tuning import TICK
from game.sim.water.columns import PER_TILE
from game.sim.water.pools import NO_COLUMN, Pool
from game.sim.water.state import Droplet
from game.sim.world import World

_GENTLEST = 3.0  # tiles/s; a slower crossing only ripples
_FULL_SPLASH = 24.0  # speed times the root of the radius
_MOST_DROPLETS = 80
_WAVE_RANGE = 30.0  # tiles from the jelly; no one sees waves beyond it


def splash_if_crossing(
    world: World,
    pool: Pool,
    before: float,
    now: float,
    centre: Vec2d,
    velocity: Vec2d,
    radius: float,
) -> None:
    """`before` and `now` are the share of a body that is under water."""
    entering, leaving = before < 0.05 <= now, before > 0.45 >= now
    if entering or leaving:
        speed = abs(velocity.dot(field_at(world, centre).normalized()))
        if speed > _GENTLEST * (1 if entering else 2):
            splash(world, pool, centre, speed * (1 if entering else -0.6), radius, velocity)


def splash(
    world: World, pool: Pool, place: Vec2d, speed: float, radius: float, carried: Vec2d
) -> None:
    """A crater and its droplets, for something that goes in at `speed` (out, if negative)."""
    column = int(pool.sound(np.array([place]))[1][0])
    if column == NO_COLUMN:
        return
    water, dice = world.water, world.water.dice
    strength = min(1.0, abs(speed) * math.sqrt(radius) / _FULL_SPLASH)
    reach = min(16, max(2, round((radius + 0.3) * PER_TILE)))
    pool.columns.dent(column, reach, math.copysign(strength * world.tuning.water.crater, speed))
    water.wake(pool)
    top = Vec2d(*pool.surface(pool.columns.height)[column].tolist())
    world.emit(EventKind.SPLASH, top, strength)

    gravity = field_at(world, top)
    up, along = -gravity.normalized(), gravity.normalized().perpendicular()
    for _ in range(min(round(3 + 17 * strength), _MOST_DROPLETS - len(water.droplets))):
        side = dice.between(-1, 1)
        velocity = (up * dice.between(0.45, 1) + along * side * 0.42) * (7 + 11 * strength)
        velocity += along * (carried.dot(along) * 0.25)
        start = top + along * (side * min(radius, 3.0)) + up * 0.2
        size = dice.between(0.06, 0.1 + 0.09 * strength)
        water.droplets.append(Droplet(pool, start, velocity, gravity, size))


def poke(world: World, command: Command) -> None:
    """A click on the water splashes the surface there."""
    if command.pointer and not world.previous_command.pointer:
        place = Vec2d(*command.pointer)
        for pool in world.water.pools_near(place, 0.0):
            if pool.sound(np.array([place]))[0][0] > -0.6:
                splash(world, pool, place, 17.0, 0.6, Vec2d.zero())


def move_water(world: World) -> None:
    water = world.water
    if world.level.waves:
        _raise_waves(world)
    if water.droplets:
        _fly_droplets(world)
    for pool in water.stirred:
        pool.columns.step(world.tuning.water)
        if world.tick % 15 == 0:
            pool.columns.settle()
    water.stirred = [pool for pool in water.stirred if not pool.columns.calm]


def _raise_waves(world: World) -> None:
    dice = world.water.dice
    for pool in world.water.pools_near(world.jelly.centre, _WAVE_RANGE):
        count = len(pool.columns)
        if dice.chance(count / 900):
            speed = dice.between(-1, 1) * world.level.waves * world.tuning.water.swell
            pool.columns.dent(dice.roll(0, count - 1), dice.roll(5, 9), speed)
            world.water.wake(pool)


def _fly_droplets(world: World) -> None:
    water = world.water
    for drop in water.droplets:
        (x, y), (vx, vy), (ax, ay) = drop.position, drop.velocity, drop.gravity
        vx, vy = vx + ax * TICK, vy + ay * TICK
        x, y = x + vx * TICK, y + vy * TICK
        drop.position, drop.velocity = Vec2d(x, y), Vec2d(vx, vy)
        drop.ticks_left = 0 if world.level.grid.is_inside_ground(x, y) else drop.ticks_left - 1
    for pool in dict.fromkeys(drop.pool for drop in water.droplets):
        drops = [drop for drop in water.droplets if drop.pool is pool]
        xs, ys = zip(*(drop.position for drop in drops), strict=True)
        depths, columns = pool.sound_at(np.array(xs), np.array(ys))
        for drop, depth, column in zip(drops, depths.tolist(), columns.tolist(), strict=True):
            if depth > 0 and drop.velocity.dot(drop.gravity) > 0:
                drop.ticks_left = 0
                if column != NO_COLUMN:
                    pool.columns.dent(column, 2, drop.size * world.tuning.water.drip)
                    water.wake(pool)
    water.droplets = [drop for drop in water.droplets if drop.ticks_left > 0]
