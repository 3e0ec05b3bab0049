"""Running water on the screen: what is kept between ticks, and the order of drawing."""

import math
from collections.abc import Callable

import numpy as np

from game.level.machines import Drain
from game.render.colours import mix
from game.render.gfx import gpu
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import NO_VERTICES, Vertices
from game.render.palettes import palette_of
from game.render.style import Style
from game.render.world.frame import Frame
from game.render.world.scenery.reef import ReefPlan, water_colour
from game.render.world.water.looks import LINE, SHEEN, foam_colour, plain_colour, sheen_colour
from game.render.world.water.running import ribbons, swirls
from game.render.world.water.running.churn import Churn
from game.render.world.water.running.damp import Damp
from game.render.world.water.running.depths import Depths
from game.render.world.water.running.patches import Patches, spots_in
from game.render.world.water.running.profile import Profile
from game.render.world.water.running.slices import (
    FLOOR,
    FROTH,
    HELD,
    ROOF,
    TOP,
    X,
    quads,
    slices_of,
)
from game.render.world.water.running.vicinity import Vicinity
from game.sim.physics.engine import Floats
from game.sim.water.pools import DEEPEST_TROUGH
from game.sim.world import World

_SETTLING_TICKS = 150  # after the water has gone to sleep; by then the last mote has gone
_OVER_JELLY = 0.5  # the opacity of a fall in front of one


