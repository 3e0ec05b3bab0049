"""Where a hull meets a pool: how much is under, and how it stirs the surface."""

import numpy as np
from pymunk import Vec2d

from game.sim.physics.engine import Floats
from game.sim.physics.loose import Hull
from game.sim.physics.sums import total
from game.sim.tuning import TICK
from game.sim.water.pools import NO_COLUMN, Immersion, Pool
from game.sim.world import World

FORCE_LEAD = 0.75 * TICK  # to the middle of the forces' action; see `predicted_positions`


def immerse(
    world: World, pool: Pool, hull: Hull, offsets: Floats, centre: Vec2d, velocity: Vec2d, up: Vec2d
) -> Immersion | None:
    """`offsets` are the hull's patches as it is now turned."""
    x, y = offsets[0], offsets[1]
    ahead_x, ahead_y = centre.x + velocity.x * FORCE_LEAD, centre.y + velocity.y * FORCE_LEAD
    places = x + ahead_x, y + ahead_y
    depths, columns = pool.depths_at(*places)
    wet = np.minimum(np.maximum(depths / hull.grain + 0.5, 0.0), 1.0) * hull.areas
    area = float(total(wet))
    if area <= 0 or pool.is_walled_off(centre, offsets):
        return None
    tuning, current = world.tuning.water, pool.current_round(*places, wet)
    velocity -= current
    if velocity.length > tuning.still_speed and len(pool.columns):
        nearness = np.maximum(1 - np.abs(depths) / tuning.stirring_depth, 0.0) * np.abs(hull.areas)
        nearness *= columns != NO_COLUMN
        if np.count_nonzero(nearness):
            _stir(world, pool, columns, nearness, offsets, velocity, up)
    moments = total(np.array((x, y, x * x + y * y, depths)) * wet, 1)
    across, upward, spread, depth = moments.tolist()
    middle = Vec2d(across / area, upward / area)
    share = min(1.0, area / hull.area)
    return Immersion(pool, area, share, middle, spread, depth / area, current)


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
    ahead = offsets[0] * along.x + offsets[1] * along.y
    ahead = np.minimum(np.maximum(ahead, -tuning.fastest_wake), tuning.fastest_wake)
    wanted = (ahead + velocity.dot(up) * tuning.follow) * TICK
    columns = np.maximum(columns, 0)
    weight = np.bincount(columns, nearness, len(surface)) * tuning.hull_coupling
    pull = np.bincount(columns, nearness * wanted, len(surface)) * tuning.hull_coupling
    surface.stir((pull - weight * surface.speed) / (1 + weight))
    world.water.note_stirred(pool)
