"""What grows and shines in the grotto, near and far, and what lies in its rock."""

import math

from tools.art.pen import Pen, curve, mirrored

_HALF, _SHADE = "#d5d9e6", "#a9b0cc"
_MINT, _DEEP_MINT, _AMBER, _LILAC, _DARK = "#8ff5d0", "#3fc4ab", "#ffbe55", "#a396f0", "#171a45"

_MINTS, _LILACS = (_DEEP_MINT, _MINT, "#d9fff0"), ("#7f70d9", _LILAC, "#d4ccff")


def _prism(
    pen: Pen,
    x: float,
    y: float,
    lean: float,
    length: float,
    half: float,
    colours: tuple[str, ...] = (_SHADE, _HALF, "white"),
) -> None:
    """One crystal: its dark side, its light side and its top."""
    cos, sin, shoulder = math.cos(lean), math.sin(lean), length - half * 1.3
    faces = (
        ((-half * 0.7, 0), (half * 0.7, 0), (half, shoulder), (0, length), (-half, shoulder)),
        ((-half * 0.7, 0), (half * 0.2, 0), (half * 0.3, shoulder), (-half, shoulder)),
        ((-half, shoulder), (half * 0.3, shoulder - half * 0.3), (0, length)),
    )
    for colour, face in zip(colours, faces, strict=True):
        pen.fill(
            [(x + a * cos + b * sin, y + b * cos - a * sin) for a, b in face], colour, half / 7
        )


def cluster() -> Pen:
    """Pale, to be tinted. It is stout and blunt, so that it is not taken for spikes."""
    pen = Pen(120, 200)
    for x, lean, length, half in ((46, -0.62, 62, 13), (74, 0.55, 70, 14), (59, -0.06, 96, 18)):
        _prism(pen, x, 0, lean, length, half)
    _prism(pen, 76, -4, 0.2, 34, 10)
    return pen


def halo() -> Pen:
    pen = Pen(100, 192)
    for radius, alpha in ((49, 0x48), (37, 0x90), (25, 0xE0)):
        pen.oval(50, 50, radius, f"#ffffff{alpha:02x}")
    return pen


def far_streak() -> Pen:
    pen = Pen(12, 96)
    pen.stroke([(6, 6), (6, 94)], 9, "white")
    return pen


def _cone(pen: Pen, x: float, half: float, top: float, colour: str) -> None:
    side = (-1.5, -6), (-0.9, top * 0.15), (-0.7, top * 0.6), (-0.5, top), (0, top)
    edge = curve(*((x + share * half, y) for share, y in side), closed=False)
    pen.fill(edge + mirrored(edge, x), colour)


def stalagmite() -> Pen:
    """This and the next are pale, to take the colour of the rock."""
    pen = Pen(120, 144)
    _cone(pen, 86, 22, 54, _HALF)
    _cone(pen, 44, 28, 97, "white")
    for y, reach in ((30, 17), (58, 13)):
        pen.stroke(curve((44 - reach, y), (44, y - 9), (44 + reach, y), closed=False), 5, _HALF)
    return pen


def dripstone() -> Pen:
    pen = Pen(100, 208)
    for x, half, top, colour in ((22, 14, 46, _HALF), (78, 14, 32, _HALF), (50, 16, 97, "white")):
        _cone(pen, x, half, top, colour)
    pen.stroke([(53, 22), (52, 70)], 3.5, _HALF)
    return pen


def parasol() -> Pen:
    """Tall and frail, so that it is not taken for the mushroom that bounces."""
    pen = Pen(72, 320)
    for x, y, radius in ((55, 44, 13), (30, 78, 22)):
        pen.stroke(curve((38, 0), (x + 6, y * 0.4), (x, y), closed=False), radius / 6, "#8fb4d9")
        for share in (-0.7, -0.3, 0.3, 0.7):
            drop = y - radius * (0.95 - abs(share) * 0.6)
            pen.stroke([(x + share * radius, y), (x + share * radius, drop)], 0.7, _DEEP_MINT)
            pen.oval(x + share * radius, drop, radius / 13, _AMBER)
        dome = (-1.2, -0.15), (-0.7, 1.0), (0.7, 1.0), (1.2, -0.15)
        pen.fill(curve(*((x + a * radius, y + b * radius) for a, b in dome)), _DEEP_MINT)
        for a, b, size in ((-0.4, 0.4, 0.16), (0.15, 0.65, 0.12), (0.5, 0.25, 0.13)):
            pen.oval(x + a * radius, y + b * radius, size * radius, _MINT)
    return pen


def threads() -> Pen:
    """Of glow-worms. Drawn growing up, and hung upside down."""
    pen = Pen(50, 240)
    for x, top in ((9, 48), (25, 92), (41, 68)):
        pen.stroke([(x, 0), (x, top)], 1.0, "#6fa8c9")
        for y in range(top - 15, 8, -15):
            pen.oval(x, y, 1.9, _DEEP_MINT)
        pen.oval(x, top, 7, _MINT + "44")
        pen.oval(x, top, 3.6, _MINT)
    return pen


