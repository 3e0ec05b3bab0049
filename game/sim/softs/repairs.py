"""Undoing what a hard blow or a great weight has forced through a soft thing's skin.

A ring is hollow, so the engine pushes whatever is over halfway through it the rest of the way in.

| What goes wrong           | Remedy                                                   |
|---------------------------|----------------------------------------------------------|
| A bead is in the ground   | It goes back to where it last was                        |
| The ring crosses itself   | The part round the knot takes its own shape again        |
| Two rings overlap         | One steps aside, by the shortest way that is open        |
| A jelly overlaps one      | The jelly's beads there are drawn in, or it steps aside  |
| A loose body is inside    | It is put out through the nearest skin                   |
| It has nowhere to go      | It pops, and is back where it began                      |

None of them adds speed.
"""

import itertools

import numpy as np
import shapely
from numpy.typing import NDArray
from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.physics.angles import circle
from game.sim.physics.engine import Flags, Floats
from game.sim.softbody import knots
from game.sim.softbody.body import SoftBody
from game.sim.softbody.draping import slice_errors
from game.sim.softbody.outline import lengths_of
from game.sim.softbody.plated import PlatedBody
from game.sim.softs import placing
from game.sim.softs.state import SoftInPlay, skin_of
from game.sim.tuning import TICK
from game.sim.world import World

_CHECKING_TICKS = 2
_LONGEST_TEAR = 20  # ticks
_LEAP, _WAYPOINTS = 0.6, (0.2, 0.4, 0.6, 0.8)  # tiles that could cross a wall; shares of those
_KNOT_REACHES = 1.0, 1.5, 2.5, 4.0, 8.0, 1e6  # tiles, tried in turn; the last is the whole body
_STEPS_ASIDE = 0.1, 0.2, 0.35, 0.6, 1.0, 1.6, 2.5, 4.0  # tiles
_ROOM = 0.5  # tiles, that something needs to be put out into
_WAYS = circle(np.arange(12) / 12 + 0.25)  # up first
_DRAWING_IN, _MOST_DRAWS = 0.08, 12  # for a jelly, a share of the way to its centre; else tiles
_STRAIGHTENING = 0.15, 0.3, 0.5, 1.0  # shares of the way to its outline, tried in turn


def repair_softs(world: World) -> None:
    softs = world.softs
    if not softs.awake or (world.tick % _CHECKING_TICKS and not _is_urgent(world)):
        return
    awake = list(zip(softs.awake, softs.bodies, strict=True))
    suspects, torn = softs.bodies.in_the_ground(world.level.terrain), softs.bodies.torn()
    for soft, body in awake:
        was_buried = not soft.burrows and _unbury(world, soft, body, body in suspects)
        soft.ring_before = body.ring.copy()
        soft.torn_ticks = soft.torn_ticks + _CHECKING_TICKS if was_buried or body in torn else 0
    jellies = [jelly for jelly in world.jellies if jelly.alive and jelly.body.is_solid]
    rings = softs.bodies.linear_rings()
    for index in np.flatnonzero(~shapely.is_simple(rings)).tolist():
        _untie(world, awake[index][1])
    areas = np.array(
        [*np.asarray(shapely.polygons(rings)), *(shapely.polygons(j.body.ring) for j in jellies)]
    )
    for host, guest in _overlapping(areas, len(awake)):
        if guest >= len(awake):
            _expel(world, jellies[guest - len(awake)], awake[host][0])
        elif not (awake[host][0].burrows or awake[guest][0].burrows):
            _part(world, awake[host][0], awake[guest][0])
    _evict_loose(world, [soft for soft, _ in awake], areas[: len(awake)])
    for soft in [soft for soft in softs.awake if soft.torn_ticks > _LONGEST_TEAR]:
        if soft.touched_at < world.tick - _CHECKING_TICKS:  # or it is only being stretched
            _pop(world, soft)


def expel_from_all(world: World, jelly: Jelly) -> None:
    """For one that has been out of play, while things may have rolled over its place."""
    for soft in world.softs.near(jelly.centre, jelly.body.tuning.radius):
        _expel(world, jelly, soft)


def expel_everyone(world: World) -> None:
    """After soft things have been put back."""
    for jelly in world.jellies if world.softs.all else ():
        if jelly.alive:
            expel_from_all(world, jelly)


def _pop(world: World, soft: SoftInPlay) -> None:
    soft.torn_ticks = 0
    placing.recall(world, soft)
    expel_everyone(world)


