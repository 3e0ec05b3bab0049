"""Moons, asteroid belts, and the rings that a moon is steered into."""

import math

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.seeds import Dice
from game.level.things import Belt, Moon, Rock, Target
from game.sim.events import EventKind
from game.sim.planets.gravity import field_at
from game.sim.toys.parts import launch, loose_disc, put_back
from game.sim.toys.toy import Toy
from game.sim.world import World

_MOON_DENSITY = 3.0  # heavy enough to shrug off the jelly
_FARTHEST_MOON = 3.0  # times its first distance; past that it is lost
_RECALL_TICKS = 45


def build_moon(world: World, moon: Moon) -> list[pymunk.Body]:
    body = loose_disc(world, (moon.x, moon.y), moon.radius, _MOON_DENSITY)
    _set_circling(world, body, moon)
    return [body]


def recall_moon(world: World, toy: Toy[Moon]) -> None:
    """A moon that has crashed or flown off starts again, so that the puzzle is never spoilt."""
    moon, body = toy.spec, toy.bodies[0]
    home = Vec2d(moon.x, moon.y)
    planet, nearest = world.sky.nearest(home), world.sky.nearest(body.position)
    if planet is None or nearest is None:
        return
    farthest = min(planet.spec.field, (home - planet.centre).length * _FARTHEST_MOON)
    crashed = nearest.height_of(body.position) < moon.radius + 0.05
    if toy.since is None and (crashed or (body.position - planet.centre).length > farthest):
        toy.since = world.tick
    is_clear = (world.jelly.centre - home).length > 3 and planet.height_of(home) > moon.radius + 0.5
    if toy.since is not None and world.tick > toy.since + _RECALL_TICKS and is_clear:
        toy.since = None
        put_back(body, home)
        _set_circling(world, body, moon)
        world.physics.read()
        world.emit(EventKind.RECALL, home)


def build_belt(world: World, belt: Belt) -> list[pymunk.Body]:
    dice, hub, bodies = Dice("belt", belt.count), Vec2d(belt.x, belt.y), []
    for index in range(belt.count):
        # Rocks keep to lanes. In one lane they all have one period, so the belt stays a belt.
        lanes = max(1, int(belt.width / 0.6))
        distance = belt.radius + belt.width * ((index % lanes + 0.5) / lanes - 0.5)
        angle = math.tau * (index + dice.between(0, 0.5) * lanes) / belt.count
        body = loose_disc(
            world, hub + Vec2d(distance, 0).rotated(angle), dice.between(0.1, 0.24), 0.6
        )
        body.angular_velocity = dice.between(-2, 2)
        launch(world, body, _circling_velocity(world, body.position, hub, clockwise=True))
        bodies.append(body)
    return bodies


def build_target(world: World, target: Target) -> list[pymunk.Body]:
    return []


def watch_target(world: World, toy: Toy[Target]) -> None:
    if toy.since is not None:
        return
    rows = [other.rows[0] for other in world.toys if isinstance(other.spec, Moon | Rock)]
    offsets = world.physics.position[rows] - (toy.spec.x, toy.spec.y)
    if np.any((offsets * offsets).sum(axis=1) < toy.spec.radius * toy.spec.radius):
        toy.since = world.tick
        world.progress.shut_targets -= 1
        world.emit(EventKind.TARGET, Vec2d(toy.spec.x, toy.spec.y))


def _set_circling(world: World, body: pymunk.Body, moon: Moon) -> None:
    if planet := world.sky.nearest(body.position):
        launch(world, body, _circling_velocity(world, body.position, planet.centre, moon.clockwise))


def _circling_velocity(world: World, place: Vec2d, hub: Vec2d, clockwise: bool) -> Vec2d:
    speed = math.sqrt(max(0.0, field_at(world, place).dot(hub - place)))
    return (place - hub).perpendicular_normal() * (-speed if clockwise else speed)
