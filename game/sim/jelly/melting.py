"""Melting: flat, slick and heavy, and thin enough to pour down a crack."""

import math

import pymunk

from game.sim.events import EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.senses import clearance, room_between
from game.sim.jelly.state import Jelly
from game.sim.physics.sums import ordered_sum
from game.sim.softbody.outline import Form
from game.sim.tuning import TICK, MeltTuning
from game.sim.world import World


def melt(world: World, jelly: Jelly) -> None:
    tuning, held, plan = world.tuning.melt, jelly.command.melt, jelly.plan
    if held and not jelly.previous_command.melt:
        world.emit(EventKind.MELT, jelly, jelly.centre)
    pinched = room_between(world, jelly.surfaces) < tuning.firm_room * jelly.scale
    liquid = held or (pinched and (jelly.melted or _is_being_pressed(world, jelly)))
    if not (liquid or jelly.melt):
        return
    jelly.melt = approach(jelly.melt, float(liquid), TICK / tuning.melt_seconds)
    pouring = liquid and _is_over_crack(world, jelly)
    jelly.pour = approach(jelly.pour, float(pouring), TICK / tuning.pour_seconds)
    hang = approach(jelly.hang, _hang(jelly, tuning), TICK / tuning.hang_seconds)
    jelly.hang = min(hang, jelly.melt)
    if pouring:
        sideways = (plan.velocity + plan.muscle_acceleration * TICK).dot(jelly.right)
        plan.muscle_acceleration -= jelly.right * approach(0.0, sideways / TICK, tuning.crack_drag)
    if held:
        extra_weight = (world.tuning.moves.melted_weight - 1) * jelly.melt
        plan.even_acceleration += jelly.gravity * extra_weight
    jelly.body.set_form(_form(jelly, tuning))
    plan.spin = 0.0


def _is_being_pressed(world: World, jelly: Jelly) -> bool:
    """By something that will not give way, so that oozing out is its only chance."""
    touching, least = world.tuning.senses.touching, world.tuning.melt.pressing_speed
    driven = (s for s in jelly.surfaces if s.body.body_type == pymunk.Body.KINEMATIC)
    return any(s.gap < touching and s.velocity.dot(s.normal) > least for s in driven)


def _is_over_crack(world: World, jelly: Jelly) -> bool:
    tuning, scale = world.tuning.melt, jelly.scale
    if abs(jelly.plan.velocity.dot(jelly.right)) > tuning.skimming_speed:
        return False
    depth = clearance(world, jelly, jelly.centre, jelly.down, world.tuning.senses.reach * scale)
    below = min(depth - tuning.probe_clearance * scale, tuning.probe_depth * scale)
    probe, widest = jelly.centre + jelly.down * below, tuning.crack_width * scale
    width = ordered_sum(
        clearance(world, jelly, probe, jelly.right * side, widest) for side in (-1, 1)
    )
    steepest, flattest = tuning.slope
    by_slope = any(steepest < s.normal.dot(jelly.up) < flattest for s in jelly.surfaces)
    fits = jelly.size == 1 or width > 2 * jelly.body.tuning.melted_core_radius
    return fits and width < widest and not (by_slope and depth < tuning.slope_depth * scale)


def _hang(jelly: Jelly, tuning: MeltTuning) -> float:
    if jelly.wet or not (tuning.drawn_out and (floor := jelly.support)):
        return 0.0
    lowest = jelly.body.leading_bead(-floor.normal) - floor.normal * jelly.body.bead_radius
    return max(0.0, min(1.0, (floor.point - lowest).dot(floor.normal) / tuning.full_hang))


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
