"""Melting: flat, slick and heavy, and thin enough to pour down a crack."""

import math

import pymunk
from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.senses import clearance, room_between
from game.sim.jelly.state import Jelly, Surface
from game.sim.softbody.outline import Form
from game.sim.tuning import TICK
from game.sim.tuning.body import MeltTuning
from game.sim.world import World


def melt(world: World, jelly: Jelly) -> None:
    tuning, held, plan = world.tuning.melt, jelly.command.melt, jelly.plan
    if held and not jelly.previous_command.melt:
        world.emit(EventKind.MELT, jelly, jelly.centre)
    pinched = room_between(world, jelly.surfaces) < tuning.firm_room * jelly.scale
    press = _press_on(world, jelly) if pinched else None
    liquid = held or (pinched and (jelly.melted or press is not None))
    if not (liquid or jelly.melt):
        return
    jelly.melt = approach(jelly.melt, float(liquid), TICK / tuning.melt_seconds)
    crack = _crack_under(world, jelly) if liquid else None
    jelly.pour = approach(jelly.pour, float(crack is not None), TICK / tuning.pour_seconds)
    hang = approach(jelly.hang, _hang(jelly, tuning), TICK / tuning.hang_seconds)
    jelly.hang = min(hang, jelly.melt)
    if crack is not None:
        sideways = (plan.velocity + plan.muscle_acceleration * TICK).dot(jelly.right)
        sideways -= crack * tuning.crack_centring
        plan.muscle_acceleration -= jelly.right * approach(0.0, sideways / TICK, tuning.crack_drag)
    if press and jelly.support and tuning.squirt:
        along = jelly.support.forward
        if abs(aside := press.normal.dot(along)) > tuning.squirting_edge:
            plan.even_acceleration += along * math.copysign(tuning.squirt, aside)
    if held:
        extra_weight = (world.tuning.moves.melted_weight - 1) * jelly.melt
        plan.even_acceleration += jelly.gravity * extra_weight
    jelly.body.set_form(_form(jelly, tuning))
    plan.spin = 0.0


def _press_on(world: World, jelly: Jelly) -> Surface | None:
    """Something that closes on it and will not give way, so that oozing out is its only chance."""
    touching, least = world.tuning.senses.touching, world.tuning.melt.pressing_speed
    driven = (s for s in jelly.surfaces if s.body.body_type == pymunk.Body.KINEMATIC)
    return next((s for s in driven if s.gap < touching and s.velocity.dot(s.normal) > least), None)


def _crack_under(world: World, jelly: Jelly) -> float | None:
    """How far to the right the middle of it lies, if there is one to pour down."""
    tuning, scale = world.tuning.melt, jelly.scale
    if abs(jelly.plan.velocity.dot(jelly.right)) > tuning.skimming_speed:
        return None
    depth = clearance(world, jelly, jelly.centre, jelly.down, world.tuning.senses.reach * scale)
    steepest, flattest = tuning.slope
    by_slope = any(steepest < s.normal.dot(jelly.up) < flattest for s in jelly.surfaces)
    if by_slope and depth < tuning.slope_depth * scale:
        return None
    below = min(depth - tuning.probe_clearance * scale, tuning.probe_depth * math.sqrt(scale))
    middle = _middle_of_gap(world, jelly, jelly.centre + jelly.down * below)
    if middle is None and jelly.size > 1 and jelly.pour:  # it is longer than a thin floor is deep
        return _middle_of_gap(world, jelly, jelly.centre)
    return middle


def _middle_of_gap(world: World, jelly: Jelly, probe: Vec2d) -> float | None:
    widest = world.tuning.melt.crack_width * jelly.scale
    left, right = (clearance(world, jelly, probe, jelly.right * side, widest) for side in (-1, 1))
    fits = jelly.size == 1 or left + right > 2 * jelly.body.tuning.melted_core_radius
    return (right - left) / 2 if fits and left + right < widest else None


def _hang(jelly: Jelly, tuning: MeltTuning) -> float:
    """From 0 to 1, by how far either of its ends has drooped under its floor."""
    body, floor = jelly.body, jelly.support
    if jelly.wet or jelly.pour or not (tuning.drawn_out and floor):
        return 0.0
    ends = body.leading_bead(floor.forward), body.leading_bead(-floor.forward)
    droop = max((floor.point - end).dot(floor.normal) for end in ends) + body.bead_radius
    return max(0.0, min(1.0, droop / tuning.full_hang))


def _form(jelly: Jelly, tuning: MeltTuning) -> Form:
    long, thin = tuning.puddle
    long *= 1 + tuning.drawn_out * jelly.hang
    thin *= 1 + tuning.heaped * jelly.hang
    thin /= math.sqrt(jelly.scale)  # as with any liquid, more of it makes a puddle hardly deeper
    length = long + (thin - long) * jelly.pour
    thickness = thin + (long - thin) * jelly.pour
    floor = None if jelly.pour or jelly.stuck else jelly.support
    lies_along = floor.forward if floor else jelly.right
    axis = jelly.body.form.axis
    if axis.dot(lies_along) < 0:
        lies_along = -lies_along
    axis = axis.interpolate_to(lies_along, tuning.turning).normalized()
    lying, hanging = tuning.slack
    slack = (lying + (hanging - lying) * jelly.hang) * jelly.melt
    shares = 1 + (length - 1) * jelly.melt, 1 + (thickness - 1) * jelly.melt
    return Form(*shares, axis, jelly.melt, slack)
