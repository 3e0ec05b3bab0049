"""Which cells running water covers."""

import numpy as np

from game.level.grid import Spot
from game.level.model import Level
from game.level.waterways.layout import waterways_of
from game.sim.physics.engine import Flags
from game.sim.water.flow.state import Flow


class Flooded:
    """As a set of cells, which follows the water."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    def __contains__(self, spot: Spot) -> bool:
        (x, y), flow = spot, self._flow
        column = flow.network.column_at(np.array(x + 0.5), np.array(y + 0.5))
        is_wet = flow.network.x[column] == x and flow.volume[column] >= flow.tuning.dry
        return bool(is_wet and flow.network.floor[column] - 1 < y < flow.head[column] - 0.5)


def flooded_at_start(level: Level) -> Flags:
    """By row and column."""
    is_wet = np.zeros((level.grid.height, level.grid.width), bool)
    if waterways := waterways_of(level):
        wet = np.flatnonzero(waterways.volume > 0)
        x, floor = waterways.network.x[wet], waterways.network.floor[wet]
        ends = np.floor(floor).clip(0), np.round(floor + waterways.volume[wet]).clip(0)
        for tile, low, high in np.array((x, *ends), int).T.tolist():
            is_wet[low:high, tile] = True
    return is_wet
