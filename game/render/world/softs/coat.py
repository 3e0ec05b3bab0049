"""What all soft things share, and nothing else has: a pale rim inside a dark line, and a gloss.

Draw `flesh`, then any markings, then `rim` and `gloss`. `painted` is all three.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np

from game.render.colours import INK, WHITE, Colour, faded, mix, multiplied
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.softs.skin import Skin, as_pairs

_LINE, _BOLD_LINE, _RIM = 0.075, 0.14, 0.15  # tiles
_NUDGES = np.array((0.6, -0.6, 0.5, -0.5, 0.5, -0.5))[:, None]  # pixels, for the rim's six rails
_LIGHT = cmath.rect(1.0, 2.15)  # the way to it: up, and to the left
# The gloss is a dash and a dot: places along the skin in half widths, and the width at each.
_GLOSS_ALONG = np.array((-5, -4.8, -4.2, -2.5, -0.5, 1.2, 2.2, 2.7, 2.9, 4, 4.2, 4.8, 5.4, 5.6))
_GLOSS_WIDTH = np.array((0, 0.4, 0.65, 0.9, 1.0, 1.0, 0.9, 0.55, 0, 0, 0.55, 0.8, 0.55, 0))


class Coat(NamedTuple):
    flesh: Colour
    line: Colour
    rim: Colour  # a little clear, so that markings show through
    line_width: float

    @classmethod
    def of(cls, colour: Colour, palette: Palette, high_contrast: bool = False) -> "Coat":
        """From its colour by day."""
        flesh = lit(colour, palette)
        solid = (*flesh[:3], 1.0)
        rim = faded(mix(solid, lit(WHITE, palette), 0.8), 0.62)
        if high_contrast:
            return cls(flesh, WHITE, mix(solid, INK, 0.6), _BOLD_LINE)
        return cls(flesh, mix(multiplied(solid, solid), INK, 0.55), rim, _LINE)


def lit(colour: Colour, palette: Palette) -> Colour:
    """It dims with the light, so that it never outshines the jelly."""
    return multiplied(colour, mix(WHITE, palette.flora, 0.65))


def painted(skin: Skin, coat: Coat) -> Vertices:
    return mesh.join((flesh(skin, coat), rim(skin, coat), gloss(skin)))


def flesh(skin: Skin, coat: Coat) -> Vertices:
    edge = mesh.rail(as_pairs(skin.edge), coat.flesh, as_pairs(skin.outward * -0.6))
    return edge.take(skin.hide.cutting(skin.edge), axis=0)


def rim(skin: Skin, coat: Coat) -> Vertices:
    line, inner = coat.line_width, coat.line_width + _RIM
    depths = np.minimum(np.array((0, 0, line, line, inner, inner))[:, None], skin.hide.room)
    rails = np.empty((6, len(skin.edge), 8), np.float32)
    pairs = rails.view(np.complex64)
    pairs[..., 0], pairs[..., 1] = skin.edge - skin.outward * depths, skin.outward * _NUDGES
    colours = faded(coat.line, 0), coat.line, coat.line, coat.rim, coat.rim, faded(coat.rim, 0)
    rails[..., 4:] = np.array(colours)[:, None]
    return rails.reshape(-1, 8).take(mesh.band_order(6, len(skin.edge), True), axis=0)


def gloss(skin: Skin) -> Vertices:
    """On the shoulder that is nearest the light, however the body has rolled."""
    count, room = len(skin.edge), skin.hide.room
    step = abs(skin.hide.rest.edge[1] - skin.hide.rest.edge[0])
    half_width = min(0.2, 0.06 + 0.03 * room.max())
    heights = (skin.edge / _LIGHT).real
    numbers = np.arange(count)
    nearness = np.exp((heights - heights.max()) * 4 + numbers * (math.tau * 1j / count))
    places = cmath.phase(nearness.sum()) * count / math.tau + _GLOSS_ALONG * half_width * 1.3 / step
    inner = skin.edge - skin.outward * np.minimum(room, _LINE + _RIM + 0.1 + half_width)
    middle, outward = (np.interp(places, numbers, a, period=count) for a in (inner, skin.outward))
    side, colour = outward * _GLOSS_WIDTH * half_width, faded(WHITE, 0.85)
    fringe = as_pairs(outward * (_GLOSS_WIDTH > 0))
    outer, inside = (mesh.rail(as_pairs(middle + way * side), colour) for way in (1, -1))
    return mesh.between(mesh.feather(outer, fringe), outer, inside, mesh.feather(inside, -fringe))
