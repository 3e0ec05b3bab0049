"""Moons, asteroid belts, and the rings that a moon is steered into."""

import math

import pymunk
from pymunk import Vec2d

from game.level.seeds import Dice
from game.level.things import Belt, Moon, Rock, Target
from game.sim.events import Event, EventKind
from game.sim.machines.machine import Machine
from game.sim.planets.gravity import field_at
from game.sim.toys.parts import launch, loose_disc, put_back
from game.sim.toys.stance import Stance
from game.sim.toys.touch import toys_within
from game.sim.toys.toy import Toy
from game.sim.world import World

_MOON_DENSITY = 3.0  # heavy enough to shrug off the jelly
_FARTHEST_MOON = 3.0  # times its first distance; past that it is lost
_RECALL_TICKS = 45
_CRASH_GAP, _CLEAR_GAP = 0.05, 0.5  # from a planet: it has crashed, and there is room to return
_JELLY_BERTH = 3.0  # times a jelly's scale; it does not return on top of one
_LANE_WIDTH = 0.6
_ASTEROID_RADII, _ASTEROID_DENSITY, _ASTEROID_SPIN = (0.1, 0.24), 0.6, 2.0  # the last in rad/s


class MoonToy(Toy[Moon]):
    lost_at: int | None = None  # a tick


class TargetToy(Machine[Target]):
    """One that sends has that for its work, and does not hold the goal shut as well."""

    acts_from_afar = True
    kept = (*Machine.kept, "opened_at")
    opened_at: int | None = None  # a tick

    @property
    def is_wired(self) -> bool:
        return bool(self.sends)


def build_moon(world: World, moon: Moon) -> MoonToy:
    body = loose_disc(world, (moon.x, moon.y), moon.radius, _MOON_DENSITY)
    _set_circling(world, body, moon)
    return MoonToy(moon, (2 * moon.radius, 2 * moon.radius), [body])


def recall_moon(world: World, toy: MoonToy) -> None:
    """A moon that has crashed or flown off starts again, so that the puzzle is never spoilt."""
    moon, body = toy.spec, toy.body
    home = Vec2d(moon.x, moon.y)
    planet, nearest = world.sky.nearest(home), world.sky.nearest(body.position)
    if planet is None or nearest is None:
        return
    farthest = min(planet.spec.field, (home - planet.centre).length * _FARTHEST_MOON)
    crashed = nearest.height_of(body.position) < moon.radius + _CRASH_GAP
    if toy.lost_at is None and (crashed or (body.position - planet.centre).length > farthest):
        toy.lost_at = world.tick
    if toy.lost_at is None or world.tick <= toy.lost_at + _RECALL_TICKS:
        return
    steered = (jelly for jelly in world.jellies if jelly.obeys)
    is_clear = all((j.centre - home).length > _JELLY_BERTH * j.scale for j in steered)
    if is_clear and planet.height_of(home) > moon.radius + _CLEAR_GAP:
        restart_moon(world, toy)


def restart_moon(world: World, toy: MoonToy) -> None:
    home, toy.lost_at = Vec2d(toy.spec.x, toy.spec.y), None
    put_back(toy.body, Stance(home))
    _set_circling(world, toy.body, toy.spec)
    world.physics.read()
    world.emit(EventKind.RECALL, None, home)


def build_belt(world: World, belt: Belt) -> Toy[Belt]:
    dice, hub, bodies = Dice("belt", belt.count), Vec2d(belt.x, belt.y), []
    # Rocks keep to lanes. In one lane they all have one period, so the belt stays a belt.
    lanes = max(1, int(belt.width / _LANE_WIDTH))
    for index in range(belt.count):
        distance = belt.radius + belt.width * ((index % lanes + 0.5) / lanes - 0.5)
        angle = math.tau * (index + dice.between(0, 0.5) * lanes) / belt.count
        place = hub + Vec2d(distance, 0).rotated(angle)
        body = loose_disc(world, place, dice.between(*_ASTEROID_RADII), _ASTEROID_DENSITY)
        body.angular_velocity = dice.between(-_ASTEROID_SPIN, _ASTEROID_SPIN)
        launch(world, body, _circling_velocity(world, body.position, hub, clockwise=True))
        bodies.append(body)
    across = 2 * belt.radius + belt.width
    return Toy(belt, (across, across), bodies)


def build_target(world: World, target: Target) -> TargetToy:
    toy = TargetToy(target, (2 * target.radius, 2 * target.radius), [])
    if not target.sends:
        world.progress.shut_targets.add(toy)
    return toy


def watch_target(world: World, toy: TargetToy) -> None:
    if toy.opened_at is not None:
        return
    if any(isinstance(each.spec, Moon | Rock) for each in toys_within(world, toy, toy.spec.radius)):
        toy.opened_at = world.tick
        world.progress.shut_targets.discard(toy)
        wired = toy.spec if toy.sends else None
        world.events.append(Event(EventKind.TARGET, Vec2d(*toy.position), machine=wired))


def is_any_target_shut(world: World) -> bool:
    wired = (toy for toy in world.signals.machines if isinstance(toy, TargetToy))
    return bool(world.progress.shut_targets) or any(toy.opened_at is None for toy in wired)


def is_open(world: World, toy: TargetToy) -> bool:
    return toy.opened_at is not None


def _set_circling(world: World, body: pymunk.Body, moon: Moon) -> None:
    if planet := world.sky.nearest(body.position):
        launch(world, body, _circling_velocity(world, body.position, planet.centre, moon.clockwise))


def _circling_velocity(world: World, place: Vec2d, hub: Vec2d, clockwise: bool) -> Vec2d:
    speed = math.sqrt(max(0.0, field_at(world, place).dot(hub - place)))
    return (place - hub).perpendicular_normal() * (-speed if clockwise else speed)
