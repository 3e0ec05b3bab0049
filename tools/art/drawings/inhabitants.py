"""The harmless animals. Each is a row of squares, one for each `Pose`, and faces right.

They are soft in colour and have no outline, since whatever has one can be touched. Those that
stand have their feet at a height of 7.
"""

import math

from game.render.world.inhabitants.animal import Pose
from tools.art.inks import CREAM, INK
from tools.art.pen import Pen, curve, leaf, mirrored
from tools.art.strip import Strip

_BLUSH = "#f2b3a8"


def _bird(back: str, wing: str, breast: str, legs: float, bill: float) -> Pen:
    pen = Strip(5, 128)
    for pose in pen.poses():
        flies, y = pose >= Pose.OWN, 27 + legs
        head = {Pose.BUSY: (66, 26 + bill / 3), Pose.ALERT: (54, y + 30)}.get(pose, (58, y + 18))
        x, high = (66, y + 8) if flies else head
        for foot in () if flies else (40, 50):
            pen.stroke([(foot, 7), (foot - 1, y)], 3.5, "#b9805c")
        tail = {Pose.BUSY: (14, y + 30), Pose.ALERT: (10, y - 6)}.get(
            pose, (8, y + 12 - 10 * flies)
        )
        pen.fill([(36, y - 9), tail, (tail[0] + 5, tail[1] + 6), (42, y + 10)], wing, 2.5)
        pen.oval(44, y, 22, back, 0.85)
        pen.stroke([(48, y), (x, high)], 24, back)
        pen.oval(52, y - 5, 14, breast, 0.92)
        turn = -0.95 if pose is Pose.BUSY else 0.25 * (pose is Pose.ALERT)
        tip = x + (14 + bill) * math.cos(turn), high + (14 + bill) * math.sin(turn) - 2
        pen.fill([(x + 4, high + 5), (min(tip[0], 94), tip[1]), (x + 2, high - 7)], "#e8a860", 1)
        pen.oval(x, high, 15.5, back)
        pen.oval(x + 4, high - 3, 10, breast)
        pen.eye(x + 4, high + 1, 4.4, pose is Pose.ALERT)
        if pose is Pose.ALERT:
            pen.fill(leaf((x - 3, high + 12), (x - 13, min(96, high + 27)), 4), wing)
        ends = {Pose.OWN: (26, min(96, y + 52)), Pose.OTHER: (28, 4), Pose.BUSY: (20, y + 12)}
        pen.fill(leaf((48, y + 3), ends.get(pose, (18, y - 3)), 14 if flies else 10), wing)
    return pen


def finch() -> Pen:
    return _bird("#5f86c2", "#43619c", "#f7e3cd", 8, 9)


def sandpiper() -> Pen:
    return _bird("#9c8a86", "#6f6273", "#fbf1e4", 19, 19)


def _heap(pen: Pen, colour: str, light: str, height: float) -> None:
    outline = (6, 4), (6, 4), (20, height), (50, height * 0.9), (80, height), (94, 4), (94, 4)
    pen.fill(curve(*outline), colour)
    for x, share, radius in ((30, 0.6, 4), (56, 0.5, 3), (70, 0.66, 3.5)):
        pen.oval(x, height * share, radius, light, 0.8)


def mole() -> Pen:
    pen = Strip(4, 128)
    for pose in pen.poses():
        if pose is Pose.OWN:
            _heap(pen, "#96694a", "#b98c66", 27)
            continue
        is_alert, sniff = pose is Pose.ALERT, 5 * (pose is Pose.BUSY)
        for x in (31, 68):
            pen.oval(x, 80, 7, "#756a88")
        pen.fill(
            curve((24, 4), (24, 4), (22, 70), (36, 90), (64, 90), (78, 70), (76, 4), (76, 4)),
            "#8f84a3",
        )
        pen.oval(52, 26, 16, "#c2b8cc", 1.3)
        pen.oval(55, 56 + sniff, 13, "#eadde0", 0.78)
        pen.oval(58, 60 + sniff, 5.5, "#d9828c", 0.8)
        pen.stroke([(55, 48 + sniff), (55, 45 + sniff)], 5, "white")
        for x in (41, 65):
            if sniff:
                pen.arc(x, 73, 4.5, -5)
            else:
                pen.eye(x, 73, 4.2, is_alert)
            pen.oval(x + (x - 53) * 0.5, 31 + 9 * is_alert, 7, "#eac6c2", 0.8)
    return pen


