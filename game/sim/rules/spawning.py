"""Putting jellies into the world and taking them out."""

from pymunk import Vec2d

from game.level.grid import Spot
from game.sim import dormancy
from game.sim.events import EventKind
from game.sim.jelly.player import Player
from game.sim.jelly.senses import surfaces_near
from game.sim.jelly.state import Jelly
from game.sim.physics.materials import JELLY_CATEGORIES
from game.sim.planets.gravity import find_down
from game.sim.planets.planet import PlanetInPlay
from game.sim.softbody.body import ZERO, Solidity
from game.sim.softbody.outline import Form, Outline
from game.sim.world import World

_STEPS_AWAY = 6
_CLEAR_ENOUGH = 0.001  # tiles short of its radius
_CRAMPED = Form(softness=1.0)


def add_jelly(world: World, player: Player, scale: float = 1.0) -> Jelly:
    """At the start or in play. Unless it is `spawn`ed, it forms at the flag on the next tick."""
    tuning = world.tuning.body.scaled(scale)
    taken = [jelly.body.category for jelly in world.jellies]
    category = min(JELLY_CATEGORIES, key=taken.count)
    body = world.soft_bodies.add(Outline.round(tuning.beads, tuning.radius), tuning, category)
    world.jellies = [*world.jellies, Jelly(body, player, scale, respawn_wait=1)]
    return world.jellies[-1]


def remove_jelly(world: World, jelly: Jelly) -> None:
    """Its player must have another, or leave too."""
    world.jellies = [other for other in world.jellies if other is not jelly]
    jelly.respawn_wait = -1
    world.soft_bodies.remove(jelly.body)
    world.reviewed_at.pop(jelly, None)


def spawn(world: World, jelly: Jelly, place: Vec2d | None = None) -> None:
    """Form it afresh, by default at the last flag. With no room to be round, it forms melted."""
    body, flag = jelly.body, world.progress.checkpoint if place is None else None
    jelly.start_afresh()
    body.place(respawn_point(world, jelly, place))
    dormancy.review(world)  # which may move a travelling planet
    centre, room = _roomiest_near(world, jelly, respawn_point(world, jelly, place))
    jelly.melt = float(room < body.tuning.radius - world.tuning.rules.spawn_slack)
    body.set_form(_CRAMPED if jelly.melt else Form())
    carrier = flag.body if isinstance(flag, PlanetInPlay) else None
    body.place(centre, carrier.velocity_at_world_point(centre) if carrier else ZERO)
    body.set_solidity(Solidity.PASSING)
    find_down(world, jelly)


def kill(world: World, jelly: Jelly) -> None:
    world.emit(EventKind.DIE, jelly, jelly.centre)
    world.progress.deaths += 1
    jelly.respawn_wait = world.tuning.rules.respawn_ticks
    jelly.let_go()
    jelly.body.set_solidity(Solidity.GONE)


def retry_and_respawn(world: World) -> None:
    for player in world.players:
        if player.retry_held == world.tuning.rules.restart_ticks:
            leader = world.leader_of(player)
            world.emit(EventKind.RESTART, leader, leader.centre)
    for jelly in world.jellies:
        if not jelly.alive:
            jelly.respawn_wait -= 1
            if jelly.alive:
                spawn(world, jelly)
                world.emit(EventKind.RESPAWN, jelly, jelly.centre)
        elif jelly.player.retry_held == 1:
            kill(world, jelly)


def standing_in(spot: Spot, height: float) -> Vec2d:
    return Vec2d(spot[0] + 0.5, spot[1] + height)


def respawn_point(world: World, jelly: Jelly, place: Vec2d | None = None) -> Vec2d:
    """At the last flag or the given place, but above any planet that has grown over it."""
    height = world.tuning.rules.standing_height * jelly.scale
    point = _flag_point(world, height) if place is None else place
    for planet in world.sky.planets:
        if planet.height_of(point) < height - world.tuning.rules.spawn_slack:
            point += planet.up_at(point) * (height - planet.height_of(point))
    return point


def _flag_point(world: World, height: float) -> Vec2d:
    match world.progress.checkpoint:
        case PlanetInPlay() as planet:
            return planet.flag_foot() + planet.flag_up() * height
        case (x, y):
            return standing_in((x, y), height)
    return world.progress.start


def _roomiest_near(world: World, jelly: Jelly, centre: Vec2d) -> tuple[Vec2d, float]:
    """Step away from whatever is too close. Returns the place and the room round it."""
    radius = jelly.body.tuning.radius
    for _ in range(_STEPS_AWAY):
        near = surfaces_near(world, jelly, centre, radius)
        tight = [surface for surface in near if surface.distance < radius - _CLEAR_ENOUGH]
        if not tight:
            return centre, radius
        centre += sum((s.normal * (radius - s.distance) for s in tight), ZERO) / len(tight)
    return centre, tight[0].distance
