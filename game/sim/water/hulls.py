"""Cutting shapes into patches for the water to act on."""

import math

import numpy as np

from game.sim.soft_body import SoftBody
from game.sim.water.state import Hull

_GRAIN = 0.3  # tiles; about one water column
_LIGHTEST_GRAIN = 0.025  # times density; any finer, and a light body rattles on the surface
_MOST_ACROSS = 24


def box_hull(width: float, height: float) -> Hull:
    across, up = (min(_MOST_ACROSS, max(3, math.ceil(side / _GRAIN))) for side in (width, height))
    patches = _lattice(across, up) * (width, height)
    areas = np.full(len(patches), width * height / len(patches))
    grain = max(width / across, height / up)
    return Hull(patches, areas, grain, math.sqrt(width * width + height * height) / 2)


def disc_hull(radius: float, density: float) -> Hull:
    """Rows of patches, each row spread over the disc's width at its height."""
    patches = _lattice(min(_MOST_ACROSS, max(3, math.ceil(2 * radius / _GRAIN))), 12) * 2
    widths = np.sqrt(1 - patches[:, 1] * patches[:, 1])
    patches[:, 0] *= widths
    areas = widths * (math.pi * radius * radius / widths.sum())
    grain = max(radius / 6, _LIGHTEST_GRAIN / density)
    return Hull(patches * radius, areas, grain, radius, turns=False)


def jelly_hull(body: SoftBody) -> Hull:
    """Two patches along each spoke, sized by the slice of the real outline that it lies in."""
    spokes = body.ring - tuple(body.centre())
    spokes *= 1 + body.bead_radius / (np.sqrt((spokes * spokes).sum(axis=1, keepdims=True)) + 1e-9)
    following = np.concatenate((spokes[1:], spokes[:1]))
    slices = np.abs(spokes[:, 0] * following[:, 1] - spokes[:, 1] * following[:, 0]) / 2
    patches = np.concatenate((spokes * 0.47, spokes * 0.86))  # the centres of two equal halves
    return Hull(patches, np.concatenate((slices, slices)) / 2, 0.3, 1.0, turns=False)


def _lattice(across: int, up: int) -> np.ndarray:
    """Cell centres over a unit square round the origin."""
    xs, ys = ((np.arange(count) + 0.5) / count - 0.5 for count in (across, up))
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
