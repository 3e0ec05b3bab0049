"""Who lives on the planets, and what they have built there.

None has an outline, or a flat top that could be taken for a step. The lowest eighth of a building
is in the ground. The animals are drawn as those of `inhabitants.py` are.
"""

import math

from game.render.world.inhabitants.animal import Pose
from tools.art.inks import INK
from tools.art.pen import Pen, Point, curve, leaf, mirrored
from tools.art.strip import Strip

_HIGH = 176  # pixels
_LIT, _BLUSH = "#ffe680", "#f2b3a8"
_WALL, _SHADE, _DOOR = "#c9bbd1", "#a597bd", "#5f5288"
_ROOF, _TEAL, _WOOD = "#c4807a", "#6fb0b0", "#a88878"


def _box(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _window(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.oval(x, y, radius + 1.8, _DOOR)
    pen.oval(x, y, radius, _LIT)
    pen.stroke([(x - radius, y), (x + radius, y)], 1, _WOOD)
    pen.stroke([(x, y - radius), (x, y + radius)], 1, _WOOD)


def _door(pen: Pen, x: float, top: float, colour: str = _DOOR) -> None:
    pen.stroke([(x, 0), (x, top - 7)], 14, colour)


def _puffs(pen: Pen, x: float, y: float, size: float) -> None:
    for dx, dy, radius in ((0, 0, 0.6), (1.1, 1.3, 0.8), (3, 2.2, 1)):
        pen.oval(x + dx * size, y + dy * size, radius * size, "#d9d0e8a0")


def cottage() -> Pen:
    pen = Pen(90, _HIGH)
    _puffs(pen, 64, 83, 5)
    pen.fill(_box(58, 55, 67, 76), _SHADE, 1)
    pen.fill([(21, 0), (69, 0), (72, 48), (18, 48)], _WALL)
    pen.shade(_box(0, 38, 90, 50), _SHADE)
    pen.fill([(9, 46), (30, 60), (43, 82), (58, 60), (81, 46)], _ROOF, 3)
    _door(pen, 34, 35)
    _window(pen, 56, 27, 6.5)
    _window(pen, 44, 58, 4.5)
    return pen


def toadstool_house() -> Pen:
    pen = Pen(90, _HIGH)
    pen.fill([(22, 0), (68, 0), (61, 58), (29, 58)], _WALL)
    pen.shade(_box(0, 44, 90, 60), _SHADE)
    pen.fill(curve((0, 48), (12, 80), (45, 100), (78, 80), (90, 48), (45, 52)), _ROOF)
    for x, y, radius in ((24, 66, 6), (46, 80, 7), (67, 65, 5), (46, 60, 3.5)):
        pen.oval(x, y, radius, _WALL, 0.8)
    _door(pen, 37, 32)
    _window(pen, 55, 34, 5)
    return pen


def cheese_house() -> Pen:
    pen = Pen(90, _HIGH)
    pen.fill([(14, 0), (70, 0), (70, 62), (14, 34)], "#d1b57a", 8)
    pen.stroke([(76, 0), (76, 63)], 9, _ROOF)
    for x, y, radius in ((19, 24, 4), (64, 22, 5), (42, 42, 3)):
        pen.oval(x, y, radius, "#a88a58")
    _door(pen, 40, 32)
    _window(pen, 60, 46, 6)
    return pen


def turret() -> Pen:
    """One of a pair, since one alone looks like the rocket."""
    pen = Pen(84, _HIGH)
    for x, top, wall, dome in ((58, 42, _SHADE, _ROOF), (30, 64, _WALL, _TEAL)):
        pen.fill(_box(x - 15, 0, x + 15, top), wall)
        side = [(x - 24, top - 5), (x - 24, top + 12), (x - 5, top + 20)]
        pen.fill(curve(*side, (x, top + 30), *mirrored(side, x)), dome)
        pen.oval(x, top + 28, 3, _WALL)
        _window(pen, x + 1, top - 17, 5.5)
    _door(pen, 30, 30)
    return pen


def observatory() -> Pen:
    pen = Pen(100, _HIGH)
    pen.stroke([(50, 50), (78, 80)], 11, _SHADE)
    pen.stroke([(76, 78), (83, 85)], 16, _WOOD)
    pen.oval(46, 40, 31, _TEAL)
    pen.stroke([(54, 46), (63, 62)], 9, _DOOR)
    pen.fill(_box(16, 0, 76, 38), _WALL)
    pen.stroke([(14, 39), (78, 39)], 5, _SHADE)
    _door(pen, 46, 31)
    for x in (27, 65):
        _window(pen, x, 26, 4.5)
    return pen


def telescope() -> Pen:
    pen = Pen(80, _HIGH)
    for foot in (20, 36, 52):
        pen.stroke([(foot, 0), (36, 46)], 3.5, _WOOD)
    for start, end, width, colour in ((0, 1, 6, _SHADE), (0.3, 1, 11, _TEAL), (0.9, 1, 15, _WALL)):
        pen.stroke([(14 + 50 * t, 38 + 32 * t) for t in (start, end)], width, colour)
    pen.oval(36, 48, 4, _WALL)
    return pen


def dish() -> Pen:
    pen = Pen(80, _HIGH)
    pen.fill([(24, 0), (52, 0), (38, 48)], _SHADE, 2)
    pen.stroke([(40, 54), (60, 76)], 3, _SHADE)
    pen.fill(curve((16, 82), (16, 82), (14, 46), (40, 32), (70, 40), (70, 40)), _WALL)
    pen.oval(60, 76, 4.5, _LIT)
    return pen


def mill_tower() -> Pen:
    pen = Pen(60, _HIGH)
    pen.oval(30, 72, 14, _ROOF)
    pen.fill([(9, 0), (51, 0), (43, 70), (17, 70)], _SHADE)
    _door(pen, 30, 30)
    _window(pen, 30, 44, 4.5)
    return pen


def mill_sails() -> Pen:
    pen = Pen(100, _HIGH)
    for turn in (1, 1j, -1, -1j):
        corners = [complex(*corner) * turn + 50 + 50j for corner in _box(14, 0, 46, 11)]
        pen.fill([(it.real, it.imag) for it in corners], _WALL, 1)
        pen.stroke([(50, 50), (corners[1].real, corners[1].imag)], 3, _WOOD)
    pen.oval(50, 50, 5, _ROOF)
    return pen


def tent() -> Pen:
    """Round, since anything pointed might be a thorn."""
    pen = Pen(90, _HIGH)
    pen.stroke([(58, 50), (58, 68)], 5, _WOOD)
    _puffs(pen, 60, 76, 5)
    pen.fill(curve((6, 0), (6, 0), (8, 48), (45, 70), (82, 48), (84, 0), (84, 0)), _TEAL)
    for low in (24, 44):
        pen.shade(_box(0, low, 90, low + 7), _WALL)
    pen.fill(curve((31, 0), (31, 0), (38, 34), (45, 42), (52, 34), (59, 0), (59, 0)), _LIT)
    return pen


def street_lamp() -> Pen:
    pen = Pen(60, _HIGH)
    pen.oval(39, 62, 17, "#fff0b030")
    pen.stroke(curve((18, 0), (16, 60), (18, 88), (38, 88), (39, 72), closed=False), 4, _SHADE)
    pen.oval(39, 62, 7.5, _LIT)
    pen.fill([(30, 68), (48, 68), (39, 75)], _TEAL, 1.5)
    return pen


def washing() -> Pen:
    pen = Pen(110, _HIGH)
    for foot, top in ((24, 6), (86, 104)):
        pen.stroke([(foot, 0), (top, 72)], 3.5, _WOOD)
    pen.stroke(curve((6, 70), (55, 54), (104, 70), closed=False), 1.6, _WALL)
    shirt = [(48, 60), (37, 53), (41, 47), (46, 50), (46, 36)]
    pen.fill([*shirt, *mirrored(shirt, 55)], _TEAL, 1)
    for x, colour in ((27, _ROOF), (83, _WALL)):
        pen.stroke([(x, 60), (x, 47), (x + 5, 44)], 7, colour)
    return pen


def candy_cane() -> Pen:
    pen = Pen(56, _HIGH)
    pen.stroke(curve((15, 0), (15, 60), (15, 84), (43, 84), (43, 60), closed=False), 11, _WALL)
    for y in range(0, 90, 16):
        pen.shade([(0, y), (56, y + 22), (56, y + 29), (0, y + 7)], _ROOF)
    return pen


def volcano() -> Pen:
    """It only steams."""
    pen = Pen(100, _HIGH)
    _puffs(pen, 48, 64, 10)
    side = [(2, 0), (24, 22), (38, 52)]
    pen.fill([*side, (50, 49), *mirrored(side, 50)], _SHADE, 2)
    pen.shade(
        curve((20, 60), (36, 30), (45, 48), (53, 26), (60, 46), (72, 34), (76, 64)), "#d1a084"
    )
    _window(pen, 42, 22, 4.5)
    return pen


def igloo() -> Pen:
    pen = Pen(100, _HIGH)
    pen.oval(50, 14, 42, "#c4d9f0")
    for y in (26, 42):
        pen.shade(_box(0, y, 100, y + 2), "#9fb5dc")
    for x, y in ((24, 28), (70, 28), (44, 44), (62, 44), (80, 12)):
        pen.shade(_box(x, y, x + 2, y + 14), "#9fb5dc")
    pen.stroke([(46, 0), (46, 24)], 26, "#9fb5dc")
    _door(pen, 46, 32, _LIT)
    return pen


def snowman() -> Pen:
    pen = Pen(70, _HIGH)
    pen.stroke([(8, 48), (35, 30), (62, 52)], 2.6, _WOOD)
    pen.oval(35, 24, 20, "#c4d9f0")
    pen.oval(35, 54, 14, "#d4e4f5")
    pen.stroke([(24, 43), (45, 42), (47, 30)], 6, _ROOF)
    pen.fill([(24, 65), (46, 65), (39, 80)], _TEAL, 2)
    pen.fill([(36, 55), (36, 50), (52, 51)], "#e8a860")
    for x in (30, 40):
        pen.oval(x, 57, 2, _DOOR)
    return pen


def _limbs(pen: Strip, pose: Pose, colour: str) -> None:
    """Of one that walks upright, waves and cheers."""
    stride = 6 * (pose is Pose.BUSY)
    hands = {
        Pose.ALERT: ((22, 40), (78, 40)),
        Pose.OWN: ((33, 22), (80, 42)),
        Pose.OTHER: ((24, 54), (77, 56)),
    }.get(pose, ((33 + stride, 22), (67 - stride, 22)))
    for hip, foot in ((45, 43 - stride), (55, 56 + stride)):
        pen.stroke([(hip, 22), (foot, 9), (foot + 5, 9)], 6.5, colour)
    for hand in hands:
        pen.stroke([(50, 33), hand], 6, colour)


def _features(pen: Strip, pose: Pose, x: float, y: float, apart: float = 7) -> None:
    for side in (-1, 1):
        if pose is Pose.OTHER:
            pen.arc(x + side * apart, y - 1, 3.4, -4.5, 2.6)
        else:
            pen.eye(x + side * apart, y, 3.2, pose is Pose.ALERT)
        pen.oval(x + side * (apart + 4.5), y - 6, 2.8, _BLUSH, 0.7)
    if pose >= Pose.ALERT:
        pen.oval(x, y - 8.5, 3, INK)
    else:
        pen.arc(x, y - 6.5, 3, 3.5, 2.2)


def moon_rabbit() -> Pen:
    pen, fur = Strip(5, 144), "#e3dcf0"
    for pose in pen.poses():
        flop = {Pose.BUSY: -8, Pose.OWN: 5}.get(pose, 0)
        for way in (-1, 1):
            root, tip = (
                (50 + way * 6, 56),
                (50 + way * (26 if pose is Pose.ALERT else 13) + flop, 97),
            )
            pen.fill(leaf(root, tip, 8), fur)
            pen.fill(leaf(root, (tip[0] - way, 90), 3.5), _BLUSH)
        pen.oval(35, 19, 6, fur)
        _limbs(pen, pose, fur)
        pen.oval(50, 26, 13, "#8fb0d9")
        pen.oval(51, 49, 19, fur, 0.82)
        _features(pen, pose, 53, 52)
    return pen


def tin_robot() -> Pen:
    pen, tin = Strip(5, 144), "#b0c9d9"
    for pose in pen.poses():
        _limbs(pen, pose, "#8c9cbd")
        tip = 50 - 6 * (pose is Pose.BUSY), 86
        pen.stroke([(50, 70), tip], 2.6, tin)
        pen.oval(*tip, 5, _LIT if pose % 2 else _ROOF)
        pen.fill(_box(41, 21, 59, 38), tin, 3)
        pen.oval(51, 29, 4.5, _ROOF)
        pen.stroke([(28, 58), (72, 58)], 9, "#8c9cbd")
        pen.fill(_box(35, 49, 65, 68), tin, 5)
        pen.fill(_box(39, 51, 64, 65), "#dcefe8", 3)
        _features(pen, pose, 52, 61)
    return pen


def cloud_sheep() -> Pen:
    pen, wool, skin = Strip(5, 144), "#dfd9ec", "#b5a0c4"
    for pose in pen.poses():
        splay = {Pose.BUSY: 5, Pose.ALERT: 12, Pose.OTHER: 9}.get(pose, 0)
        for hip, way in ((28, -1), (36, 0.5), (50, -0.5), (57, 1)):
            pen.stroke([(hip, 28), (hip + way * splay, 9)], 5.5, skin)
        for angle in (step * math.tau / 9 for step in range(9)):
            pen.oval(41 + 20 * math.cos(angle), 40 + 13 * math.sin(angle), 10.5, wool)
        pen.oval(41, 40, 19, wool, 0.8)
        y = 44 if pose < Pose.ALERT else 56
        for way in (-1, 1):
            pen.fill(leaf((70, y + 5), (70 + way * 26, y + 1 + splay), 5), skin)
        pen.oval(70, y, 15.5, skin)
        for x in (63, 70, 77):
            pen.oval(x, y + 14, 5.5, wool)
        _features(pen, pose, 71, y + 2, apart=6)
    return pen


def moon_mouse() -> Pen:
    pen, fur = Strip(4, 144), "#d9c4b0"
    for pose in pen.poses():
        if pose is Pose.OWN:
            pen.fill(curve((20, 3), (20, 3), (34, 20), (66, 20), (80, 3), (80, 3)), "#b5b0d1")
            continue
        y, wag = (38, 33, 52)[pose], 8 * (pose is Pose.BUSY)
        pen.stroke(curve((30, 14), (8, 14), (18, 36), (6 + wag, 46), closed=False), 3, _BLUSH)
        pen.oval(43, 23, 19, fur, 0.85)
        pen.stroke([(46, 24), (58, y)], 22, fur)
        for x in (46, 68):
            pen.oval(x, y + 19, 11.5, fur)
            pen.oval(x, y + 19, 7, _BLUSH)
        pen.fill(curve((40, y + 16), (66, y + 18), (86, y - 3), (86, y - 3), (46, y - 18)), fur)
        pen.oval(85, y - 3, 3.4, _ROOF)
        pen.eye(66, y + 2, 3.6, pose is Pose.ALERT)
    return pen


DRAWINGS = (
    *(cottage, toadstool_house, cheese_house, turret, observatory, telescope, dish, mill_tower),
    *(mill_sails, tent, street_lamp, washing, candy_cane, volcano, igloo, snowman),
    *(moon_rabbit, tin_robot, cloud_sheep, moon_mouse),
)
