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
    for jelly in (*world.jellies, *world.paused_kin):
        if (wet := jelly.immersion) and wet.pool.is_raised and jelly.alive:
            yield (
                wet.pool,
                Sunk(
                    wet.area,
                    _box_round(jelly.body.ring, jelly.body.bead_radius),
                    jelly.velocity.length,
                ),
            )
    for loose, floater in world.water.floaters.items():
        for pool, share in floater.wet.items():
            if (
                share
                and pool.is_raised
                and (loose in world.water.idle_ticks or not loose.body.space)
            ):
                box, speed = next(iter(loose.body.shapes)).bb, loose.body.velocity.length
                yield pool, Sunk(share * loose.hull.area, box, speed)
    for soft in world.softs.all:
        for pool, share in soft.wet.items():
            if share and pool.is_raised:
                area = share * soft.mould.area
                yield (
                    pool,
                    Sunk(area, _box_round(soft.ring, soft.mould.bead_radius), soft.velocity.length),
                )


def _box_round(ring: Floats, bead_radius: float) -> Box:
    (left, bottom), (right, top) = ring.min(axis=0).tolist(), ring.max(axis=0).tolist()
    return widened((left, bottom, right, top), bead_radius)
