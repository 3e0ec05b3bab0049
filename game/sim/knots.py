"""Finding and undoing a crossing in the jelly's outline."""

import numpy as np
from numpy.typing import NDArray

from game.sim.angles import bearing
from game.sim.physics import Floats


def is_crossed(ring: Floats) -> bool:
    points = ring - ring.sum(axis=0) / len(ring)
    following = np.concatenate((points[1:], points[:1]))
    if (points[:, 0] * following[:, 1] > points[:, 1] * following[:, 0]).all():
        return False  # it goes steadily round its middle, as it nearly always does
    edges = following - points
    to_points = points[None] - points[:, None]
    sides = edges[:, None, 0] * to_points[..., 1] - edges[:, None, 1] * to_points[..., 0]
    straddles = sides * np.roll(sides, -1, axis=1) < -1e-12
    return bool((straddles & straddles.T).any())


def untied_order(ring: Floats) -> NDArray[np.intp]:
    """Whose place each bead should take so that the ring no longer crosses.

    Beads only trade places, so none ends up in the ground and the centre of mass stays put.
    """
    order = np.argsort(bearing(ring - ring.sum(axis=0) / len(ring)), kind="stable")
    turns = (np.roll(order, shift) for shift in range(len(ring)))
    return min(turns, key=lambda turn: float(np.abs(ring[turn] - ring).sum()))
