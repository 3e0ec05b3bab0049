"""A creature that paces up and down. Its sides hurt, and its back is a springboard."""

import pymunk
from pymunk import Vec2d

from game.level.things import Beetle
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.rules.spawning import kill
from game.sim.toys.parts import drive, driven_body
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

RADIUS = 0.55
_BOUNCE = 4.5  # tiles
_DAZED_TICKS = 150


def build_beetle(world: World, beetle: Beetle) -> list[pymunk.Body]:
    return [driven_body(world, _place(beetle, 0))]


def is_dazed(world: World, toy: Toy[Beetle]) -> bool:
    return toy.since is not None and world.tick < toy.since + _DAZED_TICKS


def patrol(world: World, toy: Toy[Beetle]) -> None:
    jelly, place = world.jelly, _place(toy.spec, world.tick)
    drive(toy.bodies[0], _place(toy.spec, world.tick - 1), place)
    if not world.alive or (jelly.centre - place).length > 2.5 or jelly.body.gap_to(place) > RADIUS:
        return
    if jelly.support is None and jelly.velocity.y < 0 and jelly.centre.y > place.y + 0.3:
        toy.since = world.tick
        spring(jelly, _BOUNCE)
        world.emit(EventKind.BOUNCE, place)
    elif _is_dangerous(world, toy) and jelly.centre.y < place.y + 1.1:
        kill(world)


def _is_dangerous(world: World, toy: Toy[Beetle]) -> bool:
    return not (is_dazed(world, toy) or world.progress.won or world.shielded)


def _place(beetle: Beetle, tick: int) -> Vec2d:
    walked = tick * TICK * beetle.speed % (2 * beetle.width)
    return Vec2d(beetle.x + abs(walked - beetle.width) - beetle.width / 2, beetle.y + RADIUS)