def anemone() -> Pen:
    pen = Pen(110, 128)
    for lean in range(-3, 4):
        tip = 55 + lean * 15, 90 - lean * lean * 4.5
        pen.stroke(curve((55, 20), (55 + lean * 5, 56), tip, closed=False), 8, _LILAC)
        pen.oval(*tip, 7, _MINT)
    pen.stroke([(55, 0), (55, 18)], 32, "#7f70d9")
    return pen


def geode() -> Pen:
    """This and those that follow are buried."""
    pen = Pen(150, 288)
    outline = curve((-4, 18), (8, 70), (52, 76), (92, 108), (152, 76), (146, 20), (70, -6))
    for across, up, colour in ((1, 1, "#8590d1"), (0.92, 0.88, _LILAC), (0.84, 0.76, _DARK)):
        pen.fill([(78 + (x - 78) * across, 44 + (y - 44) * up) for x, y in outline], colour)
    for x, y, lean, length, half, colours in (
        (98, 80, 3.3, 24, 7, _LILACS),
        (116, 74, 3.7, 20, 6, _LILACS),
        (34, 26, 0.4, 24, 7, _LILACS),
        (60, 18, -0.35, 34, 9, _MINTS),
        (104, 20, 0.5, 30, 8, _MINTS),
        (80, 16, 0.05, 46, 11, _MINTS),
    ):
        _prism(pen, x, y, lean, length, half, colours)
    return pen


def vein() -> Pen:
    pen = Pen(160, 288)
    seam = curve((3, 14), (44, 44), (84, 36), (120, 66), (157, 76), closed=False)
    for x, y, lean, length in (
        (58, 40, -0.5, 26),
        (76, 42, -0.2, 40),
        (92, 46, 0.15, 24),
        (100, 50, 2.6, 26),
        (44, 36, 2.9, 17),
    ):
        _prism(pen, x, y, lean, length, 3 + length / 7, _MINTS)
    for most, colour in ((8, _DARK), (4.5, _DEEP_MINT), (1.6, _MINT)):
        swell = [most * math.sin(math.pi * x / 160) for x, _ in seam]
        top = [(x, y + half) for (x, y), half in zip(seam, swell, strict=True)]
        bottom = [(x, y - half) for (x, y), half in zip(seam, swell, strict=True)]
        pen.fill(top + bottom[::-1], colour)
    return pen


def _chip(pen: Pen, x: float, y: float, size: float, light: str, dark: str) -> None:
    corners = [
        (x + size * math.cos(n * 1.047 + x), y + size * math.sin(n * 1.047 + x)) for n in range(6)
    ]
    pen.fill(corners, dark, size / 10)
    pen.fill([(x, y), *corners[:4]], light)


def chips() -> Pen:
    pen = Pen(110, 96)
    for x, y, size in ((32, 56, 26), (80, 30, 17), (86, 76, 11)):
        _chip(pen, x, y, size, _MINT, _DEEP_MINT)
    return pen


def layers() -> Pen:
    pen = Pen(170, 96)
    for left, right, y in ((40, 110, 76), (10, 140, 50), (76, 160, 24)):
        pen.stroke([(left, y), (right, y)], 13, "white")
    return pen


def trilobite() -> Pen:
    pen = Pen(80, 128)
    for row in range(5):
        reach, y = 28 - row * row, 56 - row * 12
        pen.stroke([(40 - reach, y - 3), (40, y + 2), (40 + reach, y - 3)], 8, "white")
    pen.fill(curve((0, 56), (0, 56), (10, 98), (70, 98), (80, 56), (80, 56), (40, 70)), "white")
    pen.stroke([(40, 82), (40, 10)], 12, _SHADE)
    return pen


def old_fish() -> Pen:
    pen = Pen(150, 288)
    spine = curve((24, 56), (64, 40), (104, 52), closed=False)
    pen.stroke(spine, 4.5, "white")
    for index, (x, y) in enumerate(spine[len(spine) // 6 : -2 : len(spine) // 8]):
        reach = 12 + index * 3
        rib = curve((x - 8, y - reach), (x + 5, y), (x - 8, y + reach), closed=False)
        pen.stroke(rib, 3.6, "white")
    for y in (38, 51, 64, 77):
        pen.stroke([(24, 56), (5, y)], 3.6, "white")
    jaws = (130, 78), (148, 58), (148, 58), (126, 48), (126, 48), (142, 38), (142, 38), (124, 24)
    pen.fill(curve((102, 80), (102, 80), *jaws, (102, 26), (102, 26), (108, 52)), "white")
    pen.oval(122, 63, 6, "#00000000")
    return pen


def rosette() -> Pen:
    """Pale, and grown inside jade."""
    pen = Pen(100, 176)
    for step in range(6):
        _prism(pen, 50, 50, step * math.tau / 6, 47 - 12 * (step % 2), 10)
    return pen


DRAWINGS = (
    *(cluster, halo, far_streak, stalagmite, dripstone, parasol, threads, anemone),
    *(geode, vein, chips, layers, trilobite, old_fish, rosette),
)
