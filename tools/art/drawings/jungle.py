"""What grows in the jungle, near and far, and what lies in its soil."""

import math

import shapely

from tools.art.pen import Pen, Point, curve, leaf, mirrored

_HALF, _SHADE, _CLEAR = "#ebedf0", "#d3d6de", "#00000000"
_DEEP, _GREEN, _LIME, _PALE = "#1f8550", "#3aa845", "#86d13c", "#d2f07a"
_ORANGE, _YELLOW, _CLAY, _DARK = "#ff8229", "#ffc93d", "#d9853f", "#0f2b26"


def _frond(pen: Pen, spine: list[Point], reach: float, colours: tuple[str, str]) -> None:
    """Leaflets in pairs, which shorten toward the tip."""
    line = shapely.LineString(spine)
    for share in (0.2, 0.33, 0.46, 0.58, 0.69, 0.79):
        here, ahead = line.interpolate([share, share + 0.01], normalized=True)
        (x, y), way = (here.x, here.y), math.atan2(ahead.y - here.y, ahead.x - here.x)
        length = reach * math.sin(0.6 + 2.3 * share)
        for turn, colour in zip((0.95, -0.95), colours, strict=True):
            tip = x + length * math.cos(way + turn), y + length * math.sin(way + turn)
            pen.fill(leaf((x, y), tip, length * 0.15), colour)
    pen.fill(leaf((x, y), spine[-1], reach * 0.16), colours[0])
    pen.stroke([point for point in spine if point[1] < y + 2], reach * 0.09, colours[1])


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
    pen = Pen(76, 320)
    pen.stroke(curve((38, 0), (34, 20), (38, 40), closed=False), 3, _HALF)
    _split_leaf(pen, 38, 32, 66, "white", _HALF)
    return pen


def far_bloom() -> Pen:
    pen = Pen(100, 144)
    for petal in range(5):
        angle = math.tau * petal / 5
        pen.oval(50 + 27 * math.sin(angle), 48 + 27 * math.cos(angle), 21, "white")
    pen.oval(50, 48, 14, _SHADE)
    return pen


def _heart(pen: Pen, foot: Point, lean: float, size: float, colour: str, vein: str) -> None:
    cos, sin = math.cos(lean) * size, math.sin(lean) * size

    def turned(points: list[Point]) -> list[Point]:
        return [(foot[0] + a * cos + b * sin, foot[1] + b * cos - a * sin) for a, b in points]

    half = curve((0, 0), (-0.2, -0.24), (-0.55, 0.05), (-0.3, 0.62), (0, 1), closed=False)
    pen.fill(turned(half + mirrored(half, 0)), colour)
    pen.stroke(turned([(0, 0), (0, 0.72)]), size * 0.055, vein)
    for up in (0.08, 0.33):
        pen.stroke(turned([(-0.22, up + 0.12), (0, up), (0.22, up + 0.12)]), size * 0.04, vein)


def taro() -> Pen:
    pen = Pen(124, 224)
    for foot, lean, size, colour, vein in (
        ((38, 44), -1.1, 38, _DEEP, _GREEN),
        ((86, 36), 1.3, 36, _DEEP, _GREEN),
        ((62, 56), 0.2, 44, _GREEN, _PALE),
    ):
        pen.stroke(curve((60, 0), (58, foot[1] * 0.7), foot, closed=False), 4, colour)
        _heart(pen, foot, lean, size, colour, vein)
    return pen


def monstera() -> Pen:
    pen = Pen(112, 208)
    for x, y, size, colour, vein in ((85, 20, 42, _GREEN, _LIME), (37, 39, 60, _DEEP, _GREEN)):
        pen.stroke(curve((56, 0), (x, y * 0.4), (x, y), closed=False), 4, colour)
        _split_leaf(pen, x, y, size, colour, vein)
    return pen


def heliconia() -> Pen:
    pen = Pen(70, 240)
    pen.fill(leaf((35, -4), (3, 52), 9), _DEEP)
    pen.fill(leaf((35, -4), (67, 44), 9), _GREEN)
    pen.stroke([(35, 0), (35, 84)], 3.4, _GREEN)
    for index in range(5):
        side, y, reach = (-1) ** index, 44 + index * 9.5, 24 - index * 3
        tip = 35 + side * reach, y + 15
        pen.fill(leaf((35, y + 3), (tip[0] - side * 3, tip[1] + 2), 5), _YELLOW)
        pen.fill(leaf((35 - side * 2, y), tip, 6.5), _ORANGE)
    return pen


def bromeliad() -> Pen:
    pen = Pen(150, 128)
    for reach, rise, colour in ((73, 30, _DEEP), (56, 66, _GREEN), (26, 88, _ORANGE)):
        for side in (-1, 1):
            pen.fill(leaf((75, -6), (75 + side * reach, rise), 15), colour)
    pen.fill(leaf((75, -6), (75, 99), 15), _YELLOW)
    return pen


