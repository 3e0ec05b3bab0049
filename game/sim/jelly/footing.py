"""Which surface holds a jelly, and how it stays on through bends and over crests."""

import itertools
import math

from game.sim.events import EventKind
from game.sim.friends.feeling import friend_underfoot, hold_among_friends
from game.sim.jelly import riding
from game.sim.jelly.senses import is_touching
from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK, Tuning
from game.sim.tuning.moves import SenseTuning
from game.sim.world import World


def find_support(world: World, jelly: Jelly) -> None:
    moves, senses, command = world.tuning.moves, world.tuning.senses, jelly.command
    before, was_stuck = jelly.support, jelly.stuck
    jelly.unstuck_ticks = max(0, jelly.unstuck_ticks - 1)
    speed = jelly.velocity.length
    remembered = max(speed, jelly.recent_speed - senses.speed_memory)
    jelly.recent_speed = min(remembered, speed * senses.most_remembered)
    may_stick = command.stick and not (jelly.grip or jelly.unstuck_ticks or command.melt)
    stuck_to = _surface_to_stick_to(jelly, world.tuning) if may_stick else None
    if may_stick and jelly.friends:
        stuck_to = hold_among_friends(world, jelly, stuck_to)
    jelly.stuck = stuck_to is not None
    jelly.support = support = stuck_to or _floor(world, jelly, may_ride=not was_stuck)

    if support is None:
        riding.note_plunge(jelly, world.tuning)
        jelly.ticks_unsupported += 1
        if jelly.ticks_unsupported > moves.coyote_ticks:
            jelly.last_support = None
        return
    if before is None:
        _land(world, jelly, support)
    elif not (before.friend or support.friend):
        _stay_on(jelly, before, support, was_stuck, world.tuning)
    if jelly.stuck and (not was_stuck or (before and before.friend is not support.friend)):
        world.emit(EventKind.STICK, jelly, support.point)
    jelly.last_support, jelly.ticks_unsupported, jelly.leap = support, 0, None
    jelly.carried_velocity, jelly.hopping, jelly.plunge = support.steady_velocity, True, 0.0
    if not jelly.is_held_up:  # or two in the air could jump off each other for ever
        jelly.last_support = None


def _land(world: World, jelly: Jelly, support: Surface) -> None:
    moves, senses = world.tuning.moves, world.tuning.senses
    impact = (support.steady_velocity - jelly.body.velocity_before).dot(support.normal)
    if impact > senses.softest_landing:
        world.emit(EventKind.LAND, jelly, support.point, impact / moves.top_fall_speed)
    if jelly.melted and impact > senses.slam_speed:
        world.emit(EventKind.SLAM, jelly, support.point)
    if support.edge and support.edge.is_dip:
        riding.swoop(jelly, support, world.tuning)


def _stay_on(jelly: Jelly, before: Surface, now: Surface, was_stuck: bool, tuning: Tuning) -> None:
    if not (jelly.stuck or was_stuck) and riding.is_same_curve(before, now, tuning):
        riding.follow_curve(jelly, before, now, tuning)
    elif jelly.stuck == was_stuck:
        _follow_bend(jelly, before, now, tuning)


def _surface_to_stick_to(jelly: Jelly, tuning: Tuning) -> Surface | None:
    reach = tuning.moves.stick_reach * (2 if jelly.stuck else 1)
    near = [s for s in jelly.surfaces if s.gap < reach and not s.slick]
    if jelly.leap:  # not the floor that it has just jumped from
        near = [s for s in near if s.normal.dot(jelly.up) < tuning.senses.steepest_floor]
    return _choose(jelly, near, tuning.senses)


def _floor(world: World, jelly: Jelly, may_ride: bool) -> Surface | None:
    senses = world.tuning.senses
    if jelly.leap or jelly.corking or jelly.gravity.dot(jelly.down) < 0:
        return None
    is_on_slope = jelly.support and jelly.ground_below and jelly.wet < senses.slope_wetness
    reach = senses.slope_gap * jelly.scale if is_on_slope else senses.touching
    floors = [s for s in jelly.surfaces if s.normal.dot(jelly.up) > senses.steepest_floor]
    floor = _choose(jelly, [s for s in floors if s.gap < reach], senses)
    floor = floor or (riding.find_bank(jelly, world.tuning) if may_ride else None)
    passing = floor or next(iter(jelly.surfaces), None)
    if passing and riding.is_at_lip(jelly, jelly.support, passing, world.tuning):
        if jelly.support and may_ride:
            riding.take_off(jelly, jelly.support, world.tuning)
        floor = None
    floor = floor or _wedge(jelly, senses) or _jelly_underfoot(world, jelly)
    if jelly.friends and not (floor and floor.gap < senses.touching):  # which may be under them
        return friend_underfoot(world, jelly) or floor
    return floor


