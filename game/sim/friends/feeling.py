"""Feeling a friend as a surface, and choosing one to stand on or to stick to."""

import itertools
import math

from pymunk import Vec2d

from game.sim.jelly.state import Jelly, Role, Surface
from game.sim.tuning import TICK
from game.sim.world import World

_NEAR = 1.5  # times their two radii, from centre to centre; past the flanks of a squash
_FAR = 2.2  # and past the ends of two puddles, or of a bond that is tearing
_SQUEEZED = -0.5  # cosine between two normals, with the jelly in the middle


def feel_friends(world: World) -> None:
    """Each pair once, before any jelly moves."""
    for jelly in world.jellies:
        if jelly.friends:
            jelly.friends = []
        if (bearer := jelly.bearer) and not (_is_there(bearer) and jelly.alive):
            jelly.let_go()
    if len(world.players) < 2:
        return
    discs = [(j, *j.centre, j.body.tuning.radius) for j in world.jellies if _is_there(j)]
    for (a, x, y, radius), (b, its_x, its_y, its_radius) in itertools.combinations(discs, 2):
        dx, dy, room = x - its_x, y - its_y, radius + its_radius
        if a.player is not b.player and (squared := dx * dx + dy * dy) < room * room * _FAR * _FAR:
            apart = math.sqrt(squared)
            if apart < room * _NEAR or _may_reach_far(world, a, b):
                _feel_each_other(world, a, b, Vec2d(dx, dy) / apart if apart else a.right, apart)


def _may_reach_far(world: World, a: Jelly, b: Jelly) -> bool:
    is_fast = (a.velocity - b.velocity).length > world.tuning.friends.hardest_bump
    return bool(a.melt or b.melt or a.bearer is b or b.bearer is a or is_fast)


def _is_there(jelly: Jelly) -> bool:
    """A bridge is felt by its plank instead."""
    return jelly.alive and jelly.role is not Role.LOST and not jelly.span


def _feel_each_other(world: World, a: Jelly, b: Jelly, normal: Vec2d, apart: float) -> None:
    """Each faces the other from centre to centre, which no wobble turns."""
    gap, still = a.body.gap_between(b.body), world.physics.ground
    flesh = (apart - gap) / (a.scale + b.scale)  # between the centres, shared by their widths
    for jelly, friend, way in ((a, b, normal), (b, a, -normal)):
        distance = flesh * jelly.scale + gap
        point, is_slick = jelly.centre - way * distance, friend.melted
        jelly.friends.append(
            Surface(point, way, distance, gap, friend.velocity, still, is_slick, friend=friend)
        )


def soften_bumps(world: World, jelly: Jelly) -> None:
    """Take its share of the worst off a hit, just before it lands. The friend takes the rest."""
    for surface in jelly.friends:
        closing = surface.velocity.dot(surface.normal) - jelly.velocity.dot(surface.normal)
        excess = closing - world.tuning.friends.hardest_bump
        if (friend := surface.friend) and excess > 0 and surface.gap < closing * TICK:
            share = friend.body.mass / (friend.body.mass + jelly.body.mass)
            if _is_backed(friend, -surface.normal):
                share = 1.0
            elif _is_backed(jelly, surface.normal):
                share = 0.0
            jelly.plan.correct_course(surface.normal * (excess * share))


def _is_backed(jelly: Jelly, way: Vec2d) -> bool:
    """Whether a push that way only presses it onto something."""
    return any(s.gap < 0.2 and s.normal.dot(way) < _SQUEEZED for s in jelly.surfaces)


def friend_underfoot(world: World, jelly: Jelly) -> Surface | None:
    """As a level floor. It lands only on one who is held up, but stays on through their jumps."""
    tuning, up = world.tuning.friends, jelly.up
    for surface in sorted(jelly.friends, key=lambda surface: -surface.normal.dot(up)):
        if not (friend := surface.friend) or jelly.bears(friend):
            continue
        is_on_it = friend is jelly.bearer
        reach = tuning.head_gap * jelly.scale if is_on_it else world.tuning.senses.touching
        is_above = surface.normal.dot(up) > (0.0 if friend.melted else tuning.head)
        if is_above and surface.gap < reach and (is_on_it or friend.is_held_up):
            return _as_floor(world, jelly, friend, surface)
    return None


def _as_floor(world: World, jelly: Jelly, friend: Jelly, surface: Surface) -> Surface:
    """Standing still, it goes with the friend. Steered, it runs no faster than on the ground."""
    up, right, velocity = jelly.up, jelly.right, friend.carried_velocity
    if not (jelly.command.x or friend.melted):
        offset = jelly.centre - friend.centre
        velocity = friend.velocity - right * (offset.dot(right) * world.tuning.friends.centring)
        velocity += offset.perpendicular() * friend.turning  # round a planet, it has farther to go
    height = (jelly.centre - jelly.body.leading_bead(-up)).dot(up) + jelly.body.bead_radius
    point = jelly.centre - up * height
    return Surface(
        point, up, height, surface.gap, velocity, surface.body, surface.slick, friend=friend
    )


def hold_among_friends(world: World, jelly: Jelly, solid: Surface | None) -> Surface | None:
    """What it sticks to, given the `solid` that it would choose if it were alone.

    It keeps what it has until it crawls into something else, so nobody is plucked off a wall by a
    friend who brushes past. It never takes hold of one whom it bears, so holds make no loops.
    """
    senses, held = world.tuning.senses, jelly.bearer if jelly.stuck else None
    free = [s for s in jelly.friends if s.friend and not (s.slick or jelly.bears(s.friend))]
    near = [s for s in free if s.gap < world.tuning.moves.stick_reach and s.friend is not held]
    current = next((s for s in free if s.friend is held and _is_within_bond(world, jelly, s)), None)
    if current and solid and solid.gap < senses.touching:
        if solid.normal.dot(current.normal) < _SQUEEZED and not jelly.is_held_up:
            return solid  # it is what the two of them have come down on, or been thrown against
        near.insert(0, solid)
    if current and not (near and jelly.crawl.direction):
        return current
    if current := current or (solid if jelly.stuck and not held else None):
        heading = current.forward * jelly.crawl.direction
        ahead = (s for s in near if s.normal.dot(heading) < senses.blocking)
        return next((s for s in ahead if _is_in_the_way(world, s, current, heading)), current)
    if solid and solid.normal.dot(jelly.up) < senses.steepest_floor:
        return solid
    if solid:  # a floor, which is seldom what is meant beside a friend
        near = [s for s in near if s.normal.dot(jelly.right) * jelly.command.x <= 0]
    return min(near, key=lambda s: (not (s.friend and s.friend.is_held_up), s.gap), default=solid)


def _is_within_bond(world: World, jelly: Jelly, surface: Surface) -> bool:
    if not (jelly.bond and surface.friend):
        return False
    apart = (jelly.centre - surface.friend.centre).length
    return apart < jelly.bond.length + world.tuning.friends.tearing


def _is_in_the_way(world: World, surface: Surface, current: Surface, heading: Vec2d) -> bool:
    """A friend who crawls on ahead is followed, and not climbed."""
    leaving = (surface.velocity - current.velocity).dot(heading)
    is_leaving = surface.friend and leaving > world.tuning.moves.crawl_speed / 2
    return surface.gap < world.tuning.senses.touching and not is_leaving
