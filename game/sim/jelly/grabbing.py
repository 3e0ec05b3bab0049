"""Taking hold of a vine, and every way of leaving it but a jump."""

import math
from dataclasses import replace

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly
from game.sim.jelly.swinging import climbing_way
from game.sim.vines.bearing import hand_of
from game.sim.vines.obstacles import SOLID, is_clear, is_open
from game.sim.vines.rope import Knot
from game.sim.vines.state import Grip, VineToy
from game.sim.world import World

_BESIDE_END = (0.8, -0.8, 0.0)  # tiles on past the end, where a floor is looked for
_OVER_END = 1.6  # tiles above the end, and as far below


def grab(world: World, jelly: Jelly) -> None:
    if not (world.vines.all and world.tuning.holds_vines):
        return
    if jelly.grip:
        _keep_hold(world, jelly, jelly.grip)
        return
    if last := jelly.last_grip:
        last.ticks_since += 1
        has_just_left = last.ticks_since < world.tuning.vines.regrab_ticks
        if jelly.leap and has_just_left and last.leap_way is None:
            last.leap_way = math.copysign(1, jelly.command.x or jelly.velocity.dot(jelly.right))
        _haul_on(world, jelly, last)
    if jelly.command.stick and not jelly.command.melt and (found := _in_reach(world, jelly)):
        _take_hold(world, jelly, *found)


def _in_reach(world: World, jelly: Jelly) -> tuple[VineToy, Knot] | None:
    tuning, centre, radius = world.tuning.vines, jelly.centre, jelly.body.tuning.radius
    is_meant = not jelly.previous_command.stick or _is_pulling_away(world, jelly)
    if jelly.stuck and not is_meant:
        return None
    if not jelly.stuck and _is_under_friend_on_vine(world, jelly):
        return None
    vines = world.vines.near(centre, radius + tuning.reach)
    found = [(v, v.rope.nearest(centre)) for v in vines if _may_take(world, jelly, v)]
    for vine, knot in sorted(found, key=lambda pair: (pair[1].place - centre).length):
        offset = knot.place - centre
        closing = (jelly.velocity - (knot.vx, knot.vy)).dot(offset.normalized())
        # With Stick held early, it waits to be nearer, so that it swings from where it was aimed.
        reach = radius + tuning.reach if is_meant or closing < tuning.closing_speed else radius
        if offset.length < reach and is_clear(world, centre, knot.place):
            return vine, knot
    return None


def _is_under_friend_on_vine(world: World, jelly: Jelly) -> bool:
    """Then Stick means the friend, though the vine's loose end is as near."""
    reach = world.tuning.moves.stick_reach
    over = (s for s in jelly.friends if s.gap < reach and s.normal.dot(jelly.up) < 0)
    return any(s.friend and s.friend.grip and not s.slick for s in over)


def _is_pulling_away(world: World, jelly: Jelly) -> bool:
    """From the surface that it is stuck to, such as up from a floor."""
    is_pumping = jelly.bond and jelly.bond.is_dangling  # so left and right ask for nothing else
    asked = jelly.right * (0.0 if is_pumping else jelly.command.x) + jelly.up * jelly.command.y
    surface = jelly.support if jelly.stuck else None
    return bool(surface and asked.dot(surface.normal) > world.tuning.moves.tilt_across)


def _may_take(world: World, jelly: Jelly, vine: VineToy) -> bool:
    """The one that it has just left flies along beside it, and must not catch it again."""
    tuning, last = world.tuning.vines, jelly.last_grip
    if last is None or last.vine is not vine:
        return vine.is_laid
    is_fresh = not jelly.previous_command.stick
    if last.landing:
        return is_fresh
    if last.leap_way is None:
        return is_fresh or last.ticks_since >= tuning.regrab_ticks
    onward = (jelly.velocity - jelly.carried_velocity).dot(jelly.right) * last.leap_way
    is_leaving = onward > tuning.flung_speed and last.ticks_since < tuning.leaving_ticks
    if is_leaving and not vine.spec.is_slung:
        return False
    return last.ticks_since >= (tuning.soonest_regrab if is_fresh else tuning.regrab_ticks)


