"""A jelly that melts at the edge of a gap reaches across it, and is a bridge for its friends.

Drawn out so far, its beads would be a row of stepping stones. So friends walk on a plank, which is
ground like any other, and the beads touch nothing and are laid along it.
"""

import numpy as np
import pymunk
from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.friends.banks import Banks, banks_ahead, floor_by, is_deadly
from game.sim.friends.state import Span
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly, Plan, Role
from game.sim.physics.engine import Floats
from game.sim.physics.materials import ANY_JELLY, EVERYTHING, Material
from game.sim.softbody.outline import UPRIGHT, Form
from game.sim.world import World

_PLANK = 0.25  # tiles from its middle to its top
_PROUD = 0.06  # tiles that its top stands over each bank, so that no corner catches a foot
_FOOTING = 0.8  # tiles of each bank that it lies on
_LANDING = 1.3  # scaled; tiles in from the edge, where it gathers itself
_BELLY, _BELLY_WIDTH = 0.75, 1.1  # scaled; what hangs under its middle, where its face is
_SAG, _SAG_WIDTH = 0.3, 1.6  # tiles, under a friend
_LOOKING_TICKS = 3  # from one look for a gap to the next


def tend_bridges(world: World) -> None:
    """Before the moves, which a bridge takes no part in."""
    for span in world.spans:
        _hold_on(world, span)
    for jelly in world.leaders if len(world.players) > 1 else ():
        may_reach = _may_reach(world, jelly)
        jelly.lying_ticks = jelly.lying_ticks + 1 if may_reach and not jelly.command.x else 0
        if may_reach and world.tick % _LOOKING_TICKS == 0 and (banks := _gap_by(world, jelly)):
            _reach_across(world, jelly, banks)


def _may_reach(world: World, jelly: Jelly) -> bool:
    floor, is_free = jelly.support, jelly.alive and not (jelly.span or jelly.pour or jelly.afloat)
    if not (floor and is_free and jelly.command.melt):
        return False
    is_on_ground = floor.body is world.physics.ground and not floor.friend
    return (
        is_on_ground and jelly.melted and jelly.velocity.length < world.tuning.melt.skimming_speed
    )


def _gap_by(world: World, jelly: Jelly) -> Banks | None:
    """One who has not lain still may mean to go down it, unless that would be the end of them."""
    if jelly.support is None:
        return None
    foot = jelly.centre + jelly.down * jelly.support.distance
    has_waited = jelly.lying_ticks >= world.tuning.friends.offering_ticks
    for side in (jelly.facing,) if jelly.command.x else (jelly.facing, -jelly.facing):
        banks = banks_ahead(world, jelly, foot, side)
        is_meant = banks and (has_waited or is_deadly(world, jelly, banks))
        if banks and is_meant and _is_clear(world, jelly, banks):
            return banks
    return None


def _is_clear(world: World, jelly: Jelly, banks: Banks) -> bool:
    """Of other bridges, and of anyone whom the plank would be laid through."""
    others = pymunk.ShapeFilter(mask=ANY_JELLY & ~jelly.body.category)
    start, end = (bank - banks.up * _PLANK for bank in (banks.near, banks.far))
    way = (end - start).normalized()
    planks = (shape for span in world.spans for shape in span.plank.shapes)
    if any(plank.point_query((start + end) / 2).distance < 1 for plank in planks):
        return False
    return not world.physics.space.segment_query(start + way, end - way, _PLANK, others)


def _reach_across(world: World, jelly: Jelly, banks: Banks) -> None:
    way = (banks.far - banks.near).normalized()
    sunk = banks.up * (_PROUD - _PLANK)
    plank = pymunk.Body(body_type=pymunk.Body.STATIC)
    shape = pymunk.Segment(plank, banks.near + sunk, banks.far + sunk, _PLANK)
    shape.filter = pymunk.ShapeFilter(0, Material.GRIPPY, EVERYTHING & ~jelly.body.category)
    world.physics.add(plank, shape)
    ends = banks.near - way * _FOOTING, banks.far + way * _FOOTING
    under = (banks.near + banks.far) / 2, -banks.up
    room = clearance(world, jelly, *under, 2 * _BELLY * jelly.scale) - 2 * jelly.body.bead_radius
    jelly.turn_to(-banks.up)
    jelly.span = Span(jelly, plank, ends, jelly.size, max(0.0, room), jelly.body.ring.copy())
    world.spans = [*world.spans, jelly.span]
    jelly.plan, jelly.surfaces, jelly.melt, jelly.hang = Plan(), [], 1.0, 0.0
    jelly.body.posture = UPRIGHT
    jelly.body.set_solid(False)
    world.emit(EventKind.STICK, jelly, banks.far)


def _hold_on(world: World, span: Span) -> None:
    jelly, tuning = span.jelly, world.tuning.friends
    if jelly.span is not span or not jelly.alive or jelly.size < span.size:
        _come_down(world, span, jelly.centre)
    elif span.landing is None and not jelly.command.melt:
        span.landing, span.ticks = _landing(world, span), 0
        span.ring = jelly.body.ring.copy()
    elif span.landing is not None and span.ticks >= tuning.gathering_ticks:
        _come_down(world, span, span.landing)
    span.ticks += 1


