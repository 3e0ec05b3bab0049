"""Where a hull meets a pool: how much is under, and how it stirs the surface."""

from dataclasses import dataclass

import numpy as np
from pymunk import Vec2d

from game.sim.physics import Floats
from game.sim.tuning import TICK
from game.sim.water.pools import NO_COLUMN, Pool
from game.sim.water.state import Hull
from game.sim.world import World

LOOK_AHEAD = 0.75 * TICK  # to the middle of the forces' action; see `Physics.heading_to`
_STILL = 0.25  # tiles/s; anything slower leaves the water be, so that floating things come to rest


@dataclass(frozen=True)
class Immersion:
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
    depths, columns = pool.sound(offsets + tuple(centre + velocity * LOOK_AHEAD))
    shares = np.minimum(np.maximum(depths / hull.grain + 0.5, 0.0), 1.0)
    wet = shares * hull.areas
    area = float(wet.sum())
    if area <= 0:
        return None
    velocity -= pool.velocity
    if velocity.length > _STILL and len(pool.columns):
        nearness = np.maximum(1 - np.abs(depths) / 0.6, 0.0) * hull.areas * (columns != NO_COLUMN)
        if nearness.any():
            _stir(world, pool, columns, nearness, offsets, velocity, up)
    moments = offsets * wet[:, None]
    return Immersion(
        pool,
        area,
        area / float(hull.areas.sum()),
        Vec2d(*moments.sum(axis=0).tolist()) / area,
        float((moments * offsets).sum()),
        float((depths * wet).sum()) / area,
    )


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
    ahead = np.minimum(np.maximum(offsets[:, 0] * along.x + offsets[:, 1] * along.y, -4.0), 4.0)
    wanted = (ahead + velocity.dot(up) * tuning.follow) * TICK
    columns = np.maximum(columns, 0)
    weight = np.bincount(columns, nearness, len(surface)) * tuning.grip
    pull = np.bincount(columns, nearness * wanted, len(surface)) * tuning.grip
    surface.stir((pull - weight * surface.speed) / (1 + weight))
    world.water.wake(pool)
