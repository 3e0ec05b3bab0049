"""A black hole with a wide grin, in a ring of all that it has yet to eat."""

import cmath
import math

from game.render.colours import CREAM, GOLD, faded, rgb
from game.render.world.creatures.boss import features
from game.render.world.creatures.boss.features import Act
from game.render.world.creatures.brush import Brush, Lump

_DEEP, _FIRE, _VIOLET = rgb("120626"), rgb("ff8a3c"), rgb("b06cff")
_STEPS, _CRUMBS = 14, 7  # in half of the ring

LIMB = rgb("5b2bb0")
MARKINGS = ((Lump(0j, 1.72, 1.72), rgb("1d0b40")), (Lump(0j, 1.36, 1.36), _DEEP))


def draw_behind(body: Brush, act: Act) -> None:
    for number in range(5):
        turn = act.time * 0.9 + number * math.tau / 5
        arm = [cmath.rect(0.96 + 0.045 * step, turn - 0.2 * step) for step in range(8)]
        body.limb(arm, (0.16, 0.03), _VIOLET)
    _draw_ring(body, act, 0.0)


def draw_in_front(body: Brush, act: Act) -> None:
    head = body.moved(0.1 * act.facing)
    features.draw_eyes(head.moved(0.34j, scale=0.18), act, _DEEP, 1.55, _VIOLET)
    grin = act._replace(gape=max(0.22, act.gape) * (not act.is_beaten))
    features.draw_maw(head.moved(-0.1j, scale=0.52), grin, 7, 0.75, _VIOLET)
    _draw_ring(body, act, math.pi)


def _draw_ring(body: Brush, act: Act, start: float) -> None:
    """The far half, or from pi the near one, which passes under its chin."""
    ring = body.moved(-0.36j, 0.16 + 0.04 * act.sway(0.8))

    def at(share: float) -> complex:
        angle = start + math.pi * share
        return complex(1.5 * math.cos(angle), 0.42 * math.sin(angle))

    points = [at(step / _STEPS) for step in range(_STEPS + 1)]
    for width, colour in (0.15, _FIRE), (0.05, GOLD):
        ring.line(points, width, colour)
    for number in range(_CRUMBS):
        place = at((act.time * 0.3 + number / _CRUMBS) % 1)
        ring.disc(place + 0.09j * (number % 3 - 1), 0.025 + 0.012 * (number % 2), faded(CREAM, 0.9))
