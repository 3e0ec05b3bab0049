"""Water: its depths behind whatever is in it, and its surface in front."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.level.basins import Basin, basins
from game.level.grid import Grid, Spot
from game.level.ground.shores import PER_TILE
from game.level.model import Level
from game.render.colours import NIGHT, WHITE, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.palettes import Palette
from game.render.world.frame import WAVER, Frame
from game.render.world.scenery.reef import Reef, seeming_depth, water_colour
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK
from game.sim.water.pools import BasinPool, Ocean

_LINE = 0.11  # the bright surface line's thickness
_SHEEN = 0.9  # tiles under the surface through which its brightness fades
_SPILL = 0.4  # how far the water is drawn into a bank, to fill its rounded corner
_GENTLE = 0.012  # a surface that bends less than this needs only a third of its points
_SCRAP = 11.0  # square tiles; a smaller pane is not worth the dozen draws of a reef
_OCEAN_BED = 14.0  # an ocean's bed is as dark as this many tiles of a pool


class _Stretch(NamedTuple):
    """A run of surface, and the water just under it."""

    top: Floats
    base: Floats
    up: Floats
    depth: float  # that the base is coloured for


class _Pane(NamedTuple):
    """A box that holds only ground and the water of one pool."""

    left: float
    bottom: float
    right: float
    top: float
    surface: int


class WaterDrawer:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        pools = basins(level.terrain)
        self._panes = [pane for pool in pools for pane in _panes(pool, level.grid)]
        self._sides = np.reshape(self._panes, (-1, 5))
        deepest = max((pane.surface - pane.bottom for pane in self._panes), default=0)
        self._reef = Reef(canvas, level, palette, deepest) if pools else None
        self._stretches: list[_Stretch] = []
        self._plain: dict[tuple[int, bool], mesh.Vertices] = {}

    def draw_behind(self, frame: Frame) -> None:
        canvas, view, (across, up) = frame.canvas, frame.view, frame.view.reach
        low, high = (view.x - across, view.y - up), (view.x + across, view.y + up)
        seen = (self._sides[:, :2] < high) & (self._sides[:, 2:4] > low)
        plain, scrap = [], _SCRAP * (3 if frame.style.omits_garnish else 1)
        for index in np.flatnonzero(seen.all(axis=1)).tolist():
            left, bottom, right, top, surface = self._panes[index]
            is_scrap = bottom > surface - 1.5 or (right - left) * (top - bottom) < scrap
            is_plain = frame.style.high_contrast or view.angle or is_scrap
            if self._reef and not is_plain:
                with canvas.clipped(left, bottom, right, top):
                    self._reef.draw(frame, surface, max(bottom, view.y - up), min(top, view.y + up))
            else:
                plain.append(self._plain_pane(frame, index))
        for part in plain:  # together, as one draw
            canvas.triangles(part)
        self._stretches = list(_surfaces(frame))
        for top_line, base, _, depth in self._stretches:
            rails = mesh.rail(top_line, _colour(frame, 0)), mesh.rail(base, _colour(frame, depth))
            canvas.triangles(mesh.between(*rails))

    def _plain_pane(self, frame: Frame, index: int) -> mesh.Vertices:
        key = index, frame.style.high_contrast
        if key not in self._plain:
            left, bottom, right, top, surface = self._panes[index]
            stops = {y: _colour(frame, seeming_depth(surface - y)) for y in (bottom, top)}
            self._plain[key] = mesh.upright(left, right, stops)
        return self._plain[key]

    def draw_in_front(self, frame: Frame) -> None:
        canvas, water = frame.canvas, frame.palette.water
        foam, sheen = mix(water, WHITE, 0.85), mix(water, WHITE, 0.25)
        for top, _, up, _ in self._stretches:
            line, under = mesh.rail(top, foam), top - up * _LINE
            clear = mesh.rail(top - up * _SHEEN, faded(water, 0))
            bright = mesh.rail(under, faded(sheen, 0.38), -up)
            rails = clear, bright, mesh.rail(under, foam), line, mesh.feather(line, up)
            canvas.triangles(mesh.between(*rails))
        for drop in frame.world.water.droplets:
            x, y = drop.position + drop.velocity * (TICK * (frame.blend - 1))
            length, angle = 2 * drop.size * (1 + drop.velocity.length / 22), drop.velocity.angle
            canvas.oval(x, y, length + 0.06, 2 * drop.size + 0.06, water, angle)
            canvas.oval(x, y, length, 2 * drop.size, foam, angle)


def waver(frame: Frame, points: Floats, reach: float) -> Floats:
    """The points, all within `reach` of the first, with those under water shifted by it."""
    if frame.style.reduced_motion:
        return points
    for pool in frame.world.water.pools_near(Vec2d(*points[0]), reach):
        amount = np.clip(pool.depths_at(*points.T)[0] * 3, 0, 1) * WAVER
        ripple = np.sin(points[:, ::-1] * 3.5 + frame.time * 4.5)
        points = points + amount[:, None] * ripple * (1, 0.3)
    return points


def _colour(frame: Frame, depth: float) -> Colour:
    if frame.style.high_contrast:
        return mix(NIGHT, frame.palette.deep_water, 0.7)
    return water_colour(frame.palette, depth)


def _panes(pool: Basin, grid: Grid) -> Iterator[_Pane]:
    """Boxes that cover a pool, but for the open part of its top row, which moves."""
    under = [spot for spot in pool.cells if spot[1] < pool.level - 1]
    for left, bottom, right, top in _covering(under, pool, grid):
        yield _Pane(left, bottom, right, min(top, pool.level - 1), pool.level)
    for x, y in pool.cells:
        if y == pool.level - 1 and grid.is_solid(x, y + 1):
            yield _Pane(x - _SPILL, y, x + 1 + _SPILL, y + 1, pool.level)


def _covering(spots: list[Spot], pool: Basin, grid: Grid) -> Iterator[tuple[float, ...]]:
    """The box round the spots or, if that would wet some air, boxes round each half of them."""
    if not spots:
        return
    xs, ys = zip(*spots, strict=True)
    left, bottom, right, top = min(xs), min(ys), max(xs) + 1, max(ys) + 1
    rows = range(max(0, bottom - 1), min(top + 1, pool.level - 1))
    columns = range(max(0, left - 1), min(right + 1, grid.width))
    if all((x, y) in pool.cells or grid.is_solid(x, y) for y in rows for x in columns):
        yield left - _SPILL, bottom - _SPILL, right + _SPILL, top + _SPILL
        return
    if len(spots) == 1:  # air touches it at a corner, or lies behind its ramp
        spill = 0.0 if grid.is_solid(left, bottom) else _SPILL
        yield left - spill, bottom, right + spill, top
        yield left, bottom - spill, right, top + spill
        return
    is_wide = right - left > top - bottom
    axis, middle = (0, (left + right) // 2) if is_wide else (1, (bottom + top) // 2)
    yield from _covering([spot for spot in spots if spot[axis] < middle], pool, grid)
    yield from _covering([spot for spot in spots if spot[axis] >= middle], pool, grid)


def _surfaces(frame: Frame) -> Iterator[_Stretch]:
    """Each stretch of surface in view."""
    view = frame.view
    for pool in frame.world.water.pools_near(Vec2d(view.x, view.y), max(view.reach) + 1):
        columns = pool.columns
        top = pool.surface(columns.height + columns.speed * (frame.blend - 1))
        if isinstance(pool, BasinPool):
            yield from _basin_surfaces(pool, top, frame)
        elif isinstance(pool, Ocean):
            centre = frame.pose(pool.planet.row)[0]
            round_trip = np.append(np.arange(0, len(top), 2), 0)
            top = top + tuple(centre - pool.planet.centre)
            bed = pool.outward * (pool.planet.radius - 0.1) + tuple(centre)
            yield _Stretch(top[round_trip], bed[round_trip], pool.outward[round_trip], _OCEAN_BED)


def _basin_surfaces(pool: BasinPool, top: Floats, frame: Frame) -> Iterator[_Stretch]:
    level, first = pool.basin.level, 0
    for start, stop in pool.basin.runs:
        points = top[first : first + round((stop - start) * PER_TILE)]
        first += len(points)
        # A crest at a bank slopes down onto it, rather than ending in a wall of water.
        left, right = (min(level, y) for y in points[[0, -1], 1])
        points = np.vstack(((start - _SPILL, left), points, (stop + _SPILL, right)))
        points = points[np.abs(points[:, 0] - frame.view.x) < frame.view.reach[0] + 1]
        if len(points) > 4 and np.abs(np.diff(points[:, 1], 2)).max() < _GENTLE:
            points = np.concatenate((points[:-1:3], points[-1:]))
        if len(points) > 1:
            base = np.stack((points[:, 0], np.full(len(points), level - 1.0)), axis=1)
            yield _Stretch(points, base, -mesh.normals(points), 1.0)
