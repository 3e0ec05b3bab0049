"""The name, the icon, the prizes and the rocket home."""

import math

from tools.art.inks import CORAL, CREAM, GOLD, INK, JELLY, RIM
from tools.art.pen import Pen, Point, curve, mirrored, starburst


def icon() -> Pen:
    pen = Pen(100, 256)
    body = curve((50, 98), (88, 80), (101, 30), (84, 8), (16, 8), (-1, 30), (12, 80))
    pen.fill(body, RIM, grow=2)
    pen.fill([(50 + (x - 50) * 0.93, 48 + (y - 48) * 0.93) for x, y in body], JELLY)
    pen.stroke(curve((20, 62), (25, 76), (38, 81), closed=False), 6, RIM)
    for x in (38, 66):
        pen.oval(x, 52, 11, "white", tall=1.25)
        pen.oval(x + 2, 51, 6.5, INK, tall=1.3)
        pen.oval(x, 55, 2.2, "white")
    pen.stroke(curve((43, 31), (52, 21), (61, 31), closed=False), 4, INK)
    return pen


def logo() -> Pen:
    """The name, in strokes of jelly."""

    def bend(*points: Point) -> list[Point]:
        return curve(*points, closed=False)

    bowl = bend((34, 56), (18, 66), (-3, 56), (-3, 32), (18, 23), (34, 36))
    letters: list[tuple[float, list[list[Point]]]] = [
        (50, [bend((32, 84), (32, 44), (30, 26), (6, 24), (2, 40))]),
        (53, [bend((3, 46), (34, 46), (34, 46), (32, 66), (2, 66), (-1, 27), (22, 26), (32, 32))]),
        (23, [[(2, 84), (2, 29)]]),
        (22, [[(2, 84), (2, 29)]]),
        (53, [bend((2, 61), (2, 30), (30, 30), (32, 48)), bend((32, 61), (33, 8), (8, 12))]),
        (53, [[(2, 61), (2, 29)], bend((2, 46), (8, 65), (33, 63), (32, 29))]),
        (56, [bowl, [(35, 61), (35, 29)]]),
        (51, [bend((2, 61), (1, 26), (26, 25), (32, 44)), [(32, 61), (32, 29)]]),
        (30, [bend((12, 78), (11, 28), (26, 29)), [(1, 60), (26, 60)]]),
    ]
    pen = Pen(415, 360)
    for width, colour, dx, dy in ((25, INK, 0, -1.5), (19, RIM, 0, 1), (14, JELLY, 0, 1)):
        left = 13.0
        for index, (advance, strokes) in enumerate(letters):
            hop = 1.6 * math.sin(index * 1.9) + 2
            for stroke in strokes:
                pen.stroke([(left + x + dx, y + dy + hop) for x, y in stroke], width, colour)
            if colour == JELLY:
                x, y = max((p for stroke in strokes for p in stroke), key=lambda p: p[1] - p[0] / 4)
                pen.oval(left + x - 1.5, y + hop + 2.5, 2.3, RIM)
            left += advance
    return pen


def gem() -> Pen:
    pen = Pen(100, 128)
    outline = [(50, 14), (84, 58), (69, 80), (31, 80), (16, 58)]
    pen.fill(outline, "#a85a12", grow=9)
    pen.fill(outline, "#ffb31f", grow=3.5)
    pen.fill([(16, 58), (84, 58), (69, 80), (31, 80)], GOLD, grow=3)
    pen.fill([(50, 14), (65, 56), (35, 56)], GOLD)
    pen.fill([(36, 58), (64, 58), (56, 81), (44, 81)], "#fff3b0")
    return pen


