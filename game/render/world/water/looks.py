"""What all water has in common, still or running."""

import math

from game.level.machines import Drain, Spout
from game.render.colours import NIGHT, WHITE, Colour, mix
from game.render.palettes import Palette

LINE = 0.11  # tiles; the bright surface line's thickness
SHEEN = 0.9  # tiles under the surface through which its brightness fades


def bore_of(tap: Spout | Drain) -> float:
    """In tiles. One that passes more is wider."""
    return min(2.4, 0.6 + 0.16 * math.sqrt(tap.rate))


def foam_colour(palette: Palette) -> Colour:
    return mix(palette.water, WHITE, 0.85)


def sheen_colour(palette: Palette) -> Colour:
    return mix(palette.water, WHITE, 0.25)


def plain_colour(palette: Palette) -> Colour:
    """At every depth, in high contrast."""
    return mix(NIGHT, palette.deep_water, 0.7)
