"""A wheel of paddles or sails: one that is driven, or one that turns freely on a bearing."""

import math

import pymunk
from pymunk import Vec2d

from game.level.machines import Wheel
from game.sim.machines.motor import Motor
from game.sim.machines.paddles import Paddles, Push, blade_of
from game.sim.toys.parts import driven_body, dynamic_body, surfaced
from game.sim.toys.siting import fixed_track
from game.sim.toys.stance import Zone
from game.sim.tuning import TICK
from game.sim.world import World

_RIM_MASS = 3.0  # that a push on the rim feels, and one more for each tile of radius
_MASS = 100.0  # so that no load pulls it off its pivot
_FRICTION, _BRAKE = 4.0, 4000.0  # forces at the rim; a jelly of size 1 weighs 57
_DRAG, _SPEED_DRAG = 0.3, 0.08  # /s, and /tile of the rim's travel
_STILL = 0.02  # tiles/s at the rim, as are these
_STARTS_SENDING, _STOPS_SENDING, _FULL_SPEED = 0.8, 0.4, 6.0
_FEEL_TICKS = 3  # from one measure of the flow to the next, while it turns
_SMOOTHING = 0.4  # seconds, so that a jolt sends nothing


class WheelToy(Motor[Wheel]):
    """Its stance is that of its axle, which does not turn. A free one's power lifts its brake."""

    kept = (*Motor.kept, "rim_speed", "push")
    paddles: Paddles
    bearing: pymunk.SimpleMotor | None = None  # of a free one
    axle_spin: float = 0.0  # rad/s, if a planet carries it
    rim_speed: float = 0.0  # tiles/s, counter-clockwise and smoothed
    push: Push = Push()  # as last felt

    @property
    def effort(self) -> float:
        return min(1.0, abs(self.rim_speed) / _FULL_SPEED) if self.bearing else self.power

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(self.track.at(0.0, tick))]


def build_wheel(world: World, wheel: Wheel) -> WheelToy:
    track = fixed_track(world, wheel, reach=2 * wheel.radius)
    axle, moment = track.at(0.0, world.tick), (_RIM_MASS + wheel.radius) * wheel.radius**2
    body = driven_body(world, axle) if wheel.spin else dynamic_body(world, axle, _MASS, moment)
    turns = (math.tau * paddle / wheel.paddles for paddle in range(wheel.paddles))
    blades = (_blade(body, wheel, turn) for turn in turns)
    world.physics.add(surfaced(pymunk.Circle(body, wheel.hub)), *blades)
    bodies = [body, driven_body(world, axle)] if track.carrier and not wheel.spin else [body]
    toy = WheelToy(wheel, (2 * wheel.radius, 2 * wheel.radius), bodies, track)
    toy.paddles = Paddles(wheel)
    if not wheel.spin:
        mount = bodies[1] if track.carrier else world.physics.ground
        toy.bearing = pymunk.SimpleMotor(mount, body, 0.0)
        toy.bearing.collide_bodies = False  # it may be set into a bank or a river's bed
        world.physics.add(pymunk.PivotJoint(mount, body, axle.origin), toy.bearing)
    return toy


def turn_wheel(world: World, toy: WheelToy) -> None:
    if toy.track.carrier:
        _carry_axle(world, toy)
    if toy.bearing:
        toy.bearing.max_force = _holding_torque(toy)
        world.physics.tick_acceleration[toy.row, 2] += _free_acceleration(world, toy)
    else:
        toy.body.angular_velocity = toy.axle_spin + _spin_of(toy)
        if toy.power:
            toy.paddles.dip(world, toy.body)
    _note_speed(toy)


def sense_wheel(world: World, toy: WheelToy) -> bool:
    if not toy.awake:
        if toy.bearing:
            _turn_unseen(world, toy)
        _note_speed(toy)
    return abs(toy.rim_speed) > (_STOPS_SENDING if toy.is_sending else _STARTS_SENDING)


def _free_acceleration(world: World, toy: WheelToy) -> float:
    """Of its spin, by all but its bearing and what touches it. At rest, it seldom looks."""
    spin = _spin_of(toy)
    speed = abs(spin) * toy.spec.radius
    is_pushed = toy.power > 0 and abs(toy.push.torque) > _FRICTION * toy.spec.radius
    is_resting = speed < _STILL and not is_pushed
    if toy.is_due_to_survey(world.tick) or not (is_resting or (world.tick + toy.row) % _FEEL_TICKS):
        toy.push = toy.paddles.feel_flow(world, toy.body)
    if is_resting:
        return 0.0
    # With the damping counted in, no flood can turn it past its own speed in a tick.
    inertia: float = toy.body.moment + toy.push.damping * TICK
    driving = (toy.push.torque - toy.push.damping * spin) / inertia
    return driving - spin * (_DRAG + _SPEED_DRAG * speed)


def _turn_unseen(world: World, toy: WheelToy) -> None:
    """The engine leaves out what is far off, but a mill must go on working its gate."""
    body = toy.body
    spin = _spin_of(toy) + _free_acceleration(world, toy) * TICK
    spin = math.copysign(max(0.0, abs(spin) - _holding_torque(toy) / body.moment * TICK), spin)
    if spin or _spin_of(toy):
        body.angular_velocity = toy.axle_spin + spin
        body.angle += spin * TICK
        world.physics.read_one(body)


def _carry_axle(world: World, toy: WheelToy) -> None:
    now, next_tick = (toy.track.at(0.0, tick) for tick in (world.tick - 1, world.tick))
    toy.stance, toy.position = now, now.origin
    toy.axle_spin = math.remainder(next_tick.angle - now.angle, math.tau) / TICK
    for body in toy.bodies:
        body.position, body.velocity = now.origin, (next_tick.origin - now.origin) / TICK
    if toy.bearing:
        toy.bodies[1].angular_velocity = toy.axle_spin


def _spin_of(toy: WheelToy) -> float:
    """In rad/s, on its axle."""
    if toy.bearing:
        return float(toy.body.angular_velocity) - toy.axle_spin
    return math.radians(toy.spec.spin) * toy.power


def _note_speed(toy: WheelToy) -> None:
    toy.rim_speed += (_spin_of(toy) * toy.spec.radius - toy.rim_speed) * (TICK / _SMOOTHING)


def _holding_torque(toy: WheelToy) -> float:
    """The brake bites gently at first."""
    bite = 1 - toy.power
    return (_FRICTION + _BRAKE * bite * bite * bite) * toy.spec.radius


def _blade(body: pymunk.Body, wheel: Wheel, turn: float) -> pymunk.Shape:
    root, tip, half = blade_of(wheel)
    ends = (Vec2d(distance, 0.0).rotated(turn) for distance in (root, tip - half))
    return surfaced(pymunk.Segment(body, next(ends), next(ends), half))
