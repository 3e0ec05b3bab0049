"""The emblems of signals: white, to be tinted, and each with an outline like no other's."""

import math

from tools.art.inks import INK
from tools.art.pen import Pen, Point, curve, mirrored, starburst

_PIXELS = 96


def _filled(*shapes: list[Point], grow: float = 5) -> Pen:
    pen = Pen(100, _PIXELS)
    for shape in shapes:
        pen.fill(shape, "white", grow)
    return pen


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    turns = map(math.radians, range(start, end, 5 if end > start else -5))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def signal_triangle() -> Pen:
    return _filled(starburst(50, 48, 3, 42, 21), grow=7)


def signal_ring() -> Pen:
    pen = Pen(100, _PIXELS)
    pen.stroke(_arc(50, 50, 32, 0, 365), 20, "white")
    return pen


def signal_bolt() -> Pen:
    return _filled([(62, 94), (22, 44), (47, 44), (38, 6), (78, 58), (53, 58)])


def signal_moon() -> Pen:
    return _filled(_arc(52, 50, 39, 85, 350) + _arc(71, 64, 30, 305, 120), grow=4)


def signal_square() -> Pen:
    return _filled([(23, 23), (77, 23), (77, 77), (23, 77)], grow=7)


def signal_heart() -> Pen:
    half = curve((50, 66), (40, 86), (10, 82), (9, 48), (50, 12), closed=False)
    return _filled(half + mirrored(half, 50), grow=4)


def signal_cross() -> Pen:
    bar = [(14, 44), (86, 44), (86, 56), (14, 56)]
    return _filled(bar, [(y, x) for x, y in bar], grow=7)


def signal_drop() -> Pen:
    return _filled([(50, 92), *_arc(50, 37, 27, 150, 395)])


def signal_crown() -> Pen:
    return _filled([(20, 22), (80, 22), (88, 72), (66, 50), (50, 82), (34, 50), (12, 72)])


def signal_clover() -> Pen:
    leaves = (_arc(x, y, 17, 0, 360) for x, y in ((50, 73), (26, 45), (74, 45)))
    return _filled(*leaves, _arc(50, 53, 12, 0, 360), [(50, 60), (41, 11), (59, 11)], grow=3)


def signal_hourglass() -> Pen:
    return _filled([(24, 85), (76, 85), (50, 48)], [(24, 15), (76, 15), (50, 52)], grow=6)


def signal_fish() -> Pen:
    body = curve((28, 50), (28, 50), (60, 84), (98, 50), (60, 16))
    return _filled(body, [(34, 50), (10, 70), (10, 30)], grow=4)


def signal_not() -> Pen:
    """The stroke through an emblem. It is thin and has its own dark line, to hide little."""
    pen = Pen(100, _PIXELS)
    for width, colour in (15, INK), (7, "white"):
        pen.stroke([(14, 14), (86, 86)], width, colour)
    return pen


DRAWINGS = (
    signal_not,
    *(signal_triangle, signal_ring, signal_bolt, signal_moon, signal_square, signal_heart),
    *(signal_cross, signal_drop, signal_crown, signal_clover, signal_hourglass, signal_fish),
)
