"""The shape that a soft body returns to. Points here are a row of xs and one of ys."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.sim.physics.angles import circle
from game.sim.physics.engine import Floats
from game.sim.physics.sums import total

_OVERLAP = 1.5  # times the width that would just touch; so even stretched, nothing slips between
_MOST_BEAD_SHARE = 0.28  # of a round body's radius


@dataclass(frozen=True)
class Outline:
    """Where each bead rests, counter-clockwise round the middle of them all."""

    directions: Floats
    distances: Floats
    bead_radius: float

    @classmethod
    def round(cls, beads: int, radius: float, least: float) -> "Outline":
        """`radius` is to the skin, and a bead's is at `least` that share of it."""
        overlap, most = _OVERLAP * math.sin(math.pi / beads), _MOST_BEAD_SHARE
        bead_radius = round(radius * min(max(overlap / (1 + overlap), least), most), 6)
        directions = circle(np.arange(beads) / beads).T.copy()
        return cls(directions, np.full(beads, radius - bead_radius), bead_radius)

    @classmethod
    def through(cls, offsets: Floats, bead_radius: float) -> "Outline":
        distances = np.maximum(lengths_of(offsets), 1e-9)
        return cls(offsets / distances, distances, bead_radius)

    @property
    def offsets(self) -> Floats:
        return self.directions * self.distances


class Form(NamedTuple):
    """What a body makes of its outline just now: it can flatten along `axis`, and go liquid."""

    length: float = 1.0  # as shares of the outline's own
    thickness: float = 1.0
    axis: Vec2d = Vec2d(1.0, 0.0)
    softness: float = 0.0  # 1 is melted
    slack: float = 0.0  # share of its pull that asks only for thickness, and lets it bend

    @property
    def is_flattened(self) -> bool:
        return self.thickness != self.length

    @property
    def flattening(self) -> tuple[float, ...]:
        """The numbers that `flattened` takes."""
        return self.length, self.thickness, math.sqrt(self.thickness / self.length), *self.axis


class Posture(NamedTuple):
    """What its muscles make of that form. No posture changes its area or moves its middle."""

    up_x: float = 0.0
    up_y: float = 1.0
    height: float = 1.0  # as a share of the form's own
    lean: float = 0.0  # its top goes clockwise by this share of its height
    taper: float = 0.0  # /tile; it is this much wider for each tile up


UPRIGHT = Posture()


def posed(points: Floats, posture: Floats) -> Floats:
    """`posture` has a row for each of its fields, with a number for each point."""
    (x, y), (up_x, up_y, height, lean, taper) = points, posture
    across, up = x * up_y - y * up_x, x * up_x + y * up_y
    across *= 1 + taper * up
    # A plain shear would also turn it, and so set it spinning.
    across, up = across * ((1 + lean * lean) / height) + up * lean, up * height + across * lean
    return np.array((across * up_y + up * up_x, up * up_y - across * up_x))


def flattened(
    directions: Floats, distances: Floats, flattening: Sequence[float] | Floats
) -> Floats:
    """Where beads lie in a flattened form. Each of its numbers may be one for each bead."""
    (x, y), (length, thickness, squeeze, cos, sin) = directions, flattening
    # Plain scaling would crowd the beads at the tips, where they would then cross.
    along, across = x * (cos * squeeze) + y * (sin * squeeze), y * cos - x * sin
    scale = distances / np.sqrt(along * along + across * across)
    along *= scale * length
    across *= scale * thickness
    return np.array((along * cos - across * sin, along * sin + across * cos))


def area_within(points: Floats) -> float:
    """Negative if they run clockwise."""
    following = np.concatenate((points[:, 1:], points[:, :1]), 1)
    return float(total(np.array((-points[1], points[0])) * following, None)) / 2


def lengths_of(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(vectors[0] * vectors[0] + vectors[1] * vectors[1])
    return lengths
