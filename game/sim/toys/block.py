"""A block that breaks under a melted slam, or any landing of a big jelly."""

import math

import pymunk

from game.level.grid import Point
from game.level.things import Block
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import box_shape, fixed_body, surfaced
from game.sim.toys.touch import LOOK_AHEAD, jellies_touching
from game.sim.toys.toy import Toy
from game.sim.world import World

_BREAKING_SPEED = 15.0  # tiles/s; a melted fall of under two tiles
_HEAVY_SPEED = 11.0  # for a big one, which stretches down to meet it
# From a jelly's centre, times its scale. Its whole width breaks blocks, so that it never lands
# half on a neighbour.
_REACH_DOWN, _REACH_ASIDE = 0.6, 1.0
_FIRM_REACH_DOWN = 1.2
_BRINK = 0.3  # tiles; a jelly this near a hole rolls in


class BlockToy(Toy[Block]):
    is_wall = True  # until it breaks, when no query finds it
    is_broken: bool = False


def build_block(world: World, block: Block) -> BlockToy:
    body, size = fixed_body(world, (block.x, block.y)), (block.width, block.height)
    world.physics.add(box_shape(body, size))
    return BlockToy(block, size, [body])


def break_if_slammed(world: World, toy: BlockToy) -> None:
    if toy.is_broken:
        return
    for jelly, _ in jellies_touching(world, toy):
        if _is_slamming(world, jelly, toy.spec):
            toy.is_broken = True
            for shape in toy.body.shapes:
                shape.filter = pymunk.ShapeFilter(categories=0, mask=0)
            jelly.plan.course_correction = ZERO  # nothing to cushion after all
            world.emit(EventKind.BREAK, jelly, toy.body.position)


def broken_under(world: World, point: Point) -> list[BlockToy]:
    """Those that something would fall through from there."""
    (x, y), grid = point, world.level.grid
    rows = range(min(math.floor(y), grid.height), -1, -1)
    floor = next((row for row in rows if grid.is_solid(math.floor(x), row)), -math.inf)
    broken = (toy for toy in world.toys if isinstance(toy, BlockToy) and toy.is_broken)
    under = (toy for toy in broken if floor < toy.spec.y < y)
    return [toy for toy in under if abs(toy.spec.x - x) <= toy.width / 2 + _BRINK]


def mend(toy: BlockToy) -> None:
    toy.is_broken = False
    for shape in toy.body.shapes:
        surfaced(shape)


def _is_slamming(world: World, jelly: Jelly, block: Block) -> bool:
    falling, height = -jelly.velocity.y, jelly.centre.y - (block.y + block.height / 2)
    is_over = abs(jelly.centre.x - block.x) < block.width / 2 + _REACH_ASIDE * jelly.scale
    reach = _REACH_DOWN if jelly.melted else _FIRM_REACH_DOWN
    is_landing = 0 < height < reach * jelly.scale + falling * LOOK_AHEAD
    is_heavy = jelly.size >= world.tuning.kin.heavy_size
    least = _HEAVY_SPEED if is_heavy else _BREAKING_SPEED
    return (jelly.melted or is_heavy) and falling > least and is_over and is_landing
