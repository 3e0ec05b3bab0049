"""Bodies take up room in water. A few times a second, each pool is told what is in it."""

from collections.abc import Iterator

from game.level.ground.regions import Box, widened
from game.sim.physics.engine import Floats
from game.sim.water.pools import Pool, Sunk
from game.sim.world import World

_TICKS = 6


def displace(world: World) -> None:
    water = world.water
    if not (world.tuning.displaces and water.pools) or world.tick % _TICKS != _TICKS // 2:
        return
    found: dict[Pool, list[Sunk]] = {pool: [] for pool in water.swollen}
    for pool, body in _sunk_bodies(world):
        found.setdefault(pool, []).append(body)
    water.swollen = [pool for pool, held in found.items() if pool.take_in(held, world.tuning.flow)]
    for pool in found:
        if not pool.columns.calm:
            water.note_stirred(pool)


def _sunk_bodies(world: World) -> Iterator[tuple[Pool, Sunk]]:
    """With those that doze, sleep or are paused, as they were last floated."""
    water = world.water
    for jelly in (*world.jellies, *world.paused_kin):
        if (wet := jelly.immersion) and wet.pool.is_raised and jelly.alive:
            box = _box_round(jelly.body.ring, jelly.body.bead_radius)
            yield wet.pool, Sunk(wet.area, box, jelly.velocity.length)
    for loose, floater in water.floaters.items():
        is_by_water = loose in water.idle_ticks or not loose.body.space  # or else it has left
        for pool, share in floater.wet.items():
            if share and pool.is_raised and is_by_water:
                box = next(iter(loose.body.shapes)).bb
                yield pool, Sunk(share * loose.hull.area, box, loose.body.velocity.length)
    for soft in world.softs.all:
        for pool, share in soft.wet.items():
            if share and pool.is_raised:
                box = _box_round(soft.ring, soft.mould.bead_radius)
                yield pool, Sunk(share * soft.mould.area, box, soft.velocity.length)


def _box_round(ring: Floats, bead_radius: float) -> Box:
    (left, bottom), (right, top) = ring.min(axis=0).tolist(), ring.max(axis=0).tolist()
    return widened((left, bottom, right, top), bead_radius)
