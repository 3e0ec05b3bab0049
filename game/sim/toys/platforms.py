"""Platforms that travel to and fro, and ledges that can be jumped up through."""

import math

import pymunk
from pymunk import Vec2d

from game.level.things import Ledge, Platform
from game.sim.toys.parts import box_shape, drive, driven_body, fixed_body, set_solid_to_jelly
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

LEDGE_THICKNESS = 0.6


def build_platform(world: World, platform: Platform) -> list[pymunk.Body]:
    body = driven_body(world, _place(platform, 0))
    world.physics.space.add(box_shape(body, (platform.width, platform.height)))
    return [body]


def move_platform(world: World, toy: Toy[Platform]) -> None:
    drive(toy.bodies[0], _place(toy.spec, world.tick - 1), _place(toy.spec, world.tick))


def build_ledge(world: World, ledge: Ledge) -> list[pymunk.Body]:
    body = fixed_body(world, (ledge.x, ledge.y - LEDGE_THICKNESS / 2))
    world.physics.space.add(box_shape(body, (ledge.width, LEDGE_THICKNESS)))
    set_solid_to_jelly(body, False)
    return [body]


def open_or_shut_ledge(world: World, toy: Toy[Ledge]) -> None:
    """Solid once the whole jelly is above it, until its centre is not, or it melts through."""
    jelly, top, was_solid = world.jelly, toy.spec.y, toy.since is not None
    lowest = jelly.centre.y if was_solid else jelly.body.ring[:, 1].min() + 0.1
    solid = lowest > top and not jelly.melted
    if solid != was_solid:
        toy.since = world.tick if solid else None
        set_solid_to_jelly(toy.bodies[0], solid)


def _place(platform: Platform, tick: int) -> Vec2d:
    share = (1 - math.cos(math.tau * (tick * TICK / platform.period + platform.phase))) / 2
    return Vec2d(platform.x + platform.dx * share, platform.y + platform.dy * share)
