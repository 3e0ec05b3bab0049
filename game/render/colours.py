"""Colours, and the few that each world is painted in."""

from dataclasses import dataclass

Colour = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


WHITE = rgb("ffffff")
BLACK = rgb("000000")
INK = rgb("2d1547")
CREAM = rgb("fff6e6")
GOLD = rgb("ffd23f")
JELLY = rgb("ff2e9e")
JELLY_DEEP = rgb("d4108a")
JELLY_RIM = rgb("ffe0f4")
# Whatever hurts is nearly black with pale tips, in every world, so it reads without colour.
HAZARD = rgb("24102f")
HAZARD_TIP = rgb("ff5a4d")


@dataclass(frozen=True)
class Palette:
    sky_top: Colour
    sky_middle: Colour
    sky_low: Colour
    far: Colour  # the farthest hills; nearer ones shade toward `near`
    near: Colour
    ground: Colour
    stratum: Colour
    lip: Colour  # grass or sand
    lip_light: Colour
    slick: Colour


PALETTES = {
    "meadow": Palette(
        sky_top=rgb("6fc3e6"),
        sky_middle=rgb("bfe6e4"),
        sky_low=rgb("ffe2a8"),
        far=rgb("c3dfae"),
        near=rgb("86c69a"),
        ground=rgb("7a4634"),
        stratum=rgb("6a3a2e"),
        lip=rgb("3fa14b"),
        lip_light=rgb("8bd450"),
        slick=rgb("52709c"),
    ),
}
