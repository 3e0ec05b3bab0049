"""The jelly's flesh: a core, a ring of beads on springs, and the forces that keep its shape.

Nothing here has friction. Grip and braking come from the controller, which is what makes a soft
body exact to steer.

On so few beads numpy costs by the call, and least when arrays match in shape. So points here are
two rows, of xs and of ys, and constants are spread out to the same size beforehand.
"""

import math
from dataclasses import dataclass

import numpy as np
import pymunk
from pymunk import Vec2d

from game.sim.physics.angles import circle
from game.sim.physics.engine import SOLID, Floats, Material, Physics, total
from game.sim.softbody import knots
from game.sim.tuning import SUBSTEP, BodyTuning

_SOLID = pymunk.ShapeFilter(categories=Material.JELLY, mask=SOLID)
_GHOSTLY = pymunk.ShapeFilter(categories=Material.JELLY, mask=0)
_SIDEWAYS = Vec2d(1.0, 0.0)
_MOTION = np.array([[0], [1], [3], [4]])  # x, y, vx and vy, as columns of the physics state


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
        self._directions = circle(np.arange(count) / count).T.copy()
        self._quarter_turn = np.repeat([[-1.0], [1.0]], count, axis=1)
        self._tangents = self._turned(self._directions)
        self._fineness = min(1.0, count / 22)  # a coarse ring needs gentler links for the same rim
        self._next = np.roll(np.arange(count), -1)
        self._previous = np.roll(np.arange(count), 1)

        self.mass = tuning.ring_mass + tuning.core_mass
        self._bead_mass = tuning.ring_mass / count
        self.beads = [self._part(self._bead_mass, self.bead_radius) for _ in range(count)]
        self.core = self._part(tuning.core_mass, tuning.core_radius)
        self._parts = [*self.beads, self.core]
        for bead, direction in zip(self.beads, self._directions.T.tolist(), strict=True):
            bead.body.position = Vec2d(*direction) * self.ring_radius
        physics.add(*(part.body for part in self._parts), *self._parts, *self._links())

        # Bodies that are never removed keep their rows.
        first = physics.row(self.beads[0].body)
        self.ring_rows = slice(first, first + count)
        self.rows = slice(first, first + count + 1)
        self._mass_shares = np.array([part.body.mass / self.mass for part in self._parts])
        self._motion_cells = np.arange(first, first + count + 1) * 6 + _MOTION
        self._ring_cells = self._motion_cells[:, :-1].copy()
        self._crossed = False
        self.set_form(Form())

    @property
    def ring(self) -> Floats:
        """The beads' centres, counter-clockwise."""
        return self._physics.position[self.ring_rows]

    def motion(self) -> tuple[Vec2d, Vec2d]:
        """The centre of mass and its velocity."""
        parts = self._physics.state.take(self._motion_cells)
        x, y, vx, vy = total(parts * self._mass_shares, 1).tolist()
        return Vec2d(x, y), Vec2d(vx, vy)

    def gap_to(self, point: Vec2d) -> float:
        """The distance from the skin to a point outside it."""
        px, py = point
        squares = [(x - px) * (x - px) + (y - py) * (y - py) for x, y in self.ring.tolist()]
        return math.sqrt(min(squares)) - self.bead_radius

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
        offsets = [*self._formed(self._directions).T.tolist(), (0.0, 0.0)]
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
        physics, tuning, count = self._physics, self._tuning, self._tuning.beads
        motion = physics.state.take(self._ring_cells)
        offsets, drift = motion[:2], motion[2:]
        offsets += drift * SUBSTEP  # see `Physics.heading_to`
        mean = total(motion, 1, keepdims=True) / count
        motion -= mean
        around = self._turned(offsets)
        inward = around.take(self._next, 1) - around.take(self._previous, 1)
        # Five dot products at once. `cos` and `sin` give the best fit of the resting shape.
        products = np.concatenate((offsets, inward, self._directions, self._tangents, drift))
        products *= np.concatenate((offsets, offsets, offsets, offsets, around))
        inertia, swept, cos, sin, momentum = total(products.reshape(5, -1), 1).tolist()
        spin_now, size = momentum / inertia, math.sqrt(cos * cos + sin * sin) or 1.0

        error = self._formed(self._directions * (cos / size) + self._tangents * (sin / size))
        error -= offsets
        slosh = around * spin_now - drift
        force = error * self._stiffness + slosh * self._viscosity
        # Only a bead's difference from its neighbours counts here: creases go, the wobble stays.
        crease = error * (tuning.crease_pull * self._fineness)
        crease += slosh * (tuning.crease_damping * self._fineness)
        force += crease + crease - crease.take(self._next, 1) - crease.take(self._previous, 1)
        lost = max(-0.3, 1 - (-swept / 4) / self._area)  # share of the area
        force -= inward * (tuning.pressure * count / 22 * lost)
        if spin is not None:
            spin = max(-tuning.top_spin, min(tuning.top_spin, spin))
            force += around * ((spin - spin_now) * tuning.spin_grip)
        if self.form.softness:
            # A shrunken core is loose inside, and would slip out through the rim.
            core = self.rows.stop - 1
            astray = physics.heading_to(core) - mean[:2, 0]
            homeward = astray * (-tuning.melted_pull * self.form.softness)
            physics.acceleration[core] += homeward
            force -= homeward[:, None] * (tuning.core_mass / tuning.ring_mass)
        physics.acceleration[self.ring_rows] += force.T

    def untie(self) -> None:
        """Undo a knot that the springs have had a tick to undo, and have not."""
        was_crossed, self._crossed = self._crossed, knots.is_crossed(self.ring)
        if was_crossed and self._crossed:
            places = self._physics.state[self.ring_rows][knots.untied_order(self.ring)].tolist()
            for bead, (x, y, _, vx, vy, _) in zip(self.beads, places, strict=True):
                bead.body.position, bead.body.velocity = (x, y), (vx, vy)
            self._physics.read()

    def accelerate(self, evenly: Vec2d, push: Vec2d, up: Vec2d) -> None:
        """For this tick. `push` is shared among the parts unevenly, but with the same total.

        Sideways pushes lead with the feet and upward ones with the head, as muscle would.
        """
        parts, shove = self._physics.state[self.rows], self._physics.shove[self.rows]
        heights = parts[:, 0] * up.x + parts[:, 1] * up.y
        heights -= total(heights * self._mass_shares)
        rise = push.dot(up)
        for axis in (0, 1):
            upward = up[axis] * rise
            lean = (upward * 0.45 - (push[axis] - upward)) * self._tuning.lean
            shove[:, axis] += heights * lean + (push[axis] + evenly[axis])

    def _turned(self, points: Floats) -> Floats:
        """A quarter turn counter-clockwise."""
        turned: Floats = points[::-1] * self._quarter_turn
        return turned

    def _formed(self, directions: Floats) -> Floats:
        """Points on the current form, one for each direction on a circle."""
        form = self.form
        if form.thickness == form.length:
            return directions * self.ring_radius
        x, y, (cos, sin) = directions[0], directions[1], form.axis
        # Plain scaling would crowd the beads at the tips, where they would then cross.
        squeeze = math.sqrt(form.thickness / form.length)
        along, across = x * (cos * squeeze) + y * (sin * squeeze), y * cos - x * sin
        scale = self.ring_radius / np.sqrt(along * along + across * across)
        along *= scale * form.length
        across *= scale * form.thickness
        return np.array((along * cos - across * sin, along * sin + across * cos))

    def _enclosed(self, points: Floats) -> float:
        return float(total(self._turned(points) * points.take(self._next, 1), None)) / 2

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
