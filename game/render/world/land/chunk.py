"""One square of the land, built from the level alone and with no need of the graphics card."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from game.level.grid import Cell, Spot
from game.render.gfx.atlas import Region
from game.render.gfx.gpu import SortedTriangles
from game.render.gfx.mesh import NO_VERTICES, Vertices
from game.render.gfx.stamps import Stamp, stamp_vertices
from game.render.palettes import UNDERGROUND
from game.render.work import Work
from game.render.world.land import borders
from game.render.world.land.dressing import hoards
from game.render.world.land.dressing.plants import halos, plants
from game.render.world.land.earth import earth_of, silhouette
from game.render.world.land.hollows import CaveWalls, pit_shadows
from game.render.world.land.masks import Mask, Window, grown, shrunk
from game.render.world.land.plot import plot_of
from game.render.world.land.surface import SQUARE, Surface, surface_of
from game.render.world.land.surveying.survey import Survey
from game.render.world.props.hazards import spikes_at

SIZE = 2 * SQUARE  # tiles
_BAND = 12  # tiles; what is above or below the view is skipped in bands of this height
_SPIKES_AT_ONCE = 64


class Layer(Enum):
    CAVE_WALLS = auto()
    PILLARS = auto()
    PILLAR_EDGES = auto()
    CAVE_MOUTHS = auto()
    CAVE_STONES = auto()
    PITS = auto()
    PLANTS = auto()
    SPIKES = auto()
    BRIGHT_SPIKES = auto()
    EARTH = auto()
    SEAMS = auto()
    BURIED = auto()
    RIND = auto()
    SLICK_ENDS = auto()
    TURF = auto()
    GLAZE = auto()
    GLEAMS = auto()
    HALOS = auto()
    SILHOUETTE = auto()


@dataclass(frozen=True, eq=False)
class Chunk:
    window: Window
    layers: dict[Layer, SortedTriangles]  # those that it has anything in
    hiding: Mask  # the tiles in which none of the backdrop can show
    surface: Surface | None
    fingerprint: int  # of its plot

    @functools.cached_property
    def line(self) -> SortedTriangles:
        """Made only if high contrast asks for it."""
        vertices = borders.line(self.surface) if self.surface else NO_VERTICES
        return SortedTriangles(vertices, band=_BAND)

    @functools.cached_property
    def bytes(self) -> int:
        return sum(len(layer.data) for layer in self.layers.values())


def window_of(spot: Spot) -> Window:
    x, y = spot
    return Window(x * SIZE, y * SIZE, (x + 1) * SIZE, (y + 1) * SIZE)


def build(
    survey: Survey, window: Window, atlas: Mapping[str, Region], old: Chunk | None = None
) -> Work[Chunk]:
    """The old one is given back if it would come out the same."""
    layers: dict[Layer, SortedTriangles] = {}

    def add(layer: Layer, vertices: Vertices, margin: float = 0.0) -> None:
        if len(vertices):
            layers[layer] = SortedTriangles(vertices, margin, _BAND)

    def stamp(layer: Layer, stamps: Iterable[Stamp]) -> None:
        add(layer, *stamp_vertices(atlas, stamps))

    plot = yield from plot_of(survey, window)
    if old and old.fingerprint == plot.fingerprint:
        return old
    cells, ours = plot.cells, plot.cells.window.place_of(window)
    yield
    earth = yield from earth_of(plot)
    add(Layer.EARTH, earth.boxes)
    add(Layer.SEAMS, earth.seams)
    add(Layer.SLICK_ENDS, earth.slick_ends)
    yield
    stamp(Layer.BURIED, hoards.in_ground(plot))
    yield

    if surface := (yield from surface_of(plot)):
        yield
        stamp(Layer.PLANTS, growing := list(plants(plot, surface)))
        stamp(Layer.HALOS, halos(growing, survey.palette))
        surface = borders.simplified(surface)
        yield
        add(Layer.RIND, borders.rind(surface, survey))
        yield
        add(Layer.TURF, borders.turf(surface, survey))
        if surface.glaze.any():
            yield
            add(Layer.GLAZE, borders.glaze(surface, survey))
            yield
            add(Layer.GLEAMS, borders.gleams(surface, survey))
    yield

    add(Layer.SILHOUETTE, silhouette(plot))
    walls = CaveWalls(plot, earth)
    if walls.shows:
        yield
        add(Layer.CAVE_WALLS, walls.walls())
        add(Layer.CAVE_MOUTHS, walls.mouths())
        stamp(Layer.CAVE_STONES, hoards.in_cave_walls(plot, walls.deep))
        yield
        pillars, edges = walls.pillars()
        add(Layer.PILLARS, pillars)
        add(Layer.PILLAR_EDGES, edges)
    yield
    add(Layer.PITS, pit_shadows(plot.pits, window, survey.palette))

    spikes = []
    at_once = 1 if survey.terrain.is_shaped(window.widened(2)) else _SPIKES_AT_ONCE
    for row, column in np.argwhere(cells.of(Cell.SPIKES)[ours]).tolist():
        spot = window.left + column, window.bottom + row
        spikes.append(spikes_at(survey.terrain, spot, survey.level.world in UNDERGROUND))
        if len(spikes) % at_once == 0:
            yield
    stamp(Layer.SPIKES, (usual for usual, _ in spikes))
    stamp(Layer.BRIGHT_SPIKES, (bright for _, bright in spikes))

    is_covered = earth.whole_tiles | walls.opaque | grown(cells.pooled)[ours]
    hiding = shrunk(cells.solid | cells.pooled | walls.deep)[ours] & is_covered
    return Chunk(window, layers, hiding, surface, plot.fingerprint)
