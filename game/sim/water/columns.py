"""A water surface as a row of springs. It knows nothing of where it is, so it can be a ring."""

from collections.abc import Sequence

import numpy as np

from game.sim.physics.engine import Floats
from game.sim.physics.sums import ordered_sum, total
from game.sim.tuning.world import WaterTuning

_CALM_HEIGHT, _CALM_SPEED = 0.003, 0.0004  # tiles, and tiles a tick: a tenth of a pixel
_LEVELLING, _LEVELLING_DRAG = 0.05, 0.4  # shares of the mean height and speed taken off each tick


class Columns:
    def __init__(self, runs: Sequence[int], lowest: Floats, highest: Floats, ring: bool) -> None:
        """`runs` are the lengths of the stretches between banks; the limits are per column."""
        count = sum(runs)
        self.height_or_zero = np.zeros(count + 1)  # so that column -1, for none, can be looked up
        self.height = self.height_or_zero[:-1]  # tiles above the water's level
        self.speed = np.zeros(count)  # tiles a tick
        self.calm = True
        self.rest = 0.0  # the height that they settle at
        self._lowest, self._highest = lowest, highest
        self._left, self._right = np.arange(-1, count - 1), np.arange(1, count + 1)
        if ring:
            self._left[0], self._right[-1] = count - 1, 0
        else:
            # A column at a bank is its own neighbour, which is what reflects a ripple.
            ends = np.cumsum(runs, dtype=np.intp)
            starts = ends - np.array(runs, np.intp)
            self._left[starts], self._right[ends - 1] = starts, ends - 1

    def __len__(self) -> int:
        return len(self.height)

    def step(self, tuning: WaterTuning) -> None:
        height, speed = self.height, self.speed
        if self.rest:
            height -= self.rest
        shared = height * tuning.spread + speed * tuning.viscosity
        speed *= 1 - tuning.damping
        speed += shared.take(self._left) + shared.take(self._right)
        speed -= shared + shared + height * tuning.tension
        # Whatever a limit has cut off is put back, so the volume holds.
        excess = float(total(height)) * _LEVELLING + float(total(speed)) * _LEVELLING_DRAG
        speed -= excess / len(height)
        wanted = height + speed + self.rest if self.rest else height + speed
        np.minimum(np.maximum(wanted, self._lowest, out=height), self._highest, out=height)
        speed += height - wanted  # a ceiling or the bed takes up the rest

    def settle(self) -> None:
        """Go to sleep if nothing can be seen to move."""
        if (
            abs(self.height - self.rest).max() < _CALM_HEIGHT
            and abs(self.speed).max() < _CALM_SPEED
        ):
            self.flatten()

    def flatten(self) -> None:
        self.height[:], self.speed[:] = self.rest, 0.0
        self.calm = True

    def rest_at(self, height: float) -> None:
        self.rest, self.calm = min(height, float(self._highest.min())), False

    def stir(self, kicks: Floats) -> None:
        """Add to each column's speed. What goes down in one place comes up over the rest."""
        self.speed += kicks - total(kicks) / len(kicks)
        self.calm = False

    def dent(self, column: int, reach: int, speed: float) -> None:
        """Drive a patch down at `speed` tiles a tick, and a rim round it up by as much water."""
        left = right = column
        patch = [(column, 1.0)]
        for step in range(1, 2 * reach):
            left, right = self._left[left], self._right[right]
            far = (step / reach) ** 2
            share = (1 - far) * (1 - far / 4) ** 2
            patch += [(left, share), (right, share)]
        excess = ordered_sum(share for _, share in patch) / len(patch)
        for index, share in patch:
            self.speed[index] -= speed * (share - excess)
        self.calm = False
