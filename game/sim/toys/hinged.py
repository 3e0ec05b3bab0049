"""See-saws, rope bridges and swings: loose bodies held by joints."""

import itertools
import math

import pymunk
from pymunk import Vec2d

from game.level.things import Bridge, Seesaw, Swing
from game.sim.physics.materials import SLAT_GROUP
from game.sim.toys.parts import box_shape, dynamic_body, surfaced
from game.sim.toys.siting import plumb_at, pull_at, stance_of
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import Spec_co, Toy
from game.sim.world import World

PLANK_THICKNESS = 0.5
BOB_RADIUS = 0.9
_SEESAW_MASS, _SEESAW_TILT = 4.0, 0.32  # radians each way
_LEVELLING, _LEVELLING_DRAG = 5.0, 3.0  # /s^2 and /s, of a see-saw
_SLAT_INERTIA = 0.4  # over its mass; a slat that is quick to turn would flap under each bead
_SLAT_MASS = 0.45  # lighter slats stretch the rope and are kicked about by the jelly
_BRIDGE_DRAG = 3.0  # /s
_BOB_MASS = 10.0  # so that the jelly's weight hardly changes the swing
_PUMP = 0.25  # share of missing energy put back each second, per tile/s


class HungToy(Toy[Spec_co]):
    """Whatever its own angle, its posts and ropes are upright."""

    plumb: Stance


class SwingToy(Toy[Swing]):
    def peak(self, side: float) -> Vec2d:
        """Where the bob turns back: to the right for 1, and to the left for -1."""
        bob = Vec2d(0, -self.spec.length).rotated_degrees(side * self.spec.angle)
        return self.stance.at(*bob)

    def sweep(self, tick: int) -> list[Zone]:
        places = self.peak(-1), self.peak(1), self.stance.at(0.0, -self.spec.length)
        return [self.stance.zone((self.width, self.height), places)]


def build_seesaw(world: World, seesaw: Seesaw) -> HungToy[Seesaw]:
    size, ground = (seesaw.width, PLANK_THICKNESS), world.physics.ground
    stance, moment = stance_of(world, seesaw), pymunk.moment_for_box(_SEESAW_MASS, size)
    body, level = dynamic_body(world, stance, _SEESAW_MASS, moment), stance.angle
    levelling = _LEVELLING * body.moment, _LEVELLING_DRAG * body.moment
    joints = (
        pymunk.PivotJoint(ground, body, body.position),
        pymunk.RotaryLimitJoint(ground, body, level - _SEESAW_TILT, level + _SEESAW_TILT),
        pymunk.DampedRotarySpring(ground, body, 0.0 - level, *levelling),  # the ground's, from it
    )
    world.physics.add(box_shape(body, size), *joints)
    toy = HungToy(seesaw, size, [body], stance=stance)
    toy.plumb = plumb_at(world, stance.origin)
    return toy


def build_bridge(world: World, bridge: Bridge) -> HungToy[Bridge]:
    count, physics, stance = bridge.bodies, world.physics, stance_of(world, bridge)
    plumb = plumb_at(world, stance.origin)
    if stance.up.dot(plumb.up) < 0:  # the same two ends, with the sag on the side that it falls to
        stance = Stance.turned(stance.origin, stance.angle - math.pi)
    shares, width, sag = (index / count for index in range(count + 1)), bridge.width, bridge.sag
    knots = [stance.at(width * (s - 0.5), -4 * sag * s * (1 - s)) for s in shares]
    slats = []
    for start, end in itertools.pairwise(knots):
        middle, half = (
            Stance.turned((start + end) / 2, (end - start).angle),
            (end - start).length / 2,
        )
        slat = dynamic_body(world, middle, _SLAT_MASS, _SLAT_MASS * _SLAT_INERTIA)
        shape = surfaced(pymunk.Segment(slat, (-half, 0), (half, 0), PLANK_THICKNESS / 2))
        shape.filter = shape.filter._replace(group=SLAT_GROUP)
        physics.add(shape)
        slats.append(slat)
    chain = itertools.pairwise([world.physics.ground, *slats, world.physics.ground])
    for (a, b), knot in zip(chain, knots, strict=True):
        joint = pymunk.PivotJoint(a, b, knot)
        joint.collide_bodies = False
        physics.add(joint)
    toy = HungToy(bridge, (bridge.width, 2 * bridge.sag), slats, stance=stance)
    toy.plumb = plumb
    return toy


def steady_bridge(world: World, toy: Toy[Bridge]) -> None:
    world.physics.tick_acceleration[toy.rows] -= world.physics.state[toy.rows, 3:] * _BRIDGE_DRAG


def build_swing(world: World, swing: Swing) -> SwingToy:
    pivot = stance_of(world, swing)
    if (pull := pull_at(world, pivot.origin)).length > world.tuning.orbit.least_pull:
        pivot = Stance.facing(pivot.origin, -pull.normalized())  # a rope feels every planet
    place = pivot.at(*Vec2d(0, -swing.length).rotated_degrees(-swing.angle))
    bob = dynamic_body(world, pivot.moved_to(place), _BOB_MASS, math.inf)
    rope = pymunk.PinJoint(world.physics.ground, bob, pivot.origin)
    world.physics.add(surfaced(pymunk.Circle(bob, BOB_RADIUS)), rope)
    return SwingToy(swing, (2 * BOB_RADIUS, 2 * BOB_RADIUS), [bob], stance=pivot)


def pump_swing(world: World, toy: SwingToy) -> None:
    """Keep it swinging just as high, so that it always comes back within reach."""
    x, y, _, vx, vy, _ = world.physics.state[toy.row].tolist()
    bob = Vec2d(x, y)
    peak = toy.peak(math.copysign(1, (bob - toy.stance.origin).dot(toy.stance.right)))
    # The mean pull on the way there, by Simpson's rule, since a planet's differs along it.
    pull = (pull_at(world, bob) + pull_at(world, (bob + peak) / 2) * 4 + pull_at(world, peak)) / 6
    missing = -pull.dot(peak - bob) - (vx * vx + vy * vy) / 2
    gain = max(-1.0, min(1.0, missing * _PUMP / toy.spec.length))
    world.physics.tick_acceleration[toy.row, :2] += vx * gain, vy * gain
