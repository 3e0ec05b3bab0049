"""Two ways to find toys without looking at them all, kept up as toys come and go."""

import bisect
import math
import operator
from collections.abc import Sequence

import numpy as np

from game.level.grid import abreast
from game.level.things import Thing
from game.sim.physics.engine import Flags, Floats
from game.sim.toys.toy import Mobility, Toy

_HOME_X = operator.attrgetter("spec.x")
_EXTENT = np.dtype(
    [
        ("home", float, (2, 2)),  # along each axis, the ends of its haunts
        ("row", np.intp),  # of its first body
        ("reach", float),  # from that body to the farthest that it can strike
        ("roams", bool),
        ("is_free", bool),
        ("needs_ground", bool),  # forces move it, so it may meet the ground
        ("last_place", float, 2),
        ("restless", bool),
        ("awake", bool),
    ]
)


class ToyExtents:
    """Where each toy is, in the order of `World.toys`, for `dormancy`."""

    def __init__(self) -> None:
        self._table = np.zeros(0, _EXTENT)

    @property
    def awake(self) -> Flags:
        return self._table["awake"]

    @property
    def restless(self) -> Flags:
        """The free toys that were not at rest when last looked at."""
        return self._table["restless"]

    @property
    def needs_ground(self) -> Flags:
        return self._table["needs_ground"]

    def add(self, toys: Sequence[Toy[Thing]]) -> None:
        entries = []
        for toy in toys:
            home = [(min(along), max(along)) for along in zip(*toy.haunts(), strict=True)]
            roams, is_free = toy.mobility is not Mobility.ANCHORED, toy.mobility is Mobility.FREE
            row, falls = next(iter(toy.rows), 0), any(b.body_type == b.DYNAMIC for b in toy.bodies)
            reach = math.hypot(*toy.size) / (2 if len(toy.bodies) == 1 else 1)
            entries.append((home, row, reach, roams, is_free, falls, math.inf, is_free, True))
        self._table = np.append(self._table, np.array(entries, _EXTENT))

    def remove(self, index: int) -> None:
        self._table = np.delete(self._table, index)

    def find_restless(self, state: Floats, at_rest: float) -> None:
        table, bodies = self._table, state[self._table["row"]]
        motion = np.abs(bodies[:, :2] - table["last_place"]) + np.abs(bodies[:, 3:5])
        table["restless"] = table["is_free"] & (motion.sum(axis=1) > at_rest)
        table["last_place"] = bodies[:, :2]

    def moving_boxes(self, state: Floats, least_speed: float, seconds: float) -> Floats:
        """Round where each toy that moves could be within that time."""
        if not len(table := self._table):
            return np.zeros((0, 4))
        x, y, _, vx, vy, spin = state.take(table["row"], 0).T
        speed = np.abs(vx) + np.abs(vy)
        least = np.where(table["needs_ground"], least_speed, 0.0)  # a driven one never trembles
        is_moving = (speed + np.abs(spin) * table["reach"] > least) & table["awake"]
        reach = table["reach"] + speed * seconds
        boxes: Floats = np.array((x - reach, y - reach, x + reach, y + reach)).T[is_moving]
        return boxes

    def spans(self, state: Floats, axis: int, seconds: float) -> Floats:
        """Along an axis, the ends of where each toy's bodies could be within that time."""
        table, bodies = self._table, state[self._table["row"]]
        place, reach = bodies[:, axis], np.abs(bodies[:, 3 + axis]) * seconds
        roaming = np.stack((place - reach, place + reach), axis=1)
        return np.where(table["roams"][:, None], roaming, table["home"][:, axis])


class ToySchedule:
    """The toys that do something each tick, and which of them are near enough to."""

    def __init__(self) -> None:
        self._local: list[Toy[Thing]] = []  # from left to right, by where they were put
        self._everywhere: list[Toy[Thing]] = []
        self._near: list[Toy[Thing]] = []

    def add(self, toy: Toy[Thing]) -> None:
        if toy.acts_from_afar:
            self._everywhere.append(toy)
        else:
            bisect.insort(self._local, toy, key=_HOME_X)

    def remove(self, toy: Toy[Thing]) -> None:
        (self._everywhere if toy.acts_from_afar else self._local).remove(toy)

    def due(self, xs: list[float], reach: float) -> list[Toy[Thing]]:
        """Those within reach of any of these places. Any that has dropped out is halted."""
        near = [toy for x in sorted(xs) for toy in abreast(self._local, x, reach, _HOME_X)]
        if near != self._near:
            for toy in set(self._near).difference(near):
                toy.halt()
            self._near = near
        return [*dict.fromkeys(near), *self._everywhere]
