"""The map's regions on the screen. They are built ahead in spare time, and then kept."""

import math
import time
from dataclasses import replace

import numpy as np

from game.level.grid import Grid
from game.level.model import WORLDS, Level
from game.level.seeds import Dice
from game.level.things import Landmark
from game.render.colours import CREAM, NIGHT
from game.render.gfx import mesh
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import OPAQUE, StaticMesh
from game.render.gfx.stamps import stamped
from game.render.palettes import PALETTES
from game.render.work import Work
from game.render.world.frame import Frame
from game.render.world.landmarks.cutting import cut
from game.render.world.landmarks.drawer import Landmarks
from game.render.world.scenery.backdrop import FLATS, flats_of
from game.render.world.scenery.flats import HungFlat
from game.render.world.scenery.hills import hills
from game.render.world.scenery.islands import islands
from game.render.world.scenery.layer import Layer
from game.render.world.scenery.sky import clouds, heavens
from game.render.world.scenery.space import Space
from game.render.world_map.easel import HORIZON, TILE, Easel
from game.render.world_map.regions import PAINTERS
from game.render.world_map.route import REGION, left_of, route

_OVERHANG = 30.0  # the farthest that a region's painting reaches into the next
_SKY_HEIGHT, _SKY_MIDDLE = 22.0, -4.2  # tiles of backdrop up the screen, and the one at its middle
_SPARE_TIME = 0.005  # seconds of a frame, after which no further step of building is begun
_HORIZONS = {"meadow": hills, "lagoon": islands}


class Landscape:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._regions = {world: _Region(canvas, world) for world in WORLDS}

    def draw(self, frame: Frame) -> None:
        canvas, view = self._canvas, frame.view
        if frame.style.high_contrast:
            _draw_bare_road(frame)
            return
        # Those with no horizon come last, as their edges hide the joins.
        worlds = sorted(_within(view), key=FLATS.__contains__)
        regions = [self._regions[world] for world in worlds]
        tiles = CameraView(view.x / TILE, view.y / TILE, view.height / TILE)
        for region in regions:
            region.build_for(tiles)
        canvas.use_camera(tiles)
        canvas.animate_stamps(frame.idle_time)
        for region in regions:
            region.draw_distance(replace(frame, view=tiles))
        canvas.use_camera(view)
        for region in regions:
            region.draw_land()
        canvas.use_camera(tiles)
        for region in regions:
            canvas.static(region.props)
        canvas.use_camera(view)

    def look_ahead(self, view: CameraView) -> None:
        """Build a little more, of the nearest region that is unfinished."""
        until = time.perf_counter() + _SPARE_TIME
        for world in sorted(WORLDS, key=lambda world: _gap(world, view)):
            while self._regions[world].build_step():
                if time.perf_counter() > until:
                    return


class _Region:
    def __init__(self, canvas: Canvas, world: str) -> None:
        self._canvas, self._world, self._palette = canvas, world, PALETTES[world, "day"]
        self._left = left_of(world) / TILE
        self._right = math.inf if world == WORLDS[-1] else self._left + REGION / TILE
        self._lowest = (HORIZON - 5) / TILE if world != WORLDS[-1] else 0.0  # that land leaves open
        self._layers: list[Layer] = []
        self._sheets: list[HungFlat | Space] = []
        self._landmarks: list[Landmarks] = []
        self._unbegun: list[Landmark] = []
        self._painting, self._is_painted = self._paint(), False

    def build_step(self) -> bool:
        """False once there is nothing left to do."""
        if any(each.build_step() for each in self._landmarks):
            return True
        if not self._is_painted:
            next(self._painting, None)
        elif self._unbegun:
            self._begin(self._unbegun[0])
        else:
            return False
        return True

    def build_for(self, view: CameraView) -> None:
        """Whatever is in view cannot wait. In tiles."""
        while not self._is_painted:
            self.build_step()
        for spec in [it for it in self._unbegun if view.sees(it.x, it.y, it.height * 1.25)]:
            self._begin(spec)

    def draw_distance(self, frame: Frame) -> None:
        """In tiles."""
        with self._canvas.clipped(self._left, self._lowest, self._right, math.inf):
            self._canvas.fill(self._palette.sky_middle)
            for layer in self._layers:
                layer.draw(frame, _SKY_MIDDLE, _SKY_HEIGHT)
            for sheet in self._sheets:
                sheet.draw(frame, 18.0)
        for each in self._landmarks:
            each.draw_behind_water(frame, self._lowest)
            each.draw_over_water(frame, -math.inf)

    def draw_land(self) -> None:
        for part in self._land:
            self._canvas.static(part)

    def _paint(self) -> Work[None]:
        canvas, world, palette = self._canvas, self._world, self._palette
        PAINTERS[world](easel := Easel(world))
        fillings, fringes = [], []
        yield
        for filling, fringe in cut(easel.coats, palette):
            fillings.append(filling)
            fringes.append(fringe)
            yield
        details = (part for coat in cut(easel.details, palette) for part in coat)
        self._land = (
            StaticMesh(canvas.ctx, mesh.join(fillings), OPAQUE),
            StaticMesh(canvas.ctx, mesh.join((*fringes[::-1], *details))),
        )
        self.props = stamped(canvas, sorted(easel.stamps, key=lambda stamp: -stamp.y))
        yield
        yield from self._hang_scenery(easel.dice)
        self._unbegun, self._is_painted = easel.landmarks, True

    def _hang_scenery(self, dice: Dice) -> Work[None]:
        canvas, world, palette = self._canvas, self._world, self._palette
        if world in _HORIZONS:
            self._layers += heavens(canvas, dice, palette, "day")
            self._layers.append(clouds(canvas, dice, palette, "day"))
            yield
            self._layers += _HORIZONS[world](canvas, dice, palette)[:2]
        elif world in FLATS:
            for flat in flats_of(world, "day"):
                yield
                self._sheets.append(HungFlat(canvas, flat))
        else:
            self._sheets.append(Space(canvas, dice, palette))

    def _begin(self, spec: Landmark) -> None:
        self._unbegun.remove(spec)
        level = Level(self._world, self._world, Grid(()), (spec,))
        self._landmarks.append(Landmarks(self._canvas, level, self._palette, None))


def _within(view: CameraView) -> list[str]:
    reach = (view.width + REGION) / 2 + _OVERHANG
    return [world for world in WORLDS if _gap(world, view) < reach]


def _gap(world: str, view: CameraView) -> float:
    return abs(left_of(world) + REGION / 2 - view.x)


def _draw_bare_road(frame: Frame) -> None:
    frame.canvas.fill(NIGHT)
    paths = (stop.side_path for stop in route().stops.values() if stop.side_path)
    for trail in (route().road, *paths):
        for index in np.flatnonzero(abs(trail.points[1:, 0] - frame.view.x) < frame.view.width):
            start, end = trail.points[index : index + 2].tolist()
            frame.canvas.line(start, end, 1.0, CREAM)
