"""Craters, droplets and waves, and the stepping of every surface that they have stirred."""

import math
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.level.ground.shores import PER_TILE
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.planets.gravity import field_at
from game.sim.tuning import TICK
from game.sim.water.pools import NO_COLUMN, Pool
from game.sim.water.state import Droplet
from game.sim.world import World

_CRATER_MARGIN = 0.3  # tiles past the body
_CRATER_COLUMNS = 2, 16  # to each side: the least and the most
_CLICK_HEIGHT = 0.6  # tiles above the surface that still count as on the water
_WAVE_COLUMNS = 5, 9
_SETTLING_TICKS = 15  # between looks at whether a pool is calm


class Mover(NamedTuple):
    """What makes a splash."""

    centre: Vec2d
    velocity: Vec2d
    radius: float
    jelly: Jelly | None = None


def splash_if_crossing(world: World, pool: Pool, mover: Mover, before: float, now: float) -> None:
    """`before` and `now` are the share of it that is under water."""
    tuning = world.tuning.water
    entering, leaving = before < tuning.entering_share <= now, before > tuning.leaving_share >= now
    if entering or leaving:
        speed = abs(mover.velocity.dot(field_at(world, mover.centre).normalized()))
        if speed > tuning.gentlest_splash * (1 if entering else 2):
            splash(world, pool, mover, speed * (1 if entering else -tuning.leaving_splash))


def splash(world: World, pool: Pool, mover: Mover, speed: float) -> None:
    """A crater and its droplets, for something that goes in at `speed` (out, if negative)."""
    _, column = pool.depth_at(mover.centre)
    if column == NO_COLUMN:
        return
    tuning, (least, most) = world.tuning.water, _CRATER_COLUMNS
    strength = min(1.0, abs(speed) * math.sqrt(mover.radius) / tuning.full_splash)
    reach = min(most, max(least, round((mover.radius + _CRATER_MARGIN) * PER_TILE)))
    bulk = math.sqrt(mover.jelly.scale) if mover.jelly else 1.0
    pool.columns.dent(column, reach, math.copysign(strength * bulk * tuning.crater, speed))
    world.water.note_stirred(pool)
    top = Vec2d(*pool.surface(pool.columns.height)[column].tolist())
    world.emit(EventKind.SPLASH, mover.jelly, top, strength)
    _throw_droplets(world, pool, mover, top, strength * bulk)


def _throw_droplets(world: World, pool: Pool, mover: Mover, top: Vec2d, strength: float) -> None:
    """A fan that is fuller, faster and coarser the stronger the splash."""
    water, dice, gravity = world.water, world.water.dice, field_at(world, top)
    up, along = -gravity.normalized(), gravity.normalized().perpendicular()
    room = world.tuning.water.most_droplets - len(water.droplets)
    for _ in range(min(round(3 + 17 * strength), room)):
        side = dice.between(-1, 1)
        velocity = (up * dice.between(0.45, 1) + along * side * 0.42) * (7 + 11 * strength)
        velocity += along * (mover.velocity.dot(along) * 0.25)
        start = top + along * (side * min(mover.radius, 3.0)) + up * 0.2
        size = dice.between(0.06, 0.1 + 0.09 * strength)
        water.droplets.append(Droplet(pool, start, velocity, gravity, size))


def poke(world: World) -> None:
    """A click on the water splashes the surface there."""
    for player in world.players:
        if player.command.pointer and not player.previous_command.pointer:
            place, (speed, radius) = Vec2d(*player.command.pointer), world.tuning.water.click
            for pool in world.water.pools_near(place, 0.0):
                if pool.depth_at(place)[0] > -_CLICK_HEIGHT:
                    splash(world, pool, Mover(place, Vec2d.zero(), radius), speed)


def move_water(world: World) -> None:
    water = world.water
    if world.level.waves:
        _raise_waves(world)
    if water.droplets:
        _fly_droplets(world)
    for pool in water.stirred:
        pool.columns.step(world.tuning.water)
        if world.tick % _SETTLING_TICKS == 0:
            pool.columns.settle()
    water.stirred = [pool for pool in water.stirred if not pool.columns.calm]


def _raise_waves(world: World) -> None:
    dice, tuning = world.water.dice, world.tuning.water
    seen = (world.water.pools_near(jelly.centre, tuning.wave_range) for jelly in world.jellies)
    for pool in dict.fromkeys(pool for pools in seen for pool in pools):
        count = len(pool.columns)
        if dice.chance(count / tuning.columns_per_wave):
            speed = dice.between(-1, 1) * world.level.waves * tuning.swell
            pool.columns.dent(dice.roll(0, count - 1), dice.roll(*_WAVE_COLUMNS), speed)
            world.water.note_stirred(pool)


def _fly_droplets(world: World) -> None:
    water = world.water
    for drop in water.droplets:
        (x, y), (vx, vy), (ax, ay) = drop.position, drop.velocity, drop.gravity
        vx, vy = vx + ax * TICK, vy + ay * TICK
        x, y = x + vx * TICK, y + vy * TICK
        drop.position, drop.velocity = Vec2d(x, y), Vec2d(vx, vy)
        drop.ticks_left = 0 if world.level.terrain.is_inside(x, y) else drop.ticks_left - 1
    for pool in dict.fromkeys(drop.pool for drop in water.droplets):
        drops = [drop for drop in water.droplets if drop.pool is pool]
        xs, ys = zip(*(drop.position for drop in drops), strict=True)
        depths, columns = pool.depths_at(np.array(xs), np.array(ys))
        for drop, depth, column in zip(drops, depths.tolist(), columns.tolist(), strict=True):
            if depth > 0 and drop.velocity.dot(drop.gravity) > 0:
                drop.ticks_left = 0
                if column != NO_COLUMN:
                    pool.columns.dent(column, 2, drop.size * world.tuning.water.drip)
                    water.note_stirred(pool)
    water.droplets = [drop for drop in water.droplets if drop.ticks_left > 0]
