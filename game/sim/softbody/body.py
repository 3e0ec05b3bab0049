"""One soft body: a core, and a ring of beads on springs. `batch` keeps all of them in shape.

Nothing here has friction. Holding on and braking come from whatever drives the body, which is what
makes a soft one exact to steer.
"""

import math

import pymunk
from pymunk import Vec2d

from game.sim.physics.engine import BatchedPhysicsEngine, Floats
from game.sim.physics.materials import EVERYTHING
from game.sim.softbody.outline import UPRIGHT, Form, Outline, area_within, flattened
from game.sim.tuning import SUBSTEP
from game.sim.tuning.body import BodyTuning

ZERO = Vec2d(0.0, 0.0)
_LEAST_SHARE = 0.3  # of its width, that it can be put down at
_TUNED_BEADS = 22  # the tuning's links and pressure are given for a ring of this many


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

        self.mass, self._bead_mass = tuning.ring_mass + tuning.core_mass, tuning.ring_mass / count
        self.beads = [_part(self._bead_mass, self.bead_radius) for _ in range(count)]
        self.core = _part(tuning.core_mass, tuning.core_radius)
        self.parts = [*self.beads, self.core]
        self.bracing = 1.0
        self.set_form(Form())
        self.posture = UPRIGHT
        self.tension = self.steadying = 0.0  # added to its shape's pull, and to its damping
        self.set_solid(True)
        for bead, place in zip(self.beads, self._resting_ring().T.tolist(), strict=True):
            bead.body.position = place
        physics.add(*(part.body for part in self.parts), *self.parts, *self._links())
        first = physics.row(self.beads[0].body)
        self.ring_rows, self.rows = slice(first, first + count), slice(first, first + count + 1)

        self.centre = self.velocity = ZERO
        self.centre_before = self.velocity_before = ZERO  # a tick ago
        self._area_lost = 0.0  # a substep ago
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

    def gap_between(self, other: "SoftBody") -> float:
        """From skin to skin."""
        offsets = self.ring[:, None] - other.ring
        offsets *= offsets
        nearest = math.sqrt((offsets[..., 0] + offsets[..., 1]).min())
        return nearest - self.bead_radius - other.bead_radius

    def leading_bead(self, direction: Vec2d) -> Vec2d:
        ring = self.ring
        return Vec2d(*ring[(ring[:, 0] * direction.x + ring[:, 1] * direction.y).argmax()].tolist())

    def set_form(self, form: Form) -> None:
        self.form, tuning = form, self.tuning

        def blend(firm: float, melted: float) -> float:
            return firm + (melted - firm) * form.softness

        self._core_radius = blend(tuning.core_radius, tuning.melted_core_radius)
        self.brace(self.bracing)
        self.core_pull = blend(tuning.core_pull, tuning.melted_core_pull)
        self._stiffness = blend(tuning.shape_pull, tuning.melted_pull)
        self._viscosity = blend(tuning.shape_damping, tuning.melted_damping)
        self._pressure = (
            blend(tuning.pressure, tuning.melted_pressure) * len(self.beads) / _TUNED_BEADS
        )
        self._area = area_within(self._resting_ring())

    def brace(self, share: float) -> None:
        """Its core is this share of the size that its form gives it."""
        self.bracing = share
        self.core.unsafe_set_radius(self._core_radius * share)

    def set_solid(self, is_solid: bool) -> None:
        """One that is not collides with nothing."""
        self.is_solid = is_solid
        for part in self.parts:
            part.filter = pymunk.ShapeFilter(self._group, self.category, EVERYTHING * is_solid)

    def place(self, centre: Vec2d, velocity: Vec2d = ZERO, share: float = 1.0) -> None:
        """Put the body down somewhere, in its current form, squeezed to a share of its width."""
        offsets = [*(self._resting_ring() * share).T.tolist(), (0.0, 0.0)]
        for part, offset in zip(self.parts, offsets, strict=True):
            part.body.position = centre + offset
            part.body.velocity = velocity
            pymunk.Body.update_position(part.body, 0.0)  # drops a pending push out of an overlap
        self.centre, self.velocity = centre, velocity
        self._physics.read()

    def share_within(self, room: float) -> float:
        """Of its width, to `place` it where nothing solid is nearer than `room`."""
        return max(_LEAST_SHARE, min(1.0, (room - self.bead_radius) / self.ring_radius))

    def push(self, change: Vec2d) -> None:
        """Add to its velocity at once."""
        for part in self.parts:
            part.body.velocity += change
        self.velocity += change
        self._physics.read()

    def take_over_from(self, old: "SoftBody") -> None:
        """Lie and move just as another with as many beads does, and so swell or shrink from it."""
        for part, (x, y, _, vx, vy, _) in zip(
            self.parts, self._physics.state[old.rows].tolist(), strict=True
        ):
            part.body.position, part.body.velocity = (x, y), (vx, vy)
        self.centre, self.velocity = old.centre, old.velocity
        self.centre_before, self.velocity_before = old.centre_before, old.velocity_before
        self.bracing = old.bracing
        self.set_form(old.form)
        self.set_solid(old.is_solid)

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
        tuning, spin, size = self.tuning, momentum / inertia, math.sqrt(cos * cos + sin * sin) or 1
        area_lost = max(-tuning.most_swelling, 1 - (-swept / 4) / self._area)  # as a share
        losing, self._area_lost = (area_lost - self._area_lost) / SUBSTEP, area_lost
        squeeze = area_lost + losing * tuning.pressure_lead
        return (
            cos / size,
            sin / size,
            spin,
            self._stiffness + self.tension,
            self._viscosity + self.steadying,
            tuning.crease_pull * self._fineness,
            tuning.kink_pull * self._fineness,
            tuning.crease_damping * self._fineness,
            self._pressure * max(-tuning.most_swelling, min(tuning.most_squeeze, squeeze)),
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
            springs = (core, tuning.spoke_hertz), (ring[index - 1], rim_hertz)
            links += [
                *(self._spring(other, bead, hertz) for other, hertz in springs if hertz),
                *([_limit(core, bead, tuning.spoke_limits)] if tuning.spoke_limits else []),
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
