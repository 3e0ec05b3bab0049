"""What a jelly does on a vine: it climbs, slides, pumps the swing, and gets ready to leap.

The vine's own pull comes after all the moves, in `vines.bearing`.
"""

import math

from pymunk import Vec2d

from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly, Surface
from game.sim.tuning import TICK
from game.sim.tuning.vines import VineTuning
from game.sim.vines.bearing import hand_of
from game.sim.vines.state import Grip
from game.sim.world import World


def swing(world: World, jelly: Jelly) -> None:
    if (grip := jelly.grip) is None:
        return
    _climb(world, jelly, grip)
    if jelly.support:
        return
    carried = grip.vine.velocity_at(grip.vine.root, world.tick)
    velocity = jelly.plan.velocity - carried
    if grip.vine.spec.is_slung:
        _steady(world, jelly, grip, velocity)
        swinging = Vec2d(0.0, 0.0)
    else:
        offset = hand_of(world, jelly) - grip.pivot
        way = offset.normalized()
        _hold_place(world, jelly, grip, way, velocity.dot(way))
        pump(world, jelly, world.tuning.vines, jelly.command.x, offset, way.cross(velocity))
        swinging = way.perpendicular() * way.cross(velocity)
    offer_leap(world, jelly, carried, swinging)


def climbing_way(world: World, jelly: Jelly, grip: Grip) -> float:
    """From -1, at full speed toward the root, to 1."""
    moves, vine, command = world.tuning.moves, grip.vine, jelly.command
    if not vine.spec.is_slung:
        return -command.y if abs(command.y) > moves.tilt_along else 0.0
    asked = jelly.right * command.x + jelly.up * command.y
    toward = asked.normalized().dot((vine.tip - vine.root).normalized())
    if abs(toward) > moves.tilt_along:
        return math.copysign(min(1.0, asked.length), toward)
    for way, end in ((-1.0, vine.root), (1.0, vine.tip)):  # up the steep part of a deep sag
        is_nearer = (grip.along - vine.rope.length / 2) * way > 0
        if is_nearer and asked.dot((end - jelly.centre).normalized()) > moves.corner_along:
            return way
    return 0.0


def _climb(world: World, jelly: Jelly, grip: Grip) -> None:
    tuning, vine = world.tuning.vines, grip.vine
    wanted = climbing_way(world, jelly, grip) * world.tuning.moves.crawl_speed
    if jelly.command.melt:
        wanted = tuning.slide_speed
    elif wanted > 0 and not vine.spec.is_slung:
        wanted *= tuning.descent
    rate = tuning.climb_acceleration if wanted else tuning.climb_brake
    grip.speed = approach(grip.speed, wanted, rate * TICK)
    toward_root, toward_end = grip.slack
    # Nothing is gained by hauling on a jelly that is held back, or paying out to one held up.
    is_held_back = (toward_root if grip.speed < 0 else toward_end) < -tuning.most_stretch
    is_held_up = grip.speed > 0 and toward_root > tuning.most_slack and not vine.spec.is_slung
    along = grip.along + (0.0 if is_held_back or is_held_up else grip.speed * TICK)
    if not vine.spec.is_slung and grip.speed <= 0 and (grip.speed or not jelly.support):
        along -= min(max(0.0, toward_root - tuning.most_stretch), tuning.reel_speed * TICK)
    farthest = max(grip.along, vine.rope.length - tuning.end_gap * vine.spec.is_slung)
    grip.along = max(tuning.end_gap, min(along, farthest))
    if grip.along != along and not jelly.command.melt:
        grip.speed = 0.0


def _hold_place(world: World, jelly: Jelly, grip: Grip, way: Vec2d, outward: float) -> None:
    """A vine only pulls, so this stops it from coasting up one, or floating up."""
    tuning, plan = world.tuning.vines, jelly.plan
    if way.dot(jelly.down) > 0 or jelly.gravity.length < world.tuning.orbit.least_pull:
        coming = outward + (jelly.gravity + plan.even_acceleration).dot(way) * TICK
        most = tuning.climb_brake + max(0.0, -plan.even_acceleration.dot(way))
        plan.even_acceleration += way * max(0.0, min((grip.speed - coming) / TICK, most))


def pump(
    world: World, jelly: Jelly, tuning: VineTuning, tilt: float, offset: Vec2d, speed: float
) -> None:
    """`speed` is counter-clockwise, which under the pivot is to the right."""
    radius = max(offset.length, tuning.end_gap)
    weight = max(jelly.gravity.length, world.tuning.orbit.hop_pull)
    # The height over the bottom of the swing at which it would turn back, and the most allowed.
    peak = radius + offset.dot(jelly.up) + speed * speed / (2 * weight)
    limit = min(radius * tuning.highest_share, tuning.highest_swing)
    push = tilt * tuning.pump * weight * min(1.0, radius / tuning.short_swing)
    if push * speed > 0:
        push *= max(0.0, min(1.0, (limit - peak) / (limit * tuning.pump_fading)))
    drag = tuning.drag + tuning.settling / (1 + peak / tuning.settled_height) * (not tilt)
    drag += tuning.excess_drag * max(0.0, min(1.0, peak / limit - 1))
    drag += tuning.short_drag * max(0.0, 1 - radius / tuning.short_swing)
    climbing = max(0.0, -jelly.grip.speed) if jelly.grip else 0.0
    drag += climbing / radius * tuning.climbing_drag  # or it would whirl as it rose
    drag += world.tuning.swim.drag * jelly.wet
    across = offset.perpendicular_normal()
    jelly.plan.muscle_acceleration += across * push
    jelly.plan.even_acceleration -= across * (speed * drag / (1 + drag * TICK))


def _steady(world: World, jelly: Jelly, grip: Grip, velocity: Vec2d) -> None:
    """On a slung vine it goes as it climbs, and does not swing."""
    vine, tuning = grip.vine, world.tuning.vines
    chord = (vine.tip - vine.root).normalized()
    change = grip.speed - velocity.dot(chord)
    jelly.plan.muscle_acceleration += chord * (change * tuning.slung_steadying)


def offer_leap(world: World, jelly: Jelly, carried: Vec2d, swinging: Vec2d) -> None:
    """The vine counts as a floor that rises with the swing, with the same grace as a ledge."""
    tuning, moves, up = world.tuning.vines, world.tuning.moves, jelly.up
    lift = up * max(0.0, min(swinging.dot(up), tuning.most_lift))
    height = jelly.body.tuning.radius * (moves.resting_height - moves.slump * (jelly.scale - 1))
    foot, still = jelly.centre - up * height, world.physics.ground
    jelly.last_support = Surface(foot, up, height, 0.0, carried, still, slick=True)
    jelly.ticks_unsupported, jelly.carried_velocity, jelly.hopping = 0, carried + lift, True
    jelly.is_flung = abs(swinging.dot(jelly.right)) > tuning.flung_speed
