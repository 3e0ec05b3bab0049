"""The bodies and shapes that toys are built from."""

import math

import pymunk

from game.level.grid import Point
from game.sim.physics import Material
from game.sim.water.hulls import box_hull, disc_hull
from game.sim.water.state import Floater
from game.sim.world import World

_ROUNDING = 0.1  # tiles; rounded corners ride over each other instead of catching


def loose_box(world: World, at: Point, size: Point, density: float) -> pymunk.Body:
    mass = density * size[0] * size[1]
    body = pymunk.Body(mass, pymunk.moment_for_box(mass, size))
    body.position = at
    world.physics.space.add(body, box_shape(body, size))
    world.water.floaters.append(Floater(body, box_hull(*size)))
    return body


def loose_disc(world: World, at: Point, radius: float, density: float) -> pymunk.Body:
    mass = density * math.pi * radius * radius
    body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius))
    body.position = at
    world.physics.space.add(body, surfaced(pymunk.Circle(body, radius)))
    world.water.floaters.append(Floater(body, disc_hull(radius, density)))
    return body


def box_shape(body: pymunk.Body, size: Point, material: Material = Material.GRIPPY) -> pymunk.Shape:
    inner = size[0] - 2 * _ROUNDING, size[1] - 2 * _ROUNDING
    return surfaced(pymunk.Poly.create_box(body, inner, _ROUNDING), material)


def surfaced(shape: pymunk.Shape, material: Material = Material.GRIPPY) -> pymunk.Shape:
    shape.friction = 0.5
    shape.filter = pymunk.ShapeFilter(categories=material)
    return shape


def put_back(body: pymunk.Body, at: Point) -> None:
    body.position, body.angle = at, 0.0
    body.velocity, body.angular_velocity = (0.0, 0.0), 0.0
