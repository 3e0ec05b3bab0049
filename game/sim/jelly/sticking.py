"""Clinging to a surface and crawling along it."""

from pymunk import Vec2d

from game.sim.command import Command
from game.sim.jelly.running import approach, standing_speed
from game.sim.jelly.state import Crawl, Jelly, Surface
from game.sim.tuning import TICK
from game.sim.world import World

_SAME_INPUT = 0.8  # cosine; a thumb wanders this much without meaning a new direction


def crawl(world: World, command: Command) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    surface = jelly.support
    if surface is None or not jelly.stuck:
        jelly.crawl = Crawl()
        return
    asked = Vec2d(command.x, command.y)
    if not jelly.crawl.sense or asked.normalized().dot(jelly.crawl.asked) < _SAME_INPUT:
        jelly.crawl = Crawl(asked.normalized(), _sense(jelly, surface, asked.normalized()))

    speed = (jelly.velocity - surface.velocity).dot(surface.forward)
    if jelly.crawl.sense:
        wanted, jelly.slip = jelly.crawl.sense * min(1.0, asked.length) * moves.crawl_speed, 0.0
    else:
        wanted = standing_speed(jelly, speed, moves)
    target = approach(speed, wanted, moves.crawl_acceleration * TICK)
    jelly.push += surface.forward * ((target - speed) / TICK)
    jelly.grip -= jelly.gravity + surface.normal * moves.cling
    jelly.spin = -speed / jelly.body.ring_radius


def _sense(jelly: Jelly, surface: Surface, asked: Vec2d) -> float:
    heading = jelly.right * asked.x + jelly.up * asked.y
    along, away = heading.dot(surface.forward), heading.dot(surface.normal)
    if abs(along) > 0.35:
        return _sign(along)
    if away > 0.5:
        # Straight off the surface: the other face of an inner corner may lead that way.
        for other in jelly.surfaces:
            if other.gap < 0.2 and not other.slick and abs(heading.dot(other.forward)) > 0.7:
                return _sign(heading.dot(other.forward))
    rise = surface.forward.dot(jelly.up)
    pushing_into_wall = away < -0.5 and abs(rise) > 0.5
    return _sign(rise) if pushing_into_wall else 0.0


def _sign(value: float) -> float:
    return 1.0 if value > 0 else -1.0
