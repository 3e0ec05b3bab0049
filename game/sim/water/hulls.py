"""Cutting shapes into patches for the water to act on."""

import functools
import math

import numpy as np
from pymunk import Vec2d

from game.sim.physics.engine import Floats
from game.sim.physics.loose import Hull
from game.sim.physics.sums import total
from game.sim.softbody.body import SoftBody

_GRAIN = 0.3  # tiles; about one water column
_LIGHTEST_GRAIN = 0.025  # times density; any finer, and a light body rattles on the surface
_MOST_ACROSS = 24
_INNER_HALF, _OUTER_HALF = 0.47, 0.86  # how far along a slice lie the centres of its two halves
_THIRDS = 0.385, 0.704, 0.911  # and those of its three thirds


def box_hull(width: float, height: float) -> Hull:
    across, up = (min(_MOST_ACROSS, max(3, math.ceil(side / _GRAIN))) for side in (width, height))
    patches = _lattice(across, up) * ((width,), (height,))
    areas = np.full(across * up, width * height / (across * up))
    grain, radius = max(width / across, height / up), math.sqrt(width * width + height * height) / 2
    return Hull(patches, areas, width * height, grain, radius)


def disc_hull(radius: float, density: float) -> Hull:
    patches, shares = _unit_disc(min(_MOST_ACROSS, max(3, math.ceil(2 * radius / _GRAIN))))
    area, grain = math.pi * radius * radius, max(radius / 6, _LIGHTEST_GRAIN / density)
    return Hull(patches * radius, shares * area, area, grain, radius, turns=False)


def soft_hull(body: SoftBody) -> Hull:
    """Two patches along each spoke, sized by the slice of the real outline that it lies in."""
    spokes = body.ring.T.copy()
    x, y = spokes[0], spokes[1]
    x -= body.centre.x
    y -= body.centre.y
    spokes *= 1 + body.bead_radius / (np.sqrt(x * x + y * y) + 1e-9)
    following = np.concatenate((spokes[:, 1:], spokes[:, :1]), 1)
    halves = np.abs(x * following[1] - y * following[0]) / 4  # of each slice
    patches = np.concatenate((spokes * _INNER_HALF, spokes * _OUTER_HALF), 1)
    areas = np.concatenate((halves, halves))
    return Hull(patches, areas, float(total(areas)), _GRAIN, body.tuning.radius, turns=False)


def outline_hull(skin: Floats, centre: Vec2d) -> Hull:
    """The same for any outline. Where it doubles back, a slice's area is negative."""
    spokes = (skin - tuple(centre)).T
    following = np.concatenate((spokes[:, 1:], spokes[:, :1]), 1)
    thirds = (spokes[0] * following[1] - spokes[1] * following[0]) / 6
    middles, areas = (spokes + following) / 2, np.concatenate((thirds, thirds, thirds))
    patches = np.concatenate([middles * share for share in _THIRDS], 1)
    area = float(total(areas))
    radius = math.sqrt(abs(area) / math.pi)
    return Hull(patches, areas, area, max(_GRAIN, radius / 4), radius)


@functools.cache
def _unit_disc(across: int) -> tuple[Floats, Floats]:
    """Rows of patches, each spread over the disc's width at its height, and their shares."""
    patches = _lattice(across, 12) * 2
    widths = np.sqrt(1 - patches[1] * patches[1])
    patches[0] *= widths
    return patches, widths / widths.sum()


def _lattice(across: int, up: int) -> Floats:
    """Cell centres over a unit square round the origin."""
    xs, ys = ((np.arange(count) + 0.5) / count - 0.5 for count in (across, up))
    return np.array(np.meshgrid(xs, ys)).reshape(2, -1)
