"""Riding a curve: up banks too steep to stand on, round loops, over crests and off lips.

A soft body ploughs into a dip nose first, and would spend its speed on being bent. So on a curve it
is given back the pace that it had, and only gravity and its own effort change that.
"""

import math

from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK, Tuning


def is_same_curve(before: Surface | None, now: Surface, tuning: Tuning) -> bool:
    """With no corner between them."""
    least = tuning.senses.same_curve
    is_smooth = now.is_chain and now.bend > least
    return bool(before and before.is_chain and is_smooth and now.normal.dot(before.normal) > least)


def is_bank(jelly: Jelly, surface: Surface, tuning: Tuning) -> bool:
    return surface.is_chain and surface.normal.dot(jelly.up) <= tuning.senses.steepest_floor


def find_bank(jelly: Jelly, tuning: Tuning) -> Surface | None:
    """Ground too steep to stand on, that it rides. Overhead, only its speed keeps it there."""
    before, curves = jelly.support, tuning.curves
    if jelly.wet > tuning.senses.slope_wetness:
        return None
    if before is None:  # or steering in the air could hold it there, with nothing to jump from
        touched = (s for s in jelly.surfaces if s.is_chain and s.gap < tuning.senses.touching)
        slopes = (s for s in touched if s.normal.dot(jelly.up) > tuning.moves.wall_jump_slope)
        return next((s for s in slopes if s.bend > tuning.senses.same_curve), None)
    for surface in jelly.surfaces:
        if is_same_curve(before, surface, tuning) and surface.gap < curves.riding_gap * jelly.scale:
            is_sheer = surface.normal.dot(jelly.up) < curves.sheer
            is_falling_away = is_sheer and _turn(jelly, before, surface) < -curves.straight
            return None if is_falling_away or _is_too_slow(jelly, surface, tuning) else surface
    return None


def is_at_lip(jelly: Jelly, before: Surface | None, now: Surface, tuning: Tuning) -> bool:
    """Whether the ground falls away too sharply to be followed, so that it flies on."""
    curves, senses, velocity = tuning.curves, tuning.senses, jelly.velocity
    if not now.edge or jelly.planet or velocity.length < senses.dip_speed:
        return False
    if now.bend < curves.lip or now.edge.is_tip:
        is_clear = now.edge.is_tip or velocity.dot(now.normal) > -curves.squashing_speed
        return is_clear and velocity.dot(jelly.up) > senses.ramp_launch_rise
    if before is None or not is_same_curve(before, now, tuning):
        return False
    return -_turn(jelly, before, now) * velocity.length / TICK > curves.strongest_hold


def take_off(jelly: Jelly, ramp: Surface, tuning: Tuning) -> None:
    """Straight along it, though its nose has begun to droop over the lip."""
    change = ramp.forward * jelly.pace - jelly.velocity
    if change.length < tuning.curves.most_given_back * TICK:
        jelly.plan.correct_course(change)


def follow_curve(jelly: Jelly, before: Surface, now: Surface, tuning: Tuning) -> None:
    curves, plan = tuning.curves, jelly.plan
    turn, speed = _turn(jelly, before, now), jelly.velocity.dot(now.forward)
    swerve, parting = abs(turn * speed), jelly.velocity.dot(now.normal)
    is_upright = now.normal.dot(jelly.up) > curves.sheer
    if turn > 0:  # it is turned by the ground itself, but not so hard as to be flattened
        plan.correct_course(now.normal * max(0.0, min(swerve, -parting - curves.squashing_speed)))
    elif is_upright and (jelly.planet or not jelly.melted) and not jelly.wet:
        plan.correct_course(now.normal * -swerve)
        if parting > swerve and now.gap > tuning.senses.hug_gap:
            plan.even_acceleration -= now.normal * min((parting - swerve) / TICK, tuning.moves.hug)
    pace = math.copysign(min(abs(jelly.pace), curves.top_speed), jelly.pace)
    if jelly.melted:  # its pace went by the slope at the tick's start; alone, that feeds it energy
        missed = jelly.gravity.dot(now.forward - before.forward) / 2
        pace += missed * tuning.moves.melted_weight * TICK
    if abs(pace) > tuning.senses.dip_speed and not _is_hindered(jelly, now, tuning):
        most = curves.most_given_back * TICK
        plan.correct_course(now.forward * max(-most, min(most, pace - speed)))


def note_plunge(jelly: Jelly, tuning: Tuning) -> None:
    """Call in each tick that it is in the air."""
    work = jelly.gravity.dot(jelly.velocity) * tuning.moves.melted_weight * TICK
    squared = max(jelly.velocity.dot(jelly.velocity), jelly.plunge * jelly.plunge + 2 * work)
    if jelly.wet:
        jelly.plunge = 0.0
    elif jelly.melted:
        jelly.plunge = math.sqrt(squared)
    else:  # an ordinary jump must land where it is aimed
        speed = jelly.velocity.length
        jelly.plunge = speed if speed > tuning.curves.firm_swoop else 0.0


def swoop(jelly: Jelly, dip: Surface, tuning: Tuning) -> None:
    """A fall into a dip is turned along it, unless it meets it nearly head on."""
    speed, curves = jelly.velocity.dot(dip.forward), tuning.curves
    share = min(1.0, abs(speed) / (jelly.velocity.length * curves.swooping or 1.0))
    gain = min(jelly.plunge, curves.top_speed) * share - abs(speed)
    if gain > 0 and speed * dip.forward.dot(jelly.up) < abs(speed) * curves.sheer:
        sinking = max(0.0, -jelly.velocity.dot(dip.normal) - curves.squashing_speed)
        turned = dip.forward * math.copysign(gain, speed) + dip.normal * sinking * share
        jelly.plan.correct_course(turned)


def coast_on_bank(jelly: Jelly, bank: Surface, tuning: Tuning) -> None:
    """It has no grip to run with, but climbs as lightly as on a floor while it is steered on."""
    moves, speed = tuning.moves, jelly.plan.velocity.dot(bank.forward)
    slope = jelly.gravity.dot(bank.forward)
    is_pushing_on = slope * speed < 0 < jelly.command.x * speed
    felt = slope * moves.downhill_gain if is_pushing_on else slope
    jelly.plan.even_acceleration += bank.forward * (felt - slope)
    jelly.plan.spin, jelly.pace = -speed / jelly.body.ring_radius, speed + felt * TICK


def _turn(jelly: Jelly, before: Surface, now: Surface) -> float:
    """Since the last tick, in radians: positive in a dip, and negative over a crest."""
    turn: float = now.forward.dot(before.normal)
    return turn if jelly.velocity.dot(before.forward) > 0 else -turn


def _is_too_slow(jelly: Jelly, surface: Surface, tuning: Tuning) -> bool:
    """To stay on an overhang."""
    is_overhead = surface.normal.dot(jelly.up) < -tuning.curves.sheer
    return is_overhead and surface.gap > tuning.senses.touching * 2 * jelly.scale


def _is_hindered(jelly: Jelly, ground: Surface, tuning: Tuning) -> bool:
    """By anything that it is right to lose speed to."""
    return bool(jelly.wet or jelly.jostled_ticks or jelly.pour) or any(
        surface.gap < tuning.curves.riding_gap
        and not (surface.is_chain and surface.normal.dot(ground.normal) > tuning.curves.same_dip)
        for surface in jelly.surfaces
    )
