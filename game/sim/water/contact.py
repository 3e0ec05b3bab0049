"""Where a hull meets a pool: how much is under, and how it stirs the surface."""

from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.sim.physics.engine import Floats, total
from game.sim.tuning import TICK
from game.sim.water.pools import NO_COLUMN, Pool
from game.sim.water.state import Hull
from game.sim.world import World

LOOK_AHEAD = 0.75 * TICK  # to the middle of the forces' action; see `Physics.heading_to`
_STILL = 0.25  # tiles/s; anything slower leaves the water be, so that floating things come to rest


class Immersion(NamedTuple):
    pool: Pool
    area: float  # under water
    share: float  # of the whole hull
    centre: Vec2d  # of that area, from the body's centre
    spread: float  # its second moment, which is what resists spin
    depth: float  # of the hull as a whole


def immerse(
    world: World, pool: Pool, hull: Hull, offsets: Floats, centre: Vec2d, velocity: Vec2d, up: Vec2d
) -> Immersion | None:
    """`offsets` are the hull's patches as it is now turned."""
    x, y = offsets[0], offsets[1]
    ahead_x, ahead_y = centre.x + velocity.x * LOOK_AHEAD, centre.y + velocity.y * LOOK_AHEAD
    depths, columns = pool.sound_at(x + ahead_x, y + ahead_y)
    wet = np.minimum(np.maximum(depths / hull.grain + 0.5, 0.0), 1.0) * hull.areas
    area = float(total(wet))
    if area <= 0:
        return None
    velocity -= pool.velocity
    if velocity.length > _STILL and len(pool.columns):
        nearness = np.maximum(1 - np.abs(depths) / 0.6, 0.0) * hull.areas * (columns != NO_COLUMN)
        if np.count_nonzero(nearness):
            _stir(world, pool, columns, nearness, offsets, velocity, up)
    moments = total(np.array((x, y, x * x + y * y, depths)) * wet, 1)
    across, upward, spread, depth = moments.tolist()
    middle = Vec2d(across / area, upward / area)
    return Immersion(pool, area, min(1.0, area / hull.area), middle, spread, depth / area)


def _stir(
    world: World,
    pool: Pool,
    columns: np.ndarray,
    nearness: Floats,
    offsets: Floats,
    velocity: Vec2d,
    up: Vec2d,
) -> None:
    """Drag the surface up or down with the hull, and heap it ahead of one that moves along."""
    tuning, surface = world.tuning.water, pool.columns
    along = (velocity - up * velocity.dot(up)) * tuning.wake
    ahead = np.minimum(np.maximum(offsets[0] * along.x + offsets[1] * along.y, -4.0), 4.0)
    wanted = (ahead + velocity.dot(up) * tuning.follow) * TICK
    columns = np.maximum(columns, 0)
    weight = np.bincount(columns, nearness, len(surface)) * tuning.grip
    pull = np.bincount(columns, nearness * wanted, len(surface)) * tuning.grip
    surface.stir((pull - weight * surface.speed) / (1 + weight))
    world.water.wake(pool)
