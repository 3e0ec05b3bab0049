"""A block that breaks under a melted slam."""

import pymunk

from game.level.things import Block
from game.sim.events import EventKind
from game.sim.jelly.state import ZERO
from game.sim.toys.parts import box_shape, fixed_body
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

_BREAKING_SPEED = 15.0  # tiles/s; a melted fall of under two tiles


def build_block(world: World, block: Block) -> list[pymunk.Body]:
    body = fixed_body(world, (block.x, block.y))
    world.physics.space.add(box_shape(body, (block.width, block.height)))
    return [body]


def break_if_slammed(world: World, toy: Toy[Block]) -> None:
    jelly, block = world.jelly, toy.spec
    falling = -jelly.velocity_before.y
    if toy.since is not None or not (world.alive and jelly.melted and falling > _BREAKING_SPEED):
        return
    height = jelly.centre.y - (block.y + block.height / 2)
    # Its whole width breaks blocks, so that it never lands half on a neighbour.
    if (
        0 < height < 0.6 + 2 * falling * TICK
        and abs(jelly.centre.x - block.x) < block.width / 2 + 1
    ):
        toy.since = world.tick
        for shape in toy.bodies[0].shapes:
            shape.filter = pymunk.ShapeFilter(categories=0, mask=0)
        jelly.swerve = ZERO  # nothing to cushion after all
        world.emit(EventKind.BREAK, toy.bodies[0].position)
