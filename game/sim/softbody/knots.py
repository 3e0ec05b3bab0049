"""Finding and undoing a crossing in a soft body's outline."""

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.angles import bearing
from game.sim.physics.engine import Flags, Floats


def is_crossed(ring: Floats) -> bool:
    if _goes_steadily_round(ring.tolist()):  # as it nearly always does
        return False
    points = ring - ring.sum(axis=0) / len(ring)
    following = np.concatenate((points[1:], points[:1]))
    edges = following - points
    to_points = points[None] - points[:, None]
    sides = edges[:, None, 0] * to_points[..., 1] - edges[:, None, 1] * to_points[..., 0]
    straddles = sides * np.roll(sides, -1, axis=1) < -1e-12
    return bool((straddles & straddles.T).any())


def enclosed(ring: Floats, points: Floats) -> Flags:
    """Which of the points are inside, which is where a ray leaves an odd number of times."""
    (x0, y0), (x1, y1) = ring.T, np.concatenate((ring[-1:], ring[:-1])).T
    x, y = points.T[:, :, None]
    is_left_of_edge = ((x1 - x0) * (y - y0) > (x - x0) * (y1 - y0)) == (y1 > y0)
    inside: Flags = np.logical_xor.reduce(((y0 > y) != (y1 > y)) & is_left_of_edge, axis=1)
    return inside


def untied_order(ring: Floats) -> NDArray[np.intp]:
    """Whose place each bead should take so that the ring no longer crosses.

    Beads only trade places, so none ends up in the ground and the centre of mass stays put.
    """
    order = np.argsort(bearing(*(ring - ring.sum(axis=0) / len(ring)).T), kind="stable")
    turns = (np.roll(order, shift) for shift in range(len(ring)))
    return min(turns, key=lambda turn: float(np.abs(ring[turn] - ring).sum()))


def _goes_steadily_round(ring: list[list[float]]) -> bool:
    """Whether every edge runs counter-clockwise, as seen from a point near the middle."""
    (x0, y0), (x1, y1) = ring[0], ring[len(ring) // 2]
    middle_x, middle_y = (x0 + x1) / 2, (y0 + y1) / 2
    last_x, last_y = ring[-1][0] - middle_x, ring[-1][1] - middle_y
    for x, y in ring:
        x, y = x - middle_x, y - middle_y
        if last_x * y <= last_y * x:
            return False
        last_x, last_y = x, y
    return True
