"""Ground that water has left stays dark for some seconds, and dries from the top down."""

import numpy as np

from game.render.colours import mix
from game.render.world.frame import Frame
from game.render.world.water.looks import sheen_colour
from game.render.world.water.running.slices import triangulated
from game.render.world.water.running.vicinity import Vicinity
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow.state import Flow

_SECONDS = 6.0  # in which a floor dries
_EBB, _SLOWEST_EBB = 0.2, 0.2  # of a wall's wet height each second, and tiles a second more
_SLOP = 0.1  # tiles; water that has sunk by less leaves no mark
_FILM = 0.06  # tiles
_GLEAM = 0.3  # share of the stain's depth
# Of the stain and of the gleam, at their two outer corners and their two inner ones.
_OPACITIES = np.array(((0.5, 0.5, 0.25, 0.25), (0.75, 0.75, 0.0, 0.0)))[:, None]


class Damp:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        # For each column: how high it has lately been wet, and how wet it is, from 0 to 1.
        self._mark, self._wetness = np.zeros((2, len(flow.network)))
        self._is_drying = np.zeros(len(flow.network), bool)
        self.is_drying = False  # any by the view

    def start(self, near: Vicinity, new: Indices) -> None:
        self._mark[new], self._wetness[new] = self._flow.head[new], 0.0
        self._near, self._is_drying[new] = near, False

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
        self._is_drying[columns] = is_drying = (wetness > cover) | (wetness > 0) & (
            mark > head + _SLOP
        )
        self.is_drying = bool(is_drying.any())

    def draw(self, frame: Frame) -> None:
        if not self.is_drying:
            return
        flow, banks = self._flow, self._near.banks
        strips = np.logical_or(*self._is_drying[banks.column].T).nonzero()[0]
        corners, column, leeway = (each[strips] for each in banks)
        y, head = corners[:, :2, 1], flow.head[column]
        cover = _cover(flow.volume[column]) * np.clip((head + leeway - y) * 4, 0, 1)
        dark = np.clip((self._mark[column] + leeway - y) * 3, 0, 1) * self._wetness[column]
        dark = np.clip((dark - cover) * 1.5, 0, 1)
        if not len(shown := np.flatnonzero(dark.any(axis=1))):
            return
        stain, gleam = quads = np.zeros((2, len(shown), 4, 8), np.float32)
        quads[..., :2], palette = corners[shown], frame.palette
        gleam[:, 2:, :2] += (gleam[:, :2, :2] - gleam[:, 2:, :2]) * (1 - _GLEAM)
        stain[..., 4:], gleam[..., 4:] = (
            mix(palette.shade, palette.stratum, 0.2),
            sheen_colour(palette),
        )
        quads[..., 7] = np.tile(dark[shown], 2) * _OPACITIES
        frame.canvas.triangles(triangulated(quads.reshape(-1, 4, 8)))


def _cover(depth: Floats) -> Floats:
    """A floor is not wet all at once, nor bare."""
    cover: Floats = np.clip(depth / _FILM - 0.3, 0, 1)
    return cover
