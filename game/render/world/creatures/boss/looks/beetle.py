"""A rhinoceros beetle with a moustache. Its crown slips as the fight goes on, and it takes wing."""

import cmath
import math

from game.render.colours import CREAM, GOLD, HAZARD_TIP, Colour, rgb
from game.render.world.creatures.boss import features
from game.render.world.creatures.boss.features import SIDES, Act, curl, draw_limbs, draw_lumps
from game.render.world.creatures.brush import Brush, Lump
from game.sim.creatures.creature import Mood

_SPOT, _BELLY, _HEAD, _HORN = rgb("9fd0ff"), rgb("2a3a8c"), rgb("7e9cf0"), rgb("f3dfae")
_SPOTS = (0.2 + 0.3j, 0.2), (0.52 + 0.17j, 0.26), (0.2 + 0.0j, 0.15), (0.8 - 0.04j, 0.13)
_WING, _VEIN = rgb("e6f6ff"), rgb("a9d2f5")
_FLYING_PHASE = 2  # from 0
_WINGS = (0.42, 0.8), (0.85, 1.0)  # on each side: radians up from level, and length

LIMB = _BELLY
MARKINGS = (
    *((Lump(at, size, size), _SPOT) for at, size in _SPOTS),
    *((Lump(-at.conjugate(), size, size), _SPOT) for at, size in _SPOTS),
    (Lump(0.2j, 0.035, 1.0), _BELLY),
    (Lump(-0.42j, 2.6, 0.56), GOLD),
    (Lump(-0.47j, 2.6, 0.56), _BELLY),
)


def draw_behind(body: Brush, act: Act) -> None:
    if act.phase >= _FLYING_PHASE and not act.is_beaten:
        _draw_wings(body, act)
    _draw_legs(body, act, -0.1, features.darker(act.lit(_BELLY), 0.3))


def draw_in_front(body: Brush, act: Act) -> None:
    _draw_legs(body, act, 0.0, act.lit(_HEAD))
    way, skin = act.facing, act.lit(_HEAD)
    head = body.moved(complex(0.66 * way, -0.14), -0.2 * way * act.is_fierce)
    horn = curl(complex(0.24 * way, -0.03), complex(0.46 * way, 0.2), 1.2 * way)
    draw_limbs(head, [horn], (0.19, 0.04), act.lit(_HORN))
    draw_lumps(head, [Lump(0j, 0.72, 0.64)], skin)
    _draw_crown(
        head.moved(complex(-0.08 * way * (1 + act.phase), 0.29), 0.3 * way * act.phase), act
    )
    face = head.moved(0.05 * way)
    features.draw_eyes(face.moved(0.08j, scale=0.095), act, skin, 1.2)
    features.draw_maw(face.moved(-0.17j, scale=0.15), act)
    droop = -1.0 if act.mood is Mood.DAZED else 1.0 + 0.3 * act.sway(3)
    for side in SIDES:
        whisker = curl(0.02 - 0.07j, 0.3 - 0.1j, 0.6 * droop, 1.8 * droop)
        draw_limbs(face.mirrored(side), [whisker], (0.085, 0.025), act.lit(CREAM))


def _draw_wings(body: Brush, act: Act) -> None:
    """They beat, or droop after a hit."""
    lift = -0.25 if act.mood is Mood.DAZED else 0.2 * math.sin(act.time * 24)
    for side in SIDES:
        shoulder = body.mirrored(side).moved(0.42 + 0.2j)
        for slope, length in _WINGS:
            way = cmath.rect(length, slope + lift)
            draw_lumps(shoulder, [Lump(way / 2, length, 0.3, slope + lift)], act.lit(_WING))
            shoulder.line([0j, way * 0.8], 0.025, act.lit(_VEIN))


def _draw_legs(body: Brush, act: Act, shift: float, colour: Colour) -> None:
    """On its back, they wave."""
    legs, is_flailing = [], act.mood is Mood.DAZED
    for number, x in enumerate((-0.66, -0.3, 0.08)):
        beat = (act.time * 13 if is_flailing else act.stride) + number * 2.1 + shift * 30
        hip = complex((x + shift) * act.facing, -0.3)
        lift = -0.25 if is_flailing else 0.08 * max(0.0, math.cos(beat))
        foot = hip + complex(0.12 * math.sin(beat) * act.facing, lift - 0.17)
        legs.append([hip, (hip + foot) / 2 - 0.11 * act.facing, foot, foot + 0.1 * act.facing])
    draw_limbs(body, legs, (0.09, 0.06), colour)


def _draw_crown(crown: Brush, act: Act) -> None:
    points = [
        [complex(x * 0.07, 0.02), complex(x * 0.09, 0.08), complex(x * 0.11, 0.14)]
        for x in (-1, 0, 1)
    ]
    draw_limbs(crown, [*points, [-0.08 + 0.01j, 0.08 + 0.01j]], (0.08, 0.04), act.lit(GOLD))
    crown.disc(0.025j, 0.022, HAZARD_TIP)
