"""What is far away. All but the balloon are pale, to take the colour of their layer."""

import math

from tools.art.inks import CREAM
from tools.art.pen import Pen, curve, leaf, mirrored

_HALF, _SHADE = "#ebedf0", "#d3d6de"


def _cloud(width: float, *puffs: tuple[float, float]) -> Pen:
    pen = Pen(width, 256)
    for x, radius in puffs:
        pen.oval(x, 2 + radius, radius, "white")
    pen.fill([(puffs[0][0], 2), (puffs[-1][0], 2), (puffs[-1][0], 30), (puffs[0][0], 30)], "white")
    ripple = [(x, 15 + 5 * math.sin(x / 14)) for x in range(round(width) + 1)]
    pen.shade([*ripple, (width, 0), (0, 0)], "#e9ecf7")
    return pen


def cloud() -> Pen:
    return _cloud(230, (24, 22), (62, 34), (114, 48), (168, 33), (208, 20))


def cloudlet() -> Pen:
    return _cloud(190, (30, 28), (84, 48), (132, 34), (166, 22))


def oak() -> Pen:
    pen = Pen(84, 300)
    pen.stroke([(42, 0), (42, 44)], 8, _SHADE)
    puffs = ((21, 48, 19), (62, 50, 20), (42, 72, 26), (42, 48, 20))
    for colour, shift in ((_HALF, 0), ("white", 3)):
        for x, y, radius in puffs:
            pen.oval(x - shift / 2, y + shift * 0.8, radius - shift, colour)
    for tip in ((42, 58), (29, 46), (56, 50)):
        pen.stroke(curve((42, 22), (42, 38), tip, closed=False), 3.6, _SHADE)
    return pen


def poplar() -> Pen:
    pen = Pen(42, 300)
    pen.fill(curve((21, 10), (46, 24), (34, 78), (21, 104), (8, 78), (-4, 24)), "white")
    pen.shade([(21, 0), (42, 0), (42, 100), (21, 100)], _HALF)
    pen.stroke([(21, 0), (21, 52)], 4, _SHADE)
    for y, side in ((26, -1), (36, 1)):
        pen.stroke([(21, y), (21 + 8 * side, y + 9)], 2.6, _SHADE)
    return pen


def pine() -> Pen:
    pen = Pen(62, 300)
    pen.stroke([(31, 0), (31, 20)], 7, _SHADE)
    for base, half, top in ((18, 26, 56), (42, 20, 76), (64, 13, 95)):
        pen.fill([(31 - half, base), (31 + half, base), (31, top)], "white", grow=4)
    pen.shade([(31, 14), (62, 14), (62, 100), (31, 100)], _HALF)
    return pen


def lollipop() -> Pen:
    pen = Pen(60, 300)
    pen.stroke(curve((30, 0), (26, 24), (30, 50), closed=False), 5, _SHADE)
    pen.fill(leaf((28, 14), (48, 32), 7), _HALF)
    for radius, colour in ((29, "white"), (21, _HALF), (14, "white"), (7, _HALF)):
        pen.oval(30, 70, radius, colour)
    return pen


def windmill() -> Pen:
    pen = Pen(56, 240)
    pen.fill([(6, 0), (50, 0), (41, 76), (15, 76)], "white", grow=2)
    pen.fill(curve((8, 72), (8, 72), (14, 94), (28, 101), (42, 94), (48, 72), (48, 72)), _SHADE)
    pen.stroke([(28, 0), (28, 22)], 13, _SHADE)
    pen.oval(28, 50, 4.5, _SHADE)
    return pen


def sails() -> Pen:
    pen = Pen(100, 256)
    for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        cloth = ((0, 0), (45, 0), (45, 14), (14, 10), (14, 0))
        turned = [(50 + x * cos - y * sin, 50 + x * sin + y * cos) for x, y in cloth]
        pen.fill(turned, "white", grow=1)
        pen.stroke(turned[:2], 2.6, _SHADE)
    pen.oval(50, 50, 4.5, _SHADE)
    return pen


def balloon() -> Pen:
    pen = Pen(72, 256)
    for x in (27, 45):
        pen.stroke([(x, 28), (36 + (x - 36) * 0.6, 10)], 1.2, "#b99a8c")
    pen.fill([(31, 3), (41, 3), (42, 11), (30, 11)], "#b99a8c", grow=1.5)
    half = curve((36, 98), (8, 96), (-4, 60), (22, 34), (27, 24), closed=False)
    for squeeze, colour in ((1, "#f5b49c"), (0.68, CREAM), (0.26, "#f5b49c")):
        gore = [(36 + (x - 36) * squeeze, y) for x, y in half]
        pen.fill(gore + mirrored(gore, 36), colour)
    return pen


def bird() -> Pen:
    pen = Pen(260, 32)
    wing = curve((130, 16), (84, 96), (14, 54), closed=False)
    for side in (wing, mirrored(wing, 130)):
        pen.stroke(side, 22, "white")
    return pen


def far_palm() -> Pen:
    pen = Pen(90, 256)
    pen.stroke(curve((34, 0), (34, 40), (46, 74), closed=False), 5.5, _HALF)
    fronds = (((20, 92), (3, 64)), ((72, 94), (87, 66)), ((26, 76), (19, 48)), ((68, 78), (71, 48)))
    for (x, y), tip in (*fronds, ((42, 95), (20, 95)), ((54, 95), (72, 95))):
        pen.fill(curve((46, 74), (46, 74), (x, y + 4), tip, tip, (x, y - 16)), "white")
    return pen


