"""Which of the ground's colliders are in the physics space."""

import itertools
import math

import numpy as np
import pymunk

from game.level.grid import Point, Spot
from game.level.ground.terrain import Terrain
from game.level.model import Level
from game.level.seeds import Dice
from game.sim.physics import strips
from game.sim.physics.chains import links_in
from game.sim.physics.edges import GroundEdge
from game.sim.physics.engine import BatchedPhysicsEngine, Indices
from game.sim.tuning.world import GroundTuning

CHUNK = 16  # tiles; more than the largest rock's radius, and all that it flies between reviews
_REVIEW_TICKS = 3
_SPARE = 48  # chunks that may stay when nothing is near them, in case it comes back
_AROUND = list(itertools.product((0, -1, 1), repeat=2))


class GroundColliders:
    """This kind is all there from the start."""

    def cover(self, place: Point) -> None:
        """Call before asking the engine about somewhere that no body may be near."""

    def follow_bodies(self, tick: int) -> None:
        """Call before each tick's moves."""


class ChunkedColliders(GroundColliders):
    """The chunk that each free body is in, and the eight round it."""

    def __init__(self, physics: BatchedPhysicsEngine, terrain: Terrain) -> None:
        self._physics, self._terrain = physics, terrain
        self._built: dict[Spot, list[GroundEdge]] = {}
        self._homes: set[Spot] = set()
        self._wanted: set[Spot] = set()
        self._due: list[Spot] = []
        self._free: Indices | None = None  # the engine replaces this when bodies come or go

    def cover(self, place: Point) -> None:
        for chunk in _around([(math.floor(place[0] / CHUNK), math.floor(place[1] / CHUNK))]):
            self._build(chunk)

    def follow_bodies(self, tick: int) -> None:
        """A body that has only moved next door can wait, so its chunks are built one a tick."""
        has_woken, self._free = self._physics.free is not self._free, self._physics.free
        if (has_woken or tick % _REVIEW_TICKS == 0) and (
            homes := self._find_homes()
        ) != self._homes:
            for chunk in _around(sorted(homes - self._wanted)):
                self._build(chunk)
            self._homes, self._wanted = homes, set(_around(list(homes)))
            self._due = sorted(self._wanted - self._built.keys())
            self._drop_far_chunks()
        for _ in range(min(len(self._due), len(self._homes))):
            self._build(self._due.pop())

    def _find_homes(self) -> set[Spot]:
        places = self._physics.position.take(self._physics.free, 0)
        columns, rows = np.floor(places / CHUNK).astype(np.intp).T.tolist()
        return set(zip(columns, rows, strict=True))

    def _build(self, chunk: Spot) -> None:
        if chunk not in self._built:
            x, y = chunk[0] * CHUNK, chunk[1] * CHUNK
            links = links_in(self._terrain, (x, y, x + CHUNK, y + CHUNK))
            # The engine's search tree degenerates into a list if shapes arrive in order.
            edges = [GroundEdge(self._physics.ground, it) for it in Dice("edges").shuffled(links)]
            self._physics.space.add(*edges)
            self._built[chunk] = edges

    def _drop_far_chunks(self) -> None:
        idle = [chunk for chunk in self._built if chunk not in self._wanted]  # the oldest first
        for chunk in idle[:-_SPARE]:
            edges: list[pymunk.Shape] = [*self._built.pop(chunk)]
            self._physics.space.remove(*edges)


def add_ground(
    physics: BatchedPhysicsEngine, level: Level, tuning: GroundTuning
) -> GroundColliders:
    """Strips make the cheaper tick, but must be built all at once, and only from cells."""
    is_tall = level.grid.height > tuning.most_rows
    is_chunked = level.shapes or is_tall or strips.count(level.terrain) > tuning.most_strips
    solids = [] if is_chunked else strips.solids(physics, level.grid)
    physics.add(*solids, *(strips.sides(physics, level.grid) if level.has_down else ()))
    return ChunkedColliders(physics, level.terrain) if is_chunked else GroundColliders()


def _around(chunks: list[Spot]) -> list[Spot]:
    return [(x + dx, y + dy) for x, y in chunks for dx, dy in _AROUND]