def winged(fore: str, hind: str, spot: str, body: str, is_furry: bool) -> Pen:
    pen = Strip(3, 96)
    for pose in pen.poses():
        spread, lift = ((1.0, 0), (0.55, 10), (0.75, 5))[pose]
        for side in (-1, 1):
            shapes = (
                (hind, ((0, 48), (40, 44), (34, 12), (6, 20))),
                (fore, ((0, 42), (10, 80 + lift), (50, 90 + lift), (43, 40 + lift))),
            )
            for colour, corners in shapes:
                pen.fill(curve(*((50 + side * x * spread, y) for x, y in corners)), colour)
            pen.oval(50 + side * 31 * spread, 64 + lift, 7 * spread, spot, 1 / spread**0.5)
            feeler = (50 + side * 3, 64), (50 + side * 5, 80), (50 + side * 12, 88)
            pen.stroke(curve(*feeler, closed=False), 5 if is_furry else 3, body)
        pen.stroke([(50, 28), (50, 52)], 14 if is_furry else 10, body)
        pen.oval(50, 58, 13, body)
        for x in (44.5, 55.5):
            pen.oval(x, 58, 3.4, INK if is_furry else CREAM, 1.25)
    return pen


def butterfly() -> Pen:
    return winged("#a58ee0", "#8770c9", "#f6eeff", "#5a4a80", False)


def moth() -> Pen:
    return winged("#9db4e6", "#7d8ed0", "#e6f0ff", "#dfe4f7", True)


def minnow() -> Pen:
    pen = Strip(3, 80)
    for pose in pen.poses():
        flick = 7 if pose is Pose.BUSY else -3
        pen.fill(
            [(34, 50), (11 + flick, 66 + flick), (17, 50), (11 + flick, 34 + flick)], "#f2a488", 4
        )
        pen.fill([(42, 66), (46, 79), (66, 68)], "#f2a488", 3)
        pen.oval(60, 50, 33, "#fbe9d6", 0.68)
        pen.stroke(curve((52, 68), (46, 50), (52, 32), closed=False), 8, "#f2b79c")
        pen.eye(74, 54, 5.8, pose is Pose.ALERT)
    return pen


def crab() -> Pen:
    pen, shell, limb = Strip(4, 128), "#e39a80", "#c97f6e"
    for pose in pen.poses():
        if pose is Pose.OWN:
            _heap(pen, "#e8c48f", "#fae6b8", 20)
            continue
        step, is_alert = 4 if pose is Pose.BUSY else -2, pose is Pose.ALERT
        for side in (-1, 1):
            for hip, toe in ((12, 20 + step * side), (20, 33 - step * side)):
                leg = (50 + side * hip, 28), (50 + side * toe, 24), (50 + side * toe, 8)
                pen.stroke(curve(*leg, closed=False), 5, limb)
            x, y = 50 + side * 35, 48 + 12 * is_alert + step * side
            pen.stroke([(50 + side * 22, 34), (x, y - 6)], 5, limb)
            pen.oval(x, y, 9.5, shell)
            pen.stroke([(x, y + 2), (x - side, y + 8)], 2.5, "#a3605a")
            top = 76 if is_alert else 64
            pen.stroke([(50 + side * 9, 46), (50 + side * 11, top)], 5, limb)
            pen.eye(50 + side * 11, top, 4.6, is_wide=True)
        pen.oval(50, 35, 27, shell, 0.66)
        pen.oval(50, 27, 18, "#f7d9c4", 0.42)
        if is_alert:
            pen.oval(50, 38, 3.6, INK)
        else:
            pen.arc(50, 41, 7, 7)
    return pen


