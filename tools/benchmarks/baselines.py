"""The same physics done the usual arcade way: `add_sprite`, and forces body by body in Python.

They share the game's tuning and substeps, and tests hold them to the game's behaviour. Each
reads a body once a substep, and moves its sprites only once a tick.
"""

import math

import arcade
import pymunk
from pymunk import Vec2d

from game.sim.tuning import SUBSTEP, SUBSTEPS, Tuning
from game.sim.world import World

_BEAD_RADIUS = 0.155
_OCTAGON = [Vec2d(1, 0).rotated_degrees(22.5 + 45 * corner) for corner in range(8)]


class SpriteScene:
    def __init__(self, gravity: float) -> None:
        self.engine = arcade.PymunkPhysicsEngine(gravity=(0, -gravity))
        self.engine.space.collision_slop = 0.005

    def tick(self) -> None:
        for substep in range(SUBSTEPS):
            self.apply_forces()
            self.engine.step(SUBSTEP, resync_sprites=substep == SUBSTEPS - 1)

    def apply_forces(self) -> None:
        raise NotImplementedError

    def add_disc(self, at: Vec2d, radius: float, **options) -> pymunk.Shape:
        """`add_sprite` makes only polygons, so a disc is an octagon."""
        return self.add_polygon(at, [corner * radius for corner in _OCTAGON], **options)

    def add_polygon(self, at: Vec2d, corners: list[Vec2d], **options) -> pymunk.Shape:
        sprite = arcade.SpriteSolidColor(1, 1, *at)
        sprite.hit_box = arcade.hitbox.HitBox(corners)
        self.engine.add_sprite(sprite, **options)
        return self.engine.get_physics_object(sprite).shape


class SpriteJelly(SpriteScene):
    """A firm jelly that runs along one flat floor. It has no senses, rules, water or toys."""

    def __init__(self, speed: float) -> None:
        super().__init__(Tuning().moves.gravity)
        self._speed, self._moves, self._tuning = speed, Tuning().moves, Tuning().body
        tuning, count = self._tuning, self._tuning.beads
        floor = [Vec2d(-10, -2), Vec2d(1e5, -2), Vec2d(1e5, 0), Vec2d(-10, 0)]
        self.add_polygon(Vec2d(0, 0), floor, body_type=self.engine.STATIC)

        centre, self._radius = Vec2d(0, 0.9), tuning.radius - _BEAD_RADIUS
        self._rest = [Vec2d(self._radius, 0).rotated(math.tau * i / count) for i in range(count)]
        self._area = count * self._rest[0].cross(self._rest[1]) / 2
        self._bead_mass = tuning.ring_mass / count
        self.beads = [self._part(centre + at, _BEAD_RADIUS, self._bead_mass) for at in self._rest]
        self.core = self._part(centre, tuning.core_radius, tuning.core_mass)
        for index, bead in enumerate(self.beads):
            self._link(self.core, bead, tuning.spoke_limits, tuning.spoke_hertz)
            self._link(self.beads[index - 1], bead, tuning.rim_limits, tuning.rim_hertz)
            self._link(self.beads[index - 2], bead, tuning.brace_limits)

    def apply_forces(self) -> None:
        """`SoftBodies.hold_shapes` and a run, a bead at a time."""
        tuning, count = self._tuning, len(self.beads)
        velocities = [bead.velocity for bead in self.beads]
        places = [b.position + v * SUBSTEP for b, v in zip(self.beads, velocities, strict=True)]
        middle, travel = (sum(values, Vec2d(0, 0)) / count for values in (places, velocities))
        offsets = [place - middle for place in places]
        drifts = [velocity - travel for velocity in velocities]

        momentum = inertia = cos = sin = area = 0.0
        for index, offset in enumerate(offsets):
            momentum += offset.cross(drifts[index])
            inertia += offset.dot(offset)
            cos += self._rest[index].dot(offset)
            sin += self._rest[index].cross(offset)
            area += offsets[index - 1].cross(offset) / 2
        spin, angle = momentum / inertia, math.atan2(sin, cos)
        pressure = tuning.pressure * max(-0.3, 1 - area / self._area)
        twist = (-travel.x / self._radius - spin) * tuning.spin_coupling
        most = self._moves.run_acceleration
        push = Vec2d(max(-most, min(most, (self._speed - travel.x) / SUBSTEP)), 0)

        forces, creases = [], []
        for rest, offset, drift in zip(self._rest, offsets, drifts, strict=True):
            around = offset.perpendicular()
            error, slosh = rest.rotated(angle) - offset, around * spin - drift
            forces.append(error * tuning.shape_pull + slosh * tuning.shape_damping + around * twist)
            creases.append(error * tuning.crease_pull + slosh * tuning.crease_damping)
        for index, bead in enumerate(self.beads):
            before, after = index - 1, (index + 1) % count
            crease = creases[index] * 2 - creases[before] - creases[after]
            outward = (offsets[before] - offsets[after]).perpendicular()
            bead.force = (forces[index] + crease + outward * pressure + push) * self._bead_mass
        self.core.force = push * tuning.core_mass

    def _part(self, at: Vec2d, radius: float, mass: float) -> pymunk.Body:
        shape = self.add_disc(at, radius, mass=mass, friction=0.0, moment_of_inertia=math.inf)
        shape.filter = pymunk.ShapeFilter(group=1)
        return shape.body

    def _link(
        self, a: pymunk.Body, b: pymunk.Body, limits: tuple[float, float], hertz: float = 0.0
    ) -> None:
        length, ends = (a.position - b.position).length, (a, b, (0, 0), (0, 0))
        self.engine.space.add(pymunk.SlideJoint(*ends, length * limits[0], length * limits[1]))
        if rate := math.tau * hertz:
            stiffness = self._bead_mass * rate * rate
            damping = 2 * self._bead_mass * rate * self._tuning.spring_damping
            self.engine.space.add(pymunk.DampedSpring(*ends, length, stiffness, damping))


class SpriteSwarm(SpriteScene):
    """A copy of a world's planets and loose discs, without its jelly."""

    def __init__(self, world: World) -> None:
        super().__init__(gravity=0.0)
        self._planets = [(planet.centre, planet) for planet in world.sky.planets]
        for centre, planet in self._planets:
            self.add_disc(centre, planet.radius, body_type=self.engine.STATIC)
        self.rocks = []
        for loose in world.loose.all.bodies:
            original = loose.body
            rock = self.add_disc(original.position, loose.hull.radius, mass=original.mass).body
            rock.velocity = original.velocity
            self.rocks.append(rock)

    def apply_forces(self) -> None:
        for rock in self.rocks:
            place, pull = rock.position + rock.velocity * SUBSTEP, Vec2d(0, 0)
            for centre, planet in self._planets:
                offset = centre - place
                distance = offset.length
                if distance <= planet.spec.field:
                    pull += offset * (planet.pull_at(distance) / distance)
            rock.force = pull * rock.mass