def rocket() -> Pen:
    pen = Pen(70, 480)
    fin = curve((24, 44), (6, 34), (3, 2), (3, 2), (9, 3), (14, 17), (26, 19))
    for side in (fin, mirrored(fin, 35)):
        pen.fill(side, INK, grow=2.2)
        pen.fill(side, CORAL)
    pen.fill([(27, 16), (43, 16), (45, 9), (25, 9)], INK, grow=1.5)
    half = curve((35, 97), (19, 84), (11, 54), (18, 24), (23, 16), closed=False)
    hull = half + mirrored(half, 35)
    pen.fill(hull, INK, grow=2.2)
    pen.fill(hull, CREAM)
    for colour, low, high in ((CORAL, 78, 100), (CORAL, 26, 32)):
        pen.fill([(x, y) for x, y in hull if low <= y <= high], colour)
    pen.oval(35, 59, 14.5, INK)
    pen.oval(35, 59, 12, "#8fdcec")
    pen.stroke(curve((27, 60), (28, 66), (34, 67.5), closed=False), 2.2, CREAM)
    pen.stroke([(35, 30), (35, 4)], 7, INK)
    pen.stroke([(35, 30), (35, 4)], 3, CORAL)
    return pen


def star() -> Pen:
    """It has a face and a pale rim, as the jelly has and no gem does."""
    pen = Pen(100, 256)
    points = starburst(50, 46, 5, 37, 20)
    for grow, colour in ((11.5, "#a85a12"), (9, CREAM), (5, GOLD)):
        pen.fill(points, colour, grow)
    pen.stroke([(47, 69), (50, 77)], 4, CREAM)
    for x in (41, 59):
        pen.oval(x, 49, 3.4, INK, tall=1.5)
        pen.oval(x - 0.9, 51.4, 1.2, "white")
        pen.oval(50 + (x - 50) * 1.8, 40, 4, "#ff9f43", tall=0.65)
    pen.stroke(curve((45, 40), (50, 33), (55, 40), closed=False), 2.4, INK)
    return pen


def pole() -> Pen:
    pen = Pen(18, 360)
    for grow, stick, knob in ((1.8, "#5c3020", "#5c3020"), (0, "#f5c383", GOLD)):
        pen.stroke([(9, 0), (9, 90)], 3.6 + 2 * grow, stick)
        pen.oval(9, 92, 5.6 + grow, knob)
    return pen


def pennant() -> Pen:
    """White, to be tinted."""
    pen = Pen(150, 112)
    cloth = curve(
        (8, 90),
        (8, 90),
        (50, 92),
        (92, 56),
        (142, 54),
        (142, 54),
        (96, 18),
        (48, 24),
        (8, 10),
        (8, 10),
    )
    pen.fill(cloth, "#5c3020", grow=6)
    pen.fill(cloth, "white")
    pen.fill(starburst(42, 52, 5, 16, 8), "#d9c9c9", grow=2)
    return pen


def eye() -> Pen:
    pen = Pen(100, 80)
    pen.oval(50, 50, 48, INK)
    pen.oval(50, 50, 43, "white")
    pen.oval(58, 52, 22, INK)
    pen.oval(52, 60, 7, "white")
    return pen


def sparkle() -> Pen:
    pen = Pen(100, 96)
    points = starburst(50, 50, 4, 49, 6)
    pen.fill(curve(*(p for i, p in enumerate(points) for _ in range(2 - i % 2))), "white", 0.8)
    return pen


def note() -> Pen:
    """White, to be tinted."""
    pen = Pen(80, 144)
    flag = curve((42, 86), (50, 72), (68, 68), (66, 50), closed=False)
    for grow, colour in ((6, INK), (0, "white")):
        pen.oval(27, 24, 20 + grow, colour, tall=0.85)
        for path in ([(42, 26), (42, 87)], flag):
            pen.stroke(path, 11 + 2 * grow, colour)
    return pen


def snore() -> Pen:
    pen = Pen(100, 96)
    for width, colour in ((32, INK), (18, "white")):
        pen.stroke([(22, 80), (78, 80), (22, 20), (78, 20)], width, colour)
    return pen


def daze() -> Pen:
    pen = Pen(100, 96)
    for grow, colour in ((14, INK), (7, GOLD)):
        pen.fill(starburst(50, 47, 5, 36, 18), colour, grow)
    return pen


def heart() -> Pen:
    """White, to be tinted."""
    pen = Pen(100, 112)
    half = curve((50, 70), (36, 94), (2, 84), (10, 42), (50, 12), closed=False)
    for grow, colour in ((6, INK), (0, "white")):
        pen.fill(half + mirrored(half, 50), colour, grow)
    return pen


DRAWINGS = (icon, logo, gem, rocket, star, pole, pennant, eye, sparkle, note, snore, daze, heart)
