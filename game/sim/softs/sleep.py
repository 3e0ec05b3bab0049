"""Soft things sleep when they are still or far away, and wake before anything can reach them."""

import math

import numpy as np

from game.level.ground.regions import Box
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.materials import ANY_JELLY
from game.sim.softbody.plated import PlatedBody, skin_between
from game.sim.softs.state import Patch, SoftInPlay, middle_of
from game.sim.tuning import TICK
from game.sim.world import World

_WIDER = np.array((-1.0, -1.0, 1.0, 1.0))  # times a margin, added to a box
_MOTION = [0, 1, 3, 4]  # x, y, vx and vy, as columns of the engine's state
_LEAD = 1.5  # reviews for which whatever moves is taken to go on


def review_softs(world: World) -> None:
    softs, tuning = world.softs, world.tuning.softs
    if not softs.all or world.tick < softs.next_review:
        return
    softs.next_review = world.tick + tuning.review_ticks
    ahead = (_watch(world, *pair) for pair in zip(softs.awake, softs.bodies, strict=True))
    shifting = [box for box in ahead if box is not None]
    jellies = np.array([_box_of_jelly(world, jelly) for jelly in world.jellies])
    gaps = _gaps(softs.boxes, jellies)
    if watched := [soft.number for soft in (*softs.watched, *_awash(world))]:
        gaps[watched] = gaps[watched].clip(max=tuning.sight - 1)  # last in line
    near = (gaps < tuning.sight).nonzero()[0]
    wanted = softs.are_unsettled[near] | (gaps[near] < tuning.waking_gap)
    if len(near):
        wanted |= _are_disturbed(world, near, shifting)
    if len(softs.awake) > 1:
        wanted |= _are_kept_awake(world, near)
    chosen = near[wanted]
    if len(chosen) > tuning.most_awake:
        chosen = np.sort(chosen[gaps[chosen].argsort(kind="stable")[: tuning.most_awake]])
    due = [softs.all[index] for index in chosen.tolist()]
    for soft in [soft for soft in softs.awake if soft not in due]:
        motion = motion_of(world, soft)
        if not softs.are_unsettled[soft.number]:  # or else it will go on as it was
            motion[:, 2:] = 0.0
        put_to_sleep(world, soft, motion)
    for soft in due:
        wake(world, soft)


def _awash(world: World) -> list[SoftInPlay]:
    """The loose ones that running water may be carrying."""
    stream = world.water.stream
    if not (stream and stream.sleep.reaches):
        return []
    loose = (soft for soft in world.softs.of_level if soft.is_loose)
    return [soft for soft in loose if stream.runs_near(soft.centre, math.sqrt(soft.mould.area))]


def motion_of(world: World, soft: SoftInPlay) -> Floats:
    """A copy of the x, y, vx and vy of each bead."""
    return world.physics.state[soft.rows][:, _MOTION] if soft.rows else soft.motion.copy()


def unsettle(world: World, soft: SoftInPlay) -> None:
    """It wakes at the next review, if it is near enough."""
    world.softs.are_unsettled[soft.number] = True
    soft.still_ticks = soft.unshifted_ticks = 0


def wake(world: World, soft: SoftInPlay) -> None:
    if soft.body:
        return
    softs = world.softs
    _dissolve(world, soft)
    soft.body = body = softs.bodies.add(
        PlatedBody(world.physics, soft.outline, soft.flesh, soft.motion)
    )
    body.centre = body.centre_before = middle_of(soft.motion[:, :2])
    body.velocity = body.velocity_before = middle_of(soft.motion[:, 2:])
    softs.awake.append(soft)
    soft.is_as_made = False
    soft.still_ring = soft.shifted_ring = soft.ring_before = body.ring.copy()
    soft.shapes = body.parts
    _take_shapes(world, soft)
    unsettle(world, soft)


def put_to_sleep(world: World, soft: SoftInPlay, motion: Floats) -> None:
    """As that says that its beads lie and move, whether it is awake or not."""
    softs, physics, radius = world.softs, world.physics, soft.mould.bead_radius
    _dissolve(world, soft)
    soft.motion, places = motion, motion[:, :2].tolist()
    edges = zip(places, places[1:] + places[:1], strict=True)
    soft.shapes = [skin_between(physics.ground, start, end, radius) for start, end in edges]
    physics.space.add(*soft.shapes)
    _take_shapes(world, soft)
    softs.boxes[soft.number] = _box_of(soft.ring, radius)