def _landing(world: World, span: Span) -> Vec2d:
    """On the far bank if a friend has got nearer to that, and otherwise back where it began."""
    jelly, (near, far) = span.jelly, span.ends
    friends = (j for j in world.jellies if j.role is Role.LEADING and j.alive and j is not jelly)
    is_over = any((j.centre - far).length < (j.centre - near).length for j in friends)
    end, start = (far, near) if is_over else (near, far)
    inward = (end - start).normalized() * (_LANDING * jelly.scale - _FOOTING)
    radius = jelly.body.tuning.radius
    floor = floor_by(world, jelly, end + inward, jelly.up, _LANDING * jelly.scale)
    place = floor + jelly.up * radius
    for other in sorted(world.jellies, key=lambda other: other.centre.dot(jelly.up)):
        room = radius + other.body.tuning.radius
        if other.body.is_solid and (other.centre - place).length < room:  # then on their head
            rise = (other.centre - place).dot(jelly.up) + room
            if clearance(world, jelly, place, jelly.up, rise + radius) >= rise + radius:
                place += jelly.up * rise
    return place


def _come_down(world: World, span: Span, place: Vec2d) -> None:
    """However it ends, the plank goes, and a jelly that is still in play is round and solid."""
    jelly = span.jelly
    world.spans = [other for other in world.spans if other is not span]
    world.physics.remove(span.plank)
    if jelly.span is span:
        jelly.let_go()
    if jelly.alive and not jelly.body.is_solid:
        jelly.melt, jelly.wobble = 0.0, jelly.scale
        jelly.body.set_form(Form())
        jelly.body.place(place, share=jelly.body.share_within(_room_at(world, jelly, place)))
        jelly.body.centre_before = place
        jelly.body.set_solid(True)


def _room_at(world: World, jelly: Jelly, place: Vec2d) -> float:
    """Among jellies too, since the friend who has crossed may be standing there."""
    radius = jelly.body.tuning.radius
    others = pymunk.ShapeFilter(categories=jelly.body.category)
    nearest = world.physics.space.point_query_nearest(place, radius, others)
    return nearest.distance if nearest else radius


def lay_bridges(world: World) -> None:
    """After the bodies have moved: each bridge's beads go where it has them."""
    tuning = world.tuning.friends
    for span in world.spans:
        if (jelly := span.jelly).span is not span or not jelly.alive:
            continue
        if span.landing is None:
            ring, share = _stretched(world, span), span.ticks / tuning.reaching_ticks
        else:
            ring, share = _round(span, span.landing), span.ticks / tuning.gathering_ticks
        share = min(1.0, share)
        start = _matched(span.ring, ring)
        jelly.body.lay(start + (ring - start) * (share * (2 - share)))


def _round(span: Span, place: Vec2d) -> Floats:
    (x, y), way = span.jelly.body.outline.offsets, _rightward(span)
    return _in_world(place, way, x, y)


def _stretched(world: World, span: Span) -> Floats:
    """A band with a hand on each bank and a belly in the middle. It sags under whoever is on it."""
    jelly, (near, far), way = span.jelly, span.ends, _rightward(span)
    middle, half = (near + far) / 2, (far - near).length / 2
    cos, sin = jelly.body.outline.directions
    x = half * cos * (0.55 + 0.45 * cos * cos)  # closer together in the middle, where it curves
    is_under, bead = sin < -1e-6, jelly.body.bead_radius
    width = min(_BELLY_WIDTH * jelly.scale, half / 2)
    belly = min(_BELLY * jelly.scale, span.room) * _hump(x / width)
    y = _PROUD - bead + np.where(is_under, -0.06 - belly, 0.1 + belly * 0.2)
    y += bead * _hump((half - abs(x)) / _FOOTING)
    for other in world.jellies:
        if other.support and other.support.body is span.plank:
            sag = _SAG * _hump((x - (other.centre - middle).dot(way)) / _SAG_WIDTH)
            y -= sag * np.where(is_under, 1.0, 0.4) * (1 - (x / half) * (x / half))
    return _in_world(middle, way, x, y)


def _hump(x: Floats) -> Floats:
    """1 at 0, and fading to either side."""
    square = x * x
    return 1 / (1 + square * square)


def _rightward(span: Span) -> Vec2d:
    way = (span.ends[1] - span.ends[0]).normalized()
    return way if way.dot(span.jelly.right) > 0 else -way


def _in_world(origin: Vec2d, way: Vec2d, x: Floats, y: Floats) -> Floats:
    return np.stack((origin.x + x * way.x - y * way.y, origin.y + x * way.y + y * way.x), axis=1)


def _matched(ring: Floats, other: Floats) -> Floats:
    """The same ring, begun at the bead that lies the way that the other's first does."""
    way = other[0] - other[len(other) // 2]
    first = int((ring[:, 0] * way[0] + ring[:, 1] * way[1]).argmax())
    return np.roll(ring, -first, axis=0)
