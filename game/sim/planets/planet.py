"""A round planet: its body, its pull and its path."""

import math
from dataclasses import dataclass

import pymunk
from pymunk import Vec2d

from game.level import things
from game.level.grid import Point
from game.sim.physics.materials import Material
from game.sim.planets.attractor import Attractor
from game.sim.tuning.world import OrbitTuning


@dataclass(eq=False)
class PlanetInPlay(Attractor):
    spec: things.Planet
    body: pymunk.Body
    shape: pymunk.Circle
    radius: float
    pull_per_radius: float
    row: int = 0
    growth: float = 0.0  # tiles/s
    flag_angle: float | None = None  # of its checkpoint, in its own turning frame

    @property
    def place(self) -> Point:
        return self.spec.x, self.spec.y

    @property
    def ocean(self) -> float:
        return self.spec.ocean

    @property
    def is_bounded(self) -> bool:
        return self.spec.field < math.inf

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

    def pull_above(self, point: Vec2d, rise: float) -> float:
        return self.pull_at(min(self.spec.field, (point - self.centre).length + rise))

    def field_left(self, point: Vec2d) -> float:
        return self.spec.field - (point - self.centre).length

    def tether(self, point: Vec2d, velocity: Vec2d) -> Vec2d:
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


def place_at(spec: things.Planet, seconds: float) -> Vec2d:
    if not spec.period:
        return Vec2d(spec.x, spec.y)
    hub = Vec2d(*spec.hub)
    return hub + (Vec2d(spec.x, spec.y) - hub).rotated(math.tau * seconds / spec.period)


def build_planet(spec: things.Planet, tuning: OrbitTuning) -> PlanetInPlay:
    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    body.position, body.angular_velocity = (spec.x, spec.y), math.radians(spec.spin)
    shape = pymunk.Circle(body, spec.radius)
    shape.friction = 1.0
    material = Material.GRIPPY if spec.surface == "rock" else Material.SLICK
    shape.filter = pymunk.ShapeFilter(categories=material)
    return PlanetInPlay(spec, body, shape, spec.radius, tuning.pull_per_radius)
