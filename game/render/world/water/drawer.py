"""Water: its depths behind whatever is in it, and its surface in front."""

import functools
import math

import numpy as np
import shapely
from pymunk import Vec2d

from game.level.model import Level
from game.render.colours import Colour, faded
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.palettes import Palette
from game.render.world.frame import WAVER, Frame
from game.render.world.scenery.reef import Reef, seeming_depth, water_colour
from game.render.world.water import surfaces
from game.render.world.water.looks import LINE, SHEEN, foam_colour, plain_colour, sheen_colour
from game.render.world.water.panes import Pane, panes_of
from game.render.world.water.shore import Shore, shore_of
from game.render.world.water.surfaces import Stretch
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK
from game.sim.water.pools import HIGHEST_CREST, BasinPool, Ocean

_SCRAP = 11.0  # square tiles; a smaller pane is not worth the dozen draws of a reef


class WaterDrawer:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        pools = level.still_pools
        of_cells = (pool for pool in pools if pool.water is None)
        self._panes = [pane for pool in of_cells for pane in panes_of(pool, level.grid)]
        self._index = shapely.STRtree(shapely.box(*np.reshape(self._panes, (-1, 5)).T[:4]))
        depths = [pane.surface - pane.bottom for pane in self._panes]
        depths += [pool.level - pool.water.bounds[1] for pool in pools if pool.water]
        self._reef = Reef(canvas, level, palette, max(depths, default=0)) if pools else None
        self._surfaces: list[Stretch] = []
        self._walled_surfaces: list[tuple[Stretch, Floats]] = []  # each with the dry air by it
        self.highest = -math.inf  # no water that was last drawn is above this

    def draw_behind(self, frame: Frame) -> None:
        view, (across, up) = frame.view, frame.view.reach
        self._surfaces, self._walled_surfaces, self.highest = [], [], -math.inf
        for pool in frame.world.water.pools_near(Vec2d(view.x, view.y), max(across, up) + 1):
            if isinstance(pool, Ocean):
                self._surfaces.append(surfaces.round_ocean(frame, pool))
                self.highest = math.inf
            elif isinstance(pool, BasinPool):
                self.highest = max(self.highest, pool.basin.level + HIGHEST_CREST)
                if shore := shore_of(frame.world.level.terrain, pool.basin):
                    self._draw_among_shapes(frame, pool, shore)
                else:
                    self._surfaces += surfaces.among_cells(frame, pool)
        if self._panes:
            seen = shapely.box(view.x - across, view.y - up, view.x + across, view.y + up)
            self._draw_panes(frame, [self._panes[n] for n in sorted(self._index.query(seen))])
        for stretch in self._surfaces:
            _draw_shallows(frame, stretch)

    def draw_in_front(self, frame: Frame) -> None:
        canvas, water = frame.canvas, frame.palette.water
        foam = foam_colour(frame.palette)
        for stretch, dry_air in self._walled_surfaces:
            with canvas.sparing(dry_air):
                _draw_line(frame, stretch, foam)
        for stretch in self._surfaces:
            _draw_line(frame, stretch, foam)
        for drop in frame.world.water.droplets:
            x, y = drop.position + drop.velocity * (TICK * (frame.blend - 1))
            length, angle = 2 * drop.size * (1 + drop.velocity.length / 22), drop.velocity.angle
            canvas.oval(x, y, length + 0.06, 2 * drop.size + 0.06, water, angle)
            canvas.oval(x, y, length, 2 * drop.size, foam, angle)

    def _draw_among_shapes(self, frame: Frame, pool: BasinPool, shore: Shore) -> None:
        around = shore.in_view(frame.view)
        if around.has_water:
            with frame.canvas.sparing(around.dry_air):
                self._draw_panes(frame, [shore.pane])
                for stretch in surfaces.among_shapes(frame, pool, shore):
                    _draw_shallows(frame, stretch)
                    self._walled_surfaces.append((stretch, around.dry_air_by_surface))

    def _draw_panes(self, frame: Frame, panes: list[Pane]) -> None:
        canvas, view, up = frame.canvas, frame.view, frame.view.reach[1]
        reefs, scrap = [], _SCRAP * (3 if frame.style.omits_garnish else 1)
        for pane in panes:
            left, bottom, right, top, surface = pane
            is_scrap = bottom > surface - 1.5 or (right - left) * (top - bottom) < scrap
            is_plain = frame.style.high_contrast or view.angle or is_scrap
            if self._reef and not is_plain:
                reefs.append((self._reef, pane))
            else:  # first, so that none covers a reef
                canvas.triangles(_plain_pane(pane, frame.palette, frame.style.high_contrast))
        for reef, (left, bottom, right, top, surface) in reefs:
            with canvas.clipped(left, bottom, right, top):
                reef.draw(frame, surface, max(bottom, view.y - up), min(top, view.y + up))


def waver(frame: Frame, points: Floats, reach: float) -> Floats:
    """The points, all within `reach` of the first, with those under water shifted by it."""
    if frame.style.reduced_motion:
        return points
    for pool in frame.world.water.pools_near(Vec2d(*points[0]), reach):
        amount = np.clip(pool.depths_at(*points.T)[0] * 3, 0, 1) * WAVER
        ripple = np.sin(points[:, ::-1] * 3.5 + frame.time * 4.5)
        points = points + amount[:, None] * ripple * (1, 0.3)
    return points


def _colour(palette: Palette, is_high_contrast: bool, depth: float) -> Colour:
    return plain_colour(palette) if is_high_contrast else water_colour(palette, depth)


@functools.lru_cache(maxsize=2048)
def _plain_pane(pane: Pane, palette: Palette, is_high_contrast: bool) -> mesh.Vertices:
    depths = {y: seeming_depth(pane.surface - y) for y in (pane.bottom, pane.top)}
    stops = {y: _colour(palette, is_high_contrast, depth) for y, depth in depths.items()}
    return mesh.upright(pane.left, pane.right, stops) if len(stops) > 1 else mesh.NO_VERTICES


def _draw_shallows(frame: Frame, stretch: Stretch) -> None:
    colour = functools.partial(_colour, frame.palette, frame.style.high_contrast)
    rails = mesh.rail(stretch.top, colour(0)), mesh.rail(stretch.base, colour(stretch.depth))
    frame.canvas.triangles(mesh.between(*rails))


def _draw_line(frame: Frame, stretch: Stretch, foam: Colour) -> None:
    """And the sheen under it."""
    top, up, water = stretch.top, stretch.up, frame.palette.water
    line, under = mesh.rail(top, foam), top - up * LINE
    clear = mesh.rail(top - up * SHEEN, faded(water, 0))
    bright = mesh.rail(under, faded(sheen_colour(frame.palette), 0.38), -up)
    if not stretch.is_ring:  # or it would end in a line, where the water goes on under a roof
        bright[[0, -1], 7] = 0
    rails = clear, bright, mesh.rail(under, foam), line, mesh.feather(line, up)
    frame.canvas.triangles(mesh.between(*rails))
