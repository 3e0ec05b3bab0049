"""Jumps: forgiving about when, exact about how high."""

import math

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.jelly import ZERO, Jelly, Leap, Surface
from game.sim.senses import TOUCHING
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
        _rise(jelly, jelly.leap, command.jump, moves)


def full_jump_speed(moves: MoveTuning) -> float:
    return math.sqrt(2 * moves.gravity * moves.jump_height)


def _take_off(world: World, surface: Surface) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    speed, lift = full_jump_speed(moves), surface.normal.dot(jelly.up)
    if jelly.stuck:
        jelly.push = jelly.pull = jelly.grip = ZERO
    jelly.pull -= jelly.up * jelly.pull.dot(jelly.up)  # nothing holds it down or up any more
    jelly.grip, jelly.jumped_from = ZERO, surface
    if lift > _WALL:
        # Measured from resting height, so that a squashed jelly and a stretched one peak alike.
        risen = surface.distance - world.tuning.body.radius * _RESTING_HEIGHT
        jelly.leap = Leap(speed, jelly.centre - jelly.up * min(risen, 0.6), surface.velocity)
    else:
        is_wall = lift > -_WALL
        out = moves.wall_jump_out if is_wall else _CEILING_PUSH
        leaving = (jelly.velocity - surface.velocity).dot(surface.normal)
        jelly.pull += surface.normal * ((out - leaving) / TICK)
        if is_wall:
            jelly.leap = Leap(speed * moves.wall_jump_up, jelly.centre, surface.velocity)
    if jelly.stuck:
        jelly.regrip_wait = moves.regrip_ticks
    jelly.jump_wish = 0
    jelly.let_go()
    world.emit(EventKind.JUMP, surface.point)


def _rise(jelly: Jelly, leap: Leap, held: bool, moves: MoveTuning) -> None:
    rising = (jelly.velocity - leap.ground_velocity).dot(jelly.up)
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
        wanted = math.sqrt(max(0.0, leap.speed * leap.speed - 2 * jelly.gravity.length * risen))
        if first and rising > wanted:
            leap.ticks = moves.launch_ticks  # a ramp has thrown it harder than a jump would
        elif leap.ticks < moves.launch_ticks or rising < wanted:
            jelly.push += jelly.up * ((wanted - rising) / TICK - jelly.push.dot(jelly.up))
    elif not held:
        jelly.pull += jelly.down * min(moves.jump_cut, rising / TICK)
    leap.origin += leap.ground_velocity * TICK
    leap.ticks += 1