def banana() -> Pen:
    pen = Pen(100, 440)
    pen.stroke(curve((48, 0), (53, 26), (50, 56), closed=False), 7, "#c28a3d")
    for y in (10, 21, 32):
        pen.stroke([(47.5 + y / 16, y + 1.5), (52 + y / 16, y - 1)], 1.2, "#96632b")
    for bend, tip, half, colour, rib in (
        ((26, 64), (12, 38), 9, _DEEP, _GREEN),
        ((76, 66), (90, 42), 9, _DEEP, _GREEN),
        ((34, 86), (6, 76), 10, _GREEN, _LIME),
        ((68, 88), (94, 78), 10, _GREEN, _LIME),
        ((46, 78), (55, 97), 9, _LIME, _PALE),
    ):
        spine = shapely.LineString(curve((50, 50), bend, tip, closed=False))
        points = [spine.interpolate(step / 60, normalized=True).coords[0] for step in range(61)]
        for step, (x, y) in enumerate(points):
            pen.oval(x, y, 1.5 + (half - 1.5) * math.sin(math.pi * (step / 60) ** 1.5), colour)
        pen.stroke([(x, y) for x, y in points[:54]], 1.3, rib)
    for x, y in ((55, 46), (59, 48), (58, 42)):
        pen.stroke(curve((53, 52), (x + 2, y), (x, y - 6), closed=False), 3.6, _ORANGE)
    return pen


def creeper() -> Pen:
    """This and the next two are drawn growing up, and hung upside down."""
    pen = Pen(48, 240)
    stem = [(24 + 3 * math.sin(y / 9), y) for y in range(82)]
    pen.stroke(stem, 2.2, _DEEP)
    for index, foot in enumerate(stem[4::15]):
        lean, colour = (0.9 * (-1) ** index if index < 5 else 0), (_DEEP, _GREEN)[index % 2]
        _heart(pen, foot, lean, 21 - index * 0.6, colour, _LIME)
    return pen


def moss() -> Pen:
    pen = Pen(150, 112)
    for x, top in ((16, 26), (52, 62), (100, 50), (134, 20)):
        pen.stroke([(x, 0), (x, top)], 24, _DEEP)
    for x, top in ((34, 38), (76, 86), (118, 30)):
        pen.stroke([(x, 0), (x, top)], 22, _GREEN)
    return pen


def trumpet() -> Pen:
    pen = Pen(52, 192)
    pen.stroke(curve((26, 0), (18, 30), (26, 60), closed=False), 3, _DEEP)
    pen.fill(leaf((22, 18), (48, 40), 8), _GREEN)
    pen.oval(26, 92, 5, _YELLOW, tall=1.3)
    half = curve((26, 56), (14, 60), (17, 78), (4, 88), (14, 94), (26, 88), closed=False)
    pen.fill(half + mirrored(half, 26), _ORANGE)
    pen.oval(26, 58, 7, _GREEN, tall=0.7)
    return pen


def tapegrass() -> Pen:
    pen = Pen(70, 160)
    for x, top, colour in ((16, 62, _DEEP), (54, 72, _DEEP), (28, 94, _GREEN), (43, 52, _LIME)):
        pen.stroke([(x + 4 * math.sin(y / 10 + x), y) for y in range(top)], 8, colour)
    return pen


def snail() -> Pen:
    """Only its shell."""
    pen = Pen(130, 64)
    for x, y, radius in ((112, 34, 14), (90, 38, 28), (48, 42, 46)):
        pen.oval(x, y, radius, "#d9a066")
        pen.oval(x - 3, y + 4, radius * 0.8, "#f7dca8")
    pen.oval(34, 30, 17, "#a86a4a")
    return pen


def _tapering(pen: Pen, width: float, colour: str, *points: Point) -> None:
    path = curve(*points, closed=False)
    for index in range(len(path) - 1):
        pen.stroke(path[index : index + 2], width * (1 - 0.75 * index / len(path)), colour)


def grub() -> Pen:
    """This and those that follow are buried."""
    pen = Pen(110, 112)
    pen.oval(55, 50, 53, _DARK, tall=0.9)
    for step in range(7):
        turn = 2.4 + step * 0.62
        colour = _CLAY if step == 6 else ("#f7e8b8", "#e0c98f")[step % 2]
        pen.oval(55 + 24 * math.cos(turn), 52 + 21 * math.sin(turn), 11 + step * 0.8, colour)
    pen.stroke([(77, 52), (85, 50)], 3, _DARK)
    return pen


def bulb() -> Pen:
    pen = Pen(70, 128)
    for x in (16, 35, 54):
        _tapering(pen, 5, "#e0c98f", (35, 26), ((35 + x) / 2 + 5, 14), (x, 3))
    pen.fill(leaf((35, 64), (22, 98), 7), _LIME)
    pen.fill(leaf((35, 64), (54, 92), 7), _GREEN)
    half = curve((35, 78), (28, 62), (2, 52), (8, 22), (35, 20), closed=False)
    for squeeze, colour in ((1, _ORANGE), (0.6, "#ffab4f"), (0.2, _ORANGE)):
        gore = [(35 + (x - 35) * squeeze, y) for x, y in half]
        pen.fill(gore + mirrored(gore, 35), colour)
    return pen


