"""All of a level's planets together."""

import math
from collections.abc import Sequence

import numpy as np
from pymunk import Vec2d

from game.level import things
from game.level.model import Level
from game.sim.physics.engine import BatchedPhysicsEngine, Flags
from game.sim.planets.attractor import Attractor
from game.sim.planets.flags import SurfaceFlag
from game.sim.planets.planet import PlanetInPlay, build_planet, place_at
from game.sim.planets.shaped import ShapedFields, ShapedPlanet, build_shaped_planets
from game.sim.tuning import TICK
from game.sim.tuning.world import OrbitTuning


class Sky:
    """All the planets, and the pulls of those that are awake as columns for the batched system."""

    def __init__(self, planets: list[PlanetInPlay], shaped: Sequence[ShapedPlanet] = ()) -> None:
        self.planets = planets  # the round ones
        self.shaped = list(shaped)  # these never move, so are never paused
        self.shaped_fields = ShapedFields(self.shaped) if shaped else None
        self.flags: list[SurfaceFlag] = []  # on those, from left to right
        self.attractors: list[Attractor] = [*planets, *shaped]
        self.growing: list[PlanetInPlay] = []  # or shrinking
        self.resizable = [planet for planet in planets if planet.resizable]
        spans = np.array([_spans(planet.spec) for planet in self.planets]).reshape(-1, 2, 2)
        self.spans = spans.swapaxes(0, 1)  # by axis, the ends of all that each can touch or pull
        self.is_awake: Flags = np.ones(len(planets), bool)  # see `dormancy`
        self.refresh()

    def refresh(self) -> None:
        """Call after any planet changes size, wakes or is paused."""
        self.resizable_rows = np.array([planet.row for planet in self.resizable], np.intp)
        self.resizable_radii = np.array([planet.radius for planet in self.resizable])
        self.awake = planets = [self.planets[index] for index in self.is_awake.nonzero()[0]]
        self.rows = np.array([planet.row for planet in planets], np.intp)
        self.field_squared = np.array([[planet.spec.field**2] for planet in planets])
        self.radius_squared = np.array([[planet.radius * planet.radius] for planet in planets])
        self.strength = np.array([[p.surface_pull * p.radius * p.radius] for p in planets])
        self.falls_off = np.array([[planet.falls_off] for planet in planets], bool)
        self.has_bounded_field = any(planet.spec.field < math.inf for planet in planets)
        self.has_even_pull = not self.falls_off.all()

    def set_awake(self, physics: BatchedPhysicsEngine, awake: Flags, tick: int) -> None:
        paused = [self.planets[index] for index in (self.is_awake & ~awake).nonzero()[0]]
        resumed = [self.planets[index] for index in (awake & ~self.is_awake).nonzero()[0]]
        if not (paused or resumed):
            return
        for planet in resumed:  # it keeps to its timetable, as if it had never stopped
            seconds = max(0, tick - 1) * TICK
            planet.body.position = place_at(planet.spec, seconds)
            planet.body.angle = planet.body.angular_velocity * seconds
        physics.pause_and_resume(
            [planet.body for planet in paused], [planet.body for planet in resumed]
        )
        self.is_awake = awake
        self.refresh()

    def move(self, physics: BatchedPhysicsEngine, tick: int) -> None:
        """Give each traveller the velocity that reaches its next place, so that it carries."""
        for planet in self.awake:
            if planet.spec.period:
                velocity = (place_at(planet.spec, tick * TICK) - planet.centre) / TICK
                planet.body.velocity = physics.velocity[planet.row] = velocity

    def abreast_of(self, x: float, reach: float) -> list[PlanetInPlay]:
        """All that may be within reach of a place, and few others."""
        is_near = (self.spans[0, :, 0] < x + reach) & (self.spans[0, :, 1] > x - reach)
        return [self.planets[index] for index in is_near.nonzero()[0].tolist()]

    def nearest(self, point: Vec2d) -> PlanetInPlay | None:
        return min(self.planets, key=lambda planet: planet.height_of(point), default=None)

    def nearest_of_any_shape(self, point: Vec2d) -> Attractor | None:
        return min(self.attractors, key=lambda planet: planet.height_of(point), default=None)


def build_sky(physics: BatchedPhysicsEngine, level: Level, tuning: OrbitTuning) -> Sky:
    planets = [build_planet(spec, tuning) for spec in level.all(things.Planet)]
    sky = Sky(planets, build_shaped_planets(level, tuning))
    physics.add(*(part for planet in sky.planets for part in (planet.body, planet.shape)))
    for planet in sky.planets:
        planet.row = physics.row(planet.body)
    for flag in level.all(things.Checkpoint):
        match sky.nearest_of_any_shape(place := Vec2d(flag.x, flag.y)):
            case PlanetInPlay() as planet:
                planet.flag_angle = planet.up_at(place).angle
            case ShapedPlanet() as shaped:
                sky.flags.append(SurfaceFlag.on(shaped, level.terrain, place))
    sky.flags.sort(key=SurfaceFlag.x_of)
    sky.refresh()
    return sky


def _spans(spec: things.Planet) -> list[tuple[float, float]]:
    reach = spec.orbit_radius + max(spec.field, spec.largest + spec.ocean)
    return [(middle - reach, middle + reach) for middle in spec.hub]
