"""Ground that water has left stays dark for some seconds, and dries from the top down."""

import numpy as np

from game.level.grid import Spot
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import widened
from game.level.ground.terrain import Terrain
from game.level.waterways.network import Network
from game.render.colours import NIGHT, mix
from game.render.world.frame import Frame
from game.render.world.land import contours
from game.render.world.water.looks import sheen_colour
from game.render.world.water.running.slices import triangulated
from game.render.world.water.running.vicinity import Vicinity, box_of
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow.state import Flow

_SECONDS = 6.0  # in which a floor dries
_EBB, _SLOWEST_EBB = 0.2, 0.2  # of a wall's wet height each second, and tiles a second more
_FILM = 0.06  # tiles
_GLEAM = 0.3  # share of the stain's depth
# Of the stain and of the gleam, at their two outer corners and their two inner ones.
_OPACITIES = np.array(((0.5, 0.5, 0.25, 0.25), (0.75, 0.75, 0.0, 0.0)))[:, None]
_DEPTHS = np.array((0.1, 0.2, 0.3, 0.46))  # tiles that it may soak in, if the ground is there
_ON_FLOOR = 0.7  # tiles over a column's water within which a slope is wet too


class Damp:
    def __init__(self, terrain: Terrain, flow: Flow) -> None:
        self._terrain, self._flow = terrain, flow
        # For each column: how high it has lately been wet, and how wet it is, from 0 to 1.
        self._mark, self._wetness = np.zeros((2, len(flow.network)))
        self._edges: tuple[np.ndarray, ...] | None = None  # of the vicinity, once they are wanted
        self.is_drying = False

    def start(self, near: Vicinity, new: Indices) -> None:
        self._mark[new], self._wetness[new] = self._flow.head[new], 0.0
        self._near, self._edges = near, None

    def advance(self) -> None:
        flow, columns = self._flow, self._near.columns
        head, mark = (
            np.minimum(flow.head[columns], flow.network.roof[columns] + 1),
            self._mark[columns],
        )
        mark = np.maximum(head, mark - ((mark - head) * _EBB + _SLOWEST_EBB) * TICK)
        cover = _cover(flow.volume[columns])
        wetness = np.maximum(self._wetness[columns] - TICK / _SECONDS, cover)
        self._mark[columns], self._wetness[columns] = mark, wetness
        self.is_drying = bool(((wetness > 0) & ((wetness > cover) | (mark > head + 0.1))).any())

    def draw(self, frame: Frame) -> None:
        if not self.is_drying:
            return
        flow = self._flow
        if self._edges is None:
            parts = [_edges_in(self._terrain, flow.network, it) for it in self._near.patches]
            self._edges = tuple(map(np.concatenate, zip(*parts, strict=True)))
        corners, column, leeway = self._edges
        y, head = corners[:, :2, 1], flow.head[column]
        cover = _cover(flow.volume[column]) * np.clip((head + leeway - y) * 4, 0, 1)
        dark = np.clip((self._mark[column] + leeway - y) * 3, 0, 1) * self._wetness[column]
        dark = np.clip((dark - cover) * 1.5, 0, 1)
        shown = np.flatnonzero(dark.any(axis=1))
        stain, gleam = quads = np.zeros((2, len(shown), 4, 8), np.float32)
        quads[..., :2], palette = corners[shown], frame.palette
        gleam[:, 2:, :2] += (gleam[:, :2, :2] - gleam[:, 2:, :2]) * (1 - _GLEAM)
        stain[..., 4:], gleam[..., 4:] = mix(palette.shade, NIGHT, 0.5), sheen_colour(palette)
        quads[..., 7] = np.tile(dark[shown], 2) * _OPACITIES
        frame.canvas.triangles(triangulated(quads.reshape(-1, 4, 8)))


def _cover(depth: Floats) -> Floats:
    """A floor is not wet all at once, nor bare."""
    cover: Floats = np.clip(depth / _FILM - 0.3, 0, 1)
    return cover


@kept_with_terrain(256)
def _edges_in(terrain: Terrain, network: Network, patch: Spot) -> tuple[Floats, Indices, Floats]:
    """A strip inside each short edge of the land, with a column and a leeway at each end."""
    box = left, bottom, right, top = box_of(patch)
    ground = terrain.within(widened(box, 3))
    if ground.is_empty:
        return np.zeros((0, 4, 2)), np.zeros((0, 2), np.intp), np.zeros((0, 2))
    loops, _ = contours.stepped(contours.rounded(ground))
    x, y = (loops.points + loops.edges / 2).T + 1e-3
    first = np.flatnonzero((left <= x) & (x < right) & (bottom <= y) & (y < top))
    ends = np.stack((first, loops.after[first]), axis=1)
    points, outward = loops.points[ends], loops.outward[ends]
    probes = points - outward * _DEPTHS[:, None, None, None]
    is_ground = np.logical_and.accumulate(terrain.are_inside(probes[..., 0], probes[..., 1]))
    depth = np.append(0.0, _DEPTHS)[is_ground.sum(axis=0)]
    x, y = np.moveaxis(points + outward * 0.55, 2, 0)
    column = network.column_at(x, y)
    leeway = np.where(network.x[column] == np.floor(x), _ON_FLOOR * (outward[..., 1] > 0.5), -1e6)
    return np.concatenate((points, points - outward * depth[..., None]), axis=1), column, leeway
