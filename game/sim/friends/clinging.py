"""What a jelly does while it is stuck to a friend: it rides, crawls round, or hangs and swings.

It only says what it wants of its `Bond`. The pull comes after all the moves, in `bearing`.
"""

import math

from pymunk import Vec2d

from game.sim.friends.state import Bond
from game.sim.jelly.running import approach
from game.sim.jelly.state import Crawl, Jelly, Surface
from game.sim.jelly.sticking import steer_crawl
from game.sim.jelly.swinging import offer_leap, pump
from game.sim.tuning import TICK
from game.sim.world import World

_BACKWARD = -0.7  # cosine


def cling(world: World, jelly: Jelly) -> None:
    surface, friend = jelly.support, jelly.bearer
    if surface or jelly.grip or not jelly.last_support:
        jelly.swing_speed = 0.0
    if not (surface and friend and jelly.stuck):
        if jelly.bond and surface and jelly.stuck:
            _go_as_asked(jelly, surface)
        jelly.bond = None
        return
    tuning, bond = world.tuning.friends, jelly.bond
    if bond is None or bond.friend is not friend:
        apart = (jelly.centre - friend.centre).length
        bond = jelly.bond = Bond(friend, apart, _in_axes_of(friend, surface.normal))
    bond.is_dangling = _dangles(world, jelly, bond, surface)
    share = tuning.dangling if bond.is_dangling else tuning.snug
    length = (jelly.body.tuning.radius + friend.body.tuning.radius) * share
    bond.length = approach(bond.length, length, tuning.paying_out * TICK)
    jelly.jostled_ticks = friend.jostled_ticks = world.tuning.kin.jostle_ticks
    if bond.is_dangling:
        jelly.crawl, bond.seat = Crawl(), _in_axes_of(friend, surface.normal)
        _swing(world, jelly)
    else:
        _crawl_round(world, jelly, bond, surface)


def _go_as_asked(jelly: Jelly, surface: Surface) -> None:
    """Off a friend and onto a wall, carrying on round the corner could lead back down."""
    asked = jelly.right * jelly.command.x + jelly.up * jelly.command.y
    if asked.normalized().dot(surface.forward) * jelly.crawl.direction < _BACKWARD:
        jelly.crawl = Crawl()


def _dangles(world: World, jelly: Jelly, bond: Bond, surface: Surface) -> bool:
    """Under a friend who holds on, left and right swing it. Up climbs, and a crawl carries on."""
    moves, senses, command = world.tuning.moves, world.tuning.senses, jelly.command
    asked = Vec2d(command.x, command.y).normalized()
    is_crawling_on = jelly.crawl.direction and asked.dot(jelly.crawl.asked) >= moves.same_tilt
    if is_crawling_on or asked.y > moves.same_tilt or not jelly.base.is_holding_on:
        return False
    floors = (s for s in jelly.surfaces if s.normal.dot(jelly.up) > senses.steepest_floor)
    is_under = bond.is_dangling or surface.normal.dot(jelly.up) < world.tuning.friends.shoulder
    return is_under and not any(floor.gap < moves.stick_reach for floor in floors)


def _crawl_round(world: World, jelly: Jelly, bond: Bond, surface: Surface) -> None:
    tuning, friend, asked = (
        world.tuning.friends,
        bond.friend,
        Vec2d(jelly.command.x, jelly.command.y),
    )
    steer_crawl(jelly, surface, asked, world.tuning.moves)
    if not jelly.crawl.direction and asked.y > 0 > surface.normal.dot(jelly.up):
        jelly.crawl.direction = -jelly.facing  # from right underneath, either way is up
    seat = friend.right * bond.seat.x + friend.up * bond.seat.y
    slip = seat.dot(surface.forward) * bond.length
    if jelly.crawl.direction:
        bond.speed = jelly.crawl.direction * min(1.0, asked.length) * tuning.crawl_speed
        bond.seat = _in_axes_of(friend, surface.normal)
    else:
        if abs(slip) > tuning.most_slip:
            slip = math.copysign(tuning.most_slip, slip)
            seat = surface.normal * bond.length + surface.forward * slip
            bond.seat = _in_axes_of(friend, seat.normalized())
        bond.speed = slip * tuning.taking_up - friend.turning * bond.length
    jelly.plan.spin = -bond.speed / jelly.body.ring_radius


def _in_axes_of(friend: Jelly, way: Vec2d) -> Vec2d:
    """So that a rider stays on top, all the way round a planet."""
    return Vec2d(way.dot(friend.right), way.dot(friend.up))


def _swing(world: World, jelly: Jelly) -> None:
    """A chain swings as one, whoever pumps it. Left to itself, it would thrash like a whip."""
    tuning, base = world.tuning.friends, jelly.base
    pivot, carried = _pivot_of(world, base)
    chain = [j for j in world.jellies if j.bond and j.bond.is_dangling and j.base is base]
    momentum = inertia = tilt = 0.0
    for link in chain:
        (x, y), (vx, vy), mass = link.centre - pivot, link.velocity, link.body.mass
        momentum += (x * (vy - carried.y) - y * (vx - carried.x)) * mass
        inertia += (x * x + y * y) * mass
        tilt += link.command.x
    offset = jelly.centre - pivot
    across = offset.perpendicular_normal()
    speed = across.dot(jelly.plan.velocity - carried)
    lag = momentum / (inertia or 1.0) * offset.length - speed
    jelly.plan.even_acceleration += across * (lag * tuning.straightening)
    pump(world, jelly, tuning.swing, approach(0.0, tilt, 1.0), offset, speed)
    offer_leap(world, jelly, carried, across * speed)
    height = offset.length + offset.dot(jelly.up)  # over the bottom of the swing
    height *= height < offset.length  # from any higher it would fall, and not swing
    jelly.swing_speed = math.sqrt(max(0.0, speed * speed + 2 * jelly.gravity.length * height))


def sling(world: World, jelly: Jelly) -> None:
    """The goo snaps back at a jump. It goes by the whole swing, so the moment matters little."""
    if not (jelly.swing_speed and jelly.plan.jumped_from):
        return
    tuning, plan = world.tuning.friends, jelly.plan
    speed = (plan.velocity - jelly.carried_velocity).dot(jelly.right)
    way, wanted = math.copysign(1, jelly.command.x or speed), sling_speed(world, jelly)
    if -tuning.backswing < speed * way < wanted:
        plan.correct_course(jelly.right * (wanted * way - speed))
    jelly.is_flung, jelly.swing_speed = wanted > world.tuning.vines.flung_speed, 0.0


def sling_speed(world: World, jelly: Jelly) -> float:
    return min(world.tuning.friends.fastest_sling, jelly.swing_speed * world.tuning.friends.sling)


def _pivot_of(world: World, base: Jelly) -> tuple[Vec2d, Vec2d]:
    """The place that a chain under this jelly swings from, and the velocity of that."""
    if (grip := base.grip) and not grip.vine.spec.is_slung:
        return grip.pivot, grip.vine.velocity_at(grip.vine.root, world.tick)
    return base.centre, base.velocity
