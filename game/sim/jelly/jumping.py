"""Jumps: forgiving about when, exact about how high."""

import math

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.jelly.senses import TOUCHING
from game.sim.jelly.state import ZERO, Jelly, Leap, Surface
from game.sim.physics.sums import added
from game.sim.tuning import TICK, MoveTuning
from game.sim.world import World

_RESTING_HEIGHT = 0.79  # of the centre above the ground, as a share of the radius
_WALL = 0.5  # a normal's upward part; between this and its negative lies a wall
_GRAZE, _HEAD_ON = -0.1, 0.85  # the downward part of the normal of what is touched overhead
_CEILING_PUSH = 5.0  # tiles/s


def jump(world: World, command: Command) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    if command.jump and not world.previous_command.jump:
        jelly.jump_wish = moves.buffer_ticks + 1
    if jelly.jump_wish and jelly.last_support:
        _take_off(world, jelly.last_support)
    jelly.jump_wish = max(0, jelly.jump_wish - 1)
    if jelly.leap:
        _rise(world, jelly.leap, command.jump or jelly.leap.sprung)


def spring(jelly: Jelly, height: float) -> None:
    """Throw the jelly up, starting next tick."""
    jelly.let_go()
    jelly.leap, jelly.frame = Leap(height, jelly.centre, sprung=True), ZERO


def full_jump_height(world: World) -> float:
    moves, planet = world.tuning.moves, world.jelly.planet
    if planet is None:
        return moves.jump_height
    lightness = math.sqrt(math.sqrt(moves.gravity / planet.surface_pull))
    return min(world.tuning.orbit.highest_jump, moves.jump_height * lightness)


def jump_cut(moves: MoveTuning, weight: float) -> float:
    return moves.jump_cut * max(1.0, weight / moves.gravity)


def speed_to_rise(world: World, height: float) -> float:
    """Against the pull of what it left alone, so that a neighbour's pull can carry it off."""
    jelly, planet, height = world.jelly, world.jelly.planet, max(0.0, height)
    if planet is None:
        return math.sqrt(2 * jelly.gravity.length * height)
    start = (jelly.centre - planet.centre).length
    distances = (
        min(planet.spec.field, start + height * share) for share in (0.125, 0.375, 0.625, 0.875)
    )
    least = world.tuning.orbit.hop_pull
    pull = added(max(planet.pull_at(distance), least) for distance in distances) / 4
    return math.sqrt(2 * pull * height)


def _take_off(world: World, surface: Surface) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    height, lift = full_jump_height(world), surface.normal.dot(jelly.up)
    if jelly.stuck:
        jelly.push = jelly.pull = jelly.grip = ZERO
    jelly.pull -= jelly.up * jelly.pull.dot(jelly.up)  # nothing holds it down or up any more
    jelly.grip, jelly.jumped_from = ZERO, surface
    if lift > _WALL:
        # Measured from resting height, so that a squashed jelly and a stretched one peak alike.
        risen = surface.distance - world.tuning.body.radius * _RESTING_HEIGHT
        jelly.leap = Leap(height, jelly.centre - jelly.up * min(risen, 0.6))
    else:
        is_wall = lift > -_WALL
        out = moves.wall_jump_out if is_wall else _CEILING_PUSH
        leaving = (jelly.velocity - surface.velocity).dot(surface.normal)
        jelly.pull += surface.normal * ((out - leaving) / TICK)
        if is_wall:
            jelly.leap = Leap(height * moves.wall_jump_up, jelly.centre)
    if jelly.stuck:
        jelly.regrip_wait = moves.regrip_ticks
    jelly.jump_wish = 0
    jelly.let_go()
    world.emit(EventKind.JUMP, surface.point)


def _rise(world: World, leap: Leap, held: bool) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    rising = (jelly.velocity - jelly.frame).dot(jelly.up)
    overhead = max(
        (s.normal.dot(jelly.down) for s in jelly.surfaces if s.gap < TOUCHING), default=-1
    )
    risen = (jelly.centre - leap.origin).dot(jelly.up)
    first = leap.ticks == 0
    if not first and (rising <= 0 or overhead > _HEAD_ON):
        jelly.leap = None
        return
    # Keeping up the take-off speed past a clipped corner squeezes the jelly round it.
    if first or (held and (leap.ticks < moves.launch_ticks or overhead > _GRAZE)):
        wanted = speed_to_rise(world, leap.height - risen)
        if first and rising > wanted:
            leap.ticks = moves.launch_ticks  # a ramp has thrown it harder than a jump would
        elif leap.ticks < moves.launch_ticks or rising < wanted:
            jelly.push += jelly.up * ((wanted - rising) / TICK - jelly.push.dot(jelly.up))
    elif not held:
        jelly.pull += jelly.down * min(jump_cut(moves, jelly.gravity.length), rising / TICK)
    leap.origin += jelly.frame * TICK
    leap.ticks += 1
