"""An octopus with an admiral's cocked hat, epaulettes and whiskers."""

import cmath

from game.render.colours import CREAM, GOLD, rgb
from game.render.world.creatures.boss import features
from game.render.world.creatures.boss.features import RIM, SIDES, Act, curl, draw_limbs, draw_lumps
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.softs.coat import line_for
from game.sim.creatures.creature import Mood

_SPOT, _SUCKER, _NAVY, _COCKADE = rgb("b78cf0"), rgb("ffd9c2"), rgb("1d2c66"), rgb("e8506e")
_SPOTS = (0.66 + 0.4j, 0.24), (0.36 + 0.62j, 0.16), (0.84 + 0.1j, 0.12), (0.32 + 0.4j, 0.08)
_ARMS = (0.66 - 0.5j, -0.55), (0.48 - 0.64j, -0.95), (0.2 - 0.7j, -1.5)  # root, and radians

LIMB = rgb("5a2f9e")
MARKINGS = (
    *((Lump(at, size, size), _SPOT) for at, size in _SPOTS),
    *((Lump(-at.conjugate(), size, size), _SPOT) for at, size in _SPOTS),
)


def draw_behind(body: Brush, act: Act) -> None:
    for side in SIDES:
        half = body.mirrored(side)
        for number, (root, angle) in reversed(list(enumerate(_ARMS))):
            sway = act.sway(1.7, number * 1.3 + side)
            way = cmath.rect(1.05 - 0.14 * number, angle + 0.35 * act.is_fierce - 0.15 * sway)
            arm = curl(root, way, 0.9 + 0.4 * sway, 3.2 - 0.8 * sway, steps=10)
            draw_limbs(half, [arm], (0.3, 0.07), features.darker(act.flesh, 0.08 * number))
            for place in range(3, 9):
                inward = (arm[place + 1] - arm[place]) * -0.4j * (1 - place / 12)
                half.disc(arm[place] + inward, 0.05 - 0.003 * place, act.lit(_SUCKER))


def draw_in_front(body: Brush, act: Act) -> None:
    way = act.facing
    _draw_hat(body.moved(complex(-0.08 * way, 0.66), way * (0.06 + 0.11 * act.phase)), act)
    head = body.moved(0.15 * way)
    features.draw_eyes(head.moved(-0.02j, scale=0.2), act, act.flesh, 1.45)
    features.draw_maw(head.moved(-0.46j, scale=0.22), act, depth=1.2)
    droop = -0.5 if act.mood is Mood.DAZED else 0.3 * act.is_fierce + 0.05 * act.sway(2)
    whisker = curl(0.05 - 0.31j, cmath.rect(0.52, droop - 0.55), 0.7, 1.9)
    for side in SIDES:
        draw_limbs(head.mirrored(side), [whisker], (0.13, 0.03), act.lit(CREAM))
        _draw_epaulette(body.mirrored(side).moved(0.84 - 0.3j, -0.3), act)


def _draw_hat(hat: Brush, act: Act) -> None:
    plume = [
        curl(0.1 + 0.3j, cmath.rect(0.36, 0.8 + 0.4 * n), -1 + 0.2 * act.sway(2)) for n in (0, 1)
    ]
    draw_limbs(hat, plume, (0.13, 0.05), act.lit(CREAM))
    felt = [Lump(0.17j, 0.74, 0.46), *(Lump(0.3 * s + 0.08j, 0.82, 0.24, -0.22 * s) for s in SIDES)]
    hat.lumps(felt, line_for(GOLD), 0.03 + RIM)
    hat.lumps(felt, act.lit(GOLD), 0.03)
    hat.lumps(felt, act.lit(_NAVY))
    for radius, colour in (0.11, CREAM), (0.08, _COCKADE), (0.04, GOLD):
        hat.disc(0.14 + 0.22j, radius, act.lit(colour))


def _draw_epaulette(shoulder: Brush, act: Act) -> None:
    swing = 0.015 * act.sway(2)
    fringe = [[complex(0.06 * n), complex(0.075 * n + swing, -0.14)] for n in range(-2, 3)]
    draw_limbs(shoulder, fringe, (0.04, 0.04), act.lit(GOLD))
    draw_lumps(shoulder, [Lump(0j, 0.34, 0.11)], act.lit(GOLD))
