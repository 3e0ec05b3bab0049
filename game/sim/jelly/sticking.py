"""Clinging to a surface and crawling along it."""

import math

from pymunk import Vec2d

from game.sim.jelly.running import approach, standing_speed
from game.sim.jelly.state import Crawl, Jelly, Surface
from game.sim.softs.loads import shove
from game.sim.tuning import TICK
from game.sim.tuning.moves import MoveTuning
from game.sim.world import World


def crawl(world: World, jelly: Jelly) -> None:
    moves, command, surface = world.tuning.moves, jelly.command, jelly.support
    if surface is None or not jelly.stuck:
        jelly.crawl = Crawl()
        return
    if surface.friend:  # see `friends.clinging`
        return
    asked = Vec2d(command.x, command.y)
    if surface.soft and surface.soft.is_buoyant:  # crawling sideways would only turn it
        shove(world, surface.soft, jelly.right * asked.x * world.tuning.softs.balloon_steering)
        asked = Vec2d(0.0, asked.y)
        parting = (jelly.velocity - surface.soft.velocity).dot(surface.normal)
        damping = surface.normal * (parting * world.tuning.softs.balloon_damping)
        jelly.plan.even_acceleration -= damping
        shove(world, surface.soft, damping * (jelly.body.mass / surface.soft.mass))
    steer_crawl(jelly, surface, asked, moves)

    speed = (jelly.plan.velocity - surface.velocity).dot(surface.forward)
    if jelly.crawl.direction:
        wanted, jelly.slip = jelly.crawl.direction * min(1.0, asked.length) * moves.crawl_speed, 0.0
    else:
        wanted = standing_speed(jelly, speed, moves)
    target = approach(speed, wanted, moves.crawl_acceleration * TICK)
    jelly.plan.muscle_acceleration += surface.forward * ((target - speed) / TICK)
    jelly.plan.holding_acceleration -= jelly.gravity + surface.normal * moves.cling
    jelly.plan.spin = -speed / jelly.body.ring_radius


def steer_crawl(jelly: Jelly, surface: Surface, asked: Vec2d, moves: MoveTuning) -> None:
    asked = asked.normalized()
    if not jelly.crawl.direction or asked.dot(jelly.crawl.asked) < moves.same_tilt:
        jelly.crawl = Crawl(asked, _direction(jelly, surface, asked, moves))


def _direction(jelly: Jelly, surface: Surface, asked: Vec2d, moves: MoveTuning) -> float:
    heading = jelly.right * asked.x + jelly.up * asked.y
    along, away = heading.dot(surface.forward), heading.dot(surface.normal)
    if abs(along) > moves.tilt_along:
        return math.copysign(1, along)
    if away > moves.tilt_across:
        # Straight off the surface: the other face of an inner corner may lead that way.
        for other in jelly.surfaces:
            onward = heading.dot(other.forward)
            if (
                other.gap < moves.corner_gap
                and not other.slick
                and abs(onward) > moves.corner_along
            ):
                return math.copysign(1, onward)
    rise = surface.forward.dot(jelly.up)
    pushing_into_wall = away < -moves.tilt_across and abs(rise) > moves.tilt_across
    return math.copysign(1, rise) if pushing_into_wall else 0.0
