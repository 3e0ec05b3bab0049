"""The bodies and shapes that toys are built from."""

import math

import pymunk
from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Thing
from game.sim.physics.loose import LooseBody
from game.sim.physics.materials import Material
from game.sim.planets.gravity import field_at
from game.sim.toys.stance import Stance
from game.sim.toys.toy import Toy
from game.sim.tuning import SUBSTEP, TICK
from game.sim.water.hulls import box_hull, disc_hull
from game.sim.world import World

_FRICTION = 0.5
_SMALLEST_FOOTHOLD = 0.45  # radius
_ROUNDING = 0.1  # tiles; rounded corners ride over each other instead of catching
_LEAST_SIDE = 0.001  # tiles
NOTHING = pymunk.ShapeFilter(categories=0, mask=0)  # no body meets it, and no query finds it


def dynamic_body(world: World, at: Stance, mass: float, moment: float) -> pymunk.Body:
    return _placed(world, pymunk.Body(mass, moment), at)


def driven_body(world: World, at: Stance) -> pymunk.Body:
    return _placed(world, pymunk.Body(body_type=pymunk.Body.KINEMATIC), at)


def fixed_body(world: World, at: Stance) -> pymunk.Body:
    return _placed(world, pymunk.Body(body_type=pymunk.Body.STATIC), at)


def loose_box(world: World, at: Stance, size: Point, density: float) -> pymunk.Body:
    mass = density * size[0] * size[1]
    body = dynamic_body(world, at, mass, pymunk.moment_for_box(mass, size))
    world.physics.add(box_shape(body, size))
    world.loose.add(LooseBody(body, world.physics.row(body), box_hull(*size)))
    return body


def loose_disc(world: World, at: Point, radius: float, density: float) -> pymunk.Body:
    material = Material.GRIPPY if radius >= _SMALLEST_FOOTHOLD else Material.DEBRIS
    mass = density * math.pi * radius * radius
    body = dynamic_body(world, Stance(Vec2d(*at)), mass, pymunk.moment_for_circle(mass, 0, radius))
    world.physics.add(surfaced(pymunk.Circle(body, radius), material))
    world.loose.add(LooseBody(body, world.physics.row(body), disc_hull(radius, density)))
    return body


def box_shape(body: pymunk.Body, size: Point) -> pymunk.Shape:
    inner = size[0] - 2 * _ROUNDING, size[1] - 2 * _ROUNDING
    return surfaced(pymunk.Poly.create_box(body, inner, _ROUNDING))


def refit_box(world: World, body: pymunk.Body, middle: Vec2d, size: Point) -> None:
    """Give its box another size, at a place in its own axes. With no area, it meets nothing."""
    (shape,) = body.shapes
    assert isinstance(shape, pymunk.Poly)
    x, y = (max(_LEAST_SIDE, side / 2 - _ROUNDING) for side in size)
    shape.unsafe_set_vertices([middle + corner for corner in ((x, y), (-x, y), (-x, -y), (x, -y))])
    shape.filter = pymunk.ShapeFilter(categories=Material.GRIPPY) if min(size) else NOTHING
    if body.space:
        world.physics.space.reindex_shape(shape)


def surfaced(shape: pymunk.Shape, material: Material = Material.GRIPPY) -> pymunk.Shape:
    shape.friction = _FRICTION
    shape.filter = pymunk.ShapeFilter(categories=material)
    return shape


def launch(world: World, body: pymunk.Body, velocity: Vec2d) -> None:
    """The engine's velocities run half a step ahead; without that, a circle would be an oval."""
    body.velocity = velocity + field_at(world, body.position) * (SUBSTEP / 2)


def put_back(
    body: pymunk.Body, at: Stance, velocity: Point = (0.0, 0.0), spin: float = 0.0
) -> None:
    body.position, body.angle = at.origin, at.angle
    body.velocity, body.angular_velocity = velocity, spin


def drive(toy: Toy[Thing], now: Stance, next_tick: Stance) -> None:
    """Move by velocity rather than by position, so that whatever is on it is carried along."""
    toy.stance, toy.position = now, now.origin
    drive_body(toy.body, now, next_tick)


def drive_body(body: pymunk.Body, now: Stance, next_tick: Stance) -> None:
    body.position = now.origin
    body.velocity = (next_tick.origin - now.origin) / TICK
    body.angle += math.remainder(now.angle - body.angle, math.tau)  # never by a whole turn
    body.angular_velocity = math.remainder(next_tick.angle - now.angle, math.tau) / TICK


def _placed(world: World, body: pymunk.Body, at: Stance) -> pymunk.Body:
    body.position, body.angle = at.origin, at.angle
    world.physics.add(body)
    return body
