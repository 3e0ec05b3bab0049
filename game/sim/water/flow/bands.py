"""Which parts of the map have water that moves. Only those are stepped."""

import math

import numpy as np

from game.sim.physics.engine import Flags, Floats, Indices

BAND = 8  # tiles across; no wave crosses one between two reviews
_LONGEST_GAP = 32  # bands; it is cheaper to step so many calm ones than to make two steps


class Bands:
    def __init__(self, width: int) -> None:
        count = math.ceil(width / BAND)
        self.calm_for = np.full(count, math.inf)  # ticks
        self.is_awake: Flags = np.zeros(count, bool)
        self.is_roused = False  # one that sleeps must wake before the next step
        # The lowest and the highest water in each, as at the last review.
        self.low: Floats = np.full(count, math.inf)
        self.high: Floats = np.full(count, -math.inf)

    def __len__(self) -> int:
        return len(self.low)

    def of(self, tiles: Indices) -> Indices:
        return np.minimum(np.maximum(tiles // BAND, 0), len(self.low) - 1)

    def round(self, left: float, right: float) -> slice:
        return slice(max(0, int(left // BAND)), max(0, int(right // BAND) + 1))

    def rouse(self, tiles: Indices) -> None:
        bands = self.of(tiles)
        self.is_roused |= bool((self.calm_for[bands] == math.inf).any())
        self.calm_for[bands] = 0

    def wake(self, calm_ticks: int) -> list[tuple[int, int]]:
        """Those that have lately moved, and their neighbours. Returns their stretches, in tiles."""
        self.calm_for[self.calm_for > calm_ticks] = math.inf
        is_restless = self.calm_for < math.inf
        self.is_awake, self.is_roused = is_restless.copy(), False
        self.is_awake[1:] |= is_restless[:-1]
        self.is_awake[:-1] |= is_restless[1:]
        stretches: list[tuple[int, int]] = []
        padded = np.concatenate(([False], self.is_awake, [False]))
        ends = (padded[1:] != padded[:-1]).nonzero()[0] * BAND
        for left, right in ends.reshape(-1, 2).tolist():
            joins = stretches and left - stretches[-1][1] <= _LONGEST_GAP * BAND
            stretches.append((stretches.pop()[0] if joins else left, right))
        return stretches
