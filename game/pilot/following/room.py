"""How near a jelly is about to come to things."""

from pymunk import Vec2d

from game.sim.jelly.state import Jelly

TOUCHING, ELBOW_ROOM = 0.15, 1.0  # tiles from its skin
_FAR = 3.0  # scaled; tiles between round skins, which no squash or stretch closes


def reach_of(jelly: Jelly) -> float:
    """From its centre to its skin, which a puddle spreads farther."""
    return jelly.body.tuning.radius * (1 + jelly.melt / 2)


def gap_within(seconds: float, jelly: Jelly, velocity: Vec2d, other: Jelly) -> float:
    """The least between their skins in that time, if it goes like that and the other carries on."""
    apart, drift = other.centre - jelly.centre, other.velocity - velocity
    soonest = -apart.dot(drift) / (drift.dot(drift) or 1.0)
    nearest = (apart + drift * max(0.0, min(seconds, soonest))).length
    gap = nearest - jelly.body.tuning.radius - other.body.tuning.radius
    if gap > _FAR * other.scale:
        return gap
    return jelly.body.gap_between(other.body) - (apart.length - nearest)
