"""One function for each sprite. Sizes are what a 4K screen shows."""

import math

from tools.art.pen import Pen, Point, curve, mirrored

INK, CREAM, GOLD, JELLY, RIM = "#2d1547", "#fff6e6", "#ffd23f", "#ff2e9e", "#ffe0f4"
LEAF, LEAF_LIGHT, CORAL = "#3fa14b", "#62bd4e", "#ff6b57"


def gem() -> Pen:
    pen = Pen(100, 128)
    outline = [(50, 14), (84, 58), (69, 80), (31, 80), (16, 58)]
    pen.fill(outline, "#a85a12", grow=9)
    pen.fill(outline, "#ffb31f", grow=3.5)
    pen.fill([(16, 58), (84, 58), (69, 80), (31, 80)], GOLD, grow=3)
    pen.fill([(50, 14), (65, 56), (35, 56)], GOLD)
    pen.fill([(36, 58), (64, 58), (56, 81), (44, 81)], "#fff3b0")
    return pen


def star() -> Pen:
    pen = Pen(100, 192)
    turns = ((math.pi * index / 5, 20 if index % 2 else 38) for index in range(10))
    points = [(50 + reach * math.sin(turn), 47 + reach * math.cos(turn)) for turn, reach in turns]
    pen.fill(points, "#a85a12", grow=9)
    pen.fill(points, GOLD, grow=4)
    return pen


def spikes() -> Pen:
    pen = Pen(100, 128)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        thorn = [(x - 17, 4), (x + 17, 4), (x, top)]
        pen.fill(thorn, CREAM, grow=3)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        pen.fill([(x - 16, 0), (x + 16, 0), (x, top - 2)], "#24102f", grow=0.8)
        pen.fill([(x - 5.4, top * 0.64), (x + 5.4, top * 0.64), (x, top - 2)], "#ff5a4d", grow=0.8)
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


def tuft() -> Pen:
    pen = Pen(110, 80)
    for x, tip, colour in ((38, (8, 70), LEAF), (72, (102, 76), LEAF), (55, (58, 98), LEAF_LIGHT)):
        pen.fill(curve((x - 15, -20), (x - 12, 40), tip, tip, (x + 14, 40), (x + 15, -20)), colour)
    return pen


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


def bush() -> Pen:
    pen = Pen(190, 128)
    for x, y, radius in ((38, 22, 36), (92, 42, 55), (150, 24, 38)):
        pen.oval(x, y, radius, "#4fae5a")
    for x, y in ((70, 62), (112, 50), (146, 32), (44, 26)):
        pen.oval(x, y, 7, "#7ccb66")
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


def palm() -> Pen:
    pen = Pen(90, 400)
    pen.stroke(curve((38, 0), (36, 40), (46, 76), closed=False), 5.5, "#b08a68")
    fronds = (((20, 92), (3, 66)), ((72, 94), (87, 68)), ((26, 76), (17, 52)), ((68, 78), (73, 52)))
    for (x, y), tip in (*fronds, ((44, 100), (24, 97)), ((54, 100), (68, 98))):
        pen.fill(curve((46, 76), (46, 76), (x, y + 3), tip, tip, (x, y - 13)), "#2fa38a")
    for x in (42, 49):
        pen.oval(x, 73, 3.4, "#7a4634")
    return pen


def kelp() -> Pen:
    pen = Pen(50, 200)
    for x, top, colour in ((17, 68, "#2a8f7d"), (31, 94, "#46b98c")):
        strand = [(x + 6 * math.sin(y / 9 + x), y) for y in range(top)]
        pen.stroke(strand, 9, colour)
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


def _boulder(body: str, shade: str, pits: tuple[tuple[float, float, float], ...]) -> Pen:
    pen = Pen(100, 256)
    pen.oval(50, 50, 48, INK)
    pen.oval(50, 50, 43, body)
    for x, y, radius in pits:
        pen.oval(x, y, radius, shade)
    return pen


