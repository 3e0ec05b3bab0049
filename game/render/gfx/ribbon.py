"""Borders along outlines, such as turf and rims. `ribbon.glsl` draws their detail."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices

PERIOD = 12  # of its pattern, in the units of `along`
_SLACK = 0.05  # room for the smoothing of its two edges

Depth = float | Floats


@dataclass(frozen=True)
class Ribbon:
    """Each field is one value, or one for every point. Depths are measured in from the outline."""

    outer: ArrayLike  # colours
    inner: ArrayLike
    stripe: Depth
    depth: Depth
    ripple: Depth = 0.0  # outward
    scallop: Depth = 0.0
    shadow: Depth = 0.0

    def laid(self, points: Floats, along: Floats, outward: Floats, inward: Floats) -> Vertices:
        """`inward` is the step that goes one unit deeper, which need not be square to the edge."""
        middle = np.zeros((len(points), 15), np.float32)
        middle[:, :2], middle[:, 2] = points, along
        for column, depth in enumerate((self.ripple, self.stripe, self.depth, self.scallop), 4):
            middle[:, column] = depth
        middle[:, 8:11], middle[:, 11] = np.asarray(self.outer)[..., :3], self.shadow
        middle[:, 12:] = np.asarray(self.inner)[..., :3]
        outside, inside = middle.copy(), middle.copy()
        outside[:, 3] = -middle[:, 4] - _SLACK
        inside[:, 3] = middle[:, 6] + middle[:, 7] + middle[:, 11] + _SLACK
        outside[:, :2] -= outward * outside[:, 3:4]
        inside[:, :2] += inward * inside[:, 3:4]
        return mesh.between(outside, middle, inside)


def distances(points: Floats) -> Floats:
    """How far along a curve each of its points is."""
    return np.append(0.0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
