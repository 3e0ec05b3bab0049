"""The smooth surface that is drawn over columns whose water is flat.

Across its tile each has a parabola, given by its heights at the two edges and one that pulls on its
middle. Where two columns' water is one sheet they share an edge, and the curve has no corner.
"""

from typing import NamedTuple

import numpy as np

from game.level.waterways.cuts import FALL
from game.render.world.water.running.vicinity import Vicinity
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.water.flow.state import Flow

_OVER_BRINK = 0.75  # share of its depth that water keeps over a step or a crest
_SLIT = 0.35  # tiles; no less air is shown under the water over a hatch
FILM, _SOAKING = 0.07, 0.08  # tiles; a thinner film sinks out of sight, by up to the second
_SHEET, _SWELLING = 0.8, 0.19  # tiles; a thinner sheet that runs is drawn deeper, to be seen
_CLINGING = 0.6  # tiles; shallower water keeps to a steep slope
_REACH = 2.5  # tiles; no ripple is higher
_BURIED = 1.5  # tiles under a dry column's floor; that is under all its staves
_FOLLOWING = 0.07  # share of the way to the water's head that `Profile.level` goes each tick


class Fronts(NamedTuple):
    """Wherever water runs down into less. It may be a nose, a bore or the foot of a chute."""

    source: Indices  # the column that it comes from
    column: Indices  # and the one that it runs into
    way: Floats  # 1 is to the right
    height: Floats
    speed: Floats


