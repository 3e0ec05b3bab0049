"""What grows on a vine. The leaves are pale, for each world to tint."""

import math

from tools.art.inks import CREAM
from tools.art.pen import Pen, Point, curve, leaf

_EDGE, _BLADE, _SHADE = "#39405c", "#ffffff", "#c4d6cc"
_RIND, _HONEY = "#5c3020", "#ffab2e"


def vine_leaf() -> Pen:
    """A heart that points to the right, from a stalk at the left edge."""
    pen = Pen(150, 96)
    upper: list[Point] = [(30, 50), (30, 50), (22, 88), (66, 98), (108, 66), (141, 50), (141, 50)]
    blade = curve(*upper, *((x, 100 - y) for x, y in reversed(upper[2:-2])))
    pen.stroke([(8, 50), (40, 50)], 15, _EDGE)
    pen.fill(blade, _EDGE, grow=7)
    pen.fill(blade, _BLADE)
    pen.fill([(x, y) for x, y in blade if y <= 50], _SHADE)
    return pen


def vine_tuft() -> Pen:
    """A rosette round a root."""
    pen = Pen(100, 192)
    for degrees, reach in (
        (20, 36),
        (160, 36),
        (-22, 45),
        (202, 45),
        (-62, 38),
        (242, 38),
        (90, 28),
    ):
        turn = math.radians(degrees)
        blade = leaf((50, 50), (50 + reach * math.cos(turn), 50 + reach * math.sin(turn)), 12)
        pen.fill(blade, _EDGE, grow=2.8)
        pen.fill(blade, _BLADE if -45 < degrees < 0 or 180 < degrees < 225 else _SHADE)
    pen.oval(50, 50, 15, _EDGE)
    pen.oval(50, 50, 12, _BLADE)
    return pen


def vine_bead() -> Pen:
    pen = Pen(100, 64)
    pen.oval(50, 50, 48, _RIND)
    pen.oval(50, 50, 37, _HONEY)
    pen.oval(38, 63, 11, CREAM)
    return pen


def vine_drop() -> Pen:
    pen = Pen(76, 128)
    drop = curve((38, 92), (38, 92), (50, 68), (76, 38), (60, 6), (16, 6), (0, 38), (26, 68))
    pen.fill(drop, _RIND, grow=5)
    pen.fill(drop, _HONEY)
    pen.oval(26, 40, 6.5, CREAM, tall=1.5)
    return pen


DRAWINGS = vine_leaf, vine_tuft, vine_bead, vine_drop
