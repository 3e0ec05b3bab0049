"""What is buried in the ground. All are pale, to take the colour of the earth."""

import math

from tools.art.pen import Pen, curve, starburst

_SHADOW = "#c9c2c6"


def pebble() -> Pen:
    pen = Pen(140, 96)
    outline = curve((-4, 20), (14, 92), (90, 104), (146, 56), (120, -2), (40, -2))
    pen.fill(outline, _SHADOW)
    pen.fill([(66 + (x - 70) * 0.9, 58 + (y - 50) * 0.8) for x, y in outline], "white")
    return pen


def gravel() -> Pen:
    pen = Pen(150, 96)
    for x, y, radius in ((36, 56, 33), (104, 26, 24), (122, 78, 16)):
        pen.oval(x, y, radius, _SHADOW, tall=0.82)
        pen.oval(x - 1, y + radius * 0.14, radius * 0.88, "white", tall=0.76)
    return pen


def ammonite() -> Pen:
    pen = Pen(110, 160)
    turns = [index * 0.1 for index in range(130)]
    coil = [(50 + r * math.cos(t), 56 + r * math.sin(t), r) for t in turns for r in [4 * 1.2**t]]
    for x, y, reach in coil:
        pen.oval(x, y, 1.2 + reach * 0.36, "white")
    for x, y, _ in coil[40::5]:
        pen.stroke([(50 + (x - 50) * k, 56 + (y - 56) * k) for k in (0.78, 1.24)], 2.4, _SHADOW)
    return pen


def bone() -> Pen:
    pen = Pen(240, 80)
    pen.stroke([(36, 50), (204, 50)], 36, "white")
    for x in (30, 210):
        for y in (29, 71):
            pen.oval(x, y, 27, "white")
    return pen


def fishbone() -> Pen:
    pen = Pen(200, 112)
    pen.stroke([(30, 50), (150, 50)], 9, "white")
    for x, reach in ((66, 24), (92, 36), (118, 42)):
        pen.stroke(
            curve((x - 12, 50 - reach), (x + 8, 50), (x - 12, 50 + reach), closed=False), 9, "white"
        )
    pen.fill([(38, 50), (8, 76), (8, 24)], "white", grow=4)
    pen.fill(
        curve((140, 92), (140, 92), (178, 80), (202, 50), (178, 20), (140, 8), (140, 8)), "white"
    )
    pen.oval(166, 58, 7, _SHADOW)
    return pen


def starfish() -> Pen:
    pen = Pen(100, 112)
    pen.fill(starburst(50, 46, 5, 42, 12), "white", grow=7)
    for reach in (12, 26):
        for x, y in starburst(50, 46, 5, reach, 0)[::2]:
            pen.oval(x, y, 2.8, _SHADOW)
    return pen


def root() -> Pen:
    pen = Pen(70, 200)
    for width, points in (
        (7, ((35, 100), (30, 76), (42, 52), (30, 26), (36, 3))),
        (4.5, ((33, 78), (16, 66), (14, 48), (5, 40))),
        (4.5, ((38, 60), (56, 50), (54, 34), (64, 24))),
    ):
        path = curve(*points, closed=False)
        for index in range(len(path) - 1):
            pen.stroke(path[index : index + 2], width * (1 - 0.65 * index / len(path)), "white")
    return pen


def dew() -> Pen:
    """This and the next two are strewn over slick ground."""
    pen = Pen(100, 96)
    for x, y, size in ((36, 2, 1.0), (80, 48, 0.5)):
        drop = (0, 96), (0, 96), (-16, 62), (-38, 26), (-18, -4), (18, -4), (38, 26), (16, 62)
        pen.fill(curve(*((x + dx * size, y + 4 + dy * size) for dx, dy in drop)), _SHADOW)
        pen.oval(x - 10 * size, y + 34 * size, 9 * size, "white", tall=1.5)
    return pen


def pearl() -> Pen:
    pen = Pen(120, 96)
    for x, y, radius in ((38, 38, 34), (96, 76, 19)):
        pen.oval(x, y, radius, "#e6e2f5")
        pen.oval(x - radius * 0.3, y + radius * 0.32, radius * 0.34, "white")
    return pen


def facet() -> Pen:
    pen = Pen(90, 96)
    pen.fill([(48, 99), (6, 58), (36, 1), (84, 44)], _SHADOW)
    pen.fill([(48, 99), (6, 58), (36, 1), (42, 54)], "white")
    return pen


DRAWINGS = (pebble, gravel, ammonite, bone, fishbone, starfish, root, dew, pearl, facet)
