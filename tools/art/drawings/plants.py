"""What grows on the ground, hangs from it, or lies on the sea bed."""

import math

from tools.art.inks import CREAM, LEAF, LEAF_LIGHT
from tools.art.pen import Pen, Point, curve, leaf


def _stem(pen: Pen, *points: Point) -> None:
    pen.stroke(curve(*points, closed=False), 6, LEAF)
    pen.fill(curve((30, 8), (36, 34), (56, 38), (56, 38), (52, 14)), LEAF_LIGHT)


def daisy() -> Pen:
    pen = Pen(60, 128)
    _stem(pen, (30, 0), (24, 36), (30, 70))
    for petal in range(6):
        angle = math.tau * petal / 6
        pen.oval(30 + 15 * math.sin(angle), 72 + 15 * math.cos(angle), 9.5, CREAM)
    pen.oval(30, 72, 9, "#ff9f43")
    return pen


def bluebell() -> Pen:
    pen = Pen(60, 128)
    _stem(pen, (30, 0), (24, 40), (30, 80))
    for x, y, radius in ((20, 56, 9), (38, 62, 9), (22, 73, 8), (36, 79, 7.5), (28, 90, 7)):
        pen.oval(x, y, radius, "#6f7fe0")
    return pen


def stone() -> Pen:
    pen = Pen(170, 64)
    pen.fill(curve((0, -40), (8, 70), (80, 104), (150, 70), (170, -40)), "#a79bab")
    pen.stroke(curve((36, 50), (50, 72), (78, 78), closed=False), 12, "#c9c0cb")
    return pen


def shell() -> Pen:
    pen = Pen(120, 64)
    for x, y in ((16, 40), (34, 68), (60, 80), (86, 68), (104, 40)):
        pen.stroke([(60, 6), (x, y)], 30, "#ffd9c7")
    for x, y in ((30, 46), (49, 66), (71, 66), (90, 46)):
        pen.stroke([(60, 8), (x, y)], 5, "#f09a8c")
    return pen


def coral() -> Pen:
    pen = Pen(100, 128)
    branches = (
        ((18, 26), (12, 62)),
        ((80, 30), (88, 68)),
        ((34, 56), (34, 88)),
        ((66, 56), (62, 84)),
    )
    for bend, tip in branches:
        pen.stroke(curve((50, 0), (50, 24), bend, tip, closed=False), 15, "#ff8f70")
    return pen


def crystal() -> Pen:
    """Pale, to be tinted by its planet."""
    pen = Pen(90, 96)
    for x, tip, colour in (
        (24, (8, 56), "#c9c9e0"),
        (66, (78, 62), "#c9c9e0"),
        (45, (47, 94), "white"),
    ):
        shoulder = tip[1] * 0.72
        pen.fill(
            [(x - 8, 0), (x + 8, 0), (tip[0] + 9, shoulder), tip, (tip[0] - 6, shoulder)], colour, 2
        )
    return pen


def sprout() -> Pen:
    pen = Pen(70, 96)
    for tip, radius in (((18, 52), 11), ((48, 82), 15)):
        pen.stroke(curve((34, 0), (34, 36), tip, closed=False), 7, "#c9c9e0")
        pen.oval(*tip, radius, "white")
    return pen


def tuft() -> Pen:
    """Pale, to take the colour of the turf."""
    pen = Pen(110, 80)
    for x, tip, colour in (
        (38, (8, 70), "#c4c4c4"),
        (72, (102, 76), "#c4c4c4"),
        (55, (58, 98), "white"),
    ):
        pen.fill(curve((x - 15, -20), (x - 12, 40), tip, tip, (x + 14, 40), (x + 15, -20)), colour)
    return pen


def bush() -> Pen:
    pen = Pen(190, 128)
    puffs = ((38, 22, 36), (92, 42, 55), (150, 24, 38))
    for colour, drop in (("#7ccb66", 0), ("#4fae5a", 7)):
        for x, y, radius in puffs:
            pen.oval(x + drop / 3, y - drop, radius - drop / 4, colour)
    for x, y in ((72, 56), (112, 44), (148, 28), (42, 22), (90, 22)):
        pen.oval(x, y, 6, CREAM)
    return pen


def tulip() -> Pen:
    pen = Pen(60, 128)
    _stem(pen, (30, 0), (35, 36), (29, 68))
    pen.fill(
        curve((29, 56), (50, 66), (44, 96), (44, 96), (29, 78), (14, 96), (14, 96), (8, 66)),
        "#f2703f",
    )
    pen.fill(leaf((29, 61), (29, 99), 13), "#ff9f43")
    return pen