def _wedge(jelly: Jelly, senses: SenseTuning) -> Surface | None:
    """Slumped into a gap that is too narrow for it, it stands on both edges as on one floor."""
    if jelly.melted or len(jelly.surfaces) < 2:
        return None
    edges = (s for s in jelly.surfaces if s.gap < senses.touching and s.normal.dot(jelly.up) > 0.05)
    for a, b in itertools.combinations(edges, 2):
        are_either_side = a.normal.dot(jelly.right) * b.normal.dot(jelly.right) < 0
        if are_either_side and (a.point - b.point).length < senses.wedge_width * jelly.scale:
            point = (a.point + b.point) / 2
            height = (jelly.centre - point).dot(jelly.up)
            return Surface(point, jelly.up, height, a.gap, a.velocity, a.body, a.slick)
    return None


def _jelly_underfoot(world: World, jelly: Jelly) -> Surface | None:
    """One that is itself held up, or two in the air could climb each other for ever."""
    senses, up = world.tuning.senses, jelly.up
    for other in world.jellies if jelly.jostled_ticks else ():
        if other is jelly or not (other.support or other.afloat) or not other.alive:
            continue
        if other.span or not other.is_held_up or any(s.friend is other for s in jelly.friends):
            continue
        offset = jelly.centre - other.centre
        is_above = offset.dot(up) > offset.length * senses.stacking
        if is_above and is_touching(jelly, other, senses.touching):
            height = (jelly.centre - jelly.body.leading_bead(-up)).dot(up) + jelly.body.bead_radius
            point, ground = jelly.centre - up * height, world.physics.ground
            # It moves with what bears them both, so that a tower that runs does not shear.
            return Surface(point, up, height, 0.0, other.carried_velocity, ground, slick=False)
    return None


def _choose(jelly: Jelly, candidates: list[Surface], senses: SenseTuning) -> Surface | None:
    """In an inner corner, the surface that the jelly is heading onto; otherwise the nearest."""
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    nearest = min(s.gap for s in candidates)
    reach = max(nearest, 0.0) + senses.touching
    # One tick early, so that the speed is turned before the new surface can absorb it.
    heading = jelly.velocity
    touched = [s for s in candidates if s.gap + min(0.0, heading.dot(s.normal)) * TICK < reach]
    held = jelly.support or touched[0]
    current = max(touched, key=lambda s: s.normal.dot(held.normal))
    sense = jelly.crawl.direction if jelly.stuck else jelly.velocity.dot(current.forward)
    ahead = [s for s in touched if s.normal.dot(current.forward) * sense < senses.blocking]
    return ahead[0] if ahead else current


def _follow_bend(jelly: Jelly, before: Surface, now: Surface, tuning: Tuning) -> None:
    """Turn the jelly's speed with the ground, so that a bend neither slows it nor throws it."""
    senses, plan = tuning.senses, jelly.plan
    if now.normal == before.normal and now.gap <= senses.hug_gap:
        return
    relative = jelly.velocity - now.velocity
    speed = relative.dot(before.forward)
    bend = (now.forward - before.forward) * speed
    fast = abs(speed) > tuning.moves.run_speed * senses.ramp_launch
    launching = fast and relative.dot(jelly.up) > senses.ramp_launch_rise and not jelly.planet
    flies = (jelly.melted and not jelly.planet) or launching or jelly.wet > senses.hug_wetness
    holds_on = jelly.stuck or (jelly.ground_below and not flies)
    if bend.dot(before.normal) > abs(speed) * senses.sharp_dip:
        # The leading edge met the new surface first and has already cost some speed.
        pace = jelly.recent_speed - now.velocity.length if abs(speed) > senses.dip_speed else 0.0
        plan.correct_course(now.forward * math.copysign(max(pace, abs(speed)), speed) - relative)
    elif holds_on and not (jelly.planet and now.body is jelly.planet.body):  # that has its tether
        plan.correct_course(bend)
    parting = (plan.velocity - now.velocity).dot(now.normal)
    if holds_on and parting > 0 and now.gap > senses.hug_gap:
        plan.even_acceleration -= now.normal * min(parting / TICK, tuning.moves.hug)
