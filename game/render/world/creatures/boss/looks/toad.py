"""A glutton of a toad, with a napkin round its neck."""

import math

from game.render.colours import CREAM, rgb
from game.render.world.creatures.boss import features
from game.render.world.creatures.boss.features import SIDES, Act, draw_limbs, draw_lumps
from game.render.world.creatures.brush import Brush, Lump
from game.sim.creatures.creature import Mood

_BELLY, _WART, _CHECK, _BLUSH = rgb("ffe3a1"), rgb("b85a1e"), rgb("3fa7a0"), rgb("e2452f", 0.5)
_WARTS = (0.74 + 0.16j, 0.16), (0.88 - 0.08j, 0.1), (0.56 + 0.38j, 0.11), (0.12 + 0.52j, 0.09)

LIMB = rgb("c2304f")
MARKINGS = (
    (Lump(-0.5j, 1.5, 0.9), _BELLY),
    *((Lump(at, size, size), _WART) for at, size in _WARTS),
    *((Lump(-at.conjugate(), size, size), _WART) for at, size in _WARTS),
)


def draw_behind(body: Brush, act: Act) -> None:
    kick = 0.12 * act.sway(5) * (act.mood is Mood.DAZED)
    for side in SIDES:
        half, heel = body.mirrored(side), complex(0.9, -0.56 + kick * side)
        draw_lumps(half, [Lump(0.86 - 0.3j, 0.5, 0.58)], features.darker(act.flesh, 0.15))
        toes = [[heel, heel + complex(0.32, 0.07 * n)] for n in (0, 1, 2)]
        draw_limbs(half, toes, (0.09, 0.09), features.darker(act.flesh, 0.15))


def draw_in_front(body: Brush, act: Act) -> None:
    head = body.moved(0.2 * act.facing)
    napkin = head.moved(complex(0, -0.3 - 0.2 * act.gape), 0.05 * act.sway(2) + 0.15 * act.phase)
    draw_lumps(napkin, [Lump(0.02j, 0.8, 0.2), Lump(-0.04j, 0.52, 0.36)], act.lit(CREAM))
    for place in (-0.25 + 0.01j, -0.1 - 0.04j, 0.1 - 0.04j, 0.25 + 0.01j, -0.14j):
        napkin.disc(place, 0.035, act.lit(_CHECK))
    for side in SIDES:
        half, wave = head.mirrored(side), 0.06 * math.sin(act.time * 6) * act.is_fierce
        hand = complex(0.52, -0.55 + abs(wave))
        fingers = [[hand, hand + complex(0.09 * n, -0.04)] for n in (-1, 0, 1)]
        draw_limbs(half, [[0.6 - 0.3j, 0.6 - 0.44j, hand], *fingers], (0.12, 0.09), act.flesh)
    brows = [Lump(complex(0.32 * side, 0.44), 0.46, 0.46) for side in SIDES]
    draw_lumps(head, brows, act.flesh)
    head.lumps([Lump(0.28j, 1.0, 0.3)], act.flesh)
    features.draw_eyes(head.moved(0.44j, scale=0.135), act, act.flesh, 2.37)
    for side in SIDES:
        head.disc(complex(0.07 * side, 0.22), 0.02, features.darker(act.flesh, 0.7))
        head.oval(complex(0.58 * side, 0.02), 0.2, 0.12, _BLUSH)
    features.draw_maw(head.moved(0.04j, scale=0.55), act, depth=0.7)
