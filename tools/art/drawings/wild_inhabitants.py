"""The animals of the jungle and the grotto, drawn as those in `inhabitants.py` are."""

import math

from game.render.world.inhabitants.animal import Pose
from tools.art.drawings.inhabitants import winged
from tools.art.inks import CREAM, INK
from tools.art.pen import Pen, Point, curve, leaf
from tools.art.strip import Strip


def _coil(x: float, y: float, radius: float, turns: float, start: float) -> list[Point]:
    """From its outer end inward, counter-clockwise. `start` is in turns."""
    steps = ((radius * (1 - n / 56), math.tau * (start + turns * n / 48)) for n in range(49))
    return [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for reach, turn in steps]


def parrot() -> Pen:
    pen, blue, deep, yellow = Strip(5, 128), "#4a9fdc", "#3877bd", "#f7d268"
    for pose in pen.poses():
        flies = pose >= Pose.OWN
        heads = {Pose.REST: (60, 62), Pose.BUSY: (71, 36), Pose.ALERT: (57, 68)}
        (x, y), (hip, seat) = heads.get(pose, (73, 53)), (46, 45) if flies else (48, 31)
        for foot in () if flies else (46, 56):
            pen.stroke([(foot, 22), (foot, 8), (foot + 4, 8)], 4, "#8a7a8c")
        tip = 40 if flies or pose is Pose.BUSY else 9
        for colour, rise in ("#ee8a5c", 9), (deep, 0):
            pen.fill(leaf((hip + 2, seat), (3 + rise / 2, tip + rise), 6), colour)
        for turn in (1.5, 2.1, 2.7) if pose is Pose.ALERT else (2.3, 2.8):
            reach = 29 if pose is Pose.ALERT else 26
            plume = x + reach * math.cos(turn), y + reach * math.sin(turn)
            pen.fill(leaf((x, y + 4), plume, 5), "#ee8a5c")
        pen.stroke([(hip, seat), (x, y)], 31, blue)
        pen.stroke([(hip + 6, seat - 3), (x + 3, y - 9)], 19, yellow)
        pen.oval(x, y, 16.5, blue)
        pen.oval(x + 4, y, 10, CREAM)
        bill = (x + 10, y + 8), (x + 27, y + 8), (x + 23, y - 14), (x + 23, y - 14), (x + 10, y - 4)
        pen.fill(curve(*bill), "#6b6080")
        pen.eye(x + 3, y + 2, 4, pose is Pose.ALERT)
        ends = {Pose.OWN: (28, 95), Pose.OTHER: (32, 4), Pose.BUSY: (24, 34)}
        pen.fill(leaf((hip + 6, seat + 12 - 8 * flies), ends.get(pose, (30, 15)), 12), deep)
    return pen


def _hands(pose: Pose, stride: float) -> tuple[Point, Point]:
    """Of one that is `Friendly`."""
    raised = {
        Pose.ALERT: ((26, 44), (76, 44)),
        Pose.OWN: ((32, 20), (87, 46)),
        Pose.OTHER: ((13, 56), (88, 60)),
    }
    return raised.get(pose, ((36 + stride, 18), (66 - stride, 18)))


def tree_frog() -> Pen:
    pen, skin, toes = Strip(5, 128), "#45bfb0", "#f5a65e"
    for pose in pen.poses():
        stride = 4 * (pose is Pose.BUSY)
        for side in (-1, 1):
            pen.oval(50 + side * 22, 21 + side * stride, 12, "#35a09c")
            for toe in (22, 29, 36):
                pen.oval(50 + side * toe, 9 + max(0, side * stride), 4.2, toes)
        pen.oval(50, 30, 22, skin)
        pen.oval(51, 26, 14, "#eef5cf", 1.1)
        for side, hand in zip((-1, 1), _hands(pose, stride), strict=True):
            pen.stroke([(50 + side * 17, 38), hand], 7, skin)
            pen.oval(*hand, 5.5, toes)
        pen.oval(51, 56, 29, skin, 0.62)
        for x in (36, 68):
            pen.oval(x, 72, 12.5, skin)
            if pose is Pose.OTHER:
                pen.arc(x, 71, 6, -8, 3.4)
            else:
                pen.oval(x, 73, 9, "#fbe6a8")
                pen.eye(x + 1.5, 73, 3.6 if pose is Pose.ALERT else 5.4)
        if pose >= Pose.ALERT:
            pen.oval(52, 51, 4 if pose is Pose.ALERT else 8, INK, 0.75)
        else:
            pen.arc(52, 55, 14, 10)
    return pen


