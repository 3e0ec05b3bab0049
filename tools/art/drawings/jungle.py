"""What grows in the jungle, near and far, and what lies in its soil."""

import math

from tools.art.pen import Pen, Point, curve, leaf, mirrored

_HALF, _SHADE, _CLEAR = "#ebedf0", "#d3d6de", "#00000000"


def _frond(pen: Pen, spine: list[Point], reach: float, colours: tuple[str, str]) -> None:
    """Leaflets in pairs, which shorten toward the tip."""
    steps = range(len(spine) // 5, len(spine) - 1, len(spine) // 9)
    for index in steps:
        (x, y), (next_x, next_y) = spine[index], spine[index + 1]
        way = math.atan2(next_y - y, next_x - x)
        length = reach * math.sin(0.6 + 2.1 * index / len(spine))
        for turn, colour in zip((0.95, -0.95), colours, strict=True):
            tip = x + length * math.cos(way + turn), y + length * math.sin(way + turn)
            pen.fill(leaf((x, y), tip, reach * 0.19), colour)
    pen.fill(leaf(spine[steps[-1]], spine[-1], reach * 0.15), colours[0])
    pen.stroke(spine[: steps[-1]], reach * 0.09, colours[1])


def _split_leaf(pen: Pen, x: float, y: float, size: float, colour: str, vein: str) -> None:
    """A monstera's, from the notch at its foot."""
    half = curve((0, 0), (-0.25, -0.16), (-0.62, 0.12), (-0.45, 0.72), (0, 1), closed=False)
    pen.fill([(x + a * size, y + b * size) for a, b in half + mirrored(half, 0)], colour)
    pen.stroke([(x, y), (x, y + size * 0.8)], size * 0.04, vein)
    for side in (-1, 1):
        for low, out, high in ((0.14, 0.56, 0.16), (0.34, 0.52, 0.5), (0.56, 0.36, 0.8)):
            ends = (
                (x + side * size * 0.17, y + low * size),
                (x + side * out * size, y + high * size),
            )
            pen.stroke(ends, size * 0.06, _CLEAR)


def far_frond() -> Pen:
    """This and the next two are pale, to take the colour of their layer."""
    pen = Pen(56, 320)
    _frond(pen, curve((28, 0), (20, 50), (36, 98), closed=False), 28, ("white", _HALF))
    return pen


def far_monstera() -> Pen:
    pen = Pen(72, 320)
    pen.stroke(curve((36, 0), (32, 20), (36, 40), closed=False), 3, _HALF)
    _split_leaf(pen, 36, 32, 66, "white", _HALF)
    return pen


def far_bloom() -> Pen:
    pen = Pen(100, 144)
    for petal in range(5):
        angle = math.tau * petal / 5
        pen.oval(50 + 27 * math.sin(angle), 48 + 27 * math.cos(angle), 21, "white")
    pen.oval(50, 48, 14, _SHADE)
    return pen


DRAWINGS = (far_frond, far_monstera, far_bloom)