def fern() -> Pen:
    pen = Pen(100, 160)
    for tip, colour in (((4, 48), LEAF), ((97, 42), LEAF), ((80, 66), LEAF_LIGHT)):
        pen.fill(leaf((50, -4), tip, 13), colour)
    turns = (index * 0.3 for index in range(28))
    curl = [(54 - (20 - 1.9 * t) * math.cos(t), 74 + (24 - 2.4 * t) * math.sin(t)) for t in turns]
    pen.stroke(curve((48, 0), (42, 30), (35, 60), *curl, closed=False), 6, LEAF_LIGHT)
    return pen


def glowcap() -> Pen:
    """Slim and blue, so that it is not taken for the mushroom that bounces."""
    pen = Pen(90, 112)
    for x, y, radius in ((20, 42, 15), (70, 30, 12), (48, 74, 21)):
        pen.stroke(curve((45, 0), (x, y * 0.4), (x, y), closed=False), 6, "#b8d9e0")
        cap = curve(
            (x - radius * 1.2, y - 4),
            (x - radius * 0.7, y + radius * 1.2),
            (x + radius * 0.7, y + radius * 1.2),
            (x + radius * 1.2, y - 4),
        )
        pen.fill(cap, "#6fe8e0")
        pen.oval(x - radius * 0.3, y + radius * 0.6, radius * 0.2, "white")
    return pen


def reed() -> Pen:
    pen = Pen(80, 160)
    for tip, colour in (
        ((4, 56), "#2fa38a"),
        ((77, 62), "#2fa38a"),
        ((24, 80), "#58c492"),
        ((56, 98), "#58c492"),
    ):
        pen.fill(leaf((40, -8), tip, 7), colour)
    return pen


def palm() -> Pen:
    pen = Pen(100, 440)
    trunk = curve((40, 0), (36, 40), (50, 74), closed=False)
    pen.stroke(trunk, 6, "#b98d62")
    for x, y in trunk[2:-2:4]:
        pen.stroke([(x - 2.2, y), (x + 2.2, y - 0.8)], 1, "#93694a")
    for fronds, colour in (
        ((((28, 78), (20, 50)), ((74, 78), (78, 50)), ((44, 94), (26, 95))), "#238a78"),
        ((((22, 94), (3, 66)), ((78, 96), (97, 68)), ((58, 94), (76, 96))), "#3fb88a"),
    ):
        for (x, y), tip in fronds:
            pen.fill(curve((50, 75), (50, 75), (x, y + 4), tip, tip, (x, y - 15)), colour)
    for x in (46, 53):
        pen.oval(x, 71, 3.6, "#7a4634")
    return pen


def kelp() -> Pen:
    pen = Pen(50, 240)
    stem = [(25 + 3 * math.sin(y / 13), y) for y in range(76)]
    for index, (x, y) in enumerate(stem[6::11]):
        side = 1 if index % 2 else -1
        pen.fill(leaf((x, y), (x + 20 * side, y + 21), 7), "#3fb88a" if side > 0 else "#2a9c86")
    pen.fill(leaf(stem[-4], (26, 97), 6), "#3fb88a")
    pen.stroke(stem, 3, "#2a9c86")
    return pen


def sponge() -> Pen:
    pen = Pen(90, 128)
    for x, top, colour in ((20, 54, "#8a7fe0"), (70, 66, "#8a7fe0"), (44, 86, "#a99cf5")):
        pen.stroke([(45 + (x - 45) * 0.5, 0), (x, top)], 24, colour)
        pen.oval(x, top + 2, 8, "#5a4fb0", tall=0.55)
    return pen


def vine() -> Pen:
    """Drawn growing up, like the rest, and hung upside down."""
    pen = Pen(34, 240)
    stem = [(17 + 2.5 * math.sin(y / 11), y) for y in range(88)]
    pen.stroke(stem, 2.4, LEAF)
    for index, (x, y) in enumerate(stem[5::12]):
        side = 1 if index % 2 else -1
        pen.fill(leaf((x, y), (x + 14 * side, y + 11), 6), LEAF_LIGHT if side > 0 else LEAF)
    pen.fill(leaf(stem[-3], (19, 99), 6), LEAF_LIGHT)
    return pen


def lantern() -> Pen:
    """A hanging flower that shines."""
    pen = Pen(40, 160)
    pen.stroke(curve((20, 0), (14, 30), (20, 70), closed=False), 3, LEAF)
    pen.fill(leaf((17, 26), (36, 44), 7), LEAF_LIGHT)
    pen.oval(20, 83, 12, "#b8fff0", tall=1.25)
    pen.oval(20, 70, 8.5, LEAF, tall=0.6)
    return pen


DRAWINGS = (
    daisy,
    bluebell,
    stone,
    shell,
    coral,
    crystal,
    sprout,
    tuft,
    bush,
    tulip,
    fern,
    glowcap,
    reed,
    palm,
    kelp,
    sponge,
    vine,
    lantern,
)
