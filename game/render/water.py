"""Water in two coats: a deep one behind whatever is in it, and a thin tint in front."""

import itertools
from collections.abc import Iterator

import numpy as np
from arcade.gl import Context
from pymunk import Vec2d

from game.level.grid import Grid
from game.render import mesh
from game.render.colours import WHITE, faded, mix
from game.render.frame import WAVER, Frame
from game.render.gpu import StaticMesh
from game.render.ground import APRON
from game.render.mesh import Vertices
from game.render.palettes import Palette
from game.sim.physics import Floats
from game.sim.tuning import TICK
from game.sim.water.columns import PER_TILE
from game.sim.water.pools import BasinPool, Ocean
from game.sim.world import World

_DARKEST = 9.0  # tiles down
_TINT = 0.16
_LINE = 0.11  # the bright surface line's thickness
_SPILL = 0.3  # how far the water is drawn into a bank, to fill its rounded corner

_Stretch = tuple[Floats, Floats, Floats, float]  # top, a line under it, up, and that line's depth


class WaterDrawer:
    def __init__(self, ctx: Context, world: World, palette: Palette) -> None:
        self._palette = palette
        basins = [pool for pool in world.water.pools if isinstance(pool, BasinPool)]
        slabs = [slab for pool in basins for slab in _slabs(pool, world.level.grid)]
        self._coats = [
            StaticMesh(ctx, np.concatenate([mesh.NO_VERTICES, *(self._slab(*s, f) for s in slabs)]))
            for f in (False, True)
        ]

    def draw_behind(self, frame: Frame) -> None:
        frame.canvas.static(self._coats[False])
        for top, base, _, depth in _surfaces(frame):
            rails = (
                mesh.rail(top, self._colour(0, False)),
                mesh.rail(base, self._colour(depth, False)),
            )
            frame.canvas.triangles(mesh.between(*rails))

    def draw_in_front(self, frame: Frame) -> None:
        canvas, tint, foam = (
            frame.canvas,
            self._colour(0, True),
            mix(self._palette.water, WHITE, 0.85),
        )
        canvas.static(self._coats[True])
        for top, base, up, _ in _surfaces(frame):
            line, under = mesh.rail(top, foam), top - up * _LINE
            rails = [
                mesh.rail(base, tint),
                mesh.rail(under, faded(mix(tint, foam, 0.35), 0.9), -up),
            ]
            canvas.triangles(
                mesh.between(*rails, mesh.rail(under, foam), line, mesh.feather(line, up))
            )
        for drop in frame.world.water.droplets:
            x, y = drop.position + drop.velocity * (TICK * (frame.blend - 1))
            length = 2 * drop.size * (1 + drop.velocity.length / 22)
            canvas.oval(
                x, y, length + 0.06, 2 * drop.size + 0.06, self._palette.water, drop.velocity.angle
            )
            canvas.oval(x, y, length, 2 * drop.size, foam, drop.velocity.angle)

    def _colour(self, depth: float, in_front: bool) -> tuple[float, float, float, float]:
        share = min(1.0, depth / _DARKEST)
        if in_front:
            return faded(self._palette.water, _TINT)
        return faded(mix(self._palette.water, self._palette.deep_water, share), 0.72 + 0.24 * share)

    def _slab(self, xs: range, bottom: float, top: float, level: int, in_front: bool) -> Vertices:
        heights = [bottom, *([level - _DARKEST] if bottom < level - _DARKEST < top else []), top]
        colours = (self._colour(level - y, in_front) for y in heights)
        rails = (
            mesh.rail([(xs.start, y), (xs.stop, y)], c)
            for y, c in zip(heights, colours, strict=True)
        )
        return mesh.between(*rails)


def waver(frame: Frame, points: Floats) -> Floats:
    """The points, with those under water shifted as if seen through it."""
    for pool in frame.world.water.pools_near(Vec2d(*points[0]), 3.0):
        amount = np.clip(pool.sound(points)[0] * 3, 0, 1) * WAVER
        points = points + amount[:, None] * np.sin(points[:, ::-1] * 3.5 + frame.time * 4.5) * (
            1,
            0.3,
        )
    return points


def _slabs(pool: BasinPool, grid: Grid) -> Iterator[tuple[range, float, float, int]]:
    """The still part of a pool as boxes. They reach under the ground's rounded corners."""
    level = pool.basin.level
    rim = {(x + dx, y + dy) for x, y in pool.basin.cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    cells = {(x, y) for x, y in rim if y < level - 1 and grid.is_solid(x, y)} | pool.basin.cells
    cells |= {(x, y - below) for x, y in cells if y == 0 for below in range(1, APRON + 1)}
    cells -= {(x, level - 1) for run in pool.runs for x in run}
    for _, column in itertools.groupby(
        enumerate(sorted(cells)), lambda e: (e[1][0], e[1][1] - e[0])
    ):
        spots = [spot for _, spot in column]
        yield range(spots[0][0], spots[0][0] + 1), spots[0][1], spots[-1][1] + 1, level


def _surfaces(frame: Frame) -> Iterator[_Stretch]:
    """Each stretch of surface in view."""
    view = frame.view
    for pool in frame.world.water.pools_near(Vec2d(view.x, view.y), max(view.reach) + 1):
        columns = pool.columns
        top = pool.surface(columns.height + columns.speed * (frame.blend - 1))
        if isinstance(pool, BasinPool):
            yield from _basin_surfaces(pool, top, frame)
        elif isinstance(pool, Ocean):
            centre, round_trip = frame.pose(pool.planet.row)[0], np.arange(len(top) + 1) % len(top)
            top = top + tuple(centre - pool.planet.centre)
            bed = pool.outward * (pool.planet.radius - 0.1) + tuple(centre)
            yield top[round_trip], bed[round_trip], pool.outward[round_trip], _DARKEST * 0.8


def _basin_surfaces(pool: BasinPool, top: Floats, frame: Frame) -> Iterator[_Stretch]:
    level, first = pool.basin.level, 0
    for run in pool.runs:
        points = top[first : first + len(run) * PER_TILE]
        first += len(points)
        # A crest at a bank slopes down onto it, rather than ending in a wall of water.
        left, right = (min(level, y) for y in points[[0, -1], 1])
        points = np.concatenate(
            ([(run.start - _SPILL, left)], points, [(run.stop + _SPILL, right)])
        )
        points = points[np.abs(points[:, 0] - frame.view.x) < frame.view.reach[0] + 1]
        if len(points) > 1:
            base = np.stack((points[:, 0], np.full(len(points), level - 1.0)), axis=1)
            yield points, base, -mesh.normals(points), 1.0
