"""Clinging to a surface and crawling along it."""

from pymunk import Vec2d

from game.sim.jelly.running import approach, standing_speed
from game.sim.jelly.state import Crawl, Jelly, Surface
from game.sim.tuning import TICK, MoveTuning
from game.sim.world import World


def crawl(world: World, jelly: Jelly) -> None:
    moves, command, surface = world.tuning.moves, jelly.player.command, jelly.support
    if surface is None or not jelly.stuck:
        jelly.crawl = Crawl()
        return
    asked = Vec2d(command.x, command.y)
    if not jelly.crawl.sense or asked.normalized().dot(jelly.crawl.asked) < moves.same_push:
        jelly.crawl = Crawl(asked.normalized(), _sense(jelly, surface, asked.normalized(), moves))

    speed = (jelly.plan.velocity - surface.velocity).dot(surface.forward)
    if jelly.crawl.sense:
        wanted, jelly.slip = jelly.crawl.sense * min(1.0, asked.length) * moves.crawl_speed, 0.0
    else:
        wanted = standing_speed(jelly, speed, moves)
    target = approach(speed, wanted, moves.crawl_acceleration * TICK)
    jelly.plan.muscle_acceleration += surface.forward * ((target - speed) / TICK)
    jelly.plan.holding_acceleration -= jelly.gravity + surface.normal * moves.cling
    jelly.plan.spin = -speed / jelly.body.ring_radius


def _sense(jelly: Jelly, surface: Surface, asked: Vec2d, moves: MoveTuning) -> float:
    heading = jelly.right * asked.x + jelly.up * asked.y
    along, away = heading.dot(surface.forward), heading.dot(surface.normal)
    if abs(along) > moves.push_along:
        return _sign(along)
    if away > moves.push_across:
        # Straight off the surface: the other face of an inner corner may lead that way.
        for other in jelly.surfaces:
            onward = heading.dot(other.forward)
            if (
                other.gap < moves.corner_gap
                and not other.slick
                and abs(onward) > moves.corner_along
            ):
                return _sign(onward)
    rise = surface.forward.dot(jelly.up)
    pushing_into_wall = away < -moves.push_across and abs(rise) > moves.push_across
    return _sign(rise) if pushing_into_wall else 0.0


def _sign(value: float) -> float:
    return 1.0 if value > 0 else -1.0