def rock() -> Pen:
    return _boulder("#8d86a3", "#6d6686", ((36, 62, 12), (66, 40, 9), (42, 28, 6)))


def pumice() -> Pen:
    holes = ((32, 60, 8), (58, 72, 6), (70, 48, 8), (48, 44, 5), (34, 32, 6), (58, 24, 5))
    return _boulder("#f0dfc0", "#c9ab84", holes)


def moon() -> Pen:
    return _boulder("#fff0b8", "#f0c95c", ((34, 62, 12), (66, 44, 10), (44, 26, 6), (62, 72, 5)))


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


def flame() -> Pen:
    pen = Pen(140, 96)
    pen.fill(curve((0, -30), (14, 40), (80, 98), (80, 98), (122, 36), (140, -30)), "#ff5a4d")
    pen.fill(curve((30, -30), (42, 26), (76, 58), (76, 58), (100, 22), (110, -30)), "#ff9a3d")
    return pen


def mushroom() -> Pen:
    pen = Pen(210, 160)
    pen.fill([(80, 0), (130, 0), (124, 50), (86, 50)], INK, grow=5)
    pen.fill([(80, 0), (130, 0), (124, 50), (86, 50)], CREAM)
    cap = curve((0, 30), (14, 80), (70, 94), (140, 94), (196, 80), (210, 30), (105, 30))
    pen.fill(cap, INK, grow=4.5)
    pen.fill(cap, "#ff7a3d")
    for x, y, radius in ((48, 62, 13), (105, 70, 15), (162, 60, 13), (78, 46, 6), (134, 46, 6)):
        pen.oval(x, y, radius, CREAM, tall=0.8)
    return pen


def block() -> Pen:
    pen = Pen(100, 256)
    square = [(8, 8), (92, 8), (92, 92), (8, 92)]
    pen.fill(square, "#5c3020", grow=7)
    pen.fill(square, "#f5c383", grow=3)
    cracks = (
        [(52, 96), (42, 72), (58, 54), (44, 30), (52, 4)],
        [(58, 54), (78, 48), (96, 58)],
        [(42, 72), (22, 64)],
        [(44, 30), (20, 34), (4, 22)],
    )
    for crack in cracks:
        pen.stroke(crack, 3.5, "#8f5430")
    return pen


def beetle() -> Pen:
    """Horned at both ends and smooth on top, which says where it hurts."""
    pen = Pen(170, 140)
    for horn in ([(132, 18), (132, 44), (164, 52)], [(34, 14), (38, 42), (6, 38)]):
        pen.fill(horn, CREAM, grow=4)
        pen.fill(horn, "#ff5a4d")
    shell = curve((22, 6), (22, 70), (80, 104), (142, 70), (146, 6), (84, 6))
    pen.fill(shell, CREAM, grow=3.5)
    pen.fill(shell, "#24102f")
    pen.stroke(curve((42, 56), (54, 78), (80, 82), closed=False), 7, "#7a5a9c")
    pen.oval(116, 42, 14, "white")
    pen.oval(121, 40, 7, "#ff5a4d")
    pen.stroke([(100, 62), (132, 50)], 7, "#24102f")
    return pen


def crate() -> Pen:
    pen = Pen(100, 256)
    for inset, grow, colour in (
        (7, 6, "#5c3020"),
        (8, 3.5, "#f5c383"),
        (19, 2, "#5c3020"),
        (19, 0, "#d98e48"),
    ):
        far = 100 - inset
        pen.fill([(inset, inset), (far, inset), (far, far), (inset, far)], colour, grow)
    for width, colour in ((15, "#5c3020"), (11, "#f5c383")):
        pen.stroke([(22, 22), (78, 78)], width, colour)
    return pen


DRAWINGS = (
    *(gem, star, spikes, rocket, icon, logo, rock, pumice, moon, crate, flame),
    *(mushroom, block, beetle),
    *(tuft, daisy, bluebell, bush, stone, shell, palm, kelp, coral, crystal, sprout),
)