def _take_hold(world: World, jelly: Jelly, vine: VineToy, knot: Knot) -> None:
    tuning, hand, length = world.tuning.vines, hand_of(world, jelly), vine.rope.length
    along, is_free = vine.rope.nearest(hand).along, not vine.spec.is_slung
    if is_free and is_clear(world, hand, vine.root):
        along = (hand - vine.root).length
        _turn_into_swing(world, jelly, vine)
    along = max(tuning.end_gap, min(along, length - tuning.end_gap * (not is_free)))
    speed = (jelly.velocity - (knot.vx, knot.vy)).length
    jelly.let_go()
    jelly.grip = jelly.last_grip = Grip(vine, along, vine.root, vine.rope.point_at(along) - hand)
    jelly.leap = jelly.push_off_limit = jelly.peel = None
    jelly.corking, vine.rustled_at = False, world.tick
    world.emit(EventKind.GRAB, jelly, knot.place, 0.4 + speed / world.tuning.moves.top_fall_speed)


def _turn_into_swing(world: World, jelly: Jelly, vine: VineToy) -> None:
    """Its speed along the vine stops at once, and some of that goes into the swing."""
    tuning, way = world.tuning.vines, (hand_of(world, jelly) - vine.root).normalized()
    velocity = jelly.plan.velocity - vine.velocity_at(vine.root, world.tick)
    along, across = velocity.dot(way), way.cross(velocity)
    speed = math.sqrt(across * across + along * along * tuning.caught_share)
    speed = math.copysign(min(speed, abs(across) * tuning.most_gained), across)
    jelly.plan.correct_course(way.perpendicular() * speed - velocity)


def _keep_hold(world: World, jelly: Jelly, grip: Grip) -> None:
    tuning, command, vine = world.tuning.vines, jelly.command, grip.vine
    is_torn_off = min(grip.slack) < -(tuning.tearing + jelly.body.tuning.radius)
    has_run_off = command.melt and (vine.spec.is_slung or grip.along >= vine.rope.length)
    if not (command.stick and vine.awake) or is_torn_off or has_run_off:
        jelly.grip = None  # and not `let_go`, since a late jump still works
        return
    way = climbing_way(world, jelly, grip)
    if way and (end := grip.pivot if way < 0 else grip.far_pivot):
        _get_off_at_end(world, jelly, grip, end)
    if jelly.grip and (grip.load.dot(jelly.up) > 1 or way < 0):
        jelly.support = None  # or it would hug the floor that it is being lifted off


def _get_off_at_end(world: World, jelly: Jelly, grip: Grip, end: Vec2d) -> None:
    """Of the vine, or of the part that hangs: up onto a floor, or else onto whatever is there."""
    tuning, radius = world.tuning.vines, jelly.body.tuning.radius
    if (end - jelly.centre).length > radius + tuning.end_reach:
        return
    floor = _floor_by(world, jelly, end)
    rise = (floor - jelly.centre).dot(jelly.up) + radius + tuning.haul_clearance if floor else 0.0
    if (
        floor
        and clearance(world, jelly, jelly.centre, jelly.up, rise + radius) >= rise + radius / 2
    ):
        if not jelly.support:
            spring(jelly, max(rise, tuning.haul_clearance))
            grip.landing, jelly.unstuck_ticks = floor, tuning.haul_ticks // 2
            jelly.plan.correct_course(jelly.right * -jelly.plan.velocity.dot(jelly.right))
            world.emit(EventKind.JUMP, jelly, jelly.centre, 0.5)
    elif any(_can_take_over(world, surface.gap, surface.slick) for surface in jelly.surfaces):
        jelly.grip = None  # Stick is held, so its footing does the rest


def _can_take_over(world: World, gap: float, is_slick: bool) -> bool:
    return gap < world.tuning.moves.stick_reach / 2 and not is_slick


def _floor_by(world: World, jelly: Jelly, end: Vec2d) -> Vec2d | None:
    """A place to stand, well in from the edge."""
    onward = math.copysign(1, (end - jelly.centre).dot(jelly.right))
    for side in (onward * tiles for tiles in _BESIDE_END):
        top = end + jelly.right * side + jelly.up * _OVER_END
        hit = world.physics.space.segment_query_first(
            top, top + jelly.down * 2 * _OVER_END, 0, SOLID
        )
        if (
            hit
            and is_open(world, top)
            and hit.normal.dot(jelly.up) > world.tuning.senses.steepest_floor
        ):
            return hit.point + jelly.right * (side * jelly.scale)
    return None


def _haul_on(world: World, jelly: Jelly, grip: Grip) -> None:
    """Steer for the landing, unless its player steers."""
    is_hauling = grip.ticks_since < world.tuning.vines.haul_ticks and not jelly.support
    if grip.landing and is_hauling and not jelly.command.x:
        tilt = (grip.landing - jelly.centre).dot(jelly.right) * world.tuning.vines.haul_steering
        jelly.command = replace(jelly.command, x=max(-1.0, min(1.0, tilt)))
