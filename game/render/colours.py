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
ICE = rgb("8fc4ee")
WOOD, WOOD_DARK, WOOD_LIGHT = rgb("d98e48"), rgb("5c3020"), rgb("f5c383")
# Whatever hurts is nearly black with pale tips, in every world, so it reads without colour.
HAZARD = rgb("24102f")
HAZARD_TIP = rgb("ff5a4d")


@dataclass(frozen=True)
class Palette:
    sky_top: Colour
    sky_middle: Colour
    sky_low: Colour
    hills: tuple[Colour, Colour, Colour]  # farthest first
    ground: Colour
    stratum: Colour
    lip: Colour  # grass or sand
    lip_light: Colour
    slick: Colour
    water: Colour
    deep_water: Colour
    sand: Colour  # the lip, where it is under water


PALETTES = {
    "meadow": Palette(
        sky_top=rgb("6fc3e6"),
        sky_middle=rgb("bfe6e4"),
        sky_low=rgb("ffe2a8"),
        hills=(rgb("c3dfae"), rgb("a4d3a4"), rgb("86c69a")),
        ground=rgb("7a4634"),
        stratum=rgb("6a3a2e"),
        lip=rgb("3fa14b"),
        lip_light=rgb("8bd450"),
        slick=rgb("52709c"),
        water=rgb("35b6e0"),
        deep_water=rgb("1a4f9c"),
        sand=rgb("d9b877"),
    ),
    "lagoon": Palette(
        sky_top=rgb("38b8c9"),
        sky_middle=rgb("a3e6dc"),
        sky_low=rgb("ffd0b5"),
        hills=(rgb("f8c6b4"), rgb("b4dccb"), rgb("86cbc2")),
        ground=rgb("b8504f"),
        stratum=rgb("a34249"),
        lip=rgb("f0bd7d"),
        lip_light=rgb("ffe5ad"),
        slick=rgb("52709c"),
        water=rgb("14bdbd"),
        deep_water=rgb("0a4668"),
        sand=rgb("e6b377"),
    ),
    "orbit": Palette(
        sky_top=rgb("1b0d45"),
        sky_middle=rgb("2a1460"),
        sky_low=rgb("3d1a6e"),
        hills=(rgb("7a3fd1"), rgb("3f5fd6"), rgb("a83fb0")),
        ground=rgb("5a5fc7"),
        stratum=rgb("4c4db0"),
        lip=rgb("7f92ec"),
        lip_light=rgb("b3c4ff"),
        slick=rgb("7fb0dd"),
        water=rgb("3cc6f0"),
        deep_water=rgb("2456c4"),
        sand=rgb("b3c4ff"),
    ),
}
