"""A jelly's body: round beads about a core, which can melt and be posed.

Nothing here has friction. Holding on and braking come from whatever drives the body, which is what
makes a soft one exact to steer.
"""

import math

import pymunk
from pymunk import Vec2d

from game.sim.physics.engine import BatchedPhysicsEngine, Floats
from game.sim.physics.materials import EVERYTHING
from game.sim.physics.sums import total
from game.sim.softbody.body import ZERO, SoftBody, limit
from game.sim.softbody.outline import Form, Outline, area_within
from game.sim.tuning.body import BodyTuning

_LEAST_SHARE = 0.3  # of its width, that it can be put down at
_TUNED_BEADS = 22  # the tuning's links and pressure are given for a ring of this many


class CoredBody(SoftBody):
    """It begins at the origin, to be `place`d."""

    def __init__(
        self,
        physics: BatchedPhysicsEngine,
        outline: Outline,
        tuning: BodyTuning,
        category: int,
        group: int,
    ) -> None:
        super().__init__(physics, outline, tuning)
        self.category, self._group = category, group
        count = len(outline.distances)
        self._fineness = min(1.0, count / _TUNED_BEADS)
        self._bead_mass = tuning.ring_mass / count
        self.masses = [*[self._bead_mass] * count, tuning.core_mass]
        self.core = _part(tuning.core_mass, tuning.core_radius)
        self.parts = [*(_part(self._bead_mass, self.bead_radius) for _ in range(count)), self.core]
        self.bracing = 1.0
        self.set_form(Form())
        self.set_solid(True)
        for bead, place in zip(self.beads, self._resting_ring().T.tolist(), strict=True):
            bead.body.position = place
        self._enter()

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

    def lay(self, ring: Floats) -> None:
        """Put its beads exactly there, at rest, with the core in the middle of them."""
        middle = total(ring, 0) / len(ring)
        for part, place in zip(self.parts, [*ring.tolist(), middle.tolist()], strict=True):
            part.body.position, part.body.velocity = place, ZERO
            pymunk.Body.update_position(part.body, 0.0)
        self._physics.read()

    def share_within(self, room: float) -> float:
        """Of its width, to `place` it where nothing solid is nearer than `room`."""
        return max(_LEAST_SHARE, min(1.0, (room - self.bead_radius) / self.ring_radius))

    def take_over_from(self, old: "CoredBody") -> None:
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
    return limit(a, b, length, shares)
