"""What a creature can see. It sees through water and jellies, and through nothing solid.

Looking may build the ground's colliders, so only the simulation may ask: never a drawer or a pilot.
"""

import pymunk
from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.physics.materials import FOOTHOLDS, Material
from game.sim.world import World

_SOLID = pymunk.ShapeFilter(categories=Material.GRIPPY, mask=FOOTHOLDS)  # ledges too


def first_hit(
    world: World, start: Vec2d, end: Vec2d, girth: float = 0.0
) -> pymunk.SegmentQueryInfo | None:
    for place in start, end:
        world.ground.cover(place)
    return world.physics.space.segment_query_first(start, end, girth, _SOLID)


def is_clear(world: World, start: Vec2d, end: Vec2d) -> bool:
    return first_hit(world, start, end) is None


def free_way(world: World, start: Vec2d, way: Vec2d, most: float) -> float:
    """The distance in a direction to the first solid thing, up to `most`."""
    hit = first_hit(world, start, start + way * most)
    return most * hit.alpha if hit else most


def way_to_fixed(world: World, jelly: Jelly, start: Vec2d, way: Vec2d, most: float) -> float:
    """The same, to the first thing that would not give way to the jelly."""
    hits = world.physics.space.segment_query(start, start + way * most, 0.0, jelly.footholds)
    fixed = (hit for hit in hits if hit.shape and hit.shape.body.body_type != pymunk.Body.DYNAMIC)
    return most * min((hit.alpha for hit in fixed), default=1.0)


def prey_near(world: World, eye: Vec2d, reach: float, girth: float = 0.0) -> list[Jelly]:
    """The players' jellies in sight whose skins are within reach, nearest first.

    A soft creature looks from `girth` out of its middle, or it would see only its own skin.
    One that has just formed is left in peace, and after a return until its player sets off.
    """
    if world.progress.won:
        return []
    playing = (j for j in world.jellies if j.alive and j.obeys and not _has_truce(j))
    gaps = {jelly: (jelly.centre - eye).length - jelly.body.tuning.radius for jelly in playing}
    near = sorted((jelly for jelly in gaps if gaps[jelly] < reach), key=gaps.__getitem__)
    outlooks = ((j, eye + (j.centre - eye).normalized() * girth) for j in near)
    return [jelly for jelly, outlook in outlooks if is_clear(world, outlook, jelly.centre)]


def _has_truce(jelly: Jelly) -> bool:
    return jelly.bubble is not None or jelly.player.is_just_back