def chameleon() -> Pen:
    """It hides in a heap of leaves, and turns orange when it is alarmed."""
    pen = Strip(4, 144)
    for pose in pen.poses():
        if pose is Pose.OWN:
            for colour, reaches in ("#3d9460", (-44, -18, 18, 44)), ("#62b55c", (-32, 0, 32)):
                for reach in reaches:
                    pen.fill(
                        leaf((50 + reach / 4, 2), (50 + reach, 28 - abs(reach) / 3), 7), colour
                    )
            continue
        is_alert = pose is Pose.ALERT
        skin, band = ("#f2ac5e", "#de8552") if is_alert else ("#9a8ce0", "#6fd0c0")
        y = 70 + 6 * is_alert
        for hip, toe in (38, 36), (56, 62):
            pen.stroke([(hip, 44), (toe + 3, 28), (toe, 10)], 7, skin)
        pen.stroke([(34, 52), *_coil(17, 40, 13, 1.4, 0.25)], 6, skin)
        for x, top in (31, 62), (39, 68), (48, 71):
            pen.oval(x, top, 4.4, band)
        pen.oval(45, 52, 22, skin, 0.8)
        for x in (36, 47):
            pen.stroke(curve((x, 63), (x + 4, 53), (x, 43), closed=False), 4.5, band)
        head = (52, y + 20), (52, y + 20), (80, y + 12), (92, y - 10), (66, y - 17), (52, y - 8)
        pen.fill(curve(*head), skin)
        if pose is Pose.BUSY:
            pen.stroke(curve((83, y - 7), (96, y - 8), (94, y + 12), closed=False), 2.6, "#f2a79c")
            pen.oval(94, y + 13, 3.6, "#f2a79c")
        pen.arc(76, y - 7, 8, 4, 2.2)
        pen.oval(68, y + 3, 9, band)
        pen.eye(68, y + 3, 3.8, is_wide=True)
    return pen


def morpho() -> Pen:
    return winged("#4aa8f0", "#3878d0", "#d6f4ff", "#3f4a80", False)


def lantern_fly() -> Pen:
    pen = Strip(3, 96)
    for pose in pen.poses():
        # Paint replaces what is under it, so the halo is laid from its faint rim inward.
        for radius in range(36, 12, -2):
            pen.oval(50, 38, radius, f"#e4ff8c{round(150 * ((38 - radius) / 24) ** 2):02x}")
        pen.oval(50, 38, 13, "#f2ffb8", 1.15)
        for side in (-1, 1):
            tip = 50 + side * (33, 24, 29)[pose], (56, 80, 68)[pose]
            pen.fill(leaf((50, 56), tip, 7), "#cfe8e6")
            pen.stroke([(50 + side * 4, 72), (50 + side * 9, 86)], 2.6, "#7f9cb0")
        pen.oval(50, 53, 9.5, "#e09a66", 0.8)
        pen.oval(50, 66, 11, "#7f9cb0")
        for x in (45, 55):
            pen.oval(x, 66, 3, CREAM, 1.25)
    return pen


def bat() -> Pen:
    """It dozes in its wings."""
    pen, fur, wing = Strip(5, 128), "#ab9cd9", "#8474bd"
    for pose in pen.poses():
        flies, is_asleep = pose >= Pose.OWN, pose <= Pose.BUSY
        y = 54 if flies else (46, 42, 52)[pose]
        for side in (-1, 1):
            tip = {Pose.OWN: 84, Pose.OTHER: 16}.get(pose)
            if tip:
                span = (
                    (8, 50),
                    (27, 30 + tip * 0.6),
                    (47, tip),
                    (36, 14 + tip * 0.5),
                    (24, 28 + tip * 0.2),
                    (8, 32),
                )
                pen.fill([(50 + side * across, up) for across, up in span], wing, 2)
            else:
                pen.oval(50 + side * 7, 9, 4.5, fur, 0.7)
            ear = 50 + side * (25 if is_asleep else 19), y + (29 if is_asleep else 37)
            pen.fill(leaf((50 + side * 8, y + 4), ear, 9), fur)
            pen.fill(leaf((50 + side * 10, y + 10), (ear[0] - side * 2, ear[1] - 6), 4), "#ecd0dc")
        pen.oval(50, y - 19, 13 if flies else 17, fur, 1.1)
        for side in () if flies else (-1, 1):
            pen.fill(leaf((50 + side * 17, y - 4), (50 + side * 5, 7), 10), wing)
        pen.oval(50, y, 19, fur, 0.85)
        pen.oval(51, y - 6, 8, "#e6dcf2", 0.7)
        pen.oval(51, y - 4, 2.4, INK, 0.8)
        for x in (42, 60):
            if is_asleep:
                pen.arc(x, y + 3, 4, 5, 2.6)
            else:
                pen.eye(x, y + 3, 3.6, pose is Pose.ALERT)
    return pen


