"""The small places that inhabitants live in, each with axes of its own.

Points are complex numbers. A place in a haunt is tiles along it from its middle, plus `1j` for each
tile over its floor. So no temperament need know whether it is on a slope or a spinning planet.
"""

import cmath
import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from game.sim.planets.planet import PlanetInPlay

STEP = 0.25  # tiles between the points at which a floor is measured


class Habitat(Enum):
    LAND = auto()  # with the air over it
    SEA_BED = auto()
    OPEN_WATER = auto()


class Haunt(Protocol):
    habitat: Habitat
    reach: float  # tiles to each side of its middle
    room: float  # tiles of free air or water over all of its floor

    def advance(self) -> complex:
        """Call once after every tick. Returns the middle of its floor."""

    def locate(
        self, place: complex, blend: float = 1.0, is_aloft: bool = False
    ) -> tuple[complex, complex]:
        """Its point in the world, and the way up there: out of the floor, unless it is aloft."""

    def place_of(self, point: complex) -> complex: ...


@dataclass(eq=False)
class Stretch:
    """A floor that never moves."""

    habitat: Habitat
    reach: float
    room: float
    origin: complex
    right: complex = 1
    heights: tuple[float, ...] = ()  # of the floor, at even steps along it, unless it is flat

    def advance(self) -> complex:
        return self.origin

    def locate(
        self, place: complex, blend: float = 1.0, is_aloft: bool = False
    ) -> tuple[complex, complex]:
        height, slope = self._floor_at(place.real)
        up = 1j if is_aloft else complex(-slope, 1)
        return self.origin + (place + height * 1j) * self.right, up / abs(up) * self.right

    def place_of(self, point: complex) -> complex:
        place = (point - self.origin) / self.right
        return place - self._floor_at(place.real)[0] * 1j

    def _floor_at(self, along: float) -> tuple[float, float]:
        """Its height and its slope. Past its ends it is as it is there."""
        heights, reach = self.heights, self.reach
        if not heights:
            return 0.0, 0.0
        if not abs(along) < reach - 1e-9:
            along = math.copysign(reach - 1e-9, along)
        step = 2 * reach / (len(heights) - 1)
        index, share = divmod((along + reach) / step, 1)
        low, high = heights[int(index)], heights[int(index) + 1]
        return low + (high - low) * share, (high - low) / step


@dataclass(eq=False)
class Arc:
    """Part of a round planet, which it rides as that turns, travels and grows."""

    habitat: Habitat
    reach: float
    room: float
    planet: PlanetInPlay
    angle: float  # of its middle, in the planet's own turning frame
    lift: float = 0.0  # tiles from the planet's surface to its floor
    _before: tuple[complex, float, float] = field(init=False)  # centre, angle and radius
    _now: tuple[complex, float, float] = field(init=False)

    def __post_init__(self) -> None:
        self._before = self._now = self._pose()

    def advance(self) -> complex:
        self._before, self._now = self._now, self._pose()
        centre, angle, radius = self._now
        return centre + cmath.rect(radius, angle)

    def locate(
        self, place: complex, blend: float = 1.0, is_aloft: bool = False
    ) -> tuple[complex, complex]:
        (centre, angle, radius), (was_at, old_angle, old_radius) = self._now, self._before
        back = 1 - blend
        radius += (old_radius - radius) * back
        up = cmath.rect(1.0, angle + (old_angle - angle) * back - place.real / radius)
        return centre + (was_at - centre) * back + up * (radius + place.imag), up

    def place_of(self, point: complex) -> complex:
        centre, angle, radius = self._now
        distance, turn = cmath.polar((point - centre) * cmath.rect(1.0, -angle))
        return complex(-turn * radius, distance - radius)

    def _pose(self) -> tuple[complex, float, float]:
        body = self.planet.body
        return complex(*body.position), body.angle + self.angle, self.planet.radius + self.lift