def lighthouse() -> Pen:
    pen = Pen(34, 256)
    pen.fill([(4, 0), (30, 0), (24, 74), (10, 74)], "white", grow=1)
    for y in (14, 44):
        pen.shade([(0, y), (34, y + 6), (34, y + 20), (0, y + 14)], "#d9a8a8")
    pen.fill([(12, 76), (22, 76), (22, 88), (12, 88)], "#fff6b8")
    pen.stroke([(7, 75), (27, 75)], 3.5, "#d9a8a8")
    pen.fill([(9, 88), (25, 88), (17, 97)], "#d9a8a8", grow=1.5)
    return pen


def sailboat() -> Pen:
    pen = Pen(90, 128)
    pen.fill(curve((48, 98), (48, 98), (76, 60), (84, 24), (84, 24), (48, 24), (48, 24)), "white")
    pen.fill([(42, 82), (42, 24), (10, 24)], _HALF)
    pen.fill([(5, 16), (85, 16), (72, 2), (18, 2)], "#c9a8a8", grow=2)
    return pen


def antler() -> Pen:
    pen = Pen(96, 240)

    def branch(x: float, y: float, angle: float, length: float) -> None:
        tip = x + length * math.sin(angle), y + length * math.cos(angle)
        pen.stroke([(x, y), tip], 3 + length * 0.24, "white")
        if length > 14:
            branch(*tip, angle * 0.6 - 0.55, length * 0.74)
            branch(*tip, angle * 0.6 + 0.6, length * 0.8)

    branch(45, 0, 0.0, 29)
    return pen


def sea_fan() -> Pen:
    pen = Pen(110, 200)
    tips = [
        (55 + 42 * math.sin(turn / 2.6), 42 + 43 * math.cos(turn / 2.6)) for turn in range(-3, 4)
    ]
    pen.fill([(55, 14), *tips], "white")
    for tip in tips:
        pen.oval(*tip, 13, "white")
    for tip in tips:
        pen.stroke(curve((55, 0), (55, 26), tip, closed=False), 3, _HALF)
    pen.stroke([(55, 0), (55, 16)], 8, _HALF)
    return pen


def weed() -> Pen:
    pen = Pen(44, 280)
    for x, top, colour in ((12, 62, _HALF), (33, 74, _HALF), (22, 96, "white")):
        for y in range(top):
            pen.oval(
                x + 4 * math.sin(y / 8 + x), y, 1.5 + 3.4 * math.sin(2.6 * y / top + 0.5), colour
            )
    return pen


def fish() -> Pen:
    pen = Pen(180, 72)
    pen.fill([(56, 50), (8, 84), (18, 50), (8, 16)], _HALF, grow=5)
    pen.fill(curve((34, 50), (90, 104), (156, 86), (184, 50), (156, 14), (90, -4)), "white")
    pen.shade([(92, 0), (108, 0), (112, 50), (108, 100), (92, 100), (96, 50)], _SHADE)
    pen.oval(148, 58, 7, "#607080")
    return pen


def ripple() -> Pen:
    pen = Pen(700, 24)
    pen.stroke([(x, 50 + 18 * math.sin(x / 45)) for x in range(40, 661, 10)], 44, "white")
    return pen


def firefly() -> Pen:
    pen = Pen(100, 64)
    for radius, colour in ((47, "#ffffff22"), (32, "#ffffff55"), (16, "white")):
        pen.oval(50, 50, radius, colour)
    return pen


def far_moon() -> Pen:
    pen = Pen(100, 360)
    pen.oval(50, 50, 49, "white")
    for x, y, radius in ((32, 64, 12), (66, 42, 10), (42, 26, 6), (62, 76, 5), (20, 40, 3.5)):
        pen.oval(x, y, radius, "#e3e3ee")
    return pen


def far_planet() -> Pen:
    pen = Pen(190, 160)
    ring = [(95 + 88 * math.cos(t / 10), 50 + 20 * math.sin(t / 10)) for t in range(64)]
    pen.stroke(ring, 7, _SHADE)
    pen.oval(95, 50, 46, "white")
    pen.stroke(curve((62, 72), (95, 60), (128, 72), closed=False), 8, _HALF)
    pen.stroke(ring[31:], 7, _SHADE)
    return pen


def galaxy() -> Pen:
    pen = Pen(160, 200)
    for arm in (0, math.pi):
        for step in range(110):
            turn, reach = arm + step * 0.055, 4 + step * 0.68
            size = 0.6 + 5 * (1 - step / 110)
            pen.oval(80 + reach * math.cos(turn), 50 + 0.56 * reach * math.sin(turn), size, _SHADE)
    pen.oval(80, 50, 14, "white", tall=0.65)
    return pen


DRAWINGS = (
    cloud,
    cloudlet,
    oak,
    poplar,
    pine,
    lollipop,
    windmill,
    sails,
    balloon,
    bird,
    far_palm,
    lighthouse,
    sailboat,
    antler,
    sea_fan,
    weed,
    fish,
    ripple,
    firefly,
    far_moon,
    far_planet,
    galaxy,
)
