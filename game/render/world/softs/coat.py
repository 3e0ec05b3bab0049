"""What all soft things share: a pale rim inside a dark line, and a gloss.

Draw `flesh`, any markings and `gloss` as triangles, and then `border` as a ribbon.
"""

import cmath
import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.colours import INK, WHITE, Colour, faded, mix, multiplied
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.gfx.ribbon import Ribbon
from game.render.palettes import Palette
from game.render.world.softs.points import Points
from game.render.world.softs.skin import Hide, Skin, as_pairs

_LINE, _BOLD_LINE, _RIM = 0.075, 0.14, 0.3  # tiles
_LIGHT = cmath.rect(1.0, 2.05)  # the way to it: up, and to the left
# The gloss is a dash and a dot: places along the skin in half widths, and the width at each.
_CAP = np.linspace(0, math.pi / 2, 4)
_ROUND = np.linspace(0, math.pi, 7)
_GLOSS_ALONG = np.concatenate(
    (
        -4.4 - 0.6 * np.cos(_CAP),
        (-2.7, -1, 0.6),
        1.9 + 0.8 * np.sin(_CAP),
        4.4 - 0.65 * np.cos(_ROUND),
    )
)
_GLOSS_WIDTH = np.concatenate(
    (0.65 * np.sin(_CAP), (0.88, 1, 1), 0.95 * np.cos(_CAP), 0.8 * np.sin(_ROUND))
).round(6)
_GLOSS_SIDES = np.array((1, 1, -1, -1))[:, None]  # of its four rails
_GLOSS_NUDGES = np.array((1, 0, 0, -1))[:, None] * (_GLOSS_WIDTH > 0)
_GLOSS_STEP = 0.04  # radians of roll, after which its place is found again


class Coat(NamedTuple):
    flesh: Colour
    line: Colour
    rim: Colour
    line_width: float

    @classmethod
    def of(cls, colour: Colour, palette: Palette, high_contrast: bool = False) -> "Coat":
        """From its colour by day."""
        flesh = lit(colour, palette)
        solid = (*flesh[:3], 1.0)
        rim = mix(solid, lit(WHITE, palette), 0.6)
        if high_contrast:
            return cls(flesh, WHITE, mix(solid, INK, 0.6), _BOLD_LINE)
        return cls(flesh, line_for(solid), rim, _LINE)


def lit(colour: Colour, palette: Palette) -> Colour:
    """It dims with the light, so that it never outshines the jelly."""
    return multiplied(colour, mix(WHITE, palette.flora, 0.65))


def line_for(colour: Colour) -> Colour:
    return mix(multiplied(colour, colour), INK, 0.55)


def flesh(skin: Skin, coat: Coat) -> Vertices:
    edge = mesh.rail(as_pairs(skin.edge), coat.flesh, as_pairs(skin.outward * -0.6))
    return edge.take(skin.cutting, axis=0)


def border(skin: Skin, coat: Coat) -> Vertices:
    """The line and the rim, for `Canvas.ribbons`."""
    blank, places = _border_of(skin.hide, coat)
    vertices = blank.copy()
    vertices.view(np.complex64)[:, 0] = skin.edge[places] - skin.outward[places] * blank[:, 3]
    return vertices


def gloss(skin: Skin) -> Vertices:
    """On the shoulder that faces the light, however the body has rolled."""
    turn = round(cmath.phase(skin.turn) / _GLOSS_STEP)
    blank, mixture, depths, order = _gloss_of(skin.hide, turn)
    edge, outward = mixture @ skin.edge, mixture @ skin.outward
    rails = blank.copy()
    pairs = rails.view(np.complex64)
    pairs[..., 0], pairs[..., 1] = edge - outward * depths, outward * _GLOSS_NUDGES
    return rails.reshape(-1, 8).take(order, axis=0)


def _rim_width(hide: Hide) -> float:
    """A thin body has a thin one."""
    thickest = float(hide.room.max())
    return min(_RIM, 0.03 + 0.14 * thickest, 0.1 + 0.03 * thickest)


@functools.lru_cache(maxsize=64)
def _border_of(hide: Hide, coat: Coat) -> tuple[Vertices, NDArray[np.intp]]:
    """It is laid along the numbers of the edge's points, which shows whose each vertex is."""
    places = np.arange(len(hide.room) + 1) % len(hide.room)
    depths = np.minimum(coat.line_width + _rim_width(hide), hide.room[places])
    ribbon = Ribbon(coat.line, coat.rim, coat.line_width, np.maximum(depths, coat.line_width))
    nowhere = np.zeros((len(places), 2))
    blank = ribbon.laid(nowhere, places.astype(float), nowhere)
    return blank, blank[:, 2].astype(np.intp)


@functools.lru_cache(maxsize=64)
def _gloss_of(hide: Hide, turn: int) -> tuple[Vertices, Points, Floats, NDArray[np.intp]]:
    rest, thickest = hide.rest, float(hide.room.max())
    half_width = min(0.24, 0.075 + 0.045 * thickest, 0.26 * thickest)
    # A slender body makes up in length for the width that it lacks.
    unit = min(max(half_width * 1.25, min(0.36, hide.length / 55)), hide.length / 50)
    depth = _LINE + _rim_width(hide) + min(1.5, 0.6 + thickest) * half_width
    light = _LIGHT / cmath.rect(1.0, turn * _GLOSS_STEP)
    heights = (rest.edge / light).real
    # It looks for a stretch that is high and faces the light, and has no corner to fold it.
    merits = (rest.outward / light).real + (heights - heights.max()) / np.ptp(heights)
    merits -= 2.0 * (hide.room < min(depth * 1.5, thickest * 0.75))
    angles = np.exp(hide.along * (math.tau * 1j / hide.length))
    stretch = np.exp(((angles / angles[:, None]).real - 1) * (hide.length / unit / 32) ** 2)
    stretch *= np.gradient(hide.along)
    merits = stretch @ merits / stretch.sum(axis=1)
    best = cmath.phase(np.exp((merits - merits.max()) * 60) @ angles) * hide.length / math.tau

    count, ends = len(hide.along), np.append(hide.along, hide.length)
    places = np.interp((best + _GLOSS_ALONG * unit) % hide.length, ends, np.arange(count + 1))
    apart = (places[:, None] - np.arange(count) + count / 2) % count - count / 2
    mixture = np.maximum(0.0, 1 - np.abs(apart))
    depths = np.minimum(depth, mixture @ hide.room) - _GLOSS_SIDES * _GLOSS_WIDTH * half_width
    colours = [faded(WHITE, alpha) for alpha in (0, 0.9, 0.9, 0)]
    order = mesh.band_order(4, len(places), False)
    return _blank(colours, len(places)), mixture.astype(complex), depths, order


def _blank(colours: Sequence[Colour], count: int) -> Vertices:
    """Rails that have only their colours."""
    rails = np.zeros((len(colours), count, 8), np.float32)
    rails[..., 4:] = np.array(colours)[:, None]
    return rails