def salamander() -> Pen:
    pen, skin, frill = Strip(5, 144), "#f2e2d9", "#f0a878"
    for pose in pen.poses():
        stride = 5 * (pose is Pose.BUSY)
        pen.fill(
            curve((48, 30), (24, 22), (8, 40 - stride), (8, 40 - stride), (12, 8), (48, 10)), frill
        )
        pen.stroke(curve((46, 20), (24, 14), (15, 26 - stride / 2), closed=False), 6, skin)
        for hip, foot in (45, 43 - stride), (56, 58 + stride):
            pen.stroke([(hip, 20), (foot, 10), (foot + 3, 10)], 7, skin)
        pen.oval(50, 30, 14, skin, 1.25)
        for x, y in _hands(pose, stride):
            pen.stroke(
                [(50, 36), (50 + (x - 50) * 0.8, y + 4 * (y < 30) - 8 * (y > 50))], 6.5, skin
            )
        for side in (-1, 1):
            for reach, top in (38, 62), (35, 78), (24, 90):
                droop = 0 if pose >= Pose.ALERT else 4
                pen.fill(leaf((51 + side * 14, 62), (51 + side * reach, top - droop), 5), frill)
        pen.oval(51, 59, 24, skin, 0.74)
        for x in (39, 65):
            if pose is Pose.OTHER:
                pen.arc(x, 60, 4, -5, 2.8)
            else:
                pen.eye(x, 61, 3.6, pose is Pose.ALERT)
        if pose >= Pose.ALERT:
            pen.oval(52, 52, 2.8 if pose is Pose.ALERT else 5, INK, 0.8)
        else:
            pen.arc(52, 55, 7, 6, 2.4)
    return pen


def glow_snail() -> Pen:
    """Its shell is its burrow, which stays when the rest has ducked."""
    pen, skin = Strip(4, 128), "#b9c4ea"
    for pose in pen.poses():
        if pose is Pose.OWN:
            pen.oval(50, 30, 25, "#86e8c6")
            pen.stroke(_coil(50, 30, 19, 1.9, 0.7), 4, "#3fae9f")
            continue
        sway, top = ((2, 74), (-4, 70), (0, 86))[pose]
        pen.fill(curve((4, 5), (4, 5), (30, 20), (76, 24), (94, 5), (70, 5)), skin)
        pen.stroke([(76, 14), (81, 46)], 19, skin)
        for root, x in (77, 70 + sway), (85, 89 + sway):
            pen.stroke([(root, 50), (x, top)], 4, skin)
            pen.eye(x, top, 3.8 + 0.6 * (pose is Pose.ALERT), is_wide=True)
        pen.arc(83, 45, 4, 5, 2.2)
    return pen


def glow_moth() -> Pen:
    return winged("#8fe8cc", "#5cc2b4", "#fbe2a0", "#e2f7ee", True)


def cave_fish() -> Pen:
    """It has no eyes to open, and its bones show."""
    pen, fin = Strip(3, 80), "#9fe0dc"
    for pose in pen.poses():
        flick = 8 if pose is Pose.BUSY else -3
        for tip in 72, 28:
            pen.fill(leaf((34, 50), (6 + flick / 2, tip + flick), 8), fin)
        pen.fill(leaf((64, 62), (40, 84), 8), fin)
        pen.oval(59, 50, 33, "#e4f2f7", 0.6)
        pen.stroke([(34, 50), (62, 50)], 3, "#a3c4e0")
        for x, half in (41, 6), (49, 9), (57, 11):
            pen.stroke([(x - 2, 50 + half), (x, 50), (x - 2, 50 - half)], 3, "#a3c4e0")
        pen.arc(75, 56, 5.5, -6 if pose is Pose.ALERT else 7, 3.4)
        pen.stroke(curve((88, 45), (94, 38), (86, 28), closed=False), 2.6, fin)
    return pen


DRAWINGS = (
    *(parrot, tree_frog, chameleon, morpho, lantern_fly),
    *(bat, salamander, glow_snail, glow_moth, cave_fish),
)
