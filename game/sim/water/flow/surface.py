"""Which columns' surfaces are one line, and the springs that ripple along those near a player."""

import bisect
import itertools

import numpy as np

from game.level.ground.shores import PER_TILE
from game.level.waterways.cuts import FALL
from game.level.waterways.network import NO_PIPE
from game.sim.physics.engine import Floats, Indices
from game.sim.water.columns import Columns
from game.sim.water.flow.state import Flow
from game.sim.water.pools import DEEPEST_TROUGH, HIGHEST_CREST, NO_COLUMN

ACROSS = (np.arange(PER_TILE) + 0.5) / PER_TILE  # where a tile's springs are
_TROUGH, _CREST = 0.6, 1.5  # the most, times the depth
_SHIFT = 0.1  # tiles that a level may move before its springs are laid afresh
_NEAR = 24  # tiles
_STACKED = 3  # so many columns may be cut from one between a pipe and the surface


def stretches_in(flow: Flow, left: int, right: int) -> list[list[int]]:
    """The columns of each unbroken line of open water between two tiles, from left to right."""
    network, head = flow.network, flow.head
    columns, pipes = network.columns_in(left, right), network.pipes_in(left, right)
    surfaced = _surface_over(flow, np.arange(columns.start, columns.stop))
    start, end = (surfaced[ends[pipes] - columns.start] for ends in (network.start, network.end))
    higher, lower = np.maximum(head[start], head[end]), np.minimum(head[start], head[end])
    joins = (start >= 0) & (end >= 0) & ~network.is_hatch[pipes] & (flow.opening[pipes] > 0)
    joins &= (higher > network.sill[pipes]) & (higher <= network.lintel[pipes])
    joins &= lower > network.sill[pipes] - FALL
    before = dict(zip(end[joins].tolist(), start[joins].tolist(), strict=True))
    after = {first: second for second, first in before.items()}
    followers, stretches = set(after.values()), []
    for column in np.unique(surfaced[surfaced >= 0]).tolist():
        if column not in followers:
            stretches.append(stretch := [column])
            while stretch[-1] in after:
                stretch.append(after[stretch[-1]])
    return stretches


def _surface_over(flow: Flow, column: Indices) -> Indices:
    """For each, itself or the one above or below it that its water's surface is in; or -1."""
    network, head, dry = flow.network, flow.head, flow.tuning.dry
    for _ in range(_STACKED):
        is_full, is_dry = head[column] >= network.roof[column], flow.volume[column] < dry
        hatch = np.where(is_full, network.hatch_under[column + 1], network.hatch_under[column])
        steps = np.flatnonzero((hatch != NO_PIPE) & (is_full | is_dry))
        steps = steps[flow.opening[hatch[steps]] > 0]
        rises = is_full[steps]
        steps = steps[~rises | (flow.volume[column[steps] + rises] >= dry)]
        if not len(steps):
            break
        column[steps] += np.where(is_full[steps], 1, -1)
    is_roofed = (head[column] >= network.roof[column]) & (network.hatch_under[column + 1] < 0)
    is_sunk = head[column] > network.roof[column] + flow.tuning.film * 2
    return np.where((flow.volume[column] < dry) | is_roofed | is_sunk, -1, column)


class Surface:
    def __init__(self, flow: Flow) -> None:
        self._flow, count = flow, len(flow.network)
        self.stretches: list[list[int]] = []
        self.columns: Indices = np.zeros(0, np.intp)  # of those, in order
        self.springs = Columns([], np.zeros(0), np.zeros(0), ring=False)
        self._heads: Floats = np.zeros(0)  # by which their troughs and crests were limited
        self._ends: list[int] = []  # of each stretch's springs
        # For every column: its first spring, and the columns that its surface leads to.
        self._first_spring = np.full(count, NO_COLUMN)
        self._beside = np.repeat(np.arange(count), 2)

    def survey(self, spans: list[tuple[int, int]]) -> None:
        """Lay the springs afresh between these tiles. Each keeps its motion."""
        flow, old, before = self._flow, self.springs, self.columns
        stretches = [line for span in spans for line in stretches_in(flow, *span)]
        shift = np.abs(flow.head.take(before) - self._heads).max(initial=0.0)
        if stretches == self.stretches and shift <= _SHIFT:
            return
        self.stretches = stretches
        self.columns = columns = np.array([it for line in self.stretches for it in line], np.intp)
        depth, room = flow.volume[columns], flow.network.roof[columns] - flow.head[columns]
        self._heads = flow.head[columns]
        lowest = -np.minimum(depth * _TROUGH, DEEPEST_TROUGH)
        highest = np.minimum(np.minimum(depth * _CREST, HIGHEST_CREST), np.maximum(room, 0.0))
        runs = [len(line) * PER_TILE for line in self.stretches]
        self._ends = list(itertools.accumulate(runs))
        self.springs = Columns(runs, lowest.repeat(PER_TILE), highest.repeat(PER_TILE), ring=False)
        if not old.calm and len(columns):
            first = self._first_spring[columns].repeat(PER_TILE)
            kept = np.where(first < 0, NO_COLUMN, first + np.arange(len(first)) % PER_TILE)
            self.springs.height[:] = old.height_or_zero[kept]
            self.springs.speed[:] = np.append(old.speed, 0.0)[kept]
            self.springs.calm = False
        self._first_spring[before] = NO_COLUMN
        self._first_spring[columns] = np.arange(len(columns)) * PER_TILE
        self._beside[2 * before] = self._beside[2 * before + 1] = before
        self._beside[2 * columns] = [it for s in self.stretches for it in (s[0], *s[:-1])]
        self._beside[2 * columns + 1] = [it for s in self.stretches for it in (*s[1:], s[-1])]

    def stretch_through(self, column: int) -> list[int]:
        """Empty if it has no surface. Far from the players, it is only the part that is near."""
        if (spring := self._first_spring[column]) != NO_COLUMN:
            return self.stretches[bisect.bisect(self._ends, spring)]
        x = int(self._flow.network.x[column])
        lines = stretches_in(self._flow, x - _NEAR, x + _NEAR + 1)
        return next((line for line in lines if column in line), [])

    def spring_at(self, column: Indices, across: Floats) -> Indices:
        """`across` is the way across its tile, from 0 to 1."""
        first = self._first_spring.take(column)
        return np.where(first < 0, NO_COLUMN, first + (across * PER_TILE).astype(np.intp))

    def level_at(self, column: Indices, across: Floats) -> Floats:
        """Without its ripples. It slopes from the middle of one tile to that of the next."""
        own = self._flow.head.take(column)
        beside = self._flow.head.take(self._beside.take(2 * column + (across > 0.5)))
        level: Floats = own + (beside - own) * np.abs(across - 0.5)
        return level

    def line_of(self, stretch: list[int]) -> Floats:
        """Of any stretch, near a player or not."""
        tiles, column = self._flow.network.x[stretch], np.repeat(stretch, PER_TILE)
        across = np.tile(ACROSS, len(stretch))
        x = tiles.repeat(PER_TILE) + across
        ripples = self.springs.height_or_zero[self.spring_at(column, across)]
        return np.stack((x, np.interp(x, tiles + 0.5, self._flow.head[stretch]) + ripples), axis=1)
