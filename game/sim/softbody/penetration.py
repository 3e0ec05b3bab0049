"""Keeping soft bodies out of what they should not be in.

The engine finds a contact only after two shapes overlap, and then pushes each out by the shortest
way. That serves big, slow shapes. A bead is 0.3 tiles across and can travel that far in a substep,
so by the time it is noticed the shortest way may be the wrong one. More substeps would cure that at
several times the cost of a tick, so each way in which it goes wrong has its remedy here:

| What gets in           | Why the engine leaves it there          | Remedy            |
|------------------------|-----------------------------------------|-------------------|
| A bead, into the floor | It is past the middle of the collider   | `cushion_impacts` |
| A bead, under a seam   | Two colliders push it toward each other | `unbury`          |
| A bead, past another   | A body's own beads do not collide       | `untie`           |
| A centre, into a ledge | The body is bent round it               | `lift_centre`     |
| A pebble, into a body  | The ring is hollow                      | `evict`           |
| A body, into another   | Their rings lock together               | `part`            |

The first prevents, as one of a jelly's moves. The rest repair, after the bodies have moved.
"""

import math

import numpy as np
import pymunk
from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.physics.materials import FOOTHOLDS
from game.sim.softbody import knots
from game.sim.softbody.body import SoftBody
from game.sim.softbody.cored import CoredBody
from game.sim.tuning import TICK
from game.sim.world import World

_STEPS_INWARD = 10
_CHECKING_TICKS = 2  # between looks for a slack body's knots and buried beads, and for overlaps
_TIP = 0.4  # tiles; more than a corner stands out of a chain of edges
_LEAST_PARTED = 0.35  # share of its width that a body keeps


def cushion_impacts(world: World, jelly: Jelly) -> None:
    """Take the worst off a hit just before it lands, and keep a draped jelly's centre out of it."""
    tuning = world.tuning.penetration
    for surface in jelly.surfaces:
        closing, most = (surface.velocity - jelly.plan.velocity).dot(surface.normal), math.inf
        if surface.gap < closing * TICK:
            most = tuning.hardest_impact
        room = surface.distance - tuning.centre_room - surface.rounded_off
        most = min(most, max(-tuning.eviction_speed, room / TICK))
        if closing > most:
            jelly.plan.correct_course(surface.normal * (closing - most))


def untie(world: World, body: SoftBody) -> None:
    """Undo a knot that the springs have had a tick to undo, and have not."""
    if world.tuning.penetration.is_slack and world.tick % _CHECKING_TICKS and not body.was_crossed:
        return
    was_crossed, body.was_crossed = body.was_crossed, knots.is_crossed(body.ring)
    if was_crossed and body.was_crossed:
        order = knots.unlooped_order if world.tuning.penetration.is_slack else knots.untied_order
        places = world.physics.state[body.ring_rows][order(body.ring)].tolist()
        for bead, (x, y, _, vx, vy, _) in zip(body.beads, places, strict=True):
            bead.body.position, bead.body.velocity = (x, y), (vx, vy)
        world.physics.read()


def repair(world: World) -> None:
    """The remedies that need each body's new centre."""
    for jelly in world.jellies:
        if jelly.alive:
            lift_centre(world, jelly)
            evict(world, jelly)
    is_due = world.tick % _CHECKING_TICKS == 0
    if world.tuning.penetration.is_slack:
        suspects = world.soft_bodies.in_the_ground(world.level.terrain) if is_due else []
    else:
        suspects = [body for body in world.soft_bodies if body.is_solid and _crashed(world, body)]
    for body in suspects:
        unbury(world, body)
    if is_due and len(world.soft_bodies) > 1:
        for guest, host in list(world.soft_bodies.intruders()):
            part(world, guest, host)


def _crashed(world: World, body: SoftBody) -> bool:
    """A moment ago. Nothing less buries a firm body's beads."""
    tuning = world.tuning.penetration
    has_crashed = (body.velocity - body.velocity_before).length > tuning.crash
    body.ticks_since_crash = 0 if has_crashed else body.ticks_since_crash + 1
    return body.ticks_since_crash == tuning.ticks_to_surface


def unbury(world: World, body: SoftBody) -> None:
    """Draw any bead that is in the ground toward the centre."""
    terrain = world.level.terrain
    for bead, (x, y) in zip(body.beads, body.ring.tolist(), strict=True):
        if terrain.is_inside(x, y):
            shares = (step / _STEPS_INWARD for step in range(1, _STEPS_INWARD))
            inward = (Vec2d(x, y).interpolate_to(body.centre, share) for share in shares)
            if place := next((p for p in inward if not terrain.is_inside(*p)), None):
                bead.body.position = place
                world.physics.read_one(bead.body)


