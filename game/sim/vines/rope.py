"""A chain of knots that cannot stretch.

The engine's joints give way when one body is hundreds of times heavier than the next, as a jelly is
beside a knot. So the knots are moved here, by position, and push on nothing: they go where the
vine's ends and its holders are, and `bearing` keeps those within the vine's length of each other.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pymunk import Vec2d

from game.level.grid import Point
from game.sim.tuning import TICK
from game.sim.vines.tension import pull_together

_SHORTEST = 0.7  # share of its length that a loose link can be pressed to
_AT_PIN = 0.02  # tiles along the rope; a knot this near to a pin is held by it
_SNAGGED = 0.35  # tiles; sooner than stretch by more, a rope slips through what has caught it


@dataclass(slots=True)
class Knot:
    along: float  # tiles from the root
    x: float
    y: float
    last_x: float  # a tick ago
    last_y: float
    vx: float = 0.0
    vy: float = 0.0
    pull: Point = (0.0, 0.0)  # tiles/s^2
    is_wet: bool = False
    room: float = 0.0  # tiles that it can surely move without meeting anything
    is_touching: bool = False

    @property
    def place(self) -> Vec2d:
        return Vec2d(self.x, self.y)

    def distance_squared(self, x: float, y: float) -> float:
        return (self.x - x) * (self.x - x) + (self.y - y) * (self.y - y)

    def measure_velocity(self) -> None:
        self.vx, self.vy = (self.x - self.last_x) / TICK, (self.y - self.last_y) / TICK


class Pin(NamedTuple):
    """A point of the rope that something holds. It need not be at a knot."""

    along: float
    x: float
    y: float

    def in_reach_of(self, *others: "Pin") -> "Pin":
        """Moved toward each, if there is too little rope between them."""
        knot = Knot(*self, self.x, self.y)
        for other in others:
            _keep_within(knot, other.x, other.y, 0.0, abs(self.along - other.along))
        return Pin(self.along, knot.x, knot.y)


Stopper = Callable[[Knot], None]  # moves a knot out of whatever it has just gone into


class Rope:
    def __init__(self, places: Sequence[Point], length: float) -> None:
        self.length, self.link = length, length / (len(places) - 1)
        self.knots = [Knot(n * self.link, x, y, x, y) for n, (x, y) in enumerate(places)]

    @property
    def box(self) -> tuple[float, float, float, float]:
        xs, ys = [knot.x for knot in self.knots], [knot.y for knot in self.knots]
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def fastest(self) -> float:
        """Tiles/s, of any knot in the last tick, along x and y together."""
        return max(abs(k.x - k.last_x) + abs(k.y - k.last_y) for k in self.knots) / TICK

    def point_at(self, along: float) -> Vec2d:
        links = max(0.0, min(along, self.length)) / self.link
        index = min(int(links), len(self.knots) - 2)
        return self.knots[index].place.interpolate_to(self.knots[index + 1].place, links - index)

    def nearest(self, point: Point) -> Knot:
        x, y = point
        return min(self.knots, key=lambda k: k.distance_squared(x, y))

    def move(self, pins: Sequence[Pin], stop: Stopper) -> None:
        """One tick. The pins are in order, and the first is the root."""
        for knot in self.knots:
            knot.last_x, knot.last_y = knot.x, knot.y
            knot.x += knot.vx * TICK
            knot.y += knot.vy * TICK
        for start, end in itertools.zip_longest(pins, pins[1:]):
            until = end.along - _AT_PIN if end else math.inf
            for knot in self.knots:
                if abs(knot.along - start.along) <= _AT_PIN:
                    knot.x, knot.y = start.x, start.y
                    knot.measure_velocity()
            if run := [knot for knot in self.knots if start.along + _AT_PIN < knot.along < until]:
                _move_run(run, start, end, stop)

    def halt(self) -> None:
        for knot in self.knots:
            knot.last_x, knot.last_y, knot.vx, knot.vy, knot.room = knot.x, knot.y, 0.0, 0.0, 0.0


def _move_run(knots: list[Knot], start: Pin, end: Pin | None, stop: Stopper) -> None:
    """The knots between two pins, or past the last."""
    points: list[Pin | Knot] = [start, *knots, *([end] if end else [])]
    xs, ys = [point.x for point in points], [point.y for point in points]
    lengths = [b.along - a.along for a, b in itertools.pairwise(points)]
    pull_together(xs, ys, lengths, is_tied=end is not None)
    for knot, x, y in zip(knots, xs[1:], ys[1:], strict=False):
        knot.x, knot.y = x, y
    if end:
        _straighten(knots, start, end)
    give = _SNAGGED  # for the whole run, or many small snags would add up
    for leader, knot, link in zip(points, knots, lengths, strict=False):
        knot.measure_velocity()
        # What little stretch is left gives it no speed, or a whip would feed on itself.
        _keep_within(knot, leader.x, leader.y, 0.0 if end else link * _SHORTEST, link)
        free = knot.x, knot.y
        stop(knot)
        if not knot.is_touching:
            continue
        stretch = _stretch(knot, leader)
        if stretch > give or (end and _stretch(knot, end) > _SNAGGED):
            knot.x, knot.y = free
        else:
            give -= stretch
            knot.measure_velocity()


def _stretch(knot: Knot, other: Pin | Knot) -> float:
    dx, dy = knot.x - other.x, knot.y - other.y
    return max(0.0, math.sqrt(dx * dx + dy * dy) - abs(knot.along - other.along))


def _straighten(knots: list[Knot], start: Pin, end: Pin) -> None:
    """No knot strays from the line between two pins by more than the spare rope allows."""
    length, dx, dy = end.along - start.along, end.x - start.x, end.y - start.y
    spare = max(0.0, length * length - dx * dx - dy * dy)
    for knot in knots:
        share = (knot.along - start.along) / length
        most = math.sqrt(spare * share * (1 - share))
        _keep_within(knot, start.x + dx * share, start.y + dy * share, 0.0, most)


def _keep_within(knot: Knot, x: float, y: float, least: float, most: float) -> None:
    dx, dy = knot.x - x, knot.y - y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance > most or 0 < distance < least:
        share = (most if distance > most else least) / distance
        knot.x, knot.y = x + dx * share, y + dy * share
