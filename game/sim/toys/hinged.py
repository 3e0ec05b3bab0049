"""See-saws, rope bridges and swings: loose bodies held by joints."""

import itertools
import math

import pymunk
from pymunk import Vec2d

from game.level.things import Bridge, Seesaw, Swing
from game.sim.physics.materials import SLAT_GROUP
from game.sim.toys.parts import box_shape, dynamic_body, surfaced
from game.sim.toys.toy import Toy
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


def build_seesaw(world: World, seesaw: Seesaw) -> Toy[Seesaw]:
    size, ground = (seesaw.width, PLANK_THICKNESS), world.physics.ground
    moment = pymunk.moment_for_box(_SEESAW_MASS, size)
    body = dynamic_body(world, (seesaw.x, seesaw.y), _SEESAW_MASS, moment)
    levelling = _LEVELLING * body.moment, _LEVELLING_DRAG * body.moment
    joints = (
        pymunk.PivotJoint(ground, body, body.position),
        pymunk.RotaryLimitJoint(ground, body, -_SEESAW_TILT, _SEESAW_TILT),
        pymunk.DampedRotarySpring(ground, body, 0.0, *levelling),
    )
    world.physics.add(box_shape(body, size), *joints)
    return Toy(seesaw, size, [body])


def build_bridge(world: World, bridge: Bridge) -> Toy[Bridge]:
    count, physics = bridge.bodies, world.physics
    shares = (index / count for index in range(count + 1))
    x, y, width, sag = bridge.x, bridge.y, bridge.width, bridge.sag
    knots = [Vec2d(x + width * (s - 0.5), y - 4 * sag * s * (1 - s)) for s in shares]
    slats = []
    for start, end in itertools.pairwise(knots):
        slat = dynamic_body(world, (start + end) / 2, _SLAT_MASS, _SLAT_MASS * _SLAT_INERTIA)
        slat.angle, half = (end - start).angle, (end - start).length / 2
        shape = surfaced(pymunk.Segment(slat, (-half, 0), (half, 0), PLANK_THICKNESS / 2))
        shape.filter = shape.filter._replace(group=SLAT_GROUP)
        physics.add(shape)
        slats.append(slat)
    chain = itertools.pairwise([world.physics.ground, *slats, world.physics.ground])
    for (a, b), knot in zip(chain, knots, strict=True):
        joint = pymunk.PivotJoint(a, b, knot)
        joint.collide_bodies = False
        physics.add(joint)
    return Toy(bridge, (bridge.width, 2 * bridge.sag), slats)


def steady_bridge(world: World, toy: Toy[Bridge]) -> None:
    world.physics.tick_acceleration[toy.rows] -= world.physics.state[toy.rows, 3:] * _BRIDGE_DRAG


def build_swing(world: World, swing: Swing) -> Toy[Swing]:
    pivot = Vec2d(swing.x, swing.y)
    place = pivot + Vec2d(0, -swing.length).rotated_degrees(-swing.angle)
    bob = dynamic_body(world, place, _BOB_MASS, math.inf)
    rope = pymunk.PinJoint(world.physics.ground, bob, pivot)
    world.physics.add(surfaced(pymunk.Circle(bob, BOB_RADIUS)), rope)
    toy = Toy(swing, (2 * BOB_RADIUS, 2 * BOB_RADIUS), [bob])
    far_end, lowest = (2 * swing.x - place.x, place.y), (swing.x, swing.y - swing.length)
    toy.sweep = toy.box_at(place).merge(toy.box_at(far_end)).merge(toy.box_at(lowest))
    return toy


def pump_swing(world: World, toy: Toy[Swing]) -> None:
    """Keep it swinging just as high, so that it always comes back within reach."""
    swing, (_, y, _, vx, vy, _) = toy.spec, world.physics.state[toy.row].tolist()
    peak = swing.y - swing.length * math.cos(math.radians(swing.angle))
    missing = world.tuning.moves.gravity * (peak - y) - (vx * vx + vy * vy) / 2
    gain = max(-1.0, min(1.0, missing * _PUMP / swing.length))
    world.physics.tick_acceleration[toy.row, :2] += vx * gain, vy * gain
