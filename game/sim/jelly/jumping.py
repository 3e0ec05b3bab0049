"""Jumps: forgiving about when, exact about how high."""

import math

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.state import Jelly, Leap, Surface
from game.sim.physics.sums import ordered_sum
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.tuning.moves import MoveTuning
from game.sim.world import World


def jump(world: World, jelly: Jelly) -> None:
    moves, command = world.tuning.moves, jelly.command
    if command.jump and not jelly.previous_command.jump:
        jelly.jump_wish = moves.buffer_ticks + 1
    if jelly.jump_wish and jelly.last_support:
        _take_off(world, jelly, jelly.last_support)
    jelly.jump_wish = max(0, jelly.jump_wish - 1)
    if jelly.support or jelly.afloat:
        jelly.is_flung = False
    if jelly.leap and jelly.leap.throw is not None:
        _fly(world, jelly, jelly.leap, jelly.leap.throw)
    elif jelly.leap:
        _rise(world, jelly, jelly.leap, command.jump or jelly.leap.sprung)


def spring(jelly: Jelly, height: float, guided_ticks: int = 0) -> None:
    """Throw the jelly up, starting next tick."""
    jelly.let_go()
    jelly.leap = Leap(height, jelly.centre, sprung=True, guided_ticks=guided_ticks)
    jelly.carried_velocity = ZERO


def fling(world: World, jelly: Jelly, height: float, way: Vec2d) -> None:
    """The same in any direction, at the speed that would take it that high."""
    moves, is_weightless = world.tuning.moves, jelly.gravity.length < world.tuning.orbit.least_pull
    speed = (
        math.sqrt(2 * moves.gravity * height)
        if is_weightless
        else speed_to_rise(world, jelly, height)
    )
    throw(world, jelly, way * min(speed, moves.fastest_fling))


def throw(world: World, jelly: Jelly, velocity: Vec2d) -> None:
    """The same at a given velocity."""
    jelly.let_go()
    jelly.leap = Leap(0.0, jelly.centre, sprung=True, throw=velocity)
    jelly.carried_velocity, jelly.is_flung = ZERO, True
    jelly.unstuck_ticks = world.tuning.moves.unstuck_ticks


def full_jump_height(world: World, jelly: Jelly) -> float:
    moves, planet = world.tuning.moves, jelly.planet
    if planet is None:
        return moves.jump_height
    lightness = math.sqrt(math.sqrt(moves.gravity / planet.surface_pull))
    return min(world.tuning.orbit.highest_jump, moves.jump_height * lightness)


def jump_cut(moves: MoveTuning, weight: float) -> float:
    return moves.jump_cut * max(1.0, weight / moves.gravity)


def speed_to_rise(world: World, jelly: Jelly, height: float) -> float:
    """Against the pull of what it left alone, so that a neighbour's pull can carry it off."""
    planet, height = jelly.planet, max(0.0, height)
    if planet is None:
        return math.sqrt(2 * jelly.gravity.length * height)
    quarters = 0.125, 0.375, 0.625, 0.875  # the middle of each
    pulls = (planet.pull_above(jelly.centre, height * share) for share in quarters)
    least = world.tuning.orbit.hop_pull
    pull = ordered_sum(max(each, least) for each in pulls) / 4
    return math.sqrt(2 * pull * height)


