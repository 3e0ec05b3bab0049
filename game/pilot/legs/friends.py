"""The legs of a route that take two. The other waits at a `meet`, still sticking or melted."""

import math

from pymunk import Vec2d

from game.level.things import Hint
from game.pilot.legs.ground import jump, stand
from game.pilot.steering import Commands, in_flight, retrying, sign, tilt_for, tilt_to_land
from game.sim.command import IDLE, Command
from game.sim.friends.clinging import sling_speed
from game.sim.jelly.jumping import full_jump_height
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World

_TAKE_OFF = 1.6  # tiles from skin to skin, where it jumps for a friend's head
_STEADY_TICKS = 12  # on a head, or as a puddle, before the next leg
_REACHING = 0.6  # tiles from a friend's skin, where it holds Stick
_UNDER = 2.5  # tiles aside from a friend overhead, where it jumps for them
_SPARE = 1.5  # tiles by which a leap must be able to overshoot
_PUMPING_TICKS = 240  # after which a swing gets no higher, and it leaps at the next chance
_LEAPING = 0.55  # sine of the angle past the bottom, from which a leap goes farthest
_BRAKING = 2.0  # tiles short of the place
_TURNING = 1.0  # tiles/s
_ALONGSIDE = 3.0  # tiles from skin to skin, where it hops out of a bubble


