"""What moves, and what hurts."""

import math

from tools.art.inks import CORAL, CREAM, HAZARD, HAZARD_TIP, INK
from tools.art.pen import Pen, Point, curve, starburst

_EMBER = "#ff4a2e"


def spikes() -> Pen:
    pen = Pen(100, 128)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        thorn = [(x - 17, 4), (x + 17, 4), (x, top)]
        pen.fill(thorn, CREAM, grow=3.2)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        pen.fill([(x - 16, 0), (x + 16, 0), (x, top - 2)], HAZARD, grow=0.8)
        pen.fill([(x - 6.6, top * 0.57), (x + 6.6, top * 0.57), (x, top - 2)], HAZARD_TIP, grow=0.8)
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


def ball() -> Pen:
    """A rock light enough to float."""
    pen = Pen(100, 256)
    pen.oval(50, 50, 48, INK)
    for index, colour in enumerate(("#4fb8e8", CREAM, CORAL, CREAM, "#8bd450", CREAM)):
        turns = (math.tau * (index + step / 12) / 6 for step in range(13))
        pen.fill(
            [(50, 50), *((50 + 43 * math.cos(t), 50 + 43 * math.sin(t)) for t in turns)], colour
        )
    pen.oval(50, 50, 9, CREAM)
    return pen


def bright_spikes() -> Pen:
    pen = Pen(100, 128)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        for colour, grow in ((HAZARD, 6), ("#ffe600", 2.5)):
            pen.fill([(x - 13, 4), (x + 13, 4), (x, top)], colour, grow)
    return pen


def cave_spikes() -> Pen:
    """Red-hot all over, for dark ones would be lost in a cave."""
    pen = Pen(100, 128)
    for x, top in ((20, 66), (80, 66), (50, 88)):
        for colour, grow in ((HAZARD, 5), (_EMBER, 1.5)):
            pen.fill([(x - 13, 4), (x + 13, 4), (x, top)], colour, grow)
        pen.fill([(x - 5, top * 0.62), (x + 5, top * 0.62), (x, top)], CREAM, grow=1.5)
    return pen


def chevron() -> Pen:
    pen = Pen(160, 64)
    pen.stroke([(20, 20), (80, 80), (140, 20)], 34, "white")
    return pen


def moon() -> Pen:
    return _boulder("#fff0b8", "#f0c95c", ((34, 62, 12), (66, 44, 10), (44, 26, 6), (62, 72, 5)))


def flame() -> Pen:
    pen = Pen(140, 96)
    pen.fill(curve((0, -30), (14, 40), (80, 98), (80, 98), (122, 36), (140, -30)), HAZARD_TIP)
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
        pen.fill(horn, HAZARD_TIP)
    shell = curve((22, 6), (22, 70), (80, 104), (142, 70), (146, 6), (84, 6))
    pen.fill(shell, CREAM, grow=3.5)
    pen.fill(shell, HAZARD)
    pen.stroke(curve((42, 56), (54, 78), (80, 82), closed=False), 7, "#7a5a9c")
    pen.oval(116, 42, 14, "white")
    pen.oval(121, 40, 7, HAZARD_TIP)
    pen.stroke([(100, 62), (132, 50)], 7, HAZARD)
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


def urchin() -> Pen:
    """Spikes, as they grow under water."""
    pen = Pen(116, 128)
    for colour, grow in ((CREAM, 3), (HAZARD, 0.5)):
        pen.fill(starburst(58, 32, 13, 54, 27), colour, grow)
    for x, y in starburst(58, 32, 13, 46, 0)[::2]:
        pen.stroke([(x, y), (58 + (x - 58) * 0.82, 32 + (y - 32) * 0.82)], 4.4, HAZARD_TIP)
    for side in (-1, 1):
        pen.oval(58 + 11 * side, 34, 7.5, CREAM)
        pen.oval(58 + 10 * side, 33, 3.6, HAZARD_TIP)
        pen.stroke([(58 + 2 * side, 38), (58 + 20 * side, 46)], 7, HAZARD)
    return pen


def cave_urchin() -> Pen:
    """As red-hot as the spikes, round a dark face."""
    pen = Pen(116, 128)
    for colour, grow in ((HAZARD, 4), (_EMBER, 1)):
        pen.fill(starburst(58, 32, 13, 53, 29), colour, grow)
    for x, y in starburst(58, 32, 13, 51, 0)[::2]:
        pen.stroke([(x, y), (58 + (x - 58) * 0.84, 32 + (y - 32) * 0.84)], 4, CREAM)
    pen.oval(58, 32, 22, HAZARD)
    for side in (-1, 1):
        pen.oval(58 + 9 * side, 33, 7, CREAM)
        pen.oval(58 + 8 * side, 32, 3.2, HAZARD)
        pen.stroke([(58 + 1 * side, 37), (58 + 15 * side, 43)], 6, HAZARD)
    return pen


def _asteroid(*corners: Point) -> Pen:
    pen = Pen(100, 80)
    pen.fill(corners, "#8a80a8", grow=7)
    pen.fill([(46 + (x - 50) * 0.84, 55 + (y - 50) * 0.84) for x, y in corners], "white", grow=6)
    pen.oval(38, 58, 10, "#b8b0cc")
    pen.oval(62, 42, 6.5, "#b8b0cc")
    return pen


def asteroid() -> Pen:
    return _asteroid((10, 44), (26, 84), (66, 90), (91, 56), (74, 14), (34, 12))


def shard() -> Pen:
    return _asteroid((9, 30), (24, 76), (72, 88), (91, 48), (52, 18))


DRAWINGS = (
    spikes,
    rock,
    ball,
    bright_spikes,
    cave_spikes,
    chevron,
    moon,
    flame,
    mushroom,
    block,
    beetle,
    crate,
    urchin,
    cave_urchin,
    asteroid,
    shard,
)