def eel() -> Pen:
    pen = Strip(4, 144)
    for pose in pen.poses():
        if pose is Pose.OWN:
            pen.fill(curve((30, 3), (30, 3), (38, 17), (62, 17), (70, 3), (70, 3)), "#dcb684")
            continue
        sway, (x, y) = ((7, (57, 80)), (-7, (54, 78)), (1, (52, 83)))[pose]
        spine = curve((50, 9), (50 + sway, 30), (46 - sway, 56), (x - 8, y), (x, y), closed=False)
        pen.stroke(spine, 15, "#f3ead2")
        for share in (0.2, 0.34, 0.48):
            pen.oval(*spine[int(share * len(spine))], 4, "#b3a48c", 0.8)
        pen.oval(x, y, 12, "#f3ead2", 0.88)
        pen.eye(x + 2, y + 2, 3.6, pose is Pose.ALERT)
        pen.arc(x + 6, y - 5, 3, 3, 2)
    return pen


def stargazer() -> Pen:
    """A head on a smock, with arms and legs, so that it is never taken for a jelly."""
    pen, skin, smock = Strip(5, 144), "#cdeadd", "#d9a08f"
    for pose in pen.poses():
        stride = 6 * (pose is Pose.BUSY)
        hands = {
            Pose.ALERT: ((36, 50), (64, 50)),
            Pose.OWN: ((32, 24), (83, 44)),
            Pose.OTHER: ((20, 58), (81, 60)),
        }.get(pose, ((32 + stride, 24), (68 - stride, 24)))
        for hip, foot in ((45, 44 - stride), (55, 56 + stride)):
            pen.stroke([(hip, 22), (foot, 9), (foot + 3, 9)], 5.5, skin)
        for hand in hands:
            pen.stroke([(50, 36), hand], 5, skin)
            pen.oval(*hand, 4.6, skin)
        side = [(45, 44), (37, 20)]
        pen.fill([*side, *mirrored(side, 50)], smock, 3)
        for way in (-1, 1):
            tip = 50 + way * (8 if pose is Pose.ALERT else 14) - stride / 2, 88
            pen.stroke(curve((50 + way * 6, 68), (50 + way * 7, 82), tip, closed=False), 3, skin)
            pen.oval(*tip, 4.4, "#f2d9c4")
        pen.oval(50, 58, 21, skin, 0.8)
        for x in (44, 60):
            if pose is Pose.OTHER:
                pen.arc(x, 60, 4, -5, 2.8)
            else:
                pen.eye(x, 61, 3.7, pose is Pose.ALERT)
            pen.oval(x + (x - 52) * 0.7, 54, 3.2, _BLUSH, 0.7)
        if pose >= Pose.ALERT:
            pen.oval(52, 50.5, 2.6 if pose is Pose.ALERT else 4.2, INK, 0.9)
        else:
            pen.arc(52, 52.5, 3.6, 4, 2.4)
    return pen


def peeper() -> Pen:
    pen, skin = Strip(4, 144), "#dcbfe3"
    for pose in pen.poses():
        if pose is Pose.OWN:
            pen.fill([(18, 6), (31, 21), (69, 21), (82, 6)], "#8c86ad", 3)
            pen.stroke([(31, 22), (69, 22)], 7, "#b5b0d1")
            continue
        sway, is_alert = (5, -5, 0)[pose], pose is Pose.ALERT
        x, y = 50 + sway, 74 + 3 * is_alert
        pen.stroke(curve((50, 12), (50 - 2 * sway, 40), (x, y), closed=False), 14, skin)
        for side in (-1, 1):
            pen.fill(leaf((x + side * 12, y + 4), (x + side * 31, y + 2 + 14 * is_alert), 6), skin)
        pen.oval(x, y, 18, skin)
        pen.oval(x + 1, y + 2, 11.5, "white")
        pen.eye(x + 1 + (sway * 0.7 or 4), y + 2, 4.2 if is_alert else 6)
        pen.arc(x + 1, y - 12, 3.4, 3, 2.2)
    return pen


DRAWINGS = finch, sandpiper, mole, butterfly, moth, minnow, crab, eel, stargazer, peeper
