"""The scenery that a level's world calls for, drawn only where something can see it."""

import functools
import math
import statistics

import numpy as np

from game.level.basins import basins
from game.level.grid import Cell
from game.level.ground.regions import Box, widened
from game.level.ground.terrain import Terrain
from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import NIGHT
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.palettes import PALETTES, Palette, moonlit
from game.render.world.frame import Frame
from game.render.world.scenery.cavern import cavern
from game.render.world.scenery.flats import Flat, HungFlat
from game.render.world.scenery.forest import forest
from game.render.world.scenery.hills import hills
from game.render.world.scenery.islands import islands
from game.render.world.scenery.layer import Layer
from game.render.world.scenery.sky import clouds, heavens
from game.render.world.scenery.space import Space

EVERYWHERE = -math.inf, -math.inf, math.inf, math.inf
FLATS = {"jungle": forest, "grotto": cavern}  # the worlds that have no horizon
_HEIGHT = 18.0  # scenery keeps its size however far the camera pulls back
_FAR = 20.0  # from the middle of the screen: past its corners, however the view is turned
_EYE = 3.0  # of the camera, over the ground
_MOST_SOUNDINGS = 100_000  # points at which the land is felt for, to find the horizon
_LONGEST_CLIMB, _LONGEST_DESCENT = 110.0, 9.0  # tiles; past these the scenery all but stops


class Backdrop:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        self._scenery = (_Surround if level.world in FLATS else _Horizon)(canvas, level, palette)

    def draw(self, frame: Frame, showing: Box) -> None:
        """Nothing need be drawn outside the given box of the world."""
        if frame.style.high_contrast:
            frame.canvas.fill(NIGHT)
        else:
            self._scenery.draw(frame, showing)


@functools.cache
def flats_of(world: str, light: str) -> list[Flat]:
    """They are kept, since they take longer to cut than a map takes to draw."""
    return FLATS[world](Dice("backdrop", world, light), PALETTES[world, light])


class _Surround:
    """Scenery on every side, which is as good at any height."""

    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        middle, ends = palette.sky_middle, {-1: palette.sky_low, 1: palette.sky_top}
        fades = (
            mesh.upright(-_FAR, _FAR, {0: middle, way * _HEIGHT / 2: end, way * _FAR: end})
            for way, end in ends.items()
            if end != middle
        )
        self._glow = Layer([StaticMesh(canvas.ctx, mesh.join(fades), BOXES)], 0.0)
        self._is_plain = middle in ends.values()  # over half the screen, which is cheaper to fill
        self._flats = [HungFlat(canvas, flat) for flat in flats_of(level.world, level.light)]

    def draw(self, frame: Frame, showing: Box) -> None:
        if self._is_plain:
            frame.canvas.fill(frame.palette.sky_middle)
        with frame.canvas.clipped(*widened(showing, 0.05)):
            self._glow.draw(frame, 0.0, _HEIGHT)
            frame.canvas.submit()
            for flat in self._flats:
                flat.draw(frame, _HEIGHT)


class _Horizon:
    """A sky, and land that sinks as the camera climbs."""

    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        dice = Dice("backdrop", level.name)
        self._space = Space(canvas, dice, palette) if level.world == "orbit" else None
        self._horizon = _usual_height(level.terrain) + _EYE
        self._layers: list[tuple[Layer, float]] = []  # with the share of a climb that each sinks by
        if not self._space:
            self._layers += [(one, 0.045) for one in heavens(canvas, dice, palette, level.light)]
            self._layers.append((clouds(canvas, dice, palette, level.light), 0.26))
        if level.world == "lagoon":
            sea = islands(canvas, dice, palette)
            self._layers += [(one, 0.03 + one.parallax / 4) for one in sea]
        elif level.is_set_on_land:
            haste = 0.18 if self._space else 0.0  # on the way into space, the land drops away
            land = hills(canvas, dice, moonlit(palette) if self._space else palette)
            self._layers += [(one, 0.05 + one.parallax / 2.5 + haste) for one in land]

    def draw(self, frame: Frame, showing: Box) -> None:
        canvas, view = frame.canvas, frame.view
        if self._space:
            canvas.fill(frame.palette.sky_middle)
            self._space.draw(frame, _HEIGHT)
        climb = 0.0 if frame.style.reduced_motion else view.y - self._horizon
        limit = _LONGEST_CLIMB if climb > 0 else _LONGEST_DESCENT
        climb = limit * math.tanh(climb / limit)

        # Working from the front, find how much of the screen each layer has left to fill.
        floor, floors = (showing[1] - view.y) * _HEIGHT / view.height, []
        for layer, sink in reversed(self._layers):
            floors.append(floor)
            floor = max(floor, layer.hides_below - climb * sink)
        for (layer, sink), floor in zip(self._layers, reversed(floors), strict=True):
            if view.angle:
                layer.draw(frame, climb * sink, _HEIGHT)
            elif floor < _HEIGHT / 2:
                bottom = view.y + (floor - 0.05) * view.height / _HEIGHT
                with canvas.clipped(-math.inf, bottom, math.inf, math.inf):
                    layer.draw(frame, climb * sink, _HEIGHT)
                if layer is self._layers[0][0]:  # the sky's glow
                    canvas.submit()


def _usual_height(terrain: Terrain) -> float:
    """Of the land and its water, leaning low, so that a cliff rises above the scenery."""
    grid, rows = terrain.grid, math.ceil(terrain.bounds[3]) if terrain.bounds else 0
    if not grid.rows:
        return 0.0
    step = max(4, math.ceil(grid.width * rows / _MOST_SOUNDINGS))
    x, y = np.meshgrid(np.arange(0.5, grid.width, step), np.arange(0.25, rows))
    is_filled = terrain.are_inside(x, y)  # low in each cell, so that a ramp counts
    is_filled[: grid.height] |= terrain.codes[:, ::step] == ord(Cell.WATER)
    tops = np.where(is_filled, np.ceil(y), 0).max(axis=0)
    for pool in basins(terrain):
        if pool.water:  # it lies wider than it is drawn
            left, _, right, _ = pool.water.bounds
            under = tops[math.ceil(left / step) : math.ceil(right / step)]
            np.maximum(under, pool.level, out=under)
    found = tops[tops > 0].tolist()
    return float(statistics.quantiles(found, n=3)[0]) if len(found) > 1 else 0.0