def lift_centre(world: World, jelly: Jelly) -> None:
    """Carry it back out by the face that its centre came in by. The cushion foresees no shoves."""
    body, tuning = jelly.body, world.tuning.penetration
    start, end = body.centre_before, body.centre
    if not (tuning.is_slack and jelly.surfaces):
        return
    nearest, terrain = jelly.surfaces[0], world.level.terrain
    if nearest.distance > start.get_distance(end) + _TIP * nearest.is_chain:
        return
    hit = world.physics.space.segment_query_first(start, end, 0.0, jelly.footholds)
    if hit and hit.alpha > 0 and hit.shape and hit.shape.body.body_type != pymunk.Body.DYNAMIC:
        body.shift(hit.normal * ((hit.point - end).dot(hit.normal) + tuning.centre_room))
        world.physics.read()
    is_in_tip = nearest.is_chain and terrain.is_inside(*body.centre)  # which has no collider
    if is_in_tip and (seat := terrain.nearest_seat(body.centre, _TIP)):
        body.shift(seat.foot + Vec2d(*seat.up) * tuning.centre_room - body.centre)
        world.physics.read()


def evict(world: World, jelly: Jelly) -> None:
    """Put a loose body that has slipped between two beads back outside, and not underfoot."""
    awake, tuning, body = world.loose.awake, world.tuning.penetration, jelly.body
    if not awake.bodies:
        return
    state, reach = world.physics.state.take(awake.rows, 0), tuning.inside_reach * jelly.scale
    dx, dy = state[:, 0] - body.centre.x, state[:, 1] - body.centre.y
    for loose in awake.where(dx * dx + dy * dy < reach * reach):
        offset = loose.body.position - body.centre
        spoke = _spoke_toward(body, offset)
        if offset.length < spoke.length - tuning.inside_depth:
            way = jelly.up if spoke.dot(jelly.up) < 0 and jelly.support else spoke.normalized()
            skin = (body.leading_bead(way) - body.centre).dot(way) + body.bead_radius
            loose.body.position = body.centre + way * (skin + loose.hull.radius)
            loose.body.velocity = body.velocity + way * tuning.eviction_speed
            world.physics.read_one(loose.body)


def part(world: World, a: CoredBody, b: CoredBody) -> None:
    """Shrink each toward its own far side, until they no longer overlap. They swell back apart."""
    between = (b.centre - a.centre).normalized() if b.centre != a.centre else Vec2d(1, 0)
    ways = between, Vec2d(math.copysign(1, between.x), 0), Vec2d(0, math.copysign(1, between.y))
    way = max(ways, key=lambda way: _share_that_fits(a, b, way))
    share = max(_LEAST_PARTED, _share_that_fits(a, b, way))
    if share >= 1:  # parted already
        return
    closing = max(0.0, (a.velocity - b.velocity).dot(way)) / (a.mass + b.mass)
    a.push(way * (-closing * b.mass))
    b.push(way * (closing * a.mass))
    has_a_shrunk = _shrink(world, a, -way, share)
    has_b_shrunk = _shrink(world, b, way, share)
    if has_a_shrunk != has_b_shrunk:
        _shrink(world, *((a, -way) if has_a_shrunk else (b, way)), share)


def _shrink(world: World, body: CoredBody, way: Vec2d, share: float) -> bool:
    """Toward that side of it, unless it is bent round something solid. Returns whether it did."""
    anchor, query = body.leading_bead(way), world.physics.space.point_query_nearest
    solid = pymunk.ShapeFilter(categories=body.category, mask=FOOTHOLDS)
    centre = anchor.interpolate_to(body.centre, share)
    places = [anchor.interpolate_to(piece.body.position, share) for piece in body.parts]
    if query(centre, body.bead_radius, solid) or any(query(at, 0.0, solid) for at in places):
        return False
    for piece, place in zip(body.parts, places, strict=True):
        piece.body.position = place
    body.centre = centre
    world.physics.read()
    return True


def _share_that_fits(a: SoftBody, b: SoftBody, way: Vec2d) -> float:
    """Of their widths, for the two to lie side by side with `b` that way from `a`."""
    ours, theirs = (body.ring[:, 0] * way.x + body.ring[:, 1] * way.y for body in (a, b))
    room = theirs.max() - ours.min() - (a.bead_radius + b.bead_radius) / 2
    return float(room / (np.ptp(ours) + np.ptp(theirs)))


def _spoke_toward(body: SoftBody, offset: Vec2d) -> Vec2d:
    ring = body.ring
    x, y = ring[:, 0] - body.centre.x, ring[:, 1] - body.centre.y
    best = ((x * offset.x + y * offset.y) / (np.sqrt(x * x + y * y) + 1e-12)).argmax()
    return Vec2d(float(x[best]), float(y[best]))