def _is_urgent(world: World) -> bool:
    """Whether a jelly's centre may have gone through a skin."""
    return any(
        surface.soft and surface.distance < (jelly.velocity - surface.velocity).length * TICK
        for jelly in world.jellies
        for surface in jelly.surfaces
    )


def _overlapping(areas: NDArray[np.object_], hosts: int) -> list[list[int]]:
    """Each pair once, of which the first is among so many at the start."""
    pairs = shapely.STRtree(areas).query(areas[:hosts])
    pairs = pairs[:, pairs[0] < pairs[1]]
    return sorted(pairs[:, shapely.intersects(*areas[pairs])].T.tolist())


def _unbury(world: World, soft: SoftInPlay, body: PlatedBody, is_suspect: bool) -> bool:
    """Returns whether any bead was in the ground, or had gone right through it."""
    before, moves = soft.ring_before, body.ring - soft.ring_before
    has_leapt = not soft.anchor and np.abs(moves).max() > _LEAP
    if not (is_suspect or has_leapt):
        return False
    are_buried = _are_buried(world, soft, body.ring)
    if has_leapt:
        places = np.concatenate([before + moves * share for share in _WAYPOINTS])
        are_in = world.level.terrain.are_inside(*places.T).reshape(len(_WAYPOINTS), -1)
        are_buried |= are_in.any(axis=0)
    if are_buried.any():
        body.move_beads(np.where(are_buried[:, None], before, body.ring), are_buried)
    return bool(are_buried.any())


def _untie(world: World, body: PlatedBody) -> None:
    ring, homes = body.ring.T.copy(), body.outline.offsets
    knot = knots.crossing_beads(body.ring)
    distances = lengths_of(homes[:, :, None] - homes[:, None, knot]).min(axis=1, initial=np.inf)
    for reach in _KNOT_REACHES:
        weights = np.minimum(1.0, np.maximum(0.0, 2 - 2 * distances / reach))
        says = weights.copy()
        says[list(body.flesh.held)] *= 1e6
        untied = (ring + slice_errors(homes, ring, np.zeros(len(says), np.intp), weights, says)).T
        if shapely.is_simple(shapely.linearrings(untied)):
            body.move_beads(untied, weights > 0)
            return


def _expel(world: World, jelly: Jelly, soft: SoftInPlay) -> None:
    body, area = jelly.body, shapely.Polygon(soft.ring)
    if shapely.intersects_xy(area, *body.centre):
        # One that burrows meets the ground in a wedge, which would press a jelly straight back in.
        room = 2 * body.tuning.radius if soft.burrows else _ROOM
        place, outward = _way_out(world, soft, body.centre, room)
        body.shift(place + outward * (room / 2 if soft.burrows else body.bead_radius) - body.centre)
        world.physics.read()
        body.push(outward * max(0.0, (soft.velocity - body.velocity).dot(outward)))
    if not _overlap(body.ring, soft.ring):
        return
    inward = (tuple(body.centre) - body.ring) * _DRAWING_IN
    choices = [(body, soft.ring), *_if_loose(soft, body.ring)]
    if not (_draw_in(body, inward, area) or _step_aside(world, choices)):
        rings = (body.ring + inward * step for step in range(1, _MOST_DRAWS + 1))
        if (ring := next((it for it in rings if not _overlap(it, soft.ring)), None)) is not None:
            body.move_beads(ring, np.ones(len(ring), bool))


def _draw_in(body: SoftBody, steps: Floats, area: shapely.Polygon) -> bool:
    """Step the ends of each edge that is in the area, if that clears it. Returns whether it did."""
    ring, were_in = body.ring.copy(), np.zeros(len(steps), bool)
    for _ in range(_MOST_DRAWS):
        edges = shapely.linestrings(np.stack((ring, np.roll(ring, -1, 0)), axis=1))
        are_in = np.asarray(shapely.intersects(area, edges))
        if not are_in.any():
            body.move_beads(ring, were_in)
            return bool(were_in.any())
        are_in |= np.roll(are_in, 1)
        ring[are_in] += steps[are_in]
        were_in |= are_in
    return False


