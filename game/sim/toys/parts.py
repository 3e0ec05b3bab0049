"""The bodies and shapes that toys are built from."""

import math

import pymunk
from pymunk import Vec2d

from game.level.grid import Point
from game.sim.physics.engine import Material
from game.sim.planets.gravity import field_at
from game.sim.tuning import SUBSTEP, TICK
from game.sim.water.hulls import box_hull, disc_hull
from game.sim.water.state import Floater
from game.sim.world import World

_SMALLEST_FOOTHOLD = 0.45
_ROUNDING = 0.1  # tiles; rounded corners ride over each other instead of catching


def loose_body(world: World, at: Point, mass: float, moment: float) -> pymunk.Body:
    return _placed(world, pymunk.Body(mass, moment), at)


def driven_body(world: World, at: Point) -> pymunk.Body:
    return _placed(world, pymunk.Body(body_type=pymunk.Body.KINEMATIC), at)


def fixed_body(world: World, at: Point) -> pymunk.Body:
    return _placed(world, pymunk.Body(body_type=pymunk.Body.STATIC), at)


def loose_box(world: World, at: Point, size: Point, density: float) -> pymunk.Body:
    mass = density * size[0] * size[1]
    body = loose_body(world, at, mass, pymunk.moment_for_box(mass, size))
    world.physics.space.add(box_shape(body, size))
    world.water.floaters.append(Floater(body, box_hull(*size)))
    return body


def loose_disc(world: World, at: Point, radius: float, density: float) -> pymunk.Body:
    material = Material.GRIPPY if radius >= _SMALLEST_FOOTHOLD else Material.DEBRIS
    mass = density * math.pi * radius * radius
    body = loose_body(world, at, mass, pymunk.moment_for_circle(mass, 0, radius))
    world.physics.space.add(surfaced(pymunk.Circle(body, radius), material))
    world.water.floaters.append(Floater(body, disc_hull(radius, density)))
    return body


def box_shape(body: pymunk.Body, size: Point) -> pymunk.Shape:
    inner = size[0] - 2 * _ROUNDING, size[1] - 2 * _ROUNDING
    return surfaced(pymunk.Poly.create_box(body, inner, _ROUNDING))


def surfaced(shape: pymunk.Shape, material: Material = Material.GRIPPY) -> pymunk.Shape:
    shape.friction = 0.5
    shape.filter = pymunk.ShapeFilter(categories=material)
    return shape


def launch(world: World, body: pymunk.Body, velocity: Vec2d) -> None:
    """The engine's velocities run half a step ahead; without that, a circle would be an oval."""
    body.velocity = velocity + field_at(world, body.position) * (SUBSTEP / 2)


def put_back(body: pymunk.Body, at: Point) -> None:
    body.position, body.angle = at, 0.0
    body.velocity, body.angular_velocity = (0.0, 0.0), 0.0


def drive(body: pymunk.Body, now: Vec2d, next_tick: Vec2d) -> None:
    """Move by velocity rather than by position, so that whatever is on it is carried along."""
    body.position, body.velocity = now, (next_tick - now) / TICK


def set_solid_to_jelly(body: pymunk.Body, solid: bool) -> None:
    mask = pymunk.ShapeFilter.ALL_MASKS() ^ (0 if solid else Material.JELLY.value)
    for shape in body.shapes:
        shape.filter = shape.filter._replace(mask=mask)


def _placed(world: World, body: pymunk.Body, at: Point) -> pymunk.Body:
    body.position = at
    world.physics.space.add(body)
    return body
