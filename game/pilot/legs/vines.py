"""The legs of a route that go by vine. Each ends with Stick held, unless it ends on the ground."""

import math

from pymunk import Vec2d

from game.level.things import Hint
from game.pilot.lateness import MOST_LATE
from game.pilot.orbit_steering import arc_to
from game.pilot.steering import Commands, sign, tilt_for
from game.sim.command import Command
from game.sim.jelly.jumping import full_jump_height
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.vines.state import Grip, VineToy
from game.sim.world import World

_ON_VINE = 2.0  # tiles; a place this near to a vine means that vine
_TAKE_OFF = 4.0  # tiles short of one that is overhead
_REACHING = 3.0  # tiles from its skin to the next vine
_BRINK = 1.6  # tiles ahead, where it looks for ground
_ARRIVED = 0.5  # tiles along the vine
_SPARE = 0.7  # tiles by which a leap must be able to overshoot
_LOW_ENOUGH = 0.6  # share of the way down a vine; from any higher, a swing is too short
_TURNING = 2.5  # tiles/s; it pumps the other way once a swing has slowed to this


def grab(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Run at the vine that is nearest to the place, and jump for it if need be. Ignores `size`."""
    place = Vec2d(to.x, to.y)
    if (vine := _vine_at(world, place, math.inf)) is None:
        return
    while not (jelly.grip and jelly.grip.vine is vine):
        knot = vine.rope.nearest(place).place
        across, rise = _offset(jelly, knot)
        ahead = jelly.centre + jelly.right * (sign(across) * _BRINK)
        depth = jelly.body.tuning.radius + 1
        is_at_brink = (
            not jelly.afloat and clearance(world, jelly, ahead, jelly.down, depth) >= depth
        )
        is_due = is_at_brink or (abs(across) < _TAKE_OFF and rise > jelly.body.tuning.radius)
        gap = (vine.rope.nearest(jelly.centre).place - jelly.centre).length
        is_near = gap < jelly.body.tuning.radius + world.tuning.vines.reach
        is_pressing = bool(is_due and jelly.last_support) and not is_near
        yield Command(
            x=tilt_for(world, jelly, across * 6),
            y=float(jelly.stuck),
            jump=is_pressing or jelly.leap is not None,
            stick=is_near or jelly.last_support is None,
        )


def shin(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Climb or crawl along a vine to the place, or off the end that is by it. Ignores `size`."""
    place = Vec2d(to.x, to.y)
    if not jelly.grip:
        yield from grab(world, jelly, Hint(*jelly.centre) if _is_by_vine(world, jelly) else to)
    while grip := jelly.grip:
        vine = grip.vine
        to_go = vine.rope.nearest(place).along - grip.along
        ends = [(-1.0, vine.root), *[(1.0, vine.tip)] * vine.spec.is_slung]
        way = next((way for way, end in ends if _is_past(vine, end, place)), 0)
        if not way and abs(to_go) < _ARRIVED:
            return
        way = way or sign(to_go)
        if vine.spec.is_slung:
            chord = (vine.tip - vine.root).normalized() * way
            x, y = chord.dot(jelly.right), chord.dot(jelly.up)
            yield Command(*((sign(x), 0.0) if abs(x) > abs(y) else (0.0, sign(y))), stick=True)
        else:
            yield Command(y=-way, stick=True)
    while not jelly.support:
        yield Command(stick=True)


def leap(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Swing until the place is in range, and leap onto it or catch a vine there. Ignores `size`."""
    place, held = Vec2d(to.x, to.y), jelly.grip
    vine = _vine_at(world, place, _ON_VINE, held.vine if held else None)
    way = sign(_offset(jelly, place).x)
    while (grip := jelly.grip) and not _is_in_range(world, jelly, grip, place):
        yield _pumping(jelly, grip, way)
    if jelly.player.command.jump:
        yield Command(x=way, stick=True)
    while jelly.grip and jelly.grip is held:
        yield Command(x=way, jump=True, stick=True)
    while not (jelly.grip or (jelly.support and not jelly.stuck) or jelly.swimming):
        yield _flying(world, jelly, vine.rope.nearest(place).place if vine else place, bool(vine))


def is_on_a_vine(world: World, place: Vec2d) -> bool:
    return _vine_at(world, place, _ON_VINE) is not None


def _flying(world: World, jelly: Jelly, aim: Vec2d, is_vine: bool) -> Command:
    """No higher than it must, and with Stick held only at the last, or a roof might catch it."""
    (across, rise), weight = _offset(jelly, aim), jelly.gravity.length
    radius, run_speed = jelly.body.tuning.radius, world.tuning.moves.run_speed
    seconds = _flight_time(weight, jelly.velocity.dot(jelly.up), rise) or 0.0
    is_high_enough = (_flight_time(weight, 0.0, rise) or 0.0) * run_speed > abs(across) + _SPARE
    is_rising = jelly.leap is not None and jelly.player.command.jump
    return Command(
        x=tilt_for(world, jelly, across * 6 if is_vine else across / max(0.15, seconds)),
        jump=is_rising and not is_high_enough,
        stick=is_vine and abs(across) < radius + _REACHING and not jelly.stuck,
    )


def _pumping(jelly: Jelly, grip: Grip, way: float) -> Command:
    speed, aside = jelly.velocity.dot(jelly.right), (jelly.centre - grip.pivot).dot(jelly.right)
    is_turning = abs(speed) < _TURNING and abs(aside) > 1
    tilt = -sign(aside) if is_turning else sign(speed) if abs(speed) > _TURNING / 5 else way
    return Command(x=tilt, y=-float(_is_too_high(jelly, grip)), stick=True)


def _is_too_high(jelly: Jelly, grip: Grip) -> bool:
    is_dangling = not (jelly.support or jelly.afloat or grip.vine.spec.is_slung)
    return is_dangling and grip.along < grip.vine.rope.length * _LOW_ENOUGH


def _is_in_range(world: World, jelly: Jelly, grip: Grip, place: Vec2d) -> bool:
    """Of a leap now, and of one by the latest of hands."""
    moves, weight, radius = world.tuning.moves, jelly.gravity.length, jelly.body.tuning.radius
    if weight < world.tuning.orbit.least_pull:
        return True
    if _is_too_high(jelly, grip):
        return False
    (across, rise), acceleration = _offset(jelly, place), jelly.gravity + grip.load
    jump = math.sqrt(2 * weight * full_jump_height(world, jelly))
    for delay in (0.0, (MOST_LATE + 1) * TICK):
        velocity = jelly.velocity + acceleration * delay
        moved = (jelly.velocity + velocity) * (delay / 2)
        speed = velocity.dot(jelly.right) * sign(across)
        rising = jump + max(0.0, min(velocity.dot(jelly.up), world.tuning.vines.most_lift))
        headroom = clearance(world, jelly, jelly.centre + moved, jelly.up, 10 + radius) - radius
        rising = min(rising, math.sqrt(2 * weight * max(0.0, headroom)))
        seconds = _flight_time(weight, rising, rise - moved.dot(jelly.up))
        lacking = max(0.0, moves.run_speed - speed)
        if seconds is None:
            return False
        reach = (speed + lacking) * seconds - lacking * lacking / (2 * moves.air_acceleration)
        if reach < abs(across - moved.dot(jelly.right)) + _SPARE:
            return False
    return True


def _flight_time(weight: float, rising: float, rise: float) -> float | None:
    """Seconds until it comes down to that height, if it gets so high."""
    spare = rising * rising - 2 * weight * rise
    return (rising + math.sqrt(spare)) / weight if spare >= 0 and weight else None


def _vine_at(
    world: World, place: Vec2d, reach: float, besides: VineToy | None = None
) -> VineToy | None:
    def gap(vine: VineToy) -> float:
        return (vine.rope.nearest(place).place - place).length

    near = (vine for vine in world.vines.near(place, reach) if vine is not besides)
    return min((vine for vine in near if gap(vine) < reach), key=gap, default=None)


def _is_by_vine(world: World, jelly: Jelly) -> bool:
    return _vine_at(world, jelly.centre, _ON_VINE * jelly.scale) is not None


def _is_past(vine: VineToy, end: Vec2d, place: Vec2d) -> bool:
    """Whether no part of the vine is much nearer to the place than that end is."""
    return (vine.rope.nearest(place).place - end).length < _ARRIVED * 2


def _offset(jelly: Jelly, place: Vec2d) -> Vec2d:
    """To its right and above it: on a planet, by the way round."""
    if planet := jelly.planet:
        return Vec2d(arc_to(jelly, place), planet.height_of(place) - planet.height_of(jelly.centre))
    return place - jelly.centre
