"""The water as it was at a flag."""

from typing import NamedTuple

import numpy as np

from game.sim.physics.engine import Floats
from game.sim.water.flow.falls import Falls
from game.sim.water.flow.state import Flow

_PAGE = 512  # columns or pipes


class Saved(NamedTuple):
    of_columns: list[Floats]  # in pages
    of_pipes: list[Floats]
    parcels: Floats
    calm_for: Floats

    def put_back(self, flow: Flow, falls: Falls) -> None:
        np.concatenate(self.of_columns, axis=1, out=flow.of_columns)
        np.concatenate(self.of_pipes, axis=1, out=flow.of_pipes)
        falls.parcels = self.parcels.copy()
        np.minimum(flow.bands.calm_for, self.calm_for, out=flow.bands.calm_for)


def save(flow: Flow, falls: Falls, last: Saved | None) -> Saved:
    """It shares unchanged pages with the last, or a long level would be kept whole at each flag."""
    of_columns = _pages(flow.of_columns, last.of_columns if last else [])
    of_pipes = _pages(flow.of_pipes, last.of_pipes if last else [])
    return Saved(of_columns, of_pipes, falls.parcels.copy(), flow.bands.calm_for.copy())


def _pages(table: Floats, known: list[Floats]) -> list[Floats]:
    pages = np.split(table, range(_PAGE, table.shape[1], _PAGE), axis=1)
    return [
        known[number] if known and np.array_equal(known[number], page) else page.copy()
        for number, page in enumerate(pages)
    ]
