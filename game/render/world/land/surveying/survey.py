"""All that building a chunk asks of a level, for one window at a time."""

import functools
import itertools
import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.basins import wet_cells
from game.level.creatures import Creature
from game.level.grid import Cell
from game.level.ground.regions import Region, clipped, pieces
from game.level.ground.terrain import Terrain
from game.level.machines import Fan
from game.level.model import Level
from game.render.palettes import UNDERGROUND, glaze_of, palette_of
from game.render.work import Work
from game.render.world.flooded import flooded_at_start
from game.render.world.land.masks import Mask, Window
from game.render.world.land.surveying.apron import Apron
from game.render.world.land.surveying.caves import Caves
from game.render.world.land.surveying.geology import geology_of
from game.render.world.land.surveying.soils import soils_of

_DEEPEST_PIT = 256  # tiles
_ELBOW_ROOM = 1.0  # tiles beside a creature, for the leaves of a plant that is rooted there


@dataclass(frozen=True)
class Pit:
    left: int
    right: int
    bank: int  # the height of the lower one


@dataclass(frozen=True)
class Cells:
    """What is at the middle of each tile of a window."""

    window: Window
    solid: Mask
    wet: Mask  # at the start
    pooled: Mask  # for good, so that nothing need be drawn behind it
    caves: Mask
    codes: NDArray[np.uint8]  # the map's characters

    def of(self, kinds: str) -> Mask:
        found: Mask = np.logical_or.reduce([self.codes == code for code in kinds.encode()])
        return found


class Survey:
    def __init__(self, level: Level) -> None:
        self.level, self.terrain = level, level.terrain
        self.palette, self.glaze = palette_of(level), glaze_of(level)
        self.soils = soils_of(level, self.palette)
        self.geology = geology_of(level.world)
        self._map = Window(0, 0, level.grid.width, level.grid.height)
        self._wet = _wet_at_start(level)
        self._planets = shapely.STRtree([pull.ground for pull in self.terrain.pulls])
        haunts = [_haunt_of(it, level.has_down) for it in level.things if isinstance(it, Creature)]
        haunts += [_mouth_of(fan) for fan in level.all(Fan)]
        self._softs = shapely.STRtree([soft.polygon for soft in level.softs] + haunts)
        self._apron = self._caves = None
        if level.has_down and level.grid.rows:
            # A planet has no apron, and roofs no cave.
            plain = tuple(shape for shape in level.shapes if not shape.field)
            earth = self.terrain if plain == level.shapes else Terrain(level.grid, plain)
            self._apron = Apron(earth, self._wet, _lid_of(level))
            if level.world not in UNDERGROUND:
                self._caves = Caves(earth, self._apron, self.geology.is_airy)

    def ground(self, window: Window) -> Region:
        ground = self.terrain.within(window)
        if self._apron and self._apron.is_beside(window):
            return ground.union(self._apron.within(window))
        return ground

    def planets(self, window: Window) -> dict[int, Region]:
        """The ground that pulls, and flesh, which is drawn as that is: by its place in `soils`."""
        found: dict[int, list[shapely.Polygon]] = {}
        if flesh := pieces(clipped(self.terrain.flesh, window)):
            found[len(self.soils) - 1] = flesh
        for index in sorted(self._planets.query(shapely.box(*window)).tolist()):
            for piece in pieces(clipped(self.terrain.pulls[index].ground, window)):
                found.setdefault(1 + index % (len(self.soils) - 2), []).append(piece)
        return {soil: shapely.MultiPolygon(found[soil]) for soil in sorted(found)}

    def softs(self, window: Window) -> list[Region]:
        """As they begin, with the places that creatures keep to and the mouths of fans."""
        found = sorted(self._softs.query(shapely.box(*window)).tolist())
        return [self._softs.geometries[index] for index in found]

    def cells(self, window: Window) -> Work[Cells]:
        solid, wet = self._solid(window), np.zeros(window.shape, bool)
        codes = np.full(window.shape, ord(Cell.AIR), np.uint8)
        self._map.copy(self._wet, wet, window)
        self._map.copy(self.terrain.codes, codes, window)
        yield
        caves = (yield from self._caves.within(window)) if self._caves else np.zeros_like(solid)
        return Cells(window, solid, wet, wet & (not self.level.water_runs), caves & ~solid, codes)

    def pits(self, window: Window) -> list[Pit]:
        """The gaps in the map's bottom row that lie under a window."""
        if not (self._apron and self.level.is_set_on_land) or window.bottom > _DEEPEST_PIT:
            return []
        lefts, rights = self._gaps.T
        near = self._gaps[
            np.searchsorted(rights, window.left) : np.searchsorted(lefts, window.right)
        ]
        return [Pit(left, right, self._bank(left - 1, right)) for left, right in near.tolist()]

    @functools.cached_property
    def _gaps(self) -> NDArray[np.intp]:
        """The left and right of each. Those at the map's ends go on for ever."""
        assert self._apron
        width, step = self._map.right, 50_000  # so that the widest map takes little memory
        parts = (Window(x, -1, min(x + step, width + 1), 0) for x in range(-1, width + 1, step))
        is_open = ~np.concatenate([self._apron.cells(part)[0] for part in parts])
        ends = np.flatnonzero(np.diff(is_open, prepend=False, append=False)) - 1
        ends[ends < 0], ends[ends > width] = -(10**7), 10**7
        return ends.reshape(-1, 2)

    def _bank(self, *columns: int) -> int:
        sides = (Window(x, 0, x + 1, _DEEPEST_PIT) for x in columns if -1 <= x <= self._map.right)
        return min((int(np.append(self._solid(s), False).argmin()) for s in sides), default=2)

    def _solid(self, window: Window) -> Mask:
        if self._apron and not self.terrain.shapes:
            return self._apron.cells(window)
        x, y = window.cells()
        solid = self.terrain.are_inside(*np.broadcast_arrays(x + 0.5, y + 0.45))
        if self._apron and self._apron.is_beside(window):
            is_outside = (x < 0) | (x >= self._map.right) | (y < 0) | (y > self._apron.lid - 1)
            solid |= self._apron.cells(window) & is_outside
        return solid


def _lid_of(level: Level) -> float:
    """A height in the roof of a cave, if that spans the map and the play is under it."""
    if level.world not in UNDERGROUND or not level.terrain.bounds:
        return math.inf
    lid, xs = level.terrain.bounds[3] - 0.5, np.arange(0.5, level.grid.width)
    is_whole = level.terrain.are_inside(xs, np.full_like(xs, lid)).all()
    _, start = level.start or next(level.grid.find(Cell.START), (0, lid))
    return lid if is_whole and start < lid else math.inf


def _wet_at_start(level: Level) -> Mask:
    if level.water_runs:
        return flooded_at_start(level)
    wet = np.zeros((level.grid.height, level.grid.width), bool)
    spots = np.fromiter(itertools.chain.from_iterable(wet_cells(level.terrain)), int)
    wet[spots[1::2], spots[::2]] = True
    return wet


def _haunt_of(creature: Creature, has_down: bool) -> Region:
    """With no down, it may lie any way round."""
    (width, height), x, y = creature.traits.size, creature.x, creature.y
    across = max(width, getattr(creature, "width", 0.0)) / 2 + _ELBOW_ROOM
    up = height if creature.traits.stands else height / 2
    up = up if has_down else across
    return shapely.box(x - across, y - up, x + across, y + up)


def _mouth_of(fan: Fan) -> Region:
    """Whichever way it faces."""
    return shapely.Point(fan.x, fan.y).buffer(fan.width / 2 + 0.5, quad_segs=4)
