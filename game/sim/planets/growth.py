"""Growing and shrinking planets, with whatever rests on them riding the surface."""

import numpy as np
from pymunk import Vec2d

from game.sim.command import Command
from game.sim.dormancy import wake_around
from game.sim.jelly.running import approach
from game.sim.planets.planet import Planet
from game.sim.tuning import TICK
from game.sim.world import World

_ON_PLANET = 1.5  # tiles above a planet that still count as on it
_RESTING_GAP = 0.08
_JELLY_ROOM = 1.5  # growth stops before it leaves the jelly less than this


def resize_planets(world: World, command: Command) -> None:
    sky, tuning = world.sky, world.tuning.orbit
    sky.marked = _marked(world, command)
    if sky.marked and command.grow != command.shrink and sky.marked not in sky.growing:
        sky.growing.append(sky.marked)
        if sky.marked not in sky.awake:
            wake_around(world, world.jelly.centre.x)
    for planet in sky.growing:
        way = command.grow - command.shrink if planet is sky.marked and world.alive else 0
        planet.growth = approach(
            planet.growth, way * tuning.growth_speed, tuning.growth_acceleration * TICK
        )
        if planet.growth:
            _resize(world, planet)
    sky.growing = [planet for planet in sky.growing if planet.growth]


def _marked(world: World, command: Command) -> Planet | None:
    resizable = world.sky.resizable
    if command.pointer:
        if world.previous_command.pointer:
            return world.sky.marked  # even if it has shrunk out from under the pointer
        pointer = Vec2d(*command.pointer)
        pointed = [p for p in resizable if p.height_of(pointer) - p.spec.ocean < _ON_PLANET]
        if pointed:
            return min(pointed, key=lambda planet: planet.height_of(pointer))
    if len(resizable) < 2:
        return resizable[0] if resizable else None
    state = world.physics.state.take(world.sky.resizable_rows, 0)
    dx, dy = state[:, 0] - world.jelly.centre.x, state[:, 1] - world.jelly.centre.y
    return resizable[int((np.sqrt(dx * dx + dy * dy) - world.sky.resizable_radii).argmin())]


def _resize(world: World, planet: Planet) -> None:
    spec, jelly = planet.spec, world.jelly
    radius = max(spec.smallest, min(spec.largest, planet.radius + planet.growth * TICK))
    change, riders = radius - planet.radius, _riders(world, planet)
    if not change or (change > 0 and _would_crush(world, planet, change, riders)):
        planet.growth = 0.0
        return
    # A collider that is only resized swallows what is on it, and then spits it out.
    for index in riders:
        body = world.water.floaters[index].body
        body.position += planet.up_at(body.position) * change
    if (jelly.support and jelly.support.body is planet.body) or (
        jelly.wet and jelly.planet is planet
    ):
        lift = planet.up_at(jelly.centre) * change
        jelly.body.shift(lift)
        jelly.centre += lift
    if planet.height_of(world.progress.goal) < _ON_PLANET:
        world.progress.goal += planet.up_at(world.progress.goal) * change
    planet.radius = radius
    planet.shape.unsafe_set_radius(radius)
    world.physics.space.reindex_shape(planet.shape)
    world.sky.refresh()
    world.physics.read()
    world.water.rouse()


def _riders(world: World, planet: Planet) -> list[int]:
    """The loose bodies that rest on it, as indices of the floaters."""
    water = world.water
    offsets = world.physics.position[water.rows] - tuple(planet.centre)
    heights = np.sqrt((offsets * offsets).sum(axis=1)) - planet.radius
    return list(water.awake[(heights < water.radii + _RESTING_GAP)[water.awake]].tolist())


def _would_crush(world: World, planet: Planet, change: float, riders: list[int]) -> bool:
    others = [other for other in world.sky.awake if other is not planet]
    if any(other.height_of(planet.centre) < planet.radius + change for other in others):
        return True
    for floater in (world.water.floaters[index] for index in riders):
        if any(other.height_of(floater.body.position) < floater.hull.radius for other in others):
            return True
    near = world.jelly.surfaces if world.alive else []
    return any(
        ours.body is planet.body
        and ours.normal.dot(theirs.normal) < -0.5
        and ours.distance + theirs.distance < _JELLY_ROOM
        for ours in near
        for theirs in near
    )
