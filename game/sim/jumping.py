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
        jelly.push = jelly.pull = ZERO
    if lift > _WALL:
        # Measured from resting height, so that a squashed jelly and a stretched one peak alike.
        risen = surface.distance - world.tuning.body.radius * _RESTING_HEIGHT
        jelly.leap = Leap(speed, min(risen, 0.15), surface.velocity)
    else:
        is_wall = lift > -_WALL
        out = moves.wall_jump_out if is_wall else _CEILING_PUSH
        leaving = (jelly.velocity - surface.velocity).dot(surface.normal)
        jelly.pull += surface.normal * ((out - leaving) / TICK)
        if is_wall:
            jelly.leap = Leap(speed * moves.wall_jump_up, 0.0, surface.velocity)
    if jelly.stuck:
        jelly.regrip_wait = moves.regrip_ticks
    jelly.jump_wish = 0
    jelly.let_go()
    world.emit(EventKind.JUMP, surface.point)


def _rise(jelly: Jelly, leap: Leap, held: bool, moves: MoveTuning) -> None:
    rising = (jelly.velocity - leap.ground_velocity).dot(jelly.up)
    first = leap.ticks == 0
    bumped = any(s.gap < TOUCHING and s.normal.dot(jelly.down) > 0.8 for s in jelly.surfaces)
    if not first and (rising <= 0 or bumped):
        jelly.leap = None
        return
    if first or (held and leap.ticks < moves.launch_ticks):
        weight = jelly.gravity.length
        wanted = math.sqrt(max(0.0, leap.speed * leap.speed - 2 * weight * leap.risen))
        if first and rising > wanted:
            leap.ticks = moves.launch_ticks  # a ramp has thrown it harder than a jump would
        else:
            others = (jelly.push + jelly.pull).dot(jelly.up) if not jelly.melted else 0.0
            jelly.push += jelly.up * ((wanted - rising) / TICK - others)
            leap.risen += (wanted - weight * TICK / 2) * TICK
    elif not held:
        jelly.pull += jelly.down * min(moves.jump_cut, rising / TICK)
    leap.ticks += 1