class Profile:
    """Its arrays are by column, and hold only for those of the vicinity that it last followed."""

    def __init__(self, flow: Flow) -> None:
        self._flow, count = flow, len(flow.network)
        self.surface, self._last_surface = np.zeros((2, 3, count))  # left, middle and right
        # The same for the height that depths are coloured from, which is calmer than the surface.
        self.level = np.zeros((3, count))
        self.shown_by = np.arange(count)  # itself, or the one past a hatch that has its surface
        self.is_joined = np.zeros((2, count), bool)  # its surface goes on, to the left and right
        self.is_lip = np.zeros((2, count), bool)  # or it falls there
        self.shore = np.zeros((2, count))  # or dry ground begins there, at this height
        self.lintel = np.zeros(len(flow.network.sill))  # of each pipe, less what a gate shuts
        # How far the water at each lip stands over what leaves it. The last is for no pipe.
        self.crest = np.zeros(len(self.lintel) + 1)
        self.is_slope = np.zeros(len(self.crest), bool)  # that lip is only a steep slope
        self.is_in_barrier = _are_in_barriers(flow)
        self._lift = np.zeros(count)  # of a column at a lip; see `_round_lips`
        self._head, self._is_wet = np.zeros(count), np.zeros(count, bool)

    def start(self, near: Vicinity, new: Indices) -> None:
        """With no memory of some columns."""
        self.level[:, new], self._lift[new] = self._flow.head[new], 0.0
        self.is_slope[near.crossings] = near.are_slopes
        self._lay(near)
        self._last_surface[:, new] = self.surface[:, new]

    def follow(self, near: Vicinity) -> None:
        """Call once after every tick."""
        self._last_surface[:, near.columns] = self.surface[:, near.columns]
        self._lay(near)

    def height(self, column: Indices, across: Floats, blend: float = 1.0) -> Floats:
        """Without its ripples. `across` is the way across its tile, from 0 to 1."""
        knots = self.surface.take(column, axis=1)
        if blend < 1:
            knots += (self._last_surface.take(column, axis=1) - knots) * (1 - blend)
        return curve(knots, across)

    def lowest_air(self, columns: Indices) -> Floats:
        """In each, between this tick and the last, without ripples. It may be over the roof."""
        shown = self.shown_by[columns]
        lowest: Floats = np.minimum(self.surface[:, shown], self._last_surface[:, shown]).min(
            axis=0
        )
        return lowest

    def _lay(self, near: Vicinity) -> None:
        self._find_heads(near)
        self._join_hatches(near.hatches)
        self._join_crossings(near)

    def _find_heads(self, near: Vicinity) -> None:
        flow, network, columns = self._flow, self._flow.network, near.columns
        head, depth, floor = flow.head[columns], flow.volume[columns], network.floor[columns]
        self._is_wet[columns] = is_wet = depth >= flow.tuning.dry
        left, level, right = self.level[:, columns]
        level = np.where(is_wet, (left + right) / 2, head)
        level += (head - level) * _FOLLOWING
        self.level[:, columns] = level
        # A flooded passage stays full through a flutter of its pressure.
        is_full = network.roof[columns] - floor - depth < FILM
        head = np.where(is_full, np.maximum(head, level), head)
        film = np.minimum(depth / FILM, 1.0)
        haste = np.minimum(np.abs(flow.current[columns]) / 2, 1.0)
        head += film**3 * haste * np.maximum(1 - depth / _SHEET, 0.0) * _SWELLING
        head -= (1 - film) * _SOAKING
        head += np.minimum(self._lift[columns], depth)
        self._head[columns] = head
        self.surface[:, columns] = np.where(is_wet, head, floor - _BURIED)
        self.shown_by[columns], self.is_joined[:, columns] = columns, False
        self.is_lip[:, columns], self.shore[:, columns] = False, np.inf

    def _join_hatches(self, hatches: Indices) -> None:
        if not len(hatches):
            return
        flow, network, shown_by = self._flow, self._flow.network, self.shown_by
        under, over, sill = network.start[hatches], network.end[hatches], network.sill[hatches]
        is_open = (flow.opening[hatches] > 0) & self._is_wet[under]
        rises = is_open & self._is_wet[over] & (self._head[under] > sill - _SLIT)
        sinks = is_open & ~self._is_wet[over]
        shown_by[under[rises]], shown_by[over[sinks]] = over[rises], under[sinks]
        self._head[over[rises]] = flow.head[over[rises]]  # no film, with all that under it
        self._head[under[sinks]] = np.minimum(self._head[under[sinks]], sill[sinks] + FILM)
        both = np.append(under, over)
        for _ in range(2):  # for a column that is cut in several places
            shown_by[both] = shown_by[shown_by[both]]
        wet = both[self._is_wet[both]]
        self.surface[:, wet] = self._head[wet]

    def _join_crossings(self, near: Vicinity) -> None:
        flow, network, pipes = self._flow, self._flow.network, near.crossings
        start, end = self.shown_by[network.start[pipes]], self.shown_by[network.end[pipes]]
        sill, opening = network.sill[pipes], flow.opening[pipes]
        self.lintel[pipes] = lintel = sill + (network.lintel[pipes] - sill) * opening
        goes_right = self._head[start] > self._head[end]
        giver, taker = np.where(goes_right, start, end), np.where(goes_right, end, start)
        high, low = self._head[giver], self._head[taker]
        depth, side = high - sill, goes_right.astype(np.intp)
        passes = self._is_wet[giver] & (flow.head[giver] > sill) & (opening > 0)
        lands, is_free = passes & (low >= sill - FALL), high <= lintel
        edge = np.maximum((high + low) / 2, near.brinks + depth * _OVER_BRINK)
        edge = np.minimum(edge, lintel + FILM)

        gives, takes = passes & is_free, lands & (low < lintel)
        self.surface[2 * side[gives], giver[gives]] = edge[gives]
        rising = np.flatnonzero(takes)
        rising = rising[edge[rising].argsort()]  # of several, the highest is written last
        self.surface[2 - 2 * side[rising], taker[rising]] = edge[rising]
        self.surface[1, taker[rising]] = low[rising]
        self._round_lips(near, giver, side, gives & ~lands)
        joins = gives & lands
        self.is_joined[1, start[joins]] = self.is_joined[0, end[joins]] = True
        ends = np.flatnonzero(~passes & (low < sill) & (low > sill - _REACH) & (opening > 0))
        self.shore[1 - side[ends], taker[ends]] = sill[ends]
        noses = np.flatnonzero(joins & ~self._is_wet[taker])
        self.shore[side[noses], giver[noses]] = edge[noses]

        mingles = lands & (is_free | (low > lintel) | (high - low < 1))
        first, second = start[mingles], end[mingles]
        level = (self.level[1, first] + self.level[1, second]) / 2
        self.level[2, first] = self.level[0, second] = level

        speed = flow.speed[pipes]
        breaks: Flags = takes & (np.abs(speed) > 0.3)
        drop = np.minimum(high, lintel) - np.maximum(low, sill)
        self.fronts = Fronts._make(
            each[breaks] for each in (giver, taker, 2.0 * side - 1, drop, speed)
        )

    def _round_lips(self, near: Vicinity, giver: Indices, side: Indices, is_lip: Flags) -> None:
        """Water sinks most in the last column before a ledge. Half of that is left to its fall."""
        pipes, columns = near.crossings, near.columns
        lift, self.crest[pipes] = self._lift[giver], 0.0
        self._lift[columns] = 0.0
        if not len(lips := is_lip.nonzero()[0]):
            return
        pipes, giver, edge = pipes[lips], giver[lips], 2 * side[lips]
        flow, behind, middle = self._flow, self.surface[2 - edge, giver], self._head[giver]
        sill, drop = flow.network.sill[pipes], np.maximum(behind - middle, 0.0)
        self._lift[giver] = np.minimum((drop + lift[lips]) * 2 / 3, flow.head[giver] - sill)
        self.surface[edge, giver] = lip = np.maximum(middle - drop, flow.head[giver])
        self.crest[pipes] = np.clip(lip - sill - flow.depth[pipes], 0.0, 1.0)
        self.is_lip[side[lips], giver] = True
        if (is_slope := self.is_slope[pipes]).any():  # a trickle there is not heaped up to its sill
            thinness = np.maximum(1 - flow.volume[giver] / _CLINGING, 0.0) * is_slope
            self.surface[edge, giver] -= (sill - near.brinks[lips]) * np.minimum(2 * thinness, 1.5)


def _are_in_barriers(flow: Flow) -> Flags:
    """For each column, whether a gate or a block can take up its middle."""
    network, is_in = flow.network, np.zeros(len(flow.network), bool)
    for pipes in flow.waterways.barriers.values():
        pipes = pipes[~network.is_hatch[pipes]]
        is_in[np.intersect1d(network.start[pipes], network.end[pipes])] = True
    return is_in


def curve(knots: Floats, across: Floats) -> Floats:
    left, middle, right = knots
    height: Floats = left + across * (2 * (middle - left) + across * (left + right - 2 * middle))
    return height
