"""One soft body: a ring of beads. `batch` keeps all of them in shape.

A jelly's is a `CoredBody`, and anything else that is soft has a `PlatedBody`.
"""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import Vec2d

from game.sim.physics.engine import BatchedPhysicsEngine, Flags, Floats
from game.sim.softbody.outline import UPRIGHT, Form, Outline, area_within, flattened
from game.sim.tuning import SUBSTEP
from game.sim.tuning.body import BodyTuning

ZERO = Vec2d(0.0, 0.0)


class Anchor(NamedTuple):
    """Where a body's outline is kept. With none, it is wherever it best fits the beads."""

    origin: Vec2d
    facing: Vec2d = Vec2d(1.0, 0.0)  # where the outline's x axis points
    velocity: Vec2d = ZERO


class SoftBody(ABC):
    """`centre` and `velocity` are measured from its parts, and change only when those do."""

    parts: list[pymunk.Shape]  # the beads, and then any others; each has a body of its own
    masses: list[float]  # of those
    is_solid = True
    anchor: Anchor | None = None
    core_pull = 0.0
    twist = 0.0  # rad/s^2, while it coasts
    _fineness = 1.0  # a coarse ring needs gentler links

    def __init__(self, physics: BatchedPhysicsEngine, outline: Outline, tuning: BodyTuning) -> None:
        self._physics, self.outline, self.tuning = physics, outline, tuning
        self.bead_radius, self.ring_radius = outline.bead_radius, float(outline.distances.max())
        self.mass = tuning.ring_mass + tuning.core_mass
        self.form, self.posture = Form(), UPRIGHT
        self.tension = self.steadying = 0.0  # added to its shape's pull, and to its damping
        self._stiffness, self._viscosity = tuning.shape_pull, tuning.shape_damping
        self._pressure, self._area = tuning.pressure, area_within(self._resting_ring())

        self.centre = self.velocity = ZERO
        self.centre_before = self.velocity_before = ZERO  # a tick ago
        self.spin = 0.0  # rad/s
        self._area_lost = 0.0  # a substep ago
        self.was_crossed = False  # these two are `penetration`'s
        self.ticks_since_crash = 0
        self.drive(ZERO, ZERO, ZERO, None)

    @property
    def beads(self) -> list[pymunk.Shape]:
        return self.parts[: len(self.outline.distances)]

    @property
    def ring(self) -> Floats:
        """The beads' centres, counter-clockwise."""
        return self._physics.state[self.ring_rows, :2]

    def gap_to(self, point: Vec2d) -> float:
        """The distance from the skin to a point outside it."""
        px, py = point
        squares = [(x - px) * (x - px) + (y - py) * (y - py) for x, y in self.ring.tolist()]
        return math.sqrt(min(squares)) - self.bead_radius

    def gap_between(self, other: "SoftBody") -> float:
        """From skin to skin."""
        offsets = self.ring[:, None] - other.ring
        offsets *= offsets
        nearest = math.sqrt((offsets[..., 0] + offsets[..., 1]).min())
        return nearest - self.bead_radius - other.bead_radius

    def leading_bead(self, direction: Vec2d) -> Vec2d:
        ring = self.ring
        return Vec2d(*ring[(ring[:, 0] * direction.x + ring[:, 1] * direction.y).argmax()].tolist())

    def push(self, change: Vec2d) -> None:
        """Add to its velocity at once."""
        for part in self.parts:
            part.body.velocity += change
        self.velocity += change
        self._physics.read()

    def move_beads(self, ring: Floats, chosen: Flags) -> None:
        """Put some where that ring has them, moving as the whole does. A held one stays."""
        for index in np.flatnonzero(chosen).tolist():
            bead = self.parts[index].body
            if bead.body_type == bead.DYNAMIC:
                bead.position = ring[index].tolist()
                bead.velocity = self.anchor.velocity if self.anchor else self.velocity
        self._physics.read()

    def shift(self, offset: Vec2d) -> None:
        """Carry it as it is. The engine must then be told to `read`."""
        for part in self.parts:
            part.body.position += offset
        self.centre += offset

    def drive(self, even: Vec2d, muscle: Vec2d, up: Vec2d, spin: float | None) -> None:
        """Accelerations for each tick from now, and the rad/s to roll at, or None to coast.

        `muscle` is shared among the parts unevenly, but with the same total: sideways it leads
        with the feet, and upward with the head.
        """
        tuning, rise = self.tuning, muscle.dot(up)
        (x, y), up_x, up_y = muscle, up.x * rise, up.y * rise
        lean_x = (up_x * tuning.upward_lean - (x - up_x)) * tuning.lean
        lean_y = (up_y * tuning.upward_lean - (y - up_y)) * tuning.lean
        # Three pairs, as `apply_drives` takes them: up, the lean for each tile up, and the mean.
        self.driving = up.x, up.y, lean_x, lean_y, x + even.x, y + even.y
        most = tuning.top_spin
        self._spin = None if spin is None else max(-most, min(most, spin * tuning.spin_share))

    def gains(
        self, inertia: float, swept: float, cos: float, sin: float, momentum: float
    ) -> tuple[float, ...]:
        """Its numbers for one substep, as `layout.Gains` names them, from sums over its beads."""
        tuning, size = self.tuning, math.sqrt(cos * cos + sin * sin) or 1
        self.spin = spin = 0.0 if self.anchor else momentum / inertia
        area_lost = max(-tuning.most_swelling, 1 - (-swept / 4) / self._area)  # as a share
        losing, self._area_lost = (area_lost - self._area_lost) / SUBSTEP, area_lost
        squeeze = area_lost + losing * tuning.pressure_lead
        return (
            *(self.anchor.facing if self.anchor else (cos / size, sin / size)),
            spin,
            self._stiffness + self.tension,
            self._viscosity + self.steadying,
            tuning.crease_pull * self._fineness,
            tuning.kink_pull * self._fineness,
            tuning.crease_damping * self._fineness,
            self._pressure * max(-tuning.most_swelling, min(tuning.most_squeeze, squeeze)),
            self.twist if self._spin is None else (self._spin - spin) * tuning.spin_coupling,
        )

    def _resting_ring(self) -> Floats:
        directions, distances = self.outline.directions, self.outline.distances
        if self.form.is_flattened:
            return flattened(directions, distances, self.form.flattening)
        return directions * distances

    def _enter(self) -> None:
        """Into the engine, once its parts are made and placed."""
        physics = self._physics
        physics.add(*(part.body for part in self.parts), *self.parts, *self._links())
        first = physics.row(self.parts[0].body)
        self.ring_rows = slice(first, first + len(self.outline.distances))
        self.rows = slice(first, first + len(self.parts))

    @abstractmethod
    def _links(self) -> list[pymunk.Constraint]: ...


def limit(
    a: pymunk.Body, b: pymunk.Body, length: float, shares: tuple[float, float]
) -> pymunk.SlideJoint:
    return pymunk.SlideJoint(a, b, (0, 0), (0, 0), length * shares[0], length * shares[1])
