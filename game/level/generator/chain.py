"""An orbit level being laid out, one planet after another."""

import dataclasses
import math
from typing import Any

from game.level.grid import Point
from game.level.seeds import Dice
from game.level.things import Checkpoint, Gem, Hint, Planet, Thing, Verb

# What the jelly can do, as the layout needs it. A test holds these to the tuning table.
PULL_PER_RADIUS = 8.0
STANDING = 0.7  # height of its centre
_SPARE_ENERGY = 30.0  # half the square of the speed left at a crossing


def jump_height(radius: float) -> float:
    return min(5.2, 3.68 * math.sqrt(math.sqrt(46 / (PULL_PER_RADIUS * radius))))


def toward(start: Point, degrees: float, distance: float) -> Point:
    """Rounded, which keeps files tidy and hides the platform's last bit of a sine."""
    x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return round(start[0] + x * distance, 2), round(start[1] + y * distance, 2)


def shore(planet: Planet) -> float:
    """The radius at which the jelly stands or floats."""
    return planet.radius + planet.ocean


def least_field(radius: float, ocean: float = 0.0) -> float:
    """Enough that a jump which goes nowhere always comes back."""
    return radius + ocean + STANDING + jump_height(radius) + 0.9


class Chain:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        radius = dice.roll(8, 11) / 2
        first = Planet(0, 0, radius, field=round(least_field(radius), 1), falloff="none")
        self.planets = [first]
        self.things: list[Thing] = []
        self.route: list[Hint] = []
        self.here = first  # as it will be when the jelly leaves it
        self.arrival = 90.0  # degrees round `here` at which the jelly lands
        self.heading = 0.0
        self._flagged: Planet | None = None
        self.aim = 0.0  # the height that the chain is trending toward

    @property
    def x(self) -> float:
        return self.here.x

    @property
    def bodies(self) -> int:
        return sum(thing.bodies for thing in self.things)

    @property
    def centre(self) -> Point:
        return self.here.x, self.here.y

    def turn(self, most: float = 50) -> float:
        """Pick the next heading: always onward, and never far enough round to meet the last."""
        lean = max(-25.0, min(25.0, (self.aim - self.here.y) * 2))
        wanted = lean + self.dice.between(-most, most)
        self.heading = round(max(-most, self.heading - 45, min(most, self.heading + 45, wanted)))
        return self.heading

    def hop_to(
        self, radius: float, gap: float = 7.0, lowest_edge: float = 1.5, **features: Any
    ) -> Planet:
        """Add a planet along the heading, with a field that takes over from this one's."""
        here, planet = self.here, Planet(0, 0, radius, **{"falloff": "none", **features})
        own_field = max(least_field(planet.largest, planet.ocean), features.get("field", 0))
        reach = here.field - shore(here)
        gap = max(gap, reach + 1.3, own_field - shore(planet) + lowest_edge)
        # How near this planet the new field must come, for a jump to cross with speed to spare.
        apex = STANDING + jump_height(here.radius)
        shortfall = _SPARE_ENERGY + PULL_PER_RADIUS * here.radius * (reach - apex)
        edge = max(lowest_edge, min(apex - 1.3, reach - shortfall / (PULL_PER_RADIUS * radius)))
        distance = shore(here) + gap + shore(planet)
        x, y = toward(self.centre, self.heading, distance)
        field = round(max(own_field, distance - shore(here) - edge), 1)
        self.gems_round(self.heading)
        for share in (0.35, 0.65):
            self.gem(toward(self.centre, self.heading, shore(here) + gap * share))
        return self.land_on(dataclasses.replace(planet, x=x, y=y, field=field), self.heading + 180)

    def land_on(self, planet: Planet, arrival: float, aim: Point | None = None) -> Planet:
        self.planets.append(planet)
        self.hint("hop", aim or (planet.x, planet.y))
        self.here, self.arrival = planet, arrival
        return planet

    def resize(self, radius: float) -> None:
        self.route.append(Hint(*self.centre, "resize", radius))
        self.here = dataclasses.replace(self.here, radius=radius)

    def hint(self, do: Verb, place: Point) -> None:
        self.route.append(Hint(*place, do))

    def gem(self, place: Point) -> None:
        self.things.append(Gem(*place))

    def gems_round(self, departure: float) -> None:
        """Along the short way from where the jelly lands to where it leaves."""
        sweep = math.remainder(departure - self.arrival, 360)
        if not (self.here.period or self.here.min_radius or self.here.spikes):
            for share in (0.3, 0.5, 0.7):
                self.gem(toward(self.centre, self.arrival + sweep * share, shore(self.here) + 0.9))

    def flag(self) -> None:
        if self._flagged is self.planets[-1]:
            return
        self._flagged = self.planets[-1]
        self.things.append(Checkpoint(*toward(self.centre, self.arrival - 25, self.here.radius)))
