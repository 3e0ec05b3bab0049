"""The shape that a jelly's muscles ask for. Its beads get there by their own springs, or do not.

A posture has no net force, so it changes how the jelly looks and fits, and not how it steers.
"""

import itertools

from pymunk import Vec2d

from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly, Peel, Surface
from game.sim.softbody.outline import UPRIGHT, Posture
from game.sim.tuning import TICK
from game.sim.tuning.body import PostureTuning
from game.sim.tuning.moves import MoveTuning
from game.sim.vines.state import Grip
from game.sim.world import World


def pose(world: World, jelly: Jelly) -> None:
    tuning = world.tuning.posture
    if tuning is None:
        return
    _brace_at_gaps(jelly, tuning)
    is_shoving = _is_shoving(world, jelly, tuning)
    _set_tone(jelly, is_shoving, tuning)
    jelly.squashed_ticks = max(0, jelly.squashed_ticks - 1)
    if not jelly.stuck:
        jelly.drip = 0.0
    if jelly.peel and not jelly.stuck:
        jelly.peel.ticks += 1
        jelly.peel = jelly.peel if jelly.peel.ticks < tuning.peel_ticks else None
    jelly.body.posture = _posture(jelly, is_shoving, tuning, world.tuning.moves)


def _posture(jelly: Jelly, is_shoving: bool, tuning: PostureTuning, moves: MoveTuning) -> Posture:
    support = jelly.support
    if jelly.melt or jelly.is_by_tip or jelly.is_at_brink:
        return UPRIGHT  # tense, it would take up a posture to the full
    if jelly.squashed_ticks:
        return Posture(*jelly.up, tuning.squashed)
    if support and jelly.bond and jelly.bond.is_dangling:
        return _linked(jelly, support.normal, tuning)
    if support and jelly.stuck:
        return _hanging(jelly, support, tuning, moves)
    if support and is_shoving:
        return Posture(*support.normal, tuning.shoving_crouch)
    if support:
        return _lolloping(jelly, support, tuning, moves)
    if jelly.grip:
        return _dangling(jelly, jelly.grip, tuning, moves)
    if jelly.peel:
        return _peeling(jelly, jelly.peel, tuning)
    return _flying(jelly, tuning)


def _brace_at_gaps(jelly: Jelly, tuning: PostureTuning) -> None:
    """A core that is too big for a gap is too big for a deep squash, so it swells only by one."""
    share = 1 + (tuning.draped_core - 1) * jelly.hang if jelly.melted else tuning.open_core
    if len(jelly.surfaces) > 1:
        soon = jelly.centre + jelly.plan.velocity * TICK
        ways = [(soon - surface.point).normalized() for surface in jelly.surfaces]
        if any(a.dot(b) < tuning.hemming for a, b in itertools.combinations(ways, 2)):
            share = 1.0
    if share != jelly.body.bracing:
        jelly.body.brace(share)


def _is_shoving(world: World, jelly: Jelly, tuning: PostureTuning) -> bool:
    heading = jelly.right * jelly.command.x
    return not jelly.melt and any(
        surface.gap < tuning.shoving_gap and surface.normal.dot(heading) < 0
        for surface in jelly.surfaces
        if surface.body in world.loose.by_body or (surface.soft and surface.soft.is_free)
    )


def _set_tone(jelly: Jelly, is_shoving: bool, tuning: PostureTuning) -> None:
    """It tenses to shove, jostle or round a tip, steadies itself, and never spins out of shape."""
    body = jelly.body
    in_crowd = tuning.crowd_tension * bool(jelly.jostled_ticks)
    if not jelly.melt and any(friend.gap < tuning.shoving_gap for friend in jelly.friends):
        in_crowd = tuning.friend_tension
    in_crowd += tuning.bearing_tension * min(jelly.load, tuning.most_borne) * jelly.scale
    body.tension = (tuning.shoving_tension if is_shoving else in_crowd) / jelly.scale
    if jelly.is_by_tip and not jelly.melt:
        body.tension = tuning.tip_tension
    elif jelly.is_at_brink and not jelly.melt:
        body.tension = tuning.brink_tension / jelly.scale
    if jelly.load:
        body.steadying, jelly.wobble = tuning.bearing_steadying, 0.0
    elif (jelly.grip and not jelly.support) or jelly.bond:
        body.steadying = tuning.dangling_steadying
    elif (jelly.support or jelly.afloat) and not jelly.command.x:
        jelly.wobble = max(0.0, jelly.wobble - 1 / tuning.wobble_ticks)
        body.steadying = 0.0 if jelly.wobble else tuning.steadying
    else:
        least, most = tuning.wobbling_speeds
        speed = (jelly.velocity - jelly.carried_velocity).length
        jelly.wobble = max(0.0, min(1.0, (speed - least) / (most - least))) * jelly.scale
        body.steadying = 0.0
    jelly.plan.spin = jelly.plan.spin or 0.0


