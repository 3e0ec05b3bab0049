"""How a toy learns what touches it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.level.things import Thing
from game.sim.jelly.state import Jelly, Surface
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

LOOK_AHEAD = 2 * TICK  # seconds; a toy may have to give way before it is hit


class Touch(NamedTuple):
    """A living jelly that touches a toy's sprite, or is about to."""

    jelly: Jelly
    footing: Surface | None  # the part of the toy that it is on, or has just jumped from


def jellies_touching(world: World, toy: Toy[Thing]) -> list[Touch]:
    (x, y), touches = toy.position, []
    for jelly in world.jellies:
        (its_x, its_y), (vx, vy) = jelly.body.centre, toy.stance.resolve(jelly.body.velocity)
        reach = world.tuning.senses.farthest_skin * jelly.scale + (abs(vx) + abs(vy)) * LOOK_AHEAD
        across, above = toy.stance.resolve((its_x - x, its_y - y))
        is_near = abs(across) <= toy.width / 2 + reach and abs(above) <= toy.height / 2 + reach
        if is_near and jelly.alive:
            surface = jelly.support or jelly.plan.jumped_from
            footing = surface if surface and surface.body in toy.bodies else None
            touches.append(Touch(jelly, footing))
    return touches


def toys_within(world: World, toy: Toy[Thing], radius: float) -> Iterator[Toy[Thing]]:
    """The loose toys, awake or not, whose middles are this near to its own."""
    loose = world.loose.all
    offsets = world.physics.position[loose.rows] - toy.position
    for inside in loose.where(np.square(offsets).sum(axis=1) < radius * radius):
        if isinstance(sprite := world.physics.sprite_at(inside.row), Toy):
            yield sprite
