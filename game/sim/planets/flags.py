"""Flags on shaped planets. Such a planet may be huge or hollow, so each is taken only from near."""

from dataclasses import dataclass

from pymunk import Vec2d

from game.level.grid import Spot
from game.level.ground.terrain import Terrain
from game.sim.planets.planet import PlanetInPlay
from game.sim.planets.shaped import ShapedPlanet


@dataclass(frozen=True)
class SurfaceFlag:
    foot: Vec2d
    up: Vec2d

    def x_of(self) -> float:
        return self.foot.x

    @classmethod
    def on(cls, planet: ShapedPlanet, terrain: Terrain, near: Vec2d) -> "SurfaceFlag":
        foot = planet.nearest_to(near)
        seat = terrain.nearest_seat(foot, 0.5)
        return cls(foot, Vec2d(*seat.up) if seat else planet.up_at(foot))


# What a jelly can return to: a flag in the map, a round planet that has one, or a shaped one's.
Flag = Spot | PlanetInPlay | SurfaceFlag
