"""Borders along outlines, such as turf and rims. `ribbon.glsl` draws their detail."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.render.gfx.mesh import Floats, Vertices

PERIOD = 12  # of its pattern, in the units of `along`
_SLACK = 0.05  # room for the smoothing of its two edges
# The two triangles of an edge: which rail each corner is on, and at which of the edge's ends.
_RAILS, _ENDS = np.array([(0, 0, 1, 0, 1, 1), (0, 1, 0, 1, 1, 0)])

Depth = float | Floats


@dataclass(frozen=True)
class Ribbon:
    """Each field is one value, or one for every point. Depths are measured in from the outline."""

    outer: ArrayLike  # colours
    inner: ArrayLike
    stripe: Depth
    depth: Depth
    ripple: Depth = 0.0  # outward
    scallop: Depth = 0.0  # pointed, if negative
    shadow: Depth = 0.0

    def laid(
        self,
        points: Floats,
        along: Floats,
        inward: Floats,
        *,
        grain: Floats | None = None,
        edges: NDArray[np.bool_] | None = None,
    ) -> Vertices:
        """`inward` is the step that goes one unit deeper, which need not be square to the edge.

        There is a scallop to each unit of `along`, and they waver with the ripple, which follows
        `grain` if that is given. `edges` says which points are joined to the next.
        """
        starts = np.arange(len(points) - 1) if edges is None else np.flatnonzero(edges)
        rails = np.zeros((2, len(points), 16), np.float32)
        outside, inside = rails
        outside[:, 2] = along
        outside[:, 4] = along if grain is None else grain
        for column, depth in enumerate((self.ripple, self.stripe, self.depth, self.scallop), 5):
            outside[:, column] = depth
        outside[:, 9:12], outside[:, 12] = np.asarray(self.outer)[..., :3], self.shadow
        outside[:, 13:] = np.asarray(self.inner)[..., :3]
        inside[:] = outside
        outside[:, 3] = -outside[:, 5] - _SLACK
        inside[:, 3] = outside[:, 7] + np.abs(outside[:, 8]) + outside[:, 12] + _SLACK
        rails[..., :2] = points + inward * rails[..., 3:4]
        order = starts[:, None] + (_RAILS * len(points) + _ENDS)
        vertices: Vertices = rails.reshape(-1, 16).take(order.ravel(), axis=0)
        return vertices
