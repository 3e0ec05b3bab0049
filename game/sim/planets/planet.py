"""Planets: their bodies, their pull, and their paths."""

import math
from dataclasses import dataclass, field

import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import Vec2d

from game.level import things
from game.level.model import Level
from game.sim.physics.engine import Floats, Indices, Material, Physics
from game.sim.tuning import TICK, OrbitTuning


@dataclass(eq=False)
class Planet:
    spec: things.Planet
    body: pymunk.Body
    shape: pymunk.Circle
    radius: float
    pull_per_radius: float
    row: int = 0
    growth: float = 0.0  # tiles/s
    flag_angle: float | None = None  # of its checkpoint, in its own turning frame

    @property
    def centre(self) -> Vec2d:
        position: Vec2d = self.body.position
        return position

    @property
    def resizable(self) -> bool:
        return self.spec.smallest < self.spec.largest

    @property
    def surface_pull(self) -> float:
        return self.pull_per_radius * self.radius

    @property
    def falls_off(self) -> bool:
        return self.spec.falloff == "inverse-square"

    def height_of(self, point: Vec2d) -> float:
        x, y = self.centre
        return math.sqrt((point[0] - x) ** 2 + (point[1] - y) ** 2) - self.radius

    def up_at(self, point: Vec2d) -> Vec2d:
        x, y = point - self.centre
        distance = math.sqrt(x * x + y * y)
        return Vec2d(x / distance, y / distance) if distance else Vec2d(0.0, 1.0)

    def pull_at(self, distance: float) -> float:
        """The law of gravity. `gravity.pull_bodies` is the same law for every body at once."""
        if distance > self.spec.field:
            return 0.0
        nearness = self.radius / max(distance, self.radius) if self.falls_off else 1.0
        return self.surface_pull * nearness * nearness

    def pull_on(self, point: Vec2d) -> float:
        return self.pull_at((point - self.centre).length)

    def tether(self, point: Vec2d, velocity: Vec2d) -> Vec2d:
        """The extra pull that keeps sideways motion at the same height."""
        offset = point - self.centre
        across: float = (velocity - self.body.velocity).dot(offset.perpendicular_normal())
        return -offset * (across * across / max(1.0, offset.dot(offset)))

    def flag_up(self) -> Vec2d:
        return Vec2d(1.0, 0.0).rotated((self.flag_angle or 0.0) + self.body.angle)

    def flag_foot(self) -> Vec2d:
        return self.centre + self.flag_up() * self.radius

    def spiked_arcs(self) -> list[tuple[float, float]]:
        """The middle and the half-width of each, in radians, as it is now turned."""
        spec = self.spec
        first, count = math.radians(spec.spikes_at) + self.body.angle, spec.spike_arcs
        half = math.radians(spec.spikes) / 2
        return [(first + math.tau * index / count, half) for index in range(count) if half]


@dataclass
class Sky:
    """All the planets, and the pulls of those that are awake as columns for the batched system."""

    planets: list[Planet]
    marked: Planet | None = None  # the one that grow and shrink act on
    growing: list[Planet] = field(default_factory=list)  # or shrinking
    resizable: list[Planet] = field(init=False)
    resizable_rows: Indices = field(init=False)
    resizable_radii: Floats = field(init=False)
    spans: Floats = field(init=False)  # the left and right of all that each can ever touch or pull
    is_awake: NDArray[np.bool_] = field(init=False)  # see `dormancy`
    awake: list[Planet] = field(init=False)
    rows: Indices = field(init=False)
    field_squared: Floats = field(init=False)
    radius_squared: Floats = field(init=False)
    strength: Floats = field(init=False)  # the surface pull times the square of the radius
    falls_off: NDArray[np.bool_] = field(init=False)
    any_bounded: bool = field(init=False)  # whether any field has an edge
    any_even: bool = field(init=False)  # whether any pull does not fall off

    def __post_init__(self) -> None:
        self.resizable = [planet for planet in self.planets if planet.resizable]
        self.spans = np.array([_span(planet.spec) for planet in self.planets]).reshape(-1, 2)
        self.is_awake = np.ones(len(self.planets), bool)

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
        self.any_bounded = any(planet.spec.field < math.inf for planet in planets)
        self.any_even = not self.falls_off.all()

    def abreast_of(self, x: float, reach: float) -> list[Planet]:
        """All that may be within reach of a place, and few others."""
        is_near = (self.spans[:, 0] < x + reach) & (self.spans[:, 1] > x - reach)
        return [self.planets[index] for index in is_near.nonzero()[0].tolist()]

    def nearest(self, point: Vec2d) -> Planet | None:
        return min(self.planets, key=lambda planet: planet.height_of(point), default=None)


def build_sky(physics: Physics, level: Level, tuning: OrbitTuning) -> Sky:
    sky = Sky([_build_planet(spec, tuning) for spec in level.all(things.Planet)])
    physics.add(*(part for planet in sky.planets for part in (planet.body, planet.shape)))
    for planet in sky.planets:
        planet.row = physics.row(planet.body)
    for flag in level.all(things.Checkpoint):
        if holder := sky.nearest(Vec2d(flag.x, flag.y)):
            holder.flag_angle = holder.up_at(Vec2d(flag.x, flag.y)).angle
    sky.refresh()
    return sky


def set_awake(sky: Sky, physics: Physics, awake: NDArray[np.bool_], tick: int) -> None:
    paused = [sky.planets[index] for index in (sky.is_awake & ~awake).nonzero()[0]]
    resumed = [sky.planets[index] for index in (awake & ~sky.is_awake).nonzero()[0]]
    if not (paused or resumed):
        return
    for planet in resumed:  # it keeps to its timetable, as if it had never stopped
        seconds = max(0, tick - 1) * TICK
        planet.body.position = place_at(planet.spec, seconds)
        planet.body.angle = planet.body.angular_velocity * seconds
    physics.swap([planet.body for planet in paused], [planet.body for planet in resumed])
    sky.is_awake = awake
    sky.refresh()


def move_planets(sky: Sky, physics: Physics, tick: int) -> None:
    """Give each travelling planet the velocity that reaches its next place, so that it carries."""
    for planet in sky.awake:
        if planet.spec.period:
            planet.body.velocity = velocity = (
                place_at(planet.spec, tick * TICK) - planet.centre
            ) / TICK
            physics.velocity[planet.row] = velocity


def place_at(spec: things.Planet, seconds: float) -> Vec2d:
    if not spec.period:
        return Vec2d(spec.x, spec.y)
    hub = Vec2d(spec.orbit_x, spec.orbit_y)
    return hub + (Vec2d(spec.x, spec.y) - hub).rotated(math.tau * seconds / spec.period)


def _span(spec: things.Planet) -> tuple[float, float]:
    hub = (spec.orbit_x, spec.orbit_y) if spec.period else (spec.x, spec.y)
    reach = math.dist(hub, (spec.x, spec.y)) + max(spec.field, spec.largest + spec.ocean)
    return hub[0] - reach, hub[0] + reach


def _build_planet(spec: things.Planet, tuning: OrbitTuning) -> Planet:
    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    body.position, body.angular_velocity = (spec.x, spec.y), math.radians(spec.spin)
    shape = pymunk.Circle(body, spec.radius)
    shape.friction = 1.0
    material = Material.GRIPPY if spec.surface == "rock" else Material.SLICK
    shape.filter = pymunk.ShapeFilter(categories=material)
    return Planet(spec, body, shape, spec.radius, tuning.pull_per_radius)
