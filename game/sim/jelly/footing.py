"""Which surface holds the jelly, and how it stays on through bends and over crests."""

import math

from pymunk import Vec2d

from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.jelly.senses import TOUCHING
from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK, MoveTuning
from game.sim.world import World

_STEEPEST_FLOOR = 0.62  # cosine of 52 degrees: ramps count, with a margin for their corners
_SLOPE_GAP = 0.7  # tiles; a slope may fall this far from the skin and still count as underfoot
_SOFTEST_LANDING = 3.0  # tiles/s
_SLAM_SPEED = 19.0
_SHARP_DIP = 0.5  # sine of 30 degrees
_SPEED_MEMORY = 0.5  # tiles/s that `recent_speed` forgets each tick
_RAMP_LAUNCH = 1.25  # times run speed; any faster, and the top of a ramp is a take-off


def find_support(world: World, command: Command) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    before, was_stuck = jelly.support, jelly.stuck
    jelly.regrip_wait = max(0, jelly.regrip_wait - 1)
    speed = jelly.velocity.length
    jelly.recent_speed = min(max(speed, jelly.recent_speed - _SPEED_MEMORY), speed * 1.6)
    grip = _grip(jelly, moves) if command.stick and not command.melt else None
    jelly.stuck = grip is not None
    jelly.support = support = grip or _floor(jelly)

    if support is None:
        jelly.ticks_unsupported += 1
        if jelly.ticks_unsupported > moves.coyote_ticks:
            jelly.last_support = None
        return
    if before is None:
        impact = (support.velocity - jelly.velocity_before).dot(support.normal)
        if impact > _SOFTEST_LANDING:
            world.emit(EventKind.LAND, support.point, impact / moves.top_fall_speed)
        if jelly.melted and impact > _SLAM_SPEED:
            world.emit(EventKind.SLAM, support.point)
    elif jelly.stuck == was_stuck:
        _follow_bend(jelly, before, support, moves)
    if jelly.stuck and not was_stuck:
        world.emit(EventKind.STICK, support.point)
    jelly.last_support, jelly.ticks_unsupported, jelly.leap = support, 0, None
    jelly.frame, jelly.hopping = support.velocity, True


def _grip(jelly: Jelly, moves: MoveTuning) -> Surface | None:
    if jelly.regrip_wait:
        return None
    reach = moves.stick_reach * (2 if jelly.stuck else 1)
    near = [s for s in jelly.surfaces if s.gap < reach and not s.slick]
    if jelly.leap:  # not the floor that it has just jumped from
        near = [s for s in near if s.normal.dot(jelly.up) < _STEEPEST_FLOOR]
    return _choose(jelly, near)


def _floor(jelly: Jelly) -> Surface | None:
    if jelly.leap or jelly.corking or jelly.gravity.dot(jelly.down) < 0:
        return None
    reach = _SLOPE_GAP if jelly.support and jelly.ground_below and jelly.wet < 0.4 else TOUCHING
    floors = [s for s in jelly.surfaces if s.normal.dot(jelly.up) > _STEEPEST_FLOOR]
    return _choose(jelly, [s for s in floors if s.gap < reach])


def _choose(jelly: Jelly, candidates: list[Surface]) -> Surface | None:
    """In an inner corner, the surface that the jelly is heading onto; otherwise the nearest."""
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    nearest = min(s.gap for s in candidates)
    reach = max(nearest, 0.0) + TOUCHING
    # One tick early, so that the speed is turned before the new surface can absorb it.
    touched = [
        s for s in candidates if s.gap + min(0.0, jelly.velocity.dot(s.normal)) * TICK < reach
    ]
    held = jelly.support or touched[0]
    current = max(touched, key=lambda s: s.normal.dot(held.normal))
    sense = jelly.crawl.sense if jelly.stuck else jelly.velocity.dot(current.forward)
    ahead = [s for s in touched if s.normal.dot(current.forward) * sense < -0.3]
    return ahead[0] if ahead else current


def cushion_impacts(world: World) -> None:
    """Take the worst off a hit just before it lands, so that no bead is driven into the ground."""
    jelly, most = world.jelly, world.tuning.body.hardest_impact
    for surface in jelly.surfaces:
        closing = (surface.velocity - jelly.velocity).dot(surface.normal)
        if closing > most and surface.gap < closing * TICK:
            _redirect(jelly, surface.normal * (closing - most))


def _follow_bend(jelly: Jelly, before: Surface, now: Surface, moves: MoveTuning) -> None:
    """Turn the jelly's speed with the ground, so that a bend neither slows it nor throws it."""
    relative = jelly.velocity - now.velocity
    speed = relative.dot(before.forward)
    bend = (now.forward - before.forward) * speed
    fast = abs(speed) > moves.run_speed * _RAMP_LAUNCH
    launching = fast and relative.dot(jelly.up) > 1 and not jelly.planet
    holds_on = jelly.stuck or (
        jelly.ground_below
        and not ((jelly.melted and not jelly.planet) or launching or jelly.wet > 0.3)
    )
    if bend.dot(before.normal) > abs(speed) * _SHARP_DIP:
        # The leading edge met the new surface first and has already cost some speed.
        pace = jelly.recent_speed - now.velocity.length if abs(speed) > 4 else 0.0
        _redirect(jelly, now.forward * math.copysign(max(pace, abs(speed)), speed) - relative)
    elif holds_on and not (jelly.planet and now.body is jelly.planet.body):  # that has its tether
        _redirect(jelly, bend)
    parting = (jelly.velocity - now.velocity).dot(now.normal)
    if holds_on and parting > 0 and now.gap > 0.02:
        jelly.pull -= now.normal * min(parting / TICK, moves.hug)


def _redirect(jelly: Jelly, change: Vec2d) -> None:
    """Change the velocity over this tick, and let later moves plan from the result."""
    jelly.swerve += change / TICK
    jelly.velocity += change
