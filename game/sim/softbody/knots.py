"""Finding and undoing a crossing in a soft body's outline."""

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.angles import bearing
from game.sim.physics.engine import Flags, Floats
from game.sim.softbody.outline import area_within


def is_crossed(ring: Floats) -> bool:
    is_plain = _goes_once_round(ring.tolist())  # as it nearly always is
    return not is_plain and bool(_crossings(ring).any())


def crossing_beads(ring: Floats) -> NDArray[np.intp]:
    """Those from which an edge starts that crosses another."""
    return np.flatnonzero(_crossings(ring).any(axis=1))


def enclosed(ring: Floats, points: Floats) -> Flags:
    """Which of the points are inside, which is where a ray leaves an odd number of times."""
    (x0, y0), (x1, y1) = ring.T, np.concatenate((ring[-1:], ring[:-1])).T
    x, y = points.T[:, :, None]
    is_left_of_edge = ((x1 - x0) * (y - y0) > (x - x0) * (y1 - y0)) == (y1 > y0)
    inside: Flags = np.logical_xor.reduce(((y0 > y) != (y1 > y)) & is_left_of_edge, axis=1)
    return inside


def unlooped_order(ring: Floats) -> NDArray[np.intp]:
    """As `untied_order`, for a ring that may be bent: each loop is turned over where it lies.

    That always shortens the ring, so it comes to an end.
    """
    order = np.arange(len(ring))
    while len(crossings := np.argwhere(_crossings(ring[order]))):
        first, last = crossings[0]
        order[first + 1 : last + 1] = order[last:first:-1]
    return _least_turned(ring, order if area_within(ring[order].T) > 0 else order[::-1])


def untied_order(ring: Floats) -> NDArray[np.intp]:
    """Whose place each bead should take so that the ring no longer crosses.

    Beads only trade places, so none ends up in the ground and the centre of mass stays put.
    """
    order = np.argsort(bearing(*(ring - ring.sum(axis=0) / len(ring)).T), kind="stable")
    return _least_turned(ring, order)


def _least_turned(ring: Floats, order: NDArray[np.intp]) -> NDArray[np.intp]:
    turns = (np.roll(order, shift) for shift in range(len(ring)))
    return min(turns, key=lambda turn: float(np.abs(ring[turn] - ring).sum()))


def _crossings(ring: Floats) -> Flags:
    """For each pair of edges, by the beads that they start from."""
    points = ring - ring.sum(axis=0) / len(ring)
    edges = np.concatenate((points[1:], points[:1])) - points
    to_points = points[None] - points[:, None]
    sides = edges[:, None, 0] * to_points[..., 1] - edges[:, None, 1] * to_points[..., 0]
    straddles = sides * np.concatenate((sides[:, 1:], sides[:, :1]), 1) < -1e-12
    crossings: Flags = straddles & straddles.T
    return crossings


def _goes_once_round(ring: list[list[float]]) -> bool:
    """Whether it makes one turn, and never turns back, as seen from a point near the middle."""
    (x0, y0), (x1, y1) = ring[0], ring[len(ring) // 2]
    middle_x, middle_y = (x0 + x1) / 2, (y0 + y1) / 2
    last_x, last_y = ring[-1][0] - middle_x, ring[-1][1] - middle_y
    turns = 0
    for x, y in ring:
        x, y = x - middle_x, y - middle_y
        if last_x * y <= last_y * x:
            return False
        if last_y < 0 <= y:
            turns += 1
        last_x, last_y = x, y
    return turns == 1