def seeds() -> Pen:
    pen = Pen(110, 96)
    for base, tip in (((8, 44), (44, 86)), ((62, 70), (104, 56)), ((40, 34), (74, 6))):
        pen.fill(leaf(base, tip, 14), _LIME)
    return pen


def rootlet() -> Pen:
    pen = Pen(170, 112)
    _tapering(pen, 15, "white", (10, 74), (50, 88), (84, 46), (126, 66), (164, 40))
    _tapering(pen, 9, "white", (56, 72), (46, 40), (66, 26), (56, 6))
    _tapering(pen, 8, "white", (108, 56), (112, 30), (134, 16))
    return pen


def tangle() -> Pen:
    pen = Pen(130, 288)
    for width, colour, points in (
        (6, "#8f6a38", ((40, 80), (14, 62), (30, 40), (8, 20))),
        (6, "#8f6a38", ((74, 62), (100, 84), (110, 62), (126, 72))),
        (5, "#8f6a38", ((70, 46), (48, 36), (56, 18), (40, 4))),
        (11, "#b5843f", ((16, 90), (56, 84), (78, 60), (64, 36), (100, 32), (112, 8))),
    ):
        _tapering(pen, width, colour, *points)
    for x, y, radius in ((24, 42, 7), (104, 70, 6), (94, 30, 8)):
        pen.oval(x, y, radius, _CLAY, tall=1.2)
        pen.oval(x - 2, y + 3, radius * 0.3, _YELLOW)
    return pen


def burrow() -> Pen:
    """A beetle's, with its eggs in one room and its larder in the other."""
    pen = Pen(136, 288)
    for more, colour in ((5, "#4f8a4a"), (0, _DARK)):
        tunnel = curve((34, 64), (70, 86), (84, 60), (62, 40), (100, 26), closed=False)
        pen.stroke(tunnel, 10 + more, colour)
        pen.stroke(curve((80, 70), (104, 72), (116, 90), closed=False), 8 + more, colour)
        for x, y in ((31, 58), (103, 24)):
            pen.oval(x, y, 27 + more / 2, colour, tall=0.72)
    for x, y in ((20, 50), (42, 50), (31, 49), (26, 60), (37, 60)):
        pen.oval(x, y, 5, "#f7e8b8", tall=1.2)
    pen.fill(leaf((84, 16), (116, 30), 8), _LIME)
    pen.oval(112, 16, 6.5, _ORANGE)
    pen.oval(92, 26, 5, _ORANGE)
    return pen


def mask() -> Pen:
    pen = Pen(84, 288)
    for lean in range(-2, 3):
        pen.fill(leaf((42, 50), (42 + lean * 19, 99 - 4 * lean * lean), 10), "#4fae8a")
    pen.fill([(24, 16), (60, 16), (64, 58), (20, 58)], _CLAY, grow=12)
    pen.shade([(0, 57), (84, 57), (84, 62), (0, 62)], _YELLOW)
    for x in (27, 57):
        pen.stroke(curve((x - 8, 46), (x, 37), (x + 8, 46), closed=False), 4, "#6b3d24")
        pen.oval(42 + (x - 42) * 2.3, 32, 6.5, _YELLOW)
    pen.stroke([(42, 46), (42, 32)], 6, "#f0a85c")
    pen.stroke(curve((32, 21), (42, 13), (52, 21), closed=False), 4, "#6b3d24")
    return pen


def urn() -> Pen:
    pen = Pen(100, 256)
    for x in (22, 78):
        pen.oval(x, 66, 13, "#b56a35")
        pen.oval(x, 66, 7, _CLEAR)
    half = curve((32, 88), (42, 76), (8, 58), (16, 24), (36, 10), closed=False)
    pen.fill(half + mirrored(half, 50), _CLAY)
    pen.shade([(0, 34), (100, 34), (100, 54), (0, 54)], "#6b3d24")
    pen.stroke([(24 + 6.5 * n, 44 + 5 * (-1) ** n) for n in range(9)], 3, _YELLOW)
    for y, reach in ((88, 19), (10, 14)):
        pen.stroke([(50 - reach, y), (50 + reach, y)], 7, "#f0a85c")
    return pen


def mayfly() -> Pen:
    """This and the next are pale, and caught in resin."""
    pen = Pen(110, 176)
    for side in (-1, 1):
        pen.fill(leaf((55, 68), (55 + side * 53, 86), 13), _SHADE)
        pen.fill(leaf((55, 62), (55 + side * 46, 42), 11), _SHADE)
    _tapering(pen, 11, "white", (55, 74), (55, 40), (60, 4))
    pen.oval(55, 84, 9, "white")
    return pen


def sprig() -> Pen:
    pen = Pen(64, 176)
    _frond(pen, curve((34, 3), (24, 50), (40, 98), closed=False), 28, ("white", _SHADE))
    return pen


DRAWINGS = (
    *(far_frond, far_monstera, far_bloom),
    *(taro, monstera, heliconia, bromeliad, banana, creeper, moss, trumpet, tapegrass, snail),
    *(grub, bulb, seeds, rootlet, tangle, burrow, mask, urn, mayfly, sprig),
)
