"""Where the stops are, and the road and side paths between them."""

import functools
from dataclasses import dataclass

import numpy as np

from game.level.catalogue import campaign_ids, role_of
from game.level.model import WORLDS
from game.render.gfx.mesh import Floats, Point
from game.render.world.landmarks.forms import curve

VIEW_HEIGHT = 100.0
REGION = 260.0  # the width of a world: more than a screen's, so that no more than two are seen
CRASH_SITE, HOME = "crash-site", "home"  # the road's two ends, which are not levels

# From each region's left edge: its eight levels, and then its boss.
_ROAD = {
    "meadow": "58,38 80,46 101,41 122,34 143,40 162,51 184,48 203,37 229,41",
    "jungle": "30,45 52,36 75,39 95,50 118,50 139,38 162,34 185,42 219,42",
    "lagoon": "36,37 58,47 82,49 103,37 127,34 149,44 172,50 194,39 225,38",
    "grotto": "32,48 54,49 75,37 98,33 120,42 141,52 164,47 185,35 219,40",
    "orbit": "36,42 58,56 82,44 105,57 127,70 149,54 172,41 195,53 225,48",
}
# The number of the level at which each side path forks, and its course from there.
_SIDE_PATHS = {
    "meadow": ((3, "104,52 116,57"), (7, "181,33 171,24")),
    "jungle": ((2, "54,49 64,57"), (5, "115,35 105,25")),
    "lagoon": ((3, "80,34 70,25"), (5, "121,47 122,57")),
    "grotto": ((4, "95,46 99,56"), (6, "143,37 150,25")),
    "orbit": ((3, "80,60 84,76"), (6, "144,41 132,30")),
}
_ENDS = (30.0, 42.0), (len(WORLDS) * REGION + 4, 47.0)
HOUSE = _ENDS[1][0] + 17, _ENDS[1][1] + 3.6  # its step, on top of the home planet
WIDTH = HOUSE[0] + 48


class Trail:
    """A smooth line, measured along its length."""

    def __init__(self, through: list[Point]) -> None:
        self.points: Floats = curve(through)
        self._lengths = np.append(0, np.hypot(*np.diff(self.points, axis=0).T).cumsum())
        self.length = float(self._lengths[-1])

    def at(self, distance: float) -> Point:
        x, y = (float(np.interp(distance, self._lengths, axis)) for axis in self.points.T)
        return x, y

    def distance_to(self, point: Point) -> float:
        return float(self._lengths[np.hypot(*(self.points - point).T).argmin()])


@dataclass(frozen=True, eq=False)
class Stop:
    id: str
    world: str
    x: float
    y: float
    along: float  # the road: to the stop, or to where its side path forks
    side_path: Trail | None = None

    @property
    def is_level(self) -> bool:
        return self.id not in (CRASH_SITE, HOME)

    @property
    def is_boss(self) -> bool:
        return self.is_level and role_of(self.id) == "boss"


class Route:
    def __init__(self, level_ids: tuple[str, ...]) -> None:
        places = {CRASH_SITE: (WORLDS[0], _ENDS[0])}
        for world in WORLDS:
            for ending, point in zip((*"12345678", "boss"), _in(world, _ROAD[world]), strict=True):
                places[f"{world}-{ending}"] = world, point
        places[HOME] = WORLDS[-1], _ENDS[1]
        self.road = road = Trail([point for _, point in places.values()])
        stops = [Stop(key, world, *at, road.distance_to(at)) for key, (world, at) in places.items()]
        for world, paths in _SIDE_PATHS.items():
            for number, (level, course) in enumerate(paths, 1):
                fork, points = places[f"{world}-{level}"][1], _in(world, course)
                along, trail = road.distance_to(fork), Trail([fork, *points])
                stops.append(Stop(f"{world}-bonus-{number}", world, *points[-1], along, trail))
        self.stops = {stop.id: stop for stop in stops if stop.id in level_ids or not stop.is_level}
        self._on_road = [stop for stop in self.stops.values() if not stop.side_path]

    def beside(self, stop: Stop, way: int) -> Stop:
        """The next on the road to the left or the right. At an end, it is the same one."""
        ahead = [other for other in self._on_road if (other.along - stop.along) * way > 0]
        return ahead[0 if way > 0 else -1] if ahead else stop

    def across(self, stop: Stop, way: int) -> Stop:
        """The other end of a side path that leads up or down from here, or else the same one."""
        ends = (other for other in self.stops.values() if other.along == stop.along)
        return next((other for other in ends if (other.y - stop.y) * way > 0), stop)


@functools.cache
def route() -> Route:
    return Route(campaign_ids())


def left_of(world: str) -> float:
    return WORLDS.index(world) * REGION


def _in(world: str, path: str) -> list[Point]:
    pairs = (word.split(",") for word in path.split())
    return [(left_of(world) + float(x), float(y)) for x, y in pairs]
