"""A block that breaks under a melted slam, or any landing of a big jelly."""

import math

from pymunk import Vec2d

from game.level.things import Block
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import NOTHING, box_shape, fixed_body, surfaced
from game.sim.toys.siting import depth_to_ground, plumb_at, stance_of
from game.sim.toys.stance import UP, Stance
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
_SUNK = 1.0  # tiles; a block whose middle is no deeper in the ground still lies on it
_UPWARD = 0.5  # cosine from up; a steeper face is only glanced off


class BlockToy(Toy[Block]):
    is_wall = True  # until it breaks, when no query finds it
    kept = ("is_broken",)
    is_broken: bool = False


def build_block(world: World, block: Block) -> BlockToy:
    stance, size = stance_of(world, block), (block.width, block.height)
    body = fixed_body(world, stance)
    world.physics.add(box_shape(body, size))
    return BlockToy(block, size, [body], stance=stance)


def break_if_slammed(world: World, toy: BlockToy) -> None:
    if toy.is_broken:
        return
    for jelly, _ in jellies_touching(world, toy):
        if _is_slamming(world, jelly, toy):
            toy.is_broken = True
            fit_block(world, toy)
            jelly.plan.course_correction = ZERO  # nothing to cushion after all
            world.emit(EventKind.BREAK, jelly, toy.body.position)


def broken_under(world: World, point: Vec2d) -> list[BlockToy]:
    """Those that something would fall through from there."""
    broken = [toy for toy in world.toys if isinstance(toy, BlockToy) and toy.is_broken]
    if not broken:
        return []
    plumb = plumb_at(world, point)
    return [toy for toy in broken if _is_under(world, toy, plumb)]


def mend(world: World, toy: BlockToy) -> None:
    toy.is_broken = False
    fit_block(world, toy)


def fit_block(world: World, toy: BlockToy) -> None:
    """Make the world agree with whether it is broken."""
    world.water.set_open(toy.spec, float(toy.is_broken))
    for shape in toy.body.shapes:
        if toy.is_broken:
            shape.filter = NOTHING
        else:
            surfaced(shape)


def _is_under(world: World, toy: BlockToy, plumb: Stance) -> bool:
    aside, above = plumb.resolve(toy.stance.origin - plumb.origin)
    sine, cosine = plumb.resolve(toy.stance.up)
    breadth = abs(cosine) * toy.width + abs(sine) * toy.height
    if above >= 0 or abs(aside) > breadth / 2 + _BRINK:
        return False
    if world.tuning.turns_toys or world.level.shapes:
        return depth_to_ground(world, plumb, -above) > -above - _SUNK
    x, y = map(math.floor, plumb.origin)  # the first release took any cell for a full one
    rows = range(min(y, world.level.grid.height), max(0, math.ceil(toy.spec.y)) - 1, -1)
    return not any(world.level.grid.is_solid(x, row) for row in rows)


def _is_slamming(world: World, jelly: Jelly, toy: BlockToy) -> bool:
    up = jelly.up if world.tuning.turns_toys else UP
    falling, is_heavy = -jelly.velocity.dot(up), jelly.size >= world.tuning.kin.heavy_size
    if not (jelly.melted or is_heavy) or falling <= (_HEAVY_SPEED if is_heavy else _BREAKING_SPEED):
        return False
    (middle, top, _), side = toy.stance, toy.stance.right
    reach, aside = _REACH_DOWN if jelly.melted else _FIRM_REACH_DOWN, _REACH_ASIDE * jelly.scale
    for axis, depth, breadth in ((top, toy.height, toy.width), (side, toy.width, toy.height)):
        face = axis if axis.dot(up) > 0 else -axis
        height = jelly.centre.dot(face) - (middle.dot(face) + depth / 2)
        tip = aside * abs(face.cross(up))  # meets a slope before its middle does
        is_landing = 0 < height < reach * jelly.scale + falling * LOOK_AHEAD + tip
        is_over = abs((jelly.centre - middle).cross(face)) < breadth / 2 + aside
        if face.dot(up) > _UPWARD and is_over and is_landing:
            return True
    return False
