"""What a boss is doing, and how far the fight has gone."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pymunk import Vec2d

from game.level.bosses import BUILDS, Boss, Stunt, Weakness
from game.level.grid import Point
from game.sim.creatures.creature import Mood
from game.sim.creatures.puppet import Muscle, Puppet, PuppetToy, eased
from game.sim.jelly.state import Jelly
from game.sim.machines.machine import LONG_AGO, Machine
from game.sim.planets.attractor import Attractor
from game.sim.toys.stance import UP, Stance, Zone
from game.sim.toys.tracks import Straight
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_MUSCLE = Muscle(up=900.0, down=900.0, sideways=900.0)


class StuntToy(Machine[Stunt]):
    is_acting = False


class WeaknessToy(Machine[Weakness]):
    kept = (*Machine.kept, "strain")
    gauges = ("strain",)
    strain: float = 0.0  # at 1 it is hit
    load: float = 0.0  # that is on it now, as a share of its `amount`
    bead: int = 0  # of the boss's skin

    @property
    def is_hit(self) -> bool:
        return self.strain >= 1


class Station(NamedTuple):
    """Somewhere for a boss to be."""

    place: Vec2d
    angle: float = 0.0  # radians, of any number of turns
    scale: float = 1.0
    afloat: bool = False

    @classmethod
    def of(cls, stunt: Stunt, place: Vec2d) -> "Station":
        return cls(place, math.radians(stunt.tilt), stunt.scale, stunt.afloat)


@dataclass
class Trip:
    """It outlasts a stunt that is cut short, so that a boss is never left in mid-air."""

    start: Station
    end: Station
    length: int = 1  # ticks
    arc: Vec2d = UP * 0  # from the middle of the straight way to the top of a leap
    is_steady: bool = False  # it keeps one speed, as a leap or one of a chain of charges does
    ticks: int = 0

    @property
    def share(self) -> float:
        share = min(1.0, self.ticks / self.length)
        return share if self.is_steady else eased(share)


@dataclass
class Turn:
    """One doing of a stunt: a warning, the deed and a rest, each of so many ticks."""

    stunt: StuntToy
    aim: Vec2d
    up: Vec2d  # there
    warning: int
    deed: int
    ticks: int = 0
    burst: set[int] = field(default_factory=set)  # the gobs that have hit something

    @property
    def spec(self) -> Stunt:
        return self.stunt.spec

    @property
    def is_acting(self) -> bool:
        return self.warning <= self.ticks < self.warning + self.deed

    @property
    def is_over(self) -> bool:
        return self.ticks >= self.warning + self.deed + round(self.spec.rest * TICK_RATE)

    def share_of_warning(self, blend: float = 0.0) -> float:
        return min(1.0, (self.ticks + blend) / self.warning) if self.warning else 1.0

    def share_of_deed(self, blend: float = 0.0) -> float:
        return max(0.0, min(1.0, (self.ticks + blend - self.warning) / self.deed))


class Meal(NamedTuple):
    """The way that a swallowed jelly goes."""

    began: int  # a tick
    start: Vec2d
    end: Vec2d
    arc: Vec2d


class Knock(NamedTuple):
    """The last time that a boss ran into a jelly, and the planet that the jelly was on."""

    tick: int
    planet: Attractor


class BossToy(PuppetToy[Boss]):
    def __init__(self, world: World, spec: Boss) -> None:
        self.station = Station(Vec2d(spec.x, spec.y))  # where it is now
        puppet = Puppet(world, spec.body, _MUSCLE, burrows=True)
        super().__init__(world, spec, Straight(0.0, Stance(self.station.place)), puppet)
        self.acts_from_afar = True
        self._haunts = [(each.x, each.y) for each in (spec, *world.level.all(Stunt))]
        self.stunts: list[StuntToy] = []
        self.weaknesses: list[WeaknessToy] = []
        self.trip = Trip(self.station, self.station)
        self.turn: Turn | None = None
        self.done: set[StuntToy] = set()  # since the jellies last came back
        self.meals: dict[Jelly, Meal] = {}
        self.knocks: dict[Jelly, Knock] = {}
        self.corks: list[Jelly] = []  # that are still rising from a dive
        self.tide = spec.y  # the height of the water that it floats on
        self.facing = -1.0  # to 1, which is to its right
        self.lean = 0.0  # radians, under a load
        self.tallness = 1.0
        self.hit_at = self.fed_at = LONG_AGO  # ticks

    @property
    def phases(self) -> int:
        return max((each.spec.phase for each in self.weaknesses), default=1)

    @property
    def phase(self) -> int:
        """From 0."""
        left = (each.spec.phase for each in self.weaknesses if not each.is_hit)
        return min(left, default=self.phases) - 1

    @property
    def is_beaten(self) -> bool:
        return bool(self.weaknesses) and all(each.is_hit for each in self.weaknesses)

    @property
    def open_weaknesses(self) -> list[WeaknessToy]:
        """Those that can be hit now."""
        due = (each for each in self.weaknesses if each.spec.phase == self.phase + 1)
        return [each for each in due if each.is_powered and not each.is_hit]

    @property
    def is_spiny(self) -> bool:
        return bool(self.turn and self.turn.spec.spiny)

    @property
    def is_dangerous(self) -> bool:
        return super().is_dangerous or self.is_spiny

    @property
    def half_width(self) -> float:
        return self.spec.width / 2 * self.station.scale

    @property
    def mouth(self) -> Vec2d:
        across, above = BUILDS[self.spec.look].mouth
        return self.stance.at(across * self.facing * self.half_width, above * self.half_width)

    def target_of(self, turn: Turn) -> Vec2d:
        """Its aim; but a trip that is afloat ends as high as the water is."""
        is_afloat = turn.spec.travels and turn.spec.afloat
        return Vec2d(turn.aim.x, max(turn.aim.y, self.tide)) if is_afloat else turn.aim

    def spot_of(self, weakness: WeaknessToy) -> Vec2d:
        return Vec2d(*self.puppet.soft.skin[weakness.bead].tolist())

    def home(self, tick: int) -> Stance:
        return Stance.turned(self.station.place, self.station.angle + self.lean)

    def haunts(self) -> list[Point]:
        return self._haunts

    def sweep(self, tick: int) -> list[Zone]:
        home, scale = self.home(tick), self.station.scale
        return [home.zone((self.width * scale, self.height * scale), [home.origin])]

    def threatens(self, jelly: Jelly) -> bool:
        turn = self.turn
        aim = self.target_of(turn) if turn and self.mood is not Mood.IDLE else self.stance.origin
        gap = min((jelly.centre - place).length for place in (aim, self.stance.origin))
        return self.is_dangerous and gap < self.spec.width


def bosses_in(world: World) -> list[BossToy]:
    return [toy for toy in world.toys if isinstance(toy, BossToy)]
