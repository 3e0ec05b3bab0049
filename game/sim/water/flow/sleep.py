"""Calm water sleeps, a band at a time, and wakes when the band beside it moves."""

import math

import numpy as np

from game.sim.water.flow import falls
from game.sim.water.flow.bands import BAND
from game.sim.water.flow.falls import Falls
from game.sim.water.flow.reach import Reach
from game.sim.water.flow.state import Flow

REVIEW_TICKS = 6


class Sleep:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._awake: dict[tuple[int, int], Reach] = {}  # by its ends, in tiles
        self.reaches: list[Reach] = []

    def review(self, in_air: Falls) -> None:
        flow, network, tuning = self._flow, self._flow.network, self._flow.tuning
        flow.bands.calm_for += REVIEW_TICKS
        for (left, right), reach in self._awake.items():
            columns, pipes = reach.columns, reach.pipes
            has_moved = np.abs(flow.head[columns] - flow.noted_head[columns]) > tuning.calm_rise
            np.copyto(flow.noted_head[columns], flow.head[columns], where=has_moved)
            runs = np.abs(flow.speed[pipes]) > tuning.calm_speed
            tiles = network.x[columns][has_moved], network.pipes.line[pipes][runs] // 2
            flow.bands.rouse(np.concatenate(tiles))
            measure_bands(flow, in_air, left, right)
        flow.bands.rouse(in_air.parcels[falls.X].astype(np.intp))
        in_air.survey()
        self.rearrange()

    def rearrange(self) -> None:
        flow, was_awake = self._flow, self._flow.bands.is_awake
        stretches = flow.bands.wake(flow.tuning.calm_ticks)
        for band in np.flatnonzero(was_awake & ~flow.bands.is_awake).tolist():
            self._halt(band * BAND, (band + 1) * BAND)
        if stretches != list(self._awake):
            self._awake = {ends: self._awake.get(ends) or Reach(flow, *ends) for ends in stretches}
            self.reaches = list(self._awake.values())

    def _halt(self, left: int, right: int) -> None:
        flow, columns = self._flow, self._flow.network.columns_in(left, right)
        pipes = flow.network.pipes_in(left - 1, right + 1)
        flow.current[columns] = flow.rise[columns] = flow.plunge[columns] = 0.0
        flow.speed[pipes] = flow.echo[pipes] = flow.depth[pipes] = flow.moved[pipes] = 0.0
        flow.last_head[columns] = flow.head[columns]


def measure_bands(flow: Flow, in_air: Falls, left: int, right: int) -> None:
    """Note how low and how high there is water in each band between two tiles."""
    network, bands, columns = flow.network, flow.bands, flow.network.columns_in(left, right)
    wet = np.flatnonzero(flow.volume[columns] >= flow.tuning.dry) + columns.start
    x, y = in_air.parcels[falls.X].astype(np.intp), in_air.parcels[falls.Y]
    band, these = bands.of(np.append(network.x[wet], x)), bands.round(left, right - 1)
    bands.low[these], bands.high[these] = math.inf, -math.inf
    np.minimum.at(bands.low, band, np.append(network.floor[wet], y))
    np.maximum.at(bands.high, band, np.append(np.minimum(flow.head[wet], network.roof[wet]), y))