def _lolloping(jelly: Jelly, floor: Surface, tuning: PostureTuning, moves: MoveTuning) -> Posture:
    """It gathers itself and bounds, leaning into a start and back from a stop."""
    pace = max(-1.0, min(1.0, jelly.pace / moves.run_speed))
    effort = jelly.plan.muscle_acceleration.dot(floor.forward) / moves.run_acceleration
    if not jelly.command.x and abs(jelly.pace) < moves.standing_speed:
        jelly.stride = 0.0
        rising = (jelly.velocity - floor.velocity).dot(floor.normal)
        most = tuning.most_jiggle * jelly.wobble
        jiggle = approach(0.0, rising * tuning.jiggle * jelly.scale, most)
        return Posture(*floor.normal, tuning.standing + jiggle)
    rise, rock = _take_stride(jelly, jelly.pace, tuning)
    lean = pace * (tuning.running_lean + tuning.rock * rock)
    lean += max(-1.0, min(1.0, effort)) * tuning.effort_lean
    return Posture(*floor.normal, tuning.standing + abs(pace) * tuning.bound * rise, lean)


def _hanging(jelly: Jelly, surface: Surface, tuning: PostureTuning, moves: MoveTuning) -> Posture:
    """It oozes into a drip under a ceiling, and sags down a wall."""
    speed = (jelly.plan.velocity - surface.velocity).dot(surface.forward)
    pace = min(1.0, abs(speed) / moves.crawl_speed)
    overhang = max(0.0, surface.normal.dot(jelly.down))
    wanted = overhang * (1 - pace * (1 - tuning.crawling_drip))
    jelly.drip = approach(jelly.drip, wanted, TICK / tuning.drip_seconds)
    jelly.peel = Peel(surface.normal) if surface.normal.dot(jelly.up) < 0.5 else None
    rise, _ = _take_stride(jelly, speed * moves.run_speed / moves.crawl_speed, tuning)
    height = tuning.standing + jelly.drip * tuning.drip_stretch + pace * rise * tuning.bound / 2
    sag = surface.forward.dot(jelly.down) * tuning.wall_sag
    if jelly.burden.dot(surface.normal) > 0:  # it is drawn out toward the friends who hang from it
        drawn = jelly.burden.normalized() + surface.normal * tuning.rooting
        return _tapered(jelly, drawn.normalized(), 1 + tuning.link_stretch, -tuning.link_taper)
    return _tapered(jelly, surface.normal, height, -jelly.drip * tuning.drip_taper, sag)


def _linked(jelly: Jelly, away: Vec2d, tuning: PostureTuning) -> Posture:
    """A drop that hangs by its point from a friend."""
    jelly.peel = Peel(away)
    return _tapered(jelly, away, 1 + tuning.link_stretch, tuning.link_taper)


def _dangling(jelly: Jelly, grip: Grip, tuning: PostureTuning, moves: MoveTuning) -> Posture:
    """A drop that is drawn out along a vine's pull, and inches along it as it climbs."""
    load = (grip.load - jelly.burden / jelly.body.mass) / moves.gravity
    rise, rock = _take_stride(jelly, grip.speed * moves.run_speed / moves.crawl_speed, tuning)
    pace, strain = min(1.0, abs(grip.speed) / moves.crawl_speed), min(load.length, tuning.most_load)
    height = 1 + strain * tuning.dangling_stretch + pace * rise * tuning.bound / 2
    lean = pace * rock * tuning.rock / 2 - jelly.command.x * tuning.pumping_lean
    up = (load + jelly.up / 2).normalized()
    return _tapered(jelly, up, height, -tuning.dangling_taper * min(1.0, strain), lean)


def _peeling(jelly: Jelly, peel: Peel, tuning: PostureTuning) -> Posture:
    """It is drawn out to a point toward what it has let go of."""
    left = 1 - peel.ticks / tuning.peel_ticks
    return _tapered(jelly, peel.normal, 1 + tuning.peel_stretch * left, tuning.peel_taper * left)


def _flying(jelly: Jelly, tuning: PostureTuning) -> Posture:
    """A teardrop, tipped the way that it is going."""
    velocity = (
        jelly.plan.velocity + jelly.plan.muscle_acceleration * TICK
    ) - jelly.carried_velocity
    rising = max(-1.0, min(1.0, velocity.dot(jelly.up) / tuning.full_speed))
    across = max(-1.0, min(1.0, velocity.dot(jelly.right) / tuning.full_speed))
    stretch = rising * (tuning.rising_stretch if rising > 0 else -tuning.falling_stretch)
    lean = across * rising * tuning.flight_lean
    return _tapered(jelly, jelly.up, 1 + stretch, rising * tuning.flight_taper, lean)


def _tapered(jelly: Jelly, up: Vec2d, height: float, taper: float, lean: float = 0.0) -> Posture:
    """`taper` is the share by which its top is wider than its middle."""
    return Posture(up.x, up.y, height, lean, taper / jelly.body.ring_radius)


def _take_stride(jelly: Jelly, speed: float, tuning: PostureTuning) -> tuple[float, float]:
    """Move on through the lollop. Returns two waves from -1 to 1, a quarter of a stride apart."""
    jelly.stride = (jelly.stride + abs(speed) * TICK / (tuning.stride * jelly.scale)) % 1
    return _wave(jelly.stride), _wave((jelly.stride + 0.75) % 1)


def _wave(turn: float) -> float:
    """Near enough a sine, and the same to the bit on every system."""
    half = 1 - 2 * turn
    return 4 * half * (1 - abs(half))
