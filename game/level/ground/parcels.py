"""A region that is cut in halves as it is asked about, so that its size costs nothing.

To clip a polygon takes as long as it has points, however small the box; and to test a point, as
long as it has edges at that height, however far away.
"""

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.ground.curves import Floats
from game.level.ground.regions import Box, Region, clipped, widened

_FEW_POINTS = 400
_OVERLAP = 24.0  # tiles past the middle; so a box of twice this width always fits in one half


class Parcel:
    def __init__(self, region: Region) -> None:
        shapely.prepare(region)
        self.region, self._halves = region, dict[bool, Parcel]()
        left, bottom, right, top = region.bounds
        is_large = max(right - left, top - bottom) > 4 * _OVERLAP
        self._is_divided = is_large and shapely.get_num_coordinates(region) > _FEW_POINTS
        self._axis = int(top - bottom > right - left)
        self._middle = (bottom + top if self._axis else left + right) // 2

    def near(self, box: Box) -> Region:
        """A part of it that is the same as the whole in a box."""
        return self._smallest_round(box).region

    def within(self, box: Box) -> Region:
        return clipped(self.near(box), box)

    def holds(self, x: Floats, y: Floats, with_edge: bool = False) -> NDArray[np.bool_]:
        """Which of some points are in it, given their xs and their ys."""
        parcel = self
        if self._is_divided and x.size:
            parcel = self._smallest_round((x.min(), y.min(), x.max(), y.max()))
        if not (parcel._is_divided and x.size):
            return (shapely.intersects_xy if with_edge else shapely.contains_xy)(
                parcel.region, x, y
            )
        held, is_upper = np.empty(x.shape, bool), (x, y)[parcel._axis] > parcel._middle
        for half, chosen in (False, ~is_upper), (True, is_upper):
            held[chosen] = parcel._half(half).holds(x[chosen], y[chosen], with_edge)
        return held

    def _smallest_round(self, box: Box) -> "Parcel":
        parcel = self
        while parcel._is_divided:
            if box[parcel._axis + 2] < parcel._middle + _OVERLAP:
                parcel = parcel._half(False)
            elif box[parcel._axis] > parcel._middle - _OVERLAP:
                parcel = parcel._half(True)
            else:
                break
        return parcel

    def _half(self, is_upper: bool) -> "Parcel":
        if is_upper not in self._halves:
            sides = list(widened(self.region.bounds, 1))
            if is_upper:
                sides[self._axis] = self._middle - _OVERLAP
            else:
                sides[self._axis + 2] = self._middle + _OVERLAP
            left, bottom, right, top = sides
            self._halves[is_upper] = Parcel(clipped(self.region, (left, bottom, right, top)))
        return self._halves[is_upper]
