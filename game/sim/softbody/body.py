"""One soft body: a core, and a ring of beads on springs. `batch` keeps all of them in shape.

Nothing here has friction. Holding on and braking come from whatever drives the body, which is what
makes a soft one exact to steer.
"""

import math
from enum import Enum

import pymunk
from pymunk import Vec2d

from game.sim.physics.engine import BatchedPhysicsEngine, Floats
from game.sim.physics.materials import EVERYTHING, RIGID
from game.sim.softbody.outline import Form, Outline, area_within, flattened
from game.sim.tuning import BodyTuning

ZERO = Vec2d(0.0, 0.0)
_TUNED_BEADS = 22  # the tuning's links and pressure are given for a ring of this many


class Solidity(Enum):
    """What a body collides with."""

    GONE = 0
    PASSING = RIGID  # through other soft bodies, while it may overlap one
    SOLID = EVERYTHING


class SoftBody:
    """`centre` and `velocity` are measured from its parts, and change only when those do."""

    def __init__(
        self,
        physics: BatchedPhysicsEngine,
        outline: Outline,
        tuning: BodyTuning,
        category: int,
        group: int,
    ) -> None:
        self._physics, self.outline, self.tuning = physics, outline, tuning
        self.category, self._group = category, group
        count = len(outline.distances)
        self.bead_radius, self.ring_radius = outline.bead_radius, float(outline.distances.max())
        self._fineness = min(1.0, count / _TUNED_BEADS)  # a coarse ring needs gentler links
        self._pressure = tuning.pressure * count / _TUNED_BEADS

        self.mass, self._bead_mass = tuning.ring_mass + tuning.core_mass, tuning.ring_mass / count
        self.beads = [_part(self._bead_mass, self.bead_radius) for _ in range(count)]
        self.core = _part(tuning.core_mass, tuning.core_radius)
        self.parts = [*self.beads, self.core]
        self.set_form(Form())
        self.set_solidity(Solidity.PASSING)
        for bead, place in zip(self.beads, self._resting_ring().T.tolist(), strict=True):
            bead.body.position = place
        physics.add(*(part.body for part in self.parts), *self.parts, *self._links())
        first = physics.row(self.beads[0].body)
        self.ring_rows, self.rows = slice(first, first + count), slice(first, first + count + 1)

        self.centre = self.velocity = ZERO
        self.centre_before = self.velocity_before = ZERO  # a tick ago
        self.was_crossed = False  # these two are `penetration`'s
        self.ticks_since_crash = 0
        self.drive(ZERO, ZERO, ZERO, None)

    @property
    def ring(self) -> Floats:
        """The beads' centres, counter-clockwise."""
        return self._physics.state[self.ring_rows, :2]

    def gap_to(self, point: Vec2d) -> float:
        """The distance from the skin to a point outside it."""
        px, py = point
        squares = [(x - px) * (x - px) + (y - py) * (y - py) for x, y in self.ring.tolist()]
        return math.sqrt(min(squares)) - self.bead_radius

    def leading_bead(self, direction: Vec2d) -> Vec2d:
        ring = self.ring
        return Vec2d(*ring[(ring[:, 0] * direction.x + ring[:, 1] * direction.y).argmax()].tolist())

    def set_form(self, form: Form) -> None:
        self.form, tuning = form, self.tuning

        def blend(firm: float, melted: float) -> float:
            return firm + (melted - firm) * form.softness

        self.core.unsafe_set_radius(blend(tuning.core_radius, tuning.melted_core_radius))
        self._stiffness = blend(tuning.shape_pull, tuning.melted_pull)
        self._viscosity = blend(tuning.shape_damping, tuning.melted_damping)
        self._area = area_within(self._resting_ring())

    def set_solidity(self, solidity: Solidity) -> None:
        self.solidity = solidity
        for part in self.parts:
            part.filter = pymunk.ShapeFilter(self._group, self.category, solidity.value)

    def place(self, centre: Vec2d, velocity: Vec2d = ZERO) -> None:
        """Put the body down somewhere, in its current form."""
        offsets = [*self._resting_ring().T.tolist(), (0.0, 0.0)]
        for part, offset in zip(self.parts, offsets, strict=True):
            part.body.position = centre + offset
            part.body.velocity = velocity
            pymunk.Body.update_position(part.body, 0.0)  # drops a pending push out of an overlap
        self.centre, self.velocity = centre, velocity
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
        self._spin = None if spin is None else max(-tuning.top_spin, min(tuning.top_spin, spin))

    def gains(
        self, inertia: float, swept: float, cos: float, sin: float, momentum: float
    ) -> tuple[float, ...]:
        """Its numbers for one substep, as `layout.Gains` names them, from sums over its beads."""
        tuning, spin, size = self.tuning, momentum / inertia, math.sqrt(cos * cos + sin * sin) or 1
        area_lost = max(-tuning.most_swelling, 1 - (-swept / 4) / self._area)  # as a share
        return (
            cos / size,
            sin / size,
            spin,
            self._stiffness,
            self._viscosity,
            tuning.crease_pull * self._fineness,
            tuning.crease_damping * self._fineness,
            self._pressure * area_lost,
            0.0 if self._spin is None else (self._spin - spin) * tuning.spin_coupling,
        )

    def _resting_ring(self) -> Floats:
        directions, distances = self.outline.directions, self.outline.distances
        if self.form.is_flattened:
            return flattened(directions, distances, self.form.flattening)
        return directions * distances

    def _links(self) -> list[pymunk.Constraint]:
        tuning, core = self.tuning, self.core.body
        ring = [bead.body for bead in self.beads]
        rim_hertz = tuning.rim_hertz * self._fineness
        links: list[pymunk.Constraint] = []
        for index, bead in enumerate(ring):
            links += [
                self._spring(core, bead, tuning.spoke_hertz),
                self._spring(ring[index - 1], bead, rim_hertz),
                _limit(core, bead, tuning.spoke_limits),
                _limit(ring[index - 1], bead, tuning.rim_limits),
                _limit(ring[index - 2], bead, tuning.brace_limits),
            ]
        return links

    def _spring(self, a: pymunk.Body, b: pymunk.Body, hertz: float) -> pymunk.DampedSpring:
        rate = math.tau * hertz
        stiffness = self._bead_mass * rate * rate
        damping = 2 * self._bead_mass * rate * self.tuning.spring_damping
        length = (a.position - b.position).length
        return pymunk.DampedSpring(a, b, (0, 0), (0, 0), length, stiffness, damping)


def _part(mass: float, radius: float) -> pymunk.Circle:
    return pymunk.Circle(pymunk.Body(mass, math.inf), radius)


def _limit(a: pymunk.Body, b: pymunk.Body, shares: tuple[float, float]) -> pymunk.SlideJoint:
    length = (a.position - b.position).length
    return pymunk.SlideJoint(a, b, (0, 0), (0, 0), length * shares[0], length * shares[1])
