"""The jelly's flesh: a core, a ring of beads on springs, and the forces that keep its shape.

Nothing here has friction. Grip and braking come from the controller, which is what makes a soft
body exact to steer.
"""

import math
from dataclasses import dataclass

import numpy as np
import pymunk
from pymunk import Vec2d

from game.sim import knots
from game.sim.angles import circle
from game.sim.physics import SOLID, Floats, Material, Physics
from game.sim.tuning import BodyTuning

_SOLID = pymunk.ShapeFilter(categories=Material.JELLY, mask=SOLID)
_GHOSTLY = pymunk.ShapeFilter(categories=Material.JELLY, mask=0)
_SIDEWAYS = Vec2d(1.0, 0.0)
_QUARTER_TURN = np.array([-1.0, 1.0])  # (y, x) times this is (x, y) turned counter-clockwise


@dataclass(frozen=True)
class Form:
    """The shape that the body pulls itself toward: an oval with its long side along `axis`."""

    length: float = 1.0  # as shares of the round shape
    thickness: float = 1.0
    axis: Vec2d = _SIDEWAYS
    softness: float = 0.0  # 1 shrinks the core to its melted size


class SoftBody:
    def __init__(self, physics: Physics, tuning: BodyTuning) -> None:
        self._physics = physics
        self._tuning = tuning
        count = tuning.beads
        # Beads overlap their neighbours even when stretched, so nothing can slip between them.
        overlap = 1.5 * math.sin(math.pi / count)
        self.bead_radius = round(tuning.radius * min(max(overlap / (1 + overlap), 0.175), 0.28), 6)
        self.ring_radius = tuning.radius - self.bead_radius
        self._directions = circle(np.arange(count) / count)
        self._fineness = min(1.0, count / 22)  # a coarse ring needs gentler links for the same rim
        self._next = np.roll(np.arange(count), -1)
        self._previous = np.roll(np.arange(count), 1)

        self.mass = tuning.ring_mass + tuning.core_mass
        self._bead_mass = tuning.ring_mass / count
        self.beads = [self._part(self._bead_mass, self.bead_radius) for _ in range(count)]
        self.core = self._part(tuning.core_mass, tuning.core_radius)
        self._parts = [*self.beads, self.core]
        for bead, direction in zip(self.beads, self._directions.tolist(), strict=True):
            bead.body.position = Vec2d(*direction) * self.ring_radius
        physics.add(*(part.body for part in self._parts), *self._parts, *self._links())

        # Bodies that are never removed keep their rows.
        first = physics.row(self.beads[0].body)
        self.ring_rows = slice(first, first + count)
        self.rows = slice(first, first + count + 1)
        self._mass_shares = np.array([[part.body.mass / self.mass] for part in self._parts])
        self._crossed = False
        self.set_form(Form())

    @property
    def ring(self) -> Floats:
        """The beads' centres, counter-clockwise."""
        return self._physics.position[self.ring_rows]

    def centre(self) -> Vec2d:
        return self.mass_weighted(self._physics.position)

    def velocity(self) -> Vec2d:
        return self.mass_weighted(self._physics.velocity)

    def gap_to(self, point: Vec2d) -> float:
        """The distance from the skin to a point outside it."""
        offsets = self.ring - (point.x, point.y)
        offsets *= offsets
        return math.sqrt((offsets[:, 0] + offsets[:, 1]).min()) - self.bead_radius

    def leading_bead(self, direction: Vec2d) -> Vec2d:
        ring = self.ring
        return Vec2d(*ring[(ring[:, 0] * direction.x + ring[:, 1] * direction.y).argmax()].tolist())

    def set_form(self, form: Form) -> None:
        self.form = form
        tuning = self._tuning

        def blend(firm: float, melted: float) -> float:
            return firm + (melted - firm) * form.softness

        self.core.unsafe_set_radius(blend(tuning.core_radius, tuning.melted_core_radius))
        self._stiffness = blend(tuning.shape_pull, tuning.melted_pull)
        self._viscosity = blend(tuning.shape_damping, tuning.melted_damping)
        self._area = self._enclosed(self._formed(self._directions))

    def place(self, centre: Vec2d, velocity: Vec2d) -> None:
        """Put the body down somewhere, in its current form."""
        offsets = [*self._formed(self._directions).tolist(), (0.0, 0.0)]
        for part, offset in zip(self._parts, offsets, strict=True):
            part.body.position = centre + offset
            part.body.velocity = velocity
        self._physics.read()

    def shift(self, offset: Vec2d) -> None:
        for part in self._parts:
            part.body.position += offset

    def set_solid(self, solid: bool) -> None:
        for part in self._parts:
            part.filter = _SOLID if solid else _GHOSTLY

    def hold_shape(self, spin: float | None) -> None:
        """Add one substep's inner forces. `spin` is the rad/s to roll at, or None to coast."""
        tuning, count = self._tuning, self._tuning.beads
        positions = self._physics.heading_to(self.rows)
        offsets = positions[:-1]
        middle = offsets.sum(axis=0) / count
        offsets = offsets - middle
        drift = self._physics.velocity[self.ring_rows]
        drift = drift - drift.sum(axis=0) / count
        around = offsets[:, ::-1] * _QUARTER_TURN
        spin_now = (around * drift).sum() / (offsets * offsets).sum()

        error = self._formed(self._best_fit(offsets, around)) - offsets
        slosh = around * spin_now - drift
        force = error * self._stiffness + slosh * self._viscosity
        # Only a bead's difference from its neighbours counts here: creases go, the wobble stays.
        crease = (error * tuning.crease_pull + slosh * tuning.crease_damping) * self._fineness
        force += 2 * crease - crease[self._next] - crease[self._previous]
        inward = around[self._next] - around[self._previous]
        area = -(offsets * inward).sum() / 4
        force -= inward * (tuning.pressure * count / 22 * max(-0.3, 1 - area / self._area))
        if spin is not None:
            spin = max(-tuning.top_spin, min(tuning.top_spin, spin))
            force += around * ((spin - spin_now) * tuning.spin_grip)
        if self.form.softness:
            # A shrunken core is loose inside, and would slip out through the rim.
            core = self.rows.stop - 1
            homeward = (middle - positions[-1]) * (tuning.melted_pull * self.form.softness)
            self._physics.acceleration[core] += homeward
            force -= homeward * (tuning.core_mass / tuning.ring_mass)
        self._physics.acceleration[self.ring_rows] += force

    def untie(self) -> None:
        """Undo a knot that the springs have had a tick to undo, and have not."""
        was_crossed, self._crossed = self._crossed, knots.is_crossed(self.ring)
        if was_crossed and self._crossed:
            places = self._physics.state[self.ring_rows][knots.untied_order(self.ring)].tolist()
            for bead, (x, y, _, vx, vy, _) in zip(self.beads, places, strict=True):
                bead.body.position, bead.body.velocity = (x, y), (vx, vy)
            self._physics.read()

    def spread(self, push: Vec2d, up: Vec2d) -> Floats:
        """Share an acceleration among the parts, unevenly but with the same total.

        Sideways pushes lead with the feet and upward ones with the head, as muscle would.
        """
        offsets = self._physics.position[self.rows]
        heights = offsets[:, 0] * up.x + offsets[:, 1] * up.y
        heights = heights[:, None] - (heights[:, None] * self._mass_shares).sum()
        rise = up * push.dot(up)
        lean = (rise * 0.45 - (push - rise)) * self._tuning.lean
        shares: Floats = heights * (lean.x, lean.y) + (push.x, push.y)
        return shares

    def _best_fit(self, offsets: Floats, around: Floats) -> Floats:
        """The beads' resting directions, turned to match how far the ring has rolled."""
        cos = (self._directions * offsets).sum()
        sin = -(self._directions * around).sum()
        size = math.sqrt(cos * cos + sin * sin) or 1.0
        turned: Floats = self._directions[:, ::-1] * (-sin / size, sin / size)
        turned += self._directions * (cos / size)
        return turned

    def _formed(self, directions: Floats) -> Floats:
        """Points on the current form, one for each direction on a circle."""
        form = self.form
        if form.thickness == form.length:
            return directions * self.ring_radius
        along = directions[:, :1] * form.axis.x + directions[:, 1:] * form.axis.y
        across = directions[:, 1:] * form.axis.x - directions[:, :1] * form.axis.y
        # Plain scaling would crowd the beads at the tips, where they would then cross.
        along *= math.sqrt(form.thickness / form.length)
        scale = self.ring_radius / np.sqrt(along * along + across * across)
        long_side, short_side = form.axis * form.length, form.axis.perpendicular() * form.thickness
        points: Floats = (along * tuple(long_side) + across * tuple(short_side)) * scale
        return points

    def _enclosed(self, points: Floats) -> float:
        following = points[self._next]
        return float((points[:, 0] * following[:, 1] - points[:, 1] * following[:, 0]).sum() / 2)

    def mass_weighted(self, values: Floats) -> Vec2d:
        return Vec2d(*(values[self.rows] * self._mass_shares).sum(axis=0).tolist())

    def _part(self, mass: float, radius: float) -> pymunk.Circle:
        part = pymunk.Circle(pymunk.Body(mass, math.inf), radius)
        part.filter = _SOLID
        return part

    def _links(self) -> list[pymunk.Constraint]:
        tuning, core = self._tuning, self.core.body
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
        damping = 2 * self._bead_mass * rate * self._tuning.spring_damping
        length = (a.position - b.position).length
        return pymunk.DampedSpring(a, b, (0, 0), (0, 0), length, stiffness, damping)


def _limit(a: pymunk.Body, b: pymunk.Body, shares: tuple[float, float]) -> pymunk.SlideJoint:
    length = (a.position - b.position).length
    return pymunk.SlideJoint(a, b, (0, 0), (0, 0), length * shares[0], length * shares[1])
