"""An anglerfish that is nearly all jaw, with a lamp that burns red when it means to bite."""

import cmath

from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, faded, mix, rgb
from game.render.world.creatures.boss import features
from game.render.world.creatures.boss.features import Act, curl, draw_limbs, draw_lumps
from game.render.world.creatures.brush import Brush, Lump

_BELLY, _FIN, _GLOW = rgb("8fd6b4"), rgb("f0a03c"), rgb("b8ffe0")
_FRECKLES = 0.84 + 0.12j, 0.72 + 0.34j, 0.52 + 0.52j, 0.7 + 0.14j

LIMB = rgb("1c5c5e")
MARKINGS = (
    (Lump(-0.66j, 1.8, 0.8), _BELLY),
    *((Lump(at, 0.07, 0.07), _GLOW) for at in _FRECKLES),
    *((Lump(-at.conjugate(), 0.07, 0.07), _GLOW) for at in _FRECKLES),
)


def draw_behind(body: Brush, act: Act) -> None:
    way = act.facing
    tail = body.moved(-0.92 * way, 0.2 * act.sway(3))
    _draw_fin(tail, -0.62 * way, 0.5, act)
    _draw_fin(body.moved(complex(-0.45 * way, 0.5)), complex(-0.25 * way, 0.36), 0.45, act)


def draw_in_front(body: Brush, act: Act) -> None:
    way = act.facing
    _draw_fin(
        body.moved(complex(-0.48 * way, -0.2), 0.3 * act.sway(4)), -0.34 * way - 0.1j, 0.4, act
    )
    head = body.moved(0.3 * way)
    stalk = curl(0.62j, complex(0.1 * way, 0.95), -way * (1.6 + 0.2 * act.sway(2)), -1.3 * way)
    draw_limbs(head, [stalk], (0.07, 0.035), act.flesh)
    light = INK if act.is_beaten else HAZARD_TIP if act.is_fierce else GOLD
    head.disc(stalk[-1], 0.26, faded(light, 0.3))
    draw_lumps(head, [Lump(stalk[-1], 0.22, 0.22)], mix(light, CREAM, 0.3))
    head.disc(stalk[-1] + 0.03j, 0.05, CREAM)
    features.draw_eyes(head.moved(0.32j, scale=0.135), act, act.flesh, 1.5)
    features.draw_maw(
        head.moved(-0.08j, scale=0.56),
        act._replace(gape=max(0.25, act.gape) * (not act.is_beaten)),
        6,
        0.8,
    )


def _draw_fin(brush: Brush, way: complex, spread: float, act: Act) -> None:
    rays = [way * cmath.rect(1.0, spread * n) for n in (-1, 0, 1)]
    lobes = [Lump(ray * 0.55, abs(ray), abs(ray) * 0.48, cmath.phase(ray)) for ray in rays]
    draw_lumps(brush, lobes, act.lit(_FIN))
    for ray in rays:
        brush.line([ray * 0.25, ray * 0.85], 0.02, features.darker(act.lit(_FIN), 0.3))
