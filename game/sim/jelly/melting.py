"""Melting: flat, slick and heavy, and thin enough to pour down a crack."""

import pymunk

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.senses import clearance, room_between
from game.sim.jelly.state import Jelly
from game.sim.physics.sums import added
from game.sim.softbody.body import Form
from game.sim.tuning import TICK, BodyTuning
from game.sim.world import World

_SKIMMING_SPEED = 7.5  # tiles/s; any faster, and a puddle slides over a crack
_CRACK = 1.6  # tiles; a gap narrower than this is poured into
_CRACK_DRAG = 150.0  # tiles/s^2 that stop a puddle over a crack


def melt(world: World, command: Command) -> None:
    jelly, tuning = world.jelly, world.tuning.body
    if command.melt and not world.previous_command.melt:
        world.emit(EventKind.MELT, jelly.centre)
    pinched = room_between(jelly.surfaces) < tuning.firm_room
    liquid = command.melt or (pinched and (jelly.melted or _is_being_pressed(jelly)))
    if not (liquid or jelly.melt):
        return
    jelly.melt = approach(jelly.melt, float(liquid), TICK / tuning.melt_seconds)
    pouring = liquid and _is_over_crack(world)
    jelly.pour = approach(jelly.pour, float(pouring), TICK / tuning.pour_seconds)
    if pouring:
        sideways = (jelly.velocity + jelly.push * TICK).dot(jelly.right)
        jelly.push -= jelly.right * approach(0.0, sideways / TICK, _CRACK_DRAG)
    if command.melt:
        jelly.pull += jelly.gravity * ((world.tuning.moves.melted_weight - 1) * jelly.melt)
    jelly.body.set_form(_form(jelly, tuning))
    jelly.spin = 0.0


def _is_being_pressed(jelly: Jelly) -> bool:
    """By something that will not give way, so that oozing out is its only chance."""
    driven = (s for s in jelly.surfaces if s.body.body_type == pymunk.Body.KINEMATIC)
    return any(s.gap < 0.1 and s.velocity.dot(s.normal) > 0.2 for s in driven)


def _is_over_crack(world: World) -> bool:
    jelly, physics = world.jelly, world.physics
    if abs(jelly.velocity.dot(jelly.right)) > _SKIMMING_SPEED:
        return False
    # Feel sideways below the centre, but half a tile off the floor, where a tunnel would open.
    depth = clearance(physics, jelly.centre, jelly.down, 1.6)
    probe = jelly.centre + jelly.down * min(depth - 0.5, 0.9)
    width = added(clearance(physics, probe, jelly.right * side, _CRACK) for side in (-1, 1))
    on_slope = any(0.5 < s.normal.dot(jelly.up) < 0.9 for s in jelly.surfaces) and depth < 1.0
    return width < _CRACK and not on_slope


def _form(jelly: Jelly, tuning: BodyTuning) -> Form:
    long, thin = tuning.puddle
    length = long + (thin - long) * jelly.pour
    thickness = thin + (long - thin) * jelly.pour
    floor = None if jelly.pour or jelly.stuck else jelly.support
    lies_along = floor.forward if floor else jelly.right
    axis = jelly.body.form.axis
    if axis.dot(lies_along) < 0:
        lies_along = -lies_along
    axis = axis.interpolate_to(lies_along, 0.35).normalized()
    return Form(1 + (length - 1) * jelly.melt, 1 + (thickness - 1) * jelly.melt, axis, jelly.melt)
