"""What is on the move in this tick. It is found once for all the senders, and is mostly nothing."""

from game.sim.machines.signals import Passer
from game.sim.world import World

_STILL = 0.05  # tiles/s
_SMALLEST = 0.25  # radius; a belt's thousands of rocks are smaller


def passers_near(world: World, x: float, y: float, reach: float) -> list[Passer]:
    """Those that come within that reach of a place along both axes."""
    signals = world.signals
    if signals.passers_at != world.tick:
        signals.passers, signals.passers_at = _find(world), world.tick
    return [
        each
        for each in signals.passers
        if abs(each.centre.x - x) - each.radius < reach > abs(each.centre.y - y) - each.radius
    ]


def _find(world: World) -> list[Passer]:
    found = [Passer(j.centre, j.velocity, j.body.tuning.radius) for j in world.jellies if j.alive]
    softs = (soft.body for soft in world.softs.awake if soft.is_loose)
    found += (Passer(body.centre, body.velocity, body.ring_radius) for body in softs if body)
    if (loose := world.loose.awake).bodies:
        are_moving = abs(world.physics.velocity[loose.rows]).max(axis=1) > _STILL
        moving = loose.where(are_moving & (loose.radii >= _SMALLEST))
        found += (Passer(it.body.position, it.body.velocity, it.hull.radius) for it in moving)
    return [each for each in found if each.velocity.length > _STILL]