def _take_off(world: World, jelly: Jelly, surface: Surface) -> None:
    moves, plan = world.tuning.moves, jelly.plan
    height, lift = full_jump_height(world, jelly), surface.normal.dot(jelly.up)
    if jelly.stuck:
        plan.muscle_acceleration = plan.even_acceleration = ZERO
    # Nothing holds it down or up any more.
    plan.even_acceleration -= jelly.up * plan.even_acceleration.dot(jelly.up)
    plan.holding_acceleration, plan.jumped_from = ZERO, surface
    if lift > moves.wall_jump_slope:
        # Measured from resting height, so that a squashed jelly and a stretched one peak alike.
        resting = moves.resting_height - moves.slump * (jelly.scale - 1)
        risen = surface.distance - jelly.body.tuning.radius * resting
        # A dent holds it in quite another shape, so there the jump is from where it is.
        head_start = 0.0 if surface.soft else min(risen, moves.most_head_start * jelly.scale)
        jelly.leap = Leap(height, jelly.centre - jelly.up * head_start)
    else:
        is_wall = lift > -moves.wall_jump_slope
        out = moves.wall_jump_out if is_wall else moves.ceiling_jump_out
        leaving = (plan.velocity - surface.velocity).dot(surface.normal)
        plan.even_acceleration += surface.normal * ((out - leaving) / TICK)
        if is_wall:
            jelly.leap = Leap(height * moves.wall_jump_up, jelly.centre)
    if jelly.stuck:
        jelly.unstuck_ticks = moves.unstuck_ticks
    jelly.jump_wish = 0
    jelly.let_go()
    world.emit(EventKind.JUMP, jelly, surface.point)


def _rise(world: World, jelly: Jelly, leap: Leap, held: bool) -> None:
    moves, plan = world.tuning.moves, jelly.plan
    rising = (plan.velocity - jelly.carried_velocity).dot(jelly.up)
    touched = (s for s in jelly.surfaces if s.gap < world.tuning.senses.touching)
    overhead = max((surface.normal.dot(jelly.down) for surface in touched), default=-1)
    risen = (jelly.centre - leap.origin).dot(jelly.up)
    first = leap.ticks == 0
    is_stopped = overhead > moves.ceiling_head_on or _has_landed(world, jelly, leap)
    if not first and (rising <= 0 or is_stopped):
        jelly.leap = None
        return
    # Keeping up the take-off speed past a clipped corner squeezes the jelly round it.
    is_guided = leap.ticks < max(moves.launch_ticks, leap.guided_ticks)
    if first or (held and (is_guided or overhead > moves.ceiling_graze)):
        wanted = speed_to_rise(world, jelly, leap.height - risen)
        if first and rising > wanted:
            leap.ticks = moves.launch_ticks  # a ramp has thrown it harder than a jump would
        elif is_guided or rising < wanted:
            missing = (wanted - rising) / TICK - plan.muscle_acceleration.dot(jelly.up)
            plan.muscle_acceleration += jelly.up * missing
    elif not held:
        cut = min(jump_cut(moves, jelly.gravity.length), rising / TICK)
        plan.even_acceleration += jelly.down * cut
    leap.origin += jelly.carried_velocity * TICK
    leap.ticks += 1


def _fly(world: World, jelly: Jelly, leap: Leap, throw: Vec2d) -> None:
    """Hold it to its course while it wobbles free of the launcher, unless something is ahead."""
    senses, plan, way = world.tuning.senses, jelly.plan, throw.normalized()
    ahead = (s for s in jelly.surfaces if s.normal.dot(way) < senses.blocking)
    is_stopped = any(s.gap < senses.touching - throw.dot(s.normal) * TICK for s in ahead)
    if leap.ticks >= world.tuning.moves.launch_ticks or (leap.ticks and is_stopped):
        jelly.leap = None
        return
    wanted = jelly.carried_velocity + throw + jelly.gravity * (leap.ticks * TICK)
    plan.muscle_acceleration = (wanted - plan.velocity) / TICK
    leap.ticks += 1


def _has_landed(world: World, jelly: Jelly, leap: Leap) -> bool:
    """Beside something that was falling fast when it jumped off, it seems to rise for ever."""
    senses = world.tuning.senses
    return leap.ticks > world.tuning.moves.surest_leap and any(
        surface.gap < senses.touching and surface.normal.dot(jelly.up) > senses.steepest_floor
        for surface in jelly.surfaces
        if (jelly.velocity - surface.velocity).dot(surface.normal) <= 0
    )
