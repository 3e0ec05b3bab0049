"""What inhabitants notice: every player's jellies, and the thuds and splashes that they make."""

from typing import NamedTuple

from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.world import World

WARY = 0.5  # the fright at twice the distance at which a stir scares

_RADIUS = 0.85  # tiles, at size 1
_LOOMING = 2.3  # radii within which even a jelly at rest scares
_FORESIGHT = 0.25  # seconds of its travel that are added to that
# Tiles within which each scares, at full strength and size 1.
_SHOCKS = {
    EventKind.SLAM: 9.0,
    EventKind.SPLASH: 8.0,
    EventKind.BREAK: 7.0,
    EventKind.SPLIT: 6.0,
    EventKind.LAND: 4.0,
}


class Stir(NamedTuple):
    at: complex
    reach: float  # tiles within which it scares
    jelly: Jelly | None = None  # a shock has none, and is gone at the next look
    radius: float = 0.0
    speed: float = 0.0  # over whatever carries it


def stirs_in(world: World, events: list[Event]) -> list[Stir]:
    stirs = [_stir_of(j) for j in world.jellies if j.alive and j.role is not Role.LOST]
    for event in events:
        jelly = event.jelly
        if event.kind in _SHOCKS and not (jelly and jelly.role is Role.LOST):
            reach = _SHOCKS[event.kind] * event.strength * (jelly.scale**0.5 if jelly else 1)
            stirs.append(Stir(complex(*event.position), reach))
    return stirs


def crown_of(jelly: Jelly) -> complex:
    """The top of its skin."""
    ring = jelly.body.ring
    height = float((ring @ jelly.up).max()) - jelly.centre.dot(jelly.up) + jelly.body.bead_radius
    return complex(*jelly.centre) + complex(*jelly.up) * height


def _stir_of(jelly: Jelly) -> Stir:
    carrier = jelly.support.velocity if jelly.support else jelly.carried_velocity
    radius, speed = _RADIUS * jelly.scale, abs(complex(*jelly.velocity) - complex(*carrier))
    reach = radius * _LOOMING + speed * _FORESIGHT
    return Stir(complex(*jelly.centre), reach, jelly, radius, speed)
