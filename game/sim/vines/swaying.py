"""Moves the vines that have any reason to, and lets the others rest."""

import functools

import numpy as np
from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.tuning import TICK
from game.sim.vines import planting
from game.sim.vines.bearing import hand_of, holders
from game.sim.vines.obstacles import stop_knot, sum_of_surroundings
from game.sim.vines.rope import Knot, Pin
from game.sim.vines.state import Grip, VineToy
from game.sim.world import World

_SIGHT = 44.0  # tiles from a player, to each side and up and down; farther ones stay as they are
_REVIEW_TICKS = 10
_LOOK_TICKS = 3  # from one resting vine's look round it to the next one's
_NOTICED = 0.03  # tiles, of change round a resting vine
_NOTICED_PULL = 0.5  # tiles/s^2
_LEAST_JUMP = 1.0  # tiles in a tick, of its root
_FEELING_TICKS = 6  # between a knot's measures of the pull and the water

_AIR_DRAG, _WATER_DRAG, _FRICTION = 0.6, 7.0, 25.0  # /s
_WET_WEIGHT = 0.3  # share of its weight that water does not bear
_CALMING = 0.006  # /s more drag for each tick that it is left alone, so that it stops soon
_STILL_SPEED, _STILL_TICKS = 0.1, 20  # tiles/s; so slow for so long is at rest
_LONGEST_STIR = 600  # ticks left alone, after which it rests even if a knot is pinched and shaking
_SETTLING_TICKS, _SETTLING_CALM = 60, 500  # before it is first seen

_BRUSH_SPEED = 1.5  # tiles/s; a slower jelly leaves it be
_BRUSHING = 0.3  # share of the difference in speed that a knot takes up each tick
_BRUSHED = 0.75  # share of the jelly's speed that it tends to, so that it slips by
_PARTING_TICKS = 30  # for which it leaves alone the one that it has let go of
_RUSTLE_TICKS, _FULL_RUSTLE = 24, 18.0  # the least between two; tiles/s
_LAG_KEPT = 0.6  # each tick


