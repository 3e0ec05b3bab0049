"""Where a toy stands, as it walks or as its planet carries it."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from pymunk import Vec2d

from game.level.ground import regions
from game.level.ground.memory import kept_with_terrain
from game.level.ground.terrain import Terrain
from game.level.model import MAX_BODIES
from game.sim.physics.engine import Floats
from game.sim.planets.planet import PlanetInPlay, place_at
from game.sim.toys.stance import Stance
from game.sim.tuning import TICK

SEATING = 0.99  # tiles; a point that is put on a curve by eye misses it by up to this much
FLOOR = 0.45  # cosine of 63 degrees; any steeper is a wall
_WALL_BERTH = 0.8  # tiles short of a wall or a brink, at which a walk turns back
_STEP = 0.125  # tiles between the points of a footpath
_FOOTPRINT = 4  # steps to each side, over which it is smoothed so that corners are taken in an arc
_HAIR = 1e-6  # tiles


@dataclass(frozen=True)
class Track(ABC):
    """A way of this length, on which distances run from 0 at its left end."""

    length: float

    @property
    def carrier(self) -> PlanetInPlay | None:
        """The planet that takes it about."""
        return None

    @abstractmethod
    def at(self, distance: float, tick: int) -> Stance:
        """As it is at the end of that tick."""


@dataclass(frozen=True)
class Straight(Track):
    middle: Stance

    def at(self, distance: float, tick: int) -> Stance:
        (x, y), (up_x, up_y), half = self.middle.origin, self.middle.up, self.length / 2
        place = Vec2d(x + distance * up_y - half * up_y, y - distance * up_x + half * up_x)
        return self.middle.moved_to(place)


@dataclass(frozen=True)
class Round(Track):
    """On a round planet, however that spins, travels or is resized."""

    planet: PlanetInPlay
    turn: float  # of the ground under its middle, in radians from the top of the unspun planet
    height: float = 0.0  # above the ground
    tilt: float = 0.0  # radians

    @property
    def carrier(self) -> PlanetInPlay | None:
        spec = self.planet.spec
        return self.planet if spec.spin or spec.period or self.planet.resizable else None

    def at(self, distance: float, tick: int) -> Stance:
        spec, radius, seconds = self.planet.spec, self.planet.radius, max(0, tick) * TICK
        turn = self.turn + math.radians(spec.spin) * seconds + (self.length / 2 - distance) / radius
        upright = Stance.turned(place_at(spec, seconds), turn).raised(radius + self.height)
        return Stance.turned(upright.origin, turn + self.tilt) if self.tilt else upright


@dataclass(frozen=True)
class Footpath(Track):
    """Along the terrain."""

    feet: list[Vec2d]  # evenly spaced, from end to end
    ups: list[Vec2d]

    def at(self, distance: float, tick: int) -> Stance:
        last = len(self.feet) - 1
        steps = distance / self.length * last if self.length else 0.0
        index = min(int(steps), last - 1)
        foot = self.feet[index].interpolate_to(self.feet[index + 1], steps - index)
        up = self.ups[index].interpolate_to(self.ups[index + 1], steps - index)
        return Stance.facing(foot, up.normalized())


@kept_with_terrain(MAX_BODIES)  # for a restart
def along_terrain(
    terrain: Terrain, stance: Stance, length: float, squareness: float, climbs: bool
) -> Track | None:
    """The surface under a stance, if one is near and faces its way by a cosine of `squareness`.

    Unless it `climbs`, the way ends at anything steep. Level cells need no path, so give none.
    """
    point, half = stance.origin, length / 2
    box = regions.widened((*point, *point), half + SEATING + 2)  # no walk reaches its cut edges
    loops = [_Loop(corners[::-1]) for corners in regions.outlines(terrain.within(box))]
    seats = [(*loop.seat(stance, squareness), loop) for loop in loops]
    gap, middle, loop = min(seats, key=lambda seat: seat[0], default=(math.inf, 0.0, None))
    if loop is None or gap > SEATING:
        return None
    room = (math.inf, math.inf) if climbs else loop.room_round(middle, stance.up)
    left, right = (half if half < side + _HAIR else max(0.0, side - _WALL_BERTH) for side in room)
    is_level = loop.is_square(middle - left, middle + right, stance.up)
    is_whole = left == right == half
    if is_level and (is_whole if gap < _HAIR else not terrain.is_shaped(box)):
        return None
    return loop.path(middle - left, middle + right, (middle - room[0], middle + room[1]))


class _Loop:
    """One outline of the ground, walked clockwise round it, which is to the right on top."""

    def __init__(self, corners: Floats) -> None:
        self._corners = corners
        steps = np.roll(corners, -1, axis=0) - corners
        self._lengths = np.sqrt(np.square(steps).sum(axis=1))
        self._ways = steps / self._lengths[:, None]
        self._starts = self._lengths.cumsum() - self._lengths  # of each side, along the loop
        self._girth = float(self._starts[-1] + self._lengths[-1])

    def seat(self, stance: Stance, squareness: float) -> tuple[float, float]:
        """How far off the nearest side that faces its way is, and where that is along the loop."""
        offsets = np.subtract(stance.origin, self._corners)
        along = (offsets * self._ways).sum(axis=1).clip(0, self._lengths)
        gaps = np.sqrt(np.square(offsets - self._ways * along[:, None]).sum(axis=1))
        gaps[self._facing(stance.up) < squareness] = math.inf
        side = gaps.argmin()
        return float(gaps[side]), float(self._starts[side] + along[side])

    def room_round(self, place: float, up: Vec2d) -> tuple[float, float]:
        """From there to the first steep side, to the left and to the right."""
        steep = self._facing(up) < FLOOR
        starts, ends = self._starts[steep], (self._starts + self._lengths)[steep]
        left, right = ((gaps + _HAIR) % self._girth for gaps in (place - ends, starts - place))
        return float(left.min()) - _HAIR, float(right.min()) - _HAIR

    def is_square(self, start: float, end: float, up: Vec2d) -> bool:
        """Whether that stretch lies along one side, which faces straight up."""
        onward = (start - self._starts + _HAIR) % self._girth
        holds = onward + (end - start) <= self._lengths + 2 * _HAIR
        return bool((holds & (self._facing(up) > 1 - _HAIR * _HAIR)).any())

    def path(self, start: float, end: float, bounds: tuple[float, float]) -> Footpath:
        """From one place to another, and shaped by nothing that lies outside the bounds."""
        count = max(1, math.ceil((end - start) / _STEP))
        middles = start + (end - start) * np.arange(count + 1) / count
        step = min(_STEP, self._girth / 8 / _FOOTPRINT)  # or it would reach right round a pebble
        shifts = np.arange(-_FOOTPRINT, _FOOTPRINT + 1) * step
        # By shift, middle and axis.
        under = self._points_at((middles + shifts[:, None]).clip(*bounds))
        reach = np.minimum(middles - bounds[0], bounds[1] - middles).clip(0, shifts[-1])
        feet = sum(self._points_at(middles + reach * s) for s in shifts / shifts[-1]) / len(shifts)
        ups = [Vec2d(*chord).perpendicular_normal() for chord in (under[-1] - under[0]).tolist()]
        return Footpath(end - start, [Vec2d(*foot) for foot in np.round(feet, 6).tolist()], ups)

    def _points_at(self, places: Floats) -> Floats:
        axes = (np.interp(places, self._starts, a, period=self._girth) for a in self._corners.T)
        return np.stack(tuple(axes), axis=-1)

    def _facing(self, up: Vec2d) -> Floats:
        """The cosine between that and the way out of each side."""
        cosines: Floats = self._ways[:, 0] * up.y - self._ways[:, 1] * up.x
        return cosines
