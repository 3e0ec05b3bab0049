"""An orbit level being laid out, one planet after another."""

import dataclasses
import math
from collections.abc import Callable
from typing import Any

from game.level.generator.character import Character
from game.level.generator.sketch import STANDING
from game.level.grid import Point
from game.level.seeds import Dice
from game.level.things import Checkpoint, Gem, Hint, Planet, Thing, Verb

PULL_PER_RADIUS = 8.0  # a test holds this, and `jump_height`, to the tuning table
STEEPEST = 70  # degrees off east; any more, and the next planet may not be nearer the goal
_SPARE_ENERGY, _LEAST_ENERGY = 30.0, 18.0  # half the square of the speed left at a crossing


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
    def __init__(self, dice: Dice, character: Character, course: Callable[[float], float]) -> None:
        """`course` gives the heading to steer for, by the distance travelled."""
        self.dice, self._character, self._course = dice, character, course
        radius = self.plain_radius()
        first = Planet(0, 0, radius, field=round(least_field(radius), 1), falloff="none")
        self.planets = [first]
        self.things: list[Thing] = []
        self.route: list[Hint] = []
        self.lessons: dict[str, Planet] = {}  # each where it is first needed
        self.here = first  # as it will be when the jelly leaves it
        self.arrival = 90.0  # degrees round `here` at which the jelly lands
        self.heading = float(round(course(0)))
        self.travelled = 0.0  # from centre to centre
        self.bodies = 0
        self._flagged: Planet | None = None

    @property
    def centre(self) -> Point:
        return self.here.x, self.here.y

    def plain_radius(self) -> float:
        return (self._character.bulk + self.dice.roll(0, 2)) / 2

    def turn(self, most: float = 45, steepest: float = STEEPEST) -> float:
        """Pick the next heading: along the course, and never so sharp as to meet the last hop."""
        swing = self._character.zigzag * (1 if len(self.planets) % 2 else -1)
        wanted = self._course(self.travelled) + swing + self.dice.between(-12, 12)
        wanted = max(-steepest, min(steepest, wanted))
        self.heading = round(max(self.heading - most, min(self.heading + most, wanted)))
        return self.heading

    def hop_to(
        self, radius: float, gap: float = 7.0, lowest_edge: float = 1.5, **features: Any
    ) -> Planet:
        """Add a planet along the heading, with a field that takes over from this one's."""
        here, planet = self.here, Planet(0, 0, radius, **{"falloff": "none", **features})
        if self._energy_left(radius, lowest_edge) < _LEAST_ENERGY:
            self.hop_to(round(here.radius + radius) / 2)  # a stepping stone of middling pull
            return self.hop_to(radius, gap, lowest_edge, **features)
        own_field = max(least_field(planet.largest, planet.ocean), features.get("field", 0))
        reach = here.field - shore(here)
        gap = max(gap, reach + 1.3, own_field - shore(planet) + lowest_edge)
        # How near this planet the new field must come, for a jump to cross with speed to spare.
        apex = STANDING + jump_height(here.radius)
        highest_edge = (self._energy_left(radius, 0) - _SPARE_ENERGY) / (PULL_PER_RADIUS * radius)
        edge = max(lowest_edge, min(apex - 1.3, highest_edge))
        distance = shore(here) + gap + shore(planet)
        x, y = toward(self.centre, self.heading, distance)
        field = round(max(own_field, distance - shore(here) - edge), 1)
        self.gems_round(self.heading)
        for share in (0.35, 0.65):
            self.gem(toward(self.centre, self.heading, shore(here) + gap * share))
        return self.land_on(dataclasses.replace(planet, x=x, y=y, field=field), self.heading + 180)

    def _energy_left(self, radius: float, edge: float) -> float:
        """As a full jump leaves this planet's field, with another pulling from `edge` upward."""
        reach, apex = self.here.field - shore(self.here), STANDING + jump_height(self.here.radius)
        return PULL_PER_RADIUS * (radius * (reach - edge) - self.here.radius * (reach - apex))

    def land_on(self, planet: Planet, arrival: float, aim: Point | None = None) -> Planet:
        self.planets.append(planet)
        self.hint("hop", aim or (planet.x, planet.y))
        self.travelled += round(math.dist(self.centre, (planet.x, planet.y)), 2)
        self.here, self.arrival = planet, arrival
        return planet

    def resize(self, radius: float) -> None:
        self.route.append(Hint(*self.centre, "resize", radius))
        self.here = dataclasses.replace(self.here, radius=radius)

    def hint(self, do: Verb, place: Point) -> None:
        self.route.append(Hint(*place, do))

    def add(self, thing: Thing) -> None:
        self.things.append(thing)
        self.bodies += thing.bodies

    def teach(self, text: str) -> None:
        self.lessons.setdefault(text, self.planets[-1])

    def gem(self, place: Point) -> None:
        self.add(Gem(*place))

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
        self.add(Checkpoint(*toward(self.centre, self.arrival - 25, self.here.radius)))