def sway(world: World) -> None:
    """After the jellies have moved."""
    vines = world.vines
    if not vines.all:
        return
    if world.tick % _REVIEW_TICKS == 0:
        review(world)
    held = holders(world)
    for vine in held:
        vine.rouse()
    for jelly in world.jellies:
        if jelly.alive and jelly.velocity.length > _BRUSH_SPEED:
            _brush(world, jelly)
    if vines.in_sight and world.tick % _LOOK_TICKS == 0:
        _look_round(world, vines.in_sight[world.tick // _LOOK_TICKS % len(vines.in_sight)])
    for vine in vines.in_sight:
        if vine.is_carried and vine.awake:
            _follow_carrier(world, vine)
        if not vine.is_resting and vine.awake:
            _move(world, vine, held.get(vine, []))
            _rest_if_still(world, vine)


def review(world: World) -> None:
    """Find those that are in sight of a player, and lay any that is so for the first time."""
    vines = world.vines
    for vine in vines.carried:
        if vine.awake and vine not in vines.in_sight:
            _catch_up(world, vine)
    places = (j.centre for j in world.jellies if j.role is not Role.LOST)
    vines.in_sight = list(dict.fromkeys(v for at in places for v in vines.near(at, _SIGHT)))
    for vine in [vine for vine in vines.in_sight if not vine.is_laid]:
        planting.lay(world, vine)
        if vine.is_buried:
            vines.in_sight.remove(vine)
        else:
            _settle(world, vine)


def _settle(world: World, vine: VineToy) -> None:
    """One that comes into sight in play has time to settle before it is on the screen."""
    vine.calm_ticks = _SETTLING_CALM
    for _ in range(1 if world.tick else _SETTLING_TICKS):
        _move(world, vine, [])
        if vine.rope.fastest < _STILL_SPEED:
            vine.still_ticks = _STILL_TICKS
            break
    vine.rope.halt()
    vine.calm_ticks = _SETTLING_CALM // 2
    _rest_if_still(world, vine)


def _follow_carrier(world: World, vine: VineToy) -> None:
    """A platform that has been out of range jumps to its place on the timetable."""
    stance = vine.stance_at(world.tick)
    if stance != vine.stance:
        vine.rouse()
    if (stance.origin - vine.stance.origin).length > _LEAST_JUMP:
        _catch_up(world, vine)


def _catch_up(world: World, vine: VineToy) -> None:
    """All at once, with what has carried its root away."""
    before, now = vine.stance, vine.stance_at(world.tick)
    if now == before:
        return
    for knot in vine.rope.knots:
        knot.x, knot.y = now.at(*before.resolve(knot.place - before.origin))
    vine.stance, vine.position = now, vine.root
    vine.rope.halt()
    vine.rouse()
    world.vines.note_moved(vine)


def _brush(world: World, jelly: Jelly) -> None:
    """One that means to take hold does not first knock it away."""
    (x, y), reach, last = jelly.centre, jelly.body.tuning.radius, jelly.last_grip
    for vine in world.vines.near(jelly.centre, reach) if not jelly.command.stick else ():
        knots = [k for k in vine.rope.knots if k.distance_squared(x, y) < reach * reach]
        if not knots or (last and last.vine is vine and last.ticks_since < _PARTING_TICKS):
            continue
        speed = (jelly.velocity - (knots[0].vx, knots[0].vy)).length
        vx, vy = jelly.velocity * _BRUSHED
        for knot in knots:
            knot.vx += (vx - knot.vx) * _BRUSHING
            knot.vy += (vy - knot.vy) * _BRUSHING
        vine.rouse()
        if world.tick >= vine.rustled_at + _RUSTLE_TICKS and speed > 2 * _BRUSH_SPEED:
            vine.rustled_at = world.tick
            world.emit(EventKind.RUSTLE, jelly, knots[0].place, speed / _FULL_RUSTLE)


def _look_round(world: World, vine: VineToy) -> None:
    if not vine.is_resting:
        return
    tip = vine.rope.knots[-1]
    pull = tip.pull
    planting.feel_pull(world, tip)
    is_pulled, tip.pull = (Vec2d(*tip.pull) - pull).length > _NOTICED_PULL, pull
    if is_pulled or abs(sum_of_surroundings(world, vine) - vine.surroundings) > _NOTICED:
        vine.rouse()


def _move(world: World, vine: VineToy, held_by: list[tuple[Jelly, Grip]]) -> None:
    rope = vine.rope
    world.ground.cover(rope.knots[len(rope.knots) // 2].place)
    _feel(world, vine)
    _accelerate(vine, vine.velocity_at(vine.root, world.tick))
    root, end = vine.root, vine.tip
    if vine.is_carried:
        before, vine.stance = vine.stance, vine.stance_at(world.tick)
        root, end = (vine.stance.at(*before.resolve(at - before.origin)) for at in (root, end))
        vine.position = root
    pins, far = [Pin(0.0, *root)], [Pin(rope.length, *end)] * vine.spec.is_slung
    for jelly, grip in held_by:
        grip.lag *= _LAG_KEPT
        # Past the tip, it hangs from another jelly.
        if pins[-1].along < grip.along <= rope.length - rope.link / 2 * len(far):
            pin = Pin(grip.along, *(hand_of(world, jelly) + grip.lag))
            pins.append(pin.in_reach_of(*far, pins[-1]))
    rope.move(pins + far, functools.partial(stop_knot, world.physics.space))
    vine.moved_at = world.tick
    world.vines.note_moved(vine)


def _feel(world: World, vine: VineToy) -> None:
    knots, turn = vine.rope.knots, world.tick % _FEELING_TICKS
    for knot in knots[turn::_FEELING_TICKS] if world.sky.attractors else ():
        planting.feel_pull(world, knot)
    if turn == 0 and world.water.pools:
        _find_wet(world, knots, vine.rope.length / 2)


def _find_wet(world: World, knots: list[Knot], reach: float) -> None:
    are_wet = np.zeros(len(knots), bool)
    for pool in world.water.pools_near(knots[len(knots) // 2].place, reach):
        are_wet |= pool.depths_at(*np.array([(knot.x, knot.y) for knot in knots]).T)[0] > 0
    for knot, is_wet in zip(knots, are_wet.tolist(), strict=True):
        knot.is_wet = is_wet


def _accelerate(vine: VineToy, wind: Vec2d) -> None:
    """Drag is toward the speed of its root, as if a planet took its air along."""
    (wind_x, wind_y), calm = wind, vine.calm_ticks * _CALMING
    for knot in vine.rope.knots:
        drag = _FRICTION if knot.is_touching else _WATER_DRAG if knot.is_wet else _AIR_DRAG + calm
        kept, fall = 1 / (1 + drag * TICK), TICK * (_WET_WEIGHT if knot.is_wet else 1.0)
        knot.vx = wind_x + (knot.vx - wind_x) * kept + knot.pull[0] * fall
        knot.vy = wind_y + (knot.vy - wind_y) * kept + knot.pull[1] * fall


def _rest_if_still(world: World, vine: VineToy) -> None:
    vine.calm_ticks += 1
    vine.still_ticks = vine.still_ticks + 1 if vine.rope.fastest < _STILL_SPEED else 0
    if vine.still_ticks > _STILL_TICKS or vine.calm_ticks > _LONGEST_STIR:
        vine.rope.halt()
        planting.feel_pull(world, vine.rope.knots[-1])
        vine.is_resting, vine.surroundings = True, sum_of_surroundings(world, vine)