def _take_shapes(world: World, soft: SoftInPlay) -> None:
    world.softs.patches |= {shape: Patch(soft, bead) for bead, shape in enumerate(soft.shapes)}
    for shape in soft.shapes if soft.burrows else ():
        shape.filter = shape.filter._replace(mask=ANY_JELLY)


def _dissolve(world: World, soft: SoftInPlay) -> None:
    """Take away its body or its cast."""
    softs = world.softs
    for shape in soft.shapes:
        del softs.patches[shape]
    if soft.body:
        softs.bodies.remove(soft.body)
        softs.awake.remove(soft)
        soft.body = None
    else:
        world.physics.space.remove(*soft.shapes)


def _watch(world: World, soft: SoftInPlay, body: PlatedBody) -> Floats | None:
    """Note whether it has settled. Returns where it may soon be, if it has moved much."""
    softs, tuning, ring = world.softs, world.tuning.softs, soft.ring
    drift, shift = (np.abs(ring - then).max() for then in (soft.still_ring, soft.shifted_ring))
    body.steadying = tuning.steadying if drift < tuning.quivering else 0.0
    soft.still_ticks += tuning.review_ticks
    soft.unshifted_ticks += tuning.review_ticks
    if drift > tuning.still:
        soft.still_ring, soft.still_ticks = ring.copy(), 0
        softs.boxes[soft.number] = _box_of(ring, soft.mould.bead_radius)
    if shift >= tuning.shifting:
        soft.shifted_ring, soft.unshifted_ticks = ring.copy(), 0
    is_still = soft.still_ticks >= tuning.resting_ticks
    softs.are_unsettled[soft.number] = not is_still and soft.unshifted_ticks < tuning.patience
    if soft.unshifted_ticks:
        return None
    ahead: Floats = softs.boxes[soft.number] + _WIDER * (tuning.shifting + shift * _LEAD)
    return ahead


def _are_disturbed(world: World, near: Indices, shifting: list[Floats]) -> Flags:
    """By a soft thing or a toy that moves; or, if they are free, by water or a planet."""
    softs, tuning, lead = world.softs, world.tuning.softs, _lead(world)
    boxes, are_disturbed = softs.boxes.take(near, 0), np.zeros(len(near), bool)
    toys = world.toy_extents.moving_boxes(world.physics.state, tuning.stirring_speed, lead)
    for movers in (toys, shifting):
        if len(movers):
            are_disturbed |= _gaps(boxes, np.asarray(movers)) < 0
    restless = world.water.restless_boxes()
    for planet in world.sky.awake:
        if planet.spec.period or planet.spec.spin or planet.growth:
            reach = planet.spec.field if planet.spec.period or planet.growth else planet.radius + 1
            restless.append(tuple(np.tile(tuple(planet.centre), 2) + _WIDER * min(reach, 1e6)))
    if restless:
        for place in (_gaps(boxes, np.array(restless)) < 0).nonzero()[0].tolist():
            are_disturbed[place] |= softs.all[near[place]].is_free
    return are_disturbed


def _are_kept_awake(world: World, near: Indices) -> Flags:
    """Those that touch fall asleep together, since a cast does not press as a body did."""
    softs, are_awake = world.softs, np.zeros(len(world.softs.all), bool)
    are_awake[[soft.number for soft in softs.awake]] = True
    restless = softs.boxes[are_awake & softs.are_unsettled]
    are_kept: Flags = are_awake[near] & (_gaps(softs.boxes[near], restless) < 0.1)
    return are_kept


def _box_of_jelly(world: World, jelly: Jelly) -> Box:
    (x, y), (dx, dy) = jelly.centre, jelly.velocity * _lead(world)
    reach = world.tuning.senses.reach * jelly.scale
    return (
        x + min(0, dx) - reach,
        y + min(0, dy) - reach,
        x + max(0, dx) + reach,
        y + max(0, dy) + reach,
    )


def _lead(world: World) -> float:
    return world.tuning.softs.review_ticks * TICK * _LEAD


def _box_of(ring: Floats, margin: float) -> Floats:
    box: Floats = np.concatenate((ring.min(axis=0), ring.max(axis=0))) + _WIDER * margin
    return box


def _gaps(boxes: Floats, others: Floats) -> Floats:
    """From each box to the nearest of the others, along the axis on which they are farther."""
    left, bottom, right, top = boxes.T
    its_left, its_bottom, its_right, its_top = others.T[:, :, None]
    across = np.maximum(left - its_right, its_left - right)
    up = np.maximum(bottom - its_top, its_bottom - top)
    gaps: Floats = np.maximum(across, up).min(axis=0, initial=np.inf)
    return gaps
