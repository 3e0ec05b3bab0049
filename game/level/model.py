"""The description of a level: all that is needed to build a world, and nothing that changes."""

import functools
import math
from dataclasses import dataclass, field, replace
from typing import TypeVar

import shapely

from game.level.basins import Basin, basins, leak_in
from game.level.grid import Grid, Point
from game.level.ground.overlay import Pull
from game.level.ground.shapes import Outlined, Shape
from game.level.ground.terrain import Terrain, terrain_of
from game.level.kinds import KINDS
from game.level.machines import Drain, Gate, Spout, slab_of
from game.level.softs.soft import Soft
from game.level.things import Block, Hint, Kin, Landmark, Planet, Thing, When

T = TypeVar("T", bound=Thing)

WORLDS = ("meadow", "jungle", "lagoon", "grotto", "orbit")  # in the campaign's order
SEEDED_WORLDS = ("meadow", "lagoon", "orbit")  # those that the generator can make
LIGHTS = ("day", "dawn", "sunset", "night")
DIFFICULTIES = range(1, 6)
MAX_BODIES, MAX_PLANETS = 5_000, 200
SIZES = range(1, 9)  # of a jelly: how many it is made of
PLAYERS = range(1, 5)
LENGTHS = range(50, 10_001)


@dataclass(frozen=True)
class Recipe:
    """What the generator is asked for."""

    seed: str  # as returned by `normalise_seed`
    world: str = "meadow"
    difficulty: int = 2
    length: int = 300  # tiles


@dataclass(frozen=True)
class Level:
    name: str
    world: str
    grid: Grid
    things: tuple[Thing, ...] = ()
    route: tuple[Hint, ...] = ()
    waves: float = 0.0  # from 0 to 1
    start: Point | None = None  # given instead of an S in the map
    goal: Point | None = None
    recipe: Recipe | None = None  # set if the generator made it
    light: str = "day"  # changes only its colours
    down: bool = False  # gives an orbit level the pull of the ground too
    notices: tuple[str, ...] = field(default=(), compare=False)  # what its reader assumed or doubts
    size: int = 1  # the jelly's, at the start
    shapes: tuple[Shape, ...] = ()
    softs: tuple[Soft, ...] = ()
    goal_when: When = ()  # the rocket is shut unless these signals are on
    water_as_drawn: bool = False  # a pool that is drawn uneven runs, and is not filled level
    players: int = 1  # the fewest that can finish it

    def __post_init__(self) -> None:
        # A file keeps no order between kinds, and the physics depends on order, so fix one here.
        rank = list(KINDS.values()).index
        object.__setattr__(self, "things", tuple(sorted(self.things, key=lambda t: rank(type(t)))))
        for key in ("start", "goal"):  # as a file gives them back
            if point := getattr(self, key):
                object.__setattr__(self, key, (float(point[0]) + 0.0, float(point[1]) + 0.0))
        if self.start:  # right on a surface, the physics cannot tell which way is out
            object.__setattr__(self, "start", self.grid.off_the_surface(self.start, self.has_down))

    @functools.cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.grid, self.shapes)

    @functools.cached_property
    def pulls(self) -> list[Pull]:
        """The planets that are not round: those of the ground, and then the soft ones."""
        softs = (Pull(soft.polygon, soft.field) for soft in self.softs if soft.field)
        return [*self.terrain.pulls, *softs]

    @functools.cached_property
    def undecorated(self) -> "Level":
        """Without its landmarks, which a level may gain and still be the same one."""
        things = tuple(thing for thing in self.things if not isinstance(thing, Landmark))
        return self if things == self.things else replace(self, things=things)

    @property
    def outlined(self) -> tuple[Outlined, ...]:
        return (*self.shapes, *self.softs)

    @property
    def has_down(self) -> bool:
        return self.down or self.world != "orbit"

    @functools.cached_property
    def is_set_on_land(self) -> bool:
        """One of orbit that starts on a round planet is set in space, even if it has a down."""
        if not (self.down and self.world == "orbit" and (start := self.start)):
            return self.has_down
        planets = (each for each in self.all(Planet) if each.field < math.inf)
        return all(math.dist(start, (each.x, each.y)) > each.field for each in planets)

    @functools.cached_property
    def water_runs(self) -> bool:
        """If any of its water can go anywhere, all of it is run as one stream."""
        has_taps = any(isinstance(thing, Spout | Drain) for thing in self.things)
        can_run = has_taps or self.water_as_drawn or leak_in(self.terrain) or self._is_dammed()
        return self.has_down and bool(can_run)

    @property
    def still_pools(self) -> tuple[Basin, ...]:
        return () if self.water_runs else basins(self.terrain)

    @property
    def kin_count(self) -> int:
        """Those that lie about, which are numbered first, and those that the jelly starts with."""
        return len(self.all(Kin)) + self.size - 1

    def _is_dammed(self) -> bool:
        """Whether water has been filled out to a shore by way of a gate or a block."""
        shores = [pool.water for pool in basins(self.terrain) if pool.water]
        barriers = [thing for thing in self.things if isinstance(thing, Gate | Block)]
        slabs = [slab_of(barrier) for barrier in barriers] if shores else []
        return bool(slabs) and shapely.STRtree(slabs).query(shores, "intersects").size > 0

    def all(self, kind: type[T]) -> list[T]:
        return [thing for thing in self.things if type(thing) is kind]
