"""Growing and shrinking planets, with whatever rests on them riding the surface."""

import numpy as np
from pymunk import Vec2d

from game.sim import dormancy
from game.sim.jelly.player import Player
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.physics.loose import LooseBody
from game.sim.planets.planet import PlanetInPlay
from game.sim.softbody.outline import lengths_of
from game.sim.tuning import TICK
from game.sim.world import World

_FACING = -0.5  # cosine; two surfaces whose normals are this far apart close on a jelly


def resize_planets(world: World) -> None:
    sky, tuning = world.sky, world.tuning.orbit
    if not sky.resizable:
        return
    wishes: dict[PlanetInPlay, int] = {}  # opposite ones cancel
    for player in world.players:
        planet = player.marked = _marked(world, player)
        wish = player.command.grow - player.command.shrink
        if wish and not world.leader_of(player).is_gone:
            wishes[planet] = wishes.get(planet, 0) + wish
        if wish and planet not in sky.growing:
            sky.growing.append(planet)
            if planet not in sky.awake:
                dormancy.review(world)
    for planet in sky.growing:
        wanted = max(-1, min(1, wishes.get(planet, 0))) * tuning.growth_speed
        planet.growth = approach(planet.growth, wanted, tuning.growth_acceleration * TICK)
        if planet.growth:
            _resize(world, planet)
    sky.growing = [planet for planet in sky.growing if planet.growth]


def _marked(world: World, player: Player) -> PlanetInPlay:
    resizable, on_planet = world.sky.resizable, world.tuning.orbit.on_planet
    if player.command.pointer:
        if player.previous_command.pointer and player.marked:
            return player.marked  # even if it has shrunk out from under the pointer
        pointer = Vec2d(*player.command.pointer)
        pointed = [p for p in resizable if p.height_of(pointer) - p.spec.ocean < on_planet]
        if pointed:
            return min(pointed, key=lambda planet: planet.height_of(pointer))
    if len(resizable) == 1:
        return resizable[0]
    state = world.physics.state.take(world.sky.resizable_rows, 0)
    x, y = world.leader_of(player).centre
    dx, dy = state[:, 0] - x, state[:, 1] - y
    return resizable[int((np.sqrt(dx * dx + dy * dy) - world.sky.resizable_radii).argmin())]


def _resize(world: World, planet: PlanetInPlay) -> None:
    spec = planet.spec
    radius = max(spec.smallest, min(spec.largest, planet.radius + planet.growth * TICK))
    change = radius - planet.radius
    if not change or (change > 0 and _would_crush(world, planet, change)):
        planet.growth = 0.0
    else:
        set_radius(world, planet, radius)


def set_radius(world: World, planet: PlanetInPlay, radius: float) -> None:
    change = radius - planet.radius
    # A collider that is only resized swallows what is on it, and then spits it out.
    for rider in _riders(world, planet):
        rider.body.position += planet.up_at(rider.body.position) * change
    for jelly in world.jellies:
        is_standing = jelly.support and jelly.support.body is planet.body
        if is_standing or (jelly.wet and jelly.planet is planet):
            jelly.body.shift(planet.up_at(jelly.centre) * change)
    if planet.height_of(world.progress.goal) < world.tuning.orbit.on_planet:
        world.progress.goal += planet.up_at(world.progress.goal) * change
    planet.radius = radius
    planet.shape.unsafe_set_radius(radius)
    if planet.shape.space:  # and not paused
        world.physics.space.reindex_shape(planet.shape)
    world.sky.refresh()
    world.physics.read()
    world.water.rouse()


def _riders(world: World, planet: PlanetInPlay) -> list[LooseBody]:
    awake = world.loose.awake
    offsets = world.physics.position[awake.rows] - tuple(planet.centre)
    heights = np.sqrt((offsets * offsets).sum(axis=1)) - planet.radius
    return awake.where(heights < awake.radii + world.tuning.orbit.resting_gap)


def _would_crush(world: World, planet: PlanetInPlay, change: float) -> bool:
    others = [other for other in world.sky.awake if other is not planet]
    if any(other.height_of(planet.centre) < planet.radius + change for other in others):
        return True
    if _would_bury_softs(world, planet, planet.radius + change):
        return True
    for rider in _riders(world, planet):
        if any(other.height_of(rider.body.position) < rider.hull.radius for other in others):
            return True
    return any(_pinches(world, planet, jelly) for jelly in world.jellies if jelly.alive)


def _would_bury_softs(world: World, planet: PlanetInPlay, radius: float) -> bool:
    """Those that are held, and so cannot be lifted. It may always grow back to its first size."""
    centre, softs = planet.centre, world.softs
    if radius <= planet.spec.radius or not softs.of_level:
        return False
    for soft in softs.near(centre, radius):
        if (soft.mould.held or soft.spec.field) and soft in softs.of_level:
            nearest = lengths_of((soft.mould.ring - tuple(centre)).T).min()
            if nearest < radius + soft.mould.bead_radius:
                return True
    return False


def _pinches(world: World, planet: PlanetInPlay, jelly: Jelly) -> bool:
    room = world.tuning.orbit.growth_room * jelly.scale
    return any(
        ours.body is planet.body
        and ours.normal.dot(theirs.normal) < _FACING
        and ours.distance + theirs.distance < room
        for ours in jelly.surfaces
        for theirs in jelly.surfaces
    )
