"""Where each soft body's beads lie in the batch's arrays, and in the engine's.

On so few beads numpy costs by the call, and least when arrays match in shape. So the beads of all
bodies lie end to end in a row of xs and one of ys, and whatever belongs to a whole body is spread
out to that size by `take`, with a table of cells that is made once, here.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.physics.sums import RaggedSums
from game.sim.softbody.body import SoftBody

_MOTION = np.array([[0], [1], [3], [4]])  # x, y, vx and vy, as columns of the engine's state
_AXES = np.array([[0], [1]])


class Gains(NamedTuple):
    """Each body's numbers for one substep, spread over its beads."""

    cos: Floats  # with `sin`, the turn of the outline that best fits the beads
    sin: Floats
    spin: Floats  # rad/s
    stiffness: Floats
    viscosity: Floats
    crease_pull: Floats
    kink_pull: Floats
    crease_damping: Floats
    pressure: Floats
    twist: Floats  # rad/s^2


class Members:
    """Some rows of the engine for each body, end to end."""

    def __init__(self, rows: Sequence[slice]) -> None:
        self.rows = np.concatenate([np.arange(each.start, each.stop) for each in rows])
        self.counts = np.array([each.stop - each.start for each in rows])
        self.owners = np.repeat(np.arange(len(rows)), self.counts)
        self.starts = self.counts.cumsum() - self.counts
        self.runs: list[Indices] = np.split(np.arange(len(self.rows)), self.starts[1:])
        self.motion_cells = self.rows * 6 + _MOTION
        self.acceleration_cells = self.rows * 3 + _AXES

    def sums(self, count: int, rows_each: int = 1) -> RaggedSums:
        """For an array of `count * rows_each` rows: `count` sums for each body in turn."""
        starts = np.arange(count * rows_each).reshape(count, rows_each, 1) * len(self.rows)
        return RaggedSums([(start + run).ravel() for run in self.runs for start in starts])

    def spread(self, count: int) -> Indices:
        """Cells that turn `count` values for each body in turn into `count` rows."""
        return self.owners * count + np.arange(count)[:, None]


class Layout:
    def __init__(self, bodies: Sequence[SoftBody]) -> None:
        self.beads = beads = Members([body.ring_rows for body in bodies])
        self.following = np.concatenate([np.roll(run, -1) for run in beads.runs])
        self.preceding = np.concatenate([np.roll(run, 1) for run in beads.runs])
        self.quarter_turn = np.repeat([[-1.0], [1.0]], len(beads.rows), axis=1)  # times (y, x)
        self.take_outlines(bodies)
        self.bead_sums, self.bead_counts = beads.sums(4), np.repeat(beads.counts, 4).astype(float)
        self.dot_products = beads.sums(5, rows_each=2)
        self.mean_cells = beads.spread(4)
        self._gain_cells = np.repeat(beads.spread(len(Gains._fields))[:, None], 2, axis=1)
        self._gain_values = np.zeros(self._gain_cells.shape)
        self._gains = Gains(*self._gain_values)
        self.core_rows = np.array([body.rows.stop - 1 for body in bodies])
        self.core_cells = self.core_rows * 6 + _MOTION
        self.minds_kinks = any(body.tuning.kink_pull for body in bodies)
        self.core_shares = np.array([b.tuning.core_mass / b.tuning.ring_mass for b in bodies])

        self.parts = parts = Members([body.rows for body in bodies])  # the cores too
        self.mass_shares = np.array([mass / b.mass for b in bodies for mass in b.masses])
        self.part_sums, self.height_sums = parts.sums(4), parts.sums(1)
        self.centre_cells = parts.spread(4)
        self.driving_cells = parts.spread(6).reshape(3, 2, -1)

    @functools.cached_property
    def are_foreign(self) -> Flags:
        """By body and bead."""
        are_foreign: Flags = self.beads.owners != np.arange(len(self.beads.runs))[:, None]
        return are_foreign

    def take_outlines(self, bodies: Sequence[SoftBody]) -> None:
        self.directions = np.concatenate([body.outline.directions for body in bodies], 1)
        self.tangents = self.directions[::-1] * self.quarter_turn
        self.distances = np.tile(np.concatenate([b.outline.distances for b in bodies]), (2, 1))
        # A far bead has more say in how the outline is turned, or the fit would spin the body.
        radii = np.array([body.ring_radius for body in bodies]).take(self.beads.owners)
        fit_weights = self.distances / radii
        self.fit_axes = np.concatenate((self.directions * fit_weights, self.tangents * fit_weights))

    def spread_gains(self, values: list[float]) -> Gains:
        """Each body's in turn. The arrays are used again, which saves cutting them up each time."""
        np.array(values).take(self._gain_cells, out=self._gain_values, mode="clip")
        return self._gains