def perch(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump onto the friend who is nearest to the place, or their tower. Ignores `size`."""
    steady = 0
    while steady < _STEADY_TICKS and (friend := _top_friend(world, jelly, Vec2d(to.x, to.y))):
        steady = steady + 1 if jelly.bearer is friend else 0
        yield IDLE if steady else _onto(world, jelly, friend, is_bouncing=False)


def rebound(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Bounce on the nearest friend, and land on the place. Ignores `size`."""
    while not (jelly.leap and jelly.leap.sprung):
        if (friend := _top_friend(world, jelly, jelly.centre)) is None:
            return
        yield _onto(world, jelly, friend, is_bouncing=True)
    while in_flight(jelly):
        yield Command(x=tilt_to_land(world, jelly, to.x, to.y))


def latch(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stick to the friend nearest to the place, or to the end of their chain. Ignores `size`."""
    while friend := _top_friend(world, jelly, Vec2d(to.x, to.y)):
        if jelly.stuck and jelly.bearer is friend:
            break
        is_crawling_up = jelly.stuck and not jelly.bearer  # to where their chain begins
        offset = (friend.base if is_crawling_up else friend).centre - jelly.centre
        across, rise = offset.dot(jelly.right), offset.dot(jelly.up)
        if jelly.bond and jelly.bond.is_dangling:  # beside them, from the same friend
            yield Command(y=1.0, stick=True)
        elif jelly.stuck and jelly.crawl.direction and jelly.bearer:
            yield jelly.command  # on round the chain
        elif jelly.stuck and (jelly.bearer or friend.base.is_holding_on):
            is_level = abs(across) > abs(rise)
            yield Command(*((sign(across), 0.0) if is_level else (0.0, sign(rise))), stick=True)
        else:
            is_near = any(s.friend is friend and s.gap < _REACHING for s in jelly.friends)
            is_under = rise > friend.body.tuning.radius and abs(across) < _UNDER
            is_jumping = jelly.leap is not None or (is_under and jelly.last_support is not None)
            yield Command(x=tilt_for(world, jelly, across * 6), jump=is_jumping, stick=is_near)
    yield from [Command(stick=True)] * _STEADY_TICKS


def trapeze(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Pump the chain that it hangs from until the place is in range, and leap. Ignores `size`."""
    way, begun = sign(to.x - jelly.centre.x), world.tick
    while jelly.bond:
        speed = jelly.velocity.dot(jelly.right)
        aside = (jelly.centre - jelly.base.centre).normalized().dot(jelly.right) * way
        is_due = _is_in_range(world, jelly, to) or world.tick - begun > _PUMPING_TICKS
        if is_due and aside > _LEAPING and speed * way > 0:
            break
        is_turning = abs(speed) < _TURNING and abs(aside) > _LEAPING / 2
        yield Command(x=-sign(aside) * way if is_turning else sign(speed), stick=True)
    while jelly.bond:
        yield Command(x=way, jump=True, stick=True)
    while in_flight(jelly):
        is_short = (to.x - jelly.centre.x) * way > _BRAKING  # late hands would brake too much
        tilt = way if is_short else tilt_to_land(world, jelly, to.x, to.y)
        yield Command(x=tilt, jump=jelly.leap is not None)


def melt(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stop at the place and melt: into a slide or, at the edge of a gap, into a bridge."""
    yield from stand(world, jelly, Hint(to.x, to.y))
    yield from [Command(melt=True)] * (2 * _STEADY_TICKS + round(to.size / TICK))


def skate(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Run over a melted friend, and jump from them to the place. Ignores `size`."""
    way = sign(to.x - jelly.centre.x)
    while not (jelly.sliding_ticks and _is_past_puddle(jelly, way)):
        if (to.x - jelly.centre.x) * way < 0:
            return
        yield Command(x=way)
    yield from jump(world, jelly, to)


def bubble(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Float to the friend in front, and hop out. Ignores the place and `size`."""
    while jelly.is_playing and world.has_living_besides([jelly]):
        yield retrying(jelly)
    while jelly.player.is_riding:
        room = jelly.body.tuning.radius + world.front.body.tuning.radius
        is_there = (world.front.centre - jelly.centre).length < room + _ALONGSIDE
        yield Command(jump=is_there and not jelly.player.command.jump)


def _is_past_puddle(jelly: Jelly, way: float) -> bool:
    return all(surface.normal.dot(jelly.right) * way > 0 for surface in jelly.friends)


def _top_friend(world: World, jelly: Jelly, place: Vec2d) -> Jelly | None:
    """The one nearest to the place or, if they are in a tower or a chain, the last in that."""
    friends = [other for other in world.leaders if other.alive and not jelly.bears(other)]
    friend = min(friends, key=lambda other: (other.centre - place).length, default=None)
    while friend and (rider := next((each for each in friends if each.bearer is friend), None)):
        friend = rider
    return friend


def _onto(world: World, jelly: Jelly, friend: Jelly, is_bouncing: bool) -> Command:
    """Run up, jump, and come down on their head."""
    room = jelly.body.tuning.radius + friend.body.tuning.radius
    across = (friend.centre - jelly.centre).dot(jelly.right)
    if jelly.bounce and is_bouncing:
        return Command(jump=True)
    if jelly.last_support and not jelly.leap:
        is_due = abs(across) < room + _TAKE_OFF and not jelly.player.command.jump
        return Command(x=tilt_for(world, jelly, across * 3), jump=is_due)
    is_clear = (jelly.centre - friend.centre).dot(jelly.up) > room or abs(across) > room + _REACHING
    tilt = tilt_for(world, jelly, across * 7) if is_clear else 0.0
    return Command(x=tilt, jump=is_bouncing or jelly.leap is not None)


def _is_in_range(world: World, jelly: Jelly, to: Hint) -> bool:
    moves, weight = world.tuning.moves, world.tuning.moves.gravity
    lift = max(0.0, min(jelly.velocity.y, world.tuning.vines.most_lift))
    rising = math.sqrt(2 * weight * full_jump_height(world, jelly)) + lift
    spare = rising * rising + 2 * weight * (jelly.centre.y - to.y)
    if spare < 0:
        return False
    seconds, speed = (rising + math.sqrt(spare)) / weight, sling_speed(world, jelly)
    lacking = max(0.0, moves.run_speed - speed)
    reach = (speed + lacking) * seconds - lacking * lacking / (2 * moves.air_acceleration)
    return reach > abs(to.x - jelly.centre.x) + _SPARE
