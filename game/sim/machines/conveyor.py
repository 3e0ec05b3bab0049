"""A belt that runs round two rollers, and carries whatever is on any side of it."""

import math

import pymunk
from pymunk import Vec2d

from game.level.machines import Conveyor
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly, Surface
from game.sim.machines.motor import Motor
from game.sim.physics.belts import BeltBody
from game.sim.softs import sleep
from game.sim.toys.parts import drive, surfaced
from game.sim.toys.siting import depth_to_ground, fixed_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.world import World

THICKNESS = 1.0
_PROUD = 0.06  # tiles over its point, so that one laid in a floor bears what crosses it
_LAP = 0.02  # tiles by which each run stands out of the other, and so is the one that is touched
_FRICTION = 2.4  # a crate stays on up to 50 degrees
_GRIP = 60.0  # tiles/s^2, on a jelly that skids
_CHOCKING = 60.0  # /s; its ribs take the spin out of a ball, which would only roll on the spot


class ConveyorToy(Motor[Conveyor]):
    belt: BeltBody
    runs: list[tuple[pymunk.Shape, float]]  # the upper with 1, and the lower with -1
    is_sunken: bool = False  # in the ground
    travel: float = 0.0  # tiles that the belt has gone

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(_middle(self.track, tick))]


def build_conveyor(world: World, conveyor: Conveyor) -> ConveyorToy:
    track = fixed_track(world, conveyor)
    middle, half = _middle(track, world.tick), (conveyor.width - THICKNESS) / 2
    belt = BeltBody(body_type=BeltBody.KINEMATIC if track.carrier else BeltBody.STATIC)
    belt.position, belt.angle, belt.half_length = middle.origin, middle.angle, half
    toy = ConveyorToy(conveyor, (conveyor.width, THICKNESS), [belt], track)
    toy.belt, toy.stance = belt, middle
    toy.is_sunken = depth_to_ground(world, middle, THICKNESS / 4) < math.inf
    # The engine gives a shape one surface velocity, so each run is a shape of its own.
    toy.runs = [(_run(belt, side), side) for side in (1.0, -1.0)]
    world.physics.add(belt, *(shape for shape, _ in toy.runs))
    return toy


def run_conveyor(world: World, toy: ConveyorToy) -> None:
    speed = toy.spec.speed * toy.power
    if toy.track.carrier:
        drive(toy, _middle(toy.track, world.tick - 1), _middle(toy.track, world.tick))
    if toy.track.carrier or speed != toy.belt.speed:
        toy.belt.speed = speed
        for shape, side in toy.runs:
            shape.surface_velocity = toy.stance.right * (speed * side)
    if not speed:
        return
    toy.travel += speed * TICK
    for jelly in world.jellies:
        if jelly.alive and (footing := jelly.support) and footing.body is toy.belt:
            (_bring_round if jelly.stuck else _stop_skid)(world, toy, jelly, footing)
    _chock_balls(world, toy)
    if world.softs.all and toy.is_due_to_survey(world.tick):
        _wake_softs(world, toy)


def _stop_skid(world: World, toy: ConveyorToy, jelly: Jelly, footing: Surface) -> None:
    """A jelly keeps the speed that it has earned, and would coast over a belt and not feel it."""
    moves, way = world.tuning.moves, footing.forward * math.copysign(1.0, toy.belt.speed)
    pace = moves.ooze_speed if jelly.melted else moves.run_speed
    allowed = max(0.0, -jelly.command.x * way.dot(jelly.right)) if jelly.melted else 1.0
    skid = (footing.velocity - jelly.plan.velocity).dot(way) - allowed * pace
    if skid > 0:
        slope = min(0.0, (jelly.gravity + jelly.plan.even_acceleration).dot(way)) * jelly.melted
        jelly.plan.even_acceleration += way * (approach(0.0, skid / TICK, _GRIP) - slope)


def _bring_round(world: World, toy: ConveyorToy, jelly: Jelly, footing: Surface) -> None:
    """Turn a stuck jelly with the belt round a roller, which its own cling is too weak for."""
    across, above = toy.stance.resolve(jelly.centre - toy.stance.origin)
    past = abs(across) - toy.belt.half_length
    if past > 0:
        speed = (jelly.plan.velocity - toy.belt.velocity).dot(footing.forward)
        # Its crawl's share of the turn is seen to already, as at any bend.
        turning = toy.belt.speed * speed / Vec2d(past, above).length
        jelly.plan.even_acceleration -= footing.normal * max(0.0, turning)


def _chock_balls(world: World, toy: ConveyorToy) -> None:
    touching: list[pymunk.Shape] = []
    toy.belt.each_arbiter(lambda arbiter: touching.append(arbiter.shapes[1]))
    accelerations, patches = world.physics.tick_acceleration, world.softs.patches
    for body in dict.fromkeys(shape.body for shape in touching):
        if (loose := world.loose.by_body.get(body)) and not loose.hull.turns:
            accelerations[loose.row, 2] -= body.angular_velocity * _CHOCKING
    for soft in dict.fromkeys(patches[shape].soft for shape in touching if shape in patches):
        if soft.body and soft.is_loose:
            clockwise = (soft.ring - tuple(soft.centre))[:, ::-1] * (1.0, -1.0)
            # By half as much, since its spin is as it was a tick ago.
            accelerations[soft.body.rows, :2] += clockwise * (soft.body.spin * _CHOCKING / 2)


def _wake_softs(world: World, toy: ConveyorToy) -> None:
    box = toy.runs[0][0].bb
    for soft in world.softs.within((box.left, box.bottom - 0.2, box.right, box.top + 0.2)):
        if soft.is_free:
            sleep.unsettle(world, soft)


def _run(belt: BeltBody, side: float) -> pymunk.Shape:
    corners = [(x, y) for x in (-belt.half_length, belt.half_length) for y in (0.0, side * _LAP)]
    shape = surfaced(pymunk.Poly(belt, corners, radius=THICKNESS / 2 - _LAP))
    shape.friction = _FRICTION
    return shape


def _middle(track: Track, tick: int) -> Stance:
    return track.at(0.0, tick).raised(_PROUD - THICKNESS / 2)
