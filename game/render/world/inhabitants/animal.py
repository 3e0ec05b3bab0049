"""One inhabitant: what it has noticed, and how it is to be drawn. A temperament is a subclass."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.level.model import Level
from game.level.seeds import Dice
from game.render.world.inhabitants.haunts import Haunt
from game.render.world.inhabitants.stirs import Stir
from game.sim.tuning import TICK

Life = Iterator[None]  # it yields once for each tick


class Pose(IntEnum):
    """The squares of its sprite, from left to right."""

    REST = 0
    BUSY = 1  # the other half of whatever it does at ease
    ALERT = 2
    OWN = 3  # this and the next mean what its temperament says
    OTHER = 4


class Home(NamedTuple):
    """What the animals of a group share."""

    level: Level
    haunt: Haunt
    dice: Dice
    headcount: int
    size: float  # tiles; the side of a square of their sprite
    pace: float  # tiles/s
    phase: float  # seconds that their clocks start from


class Animal(ABC):
    poses = 3  # squares that its sprite needs
    stands = True  # its place is under its feet, and not at its middle

    def __init__(self, home: Home, number: int) -> None:
        self.home, self.number, self.dice = home, number, home.dice
        self.size = home.size * self.dice.between(0.85, 1.05)
        self.seat = self.place = self.before = self._seat()  # all in its haunt's axes
        self.facing = self.dice.pick((-1.0, 1.0))  # 1 is right; between, it is turning
        self.pose = Pose.REST
        self.lean = 0.0  # radians, counter-clockwise
        self.squash = 1.0  # of its height
        self.sunk = 0.0  # share of it that is in the ground
        self.gone = 0.0  # 1 has flown out of sight, into the distance
        self.is_ousted = False  # from its element, by running water
        self.faded = 0.0  # for that reason; 1 is out of sight
        self.cries = False  # in this tick
        self.clock = home.phase
        self.fright = 0.0  # 1 or more is scared
        self.stir: Stir | None = None  # what it minds most

    @abstractmethod
    def live(self) -> Life:
        """For ever."""

    def notice(self, stirs: list[Stir]) -> None:
        """They are in its haunt's axes."""
        self.fright, self.stir = 0.0, None
        post = self.seat if self.gone else self.place  # where it judges danger from
        for stir in stirs:
            if (fright := stir.reach / (abs(stir.at - post) + 1e-6)) > self.fright:
                self.fright, self.stir = fright, stir

    def heap(self, sunk: float) -> float:
        """How much shows of its burrow, which is its `OWN` square, when it has sunk so far."""
        return 0.0

    @property
    def side_of_stir(self) -> float:
        return math.copysign(1, (self.stir.at - self.place).real) if self.stir else self.facing

    def beat(self, rate: float, first: Pose, second: Pose) -> None:
        """Show two poses by turns, this many times a second."""
        self.pose = first if (self.clock * rate + self.number * 0.37) % 1 < 0.5 else second

    def ticks(self, least: float, most: float) -> range:
        """Of a while between two lengths, in seconds."""
        return range(max(1, round(self.dice.between(least, most) / TICK)))

    def shares(self, seconds: float) -> Iterator[float]:
        """Of a while that have passed at each of its ticks, up to 1."""
        count = round(seconds / TICK)
        return ((tick + 1) / count for tick in range(count))

    def spot_near_seat(self) -> float:
        """Along the haunt, in its own share of it."""
        return self.seat.real + self.dice.between(-0.4, 0.4) * self._elbow_room()

    def _elbow_room(self) -> float:
        return max(0.0, 2 * self.home.haunt.reach / self.home.headcount - self.home.size / 2)

    def _seat(self) -> complex:
        share = (2 * self.number + 1) / self.home.headcount - 1
        along = share * self.home.haunt.reach + self.dice.between(-0.1, 0.1) * self._elbow_room()
        return complex(along, 0)
