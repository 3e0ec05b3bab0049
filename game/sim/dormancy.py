"""Far toys and planets leave the physics space, so that a long level costs what a short one does.

They stop where they are, and carry on from there when any jelly comes near. A rock or crate that
is still moving never stops, and neither does anything that it could hit or be pulled by. The one
exception is where the ground is built in chunks, and there are too many such things to give it to.
A machine that is moving keeps itself awake, and all that it could hit. So does a soft body that a
machine may feel.

Lost kin that have settled are paused too, by their distance from the players.

A span is a low and a high end along one axis. Each axis is judged by itself, which needs only
sorting, and a thing is paused if it is far off along either.
"""

import math

import numpy as np
from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Thing
from game.sim.jelly.state import Role
from game.sim.machines.machine import Machine
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.ground import CHUNK, ChunkedColliders
from game.sim.softs.repairs import expel_from_all
from game.sim.tuning import TICK
from game.sim.world import World

_WASH = 2.0  # tiles from a lost jelly's middle, within which running water wakes it


def keep_near_things_awake(world: World) -> None:
    tuning = world.tuning.dormancy
    if world.tick % tuning.review_ticks == 0:
        world.toy_extents.find_restless(world.physics.state, tuning.at_rest)
        review_all(world)
    elif _has_anyone_gone_far(world):
        review_all(world)


def review_all(world: World) -> None:
    """The lost kin too."""
    _pause_far_kin(world)
    review(world)


def review(world: World, *also: Point) -> None:
    """Wake what matters to any jelly, or to these other places, and pause the rest."""
    world.reviewed_at = {jelly: jelly.centre for jelly in world.jellies}
    places = [*world.reviewed_at.values(), *also]
    toys, planets = np.ones(len(world.toys), bool), np.ones(len(world.sky.planets), bool)
    for axis, sight in enumerate(world.tuning.dormancy.sight):
        if sight < math.inf:
            near_toys, near_planets = _needed(world, places, axis, sight)
            toys &= near_toys
            planets &= near_planets
    if isinstance(world.ground, ChunkedColliders):
        toys &= ~_beyond_the_ground(world, places, toys & world.toy_extents.needs_ground)
    _set_toys_awake(world, toys)
    world.sky.set_awake(world.physics, planets, world.tick)


def _pause_far_kin(world: World) -> None:
    """Once they have settled on something that stays put, so that they wait where they were."""
    for jelly in world.paused_kin:
        if _is_needed(world, jelly.centre):
            world.paused_kin = [other for other in world.paused_kin if other is not jelly]
            world.jellies = [*world.jellies, jelly]
            world.soft_bodies.resume(jelly.body)
            expel_from_all(world, jelly)
    for jelly in world.jellies:
        is_settled = (jelly.support or jelly.afloat) and not jelly.carried_velocity.length
        is_idle = jelly.role is Role.LOST and jelly.alive and is_settled
        if is_idle and not _is_needed(world, jelly.centre):
            world.jellies = [other for other in world.jellies if other is not jelly]
            world.paused_kin = [*world.paused_kin, jelly]
            world.soft_bodies.pause(jelly.body)


def _is_needed(world: World, place: Vec2d) -> bool:
    """A player is near, or a machine or water that is moving."""
    margin = world.tuning.dormancy.margin
    if world.water.stream and world.water.stream.runs_near(place, _WASH):
        return True
    return world.distance_to_players(place) < world.tuning.kin.sight or any(
        machine.zone_at(machine.stance).is_within(margin, place) for machine in _moving(world)
    )


def _moving(world: World) -> list[Machine[Thing]]:
    return [machine for machine in world.signals.busy if machine.bodies]


def _has_anyone_gone_far(world: World) -> bool:
    stride, (_, upward_sight) = world.tuning.dormancy.stride, world.tuning.dormancy.sight
    for jelly, (then_x, then_y) in world.reviewed_at.items():
        x, y = jelly.centre
        if abs(x - then_x) > stride or (abs(y - then_y) > stride and upward_sight < math.inf):
            return True
    return False


def _needed(world: World, places: list[Point], axis: int, sight: float) -> tuple[Flags, Flags]:
    """Along one axis: which toys, and which planets."""
    sky, extents, tuning = world.sky, world.toy_extents, world.tuning.dormancy
    spans = extents.spans(world.physics.state, axis, tuning.review_ticks * TICK)
    spans += (-tuning.margin, tuning.margin)
    in_sight = [(place[axis] - sight, place[axis] + sight) for place in places]
    in_sight += ((machine.position[axis],) * 2 for machine in _moving(world))
    if world.water.stream and (world.loose.by_body or world.signals.senders):  # it may move them
        in_sight += ((box[axis], box[axis + 2]) for box in world.water.stream.restless_boxes())
    for soft in world.softs.watched:
        if world.softs.are_unsettled[soft.number]:
            in_sight.append(tuple(world.softs.boxes[soft.number, axis::2]))
    growing = sky.spans[axis][[sky.planets.index(planet) for planet in sky.growing]]
    watched = np.concatenate((in_sight, spans[extents.restless], growing))
    stretches, stretch_of = _merged(spans)  # toys that may touch wake together
    busy = _overlap(stretches, watched)
    return busy[stretch_of], _overlap(sky.spans[axis], np.concatenate((watched, stretches[busy])))


def _beyond_the_ground(world: World, places: list[Point], falling: Flags) -> Flags:
    """Of those toys, the farthest, if together they would need too many chunks of ground."""
    tuning, beyond = world.tuning.ground, np.zeros_like(falling)
    if falling.sum() > tuning.most_homes:
        spans = np.stack([world.toy_extents.spans(world.physics.state, axis, 0) for axis in (0, 1)])
        lows, highs = spans[:, falling].transpose(2, 1, 0)[:, :, None]
        gaps = np.maximum(lows - places, places - highs).max(axis=2).min(axis=1)
        nearest_first = gaps.argsort(kind="stable")
        homes = (lows + highs)[nearest_first, 0] / 2 // CHUNK
        firsts = np.sort(np.unique(homes, axis=0, return_index=True)[1])
        if len(firsts) > tuning.most_homes:
            first_left_out = nearest_first[firsts[tuning.most_homes]]
            beyond[falling] = gaps >= max(tuning.sight, gaps[first_left_out])
    return beyond


def _merged(spans: Floats) -> tuple[Floats, Indices]:
    """Overlapping spans joined into stretches, and the stretch that each span is in."""
    lows, highs = np.sort(spans, axis=0).T
    opens = np.ones(len(spans) + 1, bool)
    opens[1:-1] = lows[1:] > highs[:-1]
    stretches = np.stack((lows[opens[:-1]], highs[opens[1:]]), axis=1)
    return stretches, stretches[:, 0].searchsorted(spans[:, 0], side="right") - 1


def _overlap(spans: Floats, others: Floats) -> Flags:
    """Which spans meet any of the others."""
    begun = np.sort(others[:, 0]).searchsorted(spans[:, 1], side="right")
    ended = np.sort(others[:, 1]).searchsorted(spans[:, 0])
    return begun > ended


def _set_toys_awake(world: World, awake: Flags) -> None:
    toys = [world.toys[index] for index in (awake != world.toy_extents.awake).nonzero()[0].tolist()]
    if not toys:
        return
    world.toy_extents.awake[:] = awake
    for toy in toys:
        toy.awake = not toy.awake
    world.physics.pause_and_resume(
        paused=[body for toy in toys if not toy.awake for body in toy.bodies],
        resumed=[body for toy in toys if toy.awake for body in toy.bodies],
    )
    world.loose.refresh()