def _part(world: World, a: SoftInPlay, b: SoftInPlay) -> None:
    """If neither can step aside, both draw back toward where they began."""
    if not (a.body and b.body and _overlap(a.ring, b.ring)):
        return
    light, heavy = sorted((a, b), key=lambda soft: soft.mass)
    if _step_aside(world, _if_loose(light, heavy.ring) + _if_loose(heavy, light.ring)):
        return
    for share in _STRAIGHTENING:
        ours, theirs = (s.ring + (_at_ease(s) - s.ring) * share for s in (a, b))
        if not _overlap(ours, theirs):
            a.body.move_beads(ours, np.ones(len(ours), bool))
            b.body.move_beads(theirs, np.ones(len(theirs), bool))
            return
    if ours_to_move := [s for s in (light, heavy) if s.is_free and s in world.softs.of_level]:
        _pop(world, ours_to_move[0])
    else:  # a creature that is carried into something pinned
        soft, other = sorted((a, b), key=lambda soft: len(soft.mould.held))
        if soft.body:
            inward = skin_of(soft.ring, -_DRAWING_IN) - soft.ring
            _draw_in(soft.body, inward, shapely.Polygon(other.ring).buffer(other.mould.bead_radius))


def _step_aside(world: World, choices: list[tuple[SoftBody, Floats]]) -> bool:
    """Move one of these bodies clear of the ring that goes with it. Returns whether one could."""
    for step, (body, other), (x, y) in itertools.product(_STEPS_ASIDE, choices, _WAYS.tolist()):
        way = Vec2d(x, y)
        ring = body.ring + tuple(way * step)
        if _overlap(ring, other) or _are_solid(world, ring).any():
            continue
        if not world.level.terrain.first_seat(body.centre, body.centre + way * step):
            body.shift(way * step)
            world.physics.read()
            body.push(way * max(0.0, -body.velocity.dot(way)))
            return True
    return False


def _if_loose(soft: SoftInPlay, other: Floats) -> list[tuple[SoftBody, Floats]]:
    """As a choice for `_step_aside`."""
    return [(soft.body, other)] if soft.body and soft.is_loose else []


def _evict_loose(world: World, softs: list[SoftInPlay], areas: NDArray[np.object_]) -> None:
    awake = world.loose.awake
    if not awake.bodies:
        return
    places = shapely.points(world.physics.position.take(awake.rows, 0))
    guests, hosts = shapely.STRtree(areas).query(places, "within").tolist()
    for guest, host in sorted(zip(guests, hosts, strict=True)):
        body, soft = awake.bodies[guest].body, softs[host]
        if soft.burrows:
            continue
        place, outward = _way_out(world, soft, body.position)
        body.position = place + outward * min(0.5, awake.bodies[guest].hull.radius)
        body.velocity += outward * max(0.0, (soft.velocity - body.velocity).dot(outward))
        world.physics.read_one(body)


def _way_out(
    world: World, soft: SoftInPlay, point: Vec2d, room: float = _ROOM
) -> tuple[Vec2d, Vec2d]:
    """The nearest skin with open air that far beyond it, and the way that it faces."""
    ring, skin = soft.ring, soft.skin
    beyond = skin_of(ring, soft.mould.bead_radius + room)
    are_shut = _are_solid(world, beyond)
    if soft.burrows:  # its skin may be on the far side of a floor or a wall
        seats = (world.level.terrain.first_seat(point, Vec2d(*end)) for end in beyond.tolist())
        are_shut |= np.array([seat is not None for seat in seats])
    for other in world.softs.within((*beyond.min(axis=0), *beyond.max(axis=0))):
        are_shut |= knots.enclosed(other.skin, beyond)
    bead = np.lexsort((lengths_of((skin - tuple(point)).T), are_shut))[0]
    return Vec2d(*skin[bead].tolist()), Vec2d(*(skin - ring)[bead].tolist()).normalized()


def _at_ease(soft: SoftInPlay) -> Floats:
    """Its ring as it would be with nothing pressing on it."""
    if soft.anchor:
        return placing.ring_at(soft, soft.anchor)
    return soft.mould.ring if soft.mould.held else soft.ring


def _are_buried(world: World, soft: SoftInPlay, ring: Floats) -> Flags:
    are_buried = _are_solid(world, ring)
    are_buried[list(soft.mould.held)] = False
    return are_buried


def _are_solid(world: World, points: Floats) -> Flags:
    are_solid = world.level.terrain.are_inside(*points.T).copy()
    for planet in world.sky.awake:
        are_solid |= lengths_of((points - tuple(planet.centre)).T) < planet.radius
    return are_solid


def _overlap(ring: Floats, other: Floats) -> bool:
    return bool(shapely.intersects(shapely.polygons(ring), shapely.polygons(other)))
