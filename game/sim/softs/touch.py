"""What comes of touching a soft thing, and of leaving one alone."""

from pymunk import Vec2d

from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role, Surface
from game.sim.softs import loads, placing, sleep
from game.sim.softs.state import SoftInPlay
from game.sim.world import World

_APART_TICKS = 6  # after which a touch is a new one
_QUIET_TICKS = 10  # between two squelches of one body
_STOPPING_TICKS = 3  # over which a body that hits something loses its speed
_OVERHEAD = 0.8  # cosine from down
_FALLEN = 8.0  # tiles under the map


def answer_touches(world: World) -> None:
    if not world.softs.awake:
        return
    for jelly in world.jellies:
        for surface in jelly.surfaces if jelly.alive else ():
            is_touching = surface.gap < world.tuning.senses.touching or surface is jelly.support
            if surface.soft and is_touching:
                bump = (surface.steady_velocity - jelly.body.velocity_before).dot(surface.normal)
                _touch(world, surface.soft, jelly, surface.point, bump)
                if jelly.command.x and _is_pinned_by(jelly, surface):
                    loads.heave(world, jelly, surface.soft)
    for soft in list(world.softs.awake):
        if soft.is_free and soft.body:
            change = soft.body.velocity - soft.body.velocity_before
            if change.length > world.tuning.softs.squelching_speed:
                place = soft.body.leading_bead(-change)
                _squelch(world, soft, None, place, change.length * _STOPPING_TICKS)
            if world.tick % world.tuning.softs.review_ticks == 0:
                _bring_back_if_lost(world, soft)


def _is_pinned_by(jelly: Jelly, surface: Surface) -> bool:
    is_overhead = surface.normal.dot(jelly.down) > _OVERHEAD
    is_heavy = surface.soft and surface.soft.is_free and not surface.soft.is_buoyant
    return bool(
        is_overhead and is_heavy and any(it.normal.dot(jelly.up) > 0 for it in jelly.surfaces)
    )


def _touch(world: World, soft: SoftInPlay, jelly: Jelly, place: Vec2d, bump: float) -> None:
    if soft.touched_at < world.tick - _APART_TICKS and bump > world.tuning.softs.squelching_speed:
        _squelch(world, soft, jelly, place, bump)
    soft.touched_at = world.tick
    if soft.is_waiting and jelly.role is not Role.LOST:
        soft.anchor, soft.is_waiting = None, False
        sleep.unsettle(world, soft)


def _squelch(world: World, soft: SoftInPlay, who: Jelly | None, place: Vec2d, bump: float) -> None:
    if soft.squelched_at < world.tick - _QUIET_TICKS:
        soft.squelched_at = world.tick
        strength = min(1.0, bump / world.tuning.softs.loudest_squelch)
        world.events.append(Event(EventKind.SQUELCH, place, strength, who, soft=soft))


def _bring_back_if_lost(world: World, soft: SoftInPlay) -> None:
    """One that a jelly has pushed out of the level, or a balloon that was missed."""
    tuning = world.tuning.softs
    has_fallen = world.level.has_down and world.softs.boxes[soft.number, 3] < -_FALLEN
    has_fallen = has_fallen and soft.touched_at > max(0, soft.returned_at)
    comes_back = soft.spec.waits and soft.is_buoyant
    is_missed = comes_back and soft.touched_at < world.tick - tuning.comeback_ticks
    if (has_fallen or is_missed) and placing.has_room(world, soft):
        placing.recall(world, soft)
    elif comes_back:  # it must stay awake to be missed
        sleep.unsettle(world, soft)