class StreamDrawer:
    def __init__(self, canvas: Canvas, world: World, style: Style) -> None:
        level, palette = world.level, palette_of(world.level)
        self._style, self._drains = style, level.all(Drain)
        self._depths = Depths(ReefPlan(level, palette), palette)
        self._foam = foam_colour(palette)
        self._shade = mix(palette.water, self._foam, 0.4)
        self._lines, self._falls = canvas.stream(gpu.WATERLINE), canvas.stream(gpu.FALL)
        assert world.water.stream
        self._patches = Patches(level.terrain, world.water.stream.flow.waterways)
        self.start(world)

    def start(self, world: World) -> None:
        """Forget all that has happened, as when the water is put back."""
        assert world.water.stream
        self._world, self._stream = world, world.water.stream
        flow = self._stream.flow
        self._profile = Profile(flow)
        self._churn = Churn(flow, self._profile, self._style)
        self._damp = Damp(flow)
        self._near: Vicinity | None = None
        self._unsettled = 0  # ticks
        self._is_behind = False  # by a tick, in moving its motes and drying its ground
        self._times_restored = self._stream.times_restored

    def advance(self, view: CameraView) -> None:
        """Call once after every tick."""
        stream, bands = self._stream, self._stream.flow.bands
        self.catch_up()
        self._patches.look_ahead(view, bands)
        if (near := self._near) and bands.is_awake[bands.round(*near.tiles)].any():
            self._unsettled = _SETTLING_TICKS
        if near and (self._unsettled or self._damp.is_drying):
            self._unsettled = max(0, self._unsettled - 1)
            self._profile.follow(near)
            parcels = ribbons.parcels_in(view, stream.falls.parcels)
            self._churn.advance(self._world, view, near, parcels)
            self._is_behind = True
        self._look(view)

    def catch_up(self) -> None:
        """The part of a tick that can wait until a frame's last pixels are being filled."""
        if self._is_behind:
            self._churn.motes.advance()
            self._damp.advance()
            self._is_behind = False

    def hides_below(self, view: CameraView) -> float:
        """The height under which water and land hide the backdrop, all across a view."""
        if not (near := self._look(view)):
            return -math.inf
        (left, bottom, right, top), (across, up) = near.box, view.reach
        network, right = self._stream.flow.network, min(right, self._world.level.grid.width)
        if view.x - across < left or view.x + across > right or view.y - up < max(bottom, 0):
            return -math.inf
        columns = near.columns[np.abs(network.x[near.columns] + 0.5 - view.x) < across + 1]
        lowest, roof = self._profile.lowest_air(columns) - DEEPEST_TROUGH, network.roof[columns]
        return float(lowest[(lowest < roof) & (roof > view.y - up - 2)].min(initial=top))

    def draw_behind(self, frame: Frame, draw_sunken: Callable[[Frame, float], None]) -> None:
        """What is sunken goes between the depths and the falls, and is told the highest water."""
        canvas, stream = frame.canvas, self._stream
        self._line = self._ribbons = self._motes = held = NO_VERTICES
        highest = -math.inf
        if near := self._look(frame.view):
            slices = slices_of(frame, stream, near.staves, self._profile, self._churn.froth)
            if slices.size:
                self._depths.draw(frame, slices)
                self._line, held = _lines_along(slices, canvas.pixel)
                highest = float(np.minimum(slices[TOP], slices[ROOF]).max())
        draw_sunken(frame, highest)
        self._draw_line(frame, held)
        if near and self._unsettled:
            canvas.submit()
            sinks = swirls.sinks_in(frame, stream, near, self._drains)
            if sinks.size:
                canvas.triangles(swirls.swirls(frame, sinks, self._foam))
        if (parcels := ribbons.parcels_in(frame.view, stream.falls.parcels)).size:
            self._ribbons = ribbons.ribbons_of(frame, stream, self._profile, parcels)
            self._draw_falls(frame, self._ribbons, 1.0)
        if near and self._churn.motes:
            behind, self._motes = self._churn.motes.shapes(frame.blend, self._foam, self._shade)
            canvas.shapes(behind)

    def draw_in_front(self, frame: Frame) -> None:
        if len(self._ribbons) and len(over := ribbons.by_jellies(frame, self._ribbons)):
            self._draw_falls(frame, over, _OVER_JELLY)
        self._draw_line(frame, self._line)
        frame.canvas.shapes(self._motes)

    def draw_over_land(self, frame: Frame) -> None:
        if self._near and not (frame.style.high_contrast or frame.style.omits_garnish):
            self._damp.draw(frame)

    def _look(self, view: CameraView) -> Vicinity | None:
        if self._times_restored != self._stream.times_restored:
            self.start(self._world)
        flow, old = self._stream.flow, self._near
        if not (spots := spots_in(view, flow.bands, old.spots if old else [])):
            self._near = None
        elif not old or spots != old.spots:
            terrain = self._world.level.terrain
            self._near = near = Vicinity(terrain, flow.network, self._patches, spots)
            new = np.setdiff1d(near.columns, old.columns) if old else near.columns
            self._profile.start(near, new)
            self._damp.start(near, new)
            self._churn.froth[:, new] = 0.0
        return self._near

    def _draw_line(self, frame: Frame, vertices: Vertices) -> None:
        if len(vertices):
            program = self._lines.program
            program["foam"], program["time"] = self._foam, frame.idle_time % 600
            program["line"] = LINE
            program["sheen"] = *sheen_colour(frame.palette)[:3], SHEEN
            frame.canvas.streamed(self._lines, vertices)

    def _draw_falls(self, frame: Frame, vertices: Vertices, opacity: float) -> None:
        palette = frame.palette
        water = plain_colour(palette) if frame.style.high_contrast else water_colour(palette, 1)
        self._falls.program["foam"] = self._foam
        self._falls.program["water"] = *water[:3], opacity
        frame.canvas.streamed(self._falls, vertices)


def _lines_along(slices: Floats, pixel: float) -> tuple[Vertices, Vertices]:
    """As `waterline.glsl` reads them: the open one, and that which goes behind barriers."""
    slices = slices[:, (slices[TOP] - SHEEN < slices[ROOF]).any(axis=1)]
    x, floor, roof, top, froth = slices[[X, FLOOR, ROOF, TOP, FROTH]]
    slope = np.abs(np.diff(top) / (np.diff(x) + 1e-3))
    high = np.minimum(top + pixel * (1.5 + np.minimum(slope, 4.0)), roof)
    low = np.minimum(np.maximum(top - SHEEN, floor), high)
    line = quads([x, low, top - low, froth], [x, high, top - high, froth])
    if not (is_held := slices[HELD, :, 0] > 0).any():
        return line, NO_VERTICES
    return line[~is_held.repeat(6)], line[is_held.repeat(6)]
