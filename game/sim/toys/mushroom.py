"""A cap that throws whatever jelly lands on it."""

import pymunk

from game.level.things import Mushroom
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.toys.parts import box_shape, fixed_body
from game.sim.toys.toy import Toy
from game.sim.world import World

SIZE = 2.4, 1.0  # of its collider, which stands on the spec's point


def build_mushroom(world: World, mushroom: Mushroom) -> list[pymunk.Body]:
    body = fixed_body(world, (mushroom.x, mushroom.y + SIZE[1] / 2))
    world.physics.space.add(box_shape(body, SIZE))
    return [body]


def bounce(world: World, toy: Toy[Mushroom]) -> None:
    cap = world.jelly.support or world.jelly.jumped_from
    if world.alive and cap and cap.body is toy.bodies[0] and cap.normal.y > 0.5:
        toy.since = world.tick
        spring(world.jelly, toy.spec.bounce)
        world.emit(EventKind.BOUNCE, cap.point)
