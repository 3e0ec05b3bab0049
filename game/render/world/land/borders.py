"""The edge of the ground: a rind on its walls and ceilings, turf wherever it faces the sky, and a
glaze wherever it is slick."""

import dataclasses

import numpy as np

from game.render.colours import INK, WHITE, mix
from game.render.gfx.mesh import Floats, Vertices
from game.render.gfx.ribbon import PERIOD, Ribbon
from game.render.world.land.masks import Mask
from game.render.world.land.surface import Surface
from game.render.world.land.surveying.survey import Survey

_RIND = 0.38  # tiles; more than the diagonal of the cells in which the earth is painted
_TURF, _SCALLOP, _SHADOW = 0.44, 0.22, 0.13
_GLAZE_INSET, _RIM, _COAT = 0.055, 0.07, 0.42
_GLEAM = 2.4  # tiles from each to the next


def simplified(surface: Surface) -> Surface:
    """With only the points that its borders need."""
    return surface.pruned(_rind_depth(surface), _turf_size(surface), _glaze_size(surface))


def rind(surface: Surface, survey: Survey) -> Vertices:
    outward, glaze = surface.outward, survey.glaze
    tones = [(soil.outline, soil.strata[0], soil.lit) for soil in survey.soils]
    outline, ground, lit = np.array(tones)[surface.soil].swapaxes(0, 1)
    under = np.clip(-outward[:, 1:] * 1.3, 0, 1)
    is_slick = surface.glaze[:, None] > 0.5
    bare = np.clip(1 - outward[:, 1] * 3, 0, 1) * (surface.soil == 0) * (surface.glaze == 0)
    depth = _rind_depth(surface)
    ribbon = Ribbon(
        outer=np.where(is_slick, mix(glaze.body, INK, 0.55), outline),
        inner=np.where(is_slick, glaze.body, ground + (lit - ground) * (0.3 - 0.18 * under)),
        stripe=0.075,
        depth=depth,
        ripple=0.1 * bare,
        scallop=0.08 * bare * (depth == _RIND),
    )
    is_square = (outward[:, 1] > 0.999) | (surface.soil > 0)
    is_hidden = is_square & (_turf_size(surface) >= 1)
    return _laid(ribbon, surface, -outward, ~is_hidden)


def turf(surface: Surface, survey: Survey) -> Vertices:
    size, palette = _turf_size(surface), survey.palette
    tones = np.array([(soil.turf_top, soil.turf) for soil in survey.soils])[surface.soil]
    tones[surface.is_wet] = palette.sand, mix(palette.sand, palette.ground, 0.45)
    ribbon = Ribbon(
        outer=tones[:, 0],
        inner=tones[:, 1],
        stripe=_TURF / 2 * size,
        depth=_TURF * size,
        ripple=0.015 * np.minimum(1, size),
        scallop=_SCALLOP * size,
        # A planet's overlaps itself round a corner, where a shadow would show on it.
        shadow=_SHADOW * np.minimum(1, size) * (surface.soil == 0),
    )
    return _laid(ribbon, surface, surface.down, size > 0)


def glaze(surface: Surface, survey: Survey) -> Vertices:
    """It lies just inside the rind's dark line."""
    look, size = survey.glaze, _glaze_size(surface)
    rim = mix(look.coat, look.shine, 0.55)
    hem = look.hem * size * np.clip(surface.room * 2 - 2, 0.2, 1)  # a post's two would interlock
    ribbon = Ribbon(rim, look.coat, _RIM * size, _COAT * size, scallop=hem)
    return _laid(ribbon, _moved(surface, -_GLAZE_INSET), -surface.outward, size > 0, look.bulge)


def gleams(surface: Surface, survey: Survey) -> Vertices:
    """Long streaks of light on the glaze: scallops, of which only the tips show."""
    shine, size = survey.glaze.shine, _glaze_size(surface)
    ribbon = Ribbon(shine, shine, 0.0, -0.05 * size, scallop=0.22 * size)
    sunk = _moved(surface, -_GLAZE_INSET - 0.15 * size[:, None])
    return _laid(ribbon, sunk, -surface.outward, size > 0, _GLEAM)


def line(surface: Surface) -> Vertices:
    """A bright one, for high contrast."""
    ribbon = Ribbon(WHITE, WHITE, 0.0, 0.16)
    return _laid(ribbon, _moved(surface, 0.07), -surface.outward, surface.is_joined)


def _rind_depth(surface: Surface) -> Floats:
    return np.minimum(_RIND, surface.room * 0.8)


def _turf_size(surface: Surface) -> Floats:
    """It is deeper on a slope, and thinner where there is little ground to hang over."""
    slope = np.clip(-(surface.outward * surface.down).sum(axis=1), 0.8, 1).round(3)
    size: Floats = np.minimum(
        surface.turf / slope, surface.turf_room / (_TURF + _SCALLOP + _SHADOW)
    )
    return size


def _glaze_size(surface: Surface) -> Floats:
    size: Floats = surface.glaze * np.minimum(1, surface.room * 0.7)
    return size


def _moved(surface: Surface, outward: float | Floats) -> Surface:
    return dataclasses.replace(surface, points=surface.points + surface.outward * outward)


def _laid(
    ribbon: Ribbon, surface: Surface, inward: Floats, shows: Mask, bulge: float = 1.0
) -> Vertices:
    """Along the edges at either end of which it shows."""
    grain = surface.points.sum(axis=1)
    grain -= grain[0] // PERIOD * PERIOD
    edges = surface.is_joined[:-1] & (shows[:-1] | shows[1:])
    return ribbon.laid(surface.points, surface.along(bulge), inward, grain=grain, edges=edges)
